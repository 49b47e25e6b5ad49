"""The folders in which maps are kept on this computer."""

import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from lxml import etree

from houserules.errors import HouseRulesError
from houserules.game.engines import Engine

Folders = Path | Sequence[Path] | None

_SETTINGS_NODE = ("games", "strategy", "triplea", "settings")
_FOLDER_SETTINGS = {Engine.NEWEST: "MAP_FOLDER_OVERRIDE", Engine.V1_9: "USER_MAPS_FOLDER_PATH"}
"""All versions share one store, and each reads only its own setting. 2.5 has none."""


def search_path(maps: Folders) -> Iterator[Path]:
    """Where base maps are looked for, in order."""
    yield from named_folders(maps)
    yield from triplea_maps_folders()
    yield download_cache()


def named_folders(maps: Folders) -> list[Path]:
    """The folders given, else those in `HOUSERULES_MAPS`."""
    given = [maps] if isinstance(maps, str | Path) else maps
    listed = filter(None, os.environ.get("HOUSERULES_MAPS", "").split(os.pathsep))
    folders = [Path(os.path.expanduser(each)) for each in given or listed]  # noqa: PTH111
    for folder in folders:
        if not os.path.exists(folder):  # noqa: PTH110
            source = "--maps" if maps else "HOUSERULES_MAPS"
            raise HouseRulesError(f"no such folder, but {source} names it", path=folder)
    return folders


def triplea_maps_folder(engine: Engine = Engine.NEWEST) -> Path:
    """The folder that this version reads: the one chosen in its settings, else the default."""
    chosen = _triplea_settings().get(_FOLDER_SETTINGS.get(engine, ""))
    # 1.9 creates a missing folder. The current release drops one that it cannot write to.
    if chosen and (engine is Engine.V1_9 or os.access(chosen, os.W_OK)):
        return Path(chosen)
    documents = Path.home() / "Documents" / "triplea"
    # Like TripleA, and unlike `Path.exists`, this takes what it may not look at for missing.
    return (
        documents if os.access(documents, os.F_OK) else Path.home() / "triplea"
    ) / "downloadedMaps"


def triplea_maps_folders() -> list[Path]:
    """The folders of all versions, the current release's first."""
    return list(dict.fromkeys(map(triplea_maps_folder, reversed(Engine))))


def download_cache() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("houserules", appauthor=False) / "maps"


def _triplea_settings() -> Mapping[str, str]:
    """TripleA's Java preferences. A store that cannot be read is as good as none."""
    read = {"win32": _from_registry, "darwin": _from_plist}.get(sys.platform, _from_xml)
    with suppress(OSError, ValueError, LookupError, TypeError, etree.XMLSyntaxError):
        return read()
    return {}


def _from_xml() -> Mapping[str, str]:
    data = Path.home().joinpath(".java", ".userPrefs", *_SETTINGS_NODE, "prefs.xml").read_bytes()
    root = etree.fromstring(data, etree.XMLParser(resolve_entities=False))
    return {entry.get("key", ""): entry.get("value", "") for entry in root.iter("entry")}


def _from_plist() -> Mapping[str, str]:
    """Java names the file after the node's first three parts."""
    import plistlib

    *first, last = _SETTINGS_NODE
    data = (Path.home() / "Library" / "Preferences" / f"{'.'.join(first)}.plist").read_bytes()
    return dict(plistlib.loads(data)[f"/{'/'.join(first)}/"][f"{last}/"])


def _from_registry() -> Mapping[str, str]:
    winreg = __import__("winreg")
    node = "\\".join(("Software", "JavaSoft", "Prefs", *_SETTINGS_NODE))
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, node) as key:
        values = [winreg.EnumValue(key, index) for index in range(winreg.QueryInfoKey(key)[1])]
    return {_unescaped(name): _unescaped(str(value)) for name, value, _ in values}


def _unescaped(text: str) -> str:
    """In the registry Java writes `/C` for `C`, `//` for a backslash and a backslash for `/`."""

    def character(match: re.Match[str]) -> str:
        if match[1]:
            return chr(int(match[1], 16))
        return {"//": "\\", "\\": "/"}.get(match[0], match[0][-1])

    return re.sub(r"/u([0-9a-f]{4})|/[A-Z/]|\\", character, text)
