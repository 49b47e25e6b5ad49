"""The landing step, the only one in which troops can go ashore, and the markers that it leaves."""

from collections.abc import Sequence
from functools import cached_property

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import OptionValue, standard_key
from houserules.compile.encode.cargo.holds import Cargo
from houserules.compile.encode.combat.arrivals import Arrivals, battles_can_go_on
from houserules.compile.encode.combat.battle_markers import BattleMarkers, has_one_round_markers
from houserules.compile.encode.combat.coast import can_close_coast, close_coast
from houserules.compile.encode.seats import person_plays
from houserules.compile.encode.turn.steps import StepPlan, Turn
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import PLACE, POWER
from houserules.compile.ir.tests import FALSE, WHOLE_MAP, Force, Has, Test, all_of, any_of
from houserules.game import StepKind
from houserules.model.report import BattleMarker
from houserules.rules import Effect
from houserules.rules.roles import LAND_UNITS, SHIPS, Place
from houserules.rules.standing.combat import LANDING, first_round
from houserules.wording import listed

MOST_COUNTED = 6
"""How many landed units of one type are counted in one battle."""

INSTRUCTION = (
    "Make every amphibious assault in the Landings step, which comes before the combat move: "
    "troops cannot land later."
)
_PLAN = StepPlan(
    "landing",
    "Landings",
    "Make your amphibious assaults now, from loading to going ashore: troops cannot land later. "
    "Then click Done. Overland attacks and aircraft follow in the usual combat move.",
    StepKind.COMBAT_MOVE,
    StepKind.COMBAT_MOVE,
    order=-20,
)
_CLOSED = "Until then troops cannot walk into a territory on the coast."
_WALKERS = "Troops that walk into a coastal battle before the Landings step ends count as landed."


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

    def __init__(self, draft: Draft, turn: Turn, markers: BattleMarkers, cargo: Cargo) -> None:
        self._draft = draft
        self._turn = turn
        self._markers = markers
        self._cargo = cargo
        self._powers: list[str] = []
        self._signs: dict[str, None] = {}
        self._users: dict[Account, None] = {}
        """The clauses that rely on the step."""

    def surf(self, *, one_round: bool = True) -> str:
        """The marker, owned by the attacker, in each battle that has a landing."""
        name = "surf" if one_round else "beachhead"
        marker = self._marker(name, "Troops are landing in this battle.", one_round)
        self._signs[marker] = None
        self._draft.battle_markers.append(BattleMarker(marker, "landing"))
        return marker

    def counted(
        self,
        units: Sequence[str],
        name: str,
        /,
        *,
        one_round: bool,
        copies: int = 1,
        technology: str | None = None,
        **options: OptionValue,
    ) -> str:
        """A marker, or several, for each of these units that lands."""
        description = f"Stands for {self._draft.spoken(*units)} that is landing."
        marker = self._marker(name, description, one_round, **options)
        self._arrivals.count(units, marker, range(1, MOST_COUNTED + 1), copies, technology)
        self._draft.account.approximate(
            "counted-landing",
            f"TripleA counts up to {MOST_COUNTED} landing units of each type in one battle; any "
            "more fight as if they had come overland.",
        )
        return marker

    def finish(self) -> None:
        """Once all the move steps are known."""
        if not self._users:
            return
        draft, turn = self._draft, self._turn
        troops, moves = landing_units(draft), turn.moves(StepKind.COMBAT_MOVE, *self._powers)
        with draft.booked_to(next(iter(self._users))):
            others = [step for step in moves if step not in self._arrivals.steps]
            could_land = all_of([person_plays(draft), self._can_land(troops)])
            turn.during(others, troops, only=could_land, canInvadeOnlyFrom="none")
            if can_close_coast(draft):
                close_coast(draft, turn.extra_moves(StepKind.COMBAT_MOVE, up_to=_PLAN.order))
            signs = (ir.Put((POWER,), PLACE, tuple(self._signs)),) if self._signs else ()
            self._arrivals.finish(troops, signs)
        escaped = listed(account.clause.id for account in self._users)
        draft.ai_warnings.append(
            "Computer powers land in the usual combat move, where TripleA does not see a landing. "
            f"So their landings are free of {escaped}."
        )

    @cached_property
    def _arrivals(self) -> Arrivals:
        coast = self._draft.names.places(Place.COAST)
        return Arrivals(self._draft, self._turn, coast, "landing")

    def _marker(self, name: str, description: str, one_round: bool, **options: OptionValue) -> str:
        if not self._users:
            self._open()
        self._users[self._draft.account] = None
        self._report_differences()
        return self._markers.add(name, description, one_round=one_round, icon="wave", **options)

    def _open(self) -> None:
        draft = self._draft
        plan = _PLAN._replace(needs=self._can_land(landing_units(draft)))
        walking = _CLOSED if can_close_coast(draft) else _WALKERS
        plan = plan._replace(instruction=f"{plan.instruction} {walking}")
        self._powers = [power for power in draft.names.movers if not _is_landlocked(draft, power)]
        self._turn.ground_planes(self._arrivals.open_to(plan, self._powers))

    def _can_land(self, troops: list[str]) -> Test:
        """The power has a transport, a special ship and its cargo, or troops on an ally's ship."""
        draft = self._draft

        def has(units: Sequence[str], places: Sequence[str] = WHOLE_MAP) -> Test:
            return Has((POWER,), tuple(places), (Force(tuple(units)),)) if units else FALSE

        ships = draft.names.units_if_any(SHIPS)
        ships = [ship for ship in ships if draft.unit(ship).number("transportCapacity") > 0]
        special = {ship: cargo for ship in ships if (cargo := self._cargo.cargo_of(ship))}
        return any_of(
            [
                has([ship for ship in ships if ship not in special]),
                *(all_of([has([ship]), has(cargo)]) for ship, cargo in special.items()),
                has(troops, draft.names.places(Place.SEA)),
            ]
        )

    def _report_differences(self) -> None:
        draft, account = self._draft, self._draft.account
        account.approximate(
            "landing-stays",
            "A landing is noted before the sea battle. If its ships are then sunk or turned back, "
            "an overland attack on that territory still counts as a landing.",
        )
        if not can_close_coast(draft):
            account.approximate("walkers-land", _WALKERS)
        if battles_can_go_on(draft):
            difference = "Troops still on a contested coast from an earlier turn count as landed."
            account.approximate("walkers-land", difference)


def _is_landlocked(draft: Draft, power: str) -> bool:
    """Whether the game confines the power to some land for good."""
    base = draft.base
    rules = base.attachments.get(standard_key("RulesAttachment", power))
    if not (rules and base.is_on("Movement By Territory Restricted")):
        return False
    places = [base.territories.get(name) for name in rules.names("movementRestrictionTerritories")]
    changes = (
        change
        for trigger in base.attachments_of("TriggerAttachment")
        if power in (trigger.names("players") or [trigger.target])
        for change in trigger.values("playerProperty")
    )
    return (
        rules.text("movementRestrictionType") == "allowed"
        and all(place and not place.water for place in places)
        and not any("movementRestriction" in change for change in changes)
    )
