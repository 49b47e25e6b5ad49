from houserules import rules as r


@r.ruleset("marines-in-time", written_for="revised")
def rules():
    """A bonus for one power, from a set round."""
    storm = r.Bonus(r.INFANTRY, attack=1, during=r.LANDING, powers="Americans")
    return [
        r.Clause(
            "USM-1",
            "From round 2, American infantry attacks at +1 when it lands.",
            r.While(r.Round(2), storm),
        )
    ]
