"""Things that happen by themselves at some moment of a turn."""

from dataclasses import KW_ONLY
from enum import Enum
from typing import Literal

from houserules.rules.clause import Effect
from houserules.rules.conditions import Conditions
from houserules.rules.consequences import Whose
from houserules.rules.dice import Consequences
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers


class Moment(Enum):
    """A point in a power's turn."""

    TURN_START = "at the start of the turn"
    BEFORE_PURCHASE = "before the purchase"
    BEFORE_COMBAT_MOVE = "before the combat move"
    BEFORE_BATTLE = "between the combat move and the battles"
    AFTER_BATTLE = "after the battles"
    CAPTURE = "after the battles, where the place was captured this turn"
    BEFORE_PLACEMENT = "before the placement"
    AFTER_PLACEMENT = "after the placement"


class Event(Effect):
    """Happens to each power at a moment: once, or once in each of `places` that passes `only`.

    With `turn="holder"` it happens in the turn of the enemy that holds the place instead, and
    with `"both"` in either.
    """

    title: str
    then: Consequences = ()
    _: KW_ONLY
    at: Moment = Moment.TURN_START
    places: Places | None = None
    powers: Powers | None = None
    only: Conditions = ()
    turn: Literal["own", "holder", "both"] = "own"

    def validate(self) -> None:
        if self.places is None and (self.at is Moment.CAPTURE or self.turn != "own"):
            raise self.error("needs places=, to know which territories to watch")
        if self.at is Moment.CAPTURE and self.turn != "own":
            raise self.error("on a capture always happens in the turn of the power that captures")


class Repeat(Effect):
    """An event happens once for each of these units in the place, up to a limit."""

    event: Event
    _: KW_ONLY
    per: Units
    at_most: int
    whose: Whose = "own"

    def validate(self) -> None:
        self.require_at_least(0, "at_most")
        if self.at_most > 50:
            raise self.error(f"can repeat an event at most 50 times, not {self.at_most}")


class Reminder(Effect):
    """Shows a power a message at a moment of its turn. It enforces nothing.

    With `places`, it is shown once if any of them passes `only`.
    """

    text: str
    _: KW_ONLY
    at: Moment = Moment.TURN_START
    places: Places | None = None
    powers: Powers | None = None
    only: Conditions = ()

    def validate(self) -> None:
        if self.at is Moment.CAPTURE:
            raise self.error("cannot wait for a capture", "Use an Event with Tell(...).")
