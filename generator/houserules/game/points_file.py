"""The files that put territories on the board: `polygons.txt`, `centers.txt` and their like."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from houserules.game.engines import Engine

_POINT = r"\(\s*+-?\d{1,9}+\s*+,\s*+-?\d{1,9}+\s*+\)"
POLYGONS = re.compile(rf"([^<]*+)<[^>(]*+{_POINT}[^>]*+>")
POINT = re.compile(rf"([^(]*+){_POINT}")
POINTS = re.compile(rf"([^(]*+)(?=.*?{_POINT})")

_ONLY_POINTS_AFTER = re.compile(r"[^(]*+[-\d(), ]*+")
"""All that 1.9 takes after the name in a list of points."""


class PointsLine(NamedTuple):
    line: int
    territory: str | None
    """None for a line that the engine cannot read."""


def rows(
    data: bytes, form: re.Pattern[str], engine: Engine = Engine.NEWEST
) -> Iterator[PointsLine]:
    """Reads as the engine does: in UTF-8, where a byte order mark joins the first name."""
    for number, raw in enumerate(data.splitlines(), start=1):
        if line := raw.decode("utf-8", errors="replace").rstrip():
            yield PointsLine(number, _name(line, form, engine))


def is_utf_16(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def _name(line: str, form: re.Pattern[str], engine: Engine) -> str | None:
    if (match := form.match(line)) is None:
        return None
    if engine is Engine.V1_9:
        is_read = form is not POINTS or _ONLY_POINTS_AFTER.fullmatch(line)
        return match[1].strip(" \t") if is_read else None
    # Where a line holds one point, spaces before the name count as part of it.
    return match[1].rstrip(" \t") if form is POINT else match[1].strip(" \t")
