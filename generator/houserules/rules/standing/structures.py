"""Effects on factories, bases and other structures: building, using, damaging and repairing."""

from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.pieces import Structure, Units
from houserules.rules.roles import Places, Powers


class PlaceIn(Effect):
    """Units can be placed only in these territories."""

    units: Units
    territories: Places
    _: KW_ONLY
    powers: Powers | None = None


class PerTerritory(Effect):
    """A territory has room for `limit` of each of these structures."""

    structures: Units
    limit: int
    _: KW_ONLY
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_at_least(1, "limit")


class BuiltLike(Effect):
    """A new structure is placed, bombed and repaired as one of the game's own is.

    With `same_price` it also costs the same. In a game that lacks the model it stays as it is.
    """

    structure: Structure
    model: Units
    _: KW_ONLY
    same_price: bool = False


class FactoryOutput(Effect):
    """Factories place this many units a turn, less their damage."""

    factories: Units
    units: int
    _: KW_ONLY
    powers: Powers | None = None

    _for_some_places = "Where factories place what their land is worth, change its TerritoryValue."

    def validate(self) -> None:
        self.require_at_least(0, "units")


class UpgradePrice(Effect):
    """What it costs to turn a structure into a better one, where the game sells that upgrade."""

    structures: Units
    cost: int

    def validate(self) -> None:
        self.require_at_least(0, "cost")


class NonCombatBonus(Effect):
    """Land units that start the non-combat move at a working structure move `spaces` farther."""

    structures: Units
    units: Units
    _: KW_ONLY
    spaces: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "spaces")


class Damageable(Effect):
    """Structures take damage markers, up to `limit`, and stop working at `fails_at`.

    `bombed_by` adds them to the targets of bombers that may bomb only certain things.
    """

    structures: Units
    _: KW_ONLY
    limit: int
    fails_at: int | None = None
    bombed_by: Units = ()

    def validate(self) -> None:
        self.require_at_least(1, "limit", "fails_at")
        if self.fails_at is not None and self.fails_at > self.limit:
            raise self.error(f"cannot fail at {self.fails_at} damage with a limit of {self.limit}")


class RepairCost(Effect):
    """The price of removing one damage marker, paid in the owner's purchase phase."""

    structures: Units
    cost: int

    def validate(self) -> None:
        self.require_at_least(0, "cost")
