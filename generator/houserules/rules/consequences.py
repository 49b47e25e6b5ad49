"""What can follow from an action, an event or a row of a dice table.

`"own"` is the power that acts. `"enemy"` is the owner of the target, where there is one.
"""

from dataclasses import KW_ONLY
from typing import Literal

from houserules.rules.dice import Consequence
from houserules.rules.pieces import Units
from houserules.rules.tokens import Token

Whose = Literal["own", "enemy"]


class Cue(Consequence):
    """A named outcome, such as `Cue("the raider escapes")`. `When` says what follows from it."""

    name: str


class Tell(Consequence):
    """Shows every player a message, in which `{power}` and `{place}` are filled in."""

    text: str


class Gain(Consequence):
    """Gives IPCs. With no target, the enemy is the one that holds the place."""

    ipcs: int
    _: KW_ONLY
    whose: Whose = "own"

    def validate(self) -> None:
        self.require_at_least(0, "ipcs")


class Lose(Gain):
    """Takes IPCs, but never more than the treasury holds."""


class Remove(Consequence):
    """Takes units off the board: the cheapest of `units` in the place, or the unit that acts."""

    units: Units | Token | None = None
    count: int = 1
    _: KW_ONLY
    whose: Whose = "own"

    def validate(self) -> None:
        self.require_at_least(0, "count")
        if self.whose == "enemy" and (self.units is None or isinstance(self.units, Token)):
            raise self.error("needs to be told which units the enemy loses")


class DestroyTarget(Consequence):
    """Takes the unit that the player aimed at off the board. See `Aim`."""


class Put(Consequence):
    """Puts new units, or a token, of the power that acts in the place."""

    unit: Units | Token
    count: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "count")


class Receive(Consequence):
    """Gives the power free units to place with those that it bought, this turn or the next.

    With no `unit`, they are of the kind that acts.
    """

    unit: Units | None = None
    count: int = 1
    _: KW_ONLY
    next_turn: bool = False

    def validate(self) -> None:
        self.require_at_least(1, "count")
