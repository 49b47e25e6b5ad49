"""Effects on units that are bought several at a time, as divisions.

A division is what one purchase gives: the `quantity` of its `AddUnit`. Each type is counted apart.
"""

from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.pieces import Units
from houserules.rules.roles import Powers

MOST_NUMBERS = 20


class NumberDivisions(Effect):
    """Each division of these new units is a type of its own, with its number on its icon.

    The first keeps the unit's name, and the others are `marine_2` and so on. In any rule, `marine`
    means them all. Without this, TripleA can only count units.
    """

    units: Units
    numbers: int

    def validate(self) -> None:
        if not 1 <= self.numbers <= MOST_NUMBERS:
            raise self.error(f"takes from 1 to {MOST_NUMBERS} numbers, not {self.numbers}")


class CapDivisions(Effect):
    """A power has at most this many divisions of each of these units on the board.

    Of numbered ones, the purchase screen shows the first `on_sale` that the power lacks.
    """

    units: Units
    limit: int
    _: KW_ONLY
    on_sale: int = 2

    def validate(self) -> None:
        self.require_at_least(0, "limit")
        self.require_at_least(1, "on_sale")


class StayTogether(Effect):
    """A power is reminded of each numbered division that stands in more than one territory."""

    units: Units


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
