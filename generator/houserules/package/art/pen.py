"""Smooth masks from strokes and from text, and the PNG that a picture ends as."""

import re
import unicodedata
from functools import cache
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFont

from houserules.package.art.geometry import Point, rounded

Colour = tuple[int, int, int]

INK: Colour = (24, 24, 28)
PAPER: Colour = (255, 250, 234)

_OVERSAMPLING = 4
_STROKE = re.compile(r"(-?)([a-z]+)([^a-z;]*?)(?=;|\s-?[a-z]|\Z)")


@cache
def trace(strokes: str, side: int) -> Image.Image:
    """A square mask of strokes on a grid of 100, each a verb, its numbers, then its points.

    `poly`, `curve` (a poly with soft corners; a doubled point stays sharp), `line WIDTH` and
    `flow WIDTH` (a soft line) take a path. `oval`, `ring WIDTH`, `box RADIUS`, `pie FROM TO` and
    `arc WIDTH FROM TO` take two corners. `mirror` and `turn DEGREES` act on the drawing so far.
    A minus before the verb erases.
    """
    scale = side * _OVERSAMPLING / 100
    mask = Image.new("L", (side * _OVERSAMPLING,) * 2)
    for erase, verb, arguments in _STROKE.findall(strokes):
        numbers = [float(word) for word in arguments.split() if "," not in word]
        pairs = (word.split(",") for word in arguments.split() if "," in word)
        points = [(float(x) * scale, float(y) * scale) for x, y in pairs]
        if verb == "mirror":
            mask = ImageChops.lighter(mask, mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT))
        elif verb == "turn":
            mask = mask.rotate(numbers[0])
        else:
            _stroke(ImageDraw.Draw(mask), verb, numbers, points, scale, 0 if erase else 255)
    return mask.reduce(_OVERSAMPLING)


def _stroke(
    draw: ImageDraw.ImageDraw,
    verb: str,
    numbers: list[float],
    points: list[Point],
    scale: float,
    fill: int,
) -> None:
    width = round(numbers[0] * scale) if numbers else 0
    match verb:
        case "poly":
            draw.polygon(points, fill)
        case "curve":
            draw.polygon(rounded(points, closed=True, passes=3), fill)
        case "line" | "flow":
            path = rounded(points) if verb == "flow" else points
            draw.line(path, fill, width)
            for point in path:
                draw.ellipse(around(point, width / 2 - 0.5), fill)
        case "oval":
            draw.ellipse(points, fill)
        case "ring":
            draw.ellipse(points, outline=fill, width=width)
        case "box":
            draw.rounded_rectangle([(round(x), round(y)) for x, y in points], width, fill)
        case "pie":
            draw.pieslice(points, numbers[0], numbers[1], fill)
        case "arc":
            draw.arc(points, numbers[1], numbers[2], fill, width)
        case _:
            raise ValueError(f"no such stroke: {verb}")


def around(centre: Point, radius: float) -> tuple[float, float, float, float]:
    return centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius


def plain(text: str) -> str:
    """The text in ASCII, which is all that Pillow's own font holds."""
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def lettering(text: str, size: int) -> Image.Image:
    """A mask of one line of bold text. Letters are drawn once each: FreeType is the slow part."""
    letters = [_letter(character, size) for character in text]
    width = sum(advance for _, advance in letters)
    mask = Image.new("L", (width + 2, line_height(size)))
    x = 0
    for letter, advance in letters:
        mask.paste(255, (x, 0), letter)
        x += advance
    return mask


def line_height(size: int) -> int:
    return round(size * 1.2)


@cache
def _letter(character: str, size: int) -> tuple[Image.Image, int]:
    font = _font(size * _OVERSAMPLING)
    weight = round(size / 4)
    advance = round((font.getlength(character) + weight) / _OVERSAMPLING)
    mask = Image.new("L", ((advance + 2) * _OVERSAMPLING, line_height(size) * _OVERSAMPLING))
    baseline = (_OVERSAMPLING, round(size * 0.92) * _OVERSAMPLING)
    ImageDraw.Draw(mask).text(baseline, character, 255, font, "ls")
    # Thickened mostly sideways, which leaves the gap under the dot of an i open.
    for shift in ((weight // 2, 0), (weight - weight // 2, 0), (0, -round(size / 12))):
        mask = ImageChops.lighter(mask, ImageChops.offset(mask, *shift))
    return mask.reduce(_OVERSAMPLING), advance


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def centred(mask: Image.Image, size: tuple[int, int], drop: int = 0) -> Image.Image:
    canvas = Image.new(mask.mode, size)
    canvas.paste(mask, ((size[0] - mask.width) // 2, (size[1] - mask.height) // 2 + drop))
    return canvas


def layered(size: tuple[int, int], *layers: tuple[Colour, Image.Image]) -> Image.Image:
    """Flat colours painted through their masks, the lowest first, on a clear ground."""
    picture = Image.new("RGBA", size)
    for colour, mask in layers:
        paint = Image.new("RGBA", size, colour)
        paint.putalpha(mask)
        picture = Image.alpha_composite(picture, paint)
    return picture


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def rgb(colour: str) -> Colour:
    red, green, blue = bytes.fromhex(colour)
    return red, green, blue


def png(picture: Image.Image) -> bytes:
    file = BytesIO()
    file.name = "picture.png"  # Told the format instead, Pillow first imports four others.
    picture.save(file, compress_level=1)
    return file.getvalue()
