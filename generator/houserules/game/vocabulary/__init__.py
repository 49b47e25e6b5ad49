"""What each TripleA version accepts (options, properties, delegates) and comes with."""

import csv
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from houserules.game.engines import Engine

ATTACHMENT_PACKAGE = "games.strategy.triplea.attachments."
DELEGATE_PACKAGE = "games.strategy.triplea.delegate."


class OptionSpec(NamedTuple):
    name: str
    type: str
    default: str
    repeat: str
    """What a second option of this name does: `replaces`, `accumulates` or `per key`."""
    engines: frozenset[Engine]


class PropertySpec(NamedTuple):
    name: str
    """`<Player>` and `<Alliance>` stand for names from the game."""
    type: str
    default: str
    engines: frozenset[Engine]


class TechnologySpec(NamedTuple):
    display_name: str
    standard_in: tuple[str, ...]
    """The editions (`v1`, `v2`, `v3`) that have it when a game lists no technologies."""


@cache
def options() -> Mapping[str, Mapping[str, OptionSpec]]:
    """Option specs by attachment class, such as `UnitAttachment`, then by option name."""
    table: dict[str, dict[str, OptionSpec]] = {}
    for kind, name, type_, default, repeat, engines in _rows("options"):
        spec = OptionSpec(name, type_, default, repeat, _engines(engines))
        table.setdefault(kind, {})[name] = spec
    return table


@cache
def properties() -> Mapping[str, PropertySpec]:
    return {
        name: PropertySpec(name, type_, default, _engines(engines))
        for name, type_, default, engines in _rows("properties")
    }


@cache
def delegates() -> Mapping[str, frozenset[Engine]]:
    """The engines that know each delegate, by its full class name."""
    return {name: _engines(engines) for name, engines in _rows("delegates")}


@cache
def technologies() -> Mapping[str, TechnologySpec]:
    """The technologies built into the engine, by their option name, such as `jetPower`."""
    rows = _rows("technologies")
    return {key: TechnologySpec(name, tuple(editions.split())) for key, name, editions in rows}


@cache
def assets(engine: Engine) -> frozenset[str]:
    """The pictures and sounds that the engine falls back on, such as `flags/Germans.png`."""
    return frozenset[str]().union(*(names for names, engines in _assets() if engine in engines))


@cache
def _assets() -> list[tuple[set[str], frozenset[Engine]]]:
    return [
        (set(map("/".join, product(folders.split("|"), files.split("|")))), _engines(engines))
        for folders, files, engines in _rows("assets")
    ]


def _rows(table: str) -> Iterator[list[str]]:
    lines = Path(__file__).with_name(f"{table}.tsv").read_text(encoding="utf-8").splitlines()
    return csv.reader(lines[1:], delimiter="\t")


@cache
def _engines(cell: str) -> frozenset[Engine]:
    return frozenset(map(Engine, cell.split()))
