"""Terrain: territories that a game marks as of one kind, and what that does to units in them."""

from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.pieces import Units
from houserules.rules.roles import LAND_UNITS, Places, Powers


class TerrainRule(Effect):
    """What a `Terrain`, or any places, add to the attack, defence and movement cost of `units`.

    A unit may always spend the last of its move to enter. With `open_to`, the other `units` may
    not enter at all. With `blitz=False`, none of them can blitz through.
    """

    terrain: Places
    _: KW_ONLY
    units: Units = LAND_UNITS
    attack: int = 0
    defense: int = 0
    movement_cost: int = 0
    open_to: Units | None = None
    blitz: bool = True
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_at_least(0, "movement_cost")
