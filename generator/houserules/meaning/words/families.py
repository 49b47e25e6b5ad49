"""Folds sentences that differ only by place, power, unit or number into one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from houserules.meaning.words.phrase import (
    THAT,
    Blank,
    Noun,
    Phrase,
    merged_with_members,
    phrase,
)
from houserules.meaning.words.speaker import PRONOUNS, Speaker, stopped

_MOST_COLUMNS = 3
_SHORT_SENTENCE = 6
"""In slots. Two sentences as short as this read better than one with a "likewise"."""


class Family(NamedTuple):
    """Stands for exactly the sentences that went into it."""

    phrase: Phrase
    members: list[int]
    """Their positions."""
    loops: tuple[Blank, ...] = ()
    """What `THAT` stands for in turn: at most one list each of places, powers and units."""
    table: tuple[tuple[Blank, ...], ...] = ()
    """The slots in which members differ: first those of `phrase`, then a row for each other."""

    def text(self, speaker: Speaker, lead: str = "") -> str:
        """`lead` is words that open the sentence."""
        if self.loops:
            lists = ", and each of ".join(map(speaker.filled, self.loops))
            lists = f"each of {lists}".replace("each of every ", "every ")
            said = f"{lead}{'for' if lead else 'For'} {lists}: {speaker.say(self.phrase)}"
        else:
            said = lead + speaker.say(self.phrase) if lead else speaker.sentence(self.phrase)
        if not self.table:
            return stopped(said)
        first, *others = (" / ".join(map(speaker.filled, row)) for row in self.table)
        return stopped(f"{stopped(said)} Likewise, in place of {first}: {'; '.join(others)}")


def fold(phrases: Sequence[Phrase]) -> list[Family]:
    """In the order of each family's first member."""
    shapes: dict[str, list[Family]] = {}
    for each, members in merged_with_members(phrases):
        shapes.setdefault(each.template, []).append(Family(each, members))
    result: list[Family] = []
    for families in shapes.values():
        while len(families) > 1 and len(fewer := _looped(families)) < len(families):
            families = fewer
        alike: dict[tuple[Blank, ...], list[Family]] = {}
        for family in families:
            alike.setdefault(family.loops, []).append(family)
        result += (family for group in alike.values() for family in tabled(group))
    return sorted(result, key=lambda family: min(family.members))


def _looped(families: list[Family]) -> list[Family]:
    """Joins those that become equal when one name is left open, the largest groups first."""
    columns = zip(*(family.phrase.slots for family in families), strict=True)
    varying = [
        n for n, column in enumerate(columns) if column[0].noun in PRONOUNS and len(set(column)) > 1
    ]
    groups: dict[tuple[Noun, tuple[Blank, ...], tuple[Blank, ...]], dict[int, str]] = {}
    for position, family in enumerate(families):
        taken = {loop.noun for loop in family.loops}
        for noun, item, slots in _openings(family.phrase.slots, varying):
            if noun not in taken:
                groups.setdefault((noun, slots, family.loops), {})[position] = item
    left = dict(enumerate(families))
    result = []
    for (noun, slots, loops), items in sorted(groups.items(), key=lambda group: -len(group[1])):
        positions = [position for position in items if position in left]
        if len(positions) > 1:
            loop = Blank(noun, tuple(sorted({items[position] for position in positions})))
            members = [member for position in positions for member in left.pop(position).members]
            template = families[0].phrase.template
            result.append(Family(phrase(template, *slots), members, (*loops, loop)))
    return [*result, *left.values()]


def _openings(
    slots: tuple[Blank, ...], varying: list[int]
) -> Iterator[tuple[Noun, str, tuple[Blank, ...]]]:
    """Each lone name, with the slots in which it is left open: everywhere, or in one slot."""
    lone = [(n, slots[n].noun, slots[n].items[0]) for n in varying if len(slots[n].items) == 1]
    for noun, item in dict.fromkeys((noun, item) for _, noun, item in lone):
        places = [n for n in varying if slots[n].noun is noun and item in slots[n].items]
        choices = [places, *([n] for n in places if len(slots[n].items) == 1 and places[1:])]
        for chosen in choices:
            opened = list(slots)
            for n in chosen:
                _, items, joiner, is_open, was = slots[n]
                opened[n] = Blank(
                    noun, _opened(items, item), joiner, is_open, was and _opened(was, item)
                )
            yield noun, item, tuple(opened)


def _opened(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    if len(items) == 1 and item in items:
        return (THAT,)
    return (THAT, *(each for each in items if each != item)) if item in items else items


def tabled(families: list[Family]) -> Iterator[Family]:
    """Several names that change together, such as a power and its capital, make a table."""
    first = families[0]
    if len(families) == 1 or len(first.phrase.slots) * (len(families) - 1) <= _SHORT_SENTENCE:
        yield from families
        return
    columns = list(zip(*(family.phrase.slots for family in families), strict=True))
    varying = [column for column in columns if len(set(column)) > 1]
    varying = list({tuple((s.items, s.was) for s in c): c for c in varying}.values())
    constants = {column[0].items for column in columns if len(set(column)) == 1}
    if 0 < len(varying) <= min(_MOST_COLUMNS, len(first.phrase.slots) // 2):
        rows = list(zip(*varying, strict=True))
        for position, row in enumerate(rows):
            if _can_be_replaced(row, constants):
                members = [member for family in families for member in family.members]
                table = (row, *rows[:position], *rows[position + 1 :])
                yield families[position]._replace(members=members, table=table)
                return
    if not varying:
        yield first._replace(members=[member for family in families for member in family.members])
        return
    steadiest = min(varying, key=lambda column: len(set(column)))
    groups: dict[Blank, list[Family]] = {}
    for value, family in zip(steadiest, families, strict=True):
        groups.setdefault(value, []).append(family)
    for group in groups.values():
        yield from tabled(group)


def _can_be_replaced(row: tuple[Blank, ...], constants: set[tuple[str, ...]]) -> bool:
    """Whether "in place of" points at these slots and at no others."""
    cells = {slot.items for slot in row}
    return len(cells) == len(row) and cells.isdisjoint(constants)
