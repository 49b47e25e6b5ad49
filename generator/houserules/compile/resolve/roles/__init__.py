"""Which of a base game's units fill each role.

What a unit can do decides whether it may fill a role. Its name only settles what that leaves open,
such as whether a vehicle that blitzes and supports is a tank or a gun.
"""

from collections.abc import Mapping, Sequence

from houserules.compile.resolve.roles import air, land, sea, structures
from houserules.compile.resolve.roles.infantry import Infantry
from houserules.compile.resolve.roles.units import Finder, RoleResolver, is_land
from houserules.game import Game

__all__ = ["ROLE_NAMES", "Roles"]


class Roles(RoleResolver):
    def __init__(self, game: Game, chosen: Mapping[str, Sequence[str]] = {}) -> None:
        """Roles that the user has `chosen` units for also steer the roles that depend on them."""
        super().__init__(game, _FINDERS, chosen)

    def contenders(self, role: str) -> list[str]:
        """The units that could fill a role which stays empty because nothing tells them apart."""
        return Infantry(self).contenders() if role == "infantry" and not self.units(role) else []


_FINDERS: dict[str, Finder] = {
    "infantry": lambda roles: Infantry(roles).find(),
    "mechanized-infantry": land.mechanized_infantry,
    "artillery": land.artillery,
    "self-propelled-artillery": land.self_propelled_artillery,
    "tank": land.tanks,
    "anti-aircraft": land.anti_aircraft,
    "fighter": air.fighters,
    "tactical-bomber": air.tactical_bombers,
    "bomber": air.bombers,
    "air-transport": air.transports,
    "transport": sea.transports,
    "submarine": sea.submarines,
    "warship": sea.warships,
    "factory": structures.factories,
    "major-factory": structures.major_factories,
    "minor-factory": structures.minor_factories,
    "air-base": lambda roles: structures.bases(roles, serving="aircraft"),
    "naval-base": lambda roles: structures.bases(roles, serving="ships"),
    "land-units": lambda roles: roles.where(lambda u: is_land(u) and u.number("movement") > 0),
    "aircraft": lambda roles: roles.where(lambda unit: unit.flag("isAir")),
    "ships": lambda roles: roles.where(lambda unit: unit.flag("isSea")),
}

ROLE_NAMES = tuple(_FINDERS)
