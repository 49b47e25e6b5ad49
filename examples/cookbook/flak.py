from houserules import rules as r


@r.ruleset("flak", written_for="revised")
def rules():
    """Anti-aircraft fire for one power."""
    return [
        r.Clause(
            "FLA-1",
            "German anti-aircraft guns hit on 2.",
            r.AntiAircraftFire(r.ANTI_AIRCRAFT, hits_on=2, powers="Germans"),
        ),
        r.Clause(
            "FLA-2",
            "American battleships fire two anti-aircraft shots.",
            r.AntiAircraftFire("battleship", shots=2, powers="Americans"),
        ),
    ]
