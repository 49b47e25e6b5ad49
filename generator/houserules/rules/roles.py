"""Selectors: how a rule speaks of units and places without knowing what a game calls them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from enum import Enum
from typing import Literal

from houserules.rules.declaration import Declaration


class Selection:
    """Selectors combine: `a | b` is both, `a & b` what they share, and `a - b` leaves `b` out."""

    def __or__(self, other: object) -> "Combined":
        return Combined("union", self, other)

    def __ror__(self, other: object) -> "Combined":
        return Combined("union", other, self)

    def __and__(self, other: object) -> "Combined":
        return Combined("common", self, other)

    def __rand__(self, other: object) -> "Combined":
        return Combined("common", other, self)

    def __sub__(self, other: object) -> "Combined":
        return Combined("without", self, other)

    def __rsub__(self, other: object) -> "Combined":
        return Combined("without", other, self)


class Selector(Declaration, Selection):
    """Units, places or powers, found in whatever game the rule is built on."""


class Combined(Selector):
    how: Literal["union", "common", "without"]
    left: object
    right: object


class Relative(Selector):
    """Something of the action or event that is under way."""

    name: Literal["HERE", "ORIGIN", "ACTOR", "TARGET"]


class Ability(Selector):
    """The units that have an ability once all rules are applied."""

    name: Literal["takes damage", "takes several hits"]


class Role(Selector):
    """The units that do one job in a game, found by what they can do.

    A role of your own, such as `Role("commando")`, is filled by the new units that list it.
    """

    name: str
    _: KW_ONLY
    fallback: "Role | None" = None

    def or_else(self, other: "Role") -> "Role":
        """This role where the game has it, and otherwise the other."""
        return Role(self.name, fallback=self.fallback.or_else(other) if self.fallback else other)


class AnyOf(Selector):
    """Whichever of these units, powers or territories the game has."""

    names: Sequence[str]


class Place(Selection, Enum):
    """Territories of one kind."""

    LAND = "land territory"
    COAST = "coast"
    INLAND = "inland territory"
    ISLANDS = "island"
    SEA = "sea zone"
    CAPITALS = "capital"
    VICTORY_CITIES = "victory city"


Powers = str | Selector | Sequence[str | Selector]
"""Names of players or of alliances."""

Places = str | Place | Selector | Sequence[str | Place | Selector]


class Terrain(Selector):
    """The territories that have one of the game's territory effects, by that effect's name."""

    name: str


class NextTo(Selector):
    """The territories and sea zones that border on these."""

    places: Places


class OriginalLand(Selector):
    """The territories whose original owner is one of these powers."""

    powers: Powers = "own"


class StartingLand(Selector):
    """The territories that these powers hold as the game starts."""

    powers: Powers = "own"


class StartingWith(Selector):
    """The places where the game starts with one of these units: anyone's, or some powers'."""

    units: object
    powers: Powers | None = None


HERE = Relative("HERE")
"""The place of an action or an event."""
ORIGIN = Relative("ORIGIN")
"""Where the unit that acts stands."""
ACTOR = Relative("ACTOR")
"""The kind of unit that acts."""
TARGET = Relative("TARGET")
"""The kind of unit that was chosen."""

DAMAGEABLE = Ability("takes damage")
STURDY = Ability("takes several hits")

INFANTRY = Role("infantry")
MECHANIZED_INFANTRY = Role("mechanized-infantry")
ARTILLERY = Role("artillery")
SELF_PROPELLED_ARTILLERY = Role("self-propelled-artillery")
TANK = Role("tank")
ANTI_AIRCRAFT = Role("anti-aircraft")
FIGHTER = Role("fighter")
TACTICAL_BOMBER = Role("tactical-bomber")
BOMBER = Role("bomber")
AIR_TRANSPORT = Role("air-transport")
TRANSPORT = Role("transport")
SUBMARINE = Role("submarine")
WARSHIP = Role("warship")
FACTORY = Role("factory")
MAJOR_FACTORY = Role("major-factory")
MINOR_FACTORY = Role("minor-factory")
AIR_BASE = Role("air-base")
NAVAL_BASE = Role("naval-base")
LAND_UNITS = Role("land-units")
AIRCRAFT = Role("aircraft")
SHIPS = Role("ships")
