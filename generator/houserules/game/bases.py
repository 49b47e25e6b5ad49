"""Finds the base game that a recipe names."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple, NoReturn

from houserules.errors import HouseRulesError, nearest, suggestion
from houserules.game import embedded
from houserules.game.catalogue import Listing, folded, games_in, games_of, map_name, map_paths
from houserules.game.description import describe
from houserules.game.document import GameDocument
from houserules.game.folders import Folders, search_path
from houserules.game.official import OFFICIAL, Official, ways_to_get
from houserules.game.source import MapSource
from houserules.game.view import Game

GAME_MARK = "#"
"""Stands between a map and one of its games."""
EMBEDDED = "embedded"


class UnknownBaseError(HouseRulesError):
    """No game goes by this name."""


class Base(NamedTuple):
    game: Game
    source: MapSource | None = None
    """The map that holds the game. An embedded game and a bare game file have none."""
    file: str | None = None
    """The game's file within that map."""
    embedded: str | None = None
    """The name of the embedded game that this is."""

    @property
    def short_name(self) -> str | None:
        """Such as `classic`, however the game was found."""
        place = (folded(self.source.name), self.file) if self.source else None
        for name, official in OFFICIAL.items():
            usual_place = (folded(official.map_name), f"games/{official.game_file}")
            if self.game.name == official.game_name or place == usual_place:
                return name
        return self.embedded

    @property
    def has_art(self) -> bool:
        return bool(self.embedded or (self.source and self.source.has_board))


def base_names() -> list[str]:
    return list(dict.fromkeys((*OFFICIAL, *embedded.names())))


def find_base(wanted: str, maps: Folders = None, folder: Path = Path()) -> Base:
    """A short name wins over a path, and a path over an installed game's name."""
    name = wanted.lower()
    if name in OFFICIAL:
        source = find_official(name, maps)
        if source is None and name in embedded.names():
            return _from_tables(name)
        return _official(source or _missing(name, maps), OFFICIAL[name])
    if name in embedded.names():
        return _from_tables(name)
    if os.path.lexists(path := local_path(wanted, folder)):
        return _from_path(path, None)

    place, mark, game = wanted.rpartition(GAME_MARK)
    if (name := place.lower()) == EMBEDDED:
        return _from_tables(game.lower())
    if name in OFFICIAL:
        return _from_map(find_official(name, maps) or _missing(name, maps), game)
    if place and os.path.lexists(path := local_path(place, folder)):
        return _from_path(path, game)
    path = local_path(place if mark else wanted, folder)
    if path.suffix.lower() in (".xml", ".zip") or wanted.startswith((".", "/", "~")):
        raise no_such_path(path)
    return _installed(wanted, maps, path)


def find_official(name: str, maps: Folders) -> MapSource | None:
    wanted = folded(OFFICIAL[name].map_name)
    for folder in search_path(maps):
        for path in map_paths(folder):
            # Removing a map by hand often leaves its empty folder behind.
            if folded(map_name(path)) == wanted and (path.is_file() or any(path.iterdir())):
                return MapSource.open(path)
    return None


def record_of(game_file: str) -> str:
    """In a map of several games, each that houserules built has its manifest beside it."""
    return f"{game_file.rpartition('.')[0]}.houserules.json"


def local_path(text: str, folder: Path) -> Path:
    # The shell leaves a `~` after a `+` alone. Unlike Path's, this expansion never raises.
    return folder / os.path.expanduser(text)  # noqa: PTH111


def _from_tables(name: str) -> Base:
    if name not in embedded.names():
        raise HouseRulesError(
            f"there is no embedded game '{name}'", hint=suggestion(name, embedded.names())
        )
    return Base(
        Game(GameDocument.parse(embedded.game_xml(name), f"{EMBEDDED}{GAME_MARK}{name}")),
        embedded=name,
    )


def _official(source: MapSource, official: Official) -> Base:
    """The usual case reads no `map.yml`: importing a YAML parser takes a tenth of its build."""
    if source.has(file := f"games/{official.game_file}"):
        game = Game(source.document(file))
        if game.name == official.game_name:
            return Base(game, source, file)
    return _from_map(source, official.game_file)


