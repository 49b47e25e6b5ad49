"""Unit icons: counters in the player's colour, rimmed to show on that same colour."""

import re
import warnings
import zlib
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps

from houserules.errors import HouseRulesError, suggestion
from houserules.package.art import pictures
from houserules.package.art.pen import (
    INK,
    PAPER,
    Colour,
    blend,
    centred,
    layered,
    lettering,
    plain,
    png,
    rgb,
    trace,
)

Size = tuple[int, int]

EMBLEMS = tuple(pictures.EMBLEM_STROKES)
DOMAINS = tuple(pictures.COUNTER_STROKES)

_SIDE = 48
_SMALLEST_BADGED = 36
_USUAL_EMBLEMS = {
    "infantry": "helmet",
    "artillery": "cannon",
    "armour": "tank",
    "aaGun": "crosshair",
    "fighter": "plane",
    "submarine": "submarine",
    "battleship": "ship",
    "factory": "factory",
}
_BADGE_LETTERS = {"_rockets": "RK", "_jp": "J", "_hb": "H", "_ss": "S"}
_BADGE_COLOUR: Colour = (255, 214, 64)
_DAMAGE_COLOUR: Colour = (226, 44, 32)


def draw_icon(
    *,
    name: str,
    domain: str,
    emblem: str | None,
    colour: str,
    suffixes: tuple[str, ...] = (),
    size: Size = (48, 48),
) -> bytes:
    """A PNG of the domain's counter, bearing the emblem, a standard unit's own, or initials."""
    if emblem is not None and emblem not in EMBLEMS:
        hint = suggestion(emblem, EMBLEMS)
        raise HouseRulesError(f"There is no emblem '{emblem}' for the unit '{name}'.", hint=hint)
    side = max(_SIDE, min(size))
    mark = emblem or _USUAL_EMBLEMS.get(name) or _initials(name)
    counter = _marked_counter(domain, mark, _colour(colour), side)
    return _finished(counter, suffixes, size)


def fit_icon(
    path: Path,
    *,
    colour: str,
    domain: str = "land",
    suffixes: tuple[str, ...] = (),
    size: Size = (48, 48),
) -> bytes:
    """A PNG of the user's own picture, set on a counter that shows whose unit it is."""
    side = max(_SIDE, min(size))
    counter = _counter(domain, _colour(colour), side).copy()
    try:
        data = path.read_bytes()
    except OSError as error:
        raise HouseRulesError(f"Cannot read this icon: {error.strerror}.", path=path) from None
    picture = _fitted(data, str(path), round(side * (pictures.EMBLEM_ROOM[domain] + 0.04)))
    counter.alpha_composite(centred(picture, counter.size))
    return _finished(counter, suffixes, size)


def badge_icon(picture: bytes, suffixes: tuple[str, ...], *, origin: str) -> bytes:
    """A PNG of a map's own icon, at its own size, with badges on it."""
    return png(_badged(_decoded(picture, origin), suffixes))


def _colour(text: str) -> Colour:
    if not re.fullmatch("[0-9A-Fa-f]{6}", text):
        raise HouseRulesError(f"'{text}' is not a colour.", hint="Write it as RRGGBB: 996600.")
    return rgb(text)


def _initials(name: str) -> str:
    """Capitals for the first two words, or the start of a single word."""
    words: list[str] = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", plain(name))
    if not words:  # a script that the font lacks: a number still tells units apart
        return f"{zlib.crc32(name.encode()) % 100:02}"
    return words[0][:2].title() if len(words) == 1 else (words[0][0] + words[1][0]).upper()


@cache
def _counter_masks(domain: str, side: int) -> tuple[Image.Image, ...]:
    """The outline, the rim, the face, and the light that falls on the face from above."""
    if domain not in DOMAINS:
        raise HouseRulesError(f"There is no domain '{domain}'.", hint=suggestion(domain, DOMAINS))
    insets = (0, 2 * round(side / 24), 2 * round(side / 16))
    strokes = pictures.COUNTER_STROKES[domain]
    outline, rim, face = (centred(trace(strokes, side - cut), (side, side)) for cut in insets)
    light = ImageOps.invert(Image.linear_gradient("L").resize((side, side)))
    return outline, rim, face, ImageChops.multiply(face, light)


