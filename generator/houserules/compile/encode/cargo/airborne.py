"""Switches on the engine's air drops, which all hang on one technology."""

from houserules.compile.draft import Draft
from houserules.compile.draft.features import strip
from houserules.game import Game

AIRLIFT = "Paratroopers Can Move During Non Combat"


def switch_on_drops(draft: Draft) -> None:
    """Gives every power the technology. Where none had it, the base's planes gain nothing by it."""
    base = draft.base
    had_it = [a.target for a in base.attachments_of("TechAttachment") if a.flag("paratroopers")]
    flyers = [
        a.target for a in base.attachments_of("UnitAttachment") if a.flag("isAirTransportable")
    ]
    if not had_it:
        strip(draft, "isAirTransport", "isAirTransportable")
        if flyers and _can_be_researched(base):
            draft.account.approximate(
                "takes-over-technology",
                "TripleA needs the Paratroopers technology for any drop, so every power starts "
                f"with it, and it no longer lets {draft.spoken(*flyers)} be dropped.",
            )
    elif flyers and set(draft.names.movers) - set(had_it):
        draft.account.approximate(
            "spreads-technology",
            "TripleA needs the Paratroopers technology for any drop, so every power starts with "
            f"it, and can also drop {draft.spoken(*flyers)}.",
        )
    for power in draft.names.movers:
        draft.edit.overwrite(draft.edit.ensure("TechAttachment", power), paratroopers=True)
    for technology in base.attachments_of("TechAbilityAttachment"):
        if technology.flag("airborneForces"):
            jumpers = draft.spoken(*technology.names("airborneTypes"))
            draft.account.remarks.append(
                f"This game's own technology {draft.spoken(technology.target)}, which sends "
                f"{jumpers} from a base without a plane, works as before."
            )


def _can_be_researched(game: Game) -> bool:
    if not game.technologies:
        return game.is_on("WW2V3")
    return any("paratroopers" in (name, e.get("tech")) for name, e in game.technologies.items())
