"""A battle's endings, summed up."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from houserules.odds.battle import Battle, Loss
from houserules.odds.fight import chain, limits
from houserules.odds.fight.forces import Remnant
from houserules.odds.fight.rounds import BattleEnd, Ending, Rounds


class Survivors(NamedTuple):
    expected: dict[str, float]
    by_number: list[float]
    """The chance of each number of them, infrastructure apart."""
    ipc_lost: float


class Outcome:
    def __init__(self, battle: Battle) -> None:
        limits.require_small_armies(battle)
        self._rounds = Rounds(battle)
        self._endings = chain.endings(self._rounds)
        attacker = self._rounds.attacker
        self._occupiers = 0 if battle.at_sea else ~attacker.aircraft
        self.chances = dict.fromkeys(BattleEnd, 0.0)
        for ending, chance in self._endings.items():
            self.chances[ending.result] += chance

    @property
    def takes_territory(self) -> float:
        return sum(chance for ending, chance in self._endings.items() if self._is_taken(ending))

    def survivors(self, *, attacking: bool) -> Survivors:
        """The attacker's infrastructure is lost with the battle, the defender's with the land."""
        side = self._rounds.attacker if attacking else self._rounds.defender
        forces: dict[tuple[Remnant, bool], float] = defaultdict(float)
        for ending, chance in self._endings.items():
            if attacking:
                is_beaten = ending.result in (BattleEnd.LOSS, BattleEnd.BOTH_DESTROYED)
                forces[ending.attacker, is_beaten] += chance
            else:
                forces[ending.defender, self._is_taken(ending)] += chance
        expected = dict.fromkeys((troop.unit.name for troop in side.army.troops), 0.0)
        by_number = [0.0] * (
            1 + sum(t.number for t in side.army.troops if not t.unit.infrastructure)
        )
        ipc_lost = float(sum(troop.number * troop.unit.cost for troop in side.army.troops))
        for (force, loses_infrastructure), chance in forces.items():
            number = 0
            for counts in (force.alive, force.withdrawn):
                for slot, count in zip(side.slots, counts, strict=False):
                    if count and not (slot.unit.infrastructure and loses_infrastructure):
                        expected[slot.unit.name] += chance * count
                        ipc_lost -= chance * count * slot.unit.cost
                        number += count * (not slot.unit.infrastructure)
            by_number[number] += chance
        return Survivors(expected, by_number, ipc_lost)

    def _is_taken(self, ending: Ending) -> bool:
        return ending.result is BattleEnd.WIN and bool(ending.attacker.mask & self._occupiers)


def orders_of_losses(battle: Battle) -> Iterator[tuple[Loss, ...]]:
    """The attacker's and then the defender's, under fire that can hit every unit."""
    rounds = Rounds(battle)
    for fire in (rounds.defense, rounds.attack):
        dying = fire.casualties(fire.targets, lingers=False).deaths(fire.enemy.start)
        names = (fire.enemy.slots[slot].unit.name for slot in dying)
        yield tuple(Loss(name, len(list(run))) for name, run in groupby(names))


def lasting(battle: Battle) -> Battle:
    """Without the markers that are gone after the first round."""
    troops = battle.attacker.troops
    staying = tuple(t for t in troops if not (t.unit.infrastructure and t.unit.attack.suicide))
    return battle._replace(attacker=battle.attacker._replace(troops=staying))
