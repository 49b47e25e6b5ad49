"""Chooses transport costs and capacities so that each carrier takes its cargo and no other.

The engine knows one size for each unit and one capacity for each carrier. So all sizes are
multiplied by a scale, and a special cargo is shaved by a little: enough to fit where no other unit
does, too little to change what fits on an ordinary transport.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

_SCALES = tuple(2**power for power in range(8))


class CargoSpace(NamedTuple):
    cargo: frozenset[str]
    rivals: frozenset[str]
    """Units that the engine would let board, and that must not fit."""
    room: int | None = None
    """In the base's own sizes. None is room for any one unit of the cargo."""


class Stowage(NamedTuple):
    scale: int
    sizes: Mapping[str, int]

    def capacity(self, hold: CargoSpace) -> int:
        if hold.room is not None:
            return hold.room * self.scale
        return max(self.sizes[unit] for unit in hold.cargo)

    def stowaways(self, hold: CargoSpace) -> list[str]:
        return sorted(unit for unit in hold.rivals if self.sizes[unit] <= self.capacity(hold))

    def doubled(self, hold: CargoSpace) -> list[str]:
        """The cargo of which two fit where one should."""
        if hold.room is not None:
            return []
        return sorted(unit for unit in hold.cargo if 2 * self.sizes[unit] <= self.capacity(hold))


def stow(
    sizes: Mapping[str, int],
    ships: Sequence[int],
    holds: Sequence[CargoSpace],
    loners: Sequence[str],
) -> Stowage:
    """The smallest scale with the fewest faults. A loner leaves no room on any of `ships`."""
    exclusive = {hold.cargo for hold in holds if hold.rivals and hold.room is None}
    shaves = {
        unit: shave
        for unit in sizes
        if unit not in loners and (shave := sum(unit in cargo for cargo in exclusive))
    }
    roomiest = max([*ships, *(hold.room or 0 for hold in holds)], default=0)
    # What one load too many would save by shaving must stay under one unit of the base's sizes.
    saved = max((n * -(-(roomiest + 1) // sizes[unit]) for unit, n in shaves.items()), default=0)
    scales = [scale for scale in _SCALES if scale > saved] or [saved + 1]
    return min(
        (_at_scale(scale, sizes, shaves, max(ships, default=0), loners) for scale in scales),
        key=lambda s: sum(len(s.stowaways(hold)) + len(s.doubled(hold)) for hold in holds),
    )


def _at_scale(
    scale: int,
    sizes: Mapping[str, int],
    shaves: Mapping[str, int],
    ship: int,
    loners: Sequence[str],
) -> Stowage:
    scaled = {unit: size * scale - shaves.get(unit, 0) for unit, size in sizes.items()}
    smallest = min((n for unit, n in scaled.items() if n > 0 and unit not in loners), default=1)
    # Over half a ship as well, so that two kinds of loner cannot share one.
    whole_ship = max(ship * scale - smallest, ship * scale // 2) + 1
    return Stowage(scale, scaled | {unit: max(scaled[unit], whole_ship) for unit in loners})
