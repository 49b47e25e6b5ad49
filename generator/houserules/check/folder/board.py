"""The files that place things on the board. One line that TripleA cannot read stops the game."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from unicodedata import normalize

from houserules.check.findings import Code, Finding, quoted
from houserules.check.folder.files import CheckedFolder
from houserules.check.subject import Referent, Subject
from houserules.game import Engine, points_file

DECORATIONS = "decorations.txt"


class _PointsFile(NamedTuple):
    form: re.Pattern[str]
    example: str
    gives: str = ""
    code: Code | None = None
    """For a territory that is missing, where the file must list them all."""


_FILES = {
    "polygons.txt": _PointsFile(
        points_file.POLYGONS, "< (0,0) (9,0) (9,9) >", "outline", Code.MISSING_POLYGON
    ),
    "centers.txt": _PointsFile(points_file.POINT, "(10,20)", "centre", Code.MISSING_CENTRE),
    "place.txt": _PointsFile(
        points_file.POINTS, "(10,20) (58,20)", "place for units", Code.MISSING_PLACEMENT
    ),
    **{
        f"{name}.txt": _PointsFile(points_file.POINT, "(10,20)")
        for name in (
            *("capitols", "vc", "convoy", "comments", "blockade"),
            *("pu_place", "name_place", "kamikaze_place"),
        )
    },
    "territory_effects.txt": _PointsFile(points_file.POINTS, "(10,20) (58,20)"),
    DECORATIONS: _PointsFile(points_file.POINTS, "(10,20)"),
}
_MOST_BAD_LINES = 20


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    outlined: Mapping[str, int] = {}
    for file, listing in _FILES.items():
        if listing.code and file not in files.names:
            message = f"the map has no {file}, so TripleA cannot start its games"
            needs = f"It needs a line 'Name {listing.example}' for each territory."
            fix = f"{files.how_to_add(file)} {needs}"
            yield files.finding(Code.BAD_MAP_FILE, message, fix, file)
        elif files.has_optional(file):
            lines, faults = read(files, file)
            yield from faults
            if lines is None:
                continue
            if listing.form is points_file.POLYGONS:
                outlined = lines
            if listing.code:
                yield from _missing(subject, files, file, lines)
            elif file != DECORATIONS:
                yield from _unknown(subject, files, file, lines, outlined)


def read(files: CheckedFolder, file: str) -> tuple[dict[str, int] | None, list[Finding]]:
    """The line of each name, or None for a file past reading, and the faults of its lines."""
    data, listing = files.read(file), _FILES[file]
    if fault := _wrong_encoding(files, file, data):
        return None, [fault]
    lines: dict[str, int] = {}
    faults = []
    example = f"Write '{'image.png' if file == DECORATIONS else 'Name'} {listing.example}'."
    if files.engine is Engine.V1_9 and b"overflowToLeft" in data:
        message = f"{file} sets overflowToLeft, which TripleA 1.9 cannot read"
        fix = "Remove all from the '|' on in each line, or use --engine 2.5."
        return None, [files.finding(Code.BAD_MAP_FILE, message, fix, file)]
    for line, name in points_file.rows(data, listing.form, files.engine):
        code = Code.BAD_MAP_FILE
        if name is None:
            message, fix = f"TripleA cannot read this line of {file}", example
        elif lines.setdefault(name, line) != line:
            message = f"{file} lists {quoted(name)} twice, which TripleA refuses"
            fix = f"Keep this line or line {lines[name]}."
        elif not name:
            is_refused = files.engine is Engine.NEWEST and listing.form is points_file.POINTS
            code = code if is_refused else Code.IGNORED_ENTRY
            outcome = "cannot start the game" if is_refused else "skips it"
            message, fix = f"this line of {file} has no name, so TripleA {outcome}", example
        else:
            continue
        faults.append(files.finding(code, message, fix, file, line))
        if len(faults) == _MOST_BAD_LINES:
            return None, faults
    lines.pop("", None)
    return lines, faults


def _wrong_encoding(files: CheckedFolder, file: str, data: bytes) -> Finding | None:
    fix = "Save it as UTF-8 without a BOM."
    if points_file.is_utf_16(data):
        message = f"{file} is UTF-16, which TripleA cannot read"
        return files.finding(Code.BAD_MAP_FILE, message, fix, file, 1)
    if files.engine is Engine.NEWEST:  # The others read on, and misread the name.
        try:
            data.decode()
        except UnicodeDecodeError as error:
            message = f"{file} is not UTF-8, so TripleA cannot start the game"
            line = data.count(b"\n", 0, error.start) + 1
            return files.finding(Code.BAD_MAP_FILE, message, fix, file, line)
    return None


def _missing(
    subject: Subject, files: CheckedFolder, file: str, lines: Mapping[str, int]
) -> Iterator[Finding]:
    listing = _FILES[file]
    assert listing.code
    if subject.game.territories and lines.keys().isdisjoint(subject.game.territories):
        message = f"{file} lists no territory of {quoted(subject.game.name)}, so it cannot start"
        fix = f"Give it a line 'Name {listing.example}' for each, or use the map that has them."
        yield files.finding(listing.code, message, fix, file)
        return
    others = [name for name in lines if name not in subject.game.territories]
    for name in subject.game.territories:
        if name not in lines:
            message = (
                f"{quoted(name)} has no {listing.gives} in {file}, so TripleA cannot start the game"
            )
            other = subject.nearest(name, others)
            fix = _fix(name, other, listing)
            yield files.finding(listing.code, message, fix, file, lines[other] if other else None)


def _fix(name: str, other: str | None, listing: _PointsFile) -> str:
    if "(" in name and listing.form is not points_file.POLYGONS:
        return "Rename the territory: here its name ends at the first '('."
    if other is None:
        return f"Add a line such as {quoted(f'{name} {listing.example}')}."
    if "\ufeff" in other or "\ufffd" in other:
        return "Save the file as UTF-8 without a BOM: TripleA misreads this name."
    if normalize("NFC", other) == normalize("NFC", name):
        return "Retype the name on this line: its accents are encoded unlike the game's."
    return f"This line names {quoted(other)}, which is no territory of this game."


def _unknown(
    subject: Subject,
    files: CheckedFolder,
    file: str,
    lines: Mapping[str, int],
    outlined: Mapping[str, int],
) -> Iterator[Finding]:
    for name, line in lines.items():
        if name not in outlined and (
            wrong := files.wrong_name(subject, name, Referent.TERRITORY, lines)
        ):
            cause, fix = wrong
            message = f"{cause}, so TripleA skips this line of {file}"
            yield files.finding(Code.IGNORED_ENTRY, message, fix, file, line)
