"""Fits one game's texts into `.properties` files that the other games of its map read too."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from houserules.game import Game, properties_file
from houserules.game.document import Element
from houserules.model.map_edits import OBJECTIVES
from houserules.package.texts import objectives_prefix

_KEYED_BY = {
    "notifications.properties": ("TriggerAttachment", "notification"),
    "actionstext.properties": ("UserActionAttachment", "text"),
    "politicstext.properties": ("PoliticalActionAttachment", "text"),
}
"""The option whose value is a key of each file."""
TEXT_FILES = (OBJECTIVES, *_KEYED_BY)

_Entries = Mapping[str, str]


def shared_texts(
    game: Game,
    stem: str,
    earlier_name: str,
    own: Mapping[str, bytes],
    existing: Mapping[str, bytes],
) -> Iterator[tuple[str, bytes]]:
    """The map's files that must change, so that they say for this game what its own files say.

    Where the map says something else under one of the game's keys, the game is given a new key.
    """
    for file in TEXT_FILES:
        data = existing.get(file, b"")
        wanted, there = (properties_file.read(each, file) for each in (own.get(file, b""), data))
        if file == OBJECTIVES:
            changes = _objectives(wanted, there, (game.name, earlier_name))
        else:
            changes = dict(_keyed(_options(game, *_KEYED_BY[file]), wanted, there, f"{stem}_"))
        if (amended := properties_file.amended(data, changes, file)) != data:
            yield file, amended


def _objectives(wanted: _Entries, there: _Entries, names: tuple[str, str]) -> dict[str, str | None]:
    prefixes = tuple(map(objectives_prefix, filter(None, names)))
    changes: dict[str, str | None] = {key: None for key in there if key.startswith(prefixes)}
    return changes | {
        key: text for key, text in wanted.items() if key in changes or key not in there
    }


def _options(game: Game, kind: str, name: str) -> dict[Element, list[str]]:
    """Each option as it is written, with the keys that it stands for: several, in a `foreach`."""
    keys = defaultdict(list)
    for attachment in game.attachments_of(kind):
        for option in attachment.options:
            if option.name == name:
                keys[option.element].append(option.value)
    return keys


def _keyed(
    options: Mapping[Element, list[str]], wanted: _Entries, there: _Entries, prefix: str
) -> Iterator[tuple[str, str | None]]:
    ours, theirs = _by_key(wanted), _by_key(there)
    for element, keys in options.items():
        own_prefix = ""
        if any(key in theirs and theirs[key] != ours.get(key) for key in keys):
            own_prefix = prefix
            element.set("value", prefix + element.get("value", ""))
        for key in keys:
            yield from ((name, None) for name in theirs.get(own_prefix + key, ()))
            yield from ((own_prefix + name, text) for name, text in ours.get(key, {}).items())


def _by_key(entries: _Entries) -> dict[str, dict[str, str]]:
    """An option's key covers `KEY`, `KEY_sounds`, `KEY.BUTTON` and the like."""
    groups: dict[str, dict[str, str]] = {}
    for name, text in entries.items():
        head, _, last = name.rpartition(".")
        key = head if head and last.isupper() else name.removesuffix("_sounds")
        for each in {key, name}:
            groups.setdefault(each, {})[name] = text
    return groups
