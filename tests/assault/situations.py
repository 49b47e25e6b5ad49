"""The combat effects in the situations that no shipped rule set uses."""

from houserules.rules import (
    AIR_DROP,
    ARTILLERY,
    BOMBER,
    FIGHTER,
    INFANTRY,
    LANDING,
    SELF_PROPELLED_ARTILLERY,
    TANK,
    AddUnit,
    Bonus,
    Carry,
    Clause,
    GetsNoSupport,
    GivesNoSupport,
    LandUnit,
    Strength,
    Support,
    after_winning,
    alongside,
    first_round,
    ruleset,
)


@ruleset("situations")
def situations():
    ranger, guard, officer, jumper, veteran, raider = units = [
        LandUnit(name, cost=4, attack=1, defense=2)
        for name in ("ranger", "guard", "officer", "jumper", "veteran", "raider")
    ]
    gun = LandUnit("wespe", cost=5, attack=3, movement=2, roles=[SELF_PROPELLED_ARTILLERY])
    effects = {
        "POWERS": Bonus(TANK, attack=1, defense=2, powers="Russians"),
        "OPENING": Bonus(ranger, attack=2, defense=-1, during=first_round()),
        "AT-SEA": Strength("battleship", attack=2, during=first_round()),
        "SUPPORT": Support(officer, to=guard, attack=1, defense=2, each=2),
        "ASHORE": Bonus(raider, attack=2, during=LANDING, powers="Russians"),
        "COVER": Bonus(FIGHTER, attack=1, during=alongside(LANDING)),
        "SURPRISE": Bonus(jumper, attack=2, during=first_round(AIR_DROP)),
        "VICTORY": Bonus(veteran, defense=1, during=after_winning()),
        "BEACHHEAD": Bonus(raider, defense=2, during=after_winning(LANDING)),
        "UNAIDED": GetsNoSupport(INFANTRY, during=LANDING),
        "SILENT": GivesNoSupport(ARTILLERY, during=alongside(AIR_DROP)),
        "SEASICK": GivesNoSupport(officer, during=LANDING),
    }
    return [
        Clause("UNITS", "Units.", *map(AddUnit, [*units, gun]), Carry(jumper, by=BOMBER)),
        *(Clause(name, "A rule.", effect) for name, effect in effects.items()),
    ]
