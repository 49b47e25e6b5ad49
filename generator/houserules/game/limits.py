"""How much input is read. Each limit is far above any real map; docs/limits.md lists them."""

import os
import stat
from pathlib import Path
from typing import IO

from houserules.errors import HouseRulesError

MEBIBYTE = 2**20

GAME_BYTES = 64 * MEBIBYTE
MARKUP = 4_000_000
"""Tags and attributes, which is what a parsed file's memory grows with."""
DEPTH = 256
"""libxml2's own limit, which lxml enforces."""
VARIABLE_ELEMENTS = 1_000_000
EXPANDED_OPTIONS = 1_000_000
EXPANDED_CHARACTERS = 64 * MEBIBYTE
MAP_FILE_BYTES = 256 * MEBIBYTE
TEXT_FILE_BYTES = 32 * MEBIBYTE
UNZIPPED_BYTES = 4096 * MEBIBYTE
FOLDER_DEPTH = 32
MAP_FILES = 200_000


def read_file(path: str | Path, limit: int) -> bytes:
    try:
        status = os.stat(path)  # noqa: PTH116 - a map has thousands of files, and a Path is slow
        if not stat.S_ISREG(status.st_mode):
            raise HouseRulesError("cannot be read: it is not a regular file", path=path)
        with open(path, "rb") as stream:  # noqa: PTH123
            return read_stream(stream, status.st_size, limit, str(path))
    except OSError as error:
        raise HouseRulesError(f"cannot be read: {error.strerror}", path=path) from error


def read_stream(stream: IO[bytes], size: int, limit: int, origin: str) -> bytes:
    """Reads no more than the stated size, so a file that understates it gains nothing."""
    if size > limit:
        raise too_large(origin, limit)
    return stream.read(size)


def too_large(origin: str, limit: int) -> HouseRulesError:
    return HouseRulesError(f"is larger than the limit of {limit // MEBIBYTE} MiB", path=origin)
