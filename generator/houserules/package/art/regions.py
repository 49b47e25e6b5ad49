"""From a layout's lines to each territory's outline, by walking the faces of a plane graph."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import atan2
from typing import NamedTuple

from houserules.game.embedded import Layout, Line
from houserules.package.art.geometry import Point, area, bounds, contains, edges, rounded


class Region(NamedTuple):
    outline: Line
    islands: list[Line]


class Survey(NamedTuple):
    regions: dict[str, Region]
    unclaimed: list[Line]
    """Faces without a label, which are out of play."""
    shores: list[Line]


def survey(layout: Layout) -> Survey:
    """Neighbours get the very same points along their border, so nothing gapes or overlaps."""
    lines = [*layout.coasts, *layout.borders, *layout.sea_borders]
    frame = _frame(layout.size, lines)
    uses = Counter(point for line in [*lines, *frame] for point in line)

    def softened(soft: list[Line]) -> list[Line]:
        return [_softened(arc) for line in soft for arc in _split(line, uses)]

    shores = softened(layout.coasts)
    straight = [arc for line in layout.sea_borders for arc in _split(line, uses)]
    arcs = [*shores, *softened(layout.borders), *straight, *frame]
    rings = sorted((area(ring), ring) for ring in _faces(arcs))
    faces = [(bounds(ring), Region(ring, [])) for size, ring in rings if size > 0]

    def face_at(x: float, y: float) -> Region | None:
        for (left, top, right, bottom), face in faces:
            if left < x < right and top < y < bottom and contains(face.outline, (x, y)):
                return face
        return None

    # A ring that runs backwards is the outside of an island, or of the whole board.
    for size, ring in rings:
        x, y = min(ring)
        if size < 0 and (sea := face_at(x - 1, y)):
            sea.islands.append(ring)
    regions = {name: face for name, at in layout.labels.items() if (face := face_at(*at))}
    unclaimed = [face.outline for _, face in faces if face not in regions.values()]
    return Survey(regions, unclaimed, shores)


def _frame(size: tuple[int, int], lines: list[Line]) -> list[Line]:
    """The edge of the board, cut wherever a line reaches it."""
    width, height = size
    ends = (point for line in lines for point in (line[0], line[-1]))
    stops = {(x, y) for x, y in ends if x in (0, width) or y in (0, height)}
    stops |= {(0, 0), (width, 0), (width, height), (0, height)}
    ring = sorted(stops, key=lambda point: _bearing((width / 2, height / 2), point))
    return [list(edge) for edge in edges(ring)]


def _split(line: Line, uses: Counter[Point]) -> Iterator[Line]:
    start = 0
    for index in range(1, len(line)):
        if uses[line[index]] > 1 or index == len(line) - 1:
            yield line[start : index + 1]
            start = index


def _softened(arc: Line) -> Line:
    if arc[0] == arc[-1]:
        ring = rounded(arc[:-1], closed=True)
        return [(round(x), round(y)) for x, y in [*ring, ring[0]]]
    return [(round(x), round(y)) for x, y in rounded(arc)]


def _faces(arcs: list[Line]) -> Iterator[Line]:
    """Follow each arc both ways, always taking the sharpest turn to the right."""
    ways = [way for arc in arcs for way in (arc, arc[::-1])]
    leaving: defaultdict[Point, list[int]] = defaultdict(list)
    for index in sorted(range(len(ways)), key=lambda index: _bearing(*ways[index][:2])):
        leaving[ways[index][0]].append(index)
    walked: set[int] = set()
    for index in range(len(ways)):
        ring: Line = []
        while index not in walked:
            walked.add(index)
            ring += ways[index][:-1]
            choices = leaving[ways[index][-1]]
            way_back = index ^ 1
            index = choices[choices.index(way_back) - 1]
        if ring:
            yield ring


def _bearing(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])
