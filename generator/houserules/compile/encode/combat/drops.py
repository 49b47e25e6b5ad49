"""The drop step, in which paratroopers can move by plane only, and the markers that count them."""

from functools import cached_property

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.account import Account
from houserules.compile.encode.cargo.holds import Cargo
from houserules.compile.encode.combat.arrivals import Arrivals
from houserules.compile.encode.combat.battle_markers import BattleMarkers
from houserules.compile.encode.owners import Owners
from houserules.compile.encode.turn.steps import StepPlan, Turn
from houserules.compile.ir.nodes import POWER
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has
from houserules.game import StepKind
from houserules.rules.roles import AIRCRAFT, Place

MOST_COUNTED = 4
"""With more of one type dropped into a battle, all of that type there count as dropped."""

_PLAN = StepPlan(
    "drop",
    "Air Drops",
    "Drop your paratroopers now: they cannot jump in a later step, nor walk in this one. Click the "
    "plane alone, raise the numbers in the two boxes that open, and click the target. Then click "
    "Done: the usual combat move follows.",
    StepKind.COMBAT_MOVE,
    StepKind.COMBAT_MOVE,
    order=-15,
)


class Drops:
    """Adds the step only once a unit is watched."""

    def __init__(
        self, draft: Draft, turn: Turn, markers: BattleMarkers, cargo: Cargo, owners: Owners
    ) -> None:
        self._draft = draft
        self._turn = turn
        self._markers = markers
        self._cargo = cargo
        self._owners = owners
        self.watched: dict[str, Account] = {}

    def planes_for(self, unit: str) -> list[str]:
        """The planes that can drop a unit, under a house rule or the game's own technology."""
        if planes := self._cargo.planes_for(unit):
            return planes
        draft, base, options = self._draft, self._draft.base, self._draft.unit(unit)
        starts_with_it = any(t.flag("paratroopers") for t in base.attachments_of("TechAttachment"))
        if not options.flag("isAirTransportable") or not (
            starts_with_it or "paratroopers" in base.advances.values()
        ):
            return []
        return [
            plane
            for plane in draft.names.units_if_any(AIRCRAFT)
            if draft.unit(plane).flag("isAirTransport")
            and draft.unit(plane).number("transportCapacity") >= options.number("transportCost")
        ]

    def seats(self, unit: str) -> dict[str, int]:
        """How many of a unit each plane that can drop it takes."""
        size, options = max(self._draft.unit(unit).number("transportCost"), 1), self._draft.unit
        planes = self.planes_for(unit)
        return {p: max(options(p).number("transportCapacity") // size, 1) for p in planes}

    def require_planes(self, units: list[str]) -> dict[str, list[str]]:
        """The planes for each of these units that can be dropped; at least one can."""
        if found := {unit: planes for unit in units if (planes := self.planes_for(unit))}:
            return found
        raise Missing("Nothing that this rule speaks of can be dropped from the air in this game.")

    def counted(self, unit: str, *, one_round: bool = False) -> tuple[str, str]:
        """The marker for each such unit dropped, and the one for more than can be counted."""
        name, brief = self._draft.spoken(unit), "_first_round" * one_round
        each = self._marker(f"dropped_{unit}{brief}", f"One {name} was dropped here.", one_round)
        many = self._marker(
            f"mass_drop_{unit}{brief}",
            f"More than {MOST_COUNTED} {name} units were dropped here.",
            one_round,
        )
        arrivals, units = self._watch(unit), self._draft.names.numbered(unit)
        arrivals.count(units, each, range(1, MOST_COUNTED + 1))
        arrivals.count(units, many, range(MOST_COUNTED + 1, MOST_COUNTED + 2))
        return each, many

    def sign(self, units: list[str], *, one_round: bool = False) -> str:
        """The marker in each battle into which any of these units was dropped."""
        name = "air_drop" + "_first_round" * one_round
        marker = self._marker(name, "Troops were dropped into this battle.", one_round)
        names = self._draft.names
        for unit in names.kinds(units):
            self._watch(unit).count(names.numbered(unit), marker, range(1, 2))
        return marker

    def finish(self) -> None:
        for account in list(self.watched.values())[:1]:
            with self._draft.booked_to(account):
                self._arrivals.finish(self._draft.names.numbered(*self.watched))

    @cached_property
    def _arrivals(self) -> Arrivals:
        return Arrivals(self._draft, self._turn, self._draft.names.places(Place.LAND), "drop")

    def _marker(self, name: str, description: str, one_round: bool) -> str:
        return self._markers.add(name, description, one_round=one_round, icon="parachute")

    def _watch(self, unit: str) -> Arrivals:
        if unit not in self.watched:
            seats, units = self.seats(unit), self._draft.names.numbered(unit)
            ready = Has((POWER,), WHOLE_MAP, (Force(tuple(units)), Force(tuple(seats))))
            steps = self._arrivals.open_to(_PLAN._replace(needs=ready), self._owners.moving(unit))
            self._arrivals.comes_by(unit, seats)
            for each in units:
                self._cargo.drop_only_during(each, steps)
            self._turn.during(steps, units, movement=0, canInvadeOnlyFrom="none")
            self.watched[unit] = self._draft.account
            planes = {plane for each in self.watched for plane in self.planes_for(each)}
            self._turn.ground_planes(self._arrivals.steps, but=planes)
        return self._arrivals
