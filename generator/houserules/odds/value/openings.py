"""The attacks that are possible on the starting board, each with all that can reach it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from houserules.odds.battle import Combatant
from houserules.odds.setup.powers import NEUTRAL
from houserules.odds.setup.theatre import Theatre


class OpeningAttack(NamedTuple):
    attacker: str
    territory: str
    attack: Counter[str]
    landed: Counter[str]
    bombard: Counter[str]


def openings(theatre: Theatre) -> dict[tuple[str, str], OpeningAttack]:
    """By attacker and territory."""
    return {
        (power, opening.territory): opening
        for power in theatre.powers.fighting
        for opening in _Reach(theatre, power).attacks()
    }


class _Reach:
    def __init__(self, theatre: Theatre, power: str) -> None:
        self._theatre, self._power = theatre, power
        self._game, self._roster = game, roster = theatre.game, theatre.roster
        self._own: dict[str, Counter[Combatant]] = {}
        self._defended: set[str] = set()
        self._blocked: set[str] = set()
        for placement in game.placements:
            place, owner = placement.territory, placement.owner or NEUTRAL
            unit = roster.unit(placement.unit, roster.power(owner))
            if place not in game.territories or placement.quantity < 1:
                continue
            if owner == power:
                if not roster.options(unit.name).flag("canNotMoveDuringCombatMove"):
                    self._own.setdefault(place, Counter())[unit] += placement.quantity
            elif theatre.powers.at_war(power, owner) and not unit.infrastructure:
                self._defended.add(place)
                is_ignored = (unit.evades and game.is_on("Ignore Sub In Movement")) or (
                    unit.transport and game.is_on("Ignore Transport In Movement")
                )
                if not is_ignored and (unit.domain == "sea") == self._is_water(place):
                    self._blocked.add(place)
        self._range = cache(self._within_range)
        self._home = self._distances(filter(self._is_friendly, game.territories), 20, self._is_open)

    def attacks(self) -> Iterator[OpeningAttack]:
        for target in filter(self._is_open, sorted(self._defended)):
            attack: Counter[str] = Counter()
            for place, units in self._own.items():
                for unit, number in units.items():
                    fights = unit.attack.strength or (unit.domain == "sea" and not unit.transport)
                    if (
                        fights
                        and target in self._range(place, unit)
                        and self._fits(unit, place, target)
                    ):
                        attack[unit.name] += number
            landed, bombard = self._landing(target)
            if attack or landed:
                yield OpeningAttack(self._power, target, attack, landed, bombard)

    def _fits(self, unit: Combatant, place: str, target: str) -> bool:
        if unit.domain == "air":
            return True
        return self._is_water(place) == self._is_water(target) == (unit.domain == "sea")

    def _within_range(self, start: str, unit: Combatant) -> set[str]:
        if unit.domain == "air":
            out = self._distances([start], unit.movement, self._is_open)
            return {p for p, far in out.items() if far + self._home.get(p, 99) <= unit.movement}
        at_sea, blitzes = unit.domain == "sea", self._roster.options(unit.name).flag("canBlitz")

        def is_passable(place: str) -> bool:
            if (
                self._is_water(place) != at_sea
                or place in self._blocked
                or not self._is_open(place)
            ):
                return False
            return at_sea or self._is_friendly(place) or (blitzes and self._is_hostile(place))

        return set(self._distances([start], unit.movement, is_passable, at_sea=at_sea))

    def _landing(self, target: str) -> tuple[Counter[str], Counter[str]]:
        """Transports load the strongest troops beside them, and unload from an undefended sea."""
        landed, bombard = Counter[str](), Counter[str]()
        if self._is_water(target):
            return landed, bombard
        neighbours, options = self._game.neighbours, self._roster.options
        offshore = {p for p in neighbours[target] if self._is_water(p)} - self._blocked
        ashore = {
            place: units.copy() for place, units in self._own.items() if not self._is_water(place)
        }
        for sea in filter(self._is_water, self._own if offshore else ()):
            for ship, number in self._own[sea].items():
                if ship.domain != "sea" or not offshore & self._range(sea, ship):
                    continue
                bombard[ship.name] += number * ship.can_bombard
                troops = [
                    (unit, place)
                    for place in neighbours[sea]
                    for unit in ashore.get(place, ())
                    if unit.domain == "land"
                    and unit.attack.strength
                    and target not in self._range(place, unit)
                ]
                troops.sort(key=lambda troop: -troop[0].attack.strength)
                for _ in range(number):
                    room = options(ship.name).number("transportCapacity")
                    for unit, place in troops:
                        size = options(unit.name).number("transportCost")
                        taken = min(ashore[place][unit], max(room, 0) // size) if size > 0 else 0
                        ashore[place][unit] -= taken
                        landed[unit.name] += taken
                        room -= taken * size
        return +landed, +bombard if +landed else Counter()

    def _distances(
        self,
        starts: Iterable[str],
        most: int,
        is_passable: Callable[[str], bool],
        at_sea: bool = False,
    ) -> dict[str, int]:
        """A move may end in a place that it cannot pass through."""
        found = dict.fromkeys(starts, 0)
        edge = list(found)
        for distance in range(1, most + 1):
            reached = {
                other: distance
                for place in edge
                for other in self._game.neighbours[place]
                if other not in found and not (at_sea and self._is_closed_canal(place, other))
            }
            found |= reached
            if not (edge := list(filter(is_passable, reached))):
                break
        return found

    def _is_closed_canal(self, one: str, other: str) -> bool:
        canals = self._game.attachments_of("CanalAttachment")
        far_side = {canal.text("canalName") for canal in canals if canal.target == other}
        return any(
            not all(map(self._is_friendly, canal.names("landTerritories")))
            for canal in canals
            if canal.target == one and canal.text("canalName") in far_side
        )

    def _is_water(self, place: str) -> bool:
        return self._game.territories[place].water

    def _is_friendly(self, place: str) -> bool:
        owner = self._game.owners.get(place, NEUTRAL)
        return self._theatre.powers.allied(self._power, owner) and not self._is_water(place)

    def _is_hostile(self, place: str) -> bool:
        owner = self._game.owners.get(place)
        return owner is not None and self._theatre.powers.at_war(self._power, owner)

    def _is_open(self, place: str) -> bool:
        """Not impassable, nor the land of a power with which this one is at peace."""
        options = self._game.territory(place)
        if options and options.flag("isImpassable"):
            return False
        if self._is_water(place) or self._is_friendly(place) or self._is_hostile(place):
            return True
        is_unowned = place not in self._game.owners
        return (
            is_unowned
            and place in self._defended
            and not self._game.is_on("Neutrals Are Impassable")
        )
