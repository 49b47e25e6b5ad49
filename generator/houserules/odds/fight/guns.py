"""Fire before a round, in the style of anti-aircraft guns."""

from collections.abc import Iterator
from functools import partial
from math import ceil, comb
from typing import NamedTuple

from houserules.odds.battle import Arrival
from houserules.odds.fight import dice
from houserules.odds.fight.fire import Fire
from houserules.odds.fight.forces import Chances, Remnant, followed, slots_in
from houserules.odds.fight.support import Backing, Rollers


class _GunShots(NamedTuple):
    strength: int
    number: int


class _Mark(NamedTuple):
    """What lots are drawn for: units that one hit kills, or a single unit that takes more."""

    slot: int
    lots: int
    is_one_unit: bool
    sure_hits: int = 0


class Guns:
    def __init__(self, fire: Fire) -> None:
        self._fire, self._rules = fire, fire.rules
        self._side, self._enemy = side, enemy = fire.side, fire.enemy
        self._guns = {n: gun for n, slot in enumerate(side.slots) if (gun := slot.stance.gun)}
        self._targets = {slot: enemy.named(gun.targets) for slot, gun in self._guns.items()}
        self._silencers = {slot: enemy.named(gun.silenced_by) for slot, gun in self._guns.items()}
        supports = fire.battle.supports if self._guns else ()
        self._backing = Backing(supports, side, side, enemy, guns=True)
        self._aboard, self._enemy_aboard = (
            each.where(lambda slot: slot.troop.arrival is Arrival.DROPPED) for each in (side, enemy)
        )
        # The attacker's guns fire first, and the defender's answer even if they were hit.
        self._lingers = side.attacking

    def ready(self, combat_round: int) -> int:
        """The slots that may have something to fire at in this round."""
        return sum(
            1 << slot
            for slot, gun in self._guns.items()
            if gun.rounds >= combat_round and gun.strength and gun.shots and self._targets[slot]
        )

    def at(self, force: Remnant, enemy: Remnant, combat_round: int) -> Chances:
        # Paratroopers are still aboard in the first round, and neither fire nor are fired at.
        aboard, enemy_aboard = (self._aboard, self._enemy_aboard) if combat_round == 1 else (0, 0)
        batteries: dict[str, list[int]] = {}
        for slot in slots_in(self.ready(combat_round) & force.active_mask & ~aboard):
            if self._targets[slot] & enemy.mask and not self._silencers[slot] & enemy.mask:
                batteries.setdefault(self._guns[slot].kind, []).append(slot)
        chances = {enemy: 1.0}
        for _, battery in sorted(batteries.items()):
            targets = self._targets[battery[0]] & ~enemy_aboard
            chances = followed(chances, partial(self._volley, force, battery, targets))
        return chances

    def _volley(self, force: Remnant, battery: list[int], targets: int, enemy: Remnant) -> Chances:
        if not targets & enemy.mask:
            return {enemy: 1.0}
        count = sum(enemy.alive[slot] for slot in slots_in(targets))
        shots, sides = self._shots(force, enemy, battery, count)
        low_luck = self._rules.low_luck or self._rules.low_luck_guns
        if low_luck:
            hits = dice.low_luck(sum(strength * number for strength, number in shots), sides)
        else:
            hits = dice.rolled((strength / sides, number) for strength, number in shots)
        damages = all(self._guns[slot].damages for slot in battery)
        if self._rules.choose_gun_casualties:
            casualties = self._fire.casualties(
                targets, lingers=self._lingers, damages=damages, by_guns=True
            )
            return casualties.take(enemy, hits)

        marks = list(self._marks(enemy, targets, damages))
        lots = sum(mark.lots for mark in marks)
        if not low_luck and sum(number for _, number in shots) == lots:
            return self._one_die_each(enemy, marks, shots, sides)
        chances: Chances = {}
        for number, chance in enumerate(hits):
            if chance:
                among = _in_groups(marks, number, shots, sides) if low_luck and number else marks
                for after, share in self._drawn(enemy, among, number).items():
                    chances[after] = chances.get(after, 0.0) + chance * share
        return chances

    def _shots(
        self, force: Remnant, enemy: Remnant, battery: list[int], targets: int
    ) -> tuple[list[_GunShots], int]:
        """The dice in the order that they are rolled, and their number of sides."""
        guns = self._guns
        line = sorted(battery, key=lambda slot: -guns[slot].strength / guns[slot].sides)
        runs = [Rollers(s, force.active[s], guns[s].strength, guns[s].shots) for s in line]
        rated = []
        for slot, number, strength, rolls in self._backing.supported(
            runs, force.alive, enemy.alive
        ):
            gun = guns[slot]
            fires = gun.shots < 0 or rolls != 0
            rated.append((gun, dice.bounded(strength, gun.sides) * fires, number * max(rolls, 0)))
        sides = max(rated, key=lambda each: each[1] / each[0].sides)[0].sides
        # A gun with no limit fires at whatever the stronger guns leave.
        unlimited = max(
            (s for gun, s, _ in rated if gun.shots < 0 and gun.sides == sides), default=0
        )
        shots = []
        for gun, strength, number in rated:
            if gun.shots >= 0 and not gun.overstacks and strength > unlimited:
                shots.append(_GunShots(strength, min(number, targets)))
                targets -= shots[-1].number
        shots.append(_GunShots(unlimited, targets))
        shots += [
            _GunShots(s, number) for gun, s, number in rated if gun.shots >= 0 and gun.overstacks
        ]
        return [each for each in shots if all(each)], sides

    def _marks(self, enemy: Remnant, targets: int, damages: bool) -> Iterator[_Mark]:
        for slot in slots_in(targets & enemy.mask):
            if damages and (points := self._enemy.hit_points[slot]) > 1:
                yield from [_Mark(slot, points, True)] * enemy.alive[slot]
            else:
                yield _Mark(slot, enemy.alive[slot], False)

    def _struck(self, enemy: Remnant, mark: _Mark, hits: int) -> Remnant:
        whole = self._enemy.hit_points[mark.slot]
        units, points = (min(hits, 1), hits) if mark.is_one_unit else (hits, whole)
        return self._enemy.hit(enemy, mark.slot, units, points, self._lingers)

    def _one_die_each(
        self, enemy: Remnant, marks: list[_Mark], shots: list[_GunShots], sides: int
    ) -> Chances:
        strengths = (strength for strength, number in shots for _ in range(number))
        chances = {enemy: 1.0}
        for mark in marks:
            hits = dice.rolled([(next(strengths) / sides, 1) for _ in range(mark.lots)])
            chances = followed(chances, partial(self._each_number, mark, hits))
        return chances

    def _each_number(self, mark: _Mark, hits: dice.Hits, enemy: Remnant) -> Chances:
        return {self._struck(enemy, mark, n): chance for n, chance in enumerate(hits) if chance}

    def _drawn(self, enemy: Remnant, marks: list[_Mark], hits: int) -> Chances:
        """The hits that are not sure fall on lots drawn without putting them back."""
        left = sum(mark.lots for mark in marks)
        draws = {(enemy, min(hits - sum(mark.sure_hits for mark in marks), left)): 1.0}
        for mark in marks:
            left -= mark.lots
            earlier, draws = draws, {}
            for (force, due), chance in earlier.items():
                for here in range(max(due - left, 0), min(due, mark.lots) + 1):
                    ways = comb(mark.lots, here) * comb(left, due - here)
                    key = self._struck(force, mark, mark.sure_hits + here), due - here
                    draws[key] = draws.get(key, 0.0) + chance * ways / comb(left + mark.lots, due)
        return {force: chance for (force, _), chance in draws.items()}


def _in_groups(marks: list[_Mark], hits: int, shots: list[_GunShots], sides: int) -> list[_Mark]:
    """In Low Luck, each full group of like targets that adds up to a hit loses its first."""
    strength, *others = {each.strength for each in shots}
    if others or sides % strength or hits > ceil(strength * sum(m.lots for m in marks) / sides):
        return marks
    size, split = sides // strength, []
    for slot in dict.fromkeys(mark.slot for mark in marks):
        alike = [mark for mark in marks if mark.slot == slot]
        grouped, start = sum(mark.lots for mark in alike) // size * size, 0
        for mark in alike:
            places = range(start, start := start + mark.lots)
            firsts = sum(place < grouped and place % size == 0 for place in places)
            split.append((mark, firsts, sum(place >= grouped for place in places)))
    if hits < sum(firsts for _, firsts, _ in split):
        return [mark._replace(lots=firsts) for mark, firsts, _ in split]
    return [mark._replace(lots=rest, sure_hits=firsts) for mark, firsts, rest in split]
