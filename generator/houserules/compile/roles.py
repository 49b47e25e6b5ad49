"""Which of a base game's units fill each role, judged by what they can do."""

from collections.abc import Callable
from functools import cached_property

from houserules.game import MONEY, Attachment, Game


class Casting:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._units = {name: unit for name in game.units if (unit := game.unit(name))}
        self._cast: dict[str, list[str]] = {}

    def units(self, role: str) -> list[str]:
        if role not in self._cast:
            self._cast[role] = _FINDERS[role](self) if role in _FINDERS else []
        return self._cast[role]

    def where(self, test: Callable[[Attachment], object], among: str | None = None) -> list[str]:
        names = self._units if among is None else self.units(among)
        return [name for name in names if test(self._units[name])]

    @cached_property
    def prices(self) -> dict[str, dict[str, int]]:
        """What each starting frontier sells, and for how much."""
        game = self.game
        return {
            frontier: {
                unit: rule.costs.get(MONEY, 0)
                for name in game.frontiers[frontier].rules
                if (rule := game.production_rules.get(name))
                for unit in rule.results
            }
            for frontier in game.player_frontiers.values()
            if frontier in game.frontiers
        }


def _is_land(unit: Attachment) -> bool:
    return not unit.flag("isAir") and not unit.flag("isSea")


def _fights(unit: Attachment) -> bool:
    return not unit.flag("isInfrastructure") and unit.number("attack") + unit.number("defense") > 0


def _infantry(cast: Casting) -> list[str]:
    soldiers = cast.where(_fights, "land-units")
    if named := [name for name in soldiers if name.casefold() == "infantry"]:
        return named
    cheapest = {
        min(sold, key=prices.__getitem__)
        for prices in cast.prices.values()
        if (sold := [name for name in soldiers if name in prices])
    }
    return [name for name in soldiers if name in cheapest]


def _guns(cast: Casting) -> list[str]:
    infantry = set(cast.units("infantry"))
    givers = {
        support.target
        for support in cast.game.attachments_of("UnitSupportAttachment")
        if infantry & set(support.names("unitType"))
        and "offence" in support.names("side")
        and "allied" in support.names("faction")
        and support.number("bonus") > 0
    }
    return cast.where(lambda unit: unit.flag("artillery") or unit.target in givers, "land-units")


def _mechanized(cast: Casting) -> list[str]:
    others = {*_guns(cast), *cast.units("tank"), *cast.units("infantry")}
    return cast.where(
        lambda unit: _fights(unit) and unit.number("movement") > 1 and unit.target not in others,
        "land-units",
    )


def _factories(cast: Casting, *, major: bool) -> list[str]:
    """Only a game whose factories differ in size has major and minor ones."""
    sizes = {n: cast._units[n].number("canProduceXUnits") for n in cast.units("factory")}
    sizes = {name: size for name, size in sizes.items() if size > 0}
    if len(set(sizes.values())) < 2:
        return []
    wanted = max(sizes.values()) if major else min(sizes.values())
    return [name for name, size in sizes.items() if size == wanted]


def _bases(cast: Casting, serving: str) -> list[str]:
    served = set(cast.units(serving))
    return cast.where(
        lambda unit: (
            _is_land(unit)
            and unit.number("movement") == 0
            and not unit.flag("canProduceUnits")
            and served & {*unit.counts("givesMovement"), *unit.counts("repairsUnits")}
        )
    )


def _is_submarine(unit: Attachment) -> bool:
    return unit.flag("isSub") or (unit.flag("isFirstStrike") and unit.flag("canEvade"))


def _is_tactical(unit: Attachment) -> bool:
    return unit.flag("isStrategicBomber") and unit.number("carrierCost") > 0


_FINDERS: dict[str, Callable[[Casting], list[str]]] = {
    "infantry": _infantry,
    "mechanized-infantry": _mechanized,
    "artillery": lambda c: [n for n in _guns(c) if c._units[n].number("movement") == 1],
    "self-propelled-artillery": lambda c: [
        n for n in _guns(c) if c._units[n].number("movement") > 1
    ],
    "tank": lambda c: [
        n for n in c.where(lambda u: u.flag("canBlitz"), "land-units") if n not in _guns(c)
    ],
    "anti-aircraft": lambda c: c.where(
        lambda u: u.flag("isAAforCombatOnly") and not _fights(u), "land-units"
    ),
    "fighter": lambda c: c.where(
        lambda u: _fights(u) and not u.flag("isStrategicBomber"), "aircraft"
    ),
    "tactical-bomber": lambda c: c.where(_is_tactical, "aircraft"),
    "bomber": lambda c: c.where(
        lambda u: u.flag("isStrategicBomber") and not _is_tactical(u), "aircraft"
    ),
    "air-transport": lambda c: c.where(
        lambda u: u.flag("isAirTransport") and u.number("attack") == 0, "aircraft"
    ),
    "transport": lambda c: c.where(
        lambda u: u.number("transportCapacity") > 0 and not _is_submarine(u), "ships"
    ),
    "submarine": lambda c: c.where(_is_submarine, "ships"),
    "warship": lambda c: c.where(
        lambda u: (
            (u.number("attack") > 0 or u.number("carrierCapacity") > 0) and not _is_submarine(u)
        ),
        "ships",
    ),
    "factory": lambda c: c.where(lambda u: u.flag("canProduceUnits") and _is_land(u)),
    "major-factory": lambda c: _factories(c, major=True),
    "minor-factory": lambda c: _factories(c, major=False),
    "air-base": lambda c: _bases(c, "aircraft"),
    "naval-base": lambda c: _bases(c, "ships"),
    "land-units": lambda c: c.where(lambda u: _is_land(u) and u.number("movement") > 0),
    "aircraft": lambda c: c.where(lambda u: u.flag("isAir")),
    "ships": lambda c: c.where(lambda u: u.flag("isSea")),
}

ROLE_NAMES = tuple(_FINDERS)
