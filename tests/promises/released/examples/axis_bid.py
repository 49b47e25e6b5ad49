from houserules.rules import INFANTRY, Clause, StartingUnits, ruleset


@ruleset("axis-bid", written_for="classic")
def axis_bid() -> list[Clause]:
    """A bid of 12 IPCs, already placed."""
    return [
        Clause(
            "BID-1",
            "Germany starts with 3 more infantry in Libya, and Japan with 1 more in Manchuria.",
            StartingUnits("Germans", "Libya", {INFANTRY: 3}),
            StartingUnits("Japanese", "Manchuria", {INFANTRY: 1}),
        ),
    ]
