"""A finding is one difference between two games, in words and as effects."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple, TypeVar

from houserules.game import Game
from houserules.rules import Effect
from houserules.wording import listed, spoken

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")

_NAMES_SAID = 8


class Topic(Enum):
    """The clauses' subjects, in their order. The value sums up many findings in one sentence."""

    POWERS = "There are new powers: {names}."
    ALLIANCES = "The {names} are in other alliances."
    TURNS = "The turns are in another order."
    PHASES = "These phases have other {part}: {names}."
    TERRITORIES = "The board gains {names}."
    BORDERS = "The borders of {names} are redrawn."
    VALUES = "Territories have new values: {names}."
    PLACES = "These are capitals, or no longer: {names}."
    CANALS = "The canals differ."
    OWNERS = "The {names} start with other territories."
    ORIGINAL_OWNERS = "Other territories go to the {names} when they are liberated."
    UNITS = "Units have other values and abilities."
    PANEL = "The purchase panel lists {names}."
    PRICES = "The prices in IPCs{part} are: {names}."
    SUPPORTS = "Units support each other differently."
    TECHNOLOGY = "Research and technologies differ."
    RELATIONSHIPS = "The {names} start in other relationships."
    MONEY = "The starting treasuries are: {names}."
    SET_UP = "{part} start with other forces in {names}."
    OPTIONS = "These game options are {part}: {names}."
    OBJECTIVES = "The national objectives differ."
    POLITICS = "{part} can no longer choose {names}."
    EVENTS = "The game has other events."
    REMOVED_RULES = "These {part} of the base are gone: {names}."
    DEFINITIONS = "These {part}: {names}."
    SETTINGS = "Some {part} have other settings: {names}."
    FILES = "The variant has its own art or texts."


class Rewriting(NamedTuple):
    topic: Topic
    sentence: str
    effects: Sequence[Effect]
    about: str = ""
    """What stands for it among the topic's `names`. With nothing, it is never summed up."""
    part: str = ""
    """Which clause of the topic, where it has one for each power or the like."""


Reader = Callable[[Game, Game], Iterator[Rewriting]]
"""From the game so far and the variant, to what would bring the first closer to the second."""


def in_clause_order(findings: Iterable[Rewriting]) -> dict[tuple[Topic, str], list[Rewriting]]:
    groups, topics = grouped(((each.topic, each.part), each) for each in findings), list(Topic)
    return dict(sorted(groups.items(), key=lambda group: topics.index(group[0][0])))


def grouped(pairs: Iterable[tuple[Key, Item]]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups


def one_or_all(names: Sequence[str]) -> str | list[str]:
    return names[0] if len(names) == 1 else list(names)


def said(names: Iterable[str], joiner: str = "and") -> str:
    return few(map(spoken, names), joiner)


def few(items: Iterable[str], joiner: str = "and") -> str:
    """A list for a sentence. Of a long one, the first few."""
    words = list(items)
    if len(words) > _NAMES_SAID:
        words[_NAMES_SAID - 2 :] = [f"{len(words) - _NAMES_SAID + 2} more"]
    return listed(words, joiner)


def verb(names: Sequence[str], one: str, many: str) -> str:
    return f"{said(names)} {one if len(names) == 1 else many}"
