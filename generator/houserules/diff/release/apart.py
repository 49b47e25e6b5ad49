"""What has no say in how the game plays: names, notes, texts, art, and mere rewriting."""

from collections import Counter
from collections.abc import Iterator

from houserules.diff.change import ADDED, CHANGED, REMOVED, Change
from houserules.diff.comparison import Comparison
from houserules.diff.files import FILE, NOTES, TEXT, new_headings
from houserules.diff.lines import Line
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


def lines(comparison: Comparison) -> Iterator[Line]:
    groups: dict[str, list[Change]] = {}
    for change in comparison.about:
        if change.field == TEXT:
            groups.setdefault(_TEXTS[change.name], []).append(change)
        elif change.field == FILE:
            folder = change.name.rpartition("/")[0].partition("/")[0]
            groups.setdefault(_FOLDERS.get(folder, f"Files in {folder}"), []).append(change)
        elif change.name == NOTES:
            yield _notes(change, comparison)
        else:
            now, was = (spoken(str(value or "none")) for value in (change.new, change.old))
            yield Line(CHANGED, f"{change.name[0].upper()}{change.name[1:]}: {now} (was {was})")
    for heading, changes in groups.items():
        counts = Counter(change.action for change in changes)
        said = listed(f"{count:,} {action}" for action, count in counts.items())
        if changes[0].field == FILE and len(changes) <= _FEW_FILES:
            said = listed(change.text for change in changes)
        yield Line(CHANGED, f"{heading}: {said}", children=[_detail(each) for each in changes])


def _notes(change: Change, comparison: Comparison) -> Line:
    sides = (ADDED, change.new or ()), (REMOVED, change.old or ())
    said = listed(f"{counted(len(some), 'paragraph')} {action}" for action, some in sides if some)
    children = [Line(action, paragraph) for action, some in sides for paragraph in some]
    words = f"Notes: {said}" if said else "The notes changed"
    old, new = comparison.old, comparison.new
    # The notes of one of our builds say again what its clauses have said.
    if headings := [] if new.manifest else [f"“{each}”" for each in new_headings(old, new)]:
        if len(headings) > _FEW_HEADINGS + 1:
            headings[_FEW_HEADINGS:] = [f"{len(headings) - _FEW_HEADINGS} more"]
        words += f". New headings: {listed(headings)}"
    return Line(CHANGED, f"{words}.", children=children)


def _detail(change: Change) -> Line:
    if change.field == FILE:
        return Line(change.action, change.name)
    now, was = (texts.plain(str(words or "")) for words in (change.new, change.old))
    return Line(
        change.action, f"{change.key}: " + (f"{now} (was: {was})" if now and was else now or was)
    )
