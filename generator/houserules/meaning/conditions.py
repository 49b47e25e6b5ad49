"""What a rule can ask about the game. Join conditions with `all_of`, `any_of` and `negated`."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

Names = tuple[str, ...]
"""Sorted, and without repeats."""


def names(items: Iterable[str]) -> Names:
    return tuple(sorted(set(items)))


class Ref(NamedTuple):
    """An attachment that has a state of its own, or that another one names in order to use it."""

    owner: str
    name: str


class Whose(StrEnum):
    """How those who are meant stand to the powers that are named."""

    OWN = "own"
    SIDE = "side"
    ALLIES = "allies"
    """The side without the powers themselves."""
    ENEMIES = "enemies"
    ENEMY_WARSHIPS = "enemy warships"
    """Enemy ships other than submarines and transports."""


class Places(NamedTuple):
    names: Names
    group: str = ""
    """In place of names, one of the engine's groups, such as `original`."""
    needed: int | None = None
    """In how many the test must hold; None for all."""
    each: bool = False
    """Whether the rule takes effect once for each one in which it holds."""

    @classmethod
    def some(cls, places: Iterable[str], needed: int | None) -> "Places":
        listed = names(places)
        return cls(listed, needed=None if needed == len(listed) else needed)

    @property
    def is_every(self) -> bool:
        return bool(self.names) and self.needed is None

    @property
    def is_any(self) -> bool:
        return bool(self.names) and not self.each and (self.needed or len(self.names)) == 1


class Force(NamedTuple):
    units: Names
    """Counted together. Empty for units of any type."""
    number: int


@dataclass(frozen=True, slots=True)
class Holds:
    powers: Names
    whose: Whose
    places: Places


@dataclass(frozen=True, slots=True)
class Present:
    """At least each of these forces."""

    powers: Names
    whose: Whose
    places: Places
    forces: tuple[Force, ...]


@dataclass(frozen=True, slots=True)
class AtMost:
    """No more than each of these forces."""

    powers: Names
    whose: Whose
    places: Places
    forces: tuple[Force, ...]


@dataclass(frozen=True, slots=True)
class AtWar:
    power: str
    enemies: Names
    needed: int
    """With at least so many, or for 0 with none."""


@dataclass(frozen=True, slots=True)
class Knows:
    power: str
    technologies: Names
    needed: int
    """At least so many, or for 0 none."""


@dataclass(frozen=True, slots=True)
class Related:
    first: str
    second: str
    relationship: str
    """A type from the game, or `anyWar`, `anyAllied` or `anyNeutral`."""
    rounds: int
    """How long it must have lasted; -1 for no matter."""


@dataclass(frozen=True, slots=True)
class InRound:
    spans: tuple[tuple[str, str], ...]
    """First and last, where `+` stands for no end."""


@dataclass(frozen=True, slots=True)
class OptionOn:
    name: str


@dataclass(frozen=True, slots=True)
class Fought:
    attacker: str
    defender: str
    result: str
    rounds: str
    places: Names


@dataclass(frozen=True, slots=True)
class Destroyed:
    power: str
    value: int
    this_round: bool


@dataclass(frozen=True, slots=True)
class Computer:
    powers: Names
    plays: bool


@dataclass(frozen=True, slots=True)
class Flag:
    """A switch that triggers set and clear."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class NamedCondition:
    """A condition that is a rule of its own, because triggers rewrite it or it is very large."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class Unknown:
    """An option that houserules cannot read, in a condition or among effects."""

    option: str
    value: str


@dataclass(frozen=True, slots=True)
class Not:
    part: "Condition"


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: frozenset["Condition"]


@dataclass(frozen=True, slots=True)
class Either:
    parts: frozenset["Condition"]


@dataclass(frozen=True, slots=True)
class Between:
    """The number of parts that hold is in this range. Each part comes with how often it counts."""

    least: int
    most: int
    parts: frozenset[tuple["Condition", int]]


Condition = (
    Holds | Present | AtMost | AtWar | Knows | Related | InRound | OptionOn | Fought | Destroyed
    | Computer | Flag | NamedCondition | Unknown | Not | AllOf | Either | Between
)  # fmt: skip

ALWAYS = AllOf(frozenset())
NEVER = Either(frozenset())


def conjuncts(condition: Condition) -> frozenset[Condition]:
    return condition.parts if isinstance(condition, AllOf) else frozenset((condition,))


