"""The states that one side passes through.

A side's units stand in slots, one for each troop and amount of damage. A set of slots is a bit
mask, and a force is a count for each slot.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from houserules.odds.battle import Army, Arrival, Combatant, Stance, Troop

Counts = tuple[int, ...]


class Slot(NamedTuple):
    troop: Troop
    unit: Combatant
    stance: Stance
    hit_points: int
    """Those that are left. A hit moves a unit to the next slot."""


class Remnant:
    """What is left of a side. There is one object for each state, so they compare by identity."""

    __slots__ = (
        "active",
        "active_mask",
        "alive",
        "doomed",
        "index",
        "mask",
        "missing",
        "size",
        "withdrawn",
    )

    def __init__(
        self, side: "Side", alive: Counts, doomed: Counts, withdrawn: Counts, missing: int
    ) -> None:
        self.index = len(side.forces)
        self.alive = alive
        self.doomed = doomed
        """Casualties that still fire. Empty if there are none."""
        self.withdrawn = withdrawn
        """Survivors that have left the battle. Empty if there are none."""
        self.missing = missing
        """The destroyers and first strikers that began this round, if all of them are gone."""
        self.active = _added(alive, doomed)
        self.mask = _mask(alive)
        self.active_mask = _mask(self.active) if doomed else self.mask
        points = sum(map(int.__mul__, alive, side.hit_points))
        self.size: int = 4 * points + 2 * sum(doomed) + bool(missing)
        """Every change makes it smaller."""


Chances = dict[Remnant, float]


class Side:
    def __init__(self, army: Army, attacking: bool) -> None:
        self.army = army
        self.attacking = attacking
        # The engine sorts its lists by name, and that settles ties wherever it ranks units.
        troops = sorted(army.troops, key=lambda t: (t.unit.name, t.arrival is Arrival.LANDED))
        self.slots = [
            Slot(troop, troop.unit, troop.unit.stance(attacking), left)
            for troop in troops
            for left in range(troop.unit.hit_points - troop.damage, 0, -1)
        ]
        self.hit_points = [slot.hit_points for slot in self.slots]
        self.forces: list[Remnant] = []
        self._known: dict[tuple[Counts, Counts, Counts, int], Remnant] = {}
        self.start = self.force(
            tuple(
                s.troop.number * (s.hit_points == s.unit.hit_points - s.troop.damage)
                for s in self.slots
            )
        )
        self.fighters = self.where(lambda s: not s.unit.infrastructure)
        self.aircraft = self.where(lambda s: s.unit.domain == "air")
        self.destroyers = self.where(lambda s: s.unit.destroyer)
        self.strikers = self.where(lambda s: s.stance.first_strike)
        self.suicides = self.where(lambda s: s.stance.suicide)
        self.transports = self.where(lambda s: s.unit.transport and not s.unit.combat_transport)

    def where(self, test: Callable[[Slot], object]) -> int:
        return _mask(map(test, self.slots))

    def named(self, names: frozenset[str]) -> int:
        return self.where(lambda slot: slot.unit.name in names)

    def force(
        self, alive: Counts, doomed: Counts = (), withdrawn: Counts = (), missing: int = 0
    ) -> Remnant:
        key = alive, doomed, withdrawn, missing
        if (force := self._known.get(key)) is None:
            force = self._known[key] = Remnant(self, *key)
            self.forces.append(force)
        return force

    def hit(self, force: Remnant, slot: int, units: int, points: int, lingers: bool) -> Remnant:
        """Some units of a slot each lose some hit points. With `lingers` the dead fire back."""
        alive, doomed = list(force.alive), force.doomed
        alive[slot] -= units
        if points < self.hit_points[slot]:
            alive[slot + points] += units
        elif lingers and units:
            doomed = _added(tuple(units * (s == slot) for s in range(len(alive))), doomed)
        return self.force(tuple(alive), doomed, force.withdrawn, force.missing)

    def without(self, force: Remnant, mask: int) -> Remnant:
        if not force.mask & mask:
            return force
        return self.force(_only(force.alive, ~mask), force.doomed, force.withdrawn, force.missing)

    def withdraw(self, force: Remnant, mask: int) -> Remnant:
        if not force.mask & mask:
            return force
        withdrawn = _added(_only(force.alive, mask), force.withdrawn)
        return self.force(_only(force.alive, ~mask), force.doomed, withdrawn, force.missing)

    def cleared(self, force: Remnant) -> Remnant:
        """Without its casualties."""
        if not force.doomed:
            return force
        return self.force(force.alive, (), force.withdrawn, force.missing)

    def with_missing(self, force: Remnant, missing: int) -> Remnant:
        if force.missing == missing:
            return force
        return self.force(force.alive, force.doomed, force.withdrawn, missing)


def slots_in(mask: int) -> Iterator[int]:
    return (slot for slot in range(mask.bit_length()) if mask >> slot & 1)


def mapped(chances: Chances, change: Callable[[Remnant], Remnant]) -> Chances:
    result: Chances = {}
    for force, chance in chances.items():
        changed = change(force)
        result[changed] = result.get(changed, 0.0) + chance
    return result


def followed(chances: Chances, event: Callable[[Remnant], Chances]) -> Chances:
    """The chances after a further random event."""
    result: Chances = {}
    for force, chance in chances.items():
        for after, share in event(force).items():
            result[after] = result.get(after, 0.0) + chance * share
    return result


def _mask(flags: Iterable[object]) -> int:
    return sum(1 << slot for slot, flag in enumerate(flags) if flag)


def _only(counts: Counts, mask: int) -> Counts:
    return tuple(count * (mask >> slot & 1) for slot, count in enumerate(counts))


def _added(counts: Counts, more: Counts) -> Counts:
    return tuple(map(int.__add__, counts, more)) if more else counts
