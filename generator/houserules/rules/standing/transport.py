"""Effects on what ships and planes carry."""

from collections.abc import Mapping
from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.pieces import Unit, Units
from houserules.rules.roles import Powers, Role


class Carry(Effect):
    """Ships that carry nothing else can land this cargo, or planes can drop it into battle.

    Each takes one unit, unless `Capacity` gives it more room.
    """

    cargo: Units
    _: KW_ONLY
    by: Units
    powers: Powers | None = None


class Capacity(Effect):
    """Ships or planes have room for this many infantry; with Long Range Aircraft, `long_range`.

    `counts_as` says how many infantry a larger unit should count as. TripleA has one size for
    each unit, on ships and planes alike, so the appendix reports any that differs.
    """

    carriers: Units
    infantry: int
    _: KW_ONLY
    long_range: int | None = None
    counts_as: Mapping[str | Role | Unit, int] = {}
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_at_least(1, "infantry", "long_range")
        if any(size < 1 for size in self.counts_as.values()):
            raise self.error("needs every unit to count as 1 or more")


class TravelsApart(Effect):
    """These units never share a transport with a unit of another type.

    Without `--exact`, TripleA can enforce either this or their `Carry` by a ship. This one wins,
    unless it `gives_way`.
    """

    units: Units
    _: KW_ONLY
    gives_way: bool = False


class DeepDrops(Effect):
    """Planes may fly past enemy land before they drop; with `scattered`, in several places."""

    planes: Units
    _: KW_ONLY
    scattered: bool = False


class DropOrRaid(Effect):
    """Planes only fly over the territory where they drop, and make no bombing raid that turn."""

    planes: Units


class Airlift(Effect):
    """In the non-combat move, each of these planes carries one such unit to friendly land."""

    cargo: Units
    _: KW_ONLY
    by: Units


class NoAirlift(Effect):
    """These planes can set troops down in enemy territory only."""

    planes: Units


class UnderFire(Effect):
    """Anti-aircraft guns fire at these planes in battle; with `in_passing`, on the way there."""

    planes: Units
    _: KW_ONLY
    in_passing: bool = False


class Defenceless(Effect):
    """These units are never taken as casualties, and are destroyed when they are left alone."""

    units: Units
