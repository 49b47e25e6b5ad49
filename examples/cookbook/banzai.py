from houserules import rules as r


@r.ruleset("banzai", written_for="revised")
def rules():
    """A value that depends on who else is in the battle."""
    alone = r.Absent((r.LAND_UNITS - r.INFANTRY) | r.AIRCRAFT)
    empire = r.StartingLand("Japanese")
    charge = r.Strength(
        r.INFANTRY, attack=2, powers="Japanese", territories=empire | r.NextTo(empire)
    )
    return [
        r.Clause(
            "BAN-1",
            "In and next to Japan's empire, its infantry attacks at 2 if it attacks alone.",
            r.While(alone, charge),
        )
    ]
