"""A small grammar for option values, which are parts joined by colons."""

import re
from collections.abc import Callable, Sequence
from itertools import chain, cycle
from typing import Protocol

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Referent, Subject
from houserules.game.attachments import integer
from houserules.wording import listed

LARGEST = "TripleA reads no number beyond 2,147,483,647."


def is_too_large(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+", text)) and integer(text) is None


class ValuePart(Protocol):
    label: str

    def fault(self, text: str, subject: Subject) -> Fault | None: ...


class Pattern:
    """Text that passes a test."""

    def __init__(self, label: str, wanted: str, test: Callable[[str], object]) -> None:
        self.label = label
        self._wanted = wanted
        self._test = test

    def fault(self, text: str, subject: Subject) -> Fault | None:
        if self._test(text):
            return None
        if self.label == "number" and is_too_large(text):
            return Fault(Code.BAD_VALUE, f"{quoted(text)} is too large", LARGEST)
        stray_space = text != text.strip() and self._test(text.strip())
        fix = "Remove the spaces around it." if stray_space else f"Write {self._wanted}."
        return Fault(Code.BAD_VALUE, f"{quoted(text)} is not {self._wanted}", fix)


class KnownName:
    """A name from the game, or one of a few words that stand in for names."""

    def __init__(
        self, kind: Referent, *words: str, removable: bool = False, also: Referent | None = None
    ) -> None:
        self._kinds = (kind, also) if also else (kind,)
        self.label = "|".join(self._kinds)
        self._words = words
        self._removable = removable

    def fault(self, text: str, subject: Subject) -> Fault | None:
        name = text.removeprefix("-") if self._removable else text
        if name in subject.names[self._kinds[0]] or text.lower() in self._words:
            return None
        return subject.unknown(name, *self._kinds)


def number(least: int | None = None, most: int | None = None) -> Pattern:
    def fits(text: str) -> bool:
        value = integer(text)
        if value is None:
            return False
        return (least is None or value >= least) and (most is None or value <= most)

    span = "" if least is None else f" from {least} " + ("up" if most is None else f"to {most}")
    return Pattern("number", f"a whole number{span}", fits)


def word(*words: str, any_case: bool = False) -> Pattern:
    folded = {each.lower() for each in words}
    test = (lambda text: text.lower() in folded) if any_case else words.__contains__
    return Pattern("|".join(words), listed(words, "or"), test)


def matching(label: str, wanted: str, pattern: str) -> Pattern:
    return Pattern(label, wanted, lambda text: re.fullmatch(pattern, text))


Rule = Callable[[Sequence[str]], str | None]
"""A demand on the parts together, each of which is valid. It returns what is wrong."""


class Form:
    """The `head` parts, then the `optional` ones or any number of rounds of the `repeated` ones."""

    def __init__(
        self,
        *head: ValuePart,
        optional: Sequence[ValuePart] = (),
        implied: str = "",
        repeated: Sequence[ValuePart] = (),
        counted: bool = False,
        fewest: int = 0,
        until: Callable[[str], object] | None = None,
        rule: Rule | None = None,
    ) -> None:
        self._head = head
        self._optional = optional
        self._implied = implied
        """What stands for the optional part where it is left out."""
        self._repeated = repeated
        self._counted = counted
        """Whether a number may come first."""
        self._fewest = fewest
        """How many parts there must be, that number included."""
        self._until = until
        """Tells the part after which the engine reads no further."""
        self._rule = rule
        self._is_split = len(head) > 1 or bool(optional or repeated)

    def _paired(self, value: str, subject: Subject) -> list[tuple[ValuePart, str]] | None:
        """Each piece of the value with its part, or None if there are too few or too many."""
        pieces = value.split(":") if value or self._head else []
        while subject.is_1_9 and self._is_split and len(pieces) > 1 and not pieces[-1]:
            pieces.pop()
        if len(pieces) < self._fewest:
            return None
        if self._counted and pieces and integer(pieces[0]) is not None:
            del pieces[0]
        if self._until:
            stop = next((i for i, piece in enumerate(pieces) if self._until(piece)), None)
            if stop is not None:
                return list(zip(self._parts(), pieces[:stop], strict=False))
        extra = len(pieces) - len(self._head)
        fits = extra % len(self._repeated) == 0 if self._repeated else extra <= len(self._optional)
        return list(zip(self._parts(), pieces, strict=False)) if extra >= 0 and fits else None

    def faults(self, value: str, subject: Subject) -> list[Fault]:
        pairs = self._paired(value, subject)
        if pairs is None:
            message = f"{quoted(value)} has the wrong number of parts"
            return [Fault(Code.BAD_VALUE, message, f"Write {self}; a count is the first part.")]
        found = [fault for part, piece in pairs if (fault := part.fault(piece, subject))]
        if self._implied and len(pairs) == len(self._head):
            found += filter(None, [self._optional[0].fault(self._implied, subject)])
        if not found and self._rule and (wrong := self._rule([piece for _, piece in pairs])):
            return [Fault(Code.BAD_VALUE, f"in {quoted(value)}, {wrong}", f"Write {self}.")]
        return found

    def __str__(self) -> str:
        more = "".join(f":{part.label}" for part in self._repeated)
        return (
            "[number:]" * self._counted
            + ":".join(part.label for part in self._head)
            + "".join(f"[:{part.label}]" for part in self._optional)
            + (f"[{more}...]" if more else "")
        ).replace("][:", "][")

    def _parts(self) -> "chain[ValuePart]":
        return chain(self._head, self._optional, cycle(self._repeated))


def several(*parts: ValuePart, counted: bool = False) -> Form:
    """These parts, of which the last may repeat."""
    return Form(*parts, repeated=parts[-1:], counted=counted)
