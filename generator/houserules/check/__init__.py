"""Finds the faults in a game. Every build runs the error checks, so this imports only those."""

from collections import Counter
from collections.abc import Iterable

from houserules.check import crashes, loading
from houserules.check.findings import Code, Finding, Severity
from houserules.check.subject import Subject
from houserules.errors import HouseRulesError
from houserules.game import Engine, Game
from houserules.wording import counted

__all__ = ["Code", "Finding", "Severity", "added", "errors", "require_valid"]

_SHOWN = 10


def require_valid(base: Game, built: Game, engine: Engine) -> None:
    """Stops a build whose rules added an error. The base game's own never stop one."""
    found = errors(built, engine)
    if found and (new := added(found, errors(base, engine))):
        lines = [f"  {each.message} [{each.code}]\n    {each.fix}" for each in new[:_SHOWN]]
        if len(new) > _SHOWN:
            lines.append(f"  and {len(new) - _SHOWN:,} more")
        raise HouseRulesError(
            f"the rules add {counted(len(new), 'error')} for TripleA {engine}, "
            "so nothing was written:\n" + "\n".join(lines)
        )


def errors(game: Game, engine: Engine) -> list[Finding]:
    """What makes this engine refuse the game or crash in it."""
    subject = Subject(game, engine)
    return [
        fault.found_in(game.document.origin)
        for checks in (loading, crashes)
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
