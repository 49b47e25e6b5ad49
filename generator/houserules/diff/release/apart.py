"""What has no say in how the game plays: names, notes, texts, art, and mere rewriting."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from houserules.diff.change import ADDED, CHANGED, REMOVED, Change
from houserules.diff.comparison import Comparison
from houserules.diff.files import FILE, HEADING_MARKS, NOTES, TEXT, new_headings, paragraphs
from houserules.diff.lines import Line
from houserules.diff.sequences import missing_from
from houserules.meaning.words import texts
from houserules.wording import counted, listed, spoken

_TEXTS = {
    texts.OBJECTIVES: "Texts of objectives",
    texts.ACTIONS: "Texts of actions",
    texts.POLITICS: "Texts of political actions",
    texts.MESSAGES: "Messages",
}
_FOLDERS = {
    "units": "Unit icons",
    "flags": "Flags",
    "baseTiles": "Board tiles",
    "reliefTiles": "Relief tiles",
    "sounds": "Sounds",
    "": "Map files",
}
_FEW_FILES = 4
_FEW_HEADINGS = 12
_QUOTED_WORDS = range(4, 60)
"""Fewer are a credit or a label, and more are better read in the notes."""


def lines(comparison: Comparison, untouched: Collection[str]) -> Iterator[Line]:
    """`untouched` are the topics in which the game did not change. What the notes newly say of one
    is likely a rule that only the players keep."""
    groups: dict[str, list[Change]] = {}
    for change in comparison.about:
        if change.field == TEXT:
            groups.setdefault(_TEXTS[change.name], []).append(change)
        elif change.field == FILE:
            folder = change.name.rpartition("/")[0].partition("/")[0]
            groups.setdefault(_FOLDERS.get(folder, f"Files in {folder}"), []).append(change)
        elif change.name == NOTES:
            yield from _notes(comparison, untouched)
        else:
            now, was = (spoken(str(value or "none")) for value in (change.new, change.old))
            yield Line(CHANGED, f"{change.name[0].upper()}{change.name[1:]}: {now} (was {was})")
    for heading, changes in groups.items():
        counts = Counter(change.action for change in changes)
        said = listed(f"{count:,} {action}" for action, count in counts.items())
        if changes[0].field == FILE and len(changes) <= _FEW_FILES:
            said = listed(change.text for change in changes)
        yield Line(CHANGED, f"{heading}: {said}", children=[_detail(each) for each in changes])


def _notes(comparison: Comparison, untouched: Collection[str]) -> Iterator[Line]:
    old, new = comparison.old, comparison.new
    was, now = paragraphs(old), paragraphs(new)
    sides = (ADDED, missing_from(was, now)), (REMOVED, missing_from(now, was))
    said = listed(f"{counted(len(some), 'paragraph')} {action}" for action, some in sides if some)
    children = [Line(action, paragraph) for action, some in sides for paragraph in some]
    words = f"Notes: {said}" if said else "The notes changed"
    # The notes of one of our builds say again what its clauses have said.
    headings = [] if new.manifest else new_headings(old, new)
    quotes = {
        heading: quote
        for heading in headings
        if any(topic.lower() in heading.lower() for topic in untouched)
        and (quote := _under(heading, now, was))
    }
    if others := [f"“{heading}”" for heading in headings if heading not in quotes]:
        if len(others) > _FEW_HEADINGS + 1:
            others[_FEW_HEADINGS:] = [f"{len(others) - _FEW_HEADINGS} more"]
        words += f". New headings: {listed(others)}"
    yield Line(CHANGED, f"{words}.", children=children)
    for heading, quote in quotes.items():
        yield Line(ADDED, f"{heading}, in the notes: “{quote}”")


def _under(heading: str, now: list[str], was: list[str]) -> str:
    """The paragraph that it runs into or stands above, if that is a few new sentences."""
    for paragraph, following in pairwise([*now, ""]):
        before, found, after = paragraph.partition(heading)
        if found and not before.strip(HEADING_MARKS):
            words = after.lstrip(HEADING_MARKS) or following
            is_new = not any(each.endswith(words) for each in was)
            is_prose = words.endswith(".") and len(words.split()) in _QUOTED_WORDS
            return words if is_new and is_prose else ""
    return ""


def _detail(change: Change) -> Line:
    if change.field == FILE:
        return Line(change.action, change.name)
    now, was = (texts.plain(str(words or "")) for words in (change.new, change.old))
    return Line(
        change.action, f"{change.key}: " + (f"{now} (was: {was})" if now and was else now or was)
    )