def can_hold(condition: Condition) -> bool:
    """False where it plainly cannot, such as a test of two territories out of a list of one."""
    match condition:
        case Holds() | Present() | AtMost() if condition.places.names:
            return (condition.places.needed or 0) <= len(condition.places.names)
        case AllOf(parts):
            return all(map(can_hold, parts))
        case Either(parts):
            return any(map(can_hold, parts))
    return True


def negated(condition: Condition) -> Condition:
    match condition:
        case Not(part):
            return part
        case Either(parts):
            return all_of(map(negated, parts))
        case AllOf(parts) if not parts:
            return NEVER
    return Not(condition)


def all_of(conditions: Iterable[Condition]) -> Condition:
    return _all_of(frozenset(conditions))


@lru_cache(maxsize=16_384)
def _all_of(conditions: frozenset[Condition]) -> Condition:
    """Cached, since two versions of a game ask much the same."""
    parts: set[Condition] = set()
    for condition in conditions:
        if isinstance(condition, AllOf):
            parts |= condition.parts
        else:
            parts.add(condition)
    if len(parts) > 1:
        absent = {part for part in parts if isinstance(part, Not)}
        parts = _joined(parts - absent, _held_throughout, _over_all_places)
        parts.update(map(Not, _alternatives({part.part for part in absent})))
    return parts.pop() if len(parts) == 1 else AllOf(frozenset(parts))


def any_of(conditions: Iterable[Condition]) -> Condition:
    parts: set[Condition] = set()
    for condition in conditions:
        parts |= condition.parts if isinstance(condition, Either) else {condition}
    if len(parts) > 1 and (common := frozenset.intersection(*map(conjuncts, parts))):
        return all_of((*common, any_of(all_of(conjuncts(part) - common) for part in parts)))
    parts = _alternatives(parts)
    return parts.pop() if len(parts) == 1 else Either(frozenset(parts))


def between(least: int, most: int, conditions: Iterable[Condition]) -> Condition:
    parts = Counter(conditions)
    if most >= parts.total() and least in (1, parts.total()):
        return any_of(parts) if least == 1 else all_of(parts)
    if least == most == 0:
        return all_of(map(negated, parts))
    return Between(least, min(most, max(least, parts.total())), frozenset(parts.items()))


_OnTheBoard = Holds | Present


def _alternatives(parts: set[Condition]) -> set[Condition]:
    """Alternatives that differ only in the power, or only in the place, are one test."""
    if len(parts) < 2:
        return parts
    return _joined(_joined(parts, _by_anyone, _over_powers), _anywhere, _over_any_place)


def _joined(
    parts: set[Condition],
    likeness: Callable[[_OnTheBoard], Hashable],
    join: Callable[[list[_OnTheBoard]], Condition],
) -> set[Condition]:
    """Makes one condition of those that have the same likeness, unless that is None."""
    alike: dict[Hashable, list[_OnTheBoard]] = {}
    for part in parts:
        if isinstance(part, Holds | Present) and (key := likeness(part)) is not None:
            alike.setdefault(key, []).append(part)
    for group in alike.values():
        if len(group) > 1:
            parts = parts.difference(group) | {join(group)}
    return parts


def _forces(part: _OnTheBoard) -> tuple[Force, ...] | None:
    return part.forces if isinstance(part, Present) else None


def _held_throughout(part: _OnTheBoard) -> Hashable:
    return (part.powers, part.whose, _forces(part)) if part.places.is_every else None


def _anywhere(part: _OnTheBoard) -> Hashable:
    return (part.powers, part.whose, _forces(part)) if part.places.is_any else None


def _by_anyone(part: _OnTheBoard) -> Hashable:
    # The engine adds up the units of several powers, so only a test for one unit can be shared.
    forces = _forces(part)
    for_one = forces is None or [force.number for force in forces] == [1]
    return (
        (part.places, forces)
        if for_one and part.whose is Whose.OWN and part.places.is_any
        else None
    )


def _over_powers(group: list[_OnTheBoard]) -> Condition:
    return replace(group[0], powers=names(power for part in group for power in part.powers))


def _over_all_places(group: list[_OnTheBoard], needed: int | None = None) -> Condition:
    places = (place for part in group for place in part.places.names)
    return replace(group[0], places=Places.some(places, needed))


def _over_any_place(group: list[_OnTheBoard]) -> Condition:
    return _over_all_places(group, 1)
