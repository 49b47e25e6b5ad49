"""Checks that follow TripleA's parser: all that makes it refuse a game, and what it skips."""

from collections.abc import Iterator

from houserules.check.findings import Fault
from houserules.check.loading import (
    attachments,
    classes,
    encoding,
    options,
    properties,
    references,
    schema,
    spelling,
)
from houserules.check.subject import Subject


def faults_only_in_2_5(subject: Subject) -> Iterator[Fault]:
    """What 2.5 refuses in a game that the current release loads, without reading it all again."""
    yield from classes.versions(subject)
    yield from options.too_new(subject)


def faults(subject: Subject) -> Iterator[Fault]:
    for module in (
        encoding,
        schema,
        classes,
        spelling,
        references,
        options,
        attachments,
        properties,
    ):
        yield from module.faults(subject)
