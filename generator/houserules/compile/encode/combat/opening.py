"""The opening marker, which is in every one of a power's battles for the first round."""

from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.encode.combat.arrivals import Alliances
from houserules.compile.encode.combat.battle_markers import BattleMarkers
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import PLACE, POWER, Each
from houserules.compile.ir.program import before
from houserules.compile.ir.tests import TRUE, WHOLE_MAP, Force, Has, all_of
from houserules.model.report import BattleMarker
from houserules.rules.roles import Place


class Opening:
    def __init__(self, draft: Draft, markers: BattleMarkers) -> None:
        self._draft = draft
        self._markers = markers
        self._places: dict[Place, None] = {}
        self._attackers: dict[str, None] = {}
        self._always = False
        self._first: tuple[str, Account] | None = None

    def marker(self, units: Sequence[str], *, needs: Sequence[str] = ()) -> str:
        """For the battles that these units can be in. It may skip a battle with none of `needs`."""
        for options in map(self._draft.unit, units):
            if not options.flag("isSea"):
                self._places[Place.LAND] = None
            if options.flag("isSea") or options.flag("isAir"):
                self._places[Place.SEA] = None
        self._attackers |= dict.fromkeys(needs)
        self._always |= not needs
        description = "This is the first round of the battle."
        marker = self._markers.add("first_round", description, one_round=True)
        self._first = self._first or (marker, self._draft.account)
        return marker

    @property
    def at_sea(self) -> bool:
        return Place.SEA in self._places

    def finish(self) -> None:
        if self._first is None:
            return
        draft, (marker, account) = self._draft, self._first
        territories = tuple(draft.names.places(list(self._places)))
        alliances = Alliances(draft, draft.names.movers)
        needed = () if self._always else (Force(tuple(self._attackers)),)
        battle = all_of([Has(alliances.members, (PLACE,), needed), alliances.face_enemies])
        put = Each(PLACE, territories, (ir.If(battle, (ir.Put((POWER,), PLACE, (marker,)),)),))
        everywhere = alliances.each((ir.Shared(frozenset([POWER]), (put,)),))
        body = ir.branch(Has((POWER,), WHOLE_MAP, needed) if needed else TRUE, everywhere)
        draft.battle_markers.append(BattleMarker(marker, "battle"))
        with draft.booked_to(account):
            draft.on(before(self._markers.battles()), "First round", body)
