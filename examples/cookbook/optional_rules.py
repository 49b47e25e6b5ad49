from houserules import rules as r


@r.ruleset("optional-rules", written_for="classic")
def rules():
    """Each clause is a tick-box in TripleA's Map Options."""
    return [
        r.Clause(
            "OPT-1", "Tanks defend at 3.", r.ChangeUnit(r.TANK, defense=3), option="Better tanks"
        ),
        r.Clause(
            "OPT-2",
            "Germany starts with two more infantry in Libya.",
            r.StartingUnits("Germans", "Libya", {r.INFANTRY: 2}),
            option=r.Option("Axis bid", ticked=False),
        ),
    ]
