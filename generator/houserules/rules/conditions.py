"""What must be true of a place for an action to be offered there, or an event to happen."""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from houserules.rules.consequences import Whose
from houserules.rules.declaration import Declaration
from houserules.rules.pieces import Units
from houserules.rules.tokens import Token


class Condition(Declaration):
    """Something that is tested during play."""


Conditions = Condition | Sequence[Condition]


class HeldBy(Condition):
    """The place belongs to the power itself, or to one that it is at war with."""

    whose: Whose


class Present(Condition):
    """The place has at least this many of these units, or the power's token."""

    units: Units | Token
    at_least: int = 1
    _: KW_ONLY
    whose: Whose = "own"

    def validate(self) -> None:
        self.require_at_least(1, "at_least")
        if self.whose == "enemy" and isinstance(self.units, Token):
            raise self.error("can only look for the power's own token")


class Absent(Present):
    """The opposite of `Present`."""


class KeepsGarrison(Condition):
    """The territory of the unit that acts keeps as many more of its kind as its IPC value."""


class Unattacked(Condition):
    """The power does not attack the place this turn. Units in `but` may be there."""

    _: KW_ONLY
    but: Units = ()


class Homeland(Condition):
    """The power is the place's original owner."""


class Captured(Condition):
    """If an enemy holds the place from the start, it has since been freed at least once."""


class Once(Condition):
    """It has not yet happened for this power, in this place, in this game."""
