"""Java's `.properties` format, in which a map keeps its settings and its text."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from houserules.errors import HouseRulesError

_BLANK = " \t\f"
_ENTRY = re.compile(r"((?:[^\\=: \t\f]|\\.)*+)[ \t\f]*+[=:]?[ \t\f]*+(.*)", re.DOTALL)
_ESCAPE = re.compile(r"\\(u.{0,4}|.)", re.DOTALL)
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}
_CONTROL_ESCAPES = {character: f"\\{letter}" for letter, character in _CONTROLS.items()}


class KeyLine(NamedTuple):
    key: str
    value: str
    line: int
    last_line: int


def read(data: bytes, origin: str) -> dict[str, str]:
    """Values by key, in file order. Of two entries with one key, the later counts."""
    return {entry.key: entry.value for entry in entries(data, origin)}


def entries(data: bytes, origin: str) -> Iterator[KeyLine]:
    """Reads Latin-1, as every version of TripleA does, however the file was saved."""
    for first, last, line in _logical_lines(data.decode("latin-1")):
        if match := _ENTRY.fullmatch(line):
            key, value = (_unescaped(part, origin, first) for part in match.groups())
            yield KeyLine(key, value, first, last)


def amended(data: bytes, changes: Mapping[str, str | None], origin: str) -> bytes:
    """The file with some keys set, and those given as None removed. No other line changes."""
    lines = data.splitlines(keepends=True)
    newline = b"\r\n" if b"\r\n" in data else b"\n"
    new = {key: value for key, value in changes.items() if value is not None}
    for key, value, first, last in reversed(list(entries(data, origin))):
        if key in new and new[key] == value:
            del new[key]
        elif key in changes:
            line = write({key: new.pop(key)} if key in new else {})
            lines[first - 1 : last] = [line.replace(b"\n", newline)]
    if new and (kept := b"".join(lines)):
        # An empty line also ends an entry that a backslash left open.
        lines.append(newline * (1 if kept.endswith(b"\n") else 2))
    return b"".join(lines) + write(new).replace(b"\n", newline)


def write(values: Mapping[str, str]) -> bytes:
    """Plain ASCII, which every engine reads back as the same text."""
    lines = (f"{escape_key(key)}={escape_value(value)}\n" for key, value in values.items())
    return "".join(lines).encode("ascii")


def escape_key(key: str) -> str:
    return re.sub(r"[^!-~]|[\\=:#!]", _escaped, key)


def escape_value(value: str) -> str:
    return re.sub(r"[^ -~]|\\|\A ", _escaped, value)


def decode(data: bytes) -> str:
    """A map's other text files, as the current release reads them: UTF-8, or else Latin-1."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _logical_lines(text: str) -> Iterator[tuple[int, int, str]]:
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
            yield start, number, "".join([*pieces, line])
            pieces = []
    if pieces:
        yield start, number, "".join(pieces)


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
