"""Effects that are applied for a time: a flag for each turn that is left of it."""

from functools import partial

from houserules import rules
from houserules.compile.encode.scripts.context import Context
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import POWER, Each, Var, by, let
from houserules.compile.ir.program import InTurn
from houserules.compile.ir.statements import Body
from houserules.compile.ir.tests import TRUE, Flag, IsSet, Related, Test, all_of, any_of, negated
from houserules.compile.missing import Missing
from houserules.compile.resolve import moments, politics
from houserules.rules.core.switching import Applied

_KINDS = {"enemy": "anyWar", "allied": "anyAllied"}


def start(apply: rules.Apply, context: Context) -> Body:
    """Applied again, it lasts its whole time from then."""
    if apply.until is not None:
        able = moments.powers_with(context.draft.base, apply.until)
        powers = [power for power in context.union((context.power,)) if power in able]
        if not powers:
            raise Missing(f"Nothing happens {apply.until.value} for these powers.")
        context.script.defer(partial(_count_down, apply, apply.until, powers, context))
    context.script.written.update(_turns_left(apply))
    return let(POWER, context.power, [ir.SetFlag(flag, True) for flag in _turns_left(apply)])


def in_force(condition: Applied, context: Context) -> Test:
    draft, sides, whose = context.draft, context.sides, condition.whose
    is_set = IsSet(_turns_left(condition.apply)[0], next(context.script.tools.numbers))
    if whose == "own":
        return all_of(let(POWER, context.power, (is_set,)))
    actor, players = Var("actor"), tuple(p for p in draft.base.players if sides.plays(p))
    done = all_of(let(POWER, actor, (is_set,)))
    if whose == "anyone":
        return any_of([Each(actor, players, (done,))])
    if whose not in _KINDS:
        raise condition.apply.error(f'cannot give an effect to "{whose}"', "Name the powers.")

    def others(power: str) -> tuple[str, ...]:
        near = (politics.foes if whose == "enemy" else politics.friends)(draft.base, power)
        return tuple(other for other in players if other in near and other != power)

    now = Related(context.power, actor, _KINDS[str(whose)]) if sides.shifting else TRUE
    theirs = Each(actor, by(others, context.power), (all_of([done, now]),))
    own = [all_of(let(POWER, context.power, (is_set,)))] if whose == "allied" else []
    return any_of([*own, theirs])


def _turns_left(apply: rules.Apply) -> list[Flag]:
    """The first is set while any are left, the second while two are, and so on."""
    return [Flag("In force", (POWER,), (apply, turn)) for turn in range(apply.turns)]


def _count_down(apply: rules.Apply, at: rules.Moment, powers: list[str], context: Context) -> None:
    counted = context.script.tools.counted_down
    powers = [power for power in powers if (apply, power) not in counted]
    counted.update((apply, power) for power in powers)
    left = [IsSet(flag, copy=-1) for flag in _turns_left(apply)]
    body: Body = ()
    for last, beyond in zip(left, [*map(negated, left[1:]), TRUE], strict=True):
        body += ir.branch(all_of([last, beyond]), [ir.SetFlag(last.flag, False)])
    if at in moments.IN_NO_TURN:
        body = (Each(POWER, tuple(powers), body),)
    times = [InTurn(at, power) for power in powers]
    context.draft.on(times, f"{context.script.label} runs out", body, "early")
