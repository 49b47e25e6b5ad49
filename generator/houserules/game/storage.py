"""The files of a folder or a zip, read without ever leaving it."""

import io
import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from houserules.errors import HouseRulesError
from houserules.game import limits

if TYPE_CHECKING:
    from zipfile import ZipFile

_HEAD = 16


class Storage(Protocol):
    """Names are relative and use `/`. A folder's name ends in `/`, and the top one is empty."""

    def entries(self, folder: str) -> list[str]:
        """The names directly in a folder, sorted; none if there is no such folder."""

    def read(self, name: str, limit: int) -> bytes: ...

    def head(self, name: str) -> bytes:
        """Enough of a file's start to tell its format by."""
        return self.read(name, limits.MAP_FILE_BYTES)[:_HEAD]


def walk(storage: Storage, folder: str, origin: str) -> Iterator[str]:
    pending, seen = [folder], 0
    while pending:
        for name in storage.entries(pending.pop()):
            seen += 1
            if seen > limits.MAP_FILES:
                raise _too_many(origin)
            if name.count("/") > limits.FOLDER_DEPTH:
                message = f"holds files more than {limits.FOLDER_DEPTH} folders deep"
                raise HouseRulesError(message, hint="Look for links that loop.", path=origin)
            if name.endswith("/"):
                pending.append(name)
            else:
                yield name


class Folder(Storage):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._real = os.path.realpath(path)
        self._inside: set[str] = set()
        self._listed: dict[str, os.DirEntry[str]] = {}
        self._listings: dict[str, list[str]] = {}

    def entries(self, folder: str) -> list[str]:
        """As they stood when first asked for."""
        if folder not in self._listings:
            self._listings[folder] = self._list(folder)
        return self._listings[folder]

    def read(self, name: str, limit: int) -> bytes:
        if (entry := self._listed.get(name)) and not entry.is_symlink():
            return limits.read_file(entry.path, limit)
        self._follow(name)
        return limits.read_file(self._path / name, limit)

    def head(self, name: str) -> bytes:
        # A check asks this of every icon. Its folder's listing has already shown what it is.
        if (entry := self._listed.get(name)) and entry.is_file(follow_symlinks=False):
            with suppress(OSError), io.FileIO(entry.path) as file:
                return file.read(_HEAD)
        return super().head(name)

    def _list(self, folder: str) -> list[str]:
        try:
            with os.scandir(self._path / folder) as listing:
                found = [entry for entry in listing if not _is_clutter(entry.name)]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            where = self._path / folder
            raise HouseRulesError(f"cannot be read: {error.strerror}", path=where) from error
        if folder:
            self._follow(folder)
        self._inside.add(folder)
        listed = {folder + e.name + "/" * _is_folder(e): e for e in found}
        self._listed |= listed
        return sorted(listed)

    def _follow(self, name: str) -> None:
        link = self._path / name
        # What stands in a folder that is known to be inside can only leave by being a link.
        if name[: name.rfind("/", 0, -1) + 1] in self._inside and not (
            link.is_symlink() or ".." in name
        ):
            return
        if not Path(os.path.realpath(link)).is_relative_to(self._real):
            raise HouseRulesError(
                "is a link that leads outside its map",
                hint="Put a copy of the file or folder in its place.",
                path=link,
            )


class Memory(Storage):
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._folders = _folders(files)

    def entries(self, folder: str) -> list[str]:
        return sorted(self._folders.get(folder, ()))

    def read(self, name: str, limit: int) -> bytes:
        return self._files[name]


class Zip(Storage):
    def __init__(self, path: Path) -> None:
        import zipfile

        self._path = path
        try:
            self._archive = open_zip(path)
        except OSError as error:
            raise HouseRulesError(f"cannot be read: {error.strerror}", path=path) from error
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise HouseRulesError(
                f"is not a readable zip: {error}", hint="Download it again.", path=path
            ) from error
        members = self._archive.infolist()
        if len(members) > limits.MAP_FILES:
            raise _too_many(str(path))
        if sum(member.file_size for member in members) > limits.UNZIPPED_BYTES:
            most = limits.UNZIPPED_BYTES // limits.MEBIBYTE
            raise HouseRulesError(f"unzips to more than the limit of {most} MiB", path=path)
        self._members: dict[str, zipfile.ZipInfo] = {}
        for member in members:
            if stat.S_ISLNK(member.external_attr >> 16):
                raise self._refusal(member.filename, "is a link, which may lead outside the map")
            parts = self._parts(member.filename)
            if parts and not member.filename.endswith(("/", "\\")):
                self._members["/".join(parts)] = member
        self._folders = _folders(self._members)

    def entries(self, folder: str) -> list[str]:
        return sorted(self._folders.get(folder, ()))

    def read(self, name: str, limit: int) -> bytes:
        import zipfile
        import zlib

        origin = f"{self._path}/{name}"
        if (member := self._members.get(name)) is None:
            raise HouseRulesError("cannot be read: No such file in the zip", path=origin)
        # Java reads only these two, and Python cannot bound the memory that the others take.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._refusal(name, "is packed by a method that TripleA cannot unpack")
        try:
            with self._archive.open(member) as stream:
                return limits.read_stream(stream, member.file_size, limit, origin)
        except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as why:
            raise HouseRulesError(
                f"cannot be unzipped: {why}", hint="Download it again.", path=origin
            ) from why

    def _parts(self, written: str) -> list[str]:
        """An entry's folders and name; nothing for clutter."""
        parts = written.replace("\\", "/").split("/")
        if ".." in parts or (len(parts) > 1 and not parts[0]) or any(":" in p[1:2] for p in parts):
            raise self._refusal(written, "leads outside the map")
        if len(parts) > limits.FOLDER_DEPTH:
            raise self._refusal(written[:60], f"lies over {limits.FOLDER_DEPTH} folders deep")
        parts = [part for part in parts if part not in ("", ".")]
        return [] if any(map(_is_clutter, parts)) else parts

    def _refusal(self, entry: str, fault: str) -> HouseRulesError:
        return HouseRulesError(f"the entry '{entry}' {fault}", path=self._path)


def open_zip(path: Path) -> "ZipFile":
    """Names are UTF-8 for TripleA, and for the many programs that do not flag them as such."""
    from zipfile import ZipFile

    try:
        return ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(path)


def _folders(names: Iterable[str]) -> dict[str, set[str]]:
    """What stands directly in each folder."""
    folders: dict[str, set[str]] = {}
    for name in names:
        while name:
            parent = name[: name.rfind("/", 0, -1) + 1]
            folders.setdefault(parent, set()).add(name)
            name = parent
    return folders


def _is_folder(entry: os.DirEntry[str]) -> bool:
    # `is_dir` needs no system call, but raises for a link that loops.
    return os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()  # noqa: PTH112


def _is_clutter(name: str) -> bool:
    """What version control and file managers leave in a folder."""
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _too_many(origin: str) -> HouseRulesError:
    return HouseRulesError(f"holds more than the limit of {limits.MAP_FILES:,} files", path=origin)
