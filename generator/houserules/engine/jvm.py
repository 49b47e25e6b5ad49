"""Finding a Java for an installation, and the options to start it with."""

import os
import platform
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from houserules.engine.faults import EngineError
from houserules.engine.installation import Installation

_OLDEST_FOR_JPYPE = 11
_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll")
_SYSTEM = (("/usr/lib/jvm", "*"), ("/Library/Java/JavaVirtualMachines", "*/Contents/Home"))


def find_jvms(installation: Installation) -> list[Path]:
    """The library of each Java that is new enough to run this TripleA, the likeliest first.

    Only loading one shows whether it suits this Python's architecture, so the child tries each.
    """
    libraries, too_old = [], []
    for home in _java_homes(installation):
        for library in (home / name for name in _LIBRARIES if os.access(home / name, os.R_OK)):
            version = _version(home)
            if version is None or version >= _needed(installation):
                libraries.append(library.resolve())
            else:
                too_old.append(version)
    if libraries:
        return list(dict.fromkeys(libraries))
    if too_old:
        raise no_java(installation, f"only Java {max(too_old)} was found")
    chosen = os.environ.get("HOUSERULES_JAVA")
    where = f" in {chosen}, which HOUSERULES_JAVA names" if chosen else ""
    raise no_java(installation, f"no Java was found{where}")


def no_java(installation: Installation, finding: str) -> EngineError:
    needed = _needed(installation)
    # Every current Debian and Ubuntu has 11 or later as its default, and some have no later.
    package = "default-jre" if needed <= 11 else f"openjdk-{needed}-jre"
    return EngineError(
        f"TripleA {installation.version} needs Java {needed} or newer, and {finding}",
        hint=f"Install one for {platform.machine()}, from adoptium.net or as the package "
        f"{package} if your system has it, or set HOUSERULES_JAVA to its folder.",
    )


def jvm_options(home: Path) -> list[str]:
    """Options for a short run that opens no window and keeps its files under `home`."""
    return [
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-Xms512m",
        *(["-XX:+UseTransparentHugePages"] if sys.platform == "linux" else []),
        "-XX:MaxRAMPercentage=50",
        f"-XX:ErrorFile={home / 'crash.log'}",
        "-Djava.awt.headless=true",
        "-Dtriplea.headless=true",
        "-Duser.language=en",
        # The current release then starts no logger at all. 2.5's SLF4J is too old to obey that.
        "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
        f"-Dlogback.configurationFile={Path(__file__).with_name('logback.xml').as_uri()}",
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        f"-Duser.home={home}",
        f"-Djava.io.tmpdir={home}",
        f"-Djava.util.prefs.userRoot={home}",
        # A game file may name a DTD or an entity by its web address.
        "-Djavax.xml.accessExternalDTD=file,jar",
    ]


def _needed(installation: Installation) -> int:
    return max(installation.needs_java, _OLDEST_FOR_JPYPE)


def _java_homes(installation: Installation) -> Iterator[Path]:
    if chosen := os.environ.get("HOUSERULES_JAVA"):
        yield Path(chosen)
        return
    folder = installation.folder
    if folder.suffix == ".app":
        yield from sorted(server.parents[1] for server in folder.rglob("lib/server"))
    yield from (folder / "jre", folder / "../jre", folder / ".install4j/jre.bundle/Contents/Home")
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
