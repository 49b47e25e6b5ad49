"""The `.properties` files that hold a game's texts: the base's entries, and then the rules'."""

import re
from collections.abc import Iterator, Mapping

from houserules.game import Game, properties_file
from houserules.model.map_edits import OBJECTIVES, MapEdits
from houserules.model.report import Compilation

_PANEL_NAME = "Objectives.Panel.Name"


def text_files(
    compilation: Compilation, art: Mapping[str, bytes], game_name: str
) -> Iterator[tuple[str, bytes]]:
    edits = compilation.map_edits or MapEdits()
    edited = [
        *(file for file, _, _ in edits.texts),
        *(file for file, _ in edits.copies),
        *edits.files,
    ]
    files = {file for file in (*compilation.texts, *edited) if file.endswith(".properties")}
    for file in sorted(files - {OBJECTIVES}):
        added = compilation.texts.get(file, {})
        if data := properties_file.amended(art.get(file, b""), added, file):
            yield file, data
    entries = properties_file.read(art.get(OBJECTIVES, b""), OBJECTIVES)
    objectives = {key: text for key, text in entries.items() if key == _PANEL_NAME}
    for key, text in _objectives(entries, compilation).items():
        objectives[objectives_prefix(game_name) + key] = text
    if objectives or OBJECTIVES in art:
        yield OBJECTIVES, properties_file.write(objectives)


def _objectives(entries: Mapping[str, str], compilation: Compilation) -> dict[str, str]:
    """The base's and the rules', without the game's name that starts each key."""
    old = prefix_in(entries, compilation.base)
    own = {key.removeprefix(old): text for key, text in entries.items() if key.startswith(old)}
    groups = {key.partition(";")[2]: key for key in own if key.startswith("TABLEGROUP.")}
    for key, text in compilation.texts.get(OBJECTIVES, {}).items():
        # The objectives tab keeps only one group for each player.
        if key.startswith("TABLEGROUP.") and (group := groups.get(key.partition(";")[2])):
            own[group] = ";".join(dict.fromkeys(f"{own[group]};{text}".split(";")))
        else:  # A line that came with `MapFiles` wins over the clause's wording.
            own.setdefault(key, text)
    return own


def prefix_in(objectives: Mapping[str, str], game: Game) -> str:
    """How a game's keys start. A map may call the game as `map.yml` does, or as its file does."""
    info = game.document.find("info")
    prefixes = map(objectives_prefix, (game.name, "" if info is None else info.get("name", "")))
    return max(prefixes, key=lambda prefix: any(key.startswith(prefix) for key in objectives))


def are_alike(one: str, other: str) -> bool:
    """Whether two games of one map would be mixed up, in `map.yml` or in their objectives."""
    return objectives_prefix(one).casefold() == objectives_prefix(other).casefold()


def objectives_prefix(game_name: str) -> str:
    return re.sub(r"""[\0-\x20\x7f/\\`?*<>|"':.,^\[\]=+;]""", "_", game_name) + "."
