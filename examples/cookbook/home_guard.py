from houserules import rules as r


@r.ruleset("home-guard", written_for="revised")
def rules():
    """Russian tanks defend better at home."""
    guards = r.Strength(
        r.TANK, defense=4, powers="Russians", territories=r.OriginalLand("Russians")
    )
    return [r.Clause("HOM-1", "Russian tanks defend at 4 in their home territories.", guards)]
