"""Unit icons: a map's own picture with badges, or a pale counter rimmed in its owner's colour."""

import colorsys
import re
import warnings
import zlib
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageOps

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
from houserules.package.art.tint import Tint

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
_DAMAGE = ("_hit", "_disabled")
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
    badge: str | None = None,
) -> bytes:
    """A PNG of the domain's counter, bearing the emblem, a standard unit's own, or initials."""
    side = max(_SIDE, min(size))
    counter = _marked_counter(domain, _emblem_or_initials(name, emblem), _colour(colour), side)
    return _finished(counter, suffixes, size, badge)


def derive_icon(
    model: bytes,
    *,
    origin: str,
    name: str,
    emblem: str | None,
    look: Tint,
    suffixes: tuple[str, ...] = (),
    badge: str | None = None,
) -> bytes:
    """A PNG of a map's icon for another unit, with the new unit's emblem in its corner."""
    icon = _restyled(_decoded(model, origin), look)
    side = max(_SMALLEST_BADGED, min(icon.size))
    roundel = _roundel(_emblem_or_initials(name, emblem), side)
    # At the foot it hides no soldier's head, but the badge for damage goes there.
    foot = (icon.width - roundel.width, icon.height - roundel.height)
    icon.alpha_composite(roundel, (0, 0) if set(suffixes) & set(_DAMAGE) else foot)
    return png(_badged(icon, suffixes, badge))


def fit_icon(
    data: bytes,
    *,
    origin: str,
    colour: str,
    domain: str = "land",
    suffixes: tuple[str, ...] = (),
    size: Size = (48, 48),
    badge: str | None = None,
) -> bytes:
    """A PNG of the user's own picture, set on a counter that shows whose unit it is."""
    side = max(_SIDE, min(size))
    counter = _counter(domain, _colour(colour), side).copy()
    picture = _fitted(data, origin, round(side * (pictures.EMBLEM_ROOM[domain] + 0.04)))
    counter.alpha_composite(centred(picture, counter.size))
    return _finished(counter, suffixes, size, badge)


def badge_icon(
    picture: bytes, suffixes: tuple[str, ...], *, origin: str, colour: str | None = None
) -> bytes:
    """A PNG of a map's own icon, at its own size, with badges on it, and in any new colour."""
    return png(_badged(_restyled(_decoded(picture, origin), Tint(colour)), suffixes))


def _restyled(picture: Image.Image, look: Tint) -> Image.Image:
    """As TripleA tints: the colour's hue and saturation, at each pixel's own brightness."""
    if look.colour:
        hue, saturation, _ = colorsys.rgb_to_hsv(*_colour(look.colour))
        red, green, blue = (round(255 * v) for v in colorsys.hsv_to_rgb(hue, saturation, 1))
        towards = Image.new("L", picture.size, 255 if look.brightness > 0 else 0)
        grey = Image.blend(picture.convert("L"), towards, min(abs(look.brightness), 100) / 100)
        tinted = ImageOps.colorize(grey, "black", (red, green, blue))
        tinted.putalpha(picture.getchannel("A"))
        picture = tinted
    return ImageOps.mirror(picture) if look.mirrored else picture


def _emblem_or_initials(name: str, emblem: str | None) -> str:
    if emblem is not None and emblem not in EMBLEMS:
        hint = suggestion(emblem, EMBLEMS)
        raise HouseRulesError(f"There is no emblem '{emblem}' for the unit '{name}'.", hint=hint)
    return emblem or _USUAL_EMBLEMS.get(name) or _initials(name)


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
def _counter(domain: str, colour: Colour, side: int) -> Image.Image:
    """A unit mostly stands on land of its own colour, against which the pale face shows."""
    if domain not in DOMAINS:
        raise HouseRulesError(f"There is no domain '{domain}'.", hint=suggestion(domain, DOMAINS))
    insets = (0, 2 * round(side / 24), 2 * round(side / 8))
    strokes = pictures.COUNTER_STROKES[domain]
    masks = (centred(trace(strokes, side - cut), (side, side)) for cut in insets)
    paints = (INK, colour, blend(colour, PAPER, 0.85))
    return layered((side, side), *zip(paints, masks, strict=True))


@cache
def _mark(mark: str, room: int) -> Image.Image:
    """The mask of an emblem, or else of letters."""
    if mark in EMBLEMS:
        return trace(pictures.EMBLEM_STROKES[mark], room)
    letters = lettering(mark, room)
    return ImageOps.contain(letters.crop(letters.getbbox()), (room - 2, room * 2 // 3))


@cache
def _marked_counter(domain: str, mark: str, colour: Colour, side: int) -> Image.Image:
    counter = _counter(domain, colour, side)
    room = 2 * round(side * pictures.EMBLEM_ROOM[domain] / 2)
    drop = side // 24 if domain == "structure" else 0
    # The paler the colour, the more it is darkened, so that the emblem shows on the face.
    brightness = (0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]) / 255
    ink = blend(colour, INK, 0.15 + 0.7 * brightness)
    emblem = layered((side, side), (ink, centred(_mark(mark, room), (side, side), drop)))
    return Image.alpha_composite(counter, emblem)


@cache
def _roundel(mark: str, side: int) -> Image.Image:
    width = 2 * round(side * 0.23)
    size, disc = (width, width), pictures.COUNTER_STROKES["sea"]
    return layered(
        size,
        (INK, trace(disc, width)),
        (PAPER, centred(trace(disc, width - 2), size)),
        (INK, centred(_mark(mark, 2 * round(width * 0.36)), size)),
    )


def _finished(
    counter: Image.Image, suffixes: tuple[str, ...], size: Size, badge: str | None
) -> bytes:
    icon = _badged(counter, suffixes, badge)
    if icon.size != size:
        icon = centred(icon.resize((min(size),) * 2, Image.Resampling.LANCZOS), size)
    return png(icon)


def _badged(
    picture: Image.Image, suffixes: tuple[str, ...], text: str | None = None
) -> Image.Image:
    """Plates go along the top and damage at the right, clear of TripleA's unit count."""
    icon = picture.copy()
    side, right = max(_SMALLEST_BADGED, min(icon.size)), icon.width
    if "_disabled" in suffixes:
        icon = Image.blend(icon, icon.convert("LA").convert("RGBA"), 0.75)
    plates = [_plate(text, round(side * 0.32), side)] if text else []
    for suffix in reversed(suffixes):
        if suffix in _DAMAGE:
            badge = _damage(suffix, side)
            icon.alpha_composite(badge, (icon.width - badge.width, icon.height - badge.height))
        else:
            letters = _BADGE_LETTERS.get(suffix, suffix[1:3].upper())
            plates.append(_plate(letters, round(side * 0.21), side))
    top = 0
    for badge in plates:
        if right < badge.width:
            right, top = icon.width, top + badge.height
        right -= badge.width
        icon.alpha_composite(badge, (right, top))
    return icon


@cache
def _damage(suffix: str, side: int) -> Image.Image:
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


@cache
def _plate(text: str, height: int, side: int) -> Image.Image:
    letters = lettering(plain(text).strip() or "?", height)
    letters = letters.crop(letters.getbbox())
    letters.thumbnail((side // 2, side))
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
