from houserules.rules import (
    ARTILLERY,
    LAND_UNITS,
    LANDING,
    SELF_PROPELLED_ARTILLERY,
    TACTICAL_BOMBER,
    TANK,
    TRANSPORT,
    Clause,
    GivesNoSupport,
    NoTechnology,
    Strength,
    alongside,
    first_round,
    ruleset,
)


@ruleset("landings", title="Amphibious Landings", written_for="global", requires=TRANSPORT)
def landings(
    tank_attack: int = 1, artillery_attack: int = 0, self_propelled_attack: int = 1
) -> list[Clause]:
    """Heavy equipment is of little use in the first round of an amphibious assault."""
    surf = first_round(LANDING)
    guns_fire = f"attacks at {artillery_attack}" if artillery_attack else "does not attack"
    return [
        Clause(
            "LAND-1",
            f"In the first round, a tank that lands attacks at {tank_attack}.",
            Strength(TANK, attack=tank_attack, during=surf),
        ),
        Clause(
            "LAND-2",
            f"In the first round, artillery that lands {guns_fire}.",
            Strength(ARTILLERY, attack=artillery_attack, during=surf),
        ),
        Clause(
            "LAND-3",
            "In the first round, artillery that lands supports nobody.",
            GivesNoSupport([ARTILLERY, SELF_PROPELLED_ARTILLERY], during=surf),
        ),
        Clause(
            "LAND-4",
            "In the first round, a tank that lands gives a tactical bomber no bonus. A fighter "
            "still does.",
            GivesNoSupport(TANK, to=TACTICAL_BOMBER, during=surf),
        ),
        Clause(
            "LAND-5",
            "In the first round, the attacker's land technologies do nothing in a battle with a "
            "landing.",
            NoTechnology(LAND_UNITS, during=first_round(alongside(LANDING))),
            ruling="That goes for all its units in that battle, even those that come overland.",
        ),
        Clause(
            "LAND-6",
            f"In the first round, self-propelled artillery that lands attacks at "
            f"{self_propelled_attack}.",
            Strength(SELF_PROPELLED_ARTILLERY, attack=self_propelled_attack, during=surf),
        ),
    ]
