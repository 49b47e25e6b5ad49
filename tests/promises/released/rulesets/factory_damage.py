from houserules.rules import (
    FACTORY,
    MAJOR_FACTORY,
    MINOR_FACTORY,
    Clause,
    Damageable,
    FactoryOutput,
    RepairCost,
    UpgradeAtWar,
    UpgradePrice,
    ruleset,
)


@ruleset("factory-damage", written_for="global", requires=[MAJOR_FACTORY, MINOR_FACTORY])
def factory_damage(
    major_capacity: int = 10,
    major_limit: int = 15,
    minor_capacity: int = 3,
    minor_limit: int = 6,
    repair_cost: int = 2,
    upgrade_cost: int = 20,
    power: str = "Americans",
) -> list[Clause]:
    """Factories hold less damage and cost more to mend, and America gears up the day war comes."""
    return [
        Clause(
            "FD-1",
            f"A major factory places {major_capacity} units a turn, one fewer for each damage "
            "marker on it.",
            FactoryOutput(MAJOR_FACTORY, major_capacity),
        ),
        Clause(
            "FD-2",
            f"A major factory never has more than {major_limit} damage.",
            Damageable(MAJOR_FACTORY, limit=major_limit),
        ),
        Clause(
            "FD-3",
            f"A minor factory places {minor_capacity} units a turn, one fewer for each damage "
            "marker on it.",
            FactoryOutput(MINOR_FACTORY, minor_capacity),
        ),
        Clause(
            "FD-4",
            f"A minor factory never has more than {minor_limit} damage.",
            Damageable(MINOR_FACTORY, limit=minor_limit),
        ),
        Clause(
            "FD-5",
            f"A factory's owner repairs it in the purchase phase, for {repair_cost} IPCs a marker.",
            RepairCost(FACTORY, repair_cost),
        ),
        Clause(
            "FD-6",
            f"The minor factories that the {power} start with become major factories the moment "
            "that power is at war.",
            UpgradeAtWar(power, MINOR_FACTORY, into=MAJOR_FACTORY),
        ),
        Clause(
            "FD-7",
            f"Until then, each of them can be upgraded for {upgrade_cost} IPCs.",
            UpgradePrice(MINOR_FACTORY, upgrade_cost),
            ruling="That is the price of every upgrade, for any power.",
        ),
    ]
