"""Infantry: each power's ordinary foot soldier. It is the one role that every army has."""

from collections import Counter, defaultdict
from functools import cached_property

from houserules.compile.resolve.roles.units import RoleResolver, attacks, called
from houserules.game import MONEY

MOUNTED = r"\bmech|\bmot\b|motori[sz]ed|half ?track|mobile inf|\bapc\b"
_ON_FOOT = r"infantry|\binf\b"


class Infantry:
    def __init__(self, roles: RoleResolver) -> None:
        self._roles = roles
        self._game = roles.game
        self._soldiers = roles.where(attacks, "land-units")

    def find(self) -> list[str]:
        """The most numerous first. Empty if the game gives no hint which of several it is."""
        armies = {power: units for power, units in self._armies.items() if units}
        named = {power: self._by_name(power, units) for power, units in armies.items()}
        if not any(named[power] or self._is_clear(power, units) for power, units in armies.items()):
            return []
        found = [named[power] or self._commonest(power, units) for power, units in armies.items()]
        # A power that buys nothing but tanks has no infantry.
        pace = max(map(self._pace, filter(None, named.values())), default=None)
        found = [unit for unit in found if pace is None or self._pace(unit) <= pace]
        numbers = sum(self._starting.values(), Counter[str]())
        return sorted(dict.fromkeys(found), key=lambda unit: -numbers[unit])

    def contenders(self) -> list[str]:
        """The cheapest first."""
        on_foot = {unit for units in self._armies.values() for unit in self._on_foot(units)}
        return sorted((unit for unit in self._soldiers if unit in on_foot), key=self._price)

    def _by_name(self, power: str, units: list[str]) -> str | None:
        """Of `infantry` and `alpine_infantry`, the plainer."""
        options = self._roles.options
        named = [
            u for u in units if called(options[u], _ON_FOOT) and not called(options[u], MOUNTED)
        ]
        exact = [unit for unit in named if unit.casefold() == "infantry"]
        starting = self._starting[power]
        return min(exact or named, key=lambda unit: (-starting[unit], len(unit)), default=None)

    def _is_clear(self, power: str, units: list[str]) -> bool:
        on_foot = self._on_foot(units)
        return len(on_foot) == 1 or any(self._starting[power][unit] for unit in on_foot)

    def _commonest(self, power: str, units: list[str]) -> str:
        starting = self._starting[power]
        return min(self._on_foot(units), key=lambda unit: (-starting[unit], self._price(unit)))

    def _on_foot(self, units: list[str]) -> list[str]:
        """The slowest of these, guns aside."""
        options = self._roles.options
        units = [unit for unit in units if not options[unit].flag("artillery")] or units
        pace = min(map(self._pace, units), default=0)
        return [unit for unit in units if self._pace(unit) == pace]

    def _pace(self, unit: str) -> int:
        return self._roles.options[unit].number("movement")

    def _price(self, unit: str) -> float:
        rules = self._game.production_rules.values()
        prices = (r.costs.get(MONEY, 0) / r.results[unit] for r in rules if r.results.get(unit))
        return min(prices, default=float("inf"))

    @cached_property
    def _armies(self) -> dict[str, list[str]]:
        """The soldiers that each power can ever buy; where none buys any, those it starts with."""
        sold = {power: self._sold_to(power) for power in self._game.players}
        if not any(units.intersection(self._soldiers) for units in sold.values()):
            sold = {power: set(self._starting[power]) for power in sold}
        return {power: [u for u in self._soldiers if u in units] for power, units in sold.items()}

    def _sold_to(self, power: str) -> set[str]:
        game = self._game
        frontiers = {game.player_frontiers.get(power, "")}
        frontiers |= {frontier for frontier, player in self._moves if player == power}
        rules = {
            rule
            for name in frontiers & game.frontiers.keys()
            for rule in game.frontiers[name].rules
        }
        rules |= {rule for frontier, rule in self._additions if frontier in frontiers}
        known = rules & game.production_rules.keys()
        return {unit for rule in known for unit in game.production_rules[rule].results}

    @cached_property
    def _moves(self) -> set[tuple[str, str]]:
        """The frontiers that triggers give to players."""
        return {
            (frontier, player)
            for trigger in self._game.attachments_of("TriggerAttachment")
            for frontier in trigger.values("frontier")
            for player in trigger.names("players") or [trigger.target]
        }

    @cached_property
    def _additions(self) -> set[tuple[str, str]]:
        """The rules that triggers add to frontiers."""
        triggers = self._game.attachments_of("TriggerAttachment")
        edits = (value.partition(":") for t in triggers for value in t.values("productionRule"))
        return {(frontier, rule) for frontier, _, rule in edits}

    @cached_property
    def _starting(self) -> defaultdict[str | None, Counter[str]]:
        numbers: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
        for placed in self._game.placements:
            numbers[placed.owner][placed.unit] += placed.quantity
        return numbers
