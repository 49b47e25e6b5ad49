"""`map.yml`, by which the current release lists a map's games, against the games themselves."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

import yaml

from houserules.check.findings import Code, Finding, quoted, shown
from houserules.check.folder.files import CheckedFolder
from houserules.game import Engine, Game

_LONGEST_NAME = 70
_LAYOUT = "Write 'map_name: NAME', and under 'games:' a game_name and a file_name for each game."


class _ListedGame(NamedTuple):
    game_name: str
    line: int


class MapYml(NamedTuple):
    map_name: str
    entries: Mapping[str, _ListedGame]
    """By file_name."""

    def title(self, file: str, game: Game) -> str:
        entry = self.entries.get(PurePosixPath(file).name)
        return entry.game_name if entry else game.name


class _UnusableError(Exception):
    def __init__(self, cause: str, line: int | None, fix: str = _LAYOUT) -> None:
        self.cause, self.line, self.fix = cause, line, fix


def read(files: CheckedFolder, games: Mapping[str, Game]) -> tuple[MapYml | None, list[Finding]]:
    """What `map.yml` says, and its faults. `games` are those being checked, by their file."""
    source = files.source
    is_newest = files.engine is Engine.NEWEST
    if (description := source.description()) is None:
        # The current release writes one as it unpacks a zip, but not for a folder.
        if not (is_newest and files.has_art and source.path.is_dir()):
            return None, []
        message = "the map has no map.yml, so the current release lists none of its games"
        path = str(source.path / "map.yml")
        return None, [Finding(Code.UNLISTED_GAME, message, _LAYOUT, path, None)]
    path, data = description
    unlisted = Code.UNLISTED_GAME if is_newest else Code.MAP_YML
    try:
        listing = _read(data)
    except _UnusableError as error:
        message = f"{error.cause}, so the current release lists none of this map's games"
        return None, [Finding(unlisted, message, error.fix, path, error.line)]
    return listing, list(_disagreements(listing, source.games(), games, unlisted, path))


def _disagreements(
    listing: MapYml, present: Iterable[str], games: Mapping[str, Game], unlisted: Code, path: str
) -> Iterator[Finding]:
    names = {PurePosixPath(file).name for file in present}
    titles: dict[str, str] = {}
    for file, (title, line) in listing.entries.items():
        if file not in names:
            message = f"map.yml lists {quoted(file)}, which is not in the games folder"
            fix = "Correct the file_name, or remove the entry."
            yield Finding(Code.MAP_YML, message, fix, path, line)
        elif (first := titles.setdefault(title.lower(), file)) != file:
            message = (
                f"{quoted(file)} has the game_name of {quoted(first)}, which opens in its place"
            )
            yield Finding(unlisted, message, "Give each game a name of its own.", path, line)
    for name, game in games.items():
        file = PurePosixPath(name).name
        if (entry := listing.entries.get(file)) is None:
            message = f"map.yml does not list {quoted(file)}, so the current release refuses it"
            fix = f"Add an entry with that file_name and the game_name {quoted(game.name)}."
            yield Finding(unlisted, message, fix, path, None)
        elif game.name and entry.game_name != game.name:
            listed = quoted(entry.game_name)
            message = f"map.yml calls {shown(file)} {listed}, but it is {quoted(game.name)}"
            yield Finding(Code.MAP_YML, message, "Give both the same name.", path, entry.line)


def _read(data: bytes) -> MapYml:
    """Only composes nodes: they know their lines, and an alias is never expanded."""
    try:
        root = yaml.compose(data, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        raise _UnusableError("map.yml is not valid YAML", mark and mark.line + 1) from error
    fields = _fields(root)
    map_name = _text(fields, "map_name", root)
    if len(map_name) > _LONGEST_NAME:
        raise _UnusableError(f"map_name is over {_LONGEST_NAME} letters", 1, "Shorten it.")
    games = fields.get("games")
    if not isinstance(games, yaml.SequenceNode) or not games.value:
        raise _UnusableError("map.yml has no list of games", None)
    entries = {}
    for node in dict.fromkeys(games.value):
        entry = _fields(node)
        name = _text(entry, "game_name", node)
        file, line = _text(entry, "file_name", node), node.start_mark.line + 1
        if not file.endswith(".xml"):
            raise _UnusableError(
                f"the file_name {quoted(file)} lacks .xml", line, "Add that ending."
            )
        entries[file] = _ListedGame(name, line)
    return MapYml(map_name, entries)


def _fields(node: yaml.Node | None) -> dict[str, yaml.Node]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return {key.value: value for key, value in pairs if isinstance(key, yaml.ScalarNode)}


def _text(fields: Mapping[str, yaml.Node], key: str, holder: yaml.Node | None) -> str:
    node = fields.get(key)
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise _UnusableError(f"map.yml lacks a {key}", holder.start_mark.line + 1 if holder else 1)
    if node.tag.endswith((":int", ":float")):
        cause = f"YAML reads the {key} {quoted(node.value)} as a number"
        raise _UnusableError(cause, node.start_mark.line + 1, "Put it in quotes.")
    return str(node.value)
