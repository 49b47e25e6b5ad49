"""Whether a folder or a zip is a map that we wrote, and still as we wrote it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from houserules.errors import HouseRulesError
from houserules.game import limits
from houserules.game.storage import open_zip
from houserules.model.manifest import FILE_NAME, Manifest, digest
from houserules.wording import counted, listed

LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
"""File managers leave these wherever they look. Nobody misses them."""

_NAMED_AT_MOST = 3


class Inspection(NamedTuple):
    manifest: Manifest | None = None
    edited: tuple[str, ...] = ()
    added: tuple[str, ...] = ()

    @property
    def objection(self) -> str | None:
        """What would be lost by replacing it."""
        if self.manifest is None:
            return "already exists, and houserules did not write it" if self.added else None
        changes = {"edited": self.edited, "added": self.added}
        parts = [f"{some_files(names)} {verb}" for verb, names in changes.items() if names]
        return f"has changed since it was built: {'; '.join(parts)}" if parts else None


def some_files(names: tuple[str, ...]) -> str:
    rest = len(names) - _NAMED_AT_MOST
    return listed(names if rest <= 0 else (*names[:_NAMED_AT_MOST], counted(rest, "more file")))


def read_manifest(path: Path) -> Manifest | None:
    """The manifest of a map that we built, or None for anything else."""
    try:
        with _opened(path) as (_, read):
            return Manifest.parse(read(FILE_NAME), str(path / FILE_NAME))
    except (HouseRulesError, OSError):
        return None


def inspect_map(path: Path) -> Inspection:
    if not os.path.lexists(path):
        return Inspection()
    manifest = None if path.is_symlink() else read_manifest(path)
    if manifest is None:
        is_empty = path.is_dir() and not path.is_symlink() and not any(_files(path))
        return Inspection(added=() if is_empty else (path.name,))
    with _opened(path) as (names, read):
        present = sorted(set(names) - {FILE_NAME})
        ours = [name for name in present if name in manifest.files]
        edited = tuple(name for name in ours if not _has_digest(read, name, manifest.files[name]))
    return Inspection(manifest, edited, tuple(n for n in present if n not in manifest.files))


def _has_digest(read: Callable[[str], bytes], name: str, expected: str) -> bool:
    try:
        return digest(read(name)) == expected
    except HouseRulesError:
        return False


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Iterator[str], Callable[[str], bytes]]]:
    """Every name, hidden ones included, and a way to read each."""
    if path.is_dir():
        yield _files(path), lambda name: limits.read_file(f"{path}/{name}", limits.MAP_FILE_BYTES)
        return
    import zipfile
    import zlib

    def read(name: str) -> bytes:
        with archive.open(member := archive.getinfo(top + name)) as stream:
            return limits.read_stream(stream, member.file_size, limits.MAP_FILE_BYTES, name)

    try:
        with open_zip(path) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
            top = f"{path.stem}/" if f"{path.stem}/{FILE_NAME}" in names else ""
            yield (name.removeprefix(top) for name in names), read
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError) as error:
        raise HouseRulesError(
            f"is a damaged zip: {error}", hint="Delete it, or give --force.", path=path
        ) from error


def _files(folder: Path, prefix: str = "") -> Iterator[str]:
    """A link counts as a file, and is never followed into."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _files(Path(entry), f"{prefix}{entry.name}/")
            elif entry.name not in LITTER:
                yield prefix + entry.name
