"""Embark steps: a unit that travels apart boards in a step of its own.

In those steps all other cargo is too large for any ship, and outside them that unit is. So
whichever is aboard first fills the ship for the other.
"""

from collections.abc import Mapping

from houserules.compile.draft import Draft
from houserules.compile.encode.turn.steps import StepPlan, Turn
from houserules.game import StepKind

TOO_LARGE = 9999


def add_embark_steps(
    draft: Draft, turn: Turn, unit: str, sizes: Mapping[str, int], rank: int
) -> None:
    name = draft.spoken(unit)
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
        plan = StepPlan(purpose, title, instruction, kind, kind, order=-30)
        added = [step for names in turn.add(plan).values() for step in names]
        steps += added
        if kind is StepKind.COMBAT_MOVE:
            turn.ground_planes(added)
    turn.during(steps, [other for other in sizes if other != unit], transportCost=TOO_LARGE)
    turn.during(steps, [unit], transportCost=sizes[unit])
    draft.edit.overwrite(draft.unit(unit).key, transportCost=TOO_LARGE)
    draft.account.triggers(
        "embark-steps", f"Load {name} in the Embark step that comes before each move."
    )
