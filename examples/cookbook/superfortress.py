from houserules import rules as r


@r.ruleset("superfortress", written_for="revised")
def rules():
    """A rule for one power's turn."""
    too_high = r.While(
        r.TurnOf("Americans"), r.AntiAircraftFire(r.ANTI_AIRCRAFT, at=r.AIRCRAFT - r.BOMBER)
    )
    return [r.Clause("SUP-1", "Anti-aircraft guns cannot reach American bombers.", too_high)]
