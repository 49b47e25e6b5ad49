"""Where TripleA does not accept the old spelling `attatchment`."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Subject
from houserules.game import legacy

_FIX = "Replace 'ttatchment' with 'ttachment' all through the file."
_FOUND_BY_ANY_NAME = ("RulesAttachment", "TriggerAttachment")


def faults(subject: Subject) -> Iterator[Fault]:
    # 2.5 and newer respell an attachment's name, but no engine respells a reference to it.
    kept = set()
    for attachment in subject.game.written_attachments:
        if subject.is_1_9 and _is_old(name := attachment.element.get("name", "")):
            kept.add(name)
            if attachment.kind not in _FOUND_BY_ANY_NAME:
                is_needed = attachment.kind == "UnitAttachment"
                code = Code.NEEDS_NEWER_ENGINE if is_needed else Code.IGNORED_ATTACHMENT
                message = f"TripleA 1.9 does not find {quoted(name)}, for its old spelling"
                yield Fault(code, message, _FIX, attachment.element)
        for option, _, element in attachment.options:
            if option in legacy.NAMING_ATTACHMENTS and _is_old(value := element.get("value", "")):
                for name in filter(_is_old, value.split(":")):
                    if name not in kept:
                        message = f"TripleA does not find {quoted(name)}, for its old spelling"
                        yield Fault(Code.UNKNOWN_NAME, message, _FIX, element)


def _is_old(text: str) -> bool:
    return legacy.respelled(text) != text
