from houserules import rules as r


@r.ruleset("no-cruisers", written_for="global")
def rules():
    """One unit takes the place of another."""
    return [
        r.Clause(
            "CRU-1",
            "There are no cruisers: each one on the board is a destroyer, and destroyers bombard.",
            r.ReplaceUnit("cruiser", "destroyer"),
            r.RemoveFromSale("cruiser"),
            r.Abilities("destroyer", bombards=True),
        )
    ]
