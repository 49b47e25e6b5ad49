"""The order in which TripleA offers casualties, which its calculator accepts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby

from houserules.odds.battle import Arrival, Rules
from houserules.odds.fight import dice
from houserules.odds.fight.forces import Counts, Side, Slot, slots_in
from houserules.odds.fight.support import Backing, Rollers, Supported

Rating = Callable[[Slot], tuple[int, int]]
"""A unit's strength and number of dice before support."""

_Piece = tuple[int, int]
"""One unit: its slot, and its number there."""


def attacking(slot: Slot) -> tuple[int, int]:
    stance, landed = slot.unit.attack, slot.troop.arrival is Arrival.LANDED
    return stance.strength + stance.terrain + slot.unit.marine * landed, stance.rolls


def defending(slot: Slot) -> tuple[int, int]:
    stance = slot.unit.defense
    return stance.strength + stance.terrain, stance.rolls


def bombarding(slot: Slot) -> tuple[int, int]:
    return slot.unit.bombard + slot.unit.attack.terrain, slot.unit.attack.rolls


class Ranking:
    """The engine ranks single units once, and remembers the order for each rest of that list.

    From a remembered order it takes all of a type before the next type. That is the same thing,
    unless the list mixes types, as it may where some units support others.
    """

    def __init__(
        self,
        side: Side,
        targets: int,
        ratings: tuple[Rating, Rating],
        backing: Backing,
        enemies: Counts,
        rules: Rules,
    ) -> None:
        """`ratings` are those for this side of the battle and for the other, which breaks ties."""
        self._side, self._rating, self._backing = side, ratings[0], backing
        self._enemies, self._sides = enemies, rules.dice_sides
        self._troops = list(slots_in(side.start.mask))
        self._keys = {
            slot: _sort_key(side.slots[slot], ratings, rules)
            for slot in slots_in(targets & side.start.mask)
        }
        self._remembered: dict[Counts, tuple[int, ...]] = {}
        pieces = self._pieces(side.start.alive)
        kinds = [kind for kind, _ in groupby(map(self._kind, pieces))]
        self._fixed = self._by_kind(pieces) if len(kinds) == len(set(kinds)) else None
        if self._fixed is None:
            self._remember(side.start.alive, pieces)

    def weakest_first(self, alive: Counts) -> tuple[int, ...]:
        """The troops that can be hit, each by its first slot."""
        if self._fixed is not None:
            return self._fixed
        counts = [0] * len(alive)
        for first in self._troops:
            counts[first] = sum(alive[first : first + self._side.hit_points[first]])
        if (key := tuple(counts[slot] for slot in self._keys)) not in self._remembered:
            self._remember(tuple(counts), self._pieces(tuple(counts)))
        return self._remembered[key]

    def _remember(self, counts: Counts, pieces: list[int]) -> None:
        left = {slot: counts[slot] for slot in self._keys}
        for lost in range(len(pieces) + 1):
            if (key := tuple(left.values())) not in self._remembered:
                self._remembered[key] = self._by_kind(pieces[lost:])
            if lost < len(pieces):
                left[pieces[lost]] -= 1

    def _pieces(self, counts: Counts) -> list[int]:
        """The slot of each single unit."""
        keys, slots = self._keys, self._side.slots
        runs = [
            Rollers(slot, counts[slot], *self._rating(slots[slot]))
            for slot in sorted(keys, key=keys.__getitem__, reverse=True)
            if counts[slot]
        ]
        if len(runs) < 2:
            return [run.slot for run in runs for _ in range(run.number)]
        grants = self._backing.grants(runs, counts, self._enemies)
        culling = _Culling(slots, counts, runs, grants, self._sides)
        return [slot for slot, _ in culling.pieces(lambda slot: keys[slot][1:])]

    def _by_kind(self, pieces: list[int]) -> tuple[int, ...]:
        order = list(dict.fromkeys(pieces))
        kinds = [self._kind(slot) for slot in order]
        return tuple(sorted(order, key=lambda slot: kinds.index(self._kind(slot))))

    def _kind(self, slot: int) -> tuple[str, bool]:
        troop = self._side.slots[slot].troop
        return troop.unit.name, troop.unit.marine != 0 and troop.arrival is Arrival.LANDED


