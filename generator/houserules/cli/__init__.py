"""The command line: parse, call a public function, print."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress


def main(arguments: Sequence[str] | None = None) -> None:
    """Without `arguments` it has the process to itself, and reads them from the command line."""
    statuses: list[int] = []
    if arguments is None:
        arguments = sys.argv[1:]
        _prepare_process()
        atexit.register(_leave, statuses)  # Before any other, so that it runs last.
    from houserules.cli.application import run

    try:
        run(arguments)
    except SystemExit as stop:
        if isinstance(stop.code, int):
            statuses.append(stop.code)
        raise


def _leave(statuses: Sequence[int]) -> None:
    """Ends without freeing each object in turn, which takes a twentieth of a small build."""
    if statuses:
        with suppress(OSError, ValueError):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(statuses[0])


def _prepare_process() -> None:
    # Nearly all that a command makes lives to its end, so looking for garbage only costs time.
    gc.set_threshold(1_000_000)
    # The matrices of `odds` are small, and NumPy's idle threads would spin on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Redirected output is UTF-8 on Windows too, and no name can stop a command by its letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")
