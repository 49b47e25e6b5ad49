"""Tells the powers that people play from those that the computer does."""

from houserules.compile.draft import Draft
from houserules.compile.ir.nodes import POWER, Name, by
from houserules.compile.ir.tests import IsComputer, Test, Ticked, all_of, known, negated
from houserules.game import Engine, StepKind
from houserules.model.seats import computer_box


def computer_plays(draft: Draft, power: Name) -> Test:
    """Older engines do not tell a trigger who plays, so each power gets a box in Map Options."""
    if draft.target.engine.at_least(Engine.NEWEST):
        return IsComputer(power)
    playing = (StepKind.PURCHASE, StepKind.COMBAT_MOVE)
    seated = dict.fromkeys(s.player for s in draft.base.steps if s.player and s.kind in playing)
    for box in [box for box in map(computer_box, seated) if box not in draft.game.properties]:
        draft.edit.set_property(box, False, editable=True)
    draft.ai_warnings.append(
        "This version of TripleA does not tell a map which powers the computer plays. Before the "
        f'game starts, tick a box such as "{computer_box(next(iter(seated)))}" in Map Options for '
        "each of them."
    )
    return all_of(
        [known(by(frozenset(seated).__contains__, power)), Ticked(by(computer_box, power))]
    )


def person_plays(draft: Draft, power: Name = POWER) -> Test:
    """For a power that buys or moves.

    What sends a person to an extra step must not hold for the computer, which skips that step.
    """
    computer = computer_plays(draft, power)
    return negated(
        computer if isinstance(computer, IsComputer) else Ticked(by(computer_box, power))
    )
