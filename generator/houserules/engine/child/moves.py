"""Moves, put together as the game window would before it hands them to the delegate."""

from collections.abc import Sequence
from itertools import pairwise

from houserules.engine.child import java
from houserules.engine.child.adapters.base import MoveOrder, abilities, transport_utils
from houserules.engine.child.board import pick
from houserules.engine.child.java import Object
from houserules.engine.child.match import Match, require_accepted, type_name
from houserules.engine.child.scripted import ScriptedPlayers
from houserules.engine.faults import BadOrder, Refused
from houserules.engine.records import Counts


class Moves:
    def __init__(self, match: Match, players: ScriptedPlayers) -> None:
        self._match = match
        self._players = players
        self._is = match.adapter.unit_is

    def move(self, units: Counts, path: Sequence[str], onto: str | None = None) -> None:
        """Ships take their cargo along, and land units that enter the sea board a ship."""
        movers = self._select(units, path[0])
        cargo = [load for mover in movers for load in mover.getTransporting() if load not in movers]
        start, end = self._match.territory(path[0]), self._match.territory(path[-1])
        ships = []
        if end.isWater() and not start.isWater() and any(map(self._is_land, movers)):
            ships = [unit for unit in self._match.adapter.units(end) if self._is_ferry(unit, onto)]
        self._submit(movers + cargo, path, ships=ships)

    def airlift(self, planes: Counts, passengers: Counts, path: Sequence[str]) -> None:
        aircraft, troops = self._select(planes, path[0]), self._select(passengers, path[0])
        self._require_airlift(aircraft, troops)
        seats = transport_utils().mapTransportsToLoad(
            java.array_list(troops), java.array_list(aircraft)
        )
        if seats.size() < len(troops):
            raise Refused(f"the planes have room for {seats.size()} of these {len(troops)} units")
        loads = {
            plane: java.array_list(troop for troop in troops if seats[troop] == plane)
            for plane in seats.values()
        }
        self._submit(aircraft + troops, path, passengers=java.hash_map(loads.items()))

    def bomb(self, units: Counts, path: Sequence[str], target: str | None) -> None:
        players = self._players
        players.bombing, players.was_offered_bombing, players.bombing_target = True, False, target
        try:
            self.move(units, path)
        finally:
            players.bombing = False
        if not players.was_offered_bombing:
            delegate = self._match.step().getDelegate()
            delegate.undoMove(delegate.getMovesMade().size() - 1)
            raise Refused(f"TripleA offers these units no bombing raid on {path[-1]}")

    def _select(self, units: Counts, territory: str) -> list[Object]:
        """The moving power's units: those with most movement left, and laden ships, first."""
        self._match.delegate("IMoveDelegate", "move")
        power = self._match.step().getPlayerId()
        there = self._match.adapter.units(self._match.territory(territory))
        own = [unit for unit in there if unit.getOwner().equals(power)]
        own.sort(key=lambda u: (-float(str(u.getMovementLeft())), u.getTransporting().isEmpty()))
        return pick(own, units, f"of the moving power's in {territory}")

    def _is_land(self, unit: Object) -> bool:
        return not (self._is(unit, "Sea") or self._is(unit, "Air"))

    def _is_ferry(self, unit: Object, wanted: str | None) -> bool:
        power = self._match.step().getPlayerId()
        return bool(
            self._is(unit, "Sea")
            and abilities(unit).getTransportCapacity() > 0
            and wanted in (None, type_name(unit))
            and self._match.data.getRelationshipTracker().isAllied(power, unit.getOwner())
        )

    def _require_airlift(self, aircraft: list[Object], troops: list[Object]) -> None:
        """Only the window checks all of this: the delegates take whatever load they are given."""
        data = self._match.data
        power = self._match.step().getPlayerId()
        if not power.getTechAttachment().getParatroopers():
            raise Refused(f"{power.getName()} cannot load aircraft")
        steps = java.engine("triplea.delegate.GameStepPropertiesHelper")
        in_peace = data.getProperties().get("Paratroopers Can Move During Non Combat", False)
        if steps.isNonCombatMove(data, True) and not in_peace:
            raise Refused("aircraft cannot be loaded in the non-combat move")
        for plane in aircraft:
            if not self._is(plane, "AirTransport"):
                raise Refused(f"{type_name(plane)} carries no units")
        for troop in troops:
            if not self._is(troop, "AirTransportable"):
                raise Refused(f"{type_name(troop)} cannot be carried by air")
        for unit in aircraft + troops:
            if float(str(unit.getAlreadyMoved())) > 0:
                raise Refused(f"{type_name(unit)} has already moved")

    def _submit(
        self,
        units: list[Object],
        path: Sequence[str],
        ships: Sequence[Object] = (),
        passengers: Object = None,
    ) -> None:
        delegate = self._match.delegate("IMoveDelegate", "move")
        territories = [self._match.territory(name) for name in path]
        for here, there in pairwise(territories):
            if not self._match.data.getMap().getNeighbors(here).contains(there):
                raise BadOrder(f"{here.getName()} does not border {there.getName()}")
        route = java.engine("engine.data.Route")(java.array_list(territories))
        loads = java.hash_map() if passengers is None else passengers
        move = MoveOrder(java.array_list(units), route, java.array_list(ships), loads)
        require_accepted(self._match.adapter.move(delegate, move))
