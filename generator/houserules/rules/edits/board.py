"""Territories, the borders between them, and who holds them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from houserules.rules.edits.edit import Edit
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers


class Connect(Edit):
    """A territory borders on these others."""

    territory: str
    others: Places


class Disconnect(Edit):
    """A territory does not border on these others."""

    territory: str
    others: Places


class Canal(Edit):
    """Ships pass between two sea zones only if their side holds all of `held_by`.

    Aircraft always pass, and so do `open_to`. It replaces a canal of the same name.
    """

    name: str
    between: tuple[str, str]
    _: KW_ONLY
    held_by: Places
    open_to: Units | None = None

    def validate(self) -> None:
        self.require_name(self.name)
        if self.between[0] == self.between[1]:
            raise self.error("needs two different sea zones")


class RemoveCanal(Edit):
    """A canal, by a word of its name or a territory of it, becomes open water."""

    about: str


class AddTerritory(Edit):
    """A new territory or sea zone.

    `outline` lists its corners on the map, in pixels. With none, it is a box below the map.
    """

    name: str
    neighbours: Places = ()
    _: KW_ONLY
    value: int = 0
    water: bool = False
    outline: Sequence[tuple[int, int]] = ()

    def validate(self) -> None:
        self.require_name(self.name)
        self.require_at_least(0, "value")
        if 0 < len(self.outline) < 3:
            raise self.error("needs an outline of three corners or more")


class RemoveTerritory(Edit):
    """Territories leave the game, with their units and every mention in the game's own rules."""

    territories: Places


class TerritoryValue(Edit):
    """Territories are worth this many IPCs a turn."""

    territories: Places
    value: int

    def validate(self) -> None:
        self.require_at_least(0, "value")


class StartingOwner(Edit):
    """A power, or with None nobody, holds these territories at the start.

    Units there stay as they are. `with_units`, those of the old owner pass to the new one.
    """

    power: str | None
    territories: Places
    _: KW_ONLY
    with_units: bool = False


class JoinOnEntry(Edit):
    """The troops that these territories' owners start with there join the power that walks in.

    It is one of `to`, and takes them over as it takes the territory: a friendly neutral's army.
    For troops that come later, say `whose` they are and which `units`.
    """

    territories: Places
    _: KW_ONLY
    to: Powers
    whose: Powers | None = None
    units: Units | None = None

    def validate(self) -> None:
        if (self.whose is None) != (self.units is None):
            raise self.error("needs both whose= and units=, or neither")


class OriginalOwner(Edit):
    """Liberated territories go back to this power, or with None to whoever starts with them."""

    power: str | None
    territories: Places


class Capital(Edit):
    """A territory is a capital of this power, or with None of no power."""

    power: str | None
    territory: str


class VictoryCity(Edit):
    """Territories each hold this many victory cities. 0 takes theirs away."""

    territories: Places
    cities: int = 1

    def validate(self) -> None:
        self.require_at_least(0, "cities")


class Impassable(Edit):
    """No unit may enter these territories. With False, those that were closed are opened.

    With `powers`, it holds for their units only.
    """

    territories: Places
    closed: bool = True
    _: KW_ONLY
    powers: Powers | None = None
