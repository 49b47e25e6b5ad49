"""The turn order. TripleA tells what a step is for by how its name ends."""

from collections.abc import Iterator

from houserules.check.findings import Code, Complaint, Fault, called, quoted
from houserules.check.subject import Subject
from houserules.game import Engine, Step, StepKind
from houserules.game.attachments import to_number
from houserules.wording import listed

_ENDINGS = {
    "TechnologyDelegate": ("Tech",),
    "PurchaseDelegate": ("Purchase", "Bid"),
    "MoveDelegate": ("Move",),
    "BattleDelegate": ("Battle",),
    "PlaceDelegate": ("Place",),
    "PoliticsDelegate": ("Politics",),
    "UserActionDelegate": ("UserActions",),
    "EndTurnDelegate": ("EndTurn",),
}
"""By how a delegate's class ends, the endings for which a player is shown that delegate's panel."""
_SHOWS_NO_PANEL = "TechActivation"
_NEED_A_PLAYER = (*_ENDINGS, "TechActivationDelegate")


def faults(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    if not game.steps and (sequence := game.document.find("gamePlay/sequence")) is not None:
        yield Fault(Code.BAD_STEP, "<sequence> has no step to play", "Add a <step>.", sequence)
    for step in game.steps:
        if complaint := _no_player(subject, step) or _move(subject, step) or _name(subject, step):
            message, fix = complaint
            bid = to_number(game.setting(f"{step.player} bid"))
            is_skipped = step.kind is StepKind.BID and step.player and not bid
            code = Code.LATENT_CRASH if is_skipped else Code.BAD_STEP
            yield Fault(code, f"{called(step.element)} {message}", fix, step.element)
    if subject.engine is not Engine.NEWEST:
        yield from _movement_resets(subject)


def _no_player(subject: Subject, step: Step) -> Complaint | None:
    if step.player is None and (kind := subject.delegate_of(step)).endswith(_NEED_A_PLAYER):
        return f"has no player, so its {kind} crashes", 'Add player="...".'
    return None


def _move(subject: Subject, step: Step) -> Complaint | None:
    if subject.delegate_of(step) != "MoveDelegate" or step.name.endswith("CombatMove"):
        return None
    non_combat = step.properties.get("nonCombatMove")
    is_said = non_combat is not None if subject.is_1_9 else (non_combat or "").lower() == "true"
    if is_said and "combatMove" in step.properties:
        return None
    return (
        "does not say whether it is a combat move, so TripleA crashes on reaching it",
        "End its name with CombatMove or NonCombatMove.",
    )


def _name(subject: Subject, step: Step) -> Complaint | None:
    kind = subject.delegate_of(step)
    endings = next((e for family, e in _ENDINGS.items() if kind.endswith(family)), None)
    if not endings or step.name.endswith((*endings, _SHOWS_NO_PANEL)) or not _asks(subject, step):
        return None
    message = f"does not end as a step on a {kind} must, so TripleA crashes when a person plays it"
    return message, f"End its name with {listed(endings, 'or')}."


def _asks(subject: Subject, step: Step) -> bool:
    """Whether a person is ever asked to act in this step. Maps use idle ones to fire triggers."""
    game = subject.game
    player = game.players.get(step.player or "")
    if player is None or player.element.get("defaultType", "Human") != "Human":
        return False
    match step.kind:
        case StepKind.ACTIONS:
            return any(a.target == player.name for a in game.attachments_of("UserActionAttachment"))
        case StepKind.POLITICS:
            actions = game.attachments_of("PoliticalActionAttachment")
            return any(action.target == player.name for action in actions)
        case StepKind.TECHNOLOGY:
            return not subject.is_always_off("Tech Development")
        case StepKind.PURCHASE | StepKind.BID:
            return player.name in game.player_frontiers
        case _:
            return True


def _movement_resets(subject: Subject) -> Iterator[Fault]:
    """Before the current release, only a non-combat move gives units their movement back."""
    moves = [step for step in subject.game.steps if subject.delegate_of(step) == "MoveDelegate"]
    resets = {step.player for step in moves if _resets(step)}
    unsure = {step.player for step in moves if step.kind is StepKind.OTHER}
    lacking = {
        step.player: step
        for step in reversed(moves)
        if step.player and step.player not in resets | unsure and step.max_run_count is None
    }
    for player, step in reversed(lacking.items()):
        code, outcome = (
            (Code.MISSING_STEP, "gives its units their movement back only in another's turn")
            if resets
            else (Code.BAD_STEP, "never gives units their movement back")
        )
        name = step.name.removesuffix("CombatMove") + "NonCombatMove"
        yield Fault(
            code,
            f"{quoted(player)} has no non-combat move, so TripleA {subject.engine} {outcome}",
            f"Add a step {quoted(name)}, or give {quoted(step.name)} the step property "
            "resetUnitStateAtEnd.",
            step.element,
        )


def _resets(step: Step) -> bool:
    at_end = step.properties.get("resetUnitStateAtEnd", str(step.name.endswith("NonCombatMove")))
    return "true" in (at_end.lower(), step.properties.get("resetUnitStateAtStart", "").lower())
