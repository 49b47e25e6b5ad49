"""Markers that join an attack to give supports, and are gone when the battles are over.

They are aircraft: a land unit that outlived the troops would capture the territory by itself.
"""

from collections.abc import Iterable

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.parts import OptionValue
from houserules.compile.draft.wiring import after
from houserules.compile.mechanisms.markers import Markers
from houserules.game import Engine, StepKind

_GUNS = ("isAAforCombatOnly", "isAAforFlyOverOnly", "isAAforBombingThisUnitOnly")


def has_one_round_markers(draft: Draft) -> bool:
    return draft.target.engine.at_least(Engine.V2_5)


class BattleMarkers:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        draft.later(Phase.STEPS, self._keep_guns_off)

    def add(
        self,
        name: str,
        description: str,
        /,
        *,
        one_round: bool,
        icon: str | None = None,
        **options: OptionValue,
    ) -> str:
        """The marker's name in this game. One that lasts `one_round` needs 2.5 or newer."""
        markers = self._draft.shared(Markers)
        # Unless it is a kamikaze, no plane may join it: the marker would have nowhere to land.
        options |= {"isAir": True, "isKamikaze": True, "isSuicideOnAttack": one_round or None}
        marker = markers.add(name, description, icon=icon, **options)
        self.sweep_after_battles(marker, self._draft.names.movers)
        return marker

    def sweep_after_battles(self, marker: str, powers: Iterable[str]) -> None:
        for power in powers:
            self._draft.shared(Markers).sweep(marker, [power], after(self.battles(power)))

    def battles(self, power: str) -> list[str]:
        """The steps in which a power's battles are fought."""
        return self._draft.steps(StepKind.BATTLE, power) or self._draft.steps(StepKind.BATTLE)

    def _keep_guns_off(self) -> None:
        """A gun that names no targets fires at every kind of aircraft."""
        draft = self._draft
        units = draft.game.attachments_of("UnitAttachment")
        markers = {name for name, unit in draft.new_units.items() if unit.domain == "marker"}
        aircraft = [u.target for u in units if u.flag("isAir") and u.target not in markers]
        for unit in units:
            if any(map(unit.flag, _GUNS)) and not unit.values("targetsAA"):
                if aircraft:
                    draft.edit.overwrite(unit.key, targetsAA=":".join(aircraft))
                else:
                    draft.edit.overwrite(unit.key, **dict.fromkeys(_GUNS, False))
