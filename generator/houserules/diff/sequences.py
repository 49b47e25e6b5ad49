"""What came, went and moved between two lists."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable)


class Reordering(NamedTuple, Generic[T]):
    items: list[T]
    after: T | None
    """What they now follow, or None where they come first."""


def missing_from(other: Sequence[T], items: Sequence[T]) -> list[T]:
    """The items, repeats counted, that the other list lacks."""
    return list((Counter(items) - Counter(other)).elements())


def moves(old: Sequence[T], new: Sequence[T]) -> Iterator[Reordering[T]]:
    """The fewest items that must move to turn the one order into the other."""
    places = {item: place for place, item in enumerate(_numbered(old))}
    common = [item for item in _numbered(new) if item in places]
    staying = _longest_rise([places[item] for item in common])
    after = None
    for stays, run in groupby(common, key=lambda item: places[item] in staying):
        items = [name for name, _ in run]
        if not stays:
            yield Reordering(items, after)
        after = items[-1]


def _numbered(items: Sequence[T]) -> Iterator[tuple[T, int]]:
    seen = Counter[T]()
    for item in items:
        seen[item] += 1
        yield item, seen[item]


def _longest_rise(numbers: list[int]) -> set[int]:
    """A longest increasing subsequence. difflib finds no shortest answer, and is quadratic."""
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(ends, number)
        previous[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    rise, last = set(), ends[-1] if ends else None
    while last is not None:
        rise.add(last)
        last = previous[last]
    return rise
