from houserules import rules as r


@r.ruleset("move-first", written_for="global")
def rules():
    """The order of phases, and of turns."""
    return [
        r.Clause(
            "ORD-1",
            "The combat move comes before the purchase.",
            r.PhaseOrder("combat move", before="purchase"),
        ),
        r.Clause("ORD-2", "Italy plays after Germany.", r.TurnOrder("Italians", after="Germans")),
    ]
