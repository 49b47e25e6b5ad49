from houserules import rules as r


@r.ruleset("hard-winter", written_for="revised")
def rules():
    """Russia declares a hard winter."""
    winter = r.Apply(r.Strength(r.INFANTRY, defense=3), until=r.Moment.TURN_START)
    return [
        r.Clause(
            "WIN-1",
            "Once a game Russia declares a hard winter: its infantry defend at 3 for a round.",
            r.Action("Declare a hard winter", winter, powers="Russians", only=r.Once()),
        )
    ]
