from houserules.rules import (
    AIR_DROP,
    AIR_TRANSPORT,
    BOMBER,
    INFANTRY,
    SUBMARINE,
    AddUnit,
    Bonus,
    Carry,
    Clause,
    ComputerBuys,
    DeepDrops,
    LandUnit,
    Role,
    TravelsApart,
    ruleset,
)


@ruleset("sf", title="Special Forces", written_for="classic", credit="Midnight_Reaper")
def special_forces(
    cost: int = 8,
    attack: int = 3,
    defense: int = 3,
    movement: int = 2,
    drop_attack: int = 4,
    unit: str = "special_forces",
    computer_buys: bool = False,
) -> list[Clause]:
    """Elite troops who arrive by parachute or by submarine."""
    sf = LandUnit(
        unit,
        title="Special Forces",
        cost=cost,
        attack=attack,
        defense=defense,
        movement=movement,
        icon="dagger",
        roles=[Role("commando")],
    )
    plane = AIR_TRANSPORT.or_else(BOMBER)
    for_the_computer = Clause(
        "SF-AI",
        "A computer power that holds its capital buys one Special Forces unit whenever "
        "it has none on the board.",
        ComputerBuys(sf),
    )
    return [
        Clause(
            "SF-1",
            f"Special Forces are a new land unit: cost {cost}, attack {attack}, defence {defense}, "
            f"move {movement}. Any power that buys infantry can buy them, whatever its technology.",
            AddUnit(sf, sold_with=INFANTRY),
            ruling="They do not blitz.",
        ),
        Clause(
            "SF-2",
            f"Special Forces attack at {drop_attack} in every round of a battle that they are "
            "dropped into.",
            Bonus(sf, attack=drop_attack - attack, during=AIR_DROP),
            ruling="The author names no round, so the wording has it in all of them.",
        ),
        Clause(
            "SF-3",
            "Special Forces can be dropped from the air.",
            Carry(sf, by=plane),
            DeepDrops(plane),
            ruling="An air transport drops them if the game has one, and otherwise a bomber: one "
            "to a plane. No other unit gains the ability.",
        ),
        Clause(
            "SF-4",
            "Special Forces never share a transport with another type of unit.",
            TravelsApart(sf, gives_way=True),
            ruling="That goes for ships and planes alike. Two of them may share a ship.",
        ),
        Clause(
            "SF-5",
            "A submarine can carry Special Forces and put them ashore.",
            Carry(sf, by=SUBMARINE),
            ruling="At any time, not only for a raid. A submarine takes one, and nothing else. "
            "Where only one of SF-4 and SF-5 can be exact, SF-5 is: what is left of SF-4 needs no "
            "Edit Mode.",
        ),
        *[for_the_computer] * computer_buys,
    ]
