"""The shape in which both reports reach the formats."""

from collections.abc import Sequence
from typing import NamedTuple

from houserules.diff.change import ADDED, CHANGED, REMOVED

MARKS = {ADDED: "+", REMOVED: "-", CHANGED: "~"}


class Line(NamedTuple):
    action: str
    text: str
    folded: str = ""
    """A count of what the line stands for."""
    children: Sequence["Line"] = ()
    """Its details, when it is unfolded."""

    @property
    def mark(self) -> str:
        return MARKS[self.action]


class Chapter(NamedTuple):
    title: str
    lines: list[Line]
