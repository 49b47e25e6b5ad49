"""Battles that one power fights to try units out: with dice, to the end, on no terrain."""

from collections import Counter
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

from houserules.odds.battle import Arrival, Battle
from houserules.odds.fight import BattleEnd, Outcome, lasting, orders_of_losses
from houserules.odds.setup import airlift
from houserules.odds.setup.muster import Muster, Question
from houserules.odds.setup.theatre import Theatre
from houserules.odds.value.situations import Engagement

_SUREST = 1e-9


class Armies(NamedTuple):
    attack: Counter[str]
    defend: Counter[str]

    def of(self, attacking: bool) -> Counter[str]:
        return self.attack if attacking else self.defend

    def having(self, attacking: bool, army: Counter[str]) -> "Armies":
        return Armies(army, self.defend) if attacking else Armies(self.attack, army)


class Trials:
    def __init__(self, theatre: Theatre, power: str, enemy: str) -> None:
        self.theatre, self.power, self._enemy = theatre, power, enemy
        self._roster = theatre.roster

    def can_be_in(self, name: str, situation: Engagement) -> bool:
        roster = self._roster
        unit, options = roster.unit(name, roster.power(self.power)), roster.options(name)
        if unit.domain == ("land" if situation.at_sea else "sea"):
            return False
        if situation.arrival is Arrival.DROPPED:
            return airlift.can_drop(roster, roster.power(self.power), name)
        if situation.at_sea and unit.domain == "air" and not situation.attacking:
            return options.number("carrierCost") >= 0
        if not situation.attacking:
            is_armed = unit.supporter or unit.defense.strength or unit.defense.gun
            return not unit.infrastructure or bool(is_armed)
        if unit.infrastructure and not (unit.supporter or unit.attack.strength):
            return False
        moves = unit.movement > 0 and not options.flag("canNotMoveDuringCombatMove")
        return moves and (situation.arrival is Arrival.OVERLAND or self._sails(name))

    def gain(self, armies: Armies, situation: Engagement, unit: str, number: int = 1) -> float:
        """How much further ahead the power is with these units, in standard deviations."""
        if situation.arrival is Arrival.DROPPED:
            planes = Counter({airlift.planes_for(self._roster, unit)[0]: number})
            armies = armies.having(True, armies.attack + planes)
        return _probit(self.chance(armies, situation, Counter({unit: number}))) - _probit(
            self.chance(armies, situation)
        )

    def chance(
        self,
        armies: Armies,
        situation: Engagement,
        more: Counter[str] | None = None,
        draws: float = 0.5,
    ) -> float:
        """The power's chance to win. A draw counts for the share `draws` of a win."""
        attack, defend, dropped = armies.attack, armies.defend, Counter[str]()
        if more and situation.arrival is Arrival.DROPPED:
            dropped = more
        elif more:
            attack, defend = armies.having(
                situation.attacking, armies.of(situation.attacking) + more
            )
        landed = Counter(
            {u: n for u, n in attack.items() if situation.army_lands and self._sails(u)}
        )
        powers = (self.power, self._enemy) if situation.attacking else (self._enemy, self.power)
        question = Question(attack - landed, defend, landed, dropped, "", *powers, low_luck=False)
        battle = Muster(self.theatre, question).battle
        results = _well_fought(battle._replace(rules=battle.rules._replace(round_limit=None)))
        drawn = results[BattleEnd.BOTH_DESTROYED] + results[BattleEnd.STALEMATE]
        return results[BattleEnd.WIN if situation.attacking else BattleEnd.LOSS] + draws * drawn

    def _sails(self, name: str) -> bool:
        options = self._roster.options(name)
        return options.number("transportCost") >= 0 and not options.flag("isAir")


@lru_cache(maxsize=1024)
def chances(battle: Battle) -> dict[BattleEnd, float]:
    """Most of a variant's battles are the same as its base's."""
    return Outcome(battle).chances


@lru_cache(maxsize=1024)
def _well_fought(battle: Battle) -> dict[BattleEnd, float]:
    """TripleA would give up first a gun that is silent for one round. No player does."""
    ours, theirs = orders_of_losses(lasting(battle))
    attacker, defender = (
        battle.attacker._replace(losses=ours),
        battle.defender._replace(losses=theirs),
    )
    return chances(battle._replace(attacker=attacker, defender=defender))


def _probit(chance: float) -> float:
    """On this scale each further unit adds about as much as the last."""
    return NormalDist().inv_cdf(min(max(chance, _SUREST), 1 - _SUREST))
