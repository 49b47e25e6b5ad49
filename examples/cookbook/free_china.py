from houserules import rules as r


@r.ruleset("free-china", written_for="global")
def rules():
    """Lifting the base's limits on a power."""
    return [
        r.Clause(
            "CHI-1",
            "China may buy tanks, at 7.",
            r.PutOnSale(r.TANK, powers="Chinese"),
            r.SetPrice(r.TANK, 7, powers="Chinese"),
        ),
        r.Clause(
            "CHI-2",
            "Chinese units may enter Korea.",
            r.Impassable("Korea", False, powers="Chinese"),
        ),
    ]
