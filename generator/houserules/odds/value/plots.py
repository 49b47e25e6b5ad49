"""Where things stand in the page's plots, in the units of their SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from houserules.odds.results import UnitPrice
from houserules.odds.value.curves import Curves
from houserules.odds.value.situations import Engagement

WIDTH, HEIGHT = 275, 170
ROW = 18

_LONGEST_BAR = 175
_TICKS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


class Bar(NamedTuple):
    unit: str
    is_subject: bool
    value: float
    length: float


def bars(situation: Engagement, prices: Sequence[UnitPrice]) -> tuple[float, list[Bar]]:
    """The length that stands for a value of 1 per IPC, and the bars from the longest down."""
    values = [
        (max(price.break_even[situation.key] / price.cost, 0), price)
        for price in prices
        if price.cost and situation.key in price.break_even
    ]
    values.sort(key=lambda pair: -pair[0])
    par = _LONGEST_BAR / max([1.15, *(value for value, _ in values)])
    found = [Bar(p.unit, p.status != "unchanged", v, round(v * par, 1)) for v, p in values]
    return round(par, 1), found


def x(plot: Curves, ipcs: float) -> float:
    return round(WIDTH * ipcs / plot.budget, 1)


def y(chance: float) -> float:
    return round(HEIGHT * (1 - chance), 1)


def ticks(plot: Curves) -> range:
    step = next((step for step in _TICKS if plot.budget / step <= 8), _TICKS[-1])
    return range(0, int(plot.budget) + 1, step)
