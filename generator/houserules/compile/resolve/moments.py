"""The steps at which each moment of a turn comes."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from houserules.compile.ir.program import Edge, after, before
from houserules.game import Game, Step, StepKind
from houserules.rules.core.moments import IN_NO_TURN as IN_NO_TURN
from houserules.rules.core.moments import Moment

BESIDE: dict[Moment, tuple[Literal["before", "after"], StepKind]] = {
    Moment.BEFORE_PURCHASE: ("before", StepKind.PURCHASE),
    Moment.AFTER_PURCHASE: ("after", StepKind.PURCHASE),
    Moment.BEFORE_COMBAT_MOVE: ("before", StepKind.COMBAT_MOVE),
    Moment.BEFORE_BATTLE: ("before", StepKind.BATTLE),
    Moment.AFTER_BATTLE: ("after", StepKind.BATTLE),
    Moment.CAPTURE: ("after", StepKind.BATTLE),
    Moment.BEFORE_NON_COMBAT_MOVE: ("before", StepKind.NON_COMBAT_MOVE),
    Moment.BEFORE_PLACEMENT: ("before", StepKind.PLACE),
    Moment.AFTER_PLACEMENT: ("after", StepKind.PLACE),
    Moment.TURN_END: ("after", StepKind.END_TURN),
}


def powers_with(game: Game, moment: Moment) -> list[str]:
    """Those whose turn has this moment."""
    if moment in IN_NO_TURN:
        return powers_with(game, Moment.TURN_START) if edges(game, moment, None) else []
    return [power for power in game.players if _steps(game, moment, power)]


def edges(game: Game, moment: Moment, power: str | None) -> tuple[Edge, ...]:
    if moment is Moment.DECLARATION:
        return tuple(dict.fromkeys(_after_politics(game)))
    if moment is Moment.GAME_START:
        # Any player can be left out, and bids of 0 are skipped: each of these may come first.
        steps = [step for step in game.steps if step.player]
        firsts = {(step.player, step.max_run_count): step for step in reversed(steps)}
        return before(step.name for step in steps if step in firsts.values())
    if moment is Moment.ROUND_END:
        return before([step.name for step in game.steps if step.kind is StepKind.END_ROUND][-1:])
    names = [step.name for step in _steps(game, moment, power)]
    side = BESIDE[moment][0] if moment in BESIDE else "before"
    return before(names[:1]) if side == "before" else after(names[-1:])


def comes_first(game: Game, first: Moment, second: Moment, power: str) -> bool:
    """Whether one moment comes no later than another in a power's turn."""
    order = [Edge(side, step.name) for step in game.steps for side in ("before", "after")]
    found = [edges(game, moment, power)[:1] for moment in (first, second)]
    return all(found) and order.index(found[0][0]) <= order.index(found[1][0])


def _steps(game: Game, moment: Moment, power: str | None) -> list[Step]:
    """The power's steps of every round that the moment can stand beside."""
    return [
        step
        for step in game.steps
        if step.player == power and step.kind is not StepKind.BID and step.max_run_count is None
        if moment is Moment.TURN_START or step.kind is BESIDE[moment][1]
    ]


def _after_politics(game: Game) -> Iterator[Edge]:
    """The first time at which a trigger can see each possible change of relationship."""
    steps = [step for step in game.steps if step.kind is not StepKind.BID]
    changes = {
        time
        for trigger in game.attachments_of("TriggerAttachment")
        if trigger.values("relationshipChange")
        for time in trigger.values("when")
    }
    for step, following in pairwise([*steps, *steps[:1]]):
        if step.kind in (StepKind.POLITICS, StepKind.ACTIONS) or f"before:{step.name}" in changes:
            yield Edge("after", step.name)
        if f"after:{step.name}" in changes:
            yield Edge("before", following.name)
