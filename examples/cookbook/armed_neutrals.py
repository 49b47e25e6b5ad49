from houserules import rules as r


@r.ruleset("armed-neutrals", written_for="revised")
def rules():
    """Neutral territories have armies."""
    armies = {"Spain": 4, "Sweden": 3, "Switzerland": 2, "Turkey": 4}
    return [
        r.Clause(
            "NEU-1",
            "Spain, Sweden, Switzerland and Turkey have armies, and may be attacked.",
            r.Impassable(list(armies), False),
            [r.StartingUnits(None, place, {r.INFANTRY: n}) for place, n in armies.items()],
        )
    ]
