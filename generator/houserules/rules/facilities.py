"""Effects on factories, bases and other structures: building, using, damaging and repairing."""

from collections.abc import Mapping
from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.declaration import Declaration
from houserules.rules.dice import Consequence
from houserules.rules.pieces import Structure, Unit, Units
from houserules.rules.roles import Places, Role

_MOST_DICE = 20


class PlaceIn(Effect):
    """Units can be placed only in these territories."""

    units: Units
    territories: Places


class PerTerritory(Effect):
    """A territory has room for `limit` of each of these structures."""

    structures: Units
    limit: int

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

    def validate(self) -> None:
        self.require_at_least(0, "units")


class UpgradePrice(Effect):
    """What it costs to turn a structure into a better one, where the game sells that upgrade."""

    structures: Units
    cost: int

    def validate(self) -> None:
        self.require_at_least(0, "cost")


class UpgradeAtWar(Effect):
    """The structures that a power starts with turn into better ones as soon as it is at war."""

    power: str
    structures: Units
    _: KW_ONLY
    into: Units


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


class Scorch(Effect):
    """After placing its units, a power may damage any of its own structures, each once a turn."""

    structures: Units


class ScorchTerms(Effect):
    """What it takes to `Scorch`, and what it does: by default no units, and one die of damage.

    `crew` is how many of its own units a power needs there for each structure. `dice` gives the
    number of dice by kind of structure.
    """

    _: KW_ONLY
    crew: int | None = None
    dice: Mapping[str | Role | Unit, int] = {}

    def validate(self) -> None:
        self.require_at_least(1, "crew")
        if self.crew is None and not self.dice:
            raise self.error("changes nothing", "Give crew= or dice=.")
        for number in self.dice.values():
            _require_dice(self, number, least=1)


class Damage(Consequence):
    """Adds `markers`, and a roll of `dice`, to the damage of these structures in the place.

    It stops at each structure's limit, and takes TripleA 2.5 or newer.
    """

    structures: Units
    markers: int = 0
    _: KW_ONLY
    dice: int = 0

    def validate(self) -> None:
        self.require_at_least(0, "markers")
        _require_dice(self, self.dice, least=0)
        if not (self.markers or self.dice):
            raise self.error("does no damage", "Give a number of markers, or dice=.")


class CollateralDamage(Effect):
    """When a raid or a rocket does full damage to a structure, one of `victims` takes a hit.

    Ships are hit in the sea zones next to it, and other units in its own territory.
    """

    structures: Units
    victims: Units


def _require_dice(declaration: Declaration, dice: int, least: int) -> None:
    if not least <= dice <= _MOST_DICE:
        raise declaration.error(f"rolls from {least} to {_MOST_DICE} dice, not {dice}")