def _from_path(path: Path, game: str | None) -> Base:
    if game is not None or path.is_dir() or path.suffix.lower() == ".zip":
        return _from_map(MapSource.open(path), game)
    document, source = GameDocument.read(path), MapSource.around(path)
    if source and (file := next((f for f in source.games() if f.endswith(f"/{path.name}")), None)):
        return _named(document, source, file)
    return Base(Game(document), source)


def _from_map(source: MapSource, game: str | None) -> Base:
    files = source.games()
    if not files:
        raise HouseRulesError("has no game: its games folder holds no XML file", path=source.path)
    if game is None and len(files) == 1:
        return _read(source, files[0])
    if f"games/{game}" in files:
        return _read(source, f"games/{game}")
    listings = games_of(source)
    if game is None:
        matches = _main_games(listings)
    else:
        matches = [each for each in listings if each.answers_to(game)]
    if len(matches) == 1:
        return _read(source, matches[0].file)
    fault = f"holds {len(files)} games" if game is None or matches else f"has no game '{game}'"
    raise HouseRulesError(fault, hint=_choices(listings), path=source.path)


def _main_games(listings: Sequence[Listing]) -> list[Listing]:
    """The official game or the one named like the map; else those that houserules did not add."""
    names = {official.game_name for official in OFFICIAL.values()}
    files = {f"games/{official.game_file}" for official in OFFICIAL.values()}
    mains = [
        each
        for each in listings
        if names & {each.name, each.own_name}
        # A damaged file has lost its name. Reading it will say how it is damaged.
        or (each.file in files and not each.own_name)
        or each.answers_to(each.source.name)
    ]
    games = [each for each in listings if each.name]
    return mains or [each for each in games if not each.source.has(record_of(each.file))]


def _installed(wanted: str, maps: Folders, path: Path) -> Base:
    """A game by its name or its file's name, or a map by its name."""
    place, mark, game = wanted.rpartition(GAME_MARK)
    known = base_names()
    for folder in search_path(maps):
        listings = list(games_in(folder))
        named = [each for each in listings if folded(each.title) == folded(wanted)]
        if not named:
            for each in listings:
                if folded(each.source.name) == folded(place if mark else wanted):
                    return _from_map(each.source, game if mark else None)
        matches = named or [each for each in listings if each.answers_to(wanted)]
        # One map is often there twice, as a zip and unpacked.
        if len({(folded(each.source.name), each.file) for each in matches}) > 1:
            raise HouseRulesError(f"several games are called '{wanted}'", hint=_choices(matches))
        if matches:
            return _read(matches[0].source, matches[0].file)
        known += (name for each in listings for name in (each.title, each.source.name))
    if "/" in wanted or "\\" in wanted:
        raise no_such_path(path)
    match = nearest(wanted, known)
    raise UnknownBaseError(
        f"there is no base game '{wanted}'",
        hint=f"Did you mean '{match}'?" if match else "`houserules list` shows those there are.",
    )


def _read(source: MapSource, file: str) -> Base:
    return _named(source.document(file), source, file)


def _named(document: GameDocument, source: MapSource, file: str) -> Base:
    """The current release takes a game's name from `map.yml`, whatever the file says."""
    game = Game(document)
    game.name = describe(source).games.get(PurePosixPath(file).name) or game.name
    return Base(game, source, file)


def _choices(listings: Iterable[Listing]) -> str:
    lines = (
        f"  {each.source.path}{GAME_MARK}{Path(each.file).stem}  "
        f"({each.name or 'empty or damaged: it has no name'})"
        for each in listings
    )
    return "\n".join(("Name one:", *lines))


def _missing(name: str, maps: Folders) -> NoReturn:
    raise HouseRulesError(
        f"the base map '{name}' is not on this computer",
        hint=f"To get it, {ways_to_get(name)}. If you have it, name its folder with --maps.\n"
        f"Looked in: {', '.join(map(str, search_path(maps)))}",
    )


def no_such_path(path: Path) -> HouseRulesError:
    match = None
    with suppress(OSError):
        match = nearest(path.name, (other.name for other in path.parent.iterdir()))
    hint = f"Did you mean '{path.with_name(match)}'?" if match else None
    return HouseRulesError("no such file or folder", hint=hint, path=path)
