"""The values that a clause is written with, which its triggers no longer plainly show."""

from collections.abc import Iterator, Mapping
from enum import Enum

from houserules.rules.clause import Clause
from houserules.rules.core.dice import DiceTable, Result
from houserules.rules.core.tokens import Token
from houserules.rules.declaration import Declaration
from houserules.rules.edits.edit import Edit
from houserules.rules.pieces import Unit
from houserules.rules.roles import Relative, Role
from houserules.wording import spoken

_Path = tuple[str, ...]
_Found = Iterator[tuple[_Path, str]]

_TITLES = ("title", "button")
_LEFT_OUT = (*_TITLES, "text", "description", "icon")
"""Prose is in the map's texts, and an icon can be a path."""
_NAMED = Role | Relative | Unit | Token


def arguments_of(clause: Clause) -> dict[str, tuple[str, ...]]:
    """By where they stand, such as `“Aid” / Put / count`. A part such as `“Aid” / Put` has none."""
    found: dict[str, list[str]] = {}
    for path, value in _within(clause.effects, (), ()):
        found.setdefault(" / ".join(path), []).extend([value] if value else [])
    return {path: tuple(values) for path, values in found.items()}


def _within(value: object, owner: _Path, field: _Path) -> _Found:
    if isinstance(value, _NAMED):
        yield (*owner, *field), spoken(value.name)
    elif isinstance(value, Declaration):
        # The game itself shows what an edit does.
        yield from () if isinstance(value, Edit) else _of_part(value, owner)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _within(item, (*owner, f"“{getattr(key, 'name', key)}”"), ())
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _within(item, owner, field)
    elif isinstance(value, Enum):
        yield (*owner, *field), str(value.value)
    elif isinstance(value, str | int | float):
        yield (*owner, *field), str(value)


def _of_part(part: Declaration, owner: _Path) -> _Found:
    fields = part._values()
    titles = (f"“{fields[name]}”" for name in _TITLES if fields.get(name))
    path = (*owner, next(titles, type(part).__name__))
    yield path, ""
    if isinstance(part, DiceTable):
        del fields["rows"]
        for n, (faces, result) in enumerate(part.rows.items(), 1):
            row = (*path, f"row {n}")
            yield (*row, "faces"), "-".join(dict.fromkeys(str(faces).split("-")))
            yield from _within(result.then if isinstance(result, Result) else (), row, ())
    for name, value in fields.items():
        if name not in _LEFT_OUT:
            yield from _within(value, path, (spoken(name),))
