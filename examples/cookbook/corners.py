from houserules import rules as r


@r.ruleset("corners", written_for="classic")
def rules():
    """A new border."""
    return [r.Clause("COR-1", "Russia borders on Ukraine.", r.Connect("Russia", "Ukraine S.S.R."))]
