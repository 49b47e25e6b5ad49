"""What rides on what. All requests are collected, and then settled together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.encode.cargo.airborne import AIRLIFT, switch_on_drops
from houserules.compile.encode.cargo.embarking import add_embark_steps, close_ships
from houserules.compile.encode.cargo.stowage import CargoSpace, Stowage, stow
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.ir.nodes import POWER
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has
from houserules.game import Engine, StepKind
from houserules.game.attachments import to_number
from houserules.rules import roles


class _Loading(NamedTuple):
    account: Account
    cargo: Sequence[str]
    carrier: str


class Cargo:
    """Ask, then `settle`. The answers stand from then on."""

    stowage: Stowage

    def __init__(self, draft: Draft, turn: Turn) -> None:
        self._turn = turn
        self._draft = draft
        self._carried: list[_Loading] = []
        self._airlifted: list[_Loading] = []
        self._rooms: dict[str, int] = {}
        self._loners: dict[str, Account] = {}
        self._holds: dict[str, CargoSpace] = {}
        self._askers: list[Account] = []
        self._boarding: dict[str, list[str]] = {}
        """The only steps in which each unit that travels apart fits a carrier."""

    def carry(self, cargo: Sequence[str], carriers: Iterable[str]) -> None:
        self._carried += (_Loading(self._draft.account, cargo, carrier) for carrier in carriers)

    def airlift(self, cargo: Sequence[str], planes: Iterable[str]) -> None:
        self._airlifted += (_Loading(self._draft.account, cargo, plane) for plane in planes)

    def make_room(self, carriers: Iterable[str], room: int) -> None:
        self._rooms |= dict.fromkeys(carriers, room)
        self._askers.append(self._draft.account)

    def keep_apart(self, units: Sequence[str], *, gives_way: bool) -> None:
        ships = [r for r in self._carried if not self._flies(r.carrier)]
        for unit in units:
            request = next((r for r in ships if unit in r.cargo), None)
            if not (request and gives_way) or self._draft.exact:
                self._loners[unit] = self._draft.account
            elif unit in self._draft.names.kinds(units):
                self._leave_to_players(unit, request)

    def planes_for(self, unit: str) -> list[str]:
        """The planes that rules let drop a unit."""
        carriers = (request.carrier for request in self._carried if unit in request.cargo)
        return [carrier for carrier in dict.fromkeys(carriers) if self._flies(carrier)]

    def cargo_of(self, carrier: str) -> list[str]:
        asked = (unit for r in self._carried if r.carrier == carrier for unit in r.cargo)
        return list(dict.fromkeys(asked))

    def room(self, carrier: str) -> int:
        """What `make_room` gave it, at the final scale."""
        return self._rooms[carrier] * self.stowage.scale

    @property
    def has_airlift(self) -> bool:
        return bool(self._airlifted)

    def drop_only_during(self, unit: str, steps: Iterable[str]) -> None:
        draft, steps = self._draft, list(steps)
        draft.edit.overwrite(draft.unit(unit).key, isAirTransportable=None)
        # Where only structures stand, the engine sets passengers down as the battle step starts.
        battles = draft.steps(StepKind.BATTLE)
        self._turn.during([*steps, *battles], [unit], isAirTransportable=True)
        if unit in self._boarding:
            # It must fit a plane now, so nothing may join it on a ship.
            ships = [s for s in draft.names.units_if_any(roles.SHIPS) if self._capacity(s) > 0]
            self._boarding[unit] += steps
            self._turn.during(steps, ships, transportCapacity=0)

    def settle(self) -> None:
        requests = (*self._carried, *self._airlifted)
        askers = [*(request.account for request in requests), *self._loners.values(), *self._askers]
        if askers:
            with self._draft.attempt(askers[0]):
                self._settle()

    def _settle(self) -> None:
        draft = self._draft
        if not draft.exact:
            self._give_way_to_loners()
        if by_air := [r for r in (*self._carried, *self._airlifted) if self._flies(r.carrier)]:
            with draft.booked_to(by_air[0].account):
                switch_on_drops(draft)
        sizes = self._sizes()
        self._holds = {r.carrier: self._hold(r.carrier, sizes) for r in self._carried}
        lifts = [CargoSpace(frozenset(r.cargo), frozenset()) for r in self._airlifted]
        transports = [
            ship for ship in draft.names.units_if_any(roles.SHIPS) if ship not in self._holds
        ]
        ships = [n for s in transports if (n := self._rooms.get(s, self._capacity(s))) > 0]
        whole_ship = [] if draft.exact else [unit for unit in self._loners if unit in sizes]
        self.stowage = stow(sizes, ships, [*self._holds.values(), *lifts], whole_ship)
        self._resize()
        for request in self._carried:
            with draft.booked_to(request.account):
                self._fit_out(request)
        for rank, unit in enumerate(draft.names.kinds(self._loners)):
            with draft.booked_to(self._loners[unit]):
                self._separate(unit, rank, transports)
        if self._airlifted:
            with draft.booked_to(self._airlifted[0].account):
                draft.edit.set_property(AIRLIFT, True)

    def _leave_to_players(self, unit: str, request: _Loading) -> None:
        """A unit small enough for a ship that takes nothing else leaves room on a transport."""
        draft = self._draft
        name, ship = draft.spoken(unit), draft.spoken(request.carrier)
        draft.account.approximate(
            "shares-transports",
            f"TripleA keeps other units off a {ship}, but lets them join {name} on a transport: "
            f"with no extra move step it cannot enforce both this and {request.account.clause.id}.",
            better_with="--exact",
        )
        draft.account.by_hand.append(
            f"Give {name} a transport of their own. If TripleA asks which ship to load, pick an "
            "empty one, or one with the same kind aboard. No edit is needed."
        )

    def _give_way_to_loners(self) -> None:
        """A ship with room for a unit that fills a transport would take any other cargo too."""
        for request in list(self._carried):
            clash = [unit for unit in request.cargo if unit in self._loners]
            if clash and not self._flies(request.carrier):
                self._carried.remove(request)
                ship, cargo = self._draft.spoken(request.carrier), self._draft.spoken(*clash)
                request.account.note(
                    f"Without extra move steps TripleA can enforce either this or "
                    f"{self._loners[clash[0]].clause.id}, and that one comes first.",
                    f"Move the {ship} as usual, and agree that it has {cargo} aboard.",
                    f"To land them, switch on Edit Mode, remove the {cargo} from the coast that "
                    "they left and add them to the territory where they land.",
                    f"If the {ship} is sunk first, remove them.",
                    better_with="--exact",
                )

    def _sizes(self) -> dict[str, int]:
        draft = self._draft
        sizes = {
            unit.target: unit.number("transportCost")
            for unit in draft.game.attachments_of("UnitAttachment")
            if unit.number("transportCost") >= 0
        }
        for request in (*self._carried, *self._airlifted):
            sizes |= {unit: max(sizes.get(unit, 1), 1) for unit in request.cargo}
        return sizes

    def _hold(self, carrier: str, sizes: dict[str, int]) -> CargoSpace:
        cargo = frozenset(self.cargo_of(carrier))
        admitted = set(sizes)
        if self._flies(carrier):
            unit = self._draft.unit
            admitted = {
                u for u in sizes if self.planes_for(u) or unit(u).flag("isAirTransportable")
            }
        return CargoSpace(cargo, frozenset(admitted - cargo), self._rooms.get(carrier))

    def _resize(self) -> None:
        draft, scale = self._draft, self.stowage.scale
        special = [*self._loners.values(), *(r.account for r in self._carried), draft.account]
        with draft.booked_to(special[0]):
            for unit in draft.game.attachments_of("UnitAttachment"):
                room = self._rooms.get(unit.target, unit.number("transportCapacity"))
                if room > 0 and unit.target not in self._holds:
                    draft.edit.overwrite(unit.key, transportCapacity=room * scale)
                if unit.target in self.stowage.sizes:
                    draft.edit.overwrite(unit.key, transportCost=self.stowage.sizes[unit.target])
            if scale > 1:
                self._rescale_base_triggers()
                draft.account.remarks.append(
                    f"TripleA shows transport costs and capacities {scale} times as large as "
                    "usual. Ordinary loads are the same as ever."
                )

    def _rescale_base_triggers(self) -> None:
        def rescaled(assignment: str) -> str:
            value, _, option = assignment.rpartition(":")
            number = to_number(value.removeprefix("-reset-"))
            if option in ("transportCost", "transportCapacity") and number > 0:
                return f"{number * self.stowage.scale}:{option}"
            return assignment

        for trigger in self._draft.base.attachments_of("TriggerAttachment"):
            assignments = trigger.values("unitProperty")
            if (changed := [rescaled(each) for each in assignments]) != assignments:
                self._draft.edit.overwrite(trigger.key, unitProperty=changed)

    def _fit_out(self, request: _Loading) -> None:
        draft, hold = self._draft, self._holds[request.carrier]
        key, carrier = draft.unit(request.carrier).key, draft.spoken(request.carrier)
        draft.edit.overwrite(key, transportCapacity=self.stowage.capacity(hold))
        if self._flies(request.carrier):
            draft.edit.overwrite(key, isAirTransport=True)
            for unit in request.cargo:
                draft.edit.overwrite(draft.unit(unit).key, isAirTransportable=True)
            draft.account.native("air-drop")
            draft.account.remarks.append(
                f"To drop, click the {carrier} alone, where it starts the turn with its "
                "passengers. TripleA asks which planes to load, and then with what: raise each "
                "number from 0. Then click the enemy territory."
            )
        else:
            draft.edit.overwrite(key, isCombatTransport=True)
            draft.account.native("ship-hold")
        self.report_loads(request.carrier, request.cargo)

    def report_loads(self, name: str, cargo: Sequence[str]) -> None:
        """Reports, for the current clause, whatever else the sizes let a carrier take."""
        draft, hold, carrier = self._draft, self._holds[name], self._draft.spoken(name)
        better = "--exact" if self._loners and not draft.exact else None
        if stowaways := self.stowage.stowaways(hold):
            difference = f"TripleA also lets the {carrier} take {draft.spoken(*stowaways)}."
            draft.account.approximate("takes-others", difference, better_with=better)
        if doubled := [unit for unit in self.stowage.doubled(hold) if unit in cargo]:
            difference = f"TripleA lets the {carrier} take more than one {draft.spoken(*doubled)}."
            draft.account.approximate("takes-several", difference, better_with=better)

    def _separate(self, unit: str, rank: int, transports: Sequence[str]) -> None:
        draft, sizes = self._draft, self.stowage.sizes
        if unit not in sizes:
            draft.account.native("never-shipped")
            return
        if draft.exact:
            units = draft.names.numbered(unit)
            steps = add_embark_steps(draft, self._turn, units, sizes, rank)
            self._boarding |= {each: list(steps) for each in units}
            return
        name = draft.spoken(unit)
        draft.account.approximate(
            "whole-ship",
            f"One {name} unit fills a transport, so two cannot share a ship.",
            better_with="--exact",
        )
        if small := [ship for ship in transports if 0 < self._capacity(ship) < sizes[unit]]:
            draft.account.approximate("whole-ship", f"It does not fit on {draft.spoken(*small)}.")
        if weightless := [other for other, size in sizes.items() if size == 0]:
            draft.account.approximate(
                "whole-ship", f"It can still share with {draft.spoken(*weightless)}."
            )

    def finish(self) -> None:
        for unit, steps in self._boarding.items():
            with self._draft.booked_to(self._loners[unit]):
                close_ships(self._draft, self._turn, unit, but=steps)
        if self._airlifted:
            self._open_airlift()
        for request in self._carried:
            self._report_blitzes(request)

    def _report_blitzes(self, request: _Loading) -> None:
        """Older engines check the route of any unit that can be dropped as a passenger's."""
        draft, engine = self._draft, self._draft.target.engine
        if not self._flies(request.carrier):
            return
        older = Engine.V2_5 if engine is Engine.NEWEST else engine
        how = "on foot" if engine is Engine.V1_9 else f"beside a {draft.spoken(request.carrier)}"
        for unit in map(draft.unit, draft.names.kinds(request.cargo)):
            is_slow = unit.number("movement") < 2
            if unit.flag("isAirTransportable") and not (is_slow or unit.flag("canBlitz")):
                account = draft.account_of(unit.target, request.account)
                fault = (
                    f"TripleA {older} lets a {draft.spoken(unit.target)} unit pass through empty "
                    f"enemy land {how}, as if it could blitz."
                )
                if engine is older:
                    account.approximate("blitzes", fault)
                else:
                    # A build for 2.5 cannot prevent it either, so the notes are the place for it.
                    account.remarks.append(fault)

    def _open_airlift(self) -> None:
        """In the non-combat move, only what a rule airlifts can fly."""
        draft, steps = self._draft, self._turn.moves(StepKind.NON_COMBAT_MOVE)
        droppers = [carrier for carrier in self._holds if self._flies(carrier)]
        with draft.booked_to(self._airlifted[0].account):
            jumpers = filter(self.planes_for, self.stowage.sizes)
            self._turn.during(steps, jumpers, isAirTransportable=False)
            self._turn.during(steps, droppers, isAirTransport=False)
        planes = tuple(dict.fromkeys(request.carrier for request in self._airlifted))
        has_plane = Has((POWER,), WHOLE_MAP, (Force(planes),))
        for account, cargo, plane in self._airlifted:
            hold = CargoSpace(frozenset(cargo), frozenset())
            with draft.booked_to(account):
                self._turn.during(steps, cargo, only=has_plane, isAirTransportable=True)
                room = self.stowage.capacity(hold)
                self._turn.during(steps, [plane], isAirTransport=True, transportCapacity=room)
                account.triggers(
                    "airlift",
                    f"In the non-combat move, click the {draft.spoken(plane)} alone, where it "
                    f"starts the turn with one {draft.spoken(*cargo, joiner='or')}. In the two "
                    "boxes that open, raise the numbers from 0, then click where it is to land.",
                )
                if doubled := self.stowage.doubled(hold):
                    difference = f"TripleA lets it take more than one {draft.spoken(*doubled)}."
                    account.approximate("takes-several", difference)

    def _flies(self, unit: str) -> bool:
        return self._draft.unit(unit).flag("isAir")

    def _capacity(self, unit: str) -> int:
        return self._draft.unit(unit).number("transportCapacity")
