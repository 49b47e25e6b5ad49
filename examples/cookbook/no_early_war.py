from houserules import rules as r


@r.ruleset("no-early-war", written_for="global")
def rules():
    """Conditions on the base's politics, and a new political action."""
    peace = r.ChangeRelationship("Russians", "Japanese", "neutral")
    return [
        r.Clause(
            "WAR-1",
            "Russia and Japan may not declare war on each other before round 4.",
            r.ChangePoliticalAction("Russians", "Japanese", only=r.Round(4)),
            r.ChangePoliticalAction("Japanese", "Russians", only=r.Round(4)),
        ),
        r.Clause(
            "WAR-2",
            "While it holds Amur, Russia may pay 5 IPCs to offer Japan peace.",
            r.PoliticalAction(
                "Offer Japan peace",
                peace,
                powers="Russians",
                only=r.HeldBy("own", "Amur"),
                cost=5,
                accepted_by="Japanese",
            ),
        ),
    ]
