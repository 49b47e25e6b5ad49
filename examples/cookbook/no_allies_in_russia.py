from houserules import rules as r


@r.ruleset("no-allies-in-russia", written_for="revised")
def rules():
    """Land that is closed to some powers."""
    closed = r.Impassable(r.OriginalLand("Russians"), powers=["British", "Americans"])
    return [r.Clause("RED-1", "British and American units may not enter Russian land.", closed)]
