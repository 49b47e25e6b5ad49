"""`map.yml`, by which the newest TripleA lists a map's games, against the games themselves."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

import yaml

from houserules.check.findings import Code, Finding, quoted, shown
from houserules.game import Engine, Game
from houserules.game.document import line_of
from houserules.game.properties_file import decode
from houserules.game.source import MapSource

_LONGEST_NAME = 70
_LAYOUT = "Write 'map_name: NAME', and under 'games:' a game_name and a file_name for each game."


class _Entry(NamedTuple):
    game_name: str
    line: int


class _UnusableError(Exception):
    def __init__(self, cause: str, line: int | None, fix: str = _LAYOUT) -> None:
        self.cause, self.line, self.fix = cause, line, fix


def findings(source: MapSource, games: Mapping[str, Game], engine: Engine) -> Iterator[Finding]:
    """`games` are those being checked, by their file within the map."""
    if (description := source.description()) is None:
        return  # The newest TripleA writes one.
    path, data = description
    fatal = Code.UNLISTED_GAME if engine is Engine.NEWEST else Code.MAP_YML
    try:
        map_name, entries = _read(data)
    except _UnusableError as error:
        message = f"{error.cause}, so the newest TripleA lists none of this map's games"
        yield Finding(fatal, message, error.fix, path, error.line)
        return
    present = {PurePosixPath(file).name for file in source.games()}
    for file, entry in entries.items():
        if file not in present:
            message = f"map.yml lists {quoted(file)}, which is not in the games folder"
            fix = "Correct the file_name, or remove the entry."
            yield Finding(Code.MAP_YML, message, fix, path, entry.line)
    for name, game in games.items():
        file = PurePosixPath(name).name
        if file not in entries:
            message = f"map.yml does not list {quoted(file)}, so the newest TripleA refuses it"
            fix = f"Add an entry with that file_name and the game_name {quoted(game.name)}."
            yield Finding(fatal, message, fix, path, None)
        elif entries[file].game_name != game.name:
            listed, line = entries[file]
            message = f"map.yml calls {shown(file)} {quoted(listed)}, but it is {quoted(game.name)}"
            yield Finding(Code.MAP_YML, message, "Give both the same name.", path, line)
        wanted = game.properties.get("mapName")
        if wanted and _folded(wanted.value) != _folded(map_name):
            message = f"the game's mapName is {quoted(wanted.value)}, not {quoted(map_name)}"
            fix = "Make it the map_name of map.yml: TripleA 1.9 and 2.5 find the art by it."
            line_of_property = line_of(wanted.element)
            yield Finding(Code.MAP_YML, message, fix, game.document.origin, line_of_property)


def _read(data: bytes) -> tuple[str, dict[str, _Entry]]:
    """Only composes nodes: they know their lines, and an alias is never expanded."""
    try:
        root = yaml.compose(decode(data), yaml.SafeLoader)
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
        entries[_text(entry, "file_name", node)] = _Entry(name, node.start_mark.line + 1)
    return map_name, entries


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


def _folded(map_name: str) -> str:
    return "".join(letter for letter in map_name.lower() if letter not in "_- ")
