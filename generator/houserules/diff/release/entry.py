"""One line of the release notes, with what it stands for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Difference
from houserules.game import AttachmentKey
from houserules.meaning.words.phrase import Phrase, merged, merged_with_members
from houserules.meaning.words.speaker import Speaker, stopped

LEADS = {ADDED: "New", CHANGED: "Changed", REMOVED: "Gone"}

_FEW_LINES = 4


class Bullet(NamedTuple):
    action: str
    text: str
    noun: str
    """What the summary counts it as, such as `unit`. Empty to leave it out."""
    names: Sequence[str] = ()
    """What it is about, where the summary can name that."""
    differences: Sequence[Difference] = ()
    attachments: Sequence[AttachmentKey] = ()
    members: Sequence[Phrase] = ()
    """The sentences that were folded into it."""
    changes_a_number: bool = False
    is_plain: bool = True
    """Whether it can be understood without the triggers and switches that it names."""


class LoneBullet(NamedTuple):
    """An entry before it has met those that it can share a line with."""

    action: str
    phrase: Phrase
    noun: str
    differences: Sequence[Difference]
    name: str = ""
    as_item: tuple[Phrase, Phrase] | None = None
    """The opening of a list that it joins where there are many of its kind, and its item there."""


def entries(remarks: Iterable[LoneBullet], speaker: Speaker) -> Iterator[Bullet]:
    listed = list(remarks)
    lines = [
        (phrase, [listed[member] for member in members])
        for phrase, members in merged_with_members([remark.phrase for remark in listed])
    ]
    lists: dict[Phrase | None, list[tuple[Phrase, list[LoneBullet]]]] = {}
    for line in lines:
        lists.setdefault(_opening(line[1]), []).append(line)
    of_a_kind = Counter(
        opening.template for opening, some in lists.items() if opening for _ in some
    )
    for line in lines:
        alike = lists[opening := _opening(line[1])]
        if opening is None or len(alike) == 1 or of_a_kind[opening.template] <= _FEW_LINES:
            yield entry_of(speaker.sentence(line[0]), line[1])
        elif line is alike[0]:
            group = [remark for _, some in alike for remark in some]
            items = merged([remark.as_item[1] for remark in group if remark.as_item])
            words = f"{speaker.sentence(opening)} {'; '.join(map(speaker.say, items))}"
            yield entry_of(words, group)._replace(members=[phrase for phrase, _ in alike])


def _opening(group: list[LoneBullet]) -> Phrase | None:
    """Of the list that all of these would join."""
    openings = {remark.as_item and remark.as_item[0] for remark in group}
    return openings.pop() if len(openings) == 1 else None


def entry_of(words: str, group: list[LoneBullet]) -> Bullet:
    names = list(dict.fromkeys(remark.name for remark in group if remark.name))
    differences = [difference for remark in group for difference in remark.differences]
    action = group[0].action if len({remark.action for remark in group}) == 1 else CHANGED
    return Bullet(action, stopped(words), group[0].noun, names, differences)


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    ending = "ies" if head.endswith("y") else "es" if head.endswith("s") else "s"
    return head.removesuffix("y") + ending + of + rest
