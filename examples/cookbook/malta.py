from houserules import rules as r


@r.ruleset("malta", written_for="global")
def rules():
    """An objective with conditions."""
    safe = r.Absent(r.SUBMARINE, whose="enemy", where=["96 Sea Zone", "97 Sea Zone"])
    only = r.AtWar("own", "Italians") & r.Present(r.LAND_UNITS, where="Malta") & safe
    return [
        r.Clause(
            "MAL-1",
            "At war with Italy, Britain collects 3 IPCs if it has a land unit on Malta and no "
            "enemy submarine is in sea zone 96 or 97.",
            r.Objective("British", "Malta", bonus=3, only=only),
        )
    ]
