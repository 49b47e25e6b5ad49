"""Checks of the files around a game: its board, its pictures, its texts and its names."""

from collections.abc import Iterator

from houserules.check.findings import Finding
from houserules.check.folder import board, flags, settings
from houserules.check.folder.files import CheckedFolder
from houserules.check.subject import Subject

__all__ = ["CheckedFolder", "findings", "start_findings"]


def start_findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    """What TripleA reads before it shows the board."""
    for module in (board, settings, flags):
        yield from module.findings(subject, files)
    yield from files.faults


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    # Every build runs the checks above, and should not pay for importing these.
    from houserules.check.folder import (
        icons,
        images,
        labels,
        objectives,
        purchase_tabs,
        sounds,
        texts,
    )

    yield from start_findings(subject, files)
    for module in (icons, images, labels, texts, objectives, purchase_tabs, sounds):
        yield from module.findings(subject, files)
    yield from files.faults
