"""The break-even cost of each unit, for one power."""

from collections.abc import Iterator, Sequence

from houserules.odds.battle import NoOddsError
from houserules.odds.results import UnitPrice, Yardstick
from houserules.odds.setup import caveats, costs
from houserules.odds.setup.theatre import Theatre
from houserules.odds.value.market import Choices
from houserules.odds.value.situations import SITUATIONS
from houserules.odds.value.subjects import is_touched
from houserules.odds.value.trials import Trials
from houserules.wording import listed

_NOTICEABLE = 0.05


class PriceList:
    def __init__(
        self, base: Theatre, variant: Theatre, power: str, subjects: Sequence[str]
    ) -> None:
        """`subjects` are the units in question. The base's own are priced beside them."""
        self.power = power
        self._refusals: list[str] = []
        # A power that the variant adds is measured against the base's first.
        old = power if power in base.powers.all else base.powers.all[0]
        self._before = Trials(base, old, base.powers.likeliest((), [old]))
        self.trials = Trials(variant, power, variant.powers.likeliest((), [power]))
        self.market = Choices(self._before)
        roster = variant.roster
        self._prices = costs.on_sale(variant.game, *roster.power(power))
        self._units = {
            name: roster.unit(name, roster.power(power)) for name in (*subjects, *self._prices)
        }
        domains = {self._units[name].domain for name in subjects} or {"land", "sea"}
        at_sea = "sea" in domains or any(
            self._units[name].domain == "air" and not self._units[name].infrastructure
            for name in subjects
        )
        self.situations = [s for s in SITUATIONS if (at_sea if s.at_sea else domains != {"sea"})]
        beside = (
            name
            for name in self._prices
            if name in self.market.prices
            and any(self.trials.can_be_in(name, situation) for situation in self.situations)
        )
        self.names = list(dict.fromkeys((*subjects, *beside)))

    def yardsticks(self) -> Iterator[Yardstick]:
        for at_sea in dict.fromkeys(situation.at_sea for situation in self.situations):
            if armies := self.market.armies(at_sea):
                attack, defend = (dict(army.most_common()) for army in armies)
                yield Yardstick(power=self.power, at_sea=at_sea, attack=attack, defend=defend)

    def price(self, name: str) -> UnitPrice:
        is_new = name not in self._before.theatre.game.units
        cost = self._prices.get(name, self._units[name].cost or None)
        base_cost = (
            None if is_new else self.market.prices.get(name, None if name in self._prices else cost)
        )
        now = self._break_even(self.trials, name)
        before = {} if is_new else self._break_even(self._before, name)
        differs = (cost, now.keys()) != (base_cost, before.keys()) or any(
            abs(now[key] - before[key]) >= _least_change(key, before[key]) for key in now
        )
        # Any unit's worth shifts a little when the army around it changes.
        is_changed = differs and is_touched(
            self._before.theatre, self.trials.theatre, self.power, name
        )
        return UnitPrice(
            unit=name,
            power=self.power,
            status="new" if is_new else "changed" if is_changed else "unchanged",
            cost=cost,
            break_even=now,
            base_cost=base_cost,
            base_break_even=before,
        )

    def notes(self) -> Iterator[str]:
        """What is left out of these prices in particular."""
        yield from self._refusals
        theatre, names = self.trials.theatre, set(self.names)
        roster = theatre.in_battles_of(theatre.roster.power(self.power))
        if changing := caveats.changed_by_triggers(roster, names):
            yield f"What triggers do to {listed(changing)} later, or with other map options."
        units = list(self._units.values())
        if markers := caveats.absent_markers(theatre, units, units):
            yield f"The markers that triggers may place: {listed(markers)}."

    def _break_even(self, trials: Trials, name: str) -> dict[str, float]:
        found = {}
        for situation in self.situations:
            try:
                if (value := self.market.break_even(trials, name, situation)) is not None:
                    found[situation.key] = round(value, 2) + 0.0
            except NoOddsError as error:
                self._refusals.append(f"Some figures, as {error.message}.")
        return found


def _least_change(situation: str, worth: float) -> float:
    """A rule that weakens a landing shifts the worth of everything that meets it."""
    return max(_NOTICEABLE, worth / 10 if situation == "against_landing" else 0)
