"""Territory names and income coins, as pictures that TripleA sets on the board."""

from functools import cache

from PIL import Image, ImageFilter

from houserules.package.art import pictures
from houserules.package.art.pen import (
    INK,
    PAPER,
    Colour,
    centred,
    layered,
    lettering,
    line_height,
    plain,
    trace,
)

COIN = 20
"""The width of a coin in pixels."""

_TYPE_SIZE = 14
_LONGEST_LINE = 12
_SEA_INK: Colour = (18, 56, 94)
_GOLD: Colour = (255, 214, 64)


def name_plate(name: str, *, water: bool, capital: bool) -> Image.Image:
    lines = _wrapped(_shortened(plain(name)))
    masks = [lettering(line.upper() if capital else line, _TYPE_SIZE) for line in lines]
    leading = line_height(_TYPE_SIZE) - 2
    width = max(mask.width for mask in masks) + 2
    text = Image.new("L", (width + COIN * capital, max(COIN, leading * len(masks) + 4)))
    top = (text.height - leading * len(masks)) // 2 - 1
    for row, mask in enumerate(masks):
        text.paste(255, ((width - mask.width) // 2, top + row * leading), mask)
    plate = Image.new("RGBA", text.size, _SEA_INK if water else INK)
    plate.putalpha(text)
    if capital:
        plate.alpha_composite(star(), (width, (plate.height - COIN) // 2))
    return plate


def coin(value: int) -> Image.Image:
    size = (COIN, COIN)
    disc = pictures.COUNTER_STROKES["sea"]
    digits = lettering(str(value), 12)
    return layered(
        size,
        (INK, trace(disc, COIN)),
        (PAPER, centred(trace(disc, COIN - 2), size)),
        (INK, centred(digits.crop(digits.getbbox()), size)),
    )


@cache
def star() -> Image.Image:
    shape = centred(trace(pictures.EMBLEM_STROKES["star"], COIN - 2), (COIN, COIN))
    edge = shape.filter(ImageFilter.BoxBlur(1)).point(lambda v: min(255, v * 3))
    return layered(shape.size, (INK, edge), (_GOLD, shape))


def _shortened(name: str) -> str:
    """`Red Sea` for `Red Sea Zone`, and `South Pacific` for `South Pacific Sea Zone`."""
    place = name.removesuffix(" Sea Zone")
    return place if " " in place else name.removesuffix(" Zone")


def _wrapped(name: str) -> list[str]:
    """A long name in two lines, as even as they can be."""
    breaks = [index + 1 for index, character in enumerate(name) if character in " -"]
    if len(name) <= _LONGEST_LINE or not breaks:
        return [name]
    at = min(breaks, key=lambda index: abs(2 * index - len(name) - 1))
    return [name[:at].strip(), name[at:]]
