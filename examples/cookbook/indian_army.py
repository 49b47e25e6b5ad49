from houserules import rules as r


@r.ruleset("indian-army", written_for="classic")
def rules():
    """Reinforcements in a set round."""
    arrive = r.Event(
        "The Indian Army",
        r.Put(r.INFANTRY, 2, where="India"),
        powers="British",
        only=r.Round(4, 4) & r.HeldBy("own", "India"),
    )
    return [
        r.Clause("IND-1", "In round 4 Britain gets two infantry in India, if it holds it.", arrive)
    ]
