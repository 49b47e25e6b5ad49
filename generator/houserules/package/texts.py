"""The `.properties` files that hold a game's texts: the base's entries, and then the rules'."""

import re
from collections.abc import Iterator, Mapping

from houserules.game import properties_file
from houserules.model.map_edits import OBJECTIVES
from houserules.model.report import Compilation

_PANEL_NAME = "Objectives.Panel.Name"


def text_files(
    compilation: Compilation, art: Mapping[str, bytes], game_name: str
) -> Iterator[tuple[str, bytes]]:
    edited = [file for file, _, _ in compilation.map_edits.texts] if compilation.map_edits else []
    for file in sorted({*compilation.texts, *edited} - {OBJECTIVES}):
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
    info = compilation.base.document.find("info")
    # Versions differ on whether `map.yml` or the file names a game, so a map may use either.
    names = (compilation.base.name, "" if info is None else info.get("name", ""))
    own: dict[str, str] = {}
    for old in map(objectives_prefix, names):
        own = own or {k.removeprefix(old): text for k, text in entries.items() if k.startswith(old)}
    groups = {key.partition(";")[2]: key for key in own if key.startswith("TABLEGROUP.")}
    for key, text in compilation.texts.get(OBJECTIVES, {}).items():
        # The objectives tab keeps only one group for each player.
        if key.startswith("TABLEGROUP.") and (group := groups.get(key.partition(";")[2])):
            own[group] = ";".join(dict.fromkeys(f"{own[group]};{text}".split(";")))
        else:
            own[key] = text
    return own


def objectives_prefix(game_name: str) -> str:
    return re.sub(r"""[\0-\x20\x7f/\\`?*<>|"':.,^\[\]=+;]""", "_", game_name) + "."
