"""Things that happen by themselves at some moment."""

from dataclasses import KW_ONLY
from typing import Literal

from houserules.rules.clause import Effect
from houserules.rules.core.changes import Cue
from houserules.rules.core.control import MOST_TIMES
from houserules.rules.core.moments import IN_NO_TURN, Moment
from houserules.rules.core.parts import Conditions, Consequences, Guarded, Whose
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers


class Event(Guarded):
    """Happens to each power at a moment: once, or once in each of `places` that passes `only`.

    With `turn="holder"` it happens in the turn of the enemy that holds the place instead, with
    `"both"` in either, and with `"any"` in every power's. One that only reminds the players of a
    house note has `enforces=False`. A `cue` stands for it in `When` and `Only`.
    """

    title: str
    then: Consequences = ()
    _: KW_ONLY
    at: Moment = Moment.TURN_START
    places: Places | None = None
    powers: Powers | None = None
    only: Conditions = ()
    turn: Literal["own", "holder", "both", "any"] = "own"
    enforces: bool = True
    cue: Cue | None = None

    def validate(self) -> None:
        if self.places is None and (self.at is Moment.CAPTURE or self.turn in ("holder", "both")):
            raise self.error("needs places=, to know which territories to watch")
        if self.at is Moment.CAPTURE and self.turn != "own":
            raise self.error("on a capture always happens in the turn of the power that captures")
        if self.at in IN_NO_TURN and self.turn != "own":
            raise self.error(f"at {self.at} is in no power's turn", "Leave out turn=.")


class Repeat(Effect):
    """An event happens once for each of these units in the place, up to a limit."""

    event: Event
    _: KW_ONLY
    per: Units
    at_most: int
    whose: Whose = "own"

    def validate(self) -> None:
        self.require_at_least(0, "at_most")
        if self.at_most > MOST_TIMES:
            raise self.error(f"can repeat an event at most {MOST_TIMES} times, not {self.at_most}")
