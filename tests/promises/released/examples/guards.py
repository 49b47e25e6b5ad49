from houserules.rules import INFANTRY, AddUnit, Cap, Clause, LandUnit, ruleset


@ruleset("guards", title="Soviet Guards", written_for="classic")
def guards(cost: int = 4, limit: int = 6) -> list[Clause]:
    """Veteran infantry for the Soviet Union alone."""
    unit = LandUnit("guards", cost=cost, attack=2, defense=3, icon="star")
    return [
        Clause(
            "GRD-1",
            f"The Soviet Union may buy Guards: cost {cost}, attack 2, defence 3, move 1.",
            AddUnit(unit, sold_with=INFANTRY, powers="Russians"),
        ),
        Clause("GRD-2", f"It may have at most {limit} of them.", Cap(unit, limit)),
    ]
