"""Supports for some powers and places, and peace and scrambling in a game that has neither."""

from houserules import rules as r

PEACE = r.ChangeRelationship("Germans", "Americans", "neutral")


@r.ruleset("narrow")
def narrow():
    return [
        r.Clause(
            "N-1",
            "From round 2, Russian artillery supports tanks in West Russia.",
            r.While(
                r.Round(2),
                r.Support(
                    r.ARTILLERY, to=r.TANK, attack=1, powers="Russians", territories="West Russia"
                ),
            ),
        ),
        r.Clause(
            "N-2",
            "German artillery supports two infantry, and British artillery none.",
            r.ChangeSupport(r.ARTILLERY, number=2, powers="Germans"),
            r.RemoveSupport(r.ARTILLERY, powers="British"),
        ),
        r.Clause(
            "N-3",
            "Russia and Japan start at peace.",
            r.StartingRelationship("Russians", "Japanese", "neutral"),
            option="Pact",
        ),
        r.Clause(
            "N-4",
            "Germany and America make peace in round 2.",
            r.Event("Peace", PEACE, powers="Germans", only=r.Round(2, 2)),
        ),
        r.Clause(
            "N-5",
            "Two fighters scramble from a factory to a sea battle beside it.",
            r.Abilities(r.FIGHTER, scrambles=True, scramble_range=1),
            r.Abilities(r.FACTORY, air_base=True, scramble_limit=2),
            option="Scrambling",
        ),
    ]
