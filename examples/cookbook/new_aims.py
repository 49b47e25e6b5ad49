from houserules import rules as r


@r.ruleset("new-aims", written_for="global")
def rules():
    """The base's own objectives change. Their lines in the Objectives tab follow."""
    return [
        r.Clause(
            "AIM-1",
            "Trade with Russia pays Germany 3.",
            r.ChangeObjective("Germans", "Trade", bonus=3),
        ),
        r.Clause(
            "AIM-2",
            "Italy's North Africa includes Egypt.",
            r.ChangeObjective("Italians", "Tobruk", add="Egypt"),
        ),
        r.Clause("AIM-3", "Japan gains nothing by trade.", r.RemoveObjective("Japanese", "Trade")),
    ]
