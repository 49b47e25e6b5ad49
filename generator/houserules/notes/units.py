"""The rows of a unit table, read from the game itself."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.compile.report import Compilation
from houserules.game import MONEY, Attachment, Game
from houserules.game.parts import Rule
from houserules.wording import counted, spoken

NO_VALUE = "\N{EN DASH}"

_MOST_BASE_UNITS = 30


class UnitRow(NamedTuple):
    name: str
    title: str
    kind: str
    cost: str
    attack: str
    defence: str
    move: str
    clause: str = ""
    """The clause that brings it into the game."""


def new_units(compilation: Compilation) -> list[UnitRow]:
    playable = {unit.name: unit for unit in compilation.units if unit.domain != "marker"}
    return [
        row._replace(title=playable[row.name].title, clause=playable[row.name].clause)
        for row in unit_rows(compilation.game, playable)
    ]


def base_units(compilation: Compilation) -> list[UnitRow]:
    """The base game's units that are for sale, unless they would swamp the sheet."""
    rows = unit_rows(compilation.game, compilation.base.units)
    for_sale = [row for row in rows if row.cost != NO_VALUE]
    return for_sale if len(for_sale) <= _MOST_BASE_UNITS else []


def unit_rows(game: Game, names: Iterable[str]) -> list[UnitRow]:
    prices = _prices(game, game.player_frontiers.values())
    later_prices = _prices(game, game.frontiers)
    return [
        UnitRow(
            name,
            _title(name),
            _kind(unit),
            ", ".join(prices.get(name) or later_prices.get(name) or [NO_VALUE]),
            *(str(unit.number(option)) for option in ("attack", "defense", "movement")),
        )
        for name in names
        if (unit := game.unit(name))
    ]


def _title(name: str) -> str:
    """`mech_infantry` as `Mech infantry`, and `aaGun` as `AA Gun`."""
    words = re.sub(r"\baa\b", "AA", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", spoken(name)))
    return words[:1].upper() + words[1:]


def _kind(unit: Attachment) -> str:
    kinds = {"isAir": "air", "isSea": "sea", "isConstruction": "structure"}
    return next((kind for option, kind in kinds.items() if unit.flag(option)), "land")


def _prices(game: Game, frontiers: Iterable[str]) -> dict[str, list[str]]:
    """Each unit's different prices on these purchase lists."""
    prices: dict[str, list[str]] = {}
    for rule in _rules(game, frontiers):
        cost = " + ".join(
            str(amount) if resource == MONEY else counted(amount, resource, resource)
            for resource, amount in rule.costs.items()
        )
        for unit, quantity in rule.results.items():
            price = (cost or "0") + (f" for {quantity}" if quantity != 1 else "")
            if price not in prices.setdefault(unit, []):
                prices[unit].append(price)
    return prices


def _rules(game: Game, frontiers: Iterable[str]) -> Iterator[Rule]:
    for frontier in dict.fromkeys(frontiers):
        names = game.frontiers[frontier].rules if frontier in game.frontiers else ()
        yield from (game.production_rules[n] for n in names if n in game.production_rules)
