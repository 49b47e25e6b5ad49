from houserules import rules as r


@r.ruleset("entrench", written_for="classic")
def rules():
    """A lasting effect in a place that the player picks."""
    dug, sites = r.Flag("Entrenched", per="place"), r.Place.CAPITALS
    dig = r.Action("Entrench {place}", dug.set(), cost=5, places=sites, only=r.HeldBy("own") & ~dug)
    return [
        r.Clause(
            "ENT-1",
            "For 5 IPCs a capital is entrenched for good: infantry defends there at +1.",
            dig,
            r.While(dug, r.Bonus(r.INFANTRY, defense=1, territories=sites)),
        )
    ]
