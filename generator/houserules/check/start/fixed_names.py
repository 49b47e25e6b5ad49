"""Delegates, resources, frontiers and players that the engine looks up by a name of its own."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, called, quoted
from houserules.check.subject import Referent, Subject
from houserules.game import MONEY, StepKind, vocabulary

_DELEGATES = {
    "battle": (
        "BattleDelegate",
        ("MoveDelegate", "PlaceDelegate", "EndTurnDelegate", "BattleDelegate"),
    ),
    "move": ("MoveDelegate", ("MoveDelegate",)),
    "tech": ("TechnologyDelegate", ("TechActivationDelegate",)),
}
"""Each name, the class that must have it, and how the classes that look for it end."""


def faults(subject: Subject) -> Iterator[Fault]:
    yield from _delegates(subject)
    game = subject.game
    if MONEY not in game.resources:
        message = f"the game has no resource '{MONEY}', which TripleA counts all income in"
        holder = game.document.find("resourceList")
        yield Fault(Code.MISSING_DEFINITION, message, f'Add <resource name="{MONEY}"/>.', holder)
    for name, kind, needed in _needs_of_properties(subject):
        if game.is_on(name) and needed not in subject.names[kind]:
            yield Fault(
                # Only research asks for the tokens.
                Code.LATENT_CRASH if needed == "techTokens" else Code.MISSING_DEFINITION,
                f"the property '{name}' is on, so TripleA fails without the {kind} '{needed}'",
                f"Define that {kind}, or turn the property off.",
                game.properties[name].element,
            )


def _delegates(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    for name, (kind, users) in _DELEGATES.items():
        if _has_delegate(subject, name, kind):
            continue
        steps = (step for step in game.steps if subject.delegate_of(step).endswith(users))
        if step := next(steps, None):
            # Only raids, undoing a move and the hard AI look for the move delegate.
            code = Code.LATENT_CRASH if name == "move" else Code.MISSING_DEFINITION
            message = f"{called(step.element)} fails without a {kind} named '{name}'"
            yield Fault(code, message, _definition(name, kind), step.element)
    if not _has_delegate(subject, "endRound", "EndRoundDelegate"):
        triggers = game.attachments_of("TriggerAttachment")
        if victory := next((each for each in triggers if each.values("victory")), None):
            message = f"{quoted(victory.name)} cannot end the game without a delegate 'endRound'"
            fix = _definition("endRound", "EndRoundDelegate")
            yield Fault(Code.MISSING_DEFINITION, message, fix, victory.element)


def _has_delegate(subject: Subject, name: str, kind: str) -> bool:
    """A misspelt class is reported as that."""
    if (delegate := subject.game.delegates.get(name)) is None:
        return False
    is_known = vocabulary.DELEGATE_PACKAGE + delegate.kind in vocabulary.delegates()
    return delegate.kind == kind or not is_known


def _definition(name: str, kind: str) -> str:
    return f'Add <delegate name="{name}" javaClass="{vocabulary.DELEGATE_PACKAGE}{kind}"/>.'


def _needs_of_properties(subject: Subject) -> Iterator[tuple[str, Referent, str]]:
    game = subject.game
    kinds = {step.kind for step in game.steps}
    yield "Use Shipyards", Referent.FRONTIER, "production"
    yield "Use Shipyards", Referent.FRONTIER, "productionShipyards"
    if not game.is_on("WW2V2"):
        for rule in ("buyArtillery", "buyDestroyer"):
            for suffix in ("", "IndustrialTechnology"):
                if rule + suffix in game.production_rules:
                    yield "Use Destroyers and Artillery", Referent.FRONTIER, f"production{suffix}"
    if StepKind.TECHNOLOGY in kinds and game.is_on("Tech Development"):
        yield "WW2V3 Tech Model", Referent.RESOURCE, "techTokens"
    if StepKind.END_ROUND in kinds:
        yield "Pacific Theater", Referent.PLAYER, "Japanese"
