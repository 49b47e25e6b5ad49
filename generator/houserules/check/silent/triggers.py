"""Triggers that never fire, or that fire and change nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator

from houserules.check.findings import Code, Complaint, Fault, quoted
from houserules.check.subject import Subject, described
from houserules.game import Attachment
from houserules.game.document import Element

_NO_STEP_ON_PURPOSE = re.compile("never|none|dummy|trigger", re.IGNORECASE)
"""A trigger names such a step so that it fires only through `activateTrigger`."""
_AT_ROUND_END = ("victory", "activateTrigger")
"""With no `when`, these fire as a round ends, and all other effects in their owner's turn."""
_EFFECTS = {
    **dict.fromkeys(("activateTrigger", "availableTech", "changeOwnership", "frontier")),
    **dict.fromkeys(("notification", "placement", "playerProperty", "productionRule", "purchase")),
    **dict.fromkeys(("relationshipChange", "removeUnits", "support", "tech", "victory")),
    "resource": "resourceCount",
    "unitProperty": "unitType",
    "territoryProperty": "territories",
    "relationshipTypeProperty": "relationshipTypes",
    "territoryEffectProperty": "territoryEffects",
}
"""What a trigger can do, and the other option that each needs."""


def faults(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    triggers = game.attachments_of("TriggerAttachment")
    called = {
        value.partition(":")[0]
        for caller in (*triggers, *game.attachments_of("UserActionAttachment"))
        for value in subject.ever(caller, "activateTrigger")
    }
    idle = set(game.players) - {step.player for step in game.steps}
    yield from _switched_off(subject, [each for each in triggers if each.name not in called])
    yield from _unknown_steps(subject, triggers, called)
    for trigger in triggers:
        if trigger.name not in called and (reason := _never_met(subject, trigger, idle)):
            message = f"{described(trigger)} never fires: {reason[0]}"
            yield Fault(Code.TRIGGER_NEVER_FIRES, message, reason[1], trigger.element)
        yield from _effects(subject, trigger)


def _switched_off(subject: Subject, triggers: list[Attachment]) -> Iterator[Fault]:
    """One property lets a round's end fire triggers, and another all other steps."""
    by_round_end = not subject.is_always_off("Triggered Victory")
    waiting: dict[str, list[Attachment]] = defaultdict(list)
    for trigger in triggers:
        is_timed = bool(subject.ever(trigger, "when"))
        if not is_timed and trigger.values("victory"):
            waiting["Triggered Victory"].append(trigger)
        elif is_timed or not (by_round_end and trigger.values("activateTrigger")):
            waiting["Use Triggers"].append(trigger)
    for name, (first, *others) in waiting.items():
        if subject.is_always_off(name):
            who = f"and {len(others):,} more never fire" if others else "never fires"
            message = f"{described(first)} {who}: the property '{name}' is off"
            yield Fault(Code.TRIGGER_NEVER_FIRES, message, "Set it to true.", first.element)


def _unknown_steps(
    subject: Subject, triggers: list[Attachment], called: set[str]
) -> Iterator[Fault]:
    """A step that was renamed or removed is one fault, however many triggers wait for it."""
    steps = dict.fromkeys(step.name for step in subject.game.steps)
    waiting: dict[tuple[str, bool], dict[str, Element]] = defaultdict(dict)
    for trigger in triggers:
        moments = {o.value.partition(":")[2]: o for o in trigger.options if o.name == "when"}
        is_timed = subject.is_changed(trigger, "when") or any(step in steps for step in moments)
        fires = is_timed or trigger.name in called
        for step, option in moments.items():
            if step and step not in steps and not (fires and _NO_STEP_ON_PURPOSE.search(step)):
                waiting[step, fires].setdefault(described(trigger), option.element)
    for (step, fires), named in waiting.items():
        (first, element), *others = named.items()
        one = "does not fire there" if fires else "never fires"
        many = "do not fire there" if fires else "never fire"
        outcome = f"and {len(others):,} more {many}" if others else one
        yield Fault(
            Code.UNKNOWN_STEP if fires else Code.TRIGGER_NEVER_FIRES,
            f"{first} {outcome}: there is no step {quoted(step)}",
            subject.did_you_mean(step, steps) or "Name a step, or call it with activateTrigger.",
            element,
        )


def _never_met(subject: Subject, trigger: Attachment, idle: set[str]) -> Complaint | None:
    """Why a trigger that nothing calls cannot fire by itself, and the fix."""
    if trigger.text("uses") == "0" and not subject.is_changed(trigger, "uses"):
        return "it has no uses, and no trigger gives it any", "Raise 'uses', or remove it."
    if trigger.text("chance").startswith("0:") and not (
        trigger.number("chanceIncrementOnFailure") or subject.is_changed(trigger, "chance")
    ):
        return "its chance is nil", "Raise the first number of 'chance'."
    is_timed = subject.ever(trigger, "when") or any(map(trigger.values, _AT_ROUND_END))
    if not is_timed and trigger.target in idle:
        return "it has no 'when', and its owner has no step to fire it in", "Give it a 'when'."
    joined_by = trigger.text("conditionType").upper()
    if (
        trigger.flag("invert")
        or joined_by not in ("AND", "OR")
        or subject.is_changed(trigger, "conditions", "trigger", "conditionType", "invert")
    ):
        return None
    if not trigger.values("conditions") and not trigger.values("trigger"):
        fix = "Give it a condition, if only one with switch=true."
        return "it has no conditions, which TripleA takes as false", fix
    conditions = subject.conditions_of(trigger)
    off = [each for each in conditions if _is_always_off(subject, each)]
    if off and (joined_by == "AND" or len(off) == len(conditions)):
        reason = f"the switch of {quoted(off[0].name)} is off, and no trigger turns it on"
        return reason, "Set that switch from a trigger, or start it as true."
    return None


def _is_always_off(subject: Subject, condition: Attachment) -> bool:
    is_off = not condition.flag("switch") and not condition.flag("invert")
    return is_off and not subject.is_changed(condition, "switch", "invert")


def _effects(subject: Subject, trigger: Attachment) -> Iterator[Fault]:
    effects = [option for option in trigger.settings if option in _EFFECTS]
    if not effects and not subject.is_changed(trigger, *_EFFECTS):
        message = f"{described(trigger)} has no option that changes anything"
        fix = "Add its effect, or remove it."
        yield Fault(Code.TRIGGER_DOES_NOTHING, message, fix, trigger.element)
    for effect in effects:
        if (needed := _EFFECTS[effect]) and not subject.ever(trigger, needed):
            message = f"{described(trigger)} has {effect} but no {needed}, so that changes nothing"
            yield Fault(Code.TRIGGER_DOES_NOTHING, message, f"Add {needed}.", trigger.element)
