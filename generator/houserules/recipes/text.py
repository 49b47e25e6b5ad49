"""Reads the text files that users write, however their editor saved them."""

import codecs
import io
import tokenize
from contextlib import suppress
from pathlib import Path

from houserules.errors import HouseRulesError
from houserules.game.bases import no_such_path

# UTF-32's little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    """UTF-8, unless a byte order mark or a `# coding:` comment says otherwise."""
    try:
        data = path.read_bytes()
    except FileNotFoundError as error:
        raise no_such_path(path) from error
    except OSError as error:
        raise HouseRulesError(f"cannot be read: {error.strerror}", path=path) from error
    try:
        return io.TextIOWrapper(io.BytesIO(data), _encoding(data)).read()
    except (UnicodeError, LookupError) as error:
        raise HouseRulesError(
            "is not UTF-8 text",
            hint="Save it as UTF-8, or name its encoding on the first line: # coding: cp1252",
            path=path,
            line=data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
        ) from error


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    with suppress(SyntaxError):
        return tokenize.detect_encoding(io.BytesIO(data).readline)[0]
    return "utf-8-sig"
