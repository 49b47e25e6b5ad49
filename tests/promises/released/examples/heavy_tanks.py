from houserules.rules import TANK, AddUnit, Clause, LandUnit, ruleset


@ruleset("heavy-tanks", written_for="classic")
def heavy_tanks(cost: int = 10) -> list[Clause]:
    """A slow tank that survives its first hit."""
    tank = LandUnit("heavy_tank", cost=cost, attack=4, defense=3, hit_points=2, icon="heavy_tank")
    return [
        Clause(
            "HVY-1",
            f"Heavy tanks cost {cost}: attack 4, defence 3, move 1. It takes two hits to kill one.",
            AddUnit(tank, sold_with=TANK),
        ),
    ]
