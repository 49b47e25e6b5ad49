from houserules.rules import (
    AIR_TRANSPORT,
    ARTILLERY,
    BOMBER,
    FIGHTER,
    INFANTRY,
    AddUnit,
    Airlift,
    AirUnit,
    Clause,
    DeepDrops,
    Defenceless,
    Role,
    UnderFire,
    ruleset,
)


@ruleset("air-transports", title="Air Transports", written_for="global")
def air_transports(
    cost: int = 2,
    attack: int = 0,
    defense: int = 0,
    movement: int = 4,
    unit: str = "air_transport",
) -> list[Clause]:
    """An unarmed plane that drops paratroopers and ferries troops."""
    plane = AirUnit(
        unit,
        title="Air Transport",
        cost=cost,
        attack=attack,
        defense=defense,
        movement=movement,
        icon="cargo_plane",
        roles=[AIR_TRANSPORT],
    )
    return [
        Clause(
            "AT-1",
            f"The air transport is a new aircraft: cost {cost}, attack {attack}, "
            f"defence {defense}, move {movement}.",
            AddUnit(plane, sold_with=BOMBER.or_else(FIGHTER)),
        ),
        Clause(
            "AT-2",
            "An air transport drops one paratrooper into a land battle, and no paratrooper jumps "
            "without one.",
            DeepDrops(plane),
            ruling=[
                "Ordinary infantry cannot be dropped.",
                "A technology of the game's own that sends troops from an air base is unchanged.",
            ],
        ),
        Clause(
            "AT-3",
            "An air transport moves and lands like any aircraft. Anti-aircraft guns fire at it.",
            UnderFire(plane),
            ruling="If it is shot down, its passenger dies with it.",
        ),
        Clause(
            "AT-4",
            "An air transport loads and unloads like a sea transport, and is as helpless: it "
            "cannot be taken as a cheap casualty, and on its own it is destroyed.",
            Defenceless(plane),
        ),
        Clause(
            "AT-5",
            "Outside an assault, an air transport carries one infantry, marine, airborne or "
            "artillery unit.",
            Airlift([INFANTRY, Role("division"), ARTILLERY], by=plane),
        ),
    ]
