"""Politics for Classic, which has none, and changes under conditions to those of Global."""

from houserules import rules as r

TRUCE = r.ChangeRelationship("own", "Japanese", "neutral")
LONDON_FALLS = r.HeldBy("Axis", "United Kingdom")


def hand_over(giver, taker, round):
    swap = r.Convert(r.TANK, whose=giver, to=taker, up_to=1)
    return r.Event(
        "Handover", swap, powers="Russians", places="Gibraltar", only=r.Round(round, round)
    )


def politics_for_classic():
    boom = r.Flag("Boom")
    return {
        "truce": r.PoliticalAction(
            "Seek a truce", TRUCE, powers="Allies", cost=3, chance=2, accepted_by="Japanese"
        ),
        "terms": r.PoliticalAction(
            "Change sides",
            [
                r.ChangeRelationship("own", "Allies", "allied"),
                r.ChangeRelationship("own", "Germans", "war"),
            ],
            powers="Japanese",
            only=[r.Round(2) | LONDON_FALLS, r.Absent(r.INFANTRY, where="Manchuria")],
        ),
        "flag": [
            r.Event("Boom", boom.set(), powers="Americans"),
            r.While(boom, r.PoliticalAction("Stand aside", TRUCE, powers="British")),
        ],
        "plunder": r.NoPlunder("Russians"),
        "puppet": [
            r.AddPower("Free_City"),
            hand_over("British", "Free_City", 1),
            hand_over("Free_City", "British", 2),
        ],
    }


def politics_of_global():
    return {
        "dear": r.While(LONDON_FALLS, r.ChangePoliticalAction("Germans", "Russians", cost=7)),
        "late": r.While(LONDON_FALLS, r.RemovePoliticalAction("Germans", "Americans")),
        "box": r.While(
            r.Option("Pact"), r.ChangePoliticalAction("Germans", "Chinese", only=r.Round(2))
        ),
        "wider": r.ChangePoliticalAction(
            "Germans", "Russians", then=r.ChangeRelationship("Italians", "Russians", "war")
        ),
    }


@r.ruleset("politics")
def politics(game: str = "classic"):
    edits = politics_for_classic() if game == "classic" else politics_of_global()
    return [r.Clause(id, "An edit.", edit) for id, edit in edits.items()]
