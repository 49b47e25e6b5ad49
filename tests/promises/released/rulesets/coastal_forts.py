from houserules.rules import (
    AIRCRAFT,
    BOMBER,
    LAND_UNITS,
    TACTICAL_BOMBER,
    TRANSPORT,
    WARSHIP,
    AddUnit,
    BeachFire,
    Clause,
    Damageable,
    EarlyCasualties,
    PerTerritory,
    Place,
    PlaceIn,
    RepairCost,
    Role,
    Structure,
    ruleset,
)


@ruleset("coastal-forts", title="Coastal Fortifications", written_for="global", requires=TRANSPORT)
def coastal_forts(
    cost: int = 12,
    per_territory: int = 1,
    divisor: int = 2,
    fails_at: int = 6,
    repair_cost: int = 2,
    unit: str = "coastal_fort",
) -> list[Clause]:
    """Bunkers from which the defenders fire at a landing before it is ashore."""
    fort = Structure(
        unit, title="coastal fort", cost=cost, icon="fort", roles=[Role("coastal-fort")]
    )
    share = "half its defence" if divisor == 2 else f"its defence divided by {divisor}"
    return [
        Clause(
            "CF-1",
            f"A coastal fort is a new structure that costs {cost} IPCs. It can be built in any "
            "territory that touches the sea, islands included.",
            AddUnit(fort),
            PlaceIn(fort, Place.COAST),
        ),
        Clause(
            "CF-2",
            f"A territory has room for {per_territory}. A fort never moves.",
            PerTerritory(fort, per_territory),
        ),
        Clause(
            "CF-3",
            "Before the first round of an amphibious assault on a fort, every defending land unit "
            f"fires once at {share}, rounded up.",
            BeachFire(fort, LAND_UNITS, divisor=divisor),
            ruling="A unit with no defence, such as an anti-aircraft gun, has no shot.",
        ),
        Clause(
            "CF-4",
            "The units that they hit are removed before they can fire.",
            EarlyCasualties(fort),
        ),
        Clause(
            "CF-5",
            "The defender picks those casualties from the units that land, the ships that bombard "
            "and the aircraft that attack.",
            EarlyCasualties(fort, among=[LAND_UNITS, WARSHIP, AIRCRAFT], chosen_by="firer"),
        ),
        Clause(
            "CF-6",
            "Strategic and tactical bombers can bomb a fort, and its owner can scorch it. At "
            f"{fails_at} damage it stops working.",
            Damageable(
                fort, limit=fails_at, fails_at=fails_at, bombed_by=[BOMBER, TACTICAL_BOMBER]
            ),
            ruling=f"It holds no more than {fails_at} damage. Scorching it takes the Scorched "
            "Earth rules.",
        ),
        Clause(
            "CF-7",
            f"Repairing a fort costs {repair_cost} IPCs a marker.",
            RepairCost(fort, repair_cost),
        ),
    ]
