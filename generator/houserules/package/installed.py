"""Our own maps in TripleA's maps folder."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from houserules.errors import HouseRulesError
from houserules.game.catalogue import map_paths
from houserules.model.manifest import FILE_NAME, Manifest
from houserules.package.output import ARCHIVE_SUFFIX
from houserules.package.ownership import LITTER, inspect_map, read_manifest, some_files
from houserules.package.staging import discard


def installed_maps(folders: Iterable[Path]) -> dict[Path, Manifest]:
    """The maps that stand where they were written. A copy under another name is the user's."""
    paths = (path for folder in folders for path in map_paths(folder) if not path.is_symlink())
    return {
        path: manifest
        for path in paths
        if (manifest := read_manifest(path)) and _is_original(path, manifest.names.map)
    }


def _is_original(path: Path, name: str) -> bool:
    """A zip beside the folder of the same name is somebody's backup."""
    is_zip = path.name in (f"{name}.zip", name + ARCHIVE_SUFFIX)
    return path.name == name or (is_zip and not path.with_name(name).exists())


def remove_map(path: Path, *, force: bool) -> tuple[str, ...]:
    """Deletes only the files that the manifest lists, and returns the names of the others."""
    manifest, edited, added = inspect_map(path)
    # A zip cannot be removed in part.
    kept, at_risk = (added, edited) if path.is_dir() else ((), edited + added)
    if manifest is None or (at_risk and not force):
        raise HouseRulesError(
            f"has changed since it was installed: {some_files(at_risk)}",
            hint="Give --force to remove it all the same.",
            path=path,
        )
    try:
        if kept:
            _remove_files(path, manifest)
        else:
            discard(path)
    except OSError as error:
        raise HouseRulesError(
            f"cannot be removed: {error.strerror}", hint="Is TripleA running?", path=error.filename
        ) from error
    return kept


def _remove_files(path: Path, manifest: Manifest) -> None:
    """Removes our files from among the user's, which never leave their place.

    What TripleA lists a game by goes first, so that it never offers one whose art is gone. The
    manifest goes last, so that a removal that was cut short can be run again.
    """
    # Walks the folder, not the manifest's list, so that no link is followed.
    walk = [(Path(folder), names) for folder, _, names in os.walk(path, topdown=False)]
    ours = [
        folder / name
        for folder, names in walk
        for name in names
        if name in LITTER or (folder / name).relative_to(path).as_posix() in manifest.files
    ]
    for file in sorted(ours, key=lambda file: (file.name != "map.yml", file.suffix != ".xml")):
        file.unlink()
    (path / FILE_NAME).unlink()
    for folder, _ in walk:
        with suppress(OSError):
            folder.rmdir()
