"""Markers that join an attack to give supports, and are gone when the battles are over.

They are aircraft: a land unit that outlived the troops would capture the territory by itself.
"""

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import Listed, OptionValue
from houserules.compile.encode.combat.calculator import list_markers
from houserules.compile.encode.markers import Markers
from houserules.game import Engine, StepKind

_GUNS = ("isAAforCombatOnly", "isAAforFlyOverOnly", "isAAforBombingThisUnitOnly")


def has_one_round_markers(draft: Draft) -> bool:
    return draft.target.engine.at_least(Engine.V2_5)


class BattleMarkers:
    def __init__(self, draft: Draft, markers: Markers) -> None:
        self._draft = draft
        self._markers = markers
        self._first: Account | None = None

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
        self._first = self._first or self._draft.account
        # Unless it is a kamikaze, no plane may join it: the marker would have nowhere to land.
        options |= {"isAir": True, "isKamikaze": True, "isSuicideOnAttack": one_round or None}
        marker = self._markers.add(name, description, icon=icon, **options)
        self._markers.sweep_after_battles(marker)
        return marker

    def battles(self, *powers: str) -> list[str]:
        """The steps in which the battles of these powers, or of all that move, are fought."""
        return self._draft.steps(StepKind.BATTLE, *powers or self._draft.names.movers)

    def finish(self, *, at_sea: bool) -> None:
        if self._first:
            with self._draft.booked_to(self._first):
                self._keep_guns_off()
                list_markers(self._draft, at_sea=at_sea)

    def _keep_guns_off(self) -> None:
        """A gun that names no targets fires at every kind of aircraft."""
        draft = self._draft
        units = draft.game.attachments_of("UnitAttachment")
        markers = {name for name, unit in draft.new_units.items() if unit.domain == "marker"}
        aircraft = [u.target for u in units if u.flag("isAir") and u.target not in markers]
        for unit in units:
            if any(map(unit.flag, _GUNS)) and not unit.values("targetsAA"):
                if aircraft:
                    draft.edit.overwrite(unit.key, targetsAA=Listed(aircraft))
                else:
                    draft.edit.overwrite(unit.key, **dict.fromkeys(_GUNS, False))
