from houserules import rules as r


@r.ruleset("moving-industry", written_for="revised")
def rules():
    """Factories that move."""
    move = r.ChangeUnit(r.FACTORY, movement=1, powers="Russians")
    return [r.Clause("MOV-1", "Russian factories can move one space.", move)]
