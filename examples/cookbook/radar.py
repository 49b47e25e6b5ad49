from houserules import rules as r


@r.ruleset("radar", written_for="revised")
def rules():
    """A technology that the game lacks."""
    radar = r.StartingTechnology("British", "AA Radar")
    return [r.Clause("RAD-1", "British anti-aircraft guns hit on 2.", radar)]
