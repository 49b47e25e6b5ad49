"""A map as it is installed: a folder or a zip, in any of the layouts that TripleA takes."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from houserules.errors import HouseRulesError
from houserules.game import limits
from houserules.game.document import GameDocument
from houserules.game.storage import Folder, Memory, Storage, Zip, walk

_BOARD = "polygons.txt"
_DESCRIPTION = "map.yml"
_DEEPEST_ROOT = 3
"""As in `NAME/NAME-master/map/`."""


class NotOneMapError(HouseRulesError):
    """A folder or a zip that holds no map, or several."""


class MapSource:
    """Names are relative to the content root, the folder that holds `polygons.txt`."""

    def __init__(self, path: Path, storage: Storage, root: str) -> None:
        self.path = path
        """The folder or the zip."""
        self._storage = storage
        self._root = root

    @classmethod
    def open(cls, path: Path) -> Self:
        if path.is_dir() and path.name == "map":
            path = path.parent if (path.parent / _DESCRIPTION).is_file() else path
        storage = Folder(path) if path.is_dir() else Zip(path)
        roots = _content_roots(storage)
        if not roots:
            raise NotOneMapError(
                f"is not a TripleA map: it has neither {_BOARD} nor a games folder", path=path
            )
        if len(roots) > 1:
            raise NotOneMapError(
                f"holds {len(roots)} maps", hint=f"Name one, such as {path / roots[0]}.", path=path
            )
        return cls(path, storage, roots[0])

    @classmethod
    def around(cls, game_file: Path) -> Self | None:
        """The map that a game file lies in, or None for a bare one."""
        for folder in Path(os.path.abspath(game_file)).parents[:3]:  # noqa: PTH100
            if (folder / _BOARD).is_file():
                if not game_file.is_absolute():
                    folder = Path(os.path.relpath(folder))
                if folder.name == "map":
                    return cls(folder.parent, Folder(folder.parent), "map/")
                return cls(folder, Folder(folder), "")
        return None

    @classmethod
    def holding(cls, files: Mapping[str, bytes], name: str) -> Self:
        """A map that is not on disk."""
        return cls(Path(name), Memory(files), "")

    def outermost(self) -> Self:
        """The same map, with names relative to its folder or zip."""
        return type(self)(self.path, self._storage, "")

    @property
    def name(self) -> str:
        """The name by which a game's `mapName` finds this map."""
        path = Path(os.path.abspath(self.path))  # noqa: PTH100
        name = path.stem if isinstance(self._storage, Zip) else path.name
        return name.removesuffix("-master")

    @property
    def has_board(self) -> bool:
        return self.has(_BOARD)

    def files(self, folder: str = "") -> list[str]:
        """Every file, or every file under a folder such as `units/`, sorted."""
        found = walk(self._storage, self._root + folder, str(self.path))
        return sorted(name.removeprefix(self._root) for name in found)

    def top_files(self) -> list[str]:
        """The files that are in no folder."""
        entries = self._storage.entries(self._root)
        return [name.removeprefix(self._root) for name in entries if not name.endswith("/")]

    def games(self) -> list[str]:
        """The game files, such as `games/classic.xml`."""
        return [name for name in self.files("games/") if name.lower().endswith(".xml")]

    def has(self, name: str) -> bool:
        return _exists(self._storage, self._root + name)

    def read(self, name: str, limit: int = limits.MAP_FILE_BYTES) -> bytes:
        return self._storage.read(self._root + name, limit)

    def head(self, name: str) -> bytes:
        return self._storage.head(self._root + name)

    def document(self, name: str) -> GameDocument:
        return GameDocument.parse(self.read(name, limits.GAME_BYTES), self.origin(name))

    def origin(self, name: str) -> str:
        """What messages call a file of this map."""
        return str(self.path / self._root / name)

    def description(self) -> tuple[str, bytes] | None:
        """The origin and content of `map.yml`, which stands in the content root or above it."""
        folders = self._root.split("/")[:-1]
        for depth in range(len(folders), -1, -1):
            name = "/".join([*folders[:depth], _DESCRIPTION])
            if _exists(self._storage, name):
                return str(self.path / name), self._storage.read(name, limits.MEBIBYTE)
        return None


def _exists(storage: Storage, name: str) -> bool:
    """Letter case counts, as it does in a zip, even where the file system forgives it."""
    return name in storage.entries(name[: name.rfind("/") + 1])


def _content_roots(storage: Storage) -> list[str]:
    """The shallowest folders that hold a board; failing that, those that hold games."""
    level, with_games = [""], list[str]()
    for _ in range(_DEEPEST_ROOT):
        listings = {folder: storage.entries(folder) for folder in level}
        if boards := [f for f, names in listings.items() if f + _BOARD in names]:
            return [f for f in boards if f == "map/" or f.endswith("/map/")] or boards
        with_games = with_games or [f for f, names in listings.items() if f"{f}games/" in names]
        level = [name for names in listings.values() for name in names if name.endswith("/")]
    return with_games
