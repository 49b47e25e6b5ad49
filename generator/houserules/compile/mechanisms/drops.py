"""The drop step, in which paratroopers can move by plane only, and the markers that count them."""

from houserules.compile.draft import Draft, Missing
from houserules.compile.mechanisms.arrivals import Arrivals, ground_planes
from houserules.compile.mechanisms.battle_markers import BattleMarkers
from houserules.compile.mechanisms.cargo import Cargo
from houserules.compile.mechanisms.flips import Flips
from houserules.compile.mechanisms.holders import holders
from houserules.compile.mechanisms.steps import StepPlan
from houserules.game import StepKind
from houserules.rules.roles import AIRCRAFT, Place

MOST_COUNTED = 4
"""With more of one type dropped into a battle, all of that type there count as dropped."""

_PLAN = StepPlan(
    "drop",
    "Air Drops",
    "Drop your paratroopers now: they cannot jump in a later step, nor walk in this one. Make no "
    "other move yet.",
    StepKind.COMBAT_MOVE,
    StepKind.COMBAT_MOVE,
    order=-40,
)


def planes_for(draft: Draft, unit: str) -> list[str]:
    """The planes that can drop a unit, under a house rule or the game's own technology."""
    if planes := draft.shared(Cargo).planes_for(unit):
        return planes
    base, options = draft.base, draft.unit(unit)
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


def require_planes(draft: Draft, units: list[str]) -> dict[str, list[str]]:
    """The planes for each of these units that can be dropped; at least one can."""
    found = {unit: planes for unit in units if (planes := planes_for(draft, unit))}
    if not found:
        raise Missing("Nothing that this rule speaks of can be dropped from the air in this game.")
    return found


class Drops:
    """Adds the step only once a unit is watched."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._arrivals: Arrivals | None = None
        self.watched: list[str] = []
        self.markers: dict[str, None] = {}
        """Each battle into which a watched unit is dropped has at least one of these."""

    def counted(self, unit: str, *, one_round: bool = False) -> tuple[str, str]:
        """The marker for each such unit dropped, and the one for more than can be counted."""
        name, brief = self._draft.spoken(unit), "_first_round" * one_round
        each = self._marker(f"dropped_{unit}{brief}", f"One {name} was dropped here.", one_round)
        many = self._marker(
            f"mass_drop_{unit}{brief}",
            f"More than {MOST_COUNTED} {name} units were dropped here.",
            one_round,
        )
        arrivals = self._watch(unit)
        arrivals.count(unit, each, range(1, MOST_COUNTED + 1))
        arrivals.count(unit, many, [MOST_COUNTED + 1])
        return each, many

    def sign(self, units: list[str], *, one_round: bool = False) -> str:
        """The marker in each battle into which any of these units was dropped."""
        name = "air_drop" + "_first_round" * one_round
        marker = self._marker(name, "Troops were dropped into this battle.", one_round)
        for unit in units:
            self._watch(unit).count(unit, marker, [1])
        return marker

    def _marker(self, name: str, description: str, one_round: bool) -> str:
        markers = self._draft.shared(BattleMarkers)
        marker = markers.add(name, description, one_round=one_round, icon="parachute")
        self.markers[marker] = None
        return marker

    def _watch(self, unit: str) -> Arrivals:
        draft = self._draft
        if self._arrivals is None:
            self._arrivals = Arrivals(draft, _PLAN, draft.names.places(Place.LAND))
        if unit not in self.watched:
            steps = self._arrivals.open_to(holders(draft, unit))
            draft.shared(Cargo).drop_only_during(unit, steps)
            draft.shared(Flips).during(steps, [unit], movement=0, canInvadeOnlyFrom="none")
            self.watched.append(unit)
            planes = {plane for each in self.watched for plane in planes_for(draft, each)}
            every_step = [step for names in self._arrivals.steps.values() for step in names]
            ground_planes(draft, every_step, but=planes)
        return self._arrivals
