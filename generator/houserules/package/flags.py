"""A new power's flag, in the three sizes that TripleA asks for."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from houserules.errors import HouseRulesError

_SIZES = {"": (32, 22), "_small": (12, 8), "_large": (72, 48)}


def flag_files(power: str, colour: str, picture: Path | None) -> dict[str, bytes]:
    flag = _opened(picture) if picture else _plain(power, colour)
    files = {}
    for suffix, size in _SIZES.items():
        ImageOps.contain(flag, size).save(data := BytesIO(), "PNG")
        files[f"flags/{power}{suffix}.png"] = data.getvalue()
    return files


def _opened(path: Path) -> Image.Image:
    try:
        with Image.open(path) as picture:
            return picture.convert("RGBA")
    except (OSError, Image.DecompressionBombError) as error:
        raise HouseRulesError("is not a picture that can be a flag", path=path) from error


def _plain(power: str, colour: str) -> Image.Image:
    """The power's colour, with its initial."""
    flag = Image.new("RGBA", (144, 96), f"#{colour.strip().removeprefix('#')[:6]}")
    pen = ImageDraw.Draw(flag)
    pen.rectangle((0, 0, 143, 95), outline="black", width=4)
    font = ImageFont.load_default(72)
    pen.text((72, 48), power[0], "white", font, "mm", stroke_width=4, stroke_fill="black")
    return flag
