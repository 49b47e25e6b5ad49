from houserules import rules as r


@r.ruleset("dive-bombers", written_for="revised")
def rules():
    """A first round that depends on the defenders."""
    front = r.StartingLand("Russians") | r.StartingLand("Germans")
    dive = r.Strength(
        r.FIGHTER, attack=5, during=r.first_round(), powers="Germans", territories=front
    )
    return [
        r.Clause(
            "DIV-1",
            "In German and Russian land, German fighters attack at 5 in the first round if no "
            "fighter defends.",
            r.While(r.Absent(r.FIGHTER, whose="enemy"), dive),
        )
    ]
