"""Things said twice, of which the engine keeps one."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted, some
from houserules.check.subject import Subject, described
from houserules.game import Attachment, AttachmentKey, vocabulary
from houserules.game.attachments import WrittenOption, spelled_out
from houserules.game.document import Element, line_of

_DEFINITIONS = {
    "playerList/player": "name",
    "unitList/unit": "name",
    "resourceList/resource": "name",
    "variableList/variable": "name",
    "gamePlay/delegate": "name",
    "production/productionRule": "name",
    "production/repairRule": "name",
    "production/productionFrontier": "name",
    "production/repairFrontier": "name",
    "production/playerProduction": "player",
    "production/playerRepair": "player",
    "initialize/ownerInitialize/territoryOwner": "territory",
    "propertyList/property": "name",
}
"""Elements, and the attribute that the engine files each under."""


def faults(subject: Subject) -> Iterator[Fault]:
    yield from _attachments(subject)
    for attachment in subject.game.attachments.values():
        if len(attachment.options) > 1:
            yield from _options(attachment)
    for path, key in _DEFINITIONS.items():
        yield from _definitions(subject, path, key)
    yield from _connections(subject)


def _attachments(subject: Subject) -> Iterator[Fault]:
    latest: dict[AttachmentKey, Attachment] = {}
    for attachment in subject.game.written_attachments:
        earlier, latest[attachment.key] = latest.get(attachment.key), attachment
        if earlier is None:
            continue
        line = line_of(earlier.element)
        lost = [
            name for name, given in earlier.settings.items() if attachment.values(name) != given
        ]
        if earlier.element is attachment.element:
            message = "is defined again by another pass of its foreach"
            fix = "Use each of the foreach's variables in the name, or loop over fewer."
        elif lost:
            message = f"replaces an earlier one whole, and so loses its {some(lost)}"
            fix = f"Merge it with the one on line {line}, or give it another name."
        else:
            message, fix = "is defined twice", f"Remove the one on line {line}."
        message = f"{described(attachment)} {message}"
        yield Fault(Code.REPLACED_ATTACHMENT, message, fix, attachment.element)


def _options(attachment: Attachment) -> Iterator[Fault]:
    specs = vocabulary.options().get(attachment.kind, {})
    stated: dict[tuple[str, str], tuple[WrittenOption, str | None]] = {}
    for option in attachment.options:
        for name, value in spelled_out(option):
            if name not in specs or specs[name].repeat == "accumulates":
                continue
            key = ""
            if specs[name].repeat == "per key":
                if specs[name].type == "compound" or value is None:
                    continue
                value, _, key = value.partition(":")
            earlier, was = stated.pop((name, key), (None, None))
            if earlier and (was or "").lower() != (value or "").lower():
                yield Fault(
                    Code.REPLACED_OPTION,
                    f"{described(attachment)}: {option.name}={quoted(option.value)} "
                    f"replaces {earlier.name}={quoted(earlier.value)}",
                    f"Keep this one or the one on line {line_of(earlier.element)}."
                    if name == option.name
                    else f"Move {option.name} above line {line_of(earlier.element)}.",
                    option.element,
                )
            # An option may override what a shorthand such as isFactory set. That is no fault.
            if name == option.name:
                stated[name, key] = option, value


def _definitions(subject: Subject, path: str, key: str) -> Iterator[Fault]:
    latest: dict[str, Element] = {}
    for element in subject.game.document.find_all(path):
        name = element.get(key, "")
        earlier, latest[name] = latest.get(name), element
        if name and earlier is not None:
            same = _content(earlier) == _content(element)
            outcome = "is given twice" if same else "is given twice, differently, and one is lost"
            yield Fault(
                Code.REPLACED_DEFINITION,
                f"<{path.rpartition('/')[2]}> {quoted(name)} {outcome}",
                f"Keep this one or the one on line {line_of(earlier)}.",
                element,
            )


def _content(element: Element) -> list[tuple[object, ...]]:
    return [(e.tag, dict(e.attrib), (e.text or "").strip()) for e in element.iter("*")]


def _connections(subject: Subject) -> Iterator[Fault]:
    first: dict[frozenset[str], Element] = {}
    for element in subject.game.document.find_all("map/connection"):
        one, other = element.get("t1", ""), element.get("t2", "")
        if (earlier := first.setdefault(frozenset((one, other)), element)) is not element:
            yield Fault(
                Code.REPEATED_CONNECTION,
                f"{quoted(one)} and {quoted(other)} are connected twice",
                f"Line {line_of(earlier)} joins them both ways. "
                "Remove this one, or name the neighbour that was meant.",
                element,
            )
