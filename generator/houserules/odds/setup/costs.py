"""What units cost."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import ceil

from houserules.game import MONEY, Game

_OPTIONAL_RULES = ("buyArtillery", "buyDestroyer")


def on_sale(game: Game, power: str, technologies: Collection[str] = ()) -> dict[str, float]:
    """The price of one of each unit that the power can buy at the start."""
    name = game.player_frontiers.get(power, "")
    if name == "production":
        if "industrialTechnology" in technologies:
            name = "productionIndustrialTechnology"
        elif "shipyards" in technologies and game.is_on("Use Shipyards"):
            name = "productionShipyards"
    frontier = game.frontiers.get(name) or game.frontiers.get(game.player_frontiers.get(power, ""))
    rules = list(frontier.rules) if frontier else []
    if name == "production" and game.is_on("Use Destroyers and Artillery"):
        rules += _OPTIONAL_RULES
    return dict(_prices(game, rules))


def values(game: Game, power: str, technologies: Collection[str] = ()) -> dict[str, int]:
    """The engine's total unit value: a power's own price, else the mean of all, and its parts."""
    everywhere = defaultdict(list)
    for unit, price in _prices(game, game.production_rules):
        everywhere[unit].append(ceil(price))
    prices = {unit: int(sum(each) / len(each) + 0.5) for unit, each in everywhere.items()}
    prices |= {unit: ceil(price) for unit, price in on_sale(game, power, technologies).items()}

    def value(name: str, within: frozenset[str]) -> int:
        options = game.unit(name)
        if options and options.number("tuv") >= 0:
            return options.number("tuv")
        parts = options.counts("consumesUnits") if options and name not in within else {}
        return prices.get(name, 0) + sum(n * value(u, within | {name}) for u, n in parts.items())

    return {name: value(name, frozenset()) for name in game.units}


def _prices(game: Game, rules: Iterable[str]) -> Iterable[tuple[str, float]]:
    for rule in filter(None, map(game.production_rules.get, rules)):
        unit, quantity = next(iter(rule.results.items()), ("", 0))
        if unit in game.units and quantity > 0:
            yield unit, rule.costs.get(MONEY, 0) / quantity
