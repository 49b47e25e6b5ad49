"""Writes a map as a folder or a zip."""

import os
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from houserules.errors import HouseRulesError
from houserules.game.bases import Base
from houserules.package.ownership import inspect_map
from houserules.package.staging import staged

ARCHIVE_SUFFIX = "-master.zip"
"""A zip named as GitHub names one holds one folder. Only so do 1.9 and 2.5 find a `map` in it."""

_ALREADY_PACKED = (".png", ".jpeg", ".jpg", ".gif", ".mp3")
_UNIX = 3
_UNDECODED = "[\udc80-\udcff]"
"""How Python keeps the bytes of a file name that are not UTF-8."""


def require_apart(base: Base, destination: Path) -> None:
    """A base map is only ever read."""
    base_path = base.source.path if base.source else base.game.document.origin
    theirs, ours = (Path(os.path.realpath(path)) for path in (base_path, destination))
    if theirs.is_relative_to(ours):
        raise HouseRulesError("holds the base game, which is never replaced", path=destination)
    if base.source and ours.is_relative_to(theirs):
        raise HouseRulesError(
            "lies inside the base map, which is only ever read",
            hint="Name a folder outside it with -o.",
            path=destination,
        )


def write_map(files: Iterable[tuple[str, bytes]], destination: Path, *, force: bool) -> None:
    """A destination that ends in `.zip` becomes a zip."""
    if destination.name.endswith(ARCHIVE_SUFFIX):
        files = ((f"{destination.stem}/{name}", data) for name, data in files)
    with staged(destination) as new:
        if not force and (objection := inspect_map(destination).objection):
            raise HouseRulesError(
                objection, hint="Move it away, or give --force to replace it.", path=destination
            )
        (_write_zip if destination.suffix == ".zip" else _write_folder)(files, new)


def _write_folder(files: Iterable[tuple[str, bytes]], folder: Path) -> None:
    made = set()
    for name, data in files:
        if (parent := name.rpartition("/")[0]) not in made:
            (folder / parent).mkdir(parents=True, exist_ok=True)
            made.add(parent)
        with open(f"{folder}/{name}", "wb") as file:  # noqa: PTH123 - a Path each is slow
            file.write(data)


def _write_zip(files: Iterable[tuple[str, bytes]], path: Path) -> None:
    """No entry records the time or the system, so that equal maps give equal bytes."""
    import zipfile

    def entry(name: str, mode: int) -> zipfile.ZipInfo:
        info = zipfile.ZipInfo(name)
        info.create_system, info.external_attr = _UNIX, mode << 16
        return info

    made = {PurePosixPath()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files:
            if re.search(_UNDECODED, name):
                raise HouseRulesError(
                    f"the name of the base map's file {repr(os.fsencode(name))[1:]} is not UTF-8, "
                    "so a zip cannot hold it",
                    hint="Rename that file, or leave out --zip.",
                )
            # Java finds a folder in a zip only if it has an entry of its own.
            for folder in reversed(PurePosixPath(name).parents):
                if folder not in made:
                    archive.writestr(entry(f"{folder}/", 0o40755), b"")
                    made.add(folder)
            packed = name.lower().endswith(_ALREADY_PACKED)
            method = zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED
            archive.writestr(entry(name, 0o100644), data, method)
