"""Places by role: found on the map by their geography, then emptied and given their owners."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, NamedTuple

from houserules.proof.geography import Geography
from houserules.proof.signals import CannotStage

if TYPE_CHECKING:
    from houserules.proof.board import Board

OWN, ENEMY, SEA = "own", "enemy", "sea"


@dataclass(frozen=True)
class Spot:
    """What one place must be: `own` land, `enemy` land, a named power's land, or `sea`."""

    owner: str = OWN
    _: KW_ONLY
    coastal: bool | None = None
    worth: int = 0
    """The least IPC value."""
    where: Callable[[str], bool] | None = None
    """Any further test of the territory's name."""


class Border(NamedTuple):
    home: str
    target: str


class Coast(NamedTuple):
    home: str
    sea: str
    target: str


class PlaceFinder:
    """No territory is handed out twice in one game."""

    def __init__(self, board: "Board", geography: Geography) -> None:
        self.taken: set[str] = set()
        self._board = board
        self._map = geography
        self._game = geography.game

    def path(self, *spots: str | Spot) -> list[str]:
        """Territories in a row, each next to the one before."""
        return self._claim(spots, self._game.territories)

    def beside(self, territory: str, spot: str | Spot = OWN) -> str:
        """One more place, next to this one."""
        return self._claim([spot], self._neighbours(territory))[0]

    def land(self, owner: str = OWN, *, coastal: bool | None = None, worth: int = 0) -> str:
        return self.path(Spot(owner, coastal=coastal, worth=worth))[0]

    def chain(self, length: int) -> list[str]:
        """The power's own territories in a row."""
        return self.path(*[OWN] * length)

    def border(self) -> Border:
        """The power's territory, next to the enemy's."""
        return Border(*self.path(OWN, ENEMY))

    def coast(self) -> Coast:
        """The power's territory and the enemy's, on one sea zone."""
        return Coast(*self.path(OWN, SEA, ENEMY))

    def factory(
        self, owner: str = OWN, unit: str | None = None, *, coastal: bool | None = None
    ) -> str:
        """Where the owner starts with a factory, of this type or any. Only the factory is left."""
        power = self._power(owner)
        kinds = (unit,) if unit else self._board.roles("factory")
        sites = {
            placed.territory: placed.unit
            for placed in self._game.placements
            if placed.unit in kinds and self._game.owners.get(placed.territory) == power
        }
        fitting = [name for name in sites if coastal in (None, self._map.is_coastal(name))]
        fitting.sort(key=lambda name: -self._map.value(name))
        site = self._first_free(fitting, f"{unit or 'factory'} of the {power}")
        self._board.put(site, {sites[site]: 1}, power)
        return site

    def capital(self, owner: str = OWN) -> str:
        power = self._power(owner)
        capitals = (name for name in self._game.territories if self._map.capital_of(name) == power)
        return self._first_free(capitals, f"capital of the {power}")

    def victory_city(self, owner: str = OWN) -> str:
        """A victory city that the owner starts with, other than a capital."""
        power = self._power(owner)
        cities = [
            name
            for name, holder in self._game.owners.items()
            if holder == power and self._map.is_victory_city(name)
            if not self._map.capital_of(name)
        ]
        cities.sort(key=self._map.is_special)
        return self._first_free(cities, f"victory city of the {power} besides their capital")

    def _first_free(self, names: Iterable[str], what: str) -> str:
        name = next((name for name in names if name not in self.taken), None)
        if name is None:
            raise CannotStage(f"this game has no {what}")
        self.taken.add(name)
        self._board.clear(name)
        return name

    def _claim(self, wanted: Sequence[str | Spot], starts: Iterable[str]) -> list[str]:
        spots = [Spot(spot) if isinstance(spot, str) else spot for spot in wanted]
        found = self._plainest_path([self._candidates(spot) for spot in spots], starts)
        if found is None:
            row = ", ".join(spot.owner for spot in spots)
            raise CannotStage(f"this game has no free place that fits: {row}")
        for name, spot in zip(found, spots, strict=True):
            self.taken.add(name)
            self._board.clear(name)
            if spot.owner != SEA:
                self._board.set_owner(name, self._power(spot.owner))
        return found

    def _plainest_path(
        self, candidates: list[dict[str, int]], starts: Iterable[str]
    ) -> list[str] | None:
        best: tuple[float, list[str] | None] = (float("inf"), None)
        least = [min(oddities.values(), default=0) for oddities in candidates]

        def extend(path: list[str], oddity: int, choices: Iterable[str]) -> None:
            nonlocal best
            oddities = candidates[len(path)]
            fitting = (name for name in choices if name in oddities and name not in path)
            for name in sorted(fitting, key=oddities.__getitem__):
                longer, total = [*path, name], oddity + oddities[name]
                if total + sum(least[len(longer) :]) >= best[0]:
                    return
                if len(longer) == len(candidates):
                    best = (total, longer)
                else:
                    extend(longer, total, self._neighbours(name))

        extend([], 0, starts)
        return best[1]

    def _candidates(self, spot: Spot) -> dict[str, int]:
        """The territories that fit, each with how far it is from being plain."""
        return {
            name: self._oddity(name, spot)
            for name in self._game.territories
            if name not in self.taken
            and self._map.is_sea(name) == (spot.owner == SEA)
            and self._map.is_open_to(self._board.power, name)
            and spot.coastal in (None, self._map.is_coastal(name))
            and self._map.value(name) >= spot.worth
            and (spot.where is None or spot.where(name))
        }

    def _oddity(self, name: str, spot: Spot) -> int:
        oddity = 4 * self._map.is_special(name)
        holder = self._game.owners.get(name)
        if spot.owner == SEA:
            return oddity + (holder is not None)
        oddity += 20 * bool(self._map.capital_of(name)) + 4 * self._map.is_victory_city(name)
        if holder != self._power(spot.owner):
            oddity += 1 if holder in (self._board.power, self._board.enemy) else 6
        return oddity

    def _neighbours(self, name: str) -> list[str]:
        return [
            other for other in self._game.neighbours[name] if not self._map.is_canal(name, other)
        ]

    def _power(self, owner: str) -> str:
        return self._board.power if owner == OWN else self._board.enemy if owner == ENEMY else owner
