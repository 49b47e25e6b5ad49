from houserules import rules as r


@r.ruleset("flak-cruisers", written_for="global")
def rules():
    """Anti-aircraft fire at sea."""
    return [
        r.Clause(
            "FLK-1",
            "A defending cruiser fires one anti-aircraft shot.",
            r.AntiAircraftFire("cruiser"),
        )
    ]
