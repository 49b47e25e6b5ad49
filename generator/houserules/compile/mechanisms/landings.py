"""The landing step, the only one in which troops can go ashore, and the markers that it leaves."""

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.parts import OptionValue
from houserules.compile.mechanisms.arrivals import Arrivals, ground_planes
from houserules.compile.mechanisms.battle_markers import BattleMarkers, has_one_round_markers
from houserules.compile.mechanisms.drops import Drops
from houserules.compile.mechanisms.flips import Flips
from houserules.compile.mechanisms.steps import ExtraSteps, StepPlan
from houserules.game import StepKind
from houserules.rules.combat import LANDING, Situation, first_round
from houserules.rules.notes import HouseNote, Remark
from houserules.rules.roles import LAND_UNITS, SHIPS, Place

MOST_COUNTED = 6
"""How many landed units of one type are counted in one battle."""

INSTRUCTION = (
    "Make every amphibious assault in the Landings step, and no other move: troops cannot land "
    "later, and any that enter a coastal battle in that step count as having landed."
)
_PLAN = StepPlan(
    "landing",
    "Landings",
    "Load, sail and land for your amphibious assaults. Move nothing else but their escorts: "
    "overland attacks and aircraft follow in the usual combat move.",
    StepKind.COMBAT_MOVE,
    StepKind.COMBAT_MOVE,
    order=-20,
)


def has_landing_step(draft: Draft, *, one_round: bool = True) -> bool:
    """Under `--exact`; and by default if some rule set is all about the first round ashore.

    On 1.9 the step is of no use for what lasts `one_round`.
    """
    if not has_one_round_markers(draft):
        return draft.exact and not one_round
    if draft.light:
        return False
    situations: dict[str, set[Situation | None]] = {}
    for account in draft.accounts:
        for effect in account.clause.effects:
            if not isinstance(effect, HouseNote | Remark):
                during = getattr(effect, "during", None)
                situations.setdefault(account.configured.name, set()).add(during)
    return draft.exact or {first_round(LANDING)} in situations.values()


def landing_units(draft: Draft) -> list[str]:
    """The land units that ships can carry; there is at least one."""
    if not any(
        draft.unit(ship).number("transportCapacity") > 0 for ship in draft.names.units_if_any(SHIPS)
    ):
        raise Missing("No ship in this game carries troops.")
    if not any(
        territory.water != draft.base.territories[other].water
        for territory in draft.base.territories.values()
        for other in draft.base.neighbours[territory.name]
    ):
        raise Missing("This game has no coast.")
    units = [u for u in draft.names.units(LAND_UNITS) if draft.unit(u).number("transportCost") >= 0]
    if not units:
        raise Missing("No unit in this game can board a ship.")
    return units


class Landings:
    """Making it adds the step, so ask `has_landing_step` first. Use from `Phase.COMBAT` on."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._troops = landing_units(draft)
        self._arrivals = Arrivals(draft, _PLAN, draft.names.places(Place.COAST))
        self._steps = self._arrivals.open_to(draft.names.movers)
        ground_planes(draft, self._steps)
        self._signs: dict[str, None] = {}
        # Once every effect has been encoded, and the units that are dropped are known.
        draft.later(Phase.STEPS, self._close_other_steps)
        draft.later(Phase.STEPS, self._write_signs)

    def surf(self, *, one_round: bool = True) -> str:
        """The marker, owned by the attacker, in each battle that has a landing."""
        name = "surf" if one_round else "beachhead"
        marker = self._marker(name, "Troops are landing in this battle.", one_round)
        self._signs[marker] = None
        self._own_up()
        return marker

    def counted(
        self, unit: str, name: str, /, *, one_round: bool, copies: int = 1, **options: OptionValue
    ) -> str:
        """A marker, or several, for each unit of this type that lands."""
        spoken = self._draft.spoken(unit)
        marker = self._marker(name, f"Stands for {spoken} that is landing.", one_round, **options)
        self._arrivals.count(unit, marker, range(1, MOST_COUNTED + 1), copies)
        self._draft.account.remarks.append(
            f"TripleA counts up to {MOST_COUNTED} landing units of each type in one battle; any "
            "more fight as if they had come overland."
        )
        self._own_up(unit)
        return marker

    def _marker(self, name: str, description: str, one_round: bool, **options: OptionValue) -> str:
        markers = self._draft.shared(BattleMarkers)
        return markers.add(name, description, one_round=one_round, icon="wave", **options)

    def _own_up(self, counted: str | None = None) -> None:
        draft, account = self._draft, self._draft.account
        account.remarks.append(
            "A landing is noted as the Landings step ends. If its transports are then sunk or "
            "turned back, remove its markers in Edit Mode before the land battle."
        )

        def compare_with_drops() -> None:
            dropped = draft.shared(Drops).watched
            if counted in dropped:
                account.approximate(
                    "drops-count-as-landed", f"Dropped {draft.spoken(counted)} counts as landed."
                )
            elif dropped and counted is None:
                account.remarks.append(
                    f"An air drop is no landing. But in a battle with a drop, TripleA sees a "
                    f"landing only if something besides {draft.spoken(*dropped)} lands."
                )

        draft.later(Phase.STEPS, compare_with_drops)

    def _close_other_steps(self) -> None:
        moves = self._draft.shared(ExtraSteps).moves(StepKind.COMBAT_MOVE)
        others = [step for step in moves if step not in self._steps]
        self._draft.shared(Flips).during(others, self._troops, canInvadeOnlyFrom="none")

    def _write_signs(self) -> None:
        if not self._signs:
            return
        arrivals, drops, signs = self._arrivals, self._draft.shared(Drops), list(self._signs)
        paratroopers = list(drops.watched)
        others = [unit for unit in self._troops if unit not in paratroopers]
        for power in arrivals.steps:
            for coast in arrivals.territories:
                if others:
                    arrivals.place(power, coast, signs, arrivals.present(power, coast, others))
                if paratroopers:
                    present = arrivals.present(power, coast, paratroopers)
                    by_sea_alone = arrivals.present(
                        power, coast, [*others, *drops.markers], absent=True
                    )
                    arrivals.place(power, coast, signs, present, by_sea_alone)
