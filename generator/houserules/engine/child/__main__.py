"""The child process: starts the JVM, then answers requests until its parent goes away."""

import os
import pickle
import queue
import sys
import threading
import traceback
from operator import attrgetter
from typing import Any, BinaryIO

import jpype

from houserules.engine.child import java
from houserules.engine.child.adapters import adapter_for
from houserules.engine.child.driver import Driver
from houserules.engine.faults import BadOrder, Crashed, Refused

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
    installation, library, options = requests.get()
    # 1.9 looks for game_engine.properties in the working directory.
    beside_jar = (installation.jar.parent / "game_engine.properties").is_file()
    os.chdir(installation.jar.parent if beside_jar else installation.folder)
    classpath = [str(jar) for jar in installation.classpath]
    jpype.startJVM(str(library), *options, classpath=classpath, convertStrings=True)
    driver = Driver(adapter_for(installation.engine))
    while True:
        method, args, keywords = requests.get()
        replies.write(pickle.dumps(_answer(driver, method, args, keywords)))
        replies.flush()


def _answer(driver: Driver, method: str, args: Any, keywords: Any) -> tuple[Any, Exception | None]:
    try:
        return attrgetter(method)(driver)(*args, **keywords), None
    except (Refused, BadOrder, Crashed) as error:
        return None, error
    except jpype.JException as error:
        return None, Crashed(java.describe(error, with_place=True))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return None, Crashed(f"houserules could not drive this TripleA: {error!r} in {place.name}")


if __name__ == "__main__":
    main()
