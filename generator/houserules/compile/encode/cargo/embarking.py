"""Embark steps: a unit that travels apart boards in a step of its own.

In those steps all other cargo is too large for any ship, and outside them that unit is. So
whichever is aboard first fills the ship for the other. A computer power skips the steps, and for it
every unit keeps its size.
"""

from collections.abc import Collection, Mapping, Sequence

from houserules.compile.draft import Draft
from houserules.compile.encode.seats import person_plays
from houserules.compile.encode.turn.steps import StepPlan, Turn
from houserules.compile.ir.nodes import POWER
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has
from houserules.game import StepKind

TOO_LARGE = 9999


def add_embark_steps(
    draft: Draft, turn: Turn, units: Sequence[str], sizes: Mapping[str, int], rank: int
) -> list[str]:
    name = draft.spoken(*units)
    instruction = (
        f"Put {name} aboard ships in this step: at no other time do they fit, and now nothing else "
        "does. Sail and land them in the usual move that follows."
    )
    steps: list[str] = []
    for kind, title in (
        (StepKind.COMBAT_MOVE, "Embark (Combat Move)"),
        (StepKind.NON_COMBAT_MOVE, "Embark (Non Combat Move)"),
    ):
        stem = "embark" if kind is StepKind.COMBAT_MOVE else "embarkLater"
        purpose = f"{stem}{rank + 1}" if rank else stem
        has_one = Has((POWER,), WHOLE_MAP, (Force(tuple(units)),))
        plan = StepPlan(purpose, title, instruction, kind, kind, order=-30, needs=has_one)
        added = [step for names in turn.add(plan).values() for step in names]
        steps += added
        if kind is StepKind.COMBAT_MOVE:
            turn.ground_planes(added)
    others = [other for other in sizes if other not in units]
    turn.during(steps, others, only=person_plays(draft), transportCost=TOO_LARGE)
    draft.ai_warnings.append(f"Computer powers may ship {name} together with other units.")
    draft.account.triggers(
        "embark-steps", f"Load {name} in the Embark step that comes before each move."
    )
    return steps


def close_ships(draft: Draft, turn: Turn, unit: str, but: Collection[str]) -> None:
    """Makes the unit too large in every other move step, once no more can be added."""
    moves = (*turn.moves(StepKind.COMBAT_MOVE), *turn.moves(StepKind.NON_COMBAT_MOVE))
    closed = [step for step in moves if step not in but]
    turn.during(closed, [unit], only=person_plays(draft), transportCost=TOO_LARGE)
