from houserules import rules as r


@r.ruleset("jets", written_for="global")
def rules():
    """Cheaper research, and a unit that a technology brings."""
    jet = r.AirUnit("jet", cost=12, attack=4, defense=5, movement=4)
    return [
        r.Clause("JET-1", "A research die costs 4.", r.ResearchPrice(4)),
        r.Clause(
            "JET-2",
            "A power with Jet Fighters can buy jets: cost 12, attack 4, defence 5, move 4.",
            r.While(r.HasTechnology("Jet Fighters"), r.AddUnit(jet)),
        ),
    ]
