"""Each attachment's target and options, read in file order as the engine reads them."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted, shown
from houserules.check.loading.option_forms import PLACEMENT_LISTS, form_of
from houserules.check.subject import (
    ARTILLERY_SUPPORT,
    TARGET_KINDS,
    Referent,
    Subject,
    defines,
    described,
)
from houserules.game import Attachment, Engine, legacy, vocabulary
from houserules.game.attachments import WrittenOption
from houserules.game.document import Element, children

_UNREAD_IN_1_9 = ("isParatroop", "isMechanized")


def faults(subject: Subject) -> Iterator[Fault]:
    yield from _foreach(subject)
    yield from _OptionCheck(subject).faults()


def unknown_option(subject: Subject, kind: str, name: str) -> Fault | None:
    """The fault, unless the engine has an option of exactly this name."""
    specs = vocabulary.options()[kind]
    if name in specs and subject.engine in specs[name].engines:
        return None
    if name in specs:
        first = next(engine for engine in Engine if engine in specs[name].engines)
        older = legacy.option_name(name)
        fix = f"Write '{older}'." if older != name else f"Remove it, or use --engine {first}."
        message = f"TripleA {subject.engine} does not have the option {quoted(name)}"
        return Fault(Code.NEEDS_NEWER_ENGINE, message, fix)
    classes = [other for other, options in vocabulary.options().items() if name in options]
    if classes:
        fix = f"That is an option of {' and '.join(classes)}."
    else:
        fix = subject.did_you_mean(name, specs) or "Remove it."
    return Fault(Code.UNKNOWN_OPTION, f"{kind} has no option {quoted(name)}", fix)


def too_new(subject: Subject) -> Iterator[Fault]:
    """The uses of options that only a later engine has."""
    for kind, specs in vocabulary.options().items():
        later = {name for name, spec in specs.items() if subject.engine not in spec.engines}
        for attachment in subject.game.attachments_of(kind) if later else ():
            for name, _, element in attachment.options:
                if name in later and (fault := unknown_option(subject, kind, name)):
                    yield fault.at(element, described(attachment))


def _foreach(subject: Subject) -> Iterator[Fault]:
    variables = subject.game.variables
    for element in subject.game.document.find_all("attachmentList/attachment"):
        if not (foreach := element.get("foreach", "")).strip():
            continue
        if subject.is_1_9:
            yield _needs_variables(element)
        elif fault := variables.fault(element):
            names = foreach.replace("^", ":").split(":")
            wrong = next((name for name in names if name not in variables.lists), None)
            hint = None if wrong is None else subject.did_you_mean(wrong, variables.lists)
            fix = hint or "Write $A$, or $A$:$B$ for lists of one length, or $A$^$B$ to cross two."
            yield Fault(Code.BAD_FOREACH, f"foreach={quoted(foreach)} {shown(fault)}", fix, element)


def _needs_variables(element: Element) -> Fault:
    message = "TripleA 1.9 has neither variables nor foreach"
    fix = "Write the names out, or use --engine 2.5."
    return Fault(Code.NEEDS_NEWER_ENGINE, message, fix, element)


def _named(option: WrittenOption) -> tuple[Referent, list[str]]:
    """The attachments that an option refers to."""
    parts = option.value.split(":")
    if option.name == "support":
        return Referent.SUPPORT, [part.removeprefix("-") for part in parts]
    return (
        (Referent.TRIGGER, parts[:1])
        if option.name == "activateTrigger"
        else (Referent.CONDITION, parts)
    )


class _OptionCheck:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._defined: dict[Referent, set[str]] = {kind: set() for kind in Referent}
        self._valid: set[tuple[str, str, str]] = set()
        """Options found valid once. Generated games repeat most of theirs many times."""

    def faults(self) -> Iterator[Fault]:
        subject, known = self._subject, vocabulary.options()
        for attachment in subject.game.written_attachments:
            target, wanted = attachment.target, TARGET_KINDS.get(attachment.target_type)
            if target and wanted and (fault := subject.unknown(target, wanted)):
                yield fault.at(attachment.element, described(attachment))
            if attachment.kind not in known:
                continue
            for option in attachment.options:
                if subject.is_1_9:
                    yield from self._written_for_1_9(attachment, option)
                if (attachment.kind, option.name, option.value) not in self._valid:
                    yield from self._option(attachment, option)
            if len(attachment.options) != len(attachment.element):
                yield from self._skipped(attachment)
            if kind := defines(attachment):
                self._defined[kind].add(attachment.name)
            elif attachment.name == "territoryAttachment":
                self._defined[Referent.TERRITORY].add(target)

    def _option(self, attachment: Attachment, option: WrittenOption) -> Iterator[Fault]:
        subject, kind = self._subject, attachment.kind
        name, value, element = option
        if subject.is_1_9 and name not in vocabulary.options()[kind]:
            return  # Already reported, under the name as written.
        if subject.is_1_9 and element.get("name") in _UNREAD_IN_1_9:
            return
        if not subject.is_1_9 and (fault := unknown_option(subject, kind, name)):
            yield fault.at(element, described(attachment))
            return
        found = form_of(kind, name, subject.engine).faults(value, subject)
        if name in legacy.NAMING_ATTACHMENTS:
            found += self._too_early(attachment, option)
        elif name in PLACEMENT_LISTS and not found:
            found += self._effect_too_early(value)
        for fault in found:
            yield fault.at(element, f"{described(attachment)}, option {name}")
        if not found:
            self._valid.add((kind, name, value))

    def _too_early(self, attachment: Attachment, option: WrittenOption) -> Iterator[Fault]:
        subject = self._subject
        kind, names = _named(option)
        for name in names:
            if name in self._defined[kind] or name not in subject.names[kind]:
                continue
            if name.startswith(ARTILLERY_SUPPORT):
                continue
            if name != attachment.name:
                message = f"the {kind} {quoted(name)} is defined only further down"
                yield Fault(Code.USED_BEFORE_DEFINED, message, "Move it above this attachment.")
            else:
                code = Code.CONDITION_LOOP if kind is Referent.CONDITION else Code.BAD_VALUE
                yield Fault(code, f"the {kind} names itself", f"Name another {kind}.")

    def _effect_too_early(self, value: str) -> Iterator[Fault]:
        """An effect stands for the territories that have it by the time that this is read."""
        subject, game = self._subject, self._subject.game
        effects = [name for name in value.split(":") if name not in game.territories]
        if not effects:
            return
        fix = "Move this attachment below every territoryAttachment."
        for name, territory in game.territories.items():
            if name in self._defined[Referent.TERRITORY] or (later := game.territory(name)) is None:
                continue
            if subject.engine is Engine.NEWEST and not territory.water:
                message = f"the effect {quoted(effects[0])} is named above the territories' options"
                yield Fault(Code.USED_BEFORE_DEFINED, message, fix)
                return
            if missed := [each for each in later.names("territoryEffect") if each in effects]:
                message = f"{quoted(name)} gets {quoted(missed[0])} further down, so it is left out"
                yield Fault(Code.IGNORED_VALUE, message, fix)
                return

    def _written_for_1_9(self, attachment: Attachment, option: WrittenOption) -> Iterator[Fault]:
        """1.9 maps no old spelling and fills in no variable."""
        element = option.element
        name = legacy.decapitalised(element.get("name", ""))
        value = element.get("value", "")
        written = element.get("count", "") + value
        if fault := unknown_option(self._subject, attachment.kind, name):
            yield fault.at(element, described(attachment))
        elif name == "victoryCity" and value.lower() in ("true", "false"):
            message = f"{described(attachment)}: TripleA 1.9 needs a number for victoryCity"
            yield Fault(Code.NEEDS_NEWER_ENGINE, message, f"Write {option.value}.", element)
        elif not attachment.binding and self._subject.game.variables.substitute(written) != written:
            yield _needs_variables(element)

    def _skipped(self, attachment: Attachment) -> Iterator[Fault]:
        """Options that 2.5 and newer pass over, and that 1.9 tries to set."""
        subject, kind = self._subject, attachment.kind
        for element in children(attachment.element, "option"):
            name, value = legacy.decapitalised(element.get("name", "")), element.get("value", "")
            if not name or (value and not legacy.is_ignored(name, value)):
                continue
            found = []
            if subject.is_1_9:
                written = f"{count}:{value}" if (count := element.get("count")) else value
                if fault := unknown_option(subject, kind, name):
                    found = [fault]
                elif not value or name == "giveUnitControl":
                    found = form_of(kind, name, subject.engine).faults(written, subject)
            elif not value:
                fix = "Give it a value, or remove it."
                found = [Fault(Code.IGNORED_VALUE, "it has no value, so TripleA skips it", fix)]
            for fault in found:
                yield fault.at(element, f"{described(attachment)}, option {shown(name)}")
