"""Answers a condition's tests for the starting board, with people in every seat."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache, cached_property

from houserules.game import Game
from houserules.game.attachments import to_number
from houserules.meaning import conditions as tests
from houserules.meaning.conditions import Whose
from houserules.odds.setup.powers import NEUTRAL, Powers

_KINDS_OF_RELATION = {"anyWar": "war", "anyAllied": "allied", "anyNeutral": "neutral"}


class StartingBoard:
    def __init__(self, game: Game, powers: Powers) -> None:
        self._game, self._powers = game, powers
        self._meant = cache(self._owners_meant)

    def passes(
        self, test: tests.Condition, round_number: int, technologies: Mapping[str, frozenset[str]]
    ) -> bool | None:
        """None where it cannot be told."""
        game = self._game
        match test:
            case tests.Not(part):
                passes = self.passes(part, round_number, technologies)
                return None if passes is None else not passes
            case tests.OptionOn(name):
                return game.is_on(name)
            case tests.InRound(spans):
                return any(
                    to_number(first) <= round_number <= to_number(last, round_number)
                    for first, last in spans
                )
            case tests.Knows(power, names, needed):
                keys = {game.advances.get(name, name) for name in names}
                return _is_enough(len(keys & technologies.get(power, frozenset())), needed)
            case tests.AtWar(power, enemies, needed):
                return _is_enough(sum(self._powers.at_war(power, e) for e in enemies), needed)
            case tests.Related(first, second, kind, rounds) if rounds < 1:
                if kind in _KINDS_OF_RELATION:
                    return self._powers.relation(first, second) == _KINDS_OF_RELATION[kind]
                now = game.starting_relationships.get(frozenset((first, second)))
                return kind in ("any", now) or (False if now else None)
            case tests.Computer(plays=plays):
                return not plays
            case tests.Fought():
                return False
            case tests.Holds() | tests.Present() | tests.AtMost():
                if test.places.group not in ("", "map") or test.whose is Whose.ENEMY_WARSHIPS:
                    return None
                places, least = test.places.names or game.territories, test.places.needed
                found = sum(self._passes_in(place, test) for place in places)
                return found >= (len(places) if least is None else least)
        return None

    def _passes_in(self, place: str, test: tests.Holds | tests.Present | tests.AtMost) -> bool:
        owners = self._meant(test.powers, test.whose)
        if isinstance(test, tests.Holds):
            return self._game.owners.get(place) in owners
        there = [(unit, n) for (owner, unit), n in self._units[place].items() if owner in owners]
        surplus = [
            sum(n for unit, n in there if unit in units or not units) - number
            for units, number in test.forces
        ]
        if isinstance(test, tests.Present):
            return bool(there) and min(surplus) >= 0
        return max(surplus) <= 0

    def _owners_meant(self, named: tests.Names, whose: Whose) -> set[str]:
        if whose is Whose.OWN:
            return set(named)
        is_meant = self._powers.at_war if whose is Whose.ENEMIES else self._powers.allied
        meant = {other for other in self._powers.all if any(is_meant(p, other) for p in named)}
        return meant - set(named) if whose is Whose.ALLIES else meant

    @cached_property
    def _units(self) -> dict[str, Counter[tuple[str, str]]]:
        units = defaultdict[str, Counter[tuple[str, str]]](Counter)
        for each in self._game.placements:
            units[each.territory] += Counter({(each.owner or NEUTRAL, each.unit): each.quantity})
        return units


def _is_enough(found: int, needed: int) -> bool:
    return found >= needed if needed else not found
