from houserules import rules as r


@r.ruleset("mud", written_for="revised")
def rules():
    """Weather by dice, and ground that stops a blitz."""
    grounded = r.Apply(
        r.ChangeUnit(r.AIRCRAFT, movement=2, powers="anyone"), until=r.Moment.TURN_START
    )
    weather = r.DiceTable("Weather", {1: r.Result("Storms.", grounded), "2-6": "Fair."})
    return [
        r.Clause(
            "MUD-1",
            "Russia rolls as each round begins. On a 1, aircraft move 2 in that round.",
            r.Event("Weather", weather, powers="Russians"),
        ),
        r.Clause(
            "MUD-2",
            "No tank blitzes through Russian land.",
            r.TerrainRule(r.OriginalLand("Russians"), units=r.TANK, blitz=False),
        ),
    ]
