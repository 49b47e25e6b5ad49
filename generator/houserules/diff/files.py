"""What differs between two whole maps outside their game files: notes, texts and art."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from houserules.diff.change import ABOUT, ADDED, CHANGED, REMOVED, Change
from houserules.diff.sequences import missing_from
from houserules.diff.side import ComparedGame
from houserules.errors import HouseRulesError
from houserules.game import limits, properties_file
from houserules.game.source import MapSource
from houserules.meaning.words import texts

NOTES, TEXT, FILE = "notes", "text", "file"
HEADING_MARKS = '*:" '

_BREAK = re.compile(r"(?i)<(?:br|/?p|/?li|/?tr|/?h\d|/?div)\b[^<>]*>")
_HEADING = re.compile(r"(?i)<(b|strong|h[1-6])\b[^<>]*>([^<>]*)</\1>")
_NO_HEADING = re.compile(r"\.$|_")
"""Bold words can also be the end of a sentence, or a name from the game file."""
_LONGEST_HEADING = 6
_RECORDS = ("houserules.json", "map.yml")
_PLAIN_TEXT = (".txt", ".properties", ".html", ".md", ".yml")


def file_changes(old: ComparedGame, new: ComparedGame) -> Iterator[Change]:
    before, after = old.base.source, new.base.source
    if not (old.is_whole_map and new.is_whole_map and before and after):
        return
    was, now = paragraphs(old), paragraphs(new)
    if was != now:
        went, came = tuple(missing_from(now, was)), tuple(missing_from(was, now))
        yield Change(ABOUT, NOTES, CHANGED, "notes changed", old=went, new=came)
    told = set(_RECORDS)
    for file in texts.FILES:
        try:
            yield from _text_changes(file, old.entries(file), new.entries(file))
            told.add(file)
        except HouseRulesError:
            continue  # It cannot be read as entries, so it is compared as a file.
    if before.origin("") != after.origin(""):
        yield from _art_changes(before, after, told)


def new_headings(old: ComparedGame, new: ComparedGame) -> list[str]:
    """Of the notes, where rules that only the players keep are found."""
    before, after = (
        [texts.plain(found[2]).strip(HEADING_MARKS) for found in _HEADING.finditer(_notes(side))]
        for side in (old, new)
    )
    titles = (each for each in dict.fromkeys(after) if 1 < len(each.split()) <= _LONGEST_HEADING)
    return [each for each in titles if each not in before and not _NO_HEADING.search(each)]


def paragraphs(side: ComparedGame) -> list[str]:
    """Of the notes."""
    return list(filter(None, map(texts.plain, _BREAK.split(_notes(side)))))


def _notes(side: ComparedGame) -> str:
    """The newest TripleA shows the file beside the game, and without one the game's own notes."""
    file = f"{(side.base.file or '').rpartition('.')[0]}.notes.html"
    if side.is_whole_map and (source := side.base.source) and source.has(file):
        return properties_file.decode(source.read(file, limits.TEXT_FILE_BYTES))
    return side.game.setting("notes")


def _text_changes(file: str, old: dict[str, str], new: dict[str, str]) -> Iterator[Change]:
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if before != after:
            action = ADDED if before is None else REMOVED if after is None else CHANGED
            words = f"text {action}: {texts.plain(after or before or '')}"
            yield Change(ABOUT, file, action, words, field=TEXT, key=key, old=before, new=after)


def _art_changes(old: MapSource, new: MapSource, told: set[str]) -> Iterator[Change]:
    before, after = (
        {name for name in source.files() if not name.startswith("games/")} - told
        for source in (old, new)
    )
    for name in sorted(before | after):
        action = ADDED if name not in before else REMOVED if name not in after else CHANGED
        if action != CHANGED or _content(old, name) != _content(new, name):
            yield Change(ABOUT, name, action, f"{name} {action}", field=FILE)


def _content(source: MapSource, name: str) -> object:
    """Git on Windows changes the line ends of text."""
    data = source.read(name)
    return data.splitlines() if PurePosixPath(name).suffix in _PLAIN_TEXT else data
