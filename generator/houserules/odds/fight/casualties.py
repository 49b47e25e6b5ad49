"""Taking hits in an order of losses."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from houserules.odds.fight.dice import Hits
from houserules.odds.fight.forces import Chances, Remnant, Side, slots_in
from houserules.odds.fight.ranking import Ranking


class Casualties:
    """How one side takes the hits of one kind of fire."""

    def __init__(
        self, side: Side, rankings: Sequence[Ranking], *, damages: bool, lingers: bool
    ) -> None:
        """The units of a later ranking are hit only when none of an earlier one is left."""
        self._rankings = rankings
        self._order = cache(partial(_Order, side, damages=damages, lingers=lingers))
        self.trail = cache(self._trail)

    def take(self, force: Remnant, hits: Hits) -> Chances:
        trail = self.trail(force)
        chances = {after: chance for after, chance in zip(trail, hits, strict=False) if chance}
        if overkill := sum(hits[len(trail) :]):
            chances[trail[-1]] = chances.get(trail[-1], 0.0) + overkill
        return chances

    def deaths(self, force: Remnant) -> Iterator[int]:
        """The slot of each unit in turn, if the hits come one at a time."""
        while len(trail := self.trail(force)) > 1:
            before, force = force, trail[1]
            if sum(force.alive) < sum(before.alive):
                yield next(s for s, count in enumerate(before.alive) if force.alive[s] < count)

    def _trail(self, force: Remnant) -> list[Remnant]:
        """The force after no hit, after one, and so on until nothing more can be hit."""
        ranked = tuple(ranking.weakest_first(force.alive) for ranking in self._rankings)
        return self._order(ranked).trail(force)


class _Order:
    """The player's own order of losses, and after it the engine's."""

    def __init__(
        self, side: Side, ranked: tuple[tuple[int, ...], ...], *, damages: bool, lingers: bool
    ) -> None:
        self._side, self._lingers = side, lingers
        # Each troop's slots, the most damaged first.
        groups = (
            [s for first in each for s in reversed(_slots_of(side, first))] for each in ranked
        )
        self._groups = [
            (
                [slot for slot in group if damages and side.hit_points[slot] > 1],
                list(self._deaths(group)),
            )
            for group in groups
        ]
        land = side.fighters & ~side.aircraft if side.army.keeps_land_unit else 0
        self._land = list(slots_in(land))
        self._trails: dict[Remnant, list[Remnant]] = {}

    def trail(self, force: Remnant) -> list[Remnant]:
        fresh = []
        after: Remnant | None = force
        while after is not None and after not in self._trails:
            fresh.append(after)
            after = self._after_one_hit(after)
        trail = [] if after is None else self._trails[after]
        for each in reversed(fresh):
            trail = self._trails[each] = [each, *trail]
        return trail

    def _deaths(self, slots: list[int]) -> Iterator[tuple[list[int], int]]:
        """Sets of slots in turn, each with the number of units at which to move on."""
        side, left = self._side, dict[str, int]()
        for name, number in side.army.losses:
            named = [slot for slot in slots if side.slots[slot].unit.name == name]
            whole = left.get(name, sum(side.start.alive[slot] for slot in named))
            left[name] = 0 if number is None else max(whole - number, 0)
            yield named, left[name]
        yield slots, 0

    def _after_one_hit(self, force: Remnant) -> Remnant | None:
        alive, hit = force.alive, self._side.hit
        spared = self._land if self._land and sum(alive[s] for s in self._land) == 1 else ()
        for sturdy, deaths in self._groups:
            for slot in sturdy:
                if alive[slot]:
                    return hit(force, slot, 1, 1, self._lingers)
            for skipped in (spared, ()) if spared else ((),):
                for slots, floor in deaths:
                    if floor and sum(alive[slot] for slot in slots) <= floor:
                        continue
                    for slot in slots:
                        if alive[slot] and slot not in skipped:
                            return hit(force, slot, 1, self._side.hit_points[slot], self._lingers)
        return None


def _slots_of(side: Side, first: int) -> range:
    return range(first, first + side.hit_points[first])
