"""The units and the money that the game starts with, and its options."""

from collections.abc import Mapping
from dataclasses import KW_ONLY

from houserules.rules.edits.edit import Edit
from houserules.rules.pieces import Unit, Units
from houserules.rules.roles import Places, Powers, Role


class StartingUnits(Edit):
    """A power starts with more units in a territory, or with fewer for a negative number.

    With `exactly`, it has these there and no others. A power of None is nobody, and a territory
    of None is the power's hand. Land units in a sea zone start aboard its transports. Each unit
    has taken `hits` in battle, or `damage` from bombing.
    """

    power: str | None
    territory: str | None
    units: Mapping[str | Role | Unit, int]
    _: KW_ONLY
    exactly: bool = False
    hits: int = 0
    damage: int = 0

    def validate(self) -> None:
        self.require_at_least(0, "hits", "damage")
        if self.territory is None and (self.power is None or self.hits or self.damage):
            raise self.error("needs a territory for units that are damaged or have no owner")
        if self.exactly and min(self.units.values(), default=0) < 0:
            raise self.error("cannot have exactly a negative number of units")


class ReplaceUnit(Edit):
    """Every such unit on the board at the start is another kind instead."""

    old: Units
    new: str | Role | Unit
    _: KW_ONLY
    powers: Powers | None = None
    territories: Places | None = None


class StartingMoney(Edit):
    """Powers start with `extra` more IPCs, or fewer for a negative number, or with a `total`."""

    powers: Powers
    extra: int | None = None
    _: KW_ONLY
    total: int | None = None
    resource: str = "PUs"

    def validate(self) -> None:
        self.require_one("extra", "total")
        self.require_at_least(0, "total")


class GameProperty(Edit):
    """Sets a game property, such as `Low Luck`. None gives TripleA's own default.

    Players can no longer change it, unless it is `editable`: then it is in Map Options, a number
    within `between`.
    """

    name: str
    value: bool | int | str | None
    _: KW_ONLY
    editable: bool = False
    between: tuple[int, int] | None = None

    def validate(self) -> None:
        if self.editable and self.value is None:
            raise self.error("needs a value for players to start from")
        if self.between and not (self.editable and type(self.value) is int):
            raise self.error("takes between= only for a number with editable=True")
        if self.between and not self.between[0] <= int(self.value or 0) <= self.between[1]:
            raise self.error(f"needs a value from {self.between[0]} to {self.between[1]}")
