"""The opening marker, which is in every one of a power's battles for the first round."""

from collections.abc import Sequence

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.parts import Counted
from houserules.compile.draft.wiring import before
from houserules.compile.mechanisms.battle_markers import BattleMarkers
from houserules.rules.roles import Place


class Opening:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._places: dict[Place, None] = {}
        self._attackers: dict[str, None] = {}
        self._always = False
        self._marker = draft.shared(BattleMarkers).add(
            "first_round", "This is the first round of the battle.", one_round=True
        )
        draft.later(Phase.STEPS, self._write)

    def marker(self, units: Sequence[str], *, needs: Sequence[str] = ()) -> str:
        """For the battles that these units can be in. It may skip a power with none of `needs`."""
        for options in map(self._draft.unit, units):
            if not options.flag("isSea"):
                self._places[Place.LAND] = None
            if options.flag("isSea") or options.flag("isAir"):
                self._places[Place.SEA] = None
        self._attackers |= dict.fromkeys(needs)
        self._always |= not needs
        return self._marker

    def _write(self) -> None:
        draft, wiring = self._draft, self._draft.wiring
        territories = draft.names.places(list(self._places))
        placements: list[Counted] = [(f"{place}:{self._marker}", 1) for place in territories]
        for power in draft.names.movers:
            conditions = []
            if not self._always:
                units = ":".join(self._attackers)
                conditions = [
                    wiring.condition(
                        f"{power} have {units}",
                        power,
                        directPresenceTerritories=("map", 1),
                        unitPresence=(units, 1),
                    )
                ]
            wiring.trigger(
                "First round",
                power,
                when=before(draft.shared(BattleMarkers).battles(power)),
                conditions=conditions,
                placement=placements,
            )
