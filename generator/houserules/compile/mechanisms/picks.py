"""Pick lists: taking one unit, the first that is there of several kinds and owners."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.wiring import call
from houserules.compile.mechanisms.routines import Calls, Routines
from houserules.game import MONEY


class Candidate(NamedTuple):
    owner: str
    unit: str
    place: str
    conditions: Sequence[str] = ()
    """What else must hold for it to be taken."""


class Picks:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        routines = draft.shared(Routines)
        self._taker = routines.blank("The unit is lost")
        forget = routines.rewrite("No unit is picked", self._taker, removeUnits=[])
        self._take = routines.of("Take the picked unit", [call(self._taker), forget])

    def remove_first(self, label: str, candidates: Sequence[Candidate]) -> Calls:
        """Removes the first candidate that is on the board, if any is.

        The list looks at the board once in a click or at a moment: for a second unit, ask again.
        Each candidate that is there names itself to one shared trigger, and the last to do so wins.
        """
        if not candidates:
            return []
        routines = self._draft.shared(Routines)
        calls = []
        for owner, unit, place, conditions in reversed(candidates):
            name = f"{owner} {unit} {place}"
            there = self._draft.wiring.fresh_condition(
                name, owner, directPresenceTerritories=(place, 1), unitPresence=(unit, 1)
            )
            options = {"players": owner, "removeUnits": f"1:{place}:{unit}"}
            calls.append(
                routines.rewrite(name, self._taker, [there, *conditions], adding=False, **options)
            )
        return routines.of(label, [*calls, *self._take])


def cheapest_first(draft: Draft, units: Iterable[str]) -> list[str]:
    """By their prices before technology. What is not for sale comes last."""
    rules = draft.game.production_rules.values()

    def price(unit: str) -> Fraction | float:
        sold = [rule for rule in rules if rule.results.get(unit)]
        return max((Fraction(r.costs.get(MONEY, 0), r.results[unit]) for r in sold), default=inf)

    return sorted(units, key=price)
