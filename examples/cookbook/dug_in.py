from houserules import rules as r


@r.ruleset("dug-in", written_for="revised")
def rules():
    """Bonuses by kind of place, and on home soil."""
    return [
        r.Clause(
            "DUG-1",
            "Infantry defends at +1 on islands.",
            r.Bonus(r.INFANTRY, defense=1, territories=r.Place.ISLANDS),
        ),
        r.Clause(
            "DUG-2",
            "A power builds factories only on its own original land.",
            r.PlaceIn(r.FACTORY, r.OriginalLand("own")),
        ),
    ]
