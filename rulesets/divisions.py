from houserules.rules import (
    CapDivisions,
    Clause,
    HouseNote,
    LimitPurchases,
    ReplacementsNeedDivision,
    Role,
    SellReplacements,
    ruleset,
)

DIVISION = Role("division")
NO_DIVISIONS = "TripleA knows single units only, and cannot tell which division one belongs to."
ROSTER = "Keep a roster on paper: each division, where it stands and how many units it has."


@ruleset("divisions", written_for="global", requires=DIVISION)
def divisions(limit: int = 5, replacement_cost: int = 4, rebuy: bool = True) -> list[Clause]:
    """How Airborne and Marine divisions are kept together and refilled, each type counted apart."""
    gone = HouseNote(
        NO_DIVISIONS,
        steps=[
            "Strike a division off the roster when its last unit falls. It gets no replacements.",
            "If some were bought for it, switch on Edit Mode and use Remove Units and Change PUs "
            "to take the purchase back.",
        ],
    )
    return [
        Clause(
            "DIV-1",
            f"A power has at most {limit} divisions of each type on the board.",
            CapDivisions(DIVISION, limit),
        ),
        Clause(
            "DIV-2",
            "The units of a division stay together.",
            HouseNote(
                "TripleA can set the most units that may share a territory, but not the fewest.",
                steps=[
                    ROSTER,
                    "Place and move a division whole. If one was split, undo the move, or switch "
                    "on Edit Mode and move the stragglers back.",
                ],
            ),
            ruling="Each of its units takes one of a factory's placements, so a division of 4 "
            "takes 4. At a smaller factory the rest follow next turn.",
        ),
        Clause(
            "DIV-3",
            "A division that loses all its units is gone for good.",
            *([gone] if rebuy else [gone, LimitPurchases(DIVISION, limit)]),
            ruling="A new one may be bought at the full price."
            if rebuy
            else f"No new one takes its place: a power buys {limit} of each type in a game.",
        ),
        Clause(
            "DIV-4",
            "A division never gives up units to fill another.",
            HouseNote(
                NO_DIVISIONS,
                steps="Where two divisions share a territory, say which loses each casualty, and "
                "move each on with the units that the roster gives it. No edit is needed.",
            ),
        ),
        Clause(
            "DIV-5",
            f"A replacement costs {replacement_cost}, and fills a division up to its full size.",
            SellReplacements(DIVISION, replacement_cost),
        ),
        Clause(
            "DIV-6",
            "A replacement may be bought only when a division needs one, and one that is held in "
            "reserve is used first.",
            ReplacementsNeedDivision(DIVISION),
        ),
        Clause(
            "DIV-7",
            "A replacement whose division is destroyed joins another that needs it. Otherwise it "
            "waits in reserve in a friendly territory with a factory, or with an air base "
            "(Airborne) or a naval base (Marines).",
            HouseNote(
                NO_DIVISIONS,
                steps=[
                    "Enter the unit on the roster under its new division, or as a reserve.",
                    "Move it there in the non-combat move. No edit is needed.",
                ],
            ),
        ),
        Clause(
            "DIV-8",
            "A unit in reserve defends as plain infantry, without AB-6 or MAR-5, and cannot "
            "attack.",
            HouseNote(
                "To TripleA a unit in reserve is the same as any other of its type.",
                steps=[
                    "When it goes into reserve, switch on Edit Mode, take it off with Remove "
                    "Units, and put an infantry in its place with Add Units.",
                    "Do not attack with that infantry. Swap it back when it joins a division.",
                ],
            ),
        ),
    ]
