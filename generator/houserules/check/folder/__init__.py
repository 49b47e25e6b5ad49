"""Checks of the files around a game: its board, its icons, its text and `map.yml`."""

from collections.abc import Iterator

from houserules.check.findings import Finding
from houserules.check.folder import board, icons, texts
from houserules.check.subject import Subject
from houserules.game.source import MapSource


def findings(subject: Subject, source: MapSource) -> Iterator[Finding]:
    if source.has_board:
        for module in (board, icons, texts):
            yield from module.findings(subject, source)


def start_findings(subject: Subject, source: MapSource) -> Iterator[Finding]:
    for module in (board, texts):
        yield from module.findings(subject, source)
