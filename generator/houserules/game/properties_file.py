"""Java's `.properties` format, in which a map keeps its settings and its text."""

import codecs
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from houserules.errors import HouseRulesError

_BLANK = " \t\f"
_ENTRY = re.compile(r"((?:[^\\=: \t\f]|\\.)*+)[ \t\f]*+[=:]?[ \t\f]*+(.*)", re.DOTALL)
_ESCAPE = re.compile(r"\\(u.{0,4}|.)", re.DOTALL)
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}
_CONTROL_ESCAPES = {character: f"\\{letter}" for letter, character in _CONTROLS.items()}


class Entry(NamedTuple):
    key: str
    value: str
    line: int


def read(data: bytes, origin: str) -> dict[str, str]:
    """Values by key, in file order. Of two entries with one key, the later counts."""
    return {entry.key: entry.value for entry in entries(data, origin)}


def entries(data: bytes, origin: str) -> Iterator[Entry]:
    for number, line in _logical_lines(decode(data)):
        if match := _ENTRY.fullmatch(line):
            key, value = (_unescaped(part, origin, number) for part in match.groups())
            yield Entry(key, value, number)


def write(values: Mapping[str, str]) -> bytes:
    """Plain ASCII, which every engine reads back as the same text."""
    lines = (f"{escape_key(key)}={escape_value(value)}\n" for key, value in values.items())
    return "".join(lines).encode("ascii")


def escape_key(key: str) -> str:
    return re.sub(r"[^!-~]|[\\=:#!]", _escaped, key)


def escape_value(value: str) -> str:
    return re.sub(r"[^ -~]|\\|\A ", _escaped, value)


def decode(data: bytes) -> str:
    """The text of a map's file, however an editor saved it: UTF-8, UTF-16 or Latin-1."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("latin-1")


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    """Lines without comments, each joined to the next where it ends in a lone backslash."""
    start, pieces = 0, list[str]()
    for number, physical in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        line = physical.lstrip(_BLANK)
        if not pieces:
            if not line or line[0] in "#!":
                continue
            start = number
        if (len(line) - len(line.rstrip("\\"))) % 2:
            pieces.append(line[:-1])
        else:
            yield start, "".join([*pieces, line])
            pieces = []
    if pieces:
        yield start, "".join(pieces)


def _unescaped(text: str, origin: str, line: int) -> str:
    def character(match: re.Match[str]) -> str:
        escape = match[1]
        if escape[0] != "u":
            return _CONTROLS.get(escape, escape)
        if not re.fullmatch(r"u[0-9a-fA-F]{4}", escape):
            raise HouseRulesError(
                f"'\\{escape}' is not a \\uXXXX escape, so TripleA cannot read this file",
                hint="Write a backslash as \\\\.",
                path=origin,
                line=line,
            )
        return chr(int(escape[1:], 16))

    if "\\" not in text:
        return text
    # Java escapes a character beyond U+FFFF as two halves.
    halves = _ESCAPE.sub(character, text).encode("utf-16-le", "surrogatepass")
    return halves.decode("utf-16-le", "replace")


def _escaped(match: re.Match[str]) -> str:
    character = match[0]
    if character in _CONTROL_ESCAPES:
        return _CONTROL_ESCAPES[character]
    if " " <= character <= "~":
        return f"\\{character}"
    digits = character.encode("utf-16-be", "surrogatepass").hex().upper()
    return "".join(f"\\u{digits[start : start + 4]}" for start in range(0, len(digits), 4))
