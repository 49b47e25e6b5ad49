"""Finding a Java for an installation, and the options to start it with."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from houserules.engine.faults import EngineError
from houserules.engine.installation import Installation

_OLDEST_FOR_JPYPE = 11
_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll")
_BUNDLED = (
    "jre",
    "../jre",
    ".install4j/jre.bundle/Contents/Home",
    "../../PlugIns/jre.bundle/Contents/Home",
    "../jre.bundle/Contents/Home",
)
_SYSTEM = (("/usr/lib/jvm", "*"), ("/Library/Java/JavaVirtualMachines", "*/Contents/Home"))


def find_jvm(installation: Installation) -> Path:
    """The library of the first Java that is new enough to run this TripleA."""
    needed = max(installation.needs_java, _OLDEST_FOR_JPYPE)
    too_old = []
    for home in _java_homes(installation):
        library = next((home / name for name in _LIBRARIES if (home / name).is_file()), None)
        if library is None:
            continue
        version = _version(home)
        if version is None or version >= needed:
            return library.resolve()
        too_old.append(version)
    found = f"only Java {max(too_old)} was found" if too_old else "no Java was found"
    raise EngineError(
        f"TripleA {installation.version} needs Java {needed} or newer, and {found}",
        hint="Install it (on Debian or Ubuntu: apt-get install default-jre), "
        "or set HOUSERULES_JAVA to its folder.",
    )


def jvm_options(home: Path) -> list[str]:
    """Options for a short run that opens no window and keeps its files under `home`."""
    return [
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-Xms256m",
        "-XX:MaxRAMPercentage=50",
        f"-XX:ErrorFile={home / 'crash.log'}",
        "-Djava.awt.headless=true",
        "-Dtriplea.headless=true",
        "-Duser.language=en",
        "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        f"-Duser.home={home}",
        f"-Djava.io.tmpdir={home}",
        f"-Djava.util.prefs.userRoot={home}",
        # A game file may name a DTD or an entity by its web address.
        "-Djavax.xml.accessExternalDTD=file,jar",
    ]


def _java_homes(installation: Installation) -> Iterator[Path]:
    if chosen := os.environ.get("HOUSERULES_JAVA"):
        yield Path(chosen)
        return
    yield from (installation.folder / place for place in _BUNDLED)
    if named := os.environ.get("JAVA_HOME"):
        yield Path(named)
    if on_path := shutil.which("java"):
        yield Path(on_path).resolve().parent.parent
    for parent, pattern in _SYSTEM:
        yield from sorted(Path(parent).glob(pattern))


def _version(home: Path) -> int | None:
    try:
        release = (home / "release").read_text(encoding="latin-1")
    except OSError:
        return None
    match = re.search(r'^JAVA_VERSION="(?:1\.)?(\d+)', release, re.MULTILINE)
    return int(match[1]) if match else None
