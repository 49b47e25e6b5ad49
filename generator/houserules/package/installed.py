"""Our own maps in TripleA's maps folder."""

import os
from contextlib import suppress
from pathlib import Path

from houserules.errors import HouseRulesError
from houserules.game.catalogue import map_paths
from houserules.model.manifest import FILE_NAME, Manifest
from houserules.package.ownership import LITTER, inspect_map, read_manifest, some


def installed_maps(folder: Path) -> dict[Path, Manifest]:
    paths = (path for path in map_paths(folder) if not path.is_symlink())
    return {path: manifest for path in paths if (manifest := read_manifest(path))}


def remove_map(path: Path, *, force: bool) -> tuple[str, ...]:
    """Deletes only the files that the manifest lists, and returns the names of the others."""
    manifest, edited, added = inspect_map(path)
    # A zip cannot be removed in part.
    at_risk = edited if path.is_dir() else edited + added
    if manifest is None or (at_risk and not force):
        raise HouseRulesError(
            f"has changed since it was installed: {some(at_risk)}",
            hint="Give --force to remove it all the same.",
            path=path,
        )
    try:
        if not path.is_dir():
            path.unlink()
            return ()
        _remove_files(path, manifest)
    except OSError as error:
        raise HouseRulesError(
            f"cannot be removed: {error.strerror}", hint="Is TripleA running?", path=error.filename
        ) from error
    return added


def _remove_files(path: Path, manifest: Manifest) -> None:
    """Walks the folder, not the list, so that no link is followed. The manifest goes last."""
    for folder, _, files in os.walk(path, topdown=False):
        here = Path(folder)
        for name in files:
            if name in LITTER or (here / name).relative_to(path).as_posix() in manifest.files:
                (here / name).unlink()
        if here == path:
            (path / FILE_NAME).unlink()
        with suppress(OSError):
            here.rmdir()
