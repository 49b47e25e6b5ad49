"""Fighters, bombers of both kinds, and air transports."""

from houserules.compile.roles.units import Troupe, attacks, called
from houserules.game import Attachment

_TACTICAL = r"tactical|\btac\b|dive|stuka"


def transports(troupe: Troupe) -> list[str]:
    return troupe.where(
        lambda u: (
            u.flag("isAirTransport")
            and not u.flag("isStrategicBomber")
            and (u.number("attack") == 0 or called(u, "transport"))
        ),
        "aircraft",
    )


def tactical_bombers(troupe: Troupe) -> list[str]:
    """Where none is called so, carrier planes that bomb, if the game has a heavier bomber too."""
    if named := troupe.where(lambda u: attacks(u) and called(u, _TACTICAL), "aircraft"):
        return named
    raiders = troupe.where(_raids, "aircraft")
    light = [
        name
        for name in raiders
        if troupe.options[name].number("carrierCost") > 0
        and not called(troupe.options[name], "fighter")
    ]
    return light if len(light) < len(raiders) else []


def bombers(troupe: Troupe) -> list[str]:
    """In a game without bombing raids, those that are called so."""
    others = ["tactical-bomber", "air-transport"]
    return troupe.where(
        lambda u: _raids(u) and not called(u, "fighter"), "aircraft", but=others
    ) or troupe.where(lambda u: attacks(u) and called(u, "bomber"), "aircraft", but=others)


def fighters(troupe: Troupe) -> list[str]:
    return troupe.where(attacks, "aircraft", but=["bomber", "tactical-bomber", "air-transport"])


def _raids(unit: Attachment) -> bool:
    """Missiles raid too, but only once."""
    return (
        unit.flag("isStrategicBomber")
        and not unit.flag("isSuicideOnAttack")
        and not unit.flag("isInfrastructure")
    )
