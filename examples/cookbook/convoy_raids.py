from houserules import rules as r


@r.ruleset("convoy-raids", written_for="revised")
def rules():
    """An event for each unit in a place."""
    raid = r.Times(4, r.Lose(1, whose="British"), per=r.SUBMARINE)
    waters = r.NextTo("United Kingdom") & r.Place.SEA
    return [
        r.Clause(
            "CON-1",
            "Each German submarine next to Britain, up to 4 in a sea zone, costs it 1 IPC a turn.",
            r.Event("Convoy raids", raid, at=r.Moment.TURN_END, places=waters, powers="Germans"),
        )
    ]
