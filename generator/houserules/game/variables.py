"""`<variableList>` and `foreach`, expanded as TripleA 2.5 and newer expand them."""

from collections.abc import Mapping
from itertools import product

from houserules.errors import HouseRulesError, suggestion
from houserules.game.document import Element, GameDocument, children

Binding = Mapping[str, str]
"""One pass of a `foreach`: what each `@name@` stands for."""


class Variables:
    def __init__(self, document: GameDocument) -> None:
        self._origin = document.origin
        self._lists: dict[str, list[str]] = {}
        for variable in document.find_all("variableList/variable"):
            names = [element.get("name", "") for element in children(variable, "element")]
            self._lists[f"${variable.get('name', '')}$"] = [
                value for name in names for value in self._lists.get(name, [name])
            ]

    def bindings(self, attachment: Element) -> list[Binding]:
        """One binding for each attachment that this element stands for."""
        foreach = attachment.get("foreach", "")
        if not foreach.strip():
            return [{}]
        groups = [self._walked_together(group, attachment) for group in foreach.split("^")]
        if len(groups) > 2:
            raise self._error("may hold only one '^'", attachment)
        return [{**passes[-1], **passes[0]} for passes in product(*groups)]

    def substitute(self, text: str) -> str:
        """Replaces each `$name$` with its colon-joined list."""
        if "$" in text:
            for name, values in self._lists.items():
                if name in text:
                    text = text.replace(name, ":".join(values))
        return text

    def _walked_together(self, group: str, attachment: Element) -> list[dict[str, str]]:
        names = group.split(":")
        for name in names:
            if name not in self._lists:
                hint = suggestion(name, self._lists)
                raise self._error(f"names '{name}', which is no variable", attachment, hint)
            if len(self._lists[name]) < len(self._lists[names[0]]):
                raise self._error(f"walks {name}, which is shorter than {names[0]}", attachment)
        marks = [f"@{name.replace('$', '')}@" for name in names]
        rows = zip(*(self._lists[name] for name in names), strict=False)
        return [dict(zip(marks, row, strict=True)) for row in rows]

    def _error(self, fault: str, attachment: Element, hint: str | None = None) -> HouseRulesError:
        return HouseRulesError(
            f'foreach="{attachment.get("foreach")}" {fault}',
            hint=hint,
            path=self._origin,
            line=attachment.sourceline,
        )


def bound(text: str, binding: Binding) -> str:
    for mark, value in binding.items():
        text = text.replace(mark, value)
    return text


def uses_empty_element(text: str, binding: Binding) -> bool:
    """The engine drops an option for which this holds."""
    return any(not value and mark in text for mark, value in binding.items())
