from houserules import rules as r


@r.ruleset("atlantic-wall", written_for="revised")
def rules():
    """A bonus by situation and by place. It needs `--exact`, which adds a step for landings."""
    wall = r.Strength(
        r.INFANTRY,
        defense=3,
        during=r.first_round(r.against(r.LANDING)),
        territories=["Western Europe", "Germany"],
    )
    return [
        r.Clause(
            "WAL-1",
            "In the first round of a landing in Western Europe or Germany, infantry defends at 3.",
            wall,
        )
    ]
