from houserules.rules import Clause, SetPrice, ruleset


@ruleset("cheaper-cruisers", written_for="global")
def cheaper_cruisers(cost: int = 10) -> list[Clause]:
    """Cruisers that are worth buying."""
    return [Clause("CRU-1", f"Cruisers cost {cost} IPCs.", SetPrice("cruiser", cost))]
