"""The base game as a rule's own function is shown it."""

from collections import Counter
from collections.abc import Mapping

from houserules.compile.missing import Missing
from houserules.compile.resolve import politics
from houserules.compile.resolve.names import Resolver
from houserules.game import MONEY, Game
from houserules.model.report import Fidelity, Target
from houserules.rules.core.reading import Stats
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers


class Reading:
    """See `BaseGame`."""

    def __init__(self, base: Game, names: Resolver, target: Target) -> None:
        self.name = base.name
        self.engine = str(target.engine)
        self.exact = target.fidelity is Fidelity.EXACT
        self._base = base
        self._names = names

    def units(self, wanted: Units) -> list[str]:
        return self._names.units_if_any(wanted)

    def places(self, wanted: Places) -> list[str]:
        return self._names.places_if_any(wanted)

    def powers(self, wanted: Powers | None = None) -> list[str]:
        return list(self._names.movers) if wanted is None else self._names.powers(wanted)

    def set_up(self, place: str) -> Mapping[tuple[str | None, str], int]:
        numbers = Counter[tuple[str | None, str]]()
        for placed in self._base.placements:
            if placed.territory == self._place(place):
                numbers[placed.owner, placed.unit] += placed.quantity
        return numbers

    def owner(self, place: str) -> str | None:
        return self._base.owners.get(self._place(place))

    def worth(self, place: str) -> int:
        return self._names.worth(self._place(place))

    def price(self, unit: str) -> int | None:
        (unit,) = self._names.units(unit)
        rules = self._base.production_rules.values()
        return max((r.costs.get(MONEY, 0) for r in rules if unit in r.results), default=None)

    def stats(self, unit: str) -> Stats:
        (unit,) = self._names.units(unit)
        if (options := self._base.unit(unit)) is None:
            raise Missing(f"The unit {unit} has no values in the base game.")
        return Stats(*map(options.number, ("attack", "defense", "movement", "hitPoints")))

    def at_war(self, power: str) -> list[str]:
        return politics.at_war_at_first(self._base, self._names.powers(power)[0])

    def is_on(self, option: str) -> bool:
        return self._base.is_on(option)

    def require(self, holds: object, lacking: str) -> None:
        if not holds:
            raise Missing(lacking)

    def _place(self, place: str) -> str:
        return self._names.places(place)[0]
