"""The appendix as plain text in a tree, which each format only has to lay out."""

from collections.abc import Sequence
from typing import NamedTuple

from houserules.model.report import WordedTable
from houserules.notes.units import UnitRow


class Detail(NamedTuple):
    label: str
    lines: Sequence[str]
    ordered: bool = False


class Passage(NamedTuple):
    tag: str
    """What it is known by: a clause's id, or the name of a step, a marker or a rule set."""
    text: str
    details: Sequence[Detail] = ()
    tables: Sequence[WordedTable] = ()
    unit: str = ""
    """The unit whose icon goes with it."""
    aside: str = ""
    """A few words that point to a caveat further down."""


class Group(NamedTuple):
    title: str
    """Empty where the section needs no subheadings."""
    entries: Sequence[Passage]


class Section(NamedTuple):
    key: str
    title: str
    intro: str
    groups: Sequence[Group] = ()
    units: Sequence[UnitRow] = ()


class Page(NamedTuple):
    title: str
    intro: str
    sections: Sequence[Section]
