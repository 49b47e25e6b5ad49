from houserules import rules as r


@r.ruleset("seasons", written_for="classic")
def rules():
    """A rule for every other round."""
    snow = r.TerrainRule(r.OriginalLand("Russians"), units=r.TANK, attack=-1)
    return [
        r.Clause(
            "SEA-1",
            "Even rounds are winter: tanks attack at -1 in Russia.",
            r.While(r.Round(2, every=2), snow),
        )
    ]
