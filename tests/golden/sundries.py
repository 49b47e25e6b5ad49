"""Rules for the tiny game, with the encodings that no other case gets."""

from houserules import rules as r


@r.ruleset("sundries")
def sundries():
    effects = {
        "EXILE": r.NeedsNoCapital(),
        "STACK": r.StackLimit(r.TANK, 2),
        "FLAK": r.AntiAircraftFire(r.ANTI_AIRCRAFT, hits_on=2, powers="Germans"),
        "PACK": r.Strength(r.ARTILLERY, attack=3, at_least=3),
        "RUSH": r.Bonus(r.TANK, attack=1, during=r.first_round(), territories="Norway"),
        "OPEN": r.Impassable("America", False, powers="Germans"),
        "JOIN": r.JoinOnEntry("Karelia", to="Germans"),
    }
    return [r.Clause(name, "A rule.", effect) for name, effect in effects.items()]
