"""Rules that use the general effects in ways that no shipped rule set does."""

from houserules.rules import (
    FIGHTER,
    INFANTRY,
    LAND_UNITS,
    TANK,
    Action,
    Clause,
    DiceTable,
    Event,
    Gain,
    HeldBy,
    HouseNote,
    Lose,
    Moment,
    Once,
    Place,
    Present,
    Put,
    Receive,
    Reminder,
    Remove,
    Result,
    Tell,
    ruleset,
)

BONDS = DiceTable(
    "War bonds of {power}",
    {
        1: Result("A scandal.", Lose(3)),
        "2-3": "Nobody buys.",
        "4-6": Result("A fair sale.", Gain(4)),
        7: Result("Volunteers come forward.", Receive(INFANTRY, 2)),
        8: Result(
            "A rush: roll again.",
            DiceTable(
                "Rush", {"1-2": Result("Good.", Gain(7)), 3: Result("Better.", Gain(9))}, sides=3
            ),
        ),
    },
    sides=8,
)


@ruleset("fortunes")
def fortunes():
    return [
        Clause(
            "F-1",
            "Once a turn, pay 2 IPCs and roll.",
            Action("Sell war bonds", BONDS, cost=2, at=Moment.BEFORE_PURCHASE),
        ),
        Clause(
            "F-2",
            "Twice a turn, raise militia in a capital that you hold.",
            Action(
                "Raise militia in {place}",
                Put(INFANTRY),
                at=Moment.AFTER_PLACEMENT,
                places=Place.CAPITALS,
                only=HeldBy("own"),
                per_turn=2,
            ),
        ),
        Clause(
            "F-3",
            "The first capture of each capital brings a tank.",
            Event(
                "Spoils",
                [Tell("{power} seize the arsenal of {place} <now> & for good."), Put(TANK)],
                at=Moment.CAPTURE,
                places=Place.CAPITALS,
                only=Once(),
            ),
        ),
        Clause(
            "F-4",
            "Three fighters in Germany cost its holder 5 IPCs and two land units.",
            Event(
                "Unrest",
                [Lose(5, whose="enemy"), Remove(LAND_UNITS, 2, whose="enemy")],
                at=Moment.BEFORE_PLACEMENT,
                places="Germany",
                powers="Russians",
                only=[HeldBy("enemy"), Present(FIGHTER, 3, whose="enemy")],
            ),
        ),
        Clause(
            "F-5",
            "A large tank army needs fuel.",
            HouseNote("TripleA has no fuel."),
            Reminder(
                "{power}: pay for fuel.",
                at=Moment.AFTER_BATTLE,
                places=Place.CAPITALS,
                only=Present(TANK, 9),
            ),
        ),
    ]
