"""Roles: how a rule speaks of units and places without knowing what a game calls them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from enum import Enum

from houserules.rules.declaration import Declaration


class Role(Declaration):
    """The units that do one job in a game, found by what they can do.

    A role of your own, such as `Role("commando")`, is filled by the new units that list it.
    """

    name: str
    _: KW_ONLY
    fallback: "Role | None" = None

    def or_else(self, other: "Role") -> "Role":
        """This role where the game has it, and otherwise the other."""
        return Role(self.name, fallback=self.fallback.or_else(other) if self.fallback else other)


class AnyOf(Declaration):
    """Whichever of these units, powers or territories the game has."""

    names: Sequence[str]


class Place(Enum):
    """Territories of one kind."""

    LAND = "land territory"
    COAST = "coast"
    INLAND = "inland territory"
    SEA = "sea zone"
    CAPITALS = "capital"
    VICTORY_CITIES = "victory city"


Powers = str | AnyOf | Sequence[str]
"""Names of players or of alliances."""

Places = str | Place | AnyOf | Sequence[str | Place]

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
