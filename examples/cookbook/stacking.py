from houserules import rules as r


@r.ruleset("stacking", written_for="classic")
def rules():
    """A limit on the size of a stack."""
    return [
        r.Clause(
            "STK-1",
            "A power has at most 10 infantry and tanks in a territory.",
            r.StackLimit(r.INFANTRY | r.TANK, 10),
        )
    ]
