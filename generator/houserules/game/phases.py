"""A game's steps as players know them: turns, and the phases of a turn."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from houserules.game.document import children
from houserules.game.parts import Step, StepKind


class Phase(NamedTuple):
    delegate: str
    suffix: str
    """How the engine expects the step's name to end."""
    title: str


PHASES = {
    "bid": Phase("BidPurchaseDelegate", "Bid", "Bid Purchase"),
    "bid placement": Phase("BidPlaceDelegate", "BidPlace", "Bid Placement"),
    "technology": Phase("TechnologyDelegate", "Tech", "Research Technology"),
    "technology activation": Phase(
        "TechActivationDelegate", "TechActivation", "Activate Technology"
    ),
    "politics": Phase("PoliticsDelegate", "Politics", "Politics"),
    "actions": Phase("UserActionDelegate", "UserActions", "Actions"),
    "purchase": Phase("PurchaseDelegate", "Purchase", "Purchase Units"),
    "combat move": Phase("MoveDelegate", "CombatMove", "Combat Move"),
    "airborne move": Phase("SpecialMoveDelegate", "AirborneCombatMove", "Airborne Attack Move"),
    "battle": Phase("BattleDelegate", "Battle", "Combat"),
    "non-combat move": Phase("MoveDelegate", "NonCombatMove", "Non Combat Move"),
    "place": Phase("PlaceDelegate", "Place", "Place Units"),
    "end turn": Phase("EndTurnDelegate", "EndTurn", "Turn Complete"),
}
_BY_DELEGATE = {
    PHASES[name].delegate: name
    for name in ("bid placement", "technology activation", "airborne move")
}
"""The phases that a step's kind does not tell apart."""


def phase_of(step: Step) -> str:
    if step.kind in (StepKind.BID, StepKind.OTHER):
        play = next(step.element.iterancestors(), step.element).getparent()
        for delegate in () if play is None else children(play, "delegate"):
            if delegate.get("name") == step.delegate:
                kind = delegate.get("javaClass", "").rpartition(".")[2]
                return _BY_DELEGATE.get(kind, step.kind.value)
    return step.kind.value


def turns_of(steps: Sequence[Step], *, bids: bool = False) -> list[list[Step]]:
    """Each turn's steps, or each power's bid. Powers whose steps alternate share one turn."""
    if bids:
        bidding = (step for step in steps if step.kind is StepKind.BID)
        return [list(own) for _, own in groupby(bidding, lambda step: step.player)]
    opening = next((at for at, step in enumerate(steps) if step.max_run_count is None), 0)
    turns: list[list[Step]] = []
    end = -1
    for at, step in enumerate(steps):
        if at <= end:
            turns[-1].append(step)
        elif at >= opening and step.player and step.kind is not StepKind.BID:
            if not (
                turns and turns[-1][-1] is steps[at - 1] and steps[at - 1].player == step.player
            ):
                turns.append([])
            turns[-1].append(step)
        else:
            continue
        ends = (n for n, s in enumerate(steps[at:], at) if _ends_turn(s, step.player))
        end = max(end, next(ends, at))
    return turns


def _ends_turn(step: Step, player: str | None) -> bool:
    return step.kind is StepKind.END_TURN and step.player == player
