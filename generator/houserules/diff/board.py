"""The board for the HTML report, marked where owners, connections and starting units change."""

import re
from typing import NamedTuple

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Added, Changed, Difference
from houserules.diff.comparison import Comparison
from houserules.diff.facts import NOBODY, SubjectKind
from houserules.diff.side import Outlines
from houserules.game import points_file, properties_file
from houserules.game.source import MapSource
from houserules.meaning.words.speaker import spaced

_Point = tuple[float, float]
_POINT = re.compile(r"\(\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\)")
_WIDTH = 1600
_STEP = 2
"""Points closer than this on the drawing are left out: outlines are traced pixel by pixel."""
_HUES = (212, 28, 145, 350, 275, 52, 185, 320, 95, 245)


class Outline(NamedTuple):
    path: str
    water: bool
    colour: str
    """Of its new owner; empty if it has not changed hands."""
    changed: bool
    title: str


class Link(NamedTuple):
    action: str
    path: str
    title: str


class Badge(NamedTuple):
    action: str
    x: int
    y: int
    label: str
    title: str


class BoardPicture(NamedTuple):
    width: int
    height: int
    shapes: list[Outline]
    links: list[Link]
    badges: list[Badge]
    owners: dict[str, str]
    """The colour of each power that gains a territory."""


def read_outlines(source: MapSource) -> Outlines:
    outlines = {}
    for line in properties_file.decode(source.read("polygons.txt")).splitlines():
        if row := points_file.POLYGONS.match(line):
            polygons = (
                [(float(x), float(y)) for x, y in _POINT.findall(part)]
                for part in line.split("<")[1:]
            )
            outlines[row[1].strip()] = [polygon for polygon in polygons if polygon]
    return outlines


def board_of(comparison: Comparison) -> BoardPicture | None:
    """None if nothing on it changes, or neither side has outlines."""
    old, new = comparison.old, comparison.new
    marks = _Marks(comparison.differences)
    if not (marks.notes or marks.connections):
        return None
    outlines = new.outlines() or old.outlines()
    territories = old.game.territories | new.game.territories
    outlines = _scaled({name: shape for name, shape in outlines.items() if name in territories})
    if not outlines:
        return None
    centres = {name: _centre(polygons) for name, polygons in outlines.items()}
    colours = {
        owner: f"hsl({(_HUES[n % len(_HUES)] + 17 * (n // len(_HUES))) % 360} 65% 60%)"
        for n, owner in enumerate(sorted(set(marks.owners.values())))
    }
    shapes = [
        Outline(
            "".join(map(_path, outlines[name])),
            territories[name].water,
            colours.get(marks.owners.get(name, ""), ""),
            name in marks.notes,
            marks.title(name),
        )
        # Seas first, since their outlines may run under the land, and the changed ones on top.
        for name in sorted(
            outlines, key=lambda name: (not territories[name].water, name in marks.notes)
        )
    ]
    links = [
        Link(
            action,
            _line(centres[first], centres[second]),
            f"{first} - {second}: connection {action}",
        )
        for action, first, second in marks.connections
        if first in centres and second in centres
    ]
    badges = [
        _badge(gains, centres[name], marks.title(name))
        for name, gains in marks.gains.items()
        if name in centres
    ]
    height = max(y for polygons in outlines.values() for polygon in polygons for _, y in polygon)
    return BoardPicture(_WIDTH, round(height) + 1, shapes, links, badges, colours)


class _Marks:
    def __init__(self, differences: list[Difference]) -> None:
        self.notes: dict[str, list[str]] = {}
        self.owners: dict[str, str] = {}
        self.gains: dict[str, list[int]] = {}
        self.connections: list[tuple[str, str, str]] = []
        for each in differences:
            kind, name, other = each.subject
            if kind is SubjectKind.CONNECTION:
                self.connections.append(
                    (ADDED if isinstance(each, Added) else REMOVED, name, other)
                )
            elif kind is SubjectKind.TERRITORY and not isinstance(each, Changed):
                self._note(name, "new" if isinstance(each, Added) else "gone")
            elif (
                isinstance(each, Changed)
                and kind is SubjectKind.TERRITORY
                and each.field.name == "owner"
            ):
                self.owners[name] = owner = spaced(str(each.new))
                self._note(name, f"starts under {owner} (was {spaced(str(each.old))})")
            elif isinstance(each, Changed) and kind is SubjectKind.STARTING_UNITS:
                whose = "unowned" if name == NOBODY else spaced(name)
                self.gains.setdefault(each.field.key, []).append(
                    int(str(each.new)) - int(str(each.old))
                )
                self._note(
                    each.field.key,
                    f"{whose}: {each.new} {spaced(each.field.name)} (was {each.old})",
                )

    def title(self, territory: str) -> str:
        return "\n".join((territory, *self.notes.get(territory, ())))

    def _note(self, territory: str, note: str) -> None:
        self.notes.setdefault(territory, []).append(note)


def _scaled(outlines: Outlines) -> Outlines:
    points = [point for polygons in outlines.values() for polygon in polygons for point in polygon]
    if not points:
        return {}
    left, top = (min(each) for each in zip(*points, strict=True))
    scale = _WIDTH / max(max(x for x, _ in points) - left, 1)
    return {
        name: [[((x - left) * scale, (y - top) * scale) for x, y in each] for each in polygons]
        for name, polygons in outlines.items()
    }


def _path(polygon: list[_Point]) -> str:
    kept = polygon[:1]
    for x, y in polygon:
        if abs(x - kept[-1][0]) + abs(y - kept[-1][1]) >= _STEP:
            kept.append((x, y))
    return "M" + " ".join(f"{x:.0f},{y:.0f}" for x, y in kept) + "Z"


def _centre(polygons: list[list[_Point]]) -> _Point:
    """The middle of the largest polygon's bounds."""
    bounds = [
        (min(xs), min(ys), max(xs), max(ys)) for xs, ys in (zip(*p, strict=True) for p in polygons)
    ]
    left, top, right, bottom = max(bounds, key=lambda b: (b[2] - b[0]) * (b[3] - b[1]))
    return (left + right) / 2, (top + bottom) / 2


def _line(start: _Point, end: _Point) -> str:
    """On a board that wraps, a line between its two edges runs off each of them."""
    (x1, y1), (x2, y2) = sorted((start, end))
    if x2 - x1 <= _WIDTH * 0.6:
        return f"M{x1:.0f},{y1:.0f} {x2:.0f},{y2:.0f}"
    westward = f"M{x1:.0f},{y1:.0f} {x2 - _WIDTH:.0f},{y2:.0f}"
    return f"{westward}M{x2:.0f},{y2:.0f} {x1 + _WIDTH:.0f},{y1:.0f}"


def _badge(gains: list[int], at: _Point, title: str) -> Badge:
    total = sum(gains)
    action = ADDED if min(gains) > 0 else REMOVED if max(gains) < 0 else CHANGED
    return Badge(action, round(at[0]), round(at[1]), f"{total:+}" if total else "±", title)
