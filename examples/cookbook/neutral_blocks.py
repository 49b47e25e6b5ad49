from houserules import rules as r


def block(name, lands):
    def invasion(side, others):
        war = [
            r.ChangeRelationship(side, name, "War"),
            r.ChangeRelationship(others, name, "Friendly_Neutral"),
            r.Apply(r.JoinOnEntry(lands, to=others)),
        ]
        return r.Action(
            f"Invade the {name.replace('_', ' ')} block",
            war,
            powers=side,
            only=r.Related("own", name, "Strict_Neutral"),
        )

    return [
        r.AddPower(name, like="Neutral_True", alliance=name),
        r.StartingOwner(name, lands, with_units=True),
        invasion("Axis", "Allies"),
        invasion("Allies", "Axis"),
    ]


@r.ruleset("neutral-blocks", written_for="global")
def rules():
    """New powers, and their relationships."""
    near_east = ["Turkey", "Saudi Arabia", "Afghanistan"]
    america = ["Argentina", "Bolivia", "Chile", "Colombia", "Ecuador", "Paraguay", "Peru"]
    return [
        r.Clause(
            "BLK-1",
            "The strict neutrals form three blocks, each of which joins the war alone: the Near "
            "East, South America and the rest.",
            block("Near_East", near_east),
            block("South_America", [*america, "Uruguay", "Venezuela"]),
        )
    ]
