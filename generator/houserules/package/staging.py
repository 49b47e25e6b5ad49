"""Puts a file or a folder in place, or removes it, whole or not at all, even if killed."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from houserules.errors import HouseRulesError

_WORKSPACE = re.compile(r"\.(.+)\.partial-[0-9a-f]{8}")
_OUT_OF_SIGHT = Path(*"_" * 7)
"""TripleA looks into hidden folders too: 2.5 lists every game file down to 8 levels."""
_ABANDONED_AFTER = 3600
"""Seconds, where there is no lock to prove that a workspace's process has gone."""


@contextmanager
def staged(destination: Path) -> Iterator[Path]:
    """Gives a path at which to build. If the block ends well, that replaces the destination."""
    try:
        with _workspace(destination) as workspace:
            new = workspace / "new"
            yield new
            if os.path.lexists(destination) and (new.is_dir() or destination.is_dir()):
                destination.rename(workspace / "old")
            new.replace(destination)
    except OSError as error:
        blocked = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "a file is in the way of the folder" if blocked else error.strerror
        raise HouseRulesError(f"cannot be written: {cause}", path=destination) from error


def discard(path: Path) -> None:
    with _workspace(path) as workspace:
        path.rename(workspace / "discarded")


def recover(folder: Path) -> None:
    """Clears up after processes that were killed while they wrote to this folder."""
    with suppress(OSError), _locked(folder):
        pass


@contextmanager
def _workspace(destination: Path) -> Iterator[Path]:
    """An empty folder on the destination's disk."""
    folder = destination.parent
    # For a link that loops, `stat` names the cause and `mkdir` only says that it exists.
    with suppress(FileNotFoundError):
        folder.stat()
    folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder):
        # On Windows, what is made in a folder from `mkdtemp` stays private after it moves out.
        top = folder / f".{destination.name}.partial-{os.urandom(4).hex()}"
        try:
            (top / _OUT_OF_SIGHT).mkdir(parents=True)
            yield top / _OUT_OF_SIGHT
        finally:
            _clear(top, destination)


def _clear(top: Path, destination: Path) -> None:
    """Deletes a workspace, first giving back an earlier output that was moved aside."""
    # Release 0.1.0 worked at the top of its workspace.
    for old in (top / _OUT_OF_SIGHT / "old", top / "old"):
        if os.path.lexists(old):
            # Renamed either way, so that a half-deleted one is never given back.
            old.rename(old.with_name("replaced") if os.path.lexists(destination) else destination)
    shutil.rmtree(top, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Waits for other writers to the folder, and clears the workspaces of those that died."""
    with ExitStack() as held:
        alone = False
        with suppress(ImportError, OSError):
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            alone = True
        for entry in list(folder.iterdir()):
            if (workspace := _WORKSPACE.fullmatch(entry.name)) and (
                alone or time.time() - entry.stat().st_mtime > _ABANDONED_AFTER
            ):
                with suppress(OSError):
                    _clear(entry, folder / workspace[1])
        yield
