"""Our side of the child process in which TripleA runs."""

import importlib.metadata
import os
import pickle
import queue
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, cast

from houserules.engine.faults import EngineError, Refused
from houserules.engine.installation import DRIVEN, Installation
from houserules.engine.jvm import find_jvms, jvm_options
from houserules.game import Engine

if TYPE_CHECKING:
    from houserules.engine.child.driver import Driver

DEFAULT_TIME_LIMIT = 300.0

# Before this, JPype's proxies lack an interface's default methods, which the current release calls.
_JPYPE_FOR_NEWEST = (1, 8, 1)

_Reply = tuple[Any, Exception | None]


class TripleA:
    """One running engine. It starts in the background, and every request has a time limit."""

    def __init__(self, installation: Installation, time_limit: float = DEFAULT_TIME_LIMIT) -> None:
        if installation.prerelease:
            raise EngineError(
                f"TripleA {installation.version} is a pre-release that houserules cannot drive",
                path=installation.folder,
                hint=f"{DRIVEN} `houserules install` works for this one too.",
            )
        _require_jpype(installation)
        libraries = find_jvms(installation)
        self.installation = installation
        self.time_limit = time_limit
        self.driver = cast("Driver", _Remote(self._request))
        """The child's `Driver`: calling a method here calls it there."""
        self._end: EngineError | None = None
        self._home = tempfile.TemporaryDirectory(prefix="houserules-", ignore_cleanup_errors=True)
        self._log = Path(self._home.name, "engine.log")
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "houserules.engine.child"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self._replies: queue.SimpleQueue[_Reply | None] = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read_replies, daemon=True)
        self._reader.start()
        self._send((installation, libraries, jvm_options(Path(self._home.name))))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def refusal(self, game_file: str | os.PathLike[str]) -> str | None:
        """Why the engine does not load and validate this game file, or None if it does."""
        try:
            self.driver.check(Path(game_file).resolve())
        except Refused as refusal:
            return str(refusal)
        return None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._reader.join()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        self._home.cleanup()

    def _request(self, method: str, args: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        if self._end is None:
            self._send((method, args, keywords))
            if (reply := self._await_reply()) is not None:
                result, error = reply
                if error is not None:
                    raise error
                return result
        assert self._end is not None
        raise self._end

    def _await_reply(self) -> _Reply | None:
        """With no reply the engine is stopped, and every later request is told the same cause."""
        name = f"TripleA {self.installation.version}"
        try:
            if (reply := self._replies.get(timeout=self.time_limit)) is not None:
                return reply
            self._end = EngineError(f"{name} stopped unexpectedly", hint=self._last_words())
        except queue.Empty:
            self._end = EngineError(
                f"{name} gave no answer within {self.time_limit:g} seconds, and was stopped",
                hint="If the game is very large or the machine slow, raise --time-limit.",
            )
        except BaseException:
            # After Ctrl-C, the reply still to come would be taken for that to the next request.
            self._end = EngineError(f"{name} was interrupted")
            raise
        finally:
            if self._end is not None:
                self.close()
        return None

    def _send(self, message: object) -> None:
        assert self._process.stdin is not None
        # If the child has died, the missing reply tells of it.
        with suppress(OSError, ValueError):
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def _read_replies(self) -> None:
        assert self._process.stdout is not None
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._replies.put(pickle.load(self._process.stdout))
        self._replies.put(None)

    def _last_words(self) -> str | None:
        with suppress(OSError):
            lines = self._log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
            return "\n".join(lines[-3:]) or None
        return None


def _require_jpype(installation: Installation) -> None:
    hint = "Install or upgrade houserules with its extra, as houserules[engine]."
    try:
        version = importlib.metadata.version("jpype1")
    except importlib.metadata.PackageNotFoundError:
        raise EngineError(
            "running TripleA needs JPype, which is not installed", hint=hint
        ) from None
    numbers = tuple(map(int, re.findall(r"\d+", version)))
    if installation.engine is Engine.NEWEST and numbers < _JPYPE_FOR_NEWEST:
        needed = ".".join(map(str, _JPYPE_FOR_NEWEST))
        raise EngineError(
            f"TripleA {installation.version} needs JPype {needed} or newer, not {version}",
            hint=hint,
        )


class _Remote:
    """Turns `remote.board.put(...)` into a request for the method `board.put`."""

    def __init__(self, request: Callable[..., Any], path: tuple[str, ...] = ()) -> None:
        self._request = request
        self._path = path

    def __getattr__(self, name: str) -> "_Remote":
        if name.startswith("_"):
            raise AttributeError(name)
        return _Remote(self._request, (*self._path, name))

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        return self._request(".".join(self._path), args, keywords)


def refusals(installation: Installation, game_files: Iterable[Path]) -> dict[Path, str | None]:
    """For each file, why the engine does not load it, or None. One JVM judges them all."""
    with TripleA(installation) as triplea:
        return {path: triplea.refusal(path) for path in game_files}
