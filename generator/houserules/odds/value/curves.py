"""The chance to win against the size of an army."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil
from typing import NamedTuple

from houserules.odds.battle import Arrival, NoOddsError
from houserules.odds.results import UnitPrice
from houserules.odds.value.prices import PriceList
from houserules.odds.value.situations import Engagement

_MOST_LINES = 6
_POINTS = 14


class Curve(NamedTuple):
    units: list[str]
    """Several where their lines would hide each other."""
    is_subject: bool
    points: list[tuple[int, float, float]]
    """The number of units, what they cost, and their chance to win."""


class Curves(NamedTuple):
    situation: Engagement
    enemy: dict[str, int]
    budget: float
    lines: list[Curve]


def curves(price_list: PriceList, prices: Sequence[UnitPrice]) -> Iterator[Curves]:
    """For armies of one type of unit against the yardstick: the subjects, then the best buys."""
    for situation in price_list.situations:
        armies = price_list.market.armies(situation.at_sea)
        if armies is None or situation.arrival is Arrival.DROPPED:
            continue
        # Beyond attack and defence, a plot is of use only where it shows something else.
        twin = "attack" if situation.attacking else "defence"
        priced = [p for p in prices if p.cost and p.break_even.get(situation.key, 0) > 0]
        if situation.army_lands and all(
            p.break_even[situation.key] == p.break_even.get(twin) for p in priced
        ):
            continue
        priced.sort(
            key=lambda p: (p.status == "unchanged", -p.break_even[situation.key] / (p.cost or 1))
        )
        own = armies.of(situation.attacking)
        budget = 2.5 * sum(price_list.market.prices[unit] * number for unit, number in own.items())
        lines: list[Curve] = []
        for price in priced:
            if len(lines) == _MOST_LINES:
                break
            cost, points = price.cost or 1, list[tuple[int, float, float]]()
            most = int(budget / cost)
            with suppress(NoOddsError):
                for number in range(1, most + 1, ceil(most / _POINTS) or 1):
                    alone = armies.having(situation.attacking, Counter({price.unit: number}))
                    chance = price_list.trials.chance(alone, situation, draws=0)
                    points.append((number, number * cost, round(chance, 4)))
            if same := next((line for line in lines if line.points == points), None):
                same.units.append(price.unit)
            elif any(chance for _, _, chance in points):
                lines.append(Curve([price.unit], price.status != "unchanged", points))
        if lines:
            yield Curves(situation, dict(armies.of(not situation.attacking)), budget, lines)
