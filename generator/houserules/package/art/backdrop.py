"""The sea under the board, and the overview map. TripleA paints the land itself."""

from collections.abc import Mapping
from io import BytesIO
from itertools import product

from PIL import Image, ImageDraw

from houserules.package.art.pen import Colour, around, png
from houserules.package.art.regions import Survey

TILE = 256

_DEEP, _SHELF, _SHALLOWS, _ICE = range(4)
_PALETTE: list[Colour] = [(116, 164, 198), (128, 175, 206), (146, 190, 216), (238, 245, 249)]
_SMALL_MAP_WIDTH = 240


def sea(size: tuple[int, int], board: Survey) -> Image.Image:
    """Open water that pales toward every shore, and ice wherever there is no territory."""
    picture = Image.new("P", size, _DEEP)
    picture.putpalette([channel for colour in _PALETTE for channel in colour])
    draw = ImageDraw.Draw(picture)
    for shade, reach in ((_SHELF, 26), (_SHALLOWS, 11)):
        for shore in board.shores:
            path = [*shore[:-1:2], shore[-1]]
            draw.line(path, shade, 2 * reach)
            for point in path:
                draw.ellipse(around(point, reach - 0.5), shade)
    for outline in board.unclaimed:
        draw.polygon(outline, _ICE)
    return picture


def tiles(picture: Image.Image) -> dict[tuple[int, int], bytes]:
    """The picture as PNG squares by column and row. Plain squares are encoded only once."""
    encoded: dict[bytes, bytes] = {}
    squares = {}
    for x, y in product(range(0, picture.width, TILE), range(0, picture.height, TILE)):
        tile = picture.crop((x, y, x + TILE, y + TILE))
        pixels = tile.tobytes()
        if pixels not in encoded:
            encoded[pixels] = png(tile)
        squares[x // TILE, y // TILE] = encoded[pixels]
    return squares


def small_map(size: tuple[int, int], board: Survey, land: Mapping[str, Colour]) -> bytes:
    scale = 2 * _SMALL_MAP_WIDTH / size[0]
    picture = Image.new("RGB", (2 * _SMALL_MAP_WIDTH, round(size[1] * scale)), _PALETTE[_DEEP])
    draw = ImageDraw.Draw(picture)
    shapes = [(outline, _PALETTE[_ICE]) for outline in board.unclaimed]
    shapes += [(board.regions[name].outline, colour) for name, colour in land.items()]
    for outline, colour in shapes:
        draw.polygon([(x * scale, y * scale) for x, y in outline], colour)
    file = BytesIO()
    picture.reduce(2).save(file, "JPEG", quality=90)
    return file.getvalue()
