"""Editable properties, which the engine turns into controls as it loads."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Subject
from houserules.game.attachments import integer
from houserules.game.document import Element, children

_CONTROLS = ("boolean", "number", "string", "list", "combo", "color", "file")


def faults(subject: Subject) -> Iterator[Fault]:
    for element in subject.game.document.find_all("propertyList/property"):
        if element.get("editable", "").lower() == "true":
            for fault in _in_1_9(element) if subject.is_1_9 else _range(element):
                yield fault.at(element, f"the property {quoted(element.get('name', ''))}")


def _in_1_9(element: Element) -> Iterator[Fault]:
    if len(element) != 1 or element[0].tag not in _CONTROLS:
        message = "TripleA 1.9 needs exactly one type inside an editable property"
        fix = 'Put in <boolean/>, <string/> or <number min="0" max="9"/>, and not even a comment.'
        yield Fault(Code.NEEDS_NEWER_ENGINE, message, fix)
    elif element[0].tag == "number":
        value = element.get("value", "")
        if integer(value) is None:
            yield Fault(
                Code.BAD_PROPERTY, f"{quoted(value)} is not a number", "Give a whole number."
            )
        elif any(integer(element[0].get(end, "")) is None for end in ("min", "max")):
            message = "TripleA 1.9 needs a whole min and max on <number>"
            yield Fault(Code.NEEDS_NEWER_ENGINE, message, "Give it both.")
        else:
            yield from _range(element)


def _range(element: Element) -> Iterator[Fault]:
    if (value := integer(element.get("value", ""))) is None:
        return
    control = next(children(element, "number"), element)
    least, most = (integer(element.get(end) or control.get(end, "")) for end in ("min", "max"))
    if least is not None and value < least:
        message = f"its value {value} is below its own min of {least}"
        yield Fault(Code.BAD_PROPERTY, message, "Raise the value or lower min.")
    elif most is not None and value > most:
        message = f"its value {value} is above its own max of {most}"
        yield Fault(Code.BAD_PROPERTY, message, "Lower the value or raise max.")
