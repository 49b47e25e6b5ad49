"""Checks for what loads, and then stops the game in its first round."""

from collections.abc import Iterator

from houserules.check.findings import Fault
from houserules.check.start import fixed_names, set_up, steps
from houserules.check.subject import Subject


def faults(subject: Subject) -> Iterator[Fault]:
    for module in (set_up, fixed_names, steps):
        yield from module.faults(subject)
