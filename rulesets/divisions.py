from houserules.rules import (
    CapDivisions,
    Clause,
    HouseNote,
    LimitPurchases,
    NumberDivisions,
    ReplacementsNeedDivision,
    Role,
    SellReplacements,
    StayTogether,
    ruleset,
)

DIVISION = Role("division")


@ruleset("divisions", written_for="global", requires=DIVISION)
def divisions(
    limit: int = 5, replacement_cost: int = 4, rebuy: bool = True, on_sale: int = 2
) -> list[Clause]:
    """How Airborne and Marine divisions are kept together and refilled, each type counted apart."""
    needed = ReplacementsNeedDivision(DIVISION)
    return [
        Clause(
            "DIV-1",
            f"A power has at most {limit} divisions of each type on the board.",
            CapDivisions(DIVISION, limit, on_sale=on_sale),
        ),
        Clause(
            "DIV-2",
            "The units of a division stay together.",
            StayTogether(DIVISION),
            ruling="Each of its units takes one of a factory's placements, so a division of 4 "
            "takes 4. At a smaller factory the rest follow next turn.",
        ),
        Clause(
            "DIV-3",
            "A division that loses all its units is gone for good.",
            *([needed] if rebuy else [needed, LimitPurchases(DIVISION, limit)]),
            ruling="A new one may be bought at the full price."
            if rebuy
            else f"No new one takes its place: a power buys {limit} of each type in a game.",
        ),
        Clause(
            "DIV-4",
            "A division never gives up units to fill another.",
            NumberDivisions(DIVISION, max(limit, 1)),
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
            needed,
        ),
        Clause(
            "DIV-7",
            "A replacement whose division is destroyed joins another that needs it. Otherwise it "
            "waits in reserve in a friendly territory with a factory, or with an air base "
            "(Airborne) or a naval base (Marines).",
            HouseNote(
                "TripleA cannot tell a replacement from the other units with its number.",
                steps=[
                    "Move it to its new division, or to the reserve, in the non-combat move.",
                    "When it joins a division, switch on Edit Mode, take it off with Remove "
                    "Selected Units, and put down one with that number with Add Units.",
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
                    "Selected Units, and put an infantry in its place with Add Units.",
                    "Do not attack with that infantry. Swap it back when it joins a division.",
                ],
            ),
        ),
    ]
