"""Lets allies share a trigger that needs the power only to know its side."""

from houserules.compile.ir.nodes import GATE, SIDE, Each, Names
from houserules.compile.lower.attachments import Call, Calls


def by_side(call: Call) -> Calls:
    """The call, with the side bound around its trigger and not inside, if that saves copies."""
    # Others rewrite a trigger that has a `copy`, and would not find a new one.
    if SIDE in call.variables or call.trigger.copy is not None:
        return (call,)
    sides: set[Names] = set()
    trigger = call.trigger.replace(calls=_unbound(call.trigger.calls, sides))
    if len(sides) != 1 or not call.variables - trigger.variables:
        return (call,)
    return (Each(SIDE, sides.pop(), (call.replace(trigger=trigger),)),)


def _unbound(calls: Calls, sides: set[Names]) -> Calls:
    """The calls without what binds the side, which is added to `sides`."""
    found: list[Call | Each[Call]] = []
    for call in calls:
        if isinstance(call, Each) and call.var is SIDE:
            sides.add(call.among)
            found += call.body
        elif isinstance(call, Each) and call.var is GATE:
            found.append(call.replace(body=_unbound(call.body, sides)))
        else:
            found.append(call)
    return tuple(found)
