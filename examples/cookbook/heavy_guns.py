from houserules import rules as r


@r.ruleset("heavy-guns", written_for="revised")
def rules():
    """How units roll."""
    return [
        r.Clause(
            "GUN-1",
            "Destroyers bombard at 2.",
            r.Abilities("destroyer", bombards=True, bombards_at=2),
        ),
        r.Clause(
            "GUN-2",
            "An attacking bomber rolls two dice, and the better counts.",
            r.Abilities(r.BOMBER, attack_dice=2, best_die=True),
        ),
    ]
