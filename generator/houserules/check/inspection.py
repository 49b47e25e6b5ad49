"""Runs every check on a game, and on the map around it."""

from collections.abc import Iterable, Iterator, Mapping

from houserules.check import crashes, folder, loading, silent, start
from houserules.check.findings import Code, Fault, Finding
from houserules.check.folder import description, map_name, strays
from houserules.check.folder.files import CheckedFolder
from houserules.check.subject import Subject
from houserules.game import Engine, Game
from houserules.game.parsing import MalformedGameError, NotAGameError
from houserules.game.source import MapSource

MANIFEST = "houserules.json"


def inspect_game(
    game: Game, engine: Engine, source: MapSource | None = None, file: str | None = None
) -> list[Finding]:
    """`file` is the game's name within `source`."""
    subject = Subject(game, engine)
    if source is None:
        faults = [*_game_faults(subject), *map_name.faults(subject)]
        return _in_order(fault.found_in(game.document.origin) for fault in faults)
    return _in_order(_map_findings(source, engine, {file: subject}))


def inspect_map(source: MapSource, engine: Engine) -> list[Finding]:
    found: list[Finding] = []
    subjects: dict[str | None, Subject] = {}
    for file in source.games():
        try:
            subjects[file] = Subject(Game(source.document(file)), engine)
        except MalformedGameError as error:
            found.append(malformed(error))
        except NotAGameError as error:
            fix = "Move it out of the map, or end its name in something other than .xml."
            found.append(Finding(Code.STRAY_FILE, error.message, fix, source.origin(file), None))
    if engine is Engine.V2_5:
        found += strays.findings(source)
    return _in_order([*found, *_map_findings(source, engine, subjects)])


def malformed(error: MalformedGameError) -> Finding:
    fix = error.hint or "Correct the file."
    return Finding(Code.MALFORMED_XML, error.message, fix, error.path or "", error.line)


def _map_findings(
    source: MapSource, engine: Engine, subjects: Mapping[str | None, Subject]
) -> Iterator[Finding]:
    """`subjects` are by their file within the map, which is None for one outside `games/`."""
    # A built map has its base's files, which may also speak of the base map's other games.
    has_all_games = subjects.keys() == set(source.games()) and not source.has(MANIFEST)
    files = CheckedFolder(source, engine, list(subjects.values()) if has_all_games else ())
    games = {file: subject.game for file, subject in subjects.items() if file}
    listing, found = description.read(files, games)
    yield from found
    if listing and engine is Engine.NEWEST:
        files.titles = {game: listing.title(file, game) for file, game in games.items()}
    # The current release plays a game only on the board beside it.
    needs_art = files.has_art or (engine is Engine.NEWEST and listing is not None)
    for subject in subjects.values():
        name = map_name.faults(subject, source if needs_art else None, listing and listing.map_name)
        for fault in (*_game_faults(subject), *name):
            yield fault.found_in(subject.game.document.origin)
        if needs_art:
            yield from folder.findings(subject, files)


def _game_faults(subject: Subject) -> Iterator[Fault]:
    checks = (loading, start, crashes, silent)
    return _once_per_foreach(fault for each in checks for fault in each.faults(subject))


def _once_per_foreach(faults: Iterable[Fault]) -> Iterator[Fault]:
    """One mistake inside a `foreach` is one fault, however many passes repeat it."""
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
