from houserules import rules as r


@r.ruleset("in-exile", written_for="classic")
def rules():
    """Losing a capital is not the end."""
    return [
        r.Clause(
            "EXI-1",
            "A power that loses its capital keeps its IPCs, and plays on.",
            r.NeedsNoCapital(),
        )
    ]
