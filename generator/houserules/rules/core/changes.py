"""What can follow from an action, an event or a row of a dice table.

`whose` is as in a condition, but `"enemy"` is one power: the owner of the target or, with none, the
enemy that holds the place. `"holder"` is whoever holds it.
"""

from dataclasses import KW_ONLY

from houserules.rules.core.parts import Consequence, Whose, Worth
from houserules.rules.core.tokens import Token
from houserules.rules.pieces import Units
from houserules.rules.roles import HERE, Places

MOST_DICE = 20


class Cue(Consequence):
    """A named outcome, such as `Cue("the raider escapes")`. `When` says what follows from it.

    It is its own rule set's. To hang a rule on another's, name that rule set with `of`.
    """

    name: str
    _: KW_ONLY
    of: str | None = None


class Tell(Consequence):
    """Shows a message, in which `{power}` and `{place}` are filled in."""

    text: str
    _: KW_ONLY
    to: Whose = "anyone"


class Gain(Consequence):
    """Gives IPCs."""

    ipcs: int | Worth
    _: KW_ONLY
    whose: Whose = "own"

    def validate(self) -> None:
        self.require_at_least(0, "ipcs")


class Lose(Gain):
    """Takes IPCs, but never more than the treasury holds."""


class Remove(Consequence):
    """Takes units off the board: the cheapest of `units`, or the unit that acts.

    With `count=None` it takes all of them. Here `"enemy"` is any power at war with the own one.
    """

    units: Units | Token | None = None
    count: int | None = 1
    _: KW_ONLY
    whose: Whose = "own"
    where: Places = HERE

    def validate(self) -> None:
        self.require_at_least(0, "count")
        if self.whose != "own" and (self.units is None or isinstance(self.units, Token)):
            raise self.error("needs to be told which units the enemy loses")


class DestroyTarget(Consequence):
    """Takes the unit that the player chose off the board. See `Aim` and `Choose`."""


class Put(Consequence):
    """Puts new units, or a token, in each of these places."""

    unit: Units | Token
    count: int = 1
    _: KW_ONLY
    whose: Whose = "own"
    where: Places = HERE

    def validate(self) -> None:
        self.require_at_least(1, "count")
        if self.whose != "own" and isinstance(self.unit, Token):
            raise self.error("can only put the power's own token")


class Receive(Consequence):
    """Gives free units to place with those that were bought, this turn or the next.

    With no `unit`, they are of the kind that acts.
    """

    unit: Units | None = None
    count: int = 1
    _: KW_ONLY
    next_turn: bool = False
    whose: Whose = "own"

    def validate(self) -> None:
        self.require_at_least(1, "count")


class Damage(Consequence):
    """Adds `markers`, and a roll of `dice`, to the damage of these structures in the place.

    It stops at each structure's limit, and takes TripleA 2.5 or newer.
    """

    structures: Units
    markers: int = 0
    _: KW_ONLY
    dice: int = 0

    def validate(self) -> None:
        self.require_at_least(0, "markers")
        if not 0 <= self.dice <= MOST_DICE:
            raise self.error(f"rolls from 0 to {MOST_DICE} dice, not {self.dice}")
        if not (self.markers or self.dice):
            raise self.error("does no damage", "Give a number of markers, or dice=.")


class ChangeOwner(Consequence):
    """Territories pass to one power. With `captured` they do as in battle, with their factories."""

    to: Whose = "own"
    where: Places = HERE
    _: KW_ONLY
    captured: bool = False


class ChangeRelationship(Consequence):
    """These powers come to have a relationship with the `others`. It is named as in `Related`."""

    powers: Whose
    others: Whose
    relationship: str


class GainTechnology(Consequence):
    """Gives a technology."""

    technology: str
    whose: Whose = "own"


class Win(Consequence):
    """These powers win the game, and everyone is told the text."""

    whose: Whose = "own"
    text: str = "The game is won."
