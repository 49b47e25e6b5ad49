"""Taking hits in an order of losses."""

from collections.abc import Iterator, Sequence

from houserules.odds.fight.dice import Hits
from houserules.odds.fight.forces import Chances, Force, Side


class Casualties:
    """How one side takes the hits of one kind of fire."""

    def __init__(
        self, side: Side, ranked: Sequence[int], *, damages: bool, lingers: bool, last: int = 0
    ) -> None:
        """`ranked` is from `weakest_first`. The slots in `last` are hit when no other can be."""
        self._side, self._damages, self._lingers = side, damages, lingers
        # Each troop's slots, the most damaged first.
        slots = [s for first in ranked for s in reversed(_slots_of(side, first))]
        self._groups = [
            (
                [slot for slot in group if damages and side.hit_points[slot] > 1],
                list(self._deaths(group)),
            )
            for group in ([s for s in slots if bool(last >> s & 1) == late] for late in (0, 1))
        ]
        self._land = [s for s, slot in enumerate(side.slots) if slot.unit.domain == "land"]
        self._land = [s for s in self._land if side.army.keeps_land_unit and side.fighters >> s & 1]
        self._trails: dict[Force, list[Force]] = {}

    def trail(self, force: Force) -> list[Force]:
        """The force after no hit, after one, and so on until nothing more can be hit."""
        fresh = []
        after: Force | None = force
        while after is not None and after not in self._trails:
            fresh.append(after)
            after = self._after_one_hit(after)
        trail = [] if after is None else self._trails[after]
        for each in reversed(fresh):
            trail = self._trails[each] = [each, *trail]
        return trail

    def take(self, force: Force, hits: Hits) -> Chances:
        trail = self.trail(force)
        chances = {after: chance for after, chance in zip(trail, hits, strict=False) if chance}
        if overkill := sum(hits[len(trail) :]):
            chances[trail[-1]] = chances.get(trail[-1], 0.0) + overkill
        return chances

    def next_to_die(self, force: Force) -> Iterator[int]:
        """The slot of each unit in turn."""
        trail = self.trail(force)
        for before, after in zip(trail, trail[1:], strict=False):
            if sum(after.alive) < sum(before.alive):
                yield next(s for s, count in enumerate(before.alive) if after.alive[s] < count)

    def _deaths(self, slots: list[int]) -> Iterator[tuple[list[int], int]]:
        """Sets of slots in turn, each with the number of units at which to move on."""
        side, left = self._side, dict[str, int]()
        for name, number in side.army.losses:
            named = [slot for slot in slots if side.slots[slot].unit.name == name]
            whole = left.get(name, sum(side.start.alive[slot] for slot in named))
            left[name] = 0 if number is None else max(whole - number, 0)
            yield named, left[name]
        yield slots, 0

    def _after_one_hit(self, force: Force) -> Force | None:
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
