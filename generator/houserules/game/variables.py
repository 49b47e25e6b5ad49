"""`<variableList>` and `foreach`, expanded as TripleA 2.5 and newer expand them."""

import re
from collections.abc import Iterable, Mapping
from itertools import product
from math import prod

from houserules.errors import HouseRulesError
from houserules.game import limits
from houserules.game.document import Element, GameDocument, children, line_of

Binding = Mapping[str, str]
"""One pass of a `foreach`: what each `@name@` stands for."""

_VARIABLE = re.compile(r"\$[^$]*\$")
_MARK = re.compile(r"@[^@]*@")
_UNBOUND: list[Binding] = [{}]


class Variables:
    def __init__(self, document: GameDocument) -> None:
        self._origin = document.origin
        self._characters = 0
        self.lists: dict[str, list[str]] = {}
        """The elements of each `$name$`."""
        elements = 0
        for variable in document.find_all("variableList/variable"):
            names = [element.get("name", "") for element in children(variable, "element")]
            parts = [self.lists.get(name, [name]) for name in names]
            elements += sum(map(len, parts))
            if elements > limits.VARIABLE_ELEMENTS:
                raise self._refusal("variables", f"{limits.VARIABLE_ELEMENTS:,} elements", variable)
            values = [value for part in parts for value in part]
            self._spend(sum(map(len, values)))
            self.lists[f"${variable.get('name', '')}$"] = values
        self._joined = {name: ":".join(values) for name, values in self.lists.items()}

    def require_room_for(self, attachments: Iterable[Element]) -> None:
        """Counts what `foreach` will make, before any of it is made."""
        made = 0
        for attachment in attachments:
            if (groups := _groups(attachment)) and not self.fault(attachment):
                passes = prod(len(self.lists[names[0]]) for names in groups)
                made += passes * max(1 + len(attachment), sum(map(len, groups)))
                if made > limits.EXPANDED_OPTIONS:
                    most = f"{limits.EXPANDED_OPTIONS:,} attachments and options"
                    raise self._refusal("foreach loops", most, attachment)

    def fault(self, attachment: Element) -> str | None:
        """Why the engine refuses this element's `foreach`, if it does."""
        groups = _groups(attachment)
        if len(groups) > 2:
            return "may hold only one '^'"
        for names in groups:
            for name in names:
                if name not in self.lists:
                    return f"names '{name}', which is no variable"
                if len(self.lists[name]) != len(self.lists[names[0]]):
                    return f"walks {names[0]} and {name} together, but they differ in length"
        return None

    def bindings(self, attachment: Element) -> list[Binding]:
        """One binding for each attachment that this element stands for; none if it is faulty."""
        if not (groups := _groups(attachment)):
            return _UNBOUND
        if self.fault(attachment) or not all(self.lists[names[0]] for names in groups):
            return []
        return [{**passes[-1], **passes[0]} for passes in product(*map(self._passes, groups))]

    def bound(self, text: str, binding: Binding) -> str:
        """Replaces each `@name@` with this pass's element."""
        self._spend(len(text))
        return self._replaced(_MARK, text, binding) if "@" in text else text

    def substitute(self, text: str) -> str:
        """Replaces each `$name$` with its colon-joined list."""
        return self._replaced(_VARIABLE, text, self._joined) if "$" in text else text

    def _replaced(self, pattern: re.Pattern[str], text: str, values: Mapping[str, str]) -> str:
        pieces, done, start = list[str](), 0, 0
        while match := pattern.search(text, start):
            if (value := values.get(match[0])) is None:
                start = match.end() - 1  # Its closing sign may open the next name.
                continue
            self._spend(len(value))
            pieces += text[done : match.start()], value
            done = start = match.end()
        return "".join(pieces) + text[done:]

    def _passes(self, names: list[str]) -> list[dict[str, str]]:
        marks = [f"@{name.replace('$', '')}@" for name in names]
        rows = zip(*(self.lists[name] for name in names), strict=True)
        return [dict(zip(marks, row, strict=True)) for row in rows]

    def _spend(self, characters: int) -> None:
        self._characters += characters
        if self._characters > limits.EXPANDED_CHARACTERS:
            most = f"{limits.EXPANDED_CHARACTERS // limits.MEBIBYTE} MiB of text"
            raise self._refusal("variables", most)

    def _refusal(self, what: str, limit: str, at: Element | None = None) -> HouseRulesError:
        return HouseRulesError(
            f"its {what} expand to more than the limit of {limit}",
            path=self._origin,
            line=None if at is None else line_of(at),
        )


def uses_empty_element(text: str, binding: Binding) -> bool:
    """The engine drops an option for which this holds."""
    return any(not value and mark in text for mark, value in binding.items())


def _groups(attachment: Element) -> list[list[str]]:
    """Lists within a group are walked together; groups are crossed."""
    foreach = attachment.get("foreach", "")
    return [group.split(":") for group in foreach.split("^")] if foreach.strip() else []
