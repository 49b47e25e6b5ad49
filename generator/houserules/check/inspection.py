"""Runs every check on a game, and on the map around it."""

from collections.abc import Iterable, Iterator

from houserules.check import crashes, folder, loading, silent, start
from houserules.check.findings import Code, Fault, Finding
from houserules.check.subject import Subject
from houserules.game import Engine, Game
from houserules.game.parsing import MalformedGameError
from houserules.game.source import MapSource


def inspect_game(
    game: Game, engine: Engine, source: MapSource | None = None, file: str | None = None
) -> list[Finding]:
    """`file` is the game's name within `source`."""
    found = _game_findings(game, engine, source)
    if source and file:
        found += _description_findings(source, {file: game}, engine)
    return _in_order(found)


def inspect_map(source: MapSource, engine: Engine) -> list[Finding]:
    found: list[Finding] = []
    games = {}
    for file in source.games():
        try:
            games[file] = Game(source.document(file))
        except MalformedGameError as error:
            found.append(malformed(error))
        else:
            found += _game_findings(games[file], engine, source)
    return _in_order([*found, *_description_findings(source, games, engine)])


def malformed(error: MalformedGameError) -> Finding:
    fix = error.hint or "Mend the file."
    return Finding(Code.MALFORMED_XML, error.message, fix, error.path or "", error.line)


def _game_findings(game: Game, engine: Engine, source: MapSource | None) -> list[Finding]:
    subject = Subject(game, engine)
    faults = (
        fault for checks in (loading, start, crashes, silent) for fault in checks.faults(subject)
    )
    found = dict.fromkeys(fault.found_in(game.document.origin) for fault in _once_a_loop(faults))
    return [*found, *(folder.findings(subject, source) if source else ())]


def _description_findings(
    source: MapSource, games: dict[str, Game], engine: Engine
) -> Iterator[Finding]:
    from houserules.check.folder import description

    return description.findings(source, games, engine)


def _once_a_loop(faults: Iterable[Fault]) -> Iterator[Fault]:
    """One slip inside a `foreach` is one fault, however many passes repeat it."""
    seen = set()
    for fault in faults:
        element = fault.element
        if element is not None and any(
            e.get("foreach") for e in (element, *element.iterancestors())
        ):
            if (key := (fault.code, element, fault.fix)) in seen:
                continue
            seen.add(key)
        yield fault


def _in_order(findings: Iterable[Finding]) -> list[Finding]:
    """By file and line. A map's games share its files, whose faults are told once."""
    return sorted(dict.fromkeys(findings), key=lambda each: (each.path, each.line or 0))
