"""Words with typed gaps, so that sentences can be compared and folded before they become text."""

import itertools
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple


class Noun(Enum):
    POWER = auto()
    PLACE = auto()
    UNIT = auto()
    FORCE = auto()
    """`count:name`, of a unit or a resource."""
    NUMBER = auto()
    NAME = auto()
    """Any other name from the game."""
    TEXT = auto()
    """Is shown as it stands."""

    __hash__ = object.__hash__  # Enum's own is written in Python, and folding hashes a great deal.


THAT = "\0"
"""In a slot, stands for the territory, power or unit over which a sentence repeats."""


class Blank(NamedTuple):
    noun: Noun
    items: tuple[str, ...]
    joiner: str = "and"
    """`and`, `or`, `each` for "each of A and B", or `named` for "A and B" but never a class."""
    open: bool = False
    """Whether listing more items here says the same as repeating the phrase for each."""
    was: tuple[str, ...] | None = None
    """What stood here in an earlier version."""


class Phrase(NamedTuple):
    """In the template `{}` is a slot, and `{!}` a slot that is the subject. `[is|are]` agrees with
    the last subject, and `{}'s` is a possessive. Text from a map goes in slots, never in it."""

    template: str
    slots: tuple[Blank, ...] = ()


def phrase(template: str, *slots: Blank) -> Phrase:
    return Phrase(template, slots)


def chain(*parts: Phrase | str) -> Phrase:
    template, slots = "", list[Blank]()
    for part in parts:
        if isinstance(part, str):
            template += part
        else:
            template += part.template
            slots += part.slots
    return Phrase(template, tuple(slots))


def joined(phrases: Sequence[Phrase], between: str, last: str | None = None) -> Phrase:
    if len(phrases) < 2:
        return phrases[0] if phrases else Phrase("")
    (*most, final), slots = zip(*phrases, strict=True)
    return Phrase(between.join(most) + (last or between) + final, tuple(itertools.chain(*slots)))


def slot(noun: Noun, items: str | Iterable[str], joiner: str = "and", open: bool = False) -> Blank:
    return Blank(noun, (items,) if isinstance(items, str) else tuple(items), joiner, open)


def number(value: int | str) -> Blank:
    return Blank(Noun.NUMBER, (str(value),))


def text(words: str) -> Blank:
    return Blank(Noun.TEXT, (words,))


def name(word: str) -> Blank:
    return Blank(Noun.NAME, (word,))


def closed(each: Phrase) -> Phrase:
    return Phrase(each.template, tuple(s._replace(open=False) if s.open else s for s in each.slots))


def merged(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Phrases that differ only in one open slot become one, in the place of the first."""
    return [each for each, _ in merged_with_members(phrases)] if phrases[1:] else list(phrases)


def merged_with_members(phrases: Sequence[Phrase]) -> list[tuple[Phrase, list[int]]]:
    """As `merged`, with the positions of the phrases that went into each."""
    shapes: dict[str, list[tuple[tuple[Blank, ...], list[int]]]] = {}
    for position, (template, slots) in enumerate(phrases):
        shapes.setdefault(template, []).append((slots, [position]))
    result = []
    for template, rows in shapes.items():
        for column, first in reversed(list(enumerate(rows[0][0]))):
            if first.open and len(rows) > 1:
                rows = _merged_on(column, rows)
        result += [(Phrase(template, slots), members) for slots, members in rows]
    return sorted(result, key=lambda each: each[1][0])


def _merged_on(
    column: int, rows: list[tuple[tuple[Blank, ...], list[int]]]
) -> list[tuple[tuple[Blank, ...], list[int]]]:
    alike: dict[object, list[tuple[tuple[Blank, ...], list[int]]]] = {}
    for row in rows:
        slots, own = row[0], row[0][column]
        key = (
            slots if own.was is not None or not own.open else (slots[:column], slots[column + 1 :])
        )
        alike.setdefault(key, []).append(row)
    result = []
    for group in alike.values():
        slots, members = group[0]
        if len(group) > 1:
            items = tuple(sorted({item for each, _ in group for item in each[column].items}))
            slots = (*slots[:column], slots[column]._replace(items=items), *slots[column + 1 :])
            members = [member for _, some in group for member in some]
        result.append((slots, members))
    return result


def revised(old: Phrase, new: Phrase) -> Phrase | None:
    """The new phrase with what each slot was, if the two differ in nothing else."""
    if old.template != new.template:
        return None
    slots = []
    for before, after in zip(old.slots, new.slots, strict=True):
        if before.joiner != after.joiner and before.items[1:] and after.items[1:]:
            return None
        same = set(before.items) == set(after.items)
        slots.append(after if same else after._replace(was=before.items))
    return Phrase(new.template, tuple(slots))
