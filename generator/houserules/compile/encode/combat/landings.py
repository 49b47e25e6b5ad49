"""The landing step, the only one in which troops can go ashore, and the markers that it leaves."""

from functools import cached_property

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import OptionValue
from houserules.compile.encode.combat.arrivals import Arrivals
from houserules.compile.encode.combat.battle_markers import BattleMarkers, has_one_round_markers
from houserules.compile.encode.combat.drops import Drops
from houserules.compile.encode.turn.steps import StepPlan, Turn
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import PLACE, POWER
from houserules.compile.ir.statements import Body
from houserules.compile.ir.tests import FALSE, any_of, negated
from houserules.game import StepKind
from houserules.model.report import BattleMarker
from houserules.rules import Effect
from houserules.rules.roles import LAND_UNITS, SHIPS, Place
from houserules.rules.standing.combat import LANDING, first_round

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
    """Under `--exact`; and by default if an effect asks for it, by `first_round(LANDING)`.

    On 1.9 the step is of no use for what lasts `one_round`.
    """
    if not has_one_round_markers(draft):
        return draft.exact and not one_round
    if draft.light:
        return False
    asking = (getattr(effect, "during", None) for effect in draft.effects(Effect))
    return draft.exact or first_round(LANDING) in asking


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
    """Asking for a marker adds the step, so ask `has_landing_step` first."""

    def __init__(self, draft: Draft, turn: Turn, markers: BattleMarkers, drops: Drops) -> None:
        self._draft = draft
        self._turn = turn
        self._markers = markers
        self._drops = drops
        self._signs: dict[str, None] = {}
        self._users: list[tuple[Account, str | None]] = []
        """The clauses that rely on the step, each with the unit that it has counted."""

    def surf(self, *, one_round: bool = True) -> str:
        """The marker, owned by the attacker, in each battle that has a landing."""
        name = "surf" if one_round else "beachhead"
        marker = self._marker(name, "Troops are landing in this battle.", one_round, None)
        self._signs[marker] = None
        self._draft.battle_markers.append(BattleMarker(marker, "landing"))
        return marker

    def counted(
        self,
        unit: str,
        name: str,
        /,
        *,
        one_round: bool,
        copies: int = 1,
        technology: str | None = None,
        **options: OptionValue,
    ) -> str:
        """A marker, or several, for each unit of this type that lands."""
        description = f"Stands for {self._draft.spoken(unit)} that is landing."
        marker = self._marker(name, description, one_round, unit, **options)
        self._arrivals.count(unit, marker, range(1, MOST_COUNTED + 1), copies, technology)
        self._draft.account.remarks.append(
            f"TripleA counts up to {MOST_COUNTED} landing units of each type in one battle; any "
            "more fight as if they had come overland."
        )
        return marker

    def finish(self) -> None:
        """Once the units that are dropped are known, and all the move steps."""
        if not self._users:
            return
        troops, own = landing_units(self._draft), self._arrivals.steps
        with self._draft.booked_to(self._users[0][0]):
            others = [step for step in self._turn.moves(StepKind.COMBAT_MOVE) if step not in own]
            self._turn.during(others, troops, canInvadeOnlyFrom="none")
            self._arrivals.finish(troops, self._marking(troops))
        for account, counted in self._users:
            self._report_drops(account, counted)

    @cached_property
    def _arrivals(self) -> Arrivals:
        coast = self._draft.names.places(Place.COAST)
        return Arrivals(self._draft, self._turn, _PLAN, coast, "landing")

    def _marker(
        self, name: str, description: str, one_round: bool, unit: str | None, **options: OptionValue
    ) -> str:
        if not self._users:
            landing_units(self._draft)
            self._turn.ground_planes(self._arrivals.open_to(self._draft.names.movers))
        self._users.append((self._draft.account, unit))
        self._draft.account.remarks.append(
            "A landing is noted as the Landings step ends. If its transports are then sunk or "
            "turned back, remove its markers in Edit Mode before the land battle."
        )
        return self._markers.add(name, description, one_round=one_round, icon="wave", **options)

    def _marking(self, troops: list[str]) -> Body:
        """Paratroopers among enemies have come by sea only if no drop was marked there."""
        put, present = ir.Place((POWER,), PLACE, tuple(self._signs)), self._arrivals.present
        if not (self._signs and self._drops.watched):
            return (put,) if self._signs else ()
        others = [unit for unit in troops if unit not in self._drops.watched]
        dropped = present(list(self._drops.markers))
        return (ir.If(any_of([negated(dropped), present(others) if others else FALSE]), (put,)),)

    def _report_drops(self, account: Account, counted: str | None) -> None:
        dropped = self._drops.watched
        if counted is not None and counted in dropped:
            difference = f"Dropped {self._draft.spoken(counted)} counts as landed."
            account.approximate("drops-count-as-landed", difference)
        elif dropped and counted is None:
            account.remarks.append(
                "An air drop is no landing. But in a battle with a drop, TripleA sees a landing "
                f"only if something besides {self._draft.spoken(*dropped)} lands."
            )
