"""The rows of a unit table, read from the game itself."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.game import MONEY, Attachment, Game
from houserules.game.parts import SaleRule
from houserules.model.report import Compilation, NewUnit
from houserules.wording import counted, listed, spoken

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
    remark: str = ""
    demand: str = ""
    """The part of the remark that says whether the AI buys it."""


def new_units(compilation: Compilation) -> list[UnitRow]:
    """Units that differ only in their badges, as numbered divisions do, share a row."""
    titles, demand = unit_titles(compilation), compilation.demand
    playable = {unit.name: unit for unit in compilation.units if unit.domain != "marker"}
    alike: dict[tuple[str, ...], list[UnitRow]] = {}
    for row in unit_rows(compilation.game, playable):
        unit = playable[row.name]
        key = (titles[unit.name], unit.clause, row.attack, row.defence, row.move)
        alike.setdefault(key if unit.badge else (unit.name,), []).append(row)
    rows = []
    for same in alike.values():
        unit = playable[same[0].name]
        badges = [badge for row in same if (badge := playable[row.name].badge)]
        remarks = [f"Its icon is marked {listed(badges, 'or')}."] if badges[1:] else []
        bought = demand[unit.name].sentence if unit.name in demand else ""
        remark = " ".join([*remarks, bought]).strip()
        title = capitalised(titles[unit.name] if same[1:] else unit.title)
        rows.append(same[0]._replace(title=title, clause=unit.clause, remark=remark, demand=bought))
    return rows


def unit_titles(compilation: Compilation) -> dict[str, str]:
    """What players call each kind of unit, whatever its number."""
    titles = {name: _title(name) for name in compilation.game.units}
    return titles | {unit.name: _unnumbered(unit) for unit in compilation.units}


def _unnumbered(unit: NewUnit) -> str:
    if not unit.badge:
        return unit.title
    number = rf"\(?(?<!\w){re.escape(unit.badge)}(st|nd|rd|th)?(?!\w)\)?"
    return " ".join(re.sub(number, "", unit.title).split()) or unit.title


def base_units(compilation: Compilation) -> list[UnitRow]:
    """The base game's units that are for sale, unless they would swamp the sheet."""
    game = compilation.game
    for_sale = _prices(_rules(game, game.frontiers))
    rows = unit_rows(game, (name for name in compilation.base.units if name in for_sale))
    return rows if len(rows) <= _MOST_BASE_UNITS else []


def unit_rows(game: Game, names: Iterable[str]) -> list[UnitRow]:
    """A unit's price is that at the start, or else one that a technology or a trigger brings."""
    prices = _prices(_rules(game, game.player_frontiers.values()))
    later_prices = _prices(game.production_rules.values())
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
    return capitalised(re.sub(r"\baa\b", "AA", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", spoken(name))))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _kind(unit: Attachment) -> str:
    kinds = {"isAir": "air", "isSea": "sea", "isConstruction": "structure"}
    return next((kind for option, kind in kinds.items() if unit.flag(option)), "land")


def _prices(rules: Iterable[SaleRule]) -> dict[str, list[str]]:
    """Each unit's different prices."""
    prices: dict[str, list[str]] = {}
    for rule in rules:
        cost = " + ".join(
            str(amount) if resource == MONEY else counted(amount, resource, resource)
            for resource, amount in rule.costs.items()
        )
        for unit, quantity in rule.results.items():
            price = (cost or "0") + (f" for {quantity}" if quantity != 1 else "")
            if price not in prices.setdefault(unit, []):
                prices[unit].append(price)
    return prices


def _rules(game: Game, frontiers: Iterable[str]) -> Iterator[SaleRule]:
    for frontier in dict.fromkeys(frontiers):
        names = game.frontiers[frontier].rules if frontier in game.frontiers else ()
        yield from (game.production_rules[n] for n in names if n in game.production_rules)
