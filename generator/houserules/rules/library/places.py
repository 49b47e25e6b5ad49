"""Conditions on whose a place is, and on what stays in it."""

from houserules.rules.core.conditions import HeldBy, Is, Present, Was
from houserules.rules.core.moments import Moment
from houserules.rules.core.notes import Differs
from houserules.rules.core.parts import Condition, Worth
from houserules.rules.roles import ACTOR, HERE, ORIGIN, OriginalLand, StartingLand


def Homeland() -> Condition:
    """The power is the place's original owner."""
    return Is(HERE, OriginalLand("own"))


def Captured() -> Condition:
    """If an enemy holds the place from the start, it has since been freed at least once."""
    # A territory can only be lost to a combat move.
    freed = Was(HeldBy(["own", "allied"]), Moment.BEFORE_COMBAT_MOVE, ever=True)
    return ~Is(HERE, StartingLand("enemy")) | freed


def KeepsGarrison() -> Condition:
    """The territory of the unit that acts keeps as many more of its kind as its IPC value."""
    return Present(ACTOR, Worth(ORIGIN, plus=1), where=ORIGIN).noting(
        Differs(
            "The units left behind are counted as you click. Nothing stops them from moving away "
            "later in the turn.",
            encoding="counted-at-the-click",
        )
    )
