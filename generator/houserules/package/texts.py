"""The `.properties` files that hold a game's texts: the base's entries, and then the rules'."""

import re
from collections.abc import Iterator, Mapping

from houserules.game import properties_file
from houserules.model.report import Compilation

OBJECTIVES = "objectives.properties"


def text_files(
    compilation: Compilation, art: Mapping[str, bytes], game_name: str
) -> Iterator[tuple[str, bytes]]:
    for file in sorted({OBJECTIVES, *compilation.texts}):
        entries = properties_file.read(art[file], file) if file in art else {}
        added = compilation.texts.get(file, {})
        if file == OBJECTIVES:
            entries = _rekeyed(entries, added, compilation.base.name, game_name)
        else:
            entries.update(added)
        if entries or file in art:
            yield file, properties_file.write(entries)


def _rekeyed(
    entries: Mapping[str, str], added: Mapping[str, str], old_name: str, new_name: str
) -> dict[str, str]:
    """Keys start with the game's name, and those of the map's other games are of no use."""
    old, new = _prefix(old_name), _prefix(new_name)
    own = {key.removeprefix(old): text for key, text in entries.items() if key.startswith(old)}
    groups = {key.partition(";")[2]: key for key in own if key.startswith("TABLEGROUP.")}
    for key, text in added.items():
        # The objectives tab keeps only one group for each player.
        if key.startswith("TABLEGROUP.") and (group := groups.get(key.partition(";")[2])):
            own[group] = ";".join(dict.fromkeys(f"{own[group]};{text}".split(";")))
        else:
            own[key] = text
    return {new + key: text for key, text in own.items()}


def _prefix(game_name: str) -> str:
    return re.sub(r"""[\0-\x20\x7f/\\`?*<>|"':.,^\[\]=+;]""", "_", game_name) + "."
