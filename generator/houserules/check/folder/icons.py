"""Every unit needs an icon for each player who can come to own it."""

from collections.abc import Iterator

from houserules.check.findings import Code, Finding, quoted, some
from houserules.check.subject import Subject
from houserules.check.supply import Supply
from houserules.game import StepKind
from houserules.game.document import line_of
from houserules.game.icons import Icon, unit_icons
from houserules.game.source import MapSource

_NEEDS = {
    "_rockets": {"rocket"},
    "_r": {"aARadar"},
    "_lr": {"longRangeAir"},
    "_jp": {"jetPower"},
    "_hb": {"heavyBomber"},
    "_ss": {"superSub"},
    "_it": {"industrialTechnology", "increasedFactoryProduction"},
}
"""The technologies that make the engine ask for each suffix."""


def findings(subject: Subject, source: MapSource) -> Iterator[Finding]:
    game, supply = subject.game, Supply(subject)
    files = set(source.files("units/"))
    technologies = _technologies(subject)

    def is_missing(icon: Icon, player: str) -> bool:
        needs = [_NEEDS[suffix] for suffix in icon.suffixes if suffix in _NEEDS]
        return not (
            icon.file(player) in files
            or icon.comes_with_engine(player)
            or (not subject.is_1_9 and f"units/{icon.stem}.png" in files)
            or not all(need & technologies.get(player, set()) for need in needs)
        )

    for unit, icons in unit_icons(game).items():
        owners = sorted(supply.owners(unit))
        missing = [(icon, owner) for icon in icons for owner in owners if is_missing(icon, owner)]
        if missing:
            stems = dict.fromkeys(f"{icon.stem}.png" for icon, _ in missing)
            players = dict.fromkeys(player for _, player in missing)
            yield Finding(
                Code.MISSING_ICON,
                f"the unit {quoted(unit)} lacks {some(stems)} for {some(players)}, "
                "who can come to own it",
                f"Add {some([icon.file(player) for icon, player in missing], 2)}.",
                game.document.origin,
                line_of(game.units[unit]),
            )


def _technologies(subject: Subject) -> dict[str, set[str]]:
    """What each player starts with, is given or can research."""
    game = subject.game
    researchers = {step.player for step in game.steps if step.kind is StepKind.TECHNOLOGY}
    if subject.is_always_off("Tech Development"):
        researchers.clear()
    won = {player: set(game.advances.values()) for player in researchers if player}
    for held in game.attachments_of("TechAttachment"):
        won.setdefault(held.target, set()).update(filter(held.flag, held.settings))
    for trigger in game.attachments_of("TriggerAttachment"):
        if given := [game.advances.get(name, name) for name in subject.named_in(trigger, "tech")]:
            for player in subject.named_in(trigger, "players") or [trigger.target]:
                won.setdefault(player, set()).update(given)
    return won
