from houserules import rules as r


@r.ruleset("russia-restricted", written_for="classic")
def rules():
    """A power that may not attack at first."""
    wait = r.Abilities(r.LAND_UNITS | r.AIRCRAFT | r.SHIPS, non_combat_only=True, powers="Russians")
    return [r.Clause("RUS-1", "Russia may not attack in round 1.", r.While(r.Round(1, 1), wait))]
