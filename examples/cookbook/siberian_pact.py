from houserules import rules as r


@r.ruleset("siberian-pact", written_for="classic")
def rules():
    """Something that happens once, at the first attack."""
    broken = r.Flag("The pact is broken")
    invaded = r.Somewhere(
        r.StartingLand("Russians"), r.HeldBy("Russians") & r.Present(r.LAND_UNITS)
    )
    reserves = [broken.set(), r.Put(r.INFANTRY, 4, whose="Russians", where="Russia")]
    return [
        r.Clause(
            "PAC-1",
            "When Japan first attacks Russian land, Russia gets 4 infantry in Moscow.",
            r.Event(
                "The pact",
                reserves,
                at=r.Moment.BEFORE_BATTLE,
                powers="Japanese",
                only=invaded & ~broken,
            ),
        )
    ]
