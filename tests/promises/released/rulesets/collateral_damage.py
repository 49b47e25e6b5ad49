from houserules.rules import (
    AIR_BASE,
    AIRCRAFT,
    NAVAL_BASE,
    WARSHIP,
    Clause,
    CollateralDamage,
    HouseNote,
    ruleset,
)


@ruleset("collateral-damage", written_for="global", requires=AIR_BASE.or_else(NAVAL_BASE))
def collateral_damage() -> list[Clause]:
    """A raid that flattens a base also catches a plane on the ground or a ship in port."""
    return [
        Clause(
            "CD-1",
            "When one bombing raid or rocket attack does an air base its full damage, one aircraft "
            "in that territory takes a hit.",
            CollateralDamage(AIR_BASE, AIRCRAFT),
            ruling="Full damage is the base's limit in the game played: 6 in Global 1940.",
        ),
        Clause(
            "CD-2",
            "When it does that to a naval base, one surface warship in a sea zone next to it takes "
            "a hit.",
            CollateralDamage(NAVAL_BASE, WARSHIP),
        ),
        Clause(
            "CD-3",
            "The defender chooses the casualty, but never an aircraft that intercepted or "
            "scrambled this turn.",
            HouseNote(
                "TripleA cannot ask the defender outside a battle, and no trigger knows which "
                "aircraft flew.",
                steps=[
                    "During the battles, note the aircraft that intercept or scramble.",
                    "If TripleA takes one of those, or the defender would rather lose another "
                    "unit, turn on Edit Mode and put it back with Add Units.",
                    "Take the defender's choice off with Remove Selected Units, or give a ship "
                    "with two hit points its hit with Change Unit Hit Damage.",
                ],
            ),
        ),
    ]
