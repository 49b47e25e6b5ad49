"""The steps of a combat round, in the engine's order.

Once both forces are known, what a step does to one side is independent of what it does to the
other. So a step gives two separate sets of chances, unless it ends the battle.
"""

from collections.abc import Callable
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from houserules.odds.battle import UNLIMITED, Arrival, Battle
from houserules.odds.fight.fire import Fire
from houserules.odds.fight.forces import Chances, Remnant, Side, mapped, slots_in
from houserules.odds.fight.guns import Guns


class BattleEnd(StrEnum):
    WIN = "win"
    LOSS = "loss"
    RETREAT = "retreat"
    BOTH_DESTROYED = "both destroyed"
    STALEMATE = "stalemate"


class Ending(NamedTuple):
    result: BattleEnd
    attacker: Remnant
    defender: Remnant


Split = tuple[Chances, Chances]
Step = Callable[[Remnant, Remnant], Split | Ending]


class Rounds:
    def __init__(self, battle: Battle) -> None:
        self.battle, self._rules = battle, battle.rules
        self.attacker = attacker = Side(battle.attacker, attacking=True)
        self.defender = defender = Side(battle.defender, attacking=False)
        self.attack, self.defense = (
            Fire(battle, attacker, defender),
            Fire(battle, defender, attacker),
        )
        self.guns = {attacker: Guns(self.attack), defender: Guns(self.defense)}
        self.armed = {
            side: side.where(lambda slot: slot.stance.strength or slot.unit.supporter)
            for side in (attacker, defender)
        }
        self.divers = {
            side: side.where(lambda slot: slot.unit.evades and slot.unit.hidden_from)
            for side in (attacker, defender)
        }
        self._hunters = attacker.where(
            lambda s: (
                s.unit.domain != "land"
                and s.unit.movement
                and (s.stance.strength or (s.stance.gun and s.stance.gun.strength))
            )
        )
        self._landed = attacker.where(lambda slot: slot.troop.arrival is Arrival.LANDED)
        self._bystanders = cache(self._find_bystanders)

    @property
    def last_distinct(self) -> int:
        """All rounds after this one have the same steps."""
        if self._rules.round_limit:
            return self._rules.round_limit
        guns = (s.stance.gun for s in (*self.attacker.slots, *self.defender.slots))
        rounds = (gun.rounds for gun in guns if gun and gun.rounds < UNLIMITED)
        return max(1, self.battle.retreat_after or 1, *rounds)

    def steps(self, number: int) -> list[Step]:
        """The first step judges the round before, and the last is the general fire."""
        early: list[Step] = []
        if has_guns := bool(self.guns[self.attacker].ready(number)):
            early.append(partial(self._attacking_guns, number))
        if has_guns or self.guns[self.defender].ready(number):
            early.append(partial(self._defending_guns, number))
        if number == 1 and self.battle.bombarding:
            early.append(self._bombardment)
        early.append(partial(self._clear_the_field, number))
        if self.attacker.strikers or self.defender.strikers:
            early = [partial(self._noting_the_missing, s) for s in (*early, self._first_strike)]
        return [partial(self._judge, number - 1), *early, self._general_fire]

    # Before the general fire

    def _attacking_guns(self, number: int, attacker: Remnant, defender: Remnant) -> Split:
        return {attacker: 1.0}, self.guns[self.attacker].at(attacker, defender, number)

    def _defending_guns(self, number: int, attacker: Remnant, defender: Remnant) -> Split:
        chances = self.guns[self.defender].at(defender, attacker, number)
        if number == 1:
            chances = mapped(chances, self._without_lost_passengers)
        return chances, {self.defender.cleared(defender): 1.0}

    def _without_lost_passengers(self, force: Remnant) -> Remnant:
        side = self.attacker
        for index in slots_in(side.start.mask):
            troop = side.slots[index].troop
            lost = troop.number - sum(force.alive[index : index + side.hit_points[index]])
            for name in troop.passengers:
                seat = next(
                    seat
                    for seat, slot in enumerate(side.slots)
                    if slot.unit.name == name and slot.troop.arrival is Arrival.DROPPED
                )
                force = side.hit(force, seat, lost, side.hit_points[seat], lingers=False)
        return force

    def _bombardment(self, attacker: Remnant, defender: Remnant) -> Split:
        return {attacker: 1.0}, self.attack.bombardment(attacker, defender)

    def _clear_the_field(self, number: int, attacker: Remnant, defender: Remnant) -> Split | Ending:
        ours, theirs = self.attacker, self.defender
        if attacker.mask & ~ours.fighters:
            attacker = ours.withdraw(attacker, self._bystanders(ours, defender.mask, number + 1))
        if defender.mask & ~theirs.fighters:
            defender = theirs.withdraw(
                defender, self._bystanders(theirs, attacker.mask, number + 1)
            )
        defender = self._without_the_defenceless(attacker, defender)
        # Submarines submerge before an enemy that has only aircraft.
        if _only(attacker, ours.aircraft) and defender.mask & self.divers[theirs]:
            defender = theirs.withdraw(defender, self.divers[theirs])
            if not defender.mask:
                return Ending(BattleEnd.WIN, attacker, defender)
        elif _only(defender, theirs.aircraft) and attacker.mask & self.divers[ours]:
            attacker = ours.withdraw(attacker, self.divers[ours])
            if not attacker.mask:
                return Ending(BattleEnd.LOSS, attacker, defender)
        return {attacker: 1.0}, {defender: 1.0}

    def _find_bystanders(self, side: Side, enemies: int, number: int) -> int:
        """Infrastructure with no part in this round, be it to fire, to support or to be shot at."""
        enemy = self.defender if side.attacking else self.attacker
        guns = (enemy.slots[slot].stance.gun for slot in slots_in(enemies))
        targets = frozenset(t for gun in guns if gun and gun.rounds >= number for t in gun.targets)
        firing = side.where(lambda slot: slot.stance.gun and slot.stance.gun.rounds >= number)
        return ~(side.fighters | self.armed[side] | firing | side.named(targets))

    def _without_the_defenceless(self, attacker: Remnant, defender: Remnant) -> Remnant:
        """The attacker's are spared, since it could retreat."""
        ours, theirs = self.attacker, self.defender
        if not self._rules.defenceless_transports:
            return defender
        if attacker.mask & self._hunters and not defender.active_mask & ~theirs.transports:
            return theirs.without(defender, theirs.transports)
        if attacker.mask & self.armed[ours] and not defender.mask & self.armed[theirs]:
            return theirs.without(defender, theirs.fighters)
        return defender

    def _first_strike(self, attacker: Remnant, defender: Remnant) -> Split:
        ours, theirs = self.attacker, self.defender
        attack_surprises, defense_surprises = self._surprises(attacker, defender)
        always = self._rules.second_edition
        # A surprise takes its victims off at once. Before the second edition it takes all off.
        clears_theirs = attack_surprises or (defense_surprises and not always)
        clears_ours = defense_surprises or (attack_surprises and not always)
        left, right = {attacker: 1.0}, {defender: 1.0}
        if attack_surprises or always:
            right = self.attack.at(attacker, defender, ours.strikers, right, not clears_theirs)
        if defense_surprises or always:
            left = self.defense.at(defender, attacker, theirs.strikers, left, not clears_ours)
        return _after_first_strike(ours, left, clears_ours), _after_first_strike(
            theirs, right, clears_theirs
        )

    def _surprises(self, attacker: Remnant, defender: Remnant) -> tuple[bool, bool]:
        """Whether each side strikes first with no destroyer against it, as the round began."""
        ours, theirs = attacker.mask | attacker.missing, defender.mask | defender.missing
        allowed = self._rules.second_edition or self._rules.defenders_strike_first
        return (
            bool(ours & self.attacker.strikers) and not theirs & self.defender.destroyers,
            bool(theirs & self.defender.strikers)
            and not ours & self.attacker.destroyers
            and allowed,
        )

    def _noting_the_missing(
        self, step: Step, attacker: Remnant, defender: Remnant
    ) -> Split | Ending:
        if isinstance(split := step(attacker, defender), Ending):
            return split
        return _noted(self.attacker, attacker, split[0]), _noted(self.defender, defender, split[1])

    # The general fire, and what follows it

    def _general_fire(self, attacker: Remnant, defender: Remnant) -> Split:
        attack_surprises, defense_surprises = self._surprises(attacker, defender)
        return (
            self._fired_at(self.defense, defender, attacker, defense_surprises),
            self._fired_at(self.attack, attacker, defender, attack_surprises),
        )

    def _fired_at(self, fire: Fire, force: Remnant, enemy: Remnant, has_struck: bool) -> Chances:
        side, strikers = fire.enemy, fire.side.strikers
        chances = {side.force(enemy.alive, (), enemy.withdrawn): 1.0}
        if not (has_struck or self._rules.second_edition):
            chances = fire.at(force, enemy, strikers, chances, lingers=False)
        chances = fire.at(force, enemy, ~strikers, chances, lingers=False)
        if spent := enemy.mask & side.suicides:
            chances = mapped(chances, lambda left: side.without(left, spent))
        return chances

    def _judge(self, number: int, attacker: Remnant, defender: Remnant) -> Split | Ending:
        ours, theirs = self.attacker, self.defender
        if number:
            defender = self._without_the_defenceless(attacker, defender)
        if not attacker.mask & ours.fighters:
            survivors = defender.mask & theirs.fighters or _has_withdrawn(theirs, defender)
            survivors = survivors or _has_withdrawn(ours, attacker)
            return Ending(
                BattleEnd.LOSS if survivors else BattleEnd.BOTH_DESTROYED, attacker, defender
            )
        if not defender.mask & theirs.fighters:
            return Ending(BattleEnd.WIN, attacker, defender)
        if number and (
            number == self._rules.round_limit
            or not (
                self.attack.can_hit(attacker, defender) or self.defense.can_hit(defender, attacker)
            )
        ):
            return Ending(BattleEnd.STALEMATE, attacker, defender)
        if number >= (self.battle.retreat_after or UNLIMITED):
            attacker = ours.withdraw(attacker, self._free_to_retreat(attacker))
            if not attacker.mask:
                return Ending(BattleEnd.RETREAT, attacker, defender)
        return {attacker: 1.0}, {defender: 1.0}

    def _free_to_retreat(self, attacker: Remnant) -> int:
        if not self._landed:
            return attacker.mask
        if self._rules.partial_retreat:
            return ~self._landed
        return self.attacker.aircraft if self._rules.planes_leave_landings else 0


def _only(force: Remnant, mask: int) -> bool:
    return bool(force.mask) and not force.mask & ~mask


def _has_withdrawn(side: Side, force: Remnant) -> bool:
    return any(count and side.fighters >> slot & 1 for slot, count in enumerate(force.withdrawn))


def _after_first_strike(side: Side, chances: Chances, clears: bool) -> Chances:
    if spent := side.suicides & side.strikers:
        chances = mapped(chances, lambda force: side.without(force, spent))
    return mapped(chances, side.cleared) if clears else chances


def _noted(side: Side, before: Remnant, chances: Chances) -> Chances:
    """The engine settles who strikes first as a round begins, whoever is lost after that."""
    began = before.mask | before.missing
    kinds = [mask for mask in (side.destroyers, side.strikers) if began & mask]
    if not kinds or (len(chances) == 1 and before in chances):
        return chances

    def noted(force: Remnant) -> Remnant:
        missing = 0
        for mask in kinds:
            missing |= 0 if force.mask & mask else mask
        return side.with_missing(force, missing)

    return mapped(chances, noted)
