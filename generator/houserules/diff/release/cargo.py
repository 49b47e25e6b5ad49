"""Cargo sizes and holds mean nothing by themselves, so they are told as what a carrier can take."""

from collections.abc import Sequence
from typing import NamedTuple

from houserules.diff.change import CHANGED
from houserules.diff.compare import Changed, Difference
from houserules.diff.facts import SubjectKind
from houserules.diff.release.entry import LoneBullet
from houserules.game import Attachment, Game
from houserules.meaning.words.phrase import Noun, Phrase, chain, joined, number, phrase, slot

_OPTIONS = ("transportCost", "transportCapacity")
_MOST_LOADS_TOLD = 4
_MOST_LOADS_TRIED = 2_000

Load = tuple[int, ...]
"""How many of each size."""


class Hold(NamedTuple):
    capacity: int
    sizes: dict[str, int]
    """Of the units that fit."""


def tell(differences: Sequence[Difference], old: Game, new: Game) -> list[LoneBullet]:
    """Nothing where the loads are too many to tell, or only one number changed to no effect."""
    changes = [
        each
        for each in differences
        if isinstance(each, Changed)
        and each.subject.kind is SubjectKind.UNIT
        and each.field.name in _OPTIONS
    ]
    upkeep = [each for each in differences if _stays_a_warship(each, old, new)]
    remarks = []
    for name in old.units.keys() & new.units.keys() if changes else ():
        before, after = _hold(old, name), _hold(new, name)
        if not _takes_the_same(before, after):
            if (loads := _loads(after)) is None:
                return []
            said = (
                chain("now [holds|hold] ", loads)
                if after.sizes
                else phrase("no longer [holds|hold] any cargo")
            )
            carrier = phrase("{!} ", slot(Noun.UNIT, name, open=True))
            own = [each for each in upkeep if each.subject.name == name]
            remarks.append(
                LoneBullet(CHANGED, chain(carrier, said), "unit", [*changes, *own], name)
            )
    if not remarks and {change.field.name for change in changes} == set(_OPTIONS):
        said = phrase("cargo sizes and holds are rescaled, and every load stays as it was")
        return [LoneBullet(CHANGED, said, "", changes)]
    return sorted(remarks, key=lambda remark: remark.name)


def _stays_a_warship(change: Difference, old: Game, new: Game) -> bool:
    """A ship that gains a hold needs this option only to fight on as it did."""
    if not (isinstance(change, Changed) and change.field.name == "isCombatTransport"):
        return False
    before, after = (_hold(game, change.subject.name).capacity for game in (old, new))
    return change.new == "true" and before < 0 < after


def _hold(game: Game, name: str) -> Hold:
    carrier = game.unit(name)
    capacity = carrier.number("transportCapacity") if carrier else -1
    units = {unit: game.unit(unit) for unit in game.units} if capacity > 0 else {}
    sizes = {
        unit: cargo.number("transportCost")
        for unit, cargo in units.items()
        if carrier and cargo and _can_carry(carrier, cargo)
    }
    return Hold(capacity, {unit: size for unit, size in sizes.items() if 0 <= size <= capacity})


def _can_carry(carrier: Attachment, cargo: Attachment) -> bool:
    if carrier.flag("isAir"):
        return carrier.flag("isAirTransport") and cargo.flag("isAirTransportable")
    return carrier.flag("isSea") or cargo.flag("isLandTransportable")


def _takes_the_same(old: Hold, new: Hold) -> bool:
    if old == new or not (old.sizes or new.sizes):
        return True
    if old.sizes.keys() != new.sizes.keys():
        return False
    classes = sorted({(old.sizes[unit], new.sizes[unit]) for unit in new.sizes})
    before = _full_loads([size for size, _ in classes], old.capacity)
    return before is not None and before == _full_loads([size for _, size in classes], new.capacity)


def _loads(hold: Hold) -> Phrase | None:
    """The fullest loads. A smaller unit can always take the place of a larger one."""
    sizes = sorted(set(hold.sizes.values()), reverse=True)
    if (loads := _full_loads(sizes, hold.capacity)) is None:
        return None
    best = [load for load in loads if not any(o != load and _covers(o, load) for o in loads)]
    if len(best) > _MOST_LOADS_TOLD:
        return None
    told = []
    for load in sorted(best, reverse=True):
        parts = [
            phrase(
                "{} {}",
                number(count),
                slot(Noun.UNIT, sorted(u for u, own in hold.sizes.items() if own <= size), "or"),
            )
            for size, count in zip(sizes, load, strict=True)
            if count
        ]
        told.append(joined(parts[::-1], ", plus "))
    return joined(told, "; or ")


def _covers(load: Load, other: Load) -> bool:
    """Whether it has a place at least as large for each unit of the other. Sizes run downwards."""
    return all(sum(load[: n + 1]) >= sum(other[: n + 1]) for n in range(len(load)))


def _full_loads(sizes: list[int], capacity: int) -> set[Load] | None:
    """Those to which no unit can be added; None if there are too many to try."""
    if 0 in sizes:
        return None
    loads: list[tuple[Load, int]] = [((), capacity)]
    for size in sizes:
        if sum(room // size + 1 for _, room in loads) > _MOST_LOADS_TRIED:
            return None
        loads = [
            ((*load, n), room - n * size) for load, room in loads for n in range(room // size + 1)
        ]
    return {load for load, room in loads if room < min(sizes, default=capacity + 1)}
