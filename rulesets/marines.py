from houserules.rules import (
    ARTILLERY,
    INFANTRY,
    LANDING,
    SELF_PROPELLED_ARTILLERY,
    TRANSPORT,
    AddUnit,
    Bonus,
    Clause,
    ComputerBuys,
    GetsNoSupport,
    LandUnit,
    Role,
    Strength,
    SupportedLike,
    against,
    alongside,
    first_round,
    ruleset,
)


@ruleset("marines", written_for="global", needs="divisions", requires=TRANSPORT)
def marines(
    cost: int = 16,
    division: int = 4,
    attack: int = 1,
    defense: int = 2,
    movement: int = 1,
    landing_bonus: int = 1,
    beach_defense: int = 3,
    unit: str = "marine",
    computer_buys: bool = False,
) -> list[Clause]:
    """Marine divisions, at their best on a beach, whether they take it or hold it."""
    marine = LandUnit(
        unit,
        title="Marine",
        cost=cost,
        attack=attack,
        defense=defense,
        movement=movement,
        icon="anchor",
        roles=[Role("division")],
    )
    guns = [ARTILLERY, SELF_PROPELLED_ARTILLERY]
    for_the_computer = Clause(
        "MAR-AI",
        "A computer power that holds its capital buys a Marine division whenever "
        "it has none on the board.",
        ComputerBuys(marine),
    )
    return [
        Clause(
            "MAR-1",
            f"Marines are a new land unit: attack {attack}, defence {defense}, move {movement}. "
            f"They are bought as a division of {division} for {cost}. As many fit on a transport "
            "as infantry do: usually two.",
            AddUnit(marine, sold_with=INFANTRY, quantity=division, to_buyers_of=TRANSPORT),
            ruling="They are sold to powers that can buy transports.",
        ),
        Clause(
            "MAR-2",
            f"Marines that land in an amphibious assault have +{landing_bonus} attack in every "
            "round.",
            Bonus(marine, attack=landing_bonus, during=LANDING),
        ),
        Clause(
            "MAR-3",
            "In any other attack Marines fight as infantry do, and artillery supports them.",
            SupportedLike(marine, INFANTRY),
        ),
        Clause(
            "MAR-4",
            "From the second round of a landing, a towed or self-propelled gun lifts a Marine to "
            f"{attack + landing_bonus + 1}. The gun's own attack is unchanged.",
            SupportedLike(marine, INFANTRY, by=guns),
            GetsNoSupport(marine, by=guns, during=first_round(alongside(LANDING))),
        ),
        Clause(
            "MAR-5",
            f"Marines defend at {beach_defense} in the first round against an amphibious assault.",
            Strength(marine, defense=beach_defense, during=first_round(against(LANDING))),
        ),
        *[for_the_computer] * computer_buys,
    ]
