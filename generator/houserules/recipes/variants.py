"""`houserules.toml`: the variants that a group plays, by name."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from houserules.errors import HouseRulesError, suggestion
from houserules.game import Engine
from houserules.game.bases import base_names
from houserules.model.options import Options
from houserules.model.report import Fidelity
from houserules.recipes.text import read_text
from houserules.rules.ruleset import Value

FILE_NAME = "houserules.toml"
FORMAT = 1

_KEYS = ("recipe", "title", "engine", "fidelity", "set", "roles")
_SLIPS = {
    "\N{NO-BREAK SPACE}": "The line holds a no-break space. Type a plain one in its place.",
    "\N{LEFT DOUBLE QUOTATION MARK}": 'The line holds curly quotes. Type straight ones: "',
    "\\": "Write a path with /, or between 'single quotes'.",
}
_Choice = TypeVar("_Choice", Engine, Fidelity)


class Variant(NamedTuple):
    name: str
    recipe: str
    title: str | None
    options: Options
    path: Path
    line: int | None

    def beneath(self, given: Options) -> Options:
        """This variant's options, wherever `given` is silent."""
        return replace(
            given,
            settings={**self.options.settings, **given.settings},
            engine=given.engine or self.options.engine,
            fidelity=given.fidelity or self.options.fidelity,
            roles={**self.options.roles, **given.roles},
        )


def read_variants(path: Path | None) -> dict[str, Variant]:
    """The variants of this file, or of the nearest `houserules.toml`, by lower-case name."""
    path = path or _nearest_file()
    return {} if path is None else _Reader(Path(path)).variants()


def _nearest_file() -> Path | None:
    for depth in range(len(Path.cwd().parts)):
        if os.path.isfile(path := Path(*[".."] * depth, FILE_NAME)):  # noqa: PTH113
            return path
    return None


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._text = read_text(path)

    def variants(self) -> dict[str, Variant]:
        top = self._parsed()
        if "format" not in top:
            raise self._error((), "does not say its format", f"Begin it with: format = {FORMAT}")
        if str(top["format"]) != str(FORMAT):
            raise self._error(
                ("format",),
                f"has format {top['format']!r}, and this houserules reads format {FORMAT}",
                "A file of a later format needs a newer houserules.",
            )
        self._only(top, ("format", "variants"), ())
        variants: dict[str, Variant] = {}
        for name, table in self._table(top.get("variants", {}), ("variants",)).items():
            if name.lower() in variants:
                raise self._error(("variants", name), f"has two variants called '{name.lower()}'")
            variants[name.lower()] = self._variant(name, table)
        return variants

    def _parsed(self) -> dict[str, Any]:
        import tomllib

        try:
            return tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            cause, number = re.findall(r"(.*?)(?: \(at line (\d+).*\))?$", str(error))[0]
            written = self._text.split("\n")[int(number) - 1] if number else ""
            hint = next((hint for sign, hint in _SLIPS.items() if sign in written), None)
            raise HouseRulesError(
                f"not valid TOML: {cause}",
                hint=hint,
                path=self._path,
                line=int(number or 0) or None,
            ) from error

    def _variant(self, name: str, table: object) -> Variant:
        at = ("variants", name)
        if not re.fullmatch(r"\w[\w -]*", name) or name.lower() in base_names():
            raise self._error(
                at,
                f"'{name}' cannot name a variant",
                "Use letters, digits and dashes, and not the name of a base game.",
            )
        table = self._table(table, at)
        self._only(table, _KEYS, at)
        if "recipe" not in table:
            raise self._error(at, f"'{name}' has no recipe", 'Give one: recipe = "classic+sf"')
        options = Options(
            settings=dict(self._settings(table.get("set", {}), (*at, "set"))),
            engine=self._choice(Engine, table.get("engine"), (*at, "engine")),
            fidelity=self._choice(Fidelity, table.get("fidelity"), (*at, "fidelity")),
            roles=dict(self._roles(table.get("roles", {}), (*at, "roles"))),
        )
        title = self._words(table["title"], (*at, "title")) if "title" in table else None
        recipe = self._words(table["recipe"], (*at, "recipe"))
        return Variant(name, recipe, title, options, self._path, self._line(at))

    def _settings(self, table: object, at: tuple[str, ...]) -> Iterator[tuple[str, Value]]:
        """Takes `sf.cost = 7` and `"sf.cost" = 7` alike."""
        for key, entry in self._table(table, at).items():
            inner = entry if isinstance(entry, dict) else {"": entry}
            for parameter, value in inner.items():
                name = f"{key}.{parameter}" if parameter else key
                if not isinstance(value, Value):
                    raise self._error(
                        (*at, name), f"{name} must be a whole number, text, true or false"
                    )
                yield name.lower(), value

    def _roles(self, table: object, at: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
        for role, entry in self._table(table, at).items():
            units = entry if isinstance(entry, list) and entry else [entry]
            yield role.lower(), [self._words(unit, (*at, role)) for unit in units]

    def _choice(self, kind: type[_Choice], value: object, at: tuple[str, ...]) -> _Choice | None:
        if value is None:
            return None
        # Anyone would write `engine = 2.5` without quotes.
        text = str(value).lower()
        if text not in list(kind):
            raise self._error(
                at, f"there is no {at[-1]} '{value}'", f"Choose from: {', '.join(kind)}."
            )
        return kind(text)

    def _words(self, value: object, at: tuple[str, ...]) -> str:
        if (
            not isinstance(value, str)
            or not value.strip()
            or re.search("[\0-\x1f\ufffe\uffff]", value)
        ):
            raise self._error(at, f"{at[-1]} must be one line of text in quotes, not {value!r}")
        return value.strip()

    def _table(self, value: object, at: tuple[str, ...]) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self._error(at, f"{at[-1]} must be a table", f"Begin it with: [{'.'.join(at)}]")
        return value

    def _only(self, table: Mapping[str, Any], keys: tuple[str, ...], at: tuple[str, ...]) -> None:
        for key in table:
            if key not in keys:
                raise self._error((*at, key), f"unknown key '{key}'", suggestion(key, keys))

    def _error(self, at: tuple[str, ...], fault: str, hint: str | None = None) -> HouseRulesError:
        return HouseRulesError(fault, hint=hint, path=self._path, line=self._line(at))

    def _line(self, at: tuple[str, ...]) -> int | None:
        """The parser keeps no positions, so this follows the keys through the text."""
        position = None
        for key in at:
            written = rf"^[^#\n]*?(?<![\w-]){re.escape(key)}[\"']?[ \t]*[=.\]]"
            start = self._text.rfind("\n", 0, position or 0) + 1
            if found := re.compile(written, re.MULTILINE).search(self._text, start):
                position = found.end()
        return None if position is None else self._text.count("\n", 0, position) + 1
