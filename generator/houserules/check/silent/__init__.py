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
    units,
)
from houserules.check.subject import Subject


def faults(subject: Subject) -> Iterator[Fault]:
    for module in (repeats, ignored, properties, triggers, board, capitals, units, repairs):
        yield from module.faults(subject)
