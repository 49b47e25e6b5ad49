"""The `<option>` lines of each kind of attachment. Only here do values become engine syntax."""

from collections.abc import Iterator

from houserules.compile.draft.parts import Row
from houserules.compile.emit.loops import Writer
from houserules.compile.ir.nodes import Items
from houserules.compile.lower.attachments import (
    Calls,
    ConditionAttachment,
    Named,
    OptionLine,
    Rewrite,
    Trigger,
    UserAction,
)
from houserules.game import vocabulary

_NO_TIME = "before:never"
"""Keeps a called trigger that has conditions from also firing by itself."""
_RESET = "-reset-"
_ANY_NUMBER = 9999


def kind_of(named: Named) -> str:
    if isinstance(named, ConditionAttachment):
        return "RulesAttachment"
    return "TriggerAttachment" if isinstance(named, Trigger) else "UserActionAttachment"


def lines_of(named: Named, text: Writer) -> Iterator[Row]:
    match named:
        case ConditionAttachment():
            # 1.9 refuses an attachment with no option.
            yield from list(_condition(named, text)) or [("switch", "true", None)]
        case Trigger():
            yield from list(_trigger(named, text)) or [("uses", "-1", None)]
        case UserAction():
            yield "text", text.of(named.text, {}), None
            yield "attemptsPerTurn", str(named.attempts), None
            if named.cost:
                yield "costPU", str(named.cost), None
            yield from _conditions(named.conditions, text)
            yield from (("activateTrigger", call, None) for call in _calls(named.calls, text))


def _condition(condition: ConditionAttachment, text: Writer) -> Iterator[Row]:
    yield from _conditions(condition.parts, text, condition.needed)
    yield from _options(condition.options, text)
    if condition.invert:
        yield "invert", "true", None


def _trigger(trigger: Trigger, text: Writer) -> Iterator[Row]:
    yield from _conditions(trigger.conditions, text, trigger.needed)
    if trigger.invert:
        yield "invert", "true", None
    for time in trigger.when or [_NO_TIME] * bool(trigger.conditions):
        yield "when", text.of(time, {}), None
    yield from _options((trigger.chance,) if trigger.chance else (), text)
    if trigger.rewrite:
        if text.naming.owner(trigger) != text.naming.first:
            yield "players", text.naming.first, None
        yield from _rewrite(trigger.rewrite, text)
    yield from _options(trigger.options, text)
    yield from (("activateTrigger", call, None) for call in _calls(trigger.calls, text))


def _conditions(
    conditions: Items[ConditionAttachment], text: Writer, needed: int | None = None
) -> Iterator[Row]:
    if names := [text.of(*each) for each in text.unrolled(conditions, {})]:
        # Where they are counted, one that stands for several places must count for each.
        yield "conditions", ":".join(names if (needed or 0) > 1 else dict.fromkeys(names)), None
    if needed is not None:
        yield "conditionType", "OR" if needed == 1 else f"{needed}-{_ANY_NUMBER}", None


def _options(options: Items[OptionLine], text: Writer) -> Iterator[Row]:
    """The engine would make every change once more for each time that it is told the players."""
    told: set[Row] = set()
    for option, bound in text.unrolled(options, {}):
        count = None if option.count is None else text.of(option.count, bound)
        row = option.name, text.of(option.fields, bound), count
        if row not in told:
            yield row
        if option.name == "players":
            told.add(row)


def _calls(calls: Calls, text: Writer) -> Iterator[str]:
    for call, bound in text.unrolled(calls, {}):
        trigger = call.trigger
        tests = call.spends_use, call.tests_uses, bool(trigger.conditions), bool(trigger.chance)
        yield text.of((trigger, 1, *tests), bound)


def _rewrite(rewrite: Rewrite, text: Writer) -> Iterator[Row]:
    """A plain value would add to an option that accumulates, so that one is first reset."""
    kind = kind_of(rewrite.target)
    yield "playerAttachmentName", kind, text.of(rewrite.target, {})
    settings = [
        (name, value if count is None else f"{count}:{value}")
        for name, value, count in _options(rewrite.options, text)
    ]
    if rewrite.calls is not None:
        calls = list(_calls(rewrite.calls, text)) or [""] * (not rewrite.adding)
        settings += (("activateTrigger", call) for call in calls)
    emptied: set[str] = set()
    for name, value in settings:
        accumulates = vocabulary.options()[kind][name].repeat != "replaces"
        resets = accumulates and not rewrite.adding and name not in emptied
        emptied.add(name)
        yield "playerProperty", name, _RESET * resets + value
