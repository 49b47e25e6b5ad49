"""Extra movement in the non-combat move.

The engine hands out all bonus movement at once, and first takes back what it gave before. To do
that as the ordinary non-combat move starts would strand aircraft that took off from an air base,
so a game with such bases needs a second non-combat move.
"""

from houserules.compile.draft import Draft
from houserules.compile.draft.features import switch_on
from houserules.compile.draft.parts import Listed
from houserules.compile.encode.turn.steps import StepPlan, Turn
from houserules.game import Engine, StepKind
from houserules.rules.standing.structures import NonCombatBonus
from houserules.wording import counted

_BONUS_MOVEMENT = "Units May Give Bonus Movement"


def non_combat_bonus(effect: NonCombatBonus, draft: Draft, turn: Turn) -> None:
    structures, units = draft.names.units(effect.structures), draft.names.units(effect.units)
    if others := [u for u in units if draft.unit(u).flag("isAir") or draft.unit(u).flag("isSea")]:
        raise effect.error(f"is for land units, and {others[0]} is not one")
    switch_on(draft, _BONUS_MOVEMENT, "givesMovement")
    bonus = [Listed([effect.spaces, unit]) for unit in units]
    givers = [name for name in draft.game.units if draft.unit(name).values("givesMovement")]
    where = f"a {draft.spoken(*structures, joiner='or')}"
    if givers and draft.light:
        for structure in structures:
            draft.edit.add_options(draft.unit(structure).key, givesMovement=bonus)
        draft.account.approximate(
            "whole-turn",
            f"Units that start their turn at {where} have the extra movement in the combat move "
            "too. Do not use it there; computer players will.",
            better_with="--exact",
        )
        return

    if givers:
        steps = _add_step(where, draft, turn)
        sped = {
            giver
            for effect in draft.effects(NonCombatBonus)
            for giver in draft.names.units_if_any(effect.structures)
        }
        turn.during(steps, [g for g in givers if g not in sped], givesMovement=[])
    else:
        steps = draft.steps(StepKind.NON_COMBAT_MOVE)
        draft.account.triggers(
            "ordinary-move", "The extra movement is given as the non-combat move starts."
        )
    turn.during(steps, structures, givesMovement=bonus)
    for step in draft.game.steps:
        if step.name in steps:
            turn.set_property(step.element, "giveBonusMovement", True)
    _report_moves_after_arriving(effect.spaces, where, draft)


def _add_step(where: str, draft: Draft, turn: Turn) -> list[str]:
    instruction = (
        f"Leave the units at {where} where they are in the ordinary non-combat move, and land all "
        "aircraft then. Move those units in the step that follows, Extended Move."
    )
    kind = StepKind.NON_COMBAT_MOVE
    plan = StepPlan("extended", "Extended Move", instruction, kind, beside=kind, order=10)
    added = turn.add(plan)
    draft.account.triggers("extra-move", instruction)
    return [step for steps in added.values() for step in steps]


def _report_moves_after_arriving(spaces: int, where: str, draft: Draft) -> None:
    """A unit whose move is over has no movement left on 1.9, and minus one on later engines."""
    modern = draft.target.engine.at_least(Engine.V2_5)
    if left := spaces - modern:
        draft.account.approximate(
            "arrivals-move-on",
            f"A unit that has just arrived at {where} can also move {counted(left, 'more space')}. "
            "Do not let it.",
            better_with=None if modern else "--engine 2.5",
        )
