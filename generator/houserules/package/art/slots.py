"""Where the stacks of units stand in a territory."""

from collections.abc import Iterator
from itertools import count, takewhile

from houserules.package.art.geometry import Point, bounds, overlap, spans
from houserules.package.art.regions import Region

_MOST = 16
_ROWS = 3
_OVERHANG = 0.12
"""The share of an icon that may lie over the border: its corners are mostly clear."""


def unit_slots(region: Region, label: Point, label_height: int, side: int) -> list[Point]:
    """The top left corners of squares in rows below and above the label, the nearest first."""
    x, y = label
    _, top, _, bottom = bounds(region.outline)
    margin = side * _OVERHANG
    below = takewhile(lambda row: row + side - margin < bottom, count(y + label_height / 2, side))
    above = takewhile(lambda row: row + margin > top, count(y - label_height / 2 - side, -side))
    rows = [*list(below)[:_ROWS], *list(above)[:_ROWS]]
    slots = [(left, row) for row in rows for left in _row(region, row, side, x)]

    def distance(slot: Point) -> float:
        """From just under the label, so that the first row below it fills first."""
        return 0.5 * (slot[0] + side / 2 - x) ** 2 + (slot[1] - y) ** 2

    return sorted(slots, key=distance)[:_MOST]


def _row(region: Region, top: float, side: int, middle: float) -> Iterator[float]:
    rings = [region.outline, *region.islands]
    margin = side * _OVERHANG
    free = spans(rings, top + side / 2)
    for y in (top + margin, top + side - margin):
        free = overlap(free, spans(rings, y))
    for left, right in free:
        left, right = left - margin, right + margin
        fit, spare = divmod(right - left, side)
        start = left + min((middle - left) % side, spare)
        yield from (start + side * column for column in range(int(fit)))
