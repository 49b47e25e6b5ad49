from houserules import rules as r


@r.ruleset("two-hits", written_for="classic")
def rules():
    """Battleships take two hits."""
    return [
        r.Clause("TWO-1", "Battleships take two hits.", r.ChangeUnit("battleship", hit_points=2))
    ]