@cache
def _counter(domain: str, colour: Colour, side: int) -> Image.Image:
    # The paler the colour, the more it is shaded, so that a pale emblem always stands out.
    brightness = (0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]) / 255
    shade = max(0.0, brightness - 0.55) * 0.8
    paints = (
        INK,
        blend(colour, PAPER, 0.6),
        blend(colour, INK, shade + 0.3),
        blend(colour, INK, shade),
    )
    return layered((side, side), *zip(paints, _counter_masks(domain, side), strict=True))


@cache
def _mark(domain: str, mark: str, side: int) -> Image.Image:
    """An emblem, or else letters, in pale ink with a dark edge."""
    room = 2 * round(side * pictures.EMBLEM_ROOM[domain] / 2)
    if mark in EMBLEMS:
        mask = trace(pictures.EMBLEM_STROKES[mark], room)
    else:
        mask = lettering(mark, room)
        mask = ImageOps.contain(mask.crop(mask.getbbox()), (room - 2, room * 2 // 3))
    mask = centred(mask, (side, side), drop=side // 24 if domain == "structure" else 0)
    edge = mask.filter(ImageFilter.BoxBlur(side / _SIDE)).point(lambda v: min(220, v * 2))
    return layered(mask.size, (INK, edge), (PAPER, mask))


@cache
def _marked_counter(domain: str, mark: str, colour: Colour, side: int) -> Image.Image:
    return Image.alpha_composite(_counter(domain, colour, side), _mark(domain, mark, side))


def _finished(counter: Image.Image, suffixes: tuple[str, ...], size: Size) -> bytes:
    icon = _badged(counter, suffixes)
    if icon.size != size:
        icon = centred(icon.resize((min(size),) * 2, Image.Resampling.LANCZOS), size)
    return png(icon)


def _badged(picture: Image.Image, suffixes: tuple[str, ...]) -> Image.Image:
    """Technology shows along the top and damage at the right, clear of TripleA's unit count."""
    icon = picture.copy()
    side, right = max(_SMALLEST_BADGED, min(icon.size)), icon.width
    if "_disabled" in suffixes:
        icon = Image.blend(icon, icon.convert("LA").convert("RGBA"), 0.75)
    top = 0
    for suffix in reversed(suffixes):
        badge = _badge(suffix, side)
        if suffix in ("_hit", "_disabled"):
            icon.alpha_composite(badge, (icon.width - badge.width, icon.height - badge.height))
            continue
        if right < badge.width:
            right, top = icon.width, top + badge.height
        right -= badge.width
        icon.alpha_composite(badge, (right, top))
    return icon


@cache
def _badge(suffix: str, side: int) -> Image.Image:
    if suffix in ("_hit", "_disabled"):
        width = 2 * round(side * 0.21)
        size = (width, width)
        shape = pictures.BURST if suffix == "_hit" else pictures.BARRED
        layers = [
            (PAPER, trace(shape, width)),
            (_DAMAGE_COLOUR, centred(trace(shape, width - 4), size)),
        ]
        if suffix == "_disabled":
            layers.append((PAPER, trace(pictures.BAR, width)))
        return layered(size, *layers)
    letters = lettering(_BADGE_LETTERS.get(suffix, suffix[1:3].upper()), round(side * 0.21))
    letters = letters.crop(letters.getbbox())
    size = (max(letters.width, letters.height) + 6, letters.height + 6)
    plate = trace("box 26 0,0 100,100", side)
    face = centred(plate.resize((size[0] - 2, size[1] - 2)), size)
    return layered(
        size, (INK, plate.resize(size)), (_BADGE_COLOUR, face), (INK, centred(letters, size))
    )


@lru_cache(maxsize=4)
def _fitted(data: bytes, origin: str, room: int) -> Image.Image:
    """The picture without its clear margin, as large as fits a square of `room`."""
    picture = _decoded(data, origin)
    if (drawn := picture.getbbox()) is None:
        raise HouseRulesError("This icon is wholly transparent.", path=origin)
    picture = picture.crop(drawn)
    scale = room / max(picture.size)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.LANCZOS)


def _decoded(data: bytes, origin: str) -> Image.Image:
    try:
        with (
            warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
            Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")) as file,
        ):
            picture = ImageOps.exif_transpose(file) or file
            if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
                picture = picture.point(lambda v: v / 256)
            return picture.convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise HouseRulesError("This picture is too large for an icon.", path=origin) from None
    except (OSError, SyntaxError, ValueError):
        raise HouseRulesError(
            "Cannot read this icon: it is damaged, or not a picture.",
            hint="An icon is a PNG, JPEG, GIF, BMP or WebP picture.",
            path=origin,
        ) from None
