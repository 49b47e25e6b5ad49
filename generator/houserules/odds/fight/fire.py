"""One side's ordinary fire at the other: who fires together, at what, and with what result."""

from functools import cache
from typing import NamedTuple

from houserules.odds.battle import Army, Battle
from houserules.odds.fight import dice, ranking
from houserules.odds.fight.casualties import Casualties
from houserules.odds.fight.dice import Hits
from houserules.odds.fight.forces import Chances, Counts, Remnant, Side, followed, slots_in
from houserules.odds.fight.support import Backing, Rollers


class FiringGroup(NamedTuple):
    """Units that roll together, since they have the same targets."""

    firers: int
    targets: int


class Fire:
    def __init__(self, battle: Battle, side: Side, enemy: Side) -> None:
        self.battle, self.rules, self.side, self.enemy = battle, battle.rules, side, enemy
        self.backing = Backing(battle.supports, side, side, enemy, guns=False)
        self.targets = enemy.fighters & ~enemy.suicides
        self.reach = [self.targets & ~enemy.named(s.unit.cannot_target) for s in side.slots]
        self.hidden = [
            enemy.where(lambda target, s=s: s.unit.name in target.unit.hidden_from)  # type: ignore[misc]
            for s in side.slots
        ]
        """For each slot, the enemies that it can hit only beside a destroyer."""
        self._line = self._strongest_first(side, _rating(side))
        self._hits: dict[tuple[object, ...], Hits] = {}
        self.volleys = cache(self._volleys)
        self.casualties = cache(self._casualties)
        self._ranked = cache(self._rank)

    def at(
        self, force: Remnant, enemy: Remnant, firers: int, before: Chances, lingers: bool
    ) -> Chances:
        """What these slots make of the enemy, who is `before` by the earlier fire of this round."""
        if not (firers := firers & force.active_mask):
            return before

        def fired_at(target: Remnant) -> Chances:
            chances = None
            for volley in self.volleys(firers, target.mask):
                take = self.casualties(volley.targets, lingers=lingers).take
                hits = self.hits(force, volley.firers, enemy)
                if chances is None:
                    chances = take(target, hits)
                else:
                    chances = followed(chances, lambda left: take(left, hits))  # noqa: B023
            return chances or {target: 1.0}

        return fired_at(*before) if len(before) == 1 else followed(before, fired_at)

    def can_hit(self, force: Remnant, enemy: Remnant) -> bool:
        return any(
            self.hits(force, volley.firers, enemy)[0] < 1
            for firers in (force.mask & ~self.side.strikers, force.mask & self.side.strikers)
            for volley in self.volleys(firers, enemy.mask)
        )

    def hits(self, force: Remnant, firers: int, enemy: Remnant) -> Hits:
        """Every volley has all the support of its side afresh."""
        key = force.active, firers, *(enemy.active[slot] for slot in self.backing.enemy_slots)
        if (hits := self._hits.get(key)) is None:
            runs = _present(self._line, force.active, firers)
            runs = self.backing.supported(runs, force.active, enemy.active)
            hits = self._hits[key] = self._roll(runs, self.side)
        return hits

    def bombardment(self, force: Remnant, enemy: Remnant) -> Chances:
        battle, target = self.battle, self.enemy
        ships = Side(Army(battle.bombarding), attacking=True)
        line = self._strongest_first(ships, ranking.bombarding)
        backing = Backing(battle.supports, ships, self.side, target, guns=False)
        runs = _present(line, ships.start.alive, ships.start.mask)
        hits = self._roll(backing.supported(runs, force.alive, enemy.alive), ships)
        lingers = self.rules.bombarded_fire_back
        return self.casualties(target.fighters, lingers=lingers, bombarded=True).take(enemy, hits)

    def _volleys(self, firers: int, enemies: int) -> list[FiringGroup]:
        by_targets: dict[int, FiringGroup] = {}
        for slot in slots_in(firers):
            reach = self.reach[slot] & ~(0 if firers & self.side.destroyers else self.hidden[slot])
            if present := reach & enemies:
                others, targets = by_targets.get(present, (0, reach))
                by_targets[present] = FiringGroup(others | 1 << slot, targets)
        submarines = enemies & self.enemy.where(
            lambda slot: slot.unit.hidden_from and slot.unit.domain == "sea"
        )
        # Aircraft that cannot hit submarines go first. The rest stay in the order of their names.
        return sorted(
            by_targets.values(),
            key=lambda volley: bool(
                volley.firers & ~self.side.aircraft or volley.targets & submarines
            ),
        )

    def _casualties(
        self,
        targets: int,
        *,
        lingers: bool,
        damages: bool = True,
        bombarded: bool = False,
        by_guns: bool = False,
    ) -> Casualties:
        protected = self.rules.defenceless_transports and not by_guns
        last = self.enemy.transports if protected else 0
        groups = filter(None, (targets & ~last, targets & last))
        rankings = [self._ranked(group, bombarded) for group in groups]
        return Casualties(self.enemy, rankings, damages=damages, lingers=lingers)

    def _rank(self, targets: int, bombarded: bool) -> ranking.Ranking:
        hit, firing = self.enemy, self.side
        ratings = _rating(hit), _rating(firing)
        if bombarded:
            # The engine ranks the defenders under bombardment as if they were the ships.
            ratings = ranking.bombarding, ranking.bombarding
            hit, firing = Side(hit.army, attacking=True), Side(firing.army, attacking=False)
        backing = Backing(self.battle.supports, hit, hit, firing, guns=False)
        return ranking.Ranking(hit, targets, ratings, backing, firing.start.alive, self.rules)

    def _strongest_first(self, side: Side, rating: ranking.Rating) -> list[Rollers]:
        """The order in which support is handed out."""
        line = [Rollers(index, 0, *rating(slot)) for index, slot in enumerate(side.slots)]
        return sorted(line, key=lambda run: -dice.bounded(run.strength, self.rules.dice_sides))

    def _roll(self, runs: list[Rollers], side: Side) -> Hits:
        sides, slots = self.rules.dice_sides, side.slots
        if self.rules.low_luck:
            powers = (n * dice.power(s, r, sides, slots[at].unit.best_roll) for at, n, s, r in runs)
            return dice.low_luck(sum(powers), sides)
        thrown = []
        for slot, number, strength, rolls in runs:
            chance = dice.bounded(strength, sides) / sides
            if rolls > 1 and slots[slot].unit.best_roll:
                thrown.append((1 - (1 - chance) ** rolls, number))
            elif rolls > 0:
                thrown.append((chance, number * rolls))
        return dice.rolled(thrown)


def _rating(side: Side) -> ranking.Rating:
    return ranking.attacking if side.attacking else ranking.defending


def _present(line: list[Rollers], counts: Counts, mask: int) -> list[Rollers]:
    return [
        Rollers(slot, counts[slot], strength, rolls)
        for slot, _, strength, rolls in line
        if mask >> slot & 1 and counts[slot]
    ]
