"""Reads `houserules.toml`, and gives each mistake in it a line."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from houserules.errors import HouseRulesError, suggestion
from houserules.game import Engine
from houserules.game.bases import base_names
from houserules.model.options import VERSION_FORM, Edition, Options
from houserules.model.report import Fidelity
from houserules.recipes.text import read_text
from houserules.recipes.variants import Project, SharedMap, Variant
from houserules.rules.ruleset import Value

FORMAT = 1

_Keys = tuple[str, ...]
_Line = Annotated[str, Meta(pattern=r"\A(?=.*\S)[^\x00-\x1f\ufffe\uffff]*\Z")]
_Lines = Annotated[list[_Line], Meta(min_length=1)]
_Version = Annotated[str, Meta(pattern=rf"\A{VERSION_FORM}\Z")]


class _TomlTable(Struct, forbid_unknown_fields=True):
    description: str = ""


class _Top(_TomlTable):
    format: object = None
    version: _Version = ""
    variants: dict[str, object] = {}
    maps: dict[str, object] = {}


class _VariantTable(_TomlTable):
    recipe: _Line = ""
    extends: _Line = ""
    title: _Line = ""
    version: _Version = ""
    engine: Engine | None = None
    fidelity: Fidelity | None = None
    set: dict[str, object] = {}
    roles: dict[str, _Line | _Lines] = {}


class _Map(_TomlTable):
    variants: _Lines = []


_T = TypeVar("_T", bound=_TomlTable)
_EXPECTED = {
    "description": "text in quotes",
    "version": 'up to four numbers with dots between them, in quotes, such as "1.2"',
    "engine": f"one of {', '.join(Engine)}",
    "fidelity": f"one of {', '.join(Fidelity)}",
    "roles": "a table that gives a unit, or a list of units, for each role",
    "variants": "a table of variants, or in a map a list of their names",
    **dict.fromkeys(("set", "maps"), "a table"),
    **dict.fromkeys(("recipe", "extends", "title"), "one line of text in quotes"),
}
_TYPING_HINTS = {
    "\N{NO-BREAK SPACE}": "The line holds a no-break space. Type a plain one in its place.",
    "\N{LEFT DOUBLE QUOTATION MARK}": 'The line holds curly quotes. Type straight ones: "',
    "\\": "Write a path with /, or between 'single quotes'.",
}


class ProjectFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._text = read_text(path)
        self._top = self._checked(self._parsed(), _Top, ())
        self._names: dict[str, str] = {}
        """The variants' names as they are written, by their lower case."""
        for name in self._top.variants:
            if self._names.setdefault(name.lower(), name) != name:
                raise self._error(("variants", name), f"has two variants called '{name.lower()}'")

    def project(self) -> Project:
        return Project(
            {lower: self._variant(name) for lower, name in self._names.items()},
            {name: self._map(name, table) for name, table in self._top.maps.items()},
        )

    def _parsed(self) -> dict[str, Any]:
        try:
            top = tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            cause, number = re.findall(r"(.*?)(?: \(at line (\d+).*\))?$", str(error))[0]
            written = self._text.split("\n")[int(number) - 1] if number else ""
            hint = next((hint for sign, hint in _TYPING_HINTS.items() if sign in written), None)
            raise HouseRulesError(
                f"not valid TOML: {cause}",
                hint=hint,
                path=self._path,
                line=int(number or 0) or None,
            ) from error
        if "format" not in top:
            raise self._error((), "does not say its format", f"Begin it with: format = {FORMAT}")
        if str(top["format"]) != str(FORMAT):
            raise self._error(
                ("format",),
                f"has format {top['format']!r}, and this houserules reads format {FORMAT}",
                "A file of a later format needs a newer houserules.",
            )
        return top

    def _variant(self, name: str, heirs: _Keys = ()) -> Variant:
        """`heirs` are the variants that are waiting for this one, because they extend it."""
        at = ("variants", name)
        if not re.fullmatch(r"\w[\w -]*", name) or name.lower() in base_names():
            raise self._error(
                at,
                f"'{name}' cannot name a variant",
                "Use letters, digits and dashes, and not the name of a base game.",
            )
        table = self._checked(self._top.variants[name], _VariantTable, at)
        if bool(table.recipe) == bool(table.extends):
            raise self._error(
                at,
                f"'{name}' has {'both a recipe and extends' if table.recipe else 'no recipe'}",
                'Give recipe = "classic+sf", or build on another variant: extends = "friday+spies"',
            )
        options = Options(
            settings=dict(self._settings(table.set, (*at, "set"))),
            engine=table.engine,
            fidelity=table.fidelity,
            roles={
                role.lower(): [
                    unit.strip() for unit in ([units] if isinstance(units, str) else units)
                ]
                for role, units in table.roles.items()
            },
        )
        recipe, version = table.recipe.strip(), self._top.version
        if table.extends:
            other, plus, rules = table.extends.strip().partition("+")
            other = self._known(other, (*at, "extends"))
            if other in (circle := (*heirs, name)):
                fault = f"variants extend each other: {', '.join(circle[circle.index(other) :])}"
                raise self._error((*at, "extends"), fault)
            parent = self._variant(other, circle)
            recipe, version = parent.recipe + plus + rules, parent.edition.version
            options = parent.options_with(options)
        edition = Edition(table.version or version, table.description or self._top.description)
        title = table.title.strip() or None
        return Variant(name, recipe, title, options, edition, self._path, self._line(at))

    def _map(self, name: str, given: object) -> SharedMap:
        at = ("maps", name)
        if not re.fullmatch("[a-z][a-z0-9_]{0,63}", name) or name in (*self._names, *base_names()):
            raise self._error(
                at,
                f"'{name}' cannot name a map",
                "Use small letters, digits and underscores, and no variant's or base game's name.",
            )
        table = self._checked(given, _Map, at)
        if not table.variants:
            raise self._error(at, f"'{name}' has no variants", 'List them: variants = ["friday"]')
        variants = (self._known(each, (*at, "variants")).lower() for each in table.variants)
        edition = Edition(self._top.version, table.description or self._top.description)
        return SharedMap(name, tuple(dict.fromkeys(variants)), edition, self._path, self._line(at))

    def _known(self, variant: str, at: _Keys) -> str:
        if (name := self._names.get(variant.strip().lower())) is None:
            hint = suggestion(variant, self._names.values())
            raise self._error(at, f"there is no variant '{variant}'", hint)
        return name

    def _settings(self, table: Mapping[str, object], at: _Keys) -> Iterator[tuple[str, Value]]:
        """Takes `sf.cost = 7` and `"sf.cost" = 7` alike."""
        for key, entry in table.items():
            inner = entry if isinstance(entry, dict) else {"": entry}
            for parameter, value in inner.items():
                name = f"{key}.{parameter}" if parameter else key
                if not isinstance(value, Value):
                    raise self._error(
                        (*at, name), f"{name} must be a whole number, text, true or false"
                    )
                yield name.lower(), value

    def _checked(self, table: object, kind: type[_T], at: _Keys) -> _T:
        if not isinstance(table, dict):
            raise self._error(at, f"{at[-1]} must be a table", f"Begin it with: [{'.'.join(at)}]")
        # Anyone would write `engine = 2.5` without quotes.
        choices = {key: str(table[key]).lower() for key in ("engine", "fidelity") if key in table}
        try:
            return msgspec.convert(table | choices, kind)
        except msgspec.ValidationError as error:
            if key := next((key for key in table if key not in kind.__struct_fields__), None):
                hint = suggestion(key, kind.__struct_fields__)
                raise self._error((*at, key), f"unknown key '{key}'", hint) from error
            if not (place := re.search(r"at `\$\.(\w+)\S*$", str(error))):
                raise self._error(at, str(error)) from error
            fault = f"{place[1]} must be {_EXPECTED[place[1]]}, not {table[place[1]]!r}"
            raise self._error((*at, place[1]), fault) from error

    def _error(self, at: _Keys, fault: str, hint: str | None = None) -> HouseRulesError:
        return HouseRulesError(fault, hint=hint, path=self._path, line=self._line(at))

    def _line(self, at: _Keys) -> int | None:
        """The parser keeps no positions, so this follows the keys through the text."""
        position = None
        for key in at:
            written = rf"^[^#\n]*?(?<![\w-]){re.escape(key)}[\"']?[ \t]*[=.\]]"
            start = self._text.rfind("\n", 0, position or 0) + 1
            if found := re.compile(written, re.MULTILINE).search(self._text, start):
                position = found.end()
        return None if position is None else self._text.count("\n", 0, position) + 1
