"""Pictures that lie over the land: arrows for canals, and a battlefield's woods and water."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import dist

from PIL import Image, ImageDraw

from houserules.game.embedded import Line
from houserules.package.art.geometry import Point, bounds, rounded
from houserules.package.art.pen import INK, PAPER, Colour, around, layered, trace

_OVERSAMPLING = 2
_LINK_COLOUR: Colour = (20, 84, 160)

# Each ribbon is painted as bands along its line: a width in pixels, and a colour.
_RIBBONS: dict[str, list[tuple[int, Colour]]] = {
    "water": [(150, (112, 136, 128)), (132, (126, 168, 196)), (84, (112, 156, 190))],
    "road": [(20, (112, 104, 88)), (15, (196, 186, 160))],
    "bridge": [(44, (52, 46, 42)), (34, (150, 124, 92)), (15, (196, 186, 160))],
}
_STAMP = 48
_CROWN = "oval 4,26 52,74; oval 26,4 78,56; oval 46,26 96,76; oval 22,44 76,94"
_STAMPS: dict[str, list[tuple[Colour, str]]] = {
    "trees": [((50, 78, 56), _CROWN), ((74, 108, 70), "oval 14,28 48,62; oval 32,12 68,48")],
    "houses": [
        ((214, 208, 192), "box 1 18,44 82,88; -box 1 42,60 58,90"),
        ((116, 68, 58), "poly 6,48 50,10 94,48; box 1 66,14 78,36"),
    ],
}


def link_arrow(line: Line) -> tuple[Point, Image.Image]:
    """A two-headed arrow from the line's start to its end, and where its top left corner goes."""
    left, top, right, bottom = bounds(line)
    corner = left - 16, top - 16
    size = round(right - left) + 32, round(bottom - top) + 32
    picture = Image.new("RGBA", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    draw = ImageDraw.Draw(picture)
    start, end = _enlarged([line[0], line[-1]], corner)
    for colour, width in ((PAPER, 8), (_LINK_COLOUR, 4)):
        for path in ([start, end], _arrowhead(start, end), _arrowhead(end, start)):
            _ribbon(draw, path, colour, width)
    return corner, picture.reduce(_OVERSAMPLING)


def landscape(
    size: tuple[int, int], scenery: Sequence[tuple[str, Line]], outlines: Iterable[Line]
) -> Image.Image:
    """One clear sheet the size of the board, since TripleA draws decorations in any order."""
    picture = Image.new("RGBA", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    draw = ImageDraw.Draw(picture)
    for kind, bands in _RIBBONS.items():
        paths = [_enlarged(rounded(line, passes=3)) for found, line in scenery if found == kind]
        for (width, colour), path in product(bands, paths):
            _ribbon(draw, path, colour, width, square=kind == "bridge")
    for outline in outlines:  # water and roads would hide the borders that TripleA draws
        draw.line(_enlarged([*outline, outline[0]]), INK, 2 * _OVERSAMPLING)
    picture = picture.reduce(_OVERSAMPLING)
    for kind, layers in _STAMPS.items():
        stamp = layered((_STAMP,) * 2, *((ink, trace(shape, _STAMP)) for ink, shape in layers))
        for x, y in (point for found, line in scenery if found == kind for point in line):
            picture.alpha_composite(stamp, (round(x - _STAMP / 2), round(y - _STAMP / 2)))
    return picture


def _enlarged(line: Line, corner: Point = (0, 0)) -> Line:
    return [((x - corner[0]) * _OVERSAMPLING, (y - corner[1]) * _OVERSAMPLING) for x, y in line]


def _arrowhead(tail: Point, tip: Point) -> Line:
    scale = 9 * _OVERSAMPLING / dist(tail, tip)
    dx, dy = (tail[0] - tip[0]) * scale, (tail[1] - tip[1]) * scale
    return [(tip[0] + dx - dy, tip[1] + dy + dx), tip, (tip[0] + dx + dy, tip[1] + dy - dx)]


def _ribbon(
    draw: ImageDraw.ImageDraw, path: Line, colour: Colour, width: int, *, square: bool = False
) -> None:
    draw.line(path, colour, width * _OVERSAMPLING)
    for point in path[1:-1] if square else path:
        draw.ellipse(around(point, width * _OVERSAMPLING / 2 - 0.5), colour)
