from houserules import rules as r


@r.ruleset("vichy", written_for="global")
def rules():
    """A condition in one place changes the owner of others."""
    fallen, vichy = r.Flag("Paris has fallen"), r.Flag("Vichy", per="place")
    colonies = r.OriginalLand("French") - ["France", "Normandy Bordeaux", "Southern France"]
    alone = r.HeldBy("French") & r.Absent(
        r.LAND_UNITS | r.AIRCRAFT, whose=r.AnyOf(["Allies"]) - "French"
    )
    turn = [
        vichy.set(),
        r.Convert(r.INFANTRY, whose="French", to="Neutral_Axis", up_to=3),
        r.ChangeOwner("Neutral_Axis"),
    ]
    return [
        r.Clause(
            "VIC-1",
            "When Paris falls, each French colony with no other Ally's unit turns Vichy. It is "
            "then pro-Axis, with its infantry.",
            r.Event(
                "The armistice",
                [fallen.set(), r.ForEach(r.If(alone, turn), places=colonies)],
                at=r.Moment.AFTER_BATTLE,
                powers="Axis",
                only=r.HeldBy("Axis", "France") & ~fallen,
            ),
        ),
        r.Clause(
            "VIC-2",
            "An Allied land unit in a Vichy colony frees it for France.",
            r.Event(
                "Free France",
                [vichy.clear(), r.ChangeOwner("French")],
                at=r.Moment.AFTER_BATTLE,
                powers="Allies",
                places=colonies,
                only=vichy & r.Present(r.LAND_UNITS),
            ),
        ),
    ]
