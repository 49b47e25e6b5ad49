"""Who stops at an extra move step: a person with something to do there, who is told what.

TripleA passes over a combat move in which none of the power's units may move, so triggers hold
them all still for anyone else. The AI of the current release passes over any step with the
property `airborneMove`. Older AIs go by a name that ends in `AirborneCombatMove`, but under that
name the game window lets a person make no ordinary move.
"""

from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.encode.seats import person_plays
from houserules.compile.encode.turn.step_options import StepOptions, resting
from houserules.compile.ir.nodes import POWER
from houserules.compile.ir.program import after, before
from houserules.compile.ir.statements import Notify, SetUnitOption, branch
from houserules.compile.ir.tests import TRUE, Test, all_of
from houserules.game import Engine

_HELD = "canNotMoveDuringCombatMove"


def computer_skips_by_itself(draft: Draft) -> bool:
    return draft.target.engine.at_least(Engine.NEWEST)


def announce(draft: Draft, steps: Sequence[str], title: str, text: str) -> None:
    """For a non-combat move, which nothing can make TripleA pass over for a person."""
    notice = Notify((POWER,), title, f"{title}. {text} With nothing to do here, click Done.")
    draft.on(before(steps), title, branch(person_plays(draft, POWER), [notice]))


def announce_or_skip(
    draft: Draft, options: StepOptions, steps: Sequence[str], title: str, text: str, needs: Test
) -> None:
    """For a combat move."""
    person = person_plays(draft, POWER)
    notice = Notify((POWER,), title, f"{title}. {text}")
    hold = SetUnitOption(_free_to_move(draft, options, steps), _HELD, ("true",))
    if computer_skips_by_itself(draft):
        body = branch(person, branch(needs, [notice], [hold]))
    else:
        body = branch(all_of([person, needs]), [notice], [hold])
    draft.on(before(steps), title, body)
    if needs != TRUE or not computer_skips_by_itself(draft):
        draft.on(after(steps), f"{title} is over", [hold.replace(settings=("false",))], "at once")


def _free_to_move(draft: Draft, options: StepOptions, steps: Sequence[str]) -> tuple[str, ...]:
    return tuple(
        unit.target
        for unit in draft.game.attachments_of("UnitAttachment")
        if unit.number("movement") > 0 or unit.number("transportCost") >= 0
        if resting(draft, unit.target, _HELD) != ("true",)
        if any(options.value_in(step, unit.target, _HELD) != ("true",) for step in steps)
    )
