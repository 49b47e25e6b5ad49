from houserules import rules as r


@r.ruleset("thirteen-cities", written_for="global")
def rules():
    """A victory condition in place of the old one."""
    cities = r.Hold(r.Place.VICTORY_CITIES | "Iraq", at_least=13)
    return [
        r.Clause(
            "CIT-1",
            "Iraq has a victory city. The Axis wins only by holding 13 for a whole round.",
            r.VictoryCity("Iraq"),
            r.RemoveTrigger("Axis Victory"),
            r.Victory("Axis", [cities], held_for=1),
        )
    ]
