"""A `Withdraw`: the units that are left over where one of their kind has acted.

An action that leaves some behind marks the place. They are then counted over the whole map, as
those that stand with a mark, so that nothing is written for each power in each place.
"""

from houserules import rules
from houserules.compile.draft.account import Account
from houserules.compile.encode.scripts import control
from houserules.compile.encode.scripts.context import Context
from houserules.compile.encode.scripts.script import Script
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import PLACE, POWER, Each
from houserules.compile.ir.program import InTurn
from houserules.compile.ir.statements import Body
from houserules.compile.ir.tests import NOBODY, WHOLE_MAP, Force, Has
from houserules.rules import Moment
from houserules.rules.declaration import on_behalf_of, parts_of, several

_MOST = 10


def withdrawal(action: rules.Action, context: Context) -> Body:
    """What the click must do first."""
    script, body = context.script, []
    for account, effect in script.additions(rules.Withdraw, action) or _implied(action, script):
        if action.at is not Moment.BEFORE_BATTLE or action.reach != "here":
            raise effect.error(
                "needs an action that a unit takes where it stands, just before the battles",
                "Give the action at=Moment.BEFORE_BATTLE, and leave out reach=.",
            )
        with script.adding(account, effect, "withdrawal"):
            body.append(ir.Block("Some wait", _marking(effect, context), account.clause.id))
    return tuple(body)


def _implied(action: rules.Action, script: Script) -> list[tuple[Account, rules.Withdraw]]:
    """`Unattacked` lets the kind that acts stand in enemy land. Those left there would attack."""
    asked = [(script.draft.account, condition) for condition in several(action.only)]
    for account, only in script.additions(rules.Only, action):
        asked += ((account, condition) for condition in several(only.conditions))
    if action.reach != "here" or rules.HeldBy("enemy") not in [each for _, each in asked]:
        return []
    if rules.Remove() not in parts_of([c.effects for c in script.draft.account.configured.clauses]):
        return []
    return [
        (account, on_behalf_of(condition.origin, rules.Withdraw, action))
        for account, condition in asked
        if isinstance(condition, rules.Unattacked)
    ][:1]


def _marking(effect: rules.Withdraw, context: Context) -> Body:
    script, draft, tools = context.script, context.draft, context.script.tools
    unit, place = str(context.need("actor", effect)), context.need("place", effect)
    name = f"{unit}_waiting"
    marker = tools.markers.name(name)
    nowhere = context._replace(power=POWER, place=None, origin=None, in_click=False)
    then = control.body_of(effect.then, nowhere)
    places = tuple(
        draft.names.places(rules.Place.SEA if draft.unit(unit).flag("isSea") else rules.Place.LAND)
    )

    def commit() -> None:
        if (then, unit) in tools.withdrawing:
            return
        tools.withdrawing.add((then, unit))
        leaving = f"The {draft.spoken(unit)} here withdraw, unless they act before the step ends."
        tools.markers.add(name, leaving, icon="star")
        times = [InTurn(Moment.BEFORE_BATTLE, power) for power in draft.names.movers]
        draft.on(times, "Those left withdraw", _leaving(unit, marker, places, then), "early")

    script.defer(commit)
    script.remark(f"Up to {_MOST} units withdraw in one turn. Any more are lost.")
    more = Has((context.power,), (place,), (Force((unit,), 2),))
    return (ir.If(more, (ir.Put((NOBODY,), place, (marker,)),)),)


def _leaving(unit: str, marker: str, places: tuple[str, ...], then: Body) -> Body:
    mark = Force((marker,))

    def left(at_least: int, in_places: int) -> Has:
        forces = mark, Force((unit,), at_least)
        return Has((POWER, NOBODY), WHOLE_MAP, forces, in_places=in_places)

    # The nth unit of a stack is counted once for each stack that is so high.
    counted = tuple(
        statement
        for height in range(1, _MOST + 1)
        for stacks in range(1, _MOST // height + 1)
        for statement in ir.branch(left(height, stacks), then)
    )
    taking = ir.Remove((POWER,), PLACE, (unit,), ir.EVERY_ONE)
    taken = Each(PLACE, places, (ir.If(Has((NOBODY,), (PLACE,), (mark,)), (taking,)),))
    lifted = ir.Remove((NOBODY,), ir.EVERYWHERE, (marker,), ir.EVERY_ONE)
    leaving = ir.If(left(1, 1), (*counted, ir.Shared(frozenset([POWER]), (taken,))))
    return (ir.If(Has((NOBODY,), WHOLE_MAP, (mark,)), (leaving, lifted)),)