def _sort_key(slot: Slot, ratings: tuple[Rating, Rating], rules: Rules) -> tuple[int, ...]:
    unit = slot.unit
    stealthy = unit.evades or unit.attack.first_strike or bool(unit.hidden_from) or unit.destroyer
    repaired = rules.hit_points_are_repaired and unit.hit_points > 1
    carries_or_flies = unit.domain == "air" or unit.carrier or unit.transport
    here, opposite = (
        8 * dice.power(*rating(slot), rules.dice_sides, unit.best_roll)
        + 4 * stealthy
        + repaired
        + carries_or_flies
        for rating in ratings
    )
    load = len(slot.troop.passengers)
    return here, unit.cost, opposite, stealthy, repaired, carries_or_flies, unit.movement, load


class _Culling:
    """Takes away, one by one, the unit whose own power and support to others is least."""

    def __init__(
        self,
        slots: list[Slot],
        counts: Counts,
        runs: list[Rollers],
        grants: Iterable[Supported],
        sides: int,
    ) -> None:
        self._slots, self._sides = slots, sides
        values = {(r.slot, n): [r.strength, r.rolls] for r in runs for n in range(r.number)}
        self._given: dict[_Piece, tuple[Counter[_Piece], Counter[_Piece]]]
        self._given = defaultdict(lambda: (Counter(), Counter()))
        for offer, run, start, stop, place in grants:
            for number in range(start, stop):
                receiver = runs[run].slot, number
                values[receiver][offer.adds_rolls] += offer.support.bonus
                if not offer.from_enemy:
                    giver = offer.giver(counts, place + number - start)
                    self._given[giver][offer.adds_rolls][receiver] += offer.support.bonus
        self._values = {piece: _less((s, r), 0, 0) for piece, (s, r) in values.items()}
        self._own = {piece: self._power(piece, value) for piece, value in self._values.items()}

    def pieces(self, tie_break: Callable[[int], tuple[int, ...]]) -> list[_Piece]:
        left, taken = list(reversed(self._values)), []
        names = [slot.unit.name for slot in self._slots]
        # The engine's loop counts up as its list shrinks, and so stops half way.
        for _ in range((len(left) + 1) // 2):
            first_of_type = {names[piece[0]]: piece for piece in reversed(left)}
            candidates = sorted(first_of_type.values(), key=left.index)
            worst = min(candidates, key=lambda piece: (self._worth(piece), tie_break(piece[0])))
            for adds_rolls, receivers in enumerate(self._given.get(worst, ())):
                for receiver, bonus in receivers.items():
                    if receiver in self._values:
                        lost = (0, bonus) if adds_rolls else (bonus, 0)
                        self._values[receiver] = _less(self._values[receiver], *lost)
                        left.remove(receiver)
                        left.insert(0, receiver)
            taken.append(worst)
            left.remove(worst)
            del self._values[worst]
        return taken + left

    def _worth(self, piece: _Piece) -> int:
        worth = self._own[piece]
        if piece not in self._given:
            return worth
        strengths, rolls = self._given[piece]
        for receiver, bonus in strengths.items():
            if receiver in self._values:
                value = _less(self._values[receiver], 0, rolls[receiver])
                worth += bonus if value[1] == 1 else self._drop(receiver, value, bonus, 0)
        for receiver, bonus in rolls.items():
            if receiver in self._values:
                worth += self._drop(receiver, self._values[receiver], 0, bonus)
        return worth

    def _drop(self, piece: _Piece, value: tuple[int, int], strength: int, rolls: int) -> int:
        return self._power(piece, value) - self._power(piece, _less(value, strength, rolls))

    def _power(self, piece: _Piece, value: tuple[int, int]) -> int:
        return dice.power(*value, self._sides, self._slots[piece[0]].unit.best_roll)


def _less(value: tuple[int, int], strength: int, rolls: int) -> tuple[int, int]:
    """The engine zeroes both once either is 0."""
    left = value[0] - strength, value[1] - rolls
    return left if all(left) else (0, 0)
