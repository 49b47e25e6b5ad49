"""Effects on units that are bought several at a time, as divisions.

A division is what one purchase gives: the `quantity` of its `AddUnit`. Each type is counted apart.
"""

from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.pieces import Units
from houserules.rules.roles import Powers


class CapDivisions(Effect):
    """A power has at most this many divisions of each of these units on the board."""

    units: Units
    limit: int

    def validate(self) -> None:
        self.require_at_least(0, "limit")


class LimitPurchases(Effect):
    """A power can buy each of these units only so many times in a game, replacements aside.

    With `each_turn` the count starts afresh in each of its turns.
    """

    units: Units
    limit: int
    _: KW_ONLY
    each_turn: bool = False
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_at_least(0, "limit")


class SellReplacements(Effect):
    """Whoever can buy a division of these units can also buy a single one, to fill it up."""

    units: Units
    cost: int

    def validate(self) -> None:
        self.require_at_least(0, "cost")


class ReplacementsNeedDivision(Effect):
    """Replacements are on sale only to a power that has a division in need of them."""

    units: Units
