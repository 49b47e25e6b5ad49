"""The child process: starts the JVM, then answers requests until its parent goes away."""

import os
import pickle
import queue
import sys
import threading
import traceback
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any, BinaryIO

import jpype

from houserules.engine.child import java
from houserules.engine.child.adapters import adapter_for
from houserules.engine.child.driver import Driver
from houserules.engine.faults import BadOrder, Crashed, EngineError, Refused
from houserules.engine.installation import Installation
from houserules.engine.jvm import no_java

# Saving a game recurses through all its objects.
_STACK_BYTES = 200 * 2**20


def main() -> None:
    # The engine prints to standard output, so the replies get a descriptor of their own.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=_serve_or_die, args=(requests, replies), daemon=True).start()
    # Reading here, apart from the work, ends even a hung engine when the parent dies.
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _serve_or_die(requests: "queue.SimpleQueue[Any]", replies: BinaryIO) -> None:
    try:
        _serve(requests, replies)
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
    os._exit(1)


def _serve(requests: "queue.SimpleQueue[Any]", replies: BinaryIO) -> None:
    installation, libraries, options = requests.get()
    driver: Driver | None = None
    fault: Exception | None = None
    try:
        _start_jvm(installation, libraries, options)
        driver = Driver(adapter_for(installation.engine))
    except EngineError as error:
        fault = error
    except Exception as error:
        if not java.is_mismatch(error):
            raise
        fault = _fault(error, installation)
    while True:
        method, args, keywords = requests.get()
        reply: tuple[Any, Exception | None] = None, fault
        if driver:
            try:
                reply = attrgetter(method)(driver)(*args, **keywords), None
            except Exception as error:
                reply = None, _fault(error, installation)
        replies.write(pickle.dumps(reply))
        replies.flush()


def _start_jvm(installation: Installation, libraries: list[Path], options: list[str]) -> None:
    """Starts the first Java that loads. One for another architecture than Python's does not."""
    # 1.9 looks for game_engine.properties in the working directory.
    beside_jar = (installation.jar.parent / "game_engine.properties").is_file()
    os.chdir(installation.jar.parent if beside_jar else installation.folder)
    classpath = [str(jar) for jar in installation.classpath]
    for library in libraries:
        with suppress(OSError):
            jpype.startJVM(str(library), *options, classpath=classpath, convertStrings=True)
            return
    tried = ", ".join(map(str, libraries))
    raise no_java(installation, f"those found are damaged or for another architecture: {tried}")


def _fault(error: Exception, installation: Installation) -> Exception:
    """What the parent is to raise. Java's own exceptions cannot be sent there."""
    if isinstance(error, Refused | BadOrder | Crashed):
        return error
    if in_java := isinstance(error, jpype.JException):
        cause = java.describe(error, with_place=True)
    else:
        cause = f"{error!r} in {traceback.extract_tb(error.__traceback__)[-1].name}"
    if java.is_mismatch(error):
        return EngineError(
            f"houserules cannot drive TripleA {installation.version}: {cause}",
            hint="The game is not at fault. Upgrade houserules, or name another TripleA.",
        )
    return Crashed(cause if in_java else f"houserules could not carry out the order: {cause}")


if __name__ == "__main__":
    main()
