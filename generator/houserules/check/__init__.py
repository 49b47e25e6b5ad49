"""Finds the faults in a game. Every build runs the error checks, so this imports only those."""

from collections import Counter
from collections.abc import Iterable

from houserules.check import crashes, loading, start
from houserules.check.findings import BLOCKERS, Code, Finding, Severity
from houserules.check.subject import Subject
from houserules.errors import HouseRulesError
from houserules.game import Engine, Game
from houserules.game.source import MapSource
from houserules.wording import counted

__all__ = [
    "Code",
    "Finding",
    "Severity",
    "added",
    "blockers",
    "blockers_only_in_2_5",
    "errors",
    "map_blockers",
    "require_valid",
]

_SHOWN = 10


def require_valid(base: Game, built: Game, engine: Engine) -> list[Finding]:
    """Stops a build whose rules added an error.

    The base game's own never stop one. Those of them that keep it from starting are returned.
    """
    found = errors(built, engine)
    if found and (new := added(found, errors(base, engine))):
        lines = [f"  {each.message} [{each.code}]\n    {each.fix}" for each in new[:_SHOWN]]
        if len(new) > _SHOWN:
            lines.append(f"  and {len(new) - _SHOWN:,} more")
        raise HouseRulesError(
            f"the rules add {counted(len(new), 'error')} for TripleA {engine}, "
            "so nothing was written:\n" + "\n".join(lines)
        )
    return _blocking(found)


def blockers(game: Game, engine: Engine, source: MapSource | None = None) -> list[Finding]:
    """Why this engine would refuse the game, or could not start it on this map."""
    subject = Subject(game, engine)
    faults = (*loading.faults(subject), *start.faults(subject))
    found = _blocking(fault.found_in(game.document.origin) for fault in faults)
    return found + (map_blockers(game, engine, source) if source else [])


def blockers_only_in_2_5(game: Game, source: MapSource | None = None) -> list[Finding]:
    """The `blockers` of 2.5 for a game that has none in the current release, found sooner."""
    subject = Subject(game, Engine.V2_5)
    faults = (*loading.faults_only_in_2_5(subject), *start.faults(subject))
    found = [fault.found_in(game.document.origin) for fault in faults]
    if source:
        from houserules.check.folder import CheckedFolder, flags

        # Of the files, only the pictures that come with the engine differ.
        found += flags.findings(subject, CheckedFolder(source, Engine.V2_5))
    return _blocking(found)


def map_blockers(game: Game, engine: Engine, source: MapSource) -> list[Finding]:
    """The blockers in the files around a game. Reads no icon and no tile."""
    from houserules.check import folder

    return _blocking(
        folder.start_findings(Subject(game, engine), folder.CheckedFolder(source, engine))
    )


def _blocking(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.code in BLOCKERS]


def errors(game: Game, engine: Engine) -> list[Finding]:
    """What makes this engine refuse the game, fail to start it, or crash in it."""
    subject = Subject(game, engine)
    return [
        fault.found_in(game.document.origin)
        for checks in (loading, start, crashes)
        for fault in checks.faults(subject)
        if fault.code.severity is Severity.ERROR
    ]


def added(findings: Iterable[Finding], inherited: Iterable[Finding]) -> list[Finding]:
    """The findings that are not among the inherited ones, wherever their lines have moved."""
    known = Counter((finding.code, finding.message) for finding in inherited)
    new = []
    for finding in findings:
        known[finding.code, finding.message] -= 1
        if known[finding.code, finding.message] < 0:
            new.append(finding)
    return new
