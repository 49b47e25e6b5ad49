"""Consequences that decide whether, how often and when others happen."""

from collections.abc import Mapping
from dataclasses import KW_ONLY

from houserules.rules.core.changes import Cue
from houserules.rules.core.moments import IN_NO_TURN, Moment
from houserules.rules.core.parts import Conditions, Consequence, Consequences, Whose
from houserules.rules.pieces import Units
from houserules.rules.roles import Places

MOST_TIMES = 50


class If(Consequence):
    """One thing happens if the conditions hold, and `otherwise` another."""

    only: Conditions
    then: Consequences
    otherwise: Consequences = ()


class Times(Consequence):
    """Happens so many times; or with `per`, once for each such unit in the place, up to that."""

    count: int
    then: Consequences
    _: KW_ONLY
    per: Units | None = None
    whose: Whose = "own"

    def validate(self) -> None:
        self.require_at_least(0, "count")
        if self.count > MOST_TIMES:
            raise self.error(f"can repeat something at most {MOST_TIMES} times, not {self.count}")


class ForEach(Consequence):
    """Happens with each of `places` as `HERE`, of `powers` as `"own"`, of `units` as `TARGET`."""

    then: Consequences
    _: KW_ONLY
    places: Places | None = None
    powers: Whose | None = None
    units: Units | None = None

    def validate(self) -> None:
        if (self.places, self.powers, self.units) == (None, None, None):
            raise self.error("needs places=, powers= or units=")


class Later(Consequence):
    """Happens when this moment next comes in the power's turn, or so many `turns` from now."""

    then: Consequences
    _: KW_ONLY
    at: Moment = Moment.TURN_START
    turns: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "turns")
        if self.turns > MOST_TIMES:
            raise self.error(f"can wait at most {MOST_TIMES} turns, not {self.turns}")
        if self.at in (Moment.CAPTURE, *IN_NO_TURN):
            raise self.error(f"cannot wait for {self.at}", "Set a Flag, and let an Event ask it.")


class Choose(Consequence):
    """The player picks with another click. What follows it in the same list waits for the pick.

    `among` is a dict from a button's text to what it does. Or it is the text of the buttons for
    `units`, one for each kind in the place, which becomes the `TARGET` and fills in `{unit}` and
    `{owner}`; or for `places`, each of which becomes `HERE`. With `again` the player may pick on.
    A `cue` stands for it in `When` and `Only`.
    """

    among: str | Mapping[str, Consequences]
    then: Consequences = ()
    _: KW_ONLY
    units: Units | None = None
    whose: Whose = "enemy"
    places: Places | None = None
    only: Conditions = ()
    again: bool = False
    description: str = ""
    cue: Cue | None = None

    def validate(self) -> None:
        given = (not isinstance(self.among, str), self.units is not None, self.places is not None)
        if sum(given) != 1 or not self.among:
            raise self.error("needs a dict of options, or a text with units= or with places=")
        blank = "{unit}" if self.units is not None else "{place}"
        if isinstance(self.among, str) and blank not in self.among:
            raise self.error(f"needs {blank} in its text, to tell its buttons apart")
