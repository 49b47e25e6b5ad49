"""Tells how units came to a battle, which the engine does not record.

One kind of assault gets a move step of its own. As that step ends, triggers look at each territory
and put markers beside the units that now stand among enemies.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.account import Account
from houserules.compile.draft.wiring import after
from houserules.compile.mechanisms.flips import Flips
from houserules.compile.mechanisms.holders import holders
from houserules.compile.mechanisms.steps import ExtraSteps, StepPlan
from houserules.rules.roles import AIRCRAFT


def ground_planes(draft: Draft, steps: Sequence[str], but: Collection[str] = ()) -> None:
    """Keeps raids and drops out of extra steps, `but` lets some planes fly without bombing.

    The weak AI of 2.5 and newer breaks if a combat move starts with its bomber over a factory.
    """
    flips = draft.shared(Flips)
    for plane in draft.names.units_if_any(AIRCRAFT):
        options = draft.unit(plane)
        if plane in but:
            flips.during(steps, [plane], isStrategicBomber=False, canNotMoveDuringCombatMove=False)
        elif options.flag("isStrategicBomber") or options.flag("isAirTransport"):
            flips.during(steps, [plane], canNotMoveDuringCombatMove=True)


class Arrivals:
    def __init__(self, draft: Draft, plan: StepPlan, territories: Sequence[str]) -> None:
        self._draft = draft
        self._plan = plan
        self.territories = territories
        self.steps: dict[str, list[str]] = {}
        """The step's names, by power."""
        self._counts: dict[str, dict[int, dict[str, int]]] = {}
        self._askers: dict[str, Account] = {}
        draft.later(Phase.STEPS, self._write_counts)

    def open_to(self, powers: Sequence[str]) -> list[str]:
        """Gives these powers the step, and returns its names."""
        added = self._draft.shared(ExtraSteps).add(self._plan, powers)
        self.steps |= added
        return [step for names in added.values() for step in names]

    def count(self, unit: str, marker: str, at: Sequence[int], copies: int = 1) -> None:
        """Puts markers down for each of these numbers that the units in a battle reach."""
        self._askers.setdefault(unit, self._draft.account)
        markers = self._counts.setdefault(unit, defaultdict(dict))
        for number in at:
            markers[number][marker] = copies

    def present(
        self, power: str, territory: str, units: Sequence[str], least: int = 1, absent: bool = False
    ) -> str:
        """The condition that a power has so many of these units there, or if `absent` has not."""
        return self._draft.wiring.condition(
            f"{power} {self._plan.purpose} {territory}",
            power,
            directPresenceTerritories=(territory, 1),
            unitPresence=(":".join(units), least),
            invert=absent or None,
        )

    def place(self, power: str, territory: str, markers: Sequence[str], *conditions: str) -> None:
        """As the step ends, and if the conditions hold in a battle, the markers join it."""
        self._draft.wiring.trigger(
            f"{self._plan.title} {territory}",
            power,
            when=after(self.steps[power]),
            conditions=[self._contested(power, territory), *conditions],
            placement=(":".join([territory, *markers]), 1),
        )

    def _contested(self, power: str, territory: str) -> str:
        """Markers where there is no battle do no harm, so one test serves a whole alliance."""
        players = self._draft.base.players
        alliances = players[power].alliances
        side = [
            p for p in self.steps if p == power or (alliances and players[p].alliances == alliances)
        ]
        return self._draft.wiring.condition(
            f"Enemies in {territory}",
            side[0],
            players=":".join(side),
            enemyPresenceTerritories=(territory, 1),
        )

    def _write_counts(self) -> None:
        for unit, by_number in self._counts.items():
            powers = [power for power in holders(self._draft, unit) if power in self.steps]
            with self._draft.booked_to(self._askers[unit]):
                for number, copies in by_number.items():
                    markers = [marker for marker, n in copies.items() for _ in range(n)]
                    for power in powers:
                        for territory in self.territories:
                            enough = self.present(power, territory, [unit], number)
                            self.place(power, territory, markers, enough)
