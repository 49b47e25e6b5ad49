from houserules import rules as r


@r.ruleset("lend-lease", written_for="revised")
def rules():
    """The USA sends IPCs to Russia."""
    send = r.Action(
        "Send 1 IPC to Russia",
        r.Gain(1, whose="Russians"),
        cost=1,
        per_turn=5,
        powers="Americans",
        at=r.Moment.BEFORE_PURCHASE,
    )
    return [r.Clause("LEN-1", "The USA may send up to 5 IPCs a turn to Russia.", send)]
