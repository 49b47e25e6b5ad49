from houserules.rules import Clause, DiceTable, HouseNote, Moment, Reminder, ruleset

WHY = (
    "TripleA lets only the attacker retreat from a land battle, and no trigger runs between rounds."
)


@ruleset("organized-retreat", written_for="global")
def organized_retreat(
    rear_guard: int = 1, hits_on: int = 1, retreats_on: int = 4, remind: bool = True
) -> list[Clause]:
    """Defenders may try to fall back, leaving a rear guard. The players keep this rule by hand."""
    rows = [
        (1, hits_on, "The unit scores a hit on the attacker, and retreats"),
        (hits_on + 1, retreats_on, "The unit retreats"),
        (max(hits_on, retreats_on) + 1, 6, "The unit stays and fights on"),
    ]
    table = DiceTable("Retreat", {f"{low}-{high}": text for low, high, text in rows if low <= high})
    reminder = Reminder(
        "House rule: after each round of a land battle, ask the defender about an organized "
        "retreat before you choose to remain.",
        at=Moment.BEFORE_BATTLE,
    )
    return [
        Clause(
            "OR-1",
            "After any round of combat, the surviving defenders may try to retreat to a friendly "
            "territory next to the battle.",
            HouseNote(
                WHY,
                steps="When TripleA asks the attacker whether to retreat or remain, the defender "
                "first says whether to try, and names the territory.",
            ),
            *([reminder] if remind else []),
        ),
        Clause(
            "OR-2",
            f"A rear guard of at least {rear_guard} stays behind.",
            HouseNote(WHY, steps="The defender names the rear guard before any die is rolled."),
        ),
        Clause(
            "OR-3",
            "The other units roll on the retreat table, one type of unit at a time.",
            HouseNote(
                WHY,
                table=table,
                steps=[
                    "Roll real dice, or use Roll Dice in the Game menu.",
                    "Turn on Edit Mode, and let the attacker remain. In Edit Mode each side may "
                    "pick any number of casualties, so use the next round only to keep the books.",
                    "The defender picks the units that retreat. The attacker picks one casualty "
                    "for each hit. Then turn Edit Mode off, and fight on.",
                    "After the battle, turn it on again and put the units that retreated in their "
                    "new territory with Add Units.",
                ],
            ),
            ruling="One die for each unit. A unit that scores a hit also retreats.",
        ),
    ]
