"""What an IPC buys in a battle, when it is spent as well as it can be."""

from collections import Counter
from contextlib import suppress
from functools import cache, partial

from houserules.game import MONEY
from houserules.odds.battle import Arrival, NoOddsError
from houserules.odds.setup import costs
from houserules.odds.value.situations import ATTACK, SITUATIONS, Engagement
from houserules.odds.value.trials import Armies, Trials

_DEFENDERS = {False: 12, True: 5}
"""How large the defence grows, on land and at sea."""
_MOST_PURCHASES = 40


class Choices:
    """One power's choices in the base game."""

    def __init__(self, trials: Trials) -> None:
        self._trials = trials
        game, roster = trials.theatre.game, trials.theatre.roster
        self._power = roster.power(trials.power)
        self.prices = costs.on_sale(game, *self._power)
        self.armies = cache(self._arms_race)
        self._rate = cache(self._best_rate)

    def break_even(self, trials: Trials, unit: str, situation: Engagement) -> float | None:
        """The IPCs that would help as much as one such unit, in this game or a variant of it."""
        armies = self.armies(situation.at_sea)
        if armies is None or not trials.can_be_in(unit, situation):
            return None
        rate = self._rate(ATTACK if situation.arrival is Arrival.DROPPED else situation)
        return trials.gain(armies, situation, unit) / rate if rate > 1e-6 else None

    def staples(self, situation: Engagement) -> list[str]:
        """The troops, or the surface ships, that money alone buys in any number."""
        theatre = self._trials.theatre
        domain, roster = "sea" if situation.at_sea else "land", theatre.roster
        units = [roster.unit(name, self._power) for name, price in self.prices.items() if price > 0]
        able = [
            unit.name
            for unit in units
            if unit.domain == domain
            and not (unit.infrastructure or unit.stance(situation.attacking).suicide)
            and unit.stance(situation.attacking).strength
            and self._trials.can_be_in(unit.name, situation)
        ]
        rules = theatre.game.production_rules.values()
        unfit = {name for rule in rules if rule.costs.keys() - {MONEY} for name in rule.results}
        for name in able:
            options = roster.options(name)
            if options.number("maxBuiltPerPlayer") >= 0 or options.values("consumesUnits"):
                unfit.add(name)
            # Against an army of submarines, one aircraft would be worth any price.
            if options.flag("isFirstStrike"):
                unfit.add(name)
        return [name for name in able if name not in unfit] or able

    def _arms_race(self, at_sea: bool) -> Armies | None:
        """Whichever side is behind buys what helps it most for the money."""
        plain = [s for s in SITUATIONS if s.at_sea == at_sea and not s.army_lands]
        attack, defence = (next(s for s in plain if s.attacking == side) for side in (True, False))
        if not (self.staples(attack) and self.staples(defence)):
            return None
        cheapest = (min(self.staples(s), key=self.prices.__getitem__) for s in (attack, defence))
        armies = Armies(*(Counter([unit]) for unit in cheapest))
        for _ in range(_MOST_PURCHASES):
            is_ahead = self._trials.chance(armies, attack) >= 0.5
            if is_ahead and armies.defend.total() >= _DEFENDERS[at_sea]:
                break
            buyer = defence if is_ahead else attack
            best = max(self.staples(buyer), key=partial(self._gain_per_ipc, armies, buyer))
            armies = armies.having(buyer.attacking, armies.of(buyer.attacking) + Counter([best]))
        return armies

    def _best_rate(self, situation: Engagement) -> float:
        armies = self.armies(situation.at_sea)
        assert armies is not None
        gains = (self._gain_per_ipc(armies, situation, unit) for unit in self.staples(situation))
        return max(gains, default=0)

    def _gain_per_ipc(self, armies: Armies, situation: Engagement, unit: str) -> float:
        with suppress(NoOddsError):
            return self._trials.gain(armies, situation, unit) / self.prices[unit]
        return 0
