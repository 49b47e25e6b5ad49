from houserules import rules as r


@r.ruleset("one-marine", written_for="global")
def rules():
    """A limit for each turn."""
    marine = r.LandUnit("marine", cost=5, attack=2, defense=2, icon="anchor")
    return [
        r.Clause("MRN-1", "Marines cost 5: attack 2, defence 2, move 1.", r.AddUnit(marine)),
        r.Clause(
            "MRN-2",
            "A power may buy one marine a turn.",
            r.LimitPurchases(marine, 1, each_turn=True),
        ),
    ]
