"""Puts a file or a folder in place whole or not at all, even if the process is killed."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from houserules.errors import HouseRulesError

_ABANDONED_AFTER = 3600
"""Seconds, where there is no lock to prove that a workspace's process has gone."""
_CURRENT_FOLDER = -100
_EXCHANGE = 2


@contextmanager
def staged(destination: Path) -> Iterator[Path]:
    """Gives a path at which to build. If the block ends well, that replaces the destination."""
    folder, prefix = destination.parent, f".{destination.name}.partial-"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder) as alone:
            for entry in folder.iterdir():
                if entry.name.startswith(prefix):
                    _tidy(entry, destination, alone)
            # On Windows, what is made in a folder from `mkdtemp` stays private after it moves out.
            workspace = folder / f"{prefix}{os.urandom(4).hex()}"
            workspace.mkdir()
            try:
                yield workspace / "new"
                _swap(workspace / "new", destination, workspace / "old")
            finally:
                _tidy(workspace, destination, True)
    except OSError as error:
        blocked = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "a file is in the way of the folder" if blocked else error.strerror
        raise HouseRulesError(f"cannot be written: {cause}", path=destination) from error


def _tidy(workspace: Path, destination: Path, abandoned: bool) -> None:
    """Finishes with a workspace, first giving back an earlier output that was moved aside."""
    if abandoned or time.time() - workspace.stat().st_mtime > _ABANDONED_AFTER:
        if os.path.lexists(workspace / "old") and not os.path.lexists(destination):
            (workspace / "old").rename(destination)
        shutil.rmtree(workspace, ignore_errors=True)


def _swap(new: Path, destination: Path, aside: Path) -> None:
    if not os.path.lexists(destination) or (new.is_file() and not destination.is_dir()):
        new.replace(destination)
    elif not _exchange(new, destination):
        destination.rename(aside)
        new.rename(destination)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system can. The standard library cannot."""
    with suppress(ImportError, AttributeError, OSError, TypeError):
        import ctypes

        system, one, other = ctypes.CDLL(None), os.fsencode(first), os.fsencode(second)
        if sys.platform == "darwin":
            return bool(system.renamex_np(one, other, _EXCHANGE) == 0)
        return bool(system.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE) == 0)
    return False


@contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """Waits for other writers to the folder. Gives False where the system cannot lock one."""
    with ExitStack() as held:
        try:
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            locked = True
        except (ImportError, OSError):
            locked = False
        yield locked
