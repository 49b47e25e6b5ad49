"""The files that put territories on the board: `polygons.txt`, `centers.txt` and their like."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

_POINT = r"\(\s*+-?\d{1,9}+\s*+,\s*+-?\d{1,9}+\s*+\)"
POLYGONS = re.compile(rf"([^<]*+)<[^>(]*+{_POINT}[^>]*+>")
POINT = re.compile(rf"([^(]*+){_POINT}")
POINTS = re.compile(r"([^(]*+)\(")


class Row(NamedTuple):
    line: int
    territory: str | None
    """None for a line that the engine cannot read."""


def rows(data: bytes, form: re.Pattern[str]) -> Iterator[Row]:
    """Reads as the engine does: in UTF-8, where a byte order mark joins the first name."""
    for number, raw in enumerate(data.splitlines(), start=1):
        if line := raw.decode("utf-8", errors="replace").rstrip():
            match = form.match(line)
            yield Row(number, match[1].strip(" \t") if match else None)


def is_utf_16(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
