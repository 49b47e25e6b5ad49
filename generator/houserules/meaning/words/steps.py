"""The steps of a turn by the names that players use."""

from collections import Counter
from typing import NamedTuple

from houserules.game import Game, Step, StepKind
from houserules.meaning.words.speaker import spaced

_BY_KIND = {
    StepKind.TECHNOLOGY: "research",
    StepKind.POLITICS: "politics",
    StepKind.ACTIONS: "actions",
    StepKind.PURCHASE: "purchase",
    StepKind.COMBAT_MOVE: "combat move",
    StepKind.BATTLE: "battles",
    StepKind.NON_COMBAT_MOVE: "non-combat move",
    StepKind.PLACE: "placement",
    StepKind.END_TURN: "income",
    StepKind.END_ROUND: "the end of the round",
}
_BY_CLASS = {
    "BidPurchaseDelegate": "bid",
    "BidPlaceDelegate": "bid placement",
    "InitializationDelegate": "the set-up",
    "InitDelegate": "the set-up",
    "MoveDelegate": "move",
    "RandomStartDelegate": "the choice of territories",
    "SpecialMoveDelegate": "airborne move",
    "TechActivationDelegate": "technology activation",
    "NoPUEndTurnDelegate": "end of turn",
}


class StepWords(NamedTuple):
    power: str
    """Empty for a step that belongs to no power."""
    title: str


def phases(game: Game) -> dict[str, StepWords]:
    """By step name. Where a power has two steps of one kind, each goes by its own name."""
    usual = {
        step.name: StepWords(step.player or "", usual_title(game, step)) for step in game.steps
    }
    counts, seen, found = Counter(usual.values()), set[StepWords](), {}
    for step in {step.name: step for step in game.steps}.values():
        phase = usual[step.name]
        if counts[phase] > 1:
            titles = step.element.get("display", "").strip(), _own_words(step), spaced(step.name)
            options = (StepWords(phase.power, title.lower()) for title in titles if title)
            phase = next((each for each in options if each not in seen), phase)
        seen.add(phase)
        found[step.name] = phase
    return found


def usual_title(game: Game, step: Step) -> str:
    kind = game.delegates[step.delegate].kind if step.delegate in game.delegates else ""
    if step.kind in (StepKind.COMBAT_MOVE, StepKind.NON_COMBAT_MOVE):
        return _BY_KIND[step.kind]
    return _BY_CLASS.get(kind) or _BY_KIND.get(step.kind) or _own_words(step)


def _own_words(step: Step) -> str:
    """`germansSecondPurchase` as `second purchase`."""
    words = spaced(step.name).lower().split()
    for own in spaced(step.player or "").lower().split():
        if words[1:] and words[0].startswith(own[:4]):
            del words[0]
    return " ".join(words)
