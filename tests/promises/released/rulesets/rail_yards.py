from houserules.rules import (
    AIR_BASE,
    FACTORY,
    LAND_UNITS,
    AddUnit,
    BuiltLike,
    Clause,
    NonCombatBonus,
    Role,
    Structure,
    ruleset,
)

USUAL_COST = 15


@ruleset("rail-yards", written_for="global")
def rail_yards(cost: int = USUAL_COST, spaces: int = 1, unit: str = "rail_yard") -> list[Clause]:
    """Trains carry troops farther behind the lines."""
    yard = Structure(unit, title="rail yard", cost=cost, icon="rails", roles=[Role("rail-yard")])
    usual = cost == USUAL_COST
    price = f"what an air base costs ({cost} IPCs in a game with none)" if usual else f"{cost} IPCs"
    return [
        Clause(
            "RY-1",
            f"Land units that begin the non-combat move at a rail yard add {spaces} to their "
            "movement. They gain nothing in the combat move.",
            NonCombatBonus(yard, LAND_UNITS, spaces=spaces),
        ),
        Clause(
            "RY-2",
            "A rail yard is a new structure. A territory has room for one.",
            AddUnit(yard, sold_with=AIR_BASE.or_else(FACTORY)),
            BuiltLike(yard, AIR_BASE, same_price=usual),
            ruling=f"The author names no price. It costs {price}, and is built, bombed and "
            "repaired like an air base.",
        ),
    ]
