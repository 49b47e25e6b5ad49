"""One line of the release notes, with what it stands for."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Difference
from houserules.game import AttachmentKey
from houserules.meaning.words.phrase import Phrase, merged_with_members
from houserules.meaning.words.speaker import Speaker, stopped

LEADS = {ADDED: "New", CHANGED: "Changed", REMOVED: "Gone"}


class Entry(NamedTuple):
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


class Remark(NamedTuple):
    """An entry before it has met those that it can share a line with."""

    action: str
    phrase: Phrase
    noun: str
    differences: Sequence[Difference]
    name: str = ""


def entries(remarks: Iterable[Remark], speaker: Speaker) -> Iterator[Entry]:
    listed = list(remarks)
    for phrase, members in merged_with_members([remark.phrase for remark in listed]):
        group = [listed[member] for member in members]
        names = list(dict.fromkeys(remark.name for remark in group if remark.name))
        differences = [difference for remark in group for difference in remark.differences]
        yield Entry(
            group[0].action, stopped(speaker.sentence(phrase)), group[0].noun, names, differences
        )


def plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    ending = "ies" if head.endswith("y") else "es" if head.endswith("s") else "s"
    return head.removesuffix("y") + ending + of + rest
