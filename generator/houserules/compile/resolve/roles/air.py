"""Fighters, bombers of both kinds, and air transports."""

from houserules.compile.resolve.roles.units import RoleResolver, attacks, called
from houserules.game import Attachment

_TACTICAL = r"tactical|\btac\b|dive|stuka"


def transports(roles: RoleResolver) -> list[str]:
    return roles.where(
        lambda u: (
            u.flag("isAirTransport")
            and not u.flag("isStrategicBomber")
            and (u.number("attack") == 0 or called(u, "transport"))
        ),
        "aircraft",
    )


def tactical_bombers(roles: RoleResolver) -> list[str]:
    """Where none is called so, carrier planes that bomb, if the game has a heavier bomber too."""
    if named := roles.where(lambda u: attacks(u) and called(u, _TACTICAL), "aircraft"):
        return named
    raiders = roles.where(_raids, "aircraft")
    light = [
        name
        for name in raiders
        if roles.options[name].number("carrierCost") > 0
        and not called(roles.options[name], "fighter")
    ]
    return light if len(light) < len(raiders) else []


def bombers(roles: RoleResolver) -> list[str]:
    """In a game without bombing raids, those that are called so."""
    others = ["tactical-bomber", "air-transport"]
    return roles.where(
        lambda u: _raids(u) and not called(u, "fighter"), "aircraft", but=others
    ) or roles.where(lambda u: attacks(u) and called(u, "bomber"), "aircraft", but=others)


def fighters(roles: RoleResolver) -> list[str]:
    return roles.where(attacks, "aircraft", but=["bomber", "tactical-bomber", "air-transport"])


def _raids(unit: Attachment) -> bool:
    """Missiles raid too, but only once."""
    return (
        unit.flag("isStrategicBomber")
        and not unit.flag("isSuicideOnAttack")
        and not unit.flag("isInfrastructure")
    )
