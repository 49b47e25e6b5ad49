"""Transports, submarines and warships."""

from houserules.compile.resolve.roles.units import RoleResolver, attacks, called
from houserules.game import Attachment


def transports(roles: RoleResolver) -> list[str]:
    """Ships that are made to carry troops; where there are none, any that can."""
    return roles.where(lambda u: _carries(u) and _is_freighter(u), "ships") or roles.where(
        lambda u: _carries(u) and not _dives(u), "ships"
    )


def submarines(roles: RoleResolver) -> list[str]:
    return roles.where(lambda u: _dives(u) and attacks(u), "ships", but=["transport"])


def warships(roles: RoleResolver) -> list[str]:
    return roles.where(
        lambda u: (
            (u.number("carrierCapacity") > 0 or (attacks(u) and not called(u, "transport")))
            and not _dives(u)
        ),
        "ships",
    )


def _carries(ship: Attachment) -> bool:
    return ship.number("transportCapacity") > 0


def _is_freighter(ship: Attachment) -> bool:
    return called(ship, "transport") or ship.number("attack") == 0 < ship.number("movement")


def _dives(ship: Attachment) -> bool:
    return ship.flag("isFirstStrike") and ship.flag("canEvade")
