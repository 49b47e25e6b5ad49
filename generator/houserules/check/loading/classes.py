"""The versions and Java classes that a game asks the engine for."""

from collections.abc import Iterator

from houserules.check.doctype import has_doctype
from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Subject
from houserules.game import Engine, vocabulary
from houserules.game.attachments import integer

_LOADER = "games.strategy.triplea.TripleA"
_VERSIONS = {Engine.V1_9: [1, 9, 0], Engine.V2_5: [2, 5]}
"""As much of its own version as each engine compares. The newest compares none."""


def faults(subject: Subject) -> Iterator[Fault]:
    if subject.engine in _VERSIONS:
        yield from versions(subject)
    if subject.is_1_9:
        yield from _loader(subject)
    yield from _delegates(subject)
    yield from _attachment_classes(subject)


def versions(subject: Subject) -> Iterator[Fault]:
    document = subject.game.document
    if (info := document.find("info")) is None:
        fix = 'Add <info name="..." version="1.0"/>.'
        yield Fault(Code.SCHEMA, "<game> has no <info>", fix, document.root)
    elif _version(subject, info.get("version", "")) is None:
        yield _bad_version(info.get("version", "")).at(info)
    if (triplea := document.find("triplea")) is not None:
        written, own = triplea.get("minimumVersion", ""), _VERSIONS[subject.engine]
        if (minimum := _version(subject, written)) is None:
            yield _bad_version(written).at(triplea)
        elif minimum[: len(own)] > own:
            message = f"the game asks for TripleA {quoted(written)} or later"
            fix = f"Lower minimumVersion to {subject.engine}, or use a newer --engine."
            yield Fault(Code.NEEDS_NEWER_ENGINE, message, fix, triplea)


def _version(subject: Subject, written: str) -> list[int] | None:
    parts = written.split(".")
    read = [part for part in parts if part][:4] if subject.is_1_9 else parts[:3]
    numbers = [number for part in read if (number := integer(part)) is not None]
    return numbers if read and len(numbers) == len(read) else None


def _bad_version(written: str) -> Fault:
    message = f"the version {quoted(written)} is not whole numbers joined by dots"
    return Fault(Code.BAD_VALUE, message, "Write a version such as 1.0.2.")


def _loader(subject: Subject) -> Iterator[Fault]:
    document = subject.game.document
    fix = f'Write <loader javaClass="{_LOADER}"/> after <info>.'
    if (loader := document.find("loader")) is None:
        message = "<game> has no <loader>, which TripleA 1.9 needs"
        yield Fault(Code.NEEDS_NEWER_ENGINE, message, fix, document.root)
    elif (name := loader.get("javaClass", "")) != _LOADER:
        yield Fault(Code.UNKNOWN_CLASS, f"there is no loader {quoted(name)}", fix, loader)


def _delegates(subject: Subject) -> Iterator[Fault]:
    known = vocabulary.delegates()
    for element in subject.game.document.find_all("gamePlay/delegate"):
        name = element.get("javaClass")
        if not name or name in known:
            continue
        if (full := vocabulary.DELEGATE_PACKAGE + name) not in known:
            fix = subject.did_you_mean(name, known) or "Name one of TripleA's delegates."
            yield Fault(Code.UNKNOWN_CLASS, f"there is no delegate {quoted(name)}", fix, element)
        elif subject.is_1_9:
            yield _needs_package(name, full).at(element)


def _attachment_classes(subject: Subject) -> Iterator[Fault]:
    known = vocabulary.options()
    document = subject.game.document
    has_defaults = has_doctype(document)
    for element in document.find_all("attachmentList/attachment"):
        if not (name := element.get("javaClass")):
            continue
        kind = name.rpartition(".")[2]
        if kind not in known:
            fix = subject.did_you_mean(kind, known) or "Name one of TripleA's attachment classes."
            message = f"there is no attachment class {quoted(name)}"
            yield Fault(Code.UNKNOWN_CLASS, message, fix, element)
        elif subject.is_1_9 and name != vocabulary.ATTACHMENT_PACKAGE + kind:
            yield _needs_package(name, vocabulary.ATTACHMENT_PACKAGE + kind).at(element)
        if subject.is_1_9 and not has_defaults and element.get("type") is None:
            message = "with no DOCTYPE, TripleA 1.9 needs a 'type' on each <attachment>"
            yield Fault(Code.NEEDS_NEWER_ENGINE, message, 'Add type="unitType".', element)


def _needs_package(name: str, full: str) -> Fault:
    message = f"TripleA 1.9 does not know the class {quoted(name)} by that name"
    return Fault(Code.NEEDS_NEWER_ENGINE, message, f"Write {full}.")
