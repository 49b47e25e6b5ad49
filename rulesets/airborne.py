from houserules.rules import (
    AIR_DROP,
    AIR_TRANSPORT,
    AIRCRAFT,
    ARTILLERY,
    INFANTRY,
    SELF_PROPELLED_ARTILLERY,
    AddUnit,
    Bonus,
    Carry,
    Clause,
    ComputerBuys,
    GetsNoSupport,
    LandUnit,
    Role,
    Strength,
    SupportedLike,
    after_winning,
    against,
    first_round,
    ruleset,
)


@ruleset("airborne", written_for="global", needs=["air-transports", "divisions"])
def airborne(
    cost: int = 16,
    division: int = 4,
    attack: int = 1,
    defense: int = 2,
    movement: int = 1,
    drop_bonus: int = 1,
    dug_in_defense: int = 3,
    alert_defense: int = 3,
    unit: str = "airborne",
    computer_buys: bool = False,
) -> list[Clause]:
    """Paratroop divisions that hit harder from the air, and hold what they take."""
    troops = LandUnit(
        unit,
        title="Airborne",
        cost=cost,
        attack=attack,
        defense=defense,
        movement=movement,
        icon="parachute",
        roles=[Role("paratrooper"), Role("division")],
    )
    for_the_computer = Clause(
        "AB-AI",
        "A computer power that holds its capital buys an Airborne division whenever "
        "it has none on the board.",
        ComputerBuys(troops),
    )
    return [
        Clause(
            "AB-1",
            f"Airborne are a new land unit: attack {attack}, defence {defense}, move {movement}. "
            f"They are bought as a division of {division} for {cost}.",
            AddUnit(troops, sold_with=INFANTRY, quantity=division, to_buyers_of=AIRCRAFT),
            ruling="They are sold to powers that can buy aircraft.",
        ),
        Clause(
            "AB-2",
            f"Dropped by air transports, one to a plane, Airborne have +{drop_bonus} attack in "
            "every round of that assault.",
            Carry(troops, by=AIR_TRANSPORT),
            Bonus(troops, attack=drop_bonus, during=AIR_DROP),
            ruling="This rule set brings Air Transports with it.",
        ),
        Clause(
            "AB-3",
            "In any other attack Airborne fight as infantry do, and artillery supports them.",
            SupportedLike(troops, INFANTRY),
        ),
        Clause(
            "AB-4",
            "Artillery does not support Airborne that are dropped into the battle.",
            GetsNoSupport(troops, by=[ARTILLERY, SELF_PROPELLED_ARTILLERY], during=AIR_DROP),
        ),
        Clause(
            "AB-5",
            f"Airborne that win an airborne assault defend at {dug_in_defense} for the next round "
            "only.",
            Strength(troops, defense=dug_in_defense, during=after_winning(AIR_DROP)),
            ruling="That is a game round: it lasts until their owner's next turn.",
        ),
        Clause(
            "AB-6",
            f"Airborne defend at {alert_defense} in the first round against an airborne assault.",
            Strength(troops, defense=alert_defense, during=first_round(against(AIR_DROP))),
            ruling="The author only mentions a bonus in passing. This one mirrors MAR-5.",
        ),
        *[for_the_computer] * computer_buys,
    ]
