"""Checks for what loads and plays, but not as its author meant."""

from collections.abc import Iterator

from houserules.check.findings import Fault
from houserules.check.silent import (
    board,
    capitals,
    ignored,
    properties,
    repairs,
    repeats,
    triggers,
    turns,
    units,
)
from houserules.check.subject import Subject


def faults(subject: Subject) -> Iterator[Fault]:
    modules = (repeats, ignored, properties, triggers, turns, board, capitals, units, repairs)
    for module in modules:
        yield from module.faults(subject)
