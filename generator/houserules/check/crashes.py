"""Faults that the engine loads without a word, and crashes on in play."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.loading.option_forms import form_of
from houserules.check.loading.options import unknown_option
from houserules.check.subject import ARTILLERY_SUPPORT, TARGET_KINDS, Subject, described
from houserules.game import Attachment, AttachmentKey, legacy, vocabulary
from houserules.game.changes import OptionChange


def faults(subject: Subject) -> Iterator[Fault]:
    yield from _bare_definitions(subject)
    valid: set[tuple[str, str, str]] = set()
    for trigger, change in subject.changes:
        if not change.attachments or change.kind not in vocabulary.options():
            continue
        found = list(_missing_targets(subject, change))
        if found and subject.is_retargeted(trigger):
            continue  # Another trigger sets its real target before it fires.
        if (setting := (change.kind, change.option, change.value)) not in valid:
            found += _setting(subject, change)
        if not found:
            valid.add(setting)
        for fault in found:
            latent = _waits_for_technology(subject, trigger)
            code = Code.LATENT_CRASH if latent else Code.TRIGGER_CRASHES
            when = "if its technology is ever won" if latent else "when it fires"
            yield fault._replace(code=code).at(
                change.element, f"{described(trigger)} crashes {when}"
            )


def _waits_for_technology(subject: Subject, trigger: Attachment) -> bool:
    """Such a trigger stays quiet in every game that is played without research."""
    if trigger.flag("invert") or trigger.text("conditionType").upper() != "AND":
        return False
    conditions = subject.conditions_of(trigger)
    return any(each.values("techs") and not each.flag("invert") for each in conditions)


def _missing_targets(subject: Subject, change: OptionChange) -> Iterator[Fault]:
    for key in change.attachments:
        attachment = subject.game.attachments.get(key)
        if attachment is not None and attachment.kind == change.kind:
            continue
        if key.target not in subject.names[TARGET_KINDS[key.target_type]]:
            continue  # Refused on loading.
        if key.name.startswith(ARTILLERY_SUPPORT) or key.name == "techAttachment":
            continue  # The engine makes these itself.
        message = f"{quoted(key.target)} has no {change.kind} named {quoted(key.name)}"
        yield Fault(Code.TRIGGER_CRASHES, message, "Add that attachment, or name one that it has.")


def _setting(subject: Subject, change: OptionChange) -> list[Fault]:
    option = change.option
    current = legacy.option_name(option)
    if not subject.is_1_9 and current != option and current in vocabulary.options()[change.kind]:
        message = f"a trigger cannot set {quoted(option)}, though an <option> may be called that"
        return [Fault(Code.TRIGGER_CRASHES, message, f"Write '{current}'.")]
    written = legacy.decapitalised(option) if subject.is_1_9 else option
    if fault := unknown_option(subject, change.kind, written):
        return [fault]
    if change.resets and not change.value:
        return []
    return form_of(change.kind, current, subject.engine).faults(change.value, subject)


def _bare_definitions(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    for target_type, attachment, defined, in_use, moment in (
        (
            "relationship",
            "relationshipTypeAttachment",
            game.relationship_types,
            _relationships_in_use,
            "it asks who is at war",
        ),
        (
            "territoryEffect",
            "territoryEffectAttachment",
            game.territory_effects,
            lambda subject: subject.effects_in_use,
            "a unit moves there",
        ),
    ):
        bare = [
            n for n in defined if AttachmentKey(target_type, n, attachment) not in game.attachments
        ]
        for name in filter(in_use(subject).__contains__, bare) if bare else ():
            message = f"the {TARGET_KINDS[target_type]} {quoted(name)} has no attachment"
            yield Fault(
                Code.BARE_DEFINITION,
                f"{message}, so TripleA crashes when {moment}",
                f"Give it a {attachment}.",
                defined[name],
            )


def _relationships_in_use(subject: Subject) -> set[str]:
    changers = ("TriggerAttachment", "PoliticalActionAttachment")
    return set(subject.game.starting_relationships.values()) | {
        value.rpartition(":")[2]
        for kind in changers
        for attachment in subject.game.attachments_of(kind)
        for value in subject.ever(attachment, "relationshipChange")
    }
