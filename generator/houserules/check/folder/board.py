"""Every territory needs an outline, a centre and a place for its units."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from houserules.check.findings import Code, Finding, quoted
from houserules.check.subject import Subject
from houserules.game import limits, points_file
from houserules.game.source import MapSource


class _Listing(NamedTuple):
    form: re.Pattern[str]
    example: str
    gives: str = ""
    code: Code | None = None
    """For a territory that is missing, where the file must list them all."""


_ONE_POINT = _Listing(points_file.POINT, "(10,20)")
_FILES = {
    "polygons.txt": _Listing(
        points_file.POLYGONS, "< (0,0) (9,0) (9,9) >", "outline", Code.MISSING_POLYGON
    ),
    "centers.txt": _Listing(points_file.POINT, "(10,20)", "centre", Code.MISSING_CENTRE),
    "place.txt": _Listing(
        points_file.POINTS, "(10,20) (58,20)", "place for units", Code.MISSING_PLACEMENT
    ),
    **{
        f"{name}.txt": _ONE_POINT
        for name in (
            *("capitols", "vc", "convoy", "comments", "blockade"),
            *("pu_place", "name_place", "kamikaze_place"),
        )
    },
}
_MOST_BAD_LINES = 20


def findings(subject: Subject, source: MapSource) -> Iterator[Finding]:
    for name, listing in _FILES.items():
        path = source.origin(name)
        if source.has(name):
            yield from _file(subject, source.read(name, limits.TEXT_FILE_BYTES), listing, path)
        elif listing.code:
            message = f"the map has no {name}, so TripleA cannot start its games"
            fix = f"Add it, with a line such as 'Name {listing.example}' for each territory."
            yield Finding(Code.BAD_MAP_FILE, message, fix, path, None)


def _file(subject: Subject, data: bytes, listing: _Listing, path: str) -> Iterator[Finding]:
    if points_file.is_utf_16(data):
        message = "this file is UTF-16, which TripleA cannot read"
        yield Finding(Code.BAD_MAP_FILE, message, "Save it as UTF-8 without a BOM.", path, 1)
        return
    lines: dict[str, int] = {}
    bad = 0
    for line, name in points_file.rows(data, listing.form):
        if name is not None and lines.setdefault(name, line) == line:
            continue
        if name is None:
            message, fix = "TripleA cannot read this line", f"Write 'Name {listing.example}'."
        else:
            message = f"{quoted(name)} is listed twice, which TripleA refuses"
            fix = f"Keep this line or line {lines[name]}."
        yield Finding(Code.BAD_MAP_FILE, message, fix, path, line)
        if (bad := bad + 1) == _MOST_BAD_LINES:
            return
    if listing.code is None:
        return
    strays = [name for name in lines if name not in subject.game.territories]
    for name in subject.game.territories:
        if name not in lines:
            message = f"{quoted(name)} has no {listing.gives}, so TripleA cannot start the game"
            stray = subject.nearest(name, strays)
            fix = _fix(name, stray, listing)
            yield Finding(listing.code, message, fix, path, lines[stray] if stray else None)


def _fix(name: str, stray: str | None, listing: _Listing) -> str:
    if stray is None:
        return f"Add a line such as {quoted(f'{name} {listing.example}')}."
    if "\ufeff" in stray or "\ufffd" in stray:
        return "Save the file as UTF-8 without a BOM: TripleA misreads this name."
    return f"This line names {quoted(stray)}, which is no territory of this game."
