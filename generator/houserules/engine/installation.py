"""Finding an installed TripleA, and telling which version it is."""

import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from houserules.engine.faults import EngineError
from houserules.game import Engine

DEBIAN = Path("/usr/share/games/triplea")
HOW_TO_GET = (
    "Install TripleA from triplea-game.org, "
    "or name its folder with --triplea or HOUSERULES_TRIPLEA."
)
DRIVEN = "It drives the current release, from triplea-game.org, and also 2.5 and Debian's 1.9."

_CORE_CLASS = "games/strategy/engine/data/GameData.class"
_JAR_FOLDERS = ("bin", "lib")
# A version is known by classes that its adapter needs, since a build from source has no number.
_TELLTALES = {
    Engine.NEWEST: (
        "games/strategy/triplea/delegate/dice/RollDiceFactory.class",
        "games/strategy/triplea/delegate/battle/steps/fire/RollDiceStep.class",
    ),
    Engine.V2_5: (
        "games/strategy/triplea/delegate/battle/Fire.class",
        "org/triplea/injection/Injections.class",
    ),
    Engine.V1_9: (
        "games/strategy/engine/data/PlayerID.class",
        "games/strategy/triplea/ai/weakAI/WeakAI.class",
        "games/strategy/triplea/settings/ClientSetting.class",
    ),
}
_GONE_AFTER_2_7 = "games/strategy/engine/data/EngineVersionException.class"
_CLASS_VERSION_OF_JAVA_0 = 44


class Installation(NamedTuple):
    engine: Engine
    """The version to build for."""
    version: str
    """As it names itself, such as `2.5.22294`."""
    jar: Path
    needs_java: int
    prerelease: bool = False
    """2.6 or 2.7. Maps are built for it as for `engine`, but no adapter fits its classes."""

    @property
    def folder(self) -> Path:
        """On macOS, the whole bundle."""
        parent = self.jar.parent
        return _bundle(self.jar) or (parent.parent if parent.name in _JAR_FOLDERS else parent)

    @property
    def classpath(self) -> list[Path]:
        """Its own jar, and the libraries beside it unless it stands in some unrelated folder."""
        beside = self.jar.parent.glob("*.jar") if self.folder != self.jar.parent else ()
        return [self.jar, *sorted(jar for jar in beside if _CORE_CLASS not in _entries(jar))]


def find_installation(
    path: str | os.PathLike[str] | None = None, *, to_drive: bool = False
) -> Installation:
    """The TripleA at `path`, else at HOUSERULES_TRIPLEA, else the latest in the usual places.

    With `to_drive`, a pre-release is taken only when there is nothing else.
    """
    if named := path or os.environ.get("HOUSERULES_TRIPLEA"):
        places = [Path(named).expanduser()]
        fault = EngineError("no TripleA is installed here", path=named, hint=HOW_TO_GET)
    else:
        places = list(usual_places())
        fault = EngineError("TripleA was not found", hint=HOW_TO_GET)
    found: list[Installation] = []
    for jar in (jar for place in places for jar in _jars(place)):
        if _CORE_CLASS in (entries := _entries(jar)):
            try:
                found.append(_identify(jar.resolve(), entries))
            except EngineError as error:
                fault = error
    if not found:
        raise fault
    preferred = [each for each in found if not (to_drive and each.prerelease)]
    return max(preferred or found, key=_recency)


def usual_places() -> Iterator[Path]:
    """Where TripleA's installers and Debian's package put it."""
    home = Path.home()
    if sys.platform == "win32":
        names = ("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")
        parents = [Path(os.environ[name]) for name in names if name in os.environ]
        parents.append(home / "AppData/Local/Programs")
    elif sys.platform == "darwin":
        parents = [Path("/Applications"), home / "Applications"]
    else:
        parents = [Path("/opt"), Path("/usr/local"), DEBIAN.parent]
    for parent in [home, *parents]:
        yield from sorted(parent.glob("[Tt]riple[Aa]*"))


def _bundle(path: Path) -> Path | None:
    """The macOS application that this is, or is a part of."""
    named = (each for each in (path, *path.parents) if each.suffix == ".app")
    return next((each for each in named if (each / "Contents").is_dir()), None)


def _jars(place: Path) -> Iterable[Path]:
    """The jars that may be TripleA's, given a jar, a launcher or a folder."""
    try:
        if place.is_file():
            if place.suffix == ".jar":
                return [place]
            place = place.resolve().parent
        # Each version of the installer lays a bundle out differently.
        if bundle := _bundle(place):
            return sorted(bundle.rglob("*.jar"))
        patterns = ("*.jar", *(f"{folder}/*.jar" for folder in _JAR_FOLDERS), "*.app/**/*.jar")
        return [jar for pattern in patterns for jar in sorted(place.glob(pattern))]
    except OSError:
        return []


def _entries(jar: Path) -> set[str]:
    try:
        with zipfile.ZipFile(jar) as archive:
            return set(archive.namelist())
    except (OSError, zipfile.BadZipFile):
        return set()


def _identify(jar: Path, entries: set[str]) -> Installation:
    try:
        with zipfile.ZipFile(jar) as archive:
            labels = ("META-INF/triplea/product.properties", "META-INF/MANIFEST.MF")
            text = "\n".join(archive.read(x).decode("latin-1") for x in labels if x in entries)
            class_version = int.from_bytes(archive.read(_CORE_CLASS)[6:8], "big")
    except (OSError, zipfile.BadZipFile, zlib.error) as error:
        raise EngineError(f"this TripleA is damaged: {error}", path=jar, hint=HOW_TO_GET) from None
    match = re.search(r"^(?:version\s*=|TripleA-Version:)\s*(\S+)", text, re.MULTILINE)
    version = match[1] if match else "of unknown version"
    engine = next((each for each, telltales in _TELLTALES.items() if entries >= {*telltales}), None)
    if engine is None:
        raise EngineError(
            f"this TripleA ({version}) is not one that houserules can drive", path=jar, hint=DRIVEN
        )
    # The first builds of 2.6 still have the classes of 2.5, so only their number tells.
    prerelease = _GONE_AFTER_2_7 in entries if engine is Engine.NEWEST else version[:3] == "2.6"
    return Installation(engine, version, jar, class_version - _CLASS_VERSION_OF_JAVA_0, prerelease)


def _recency(found: Installation) -> tuple[int, bool, list[int]]:
    numbers = [int(number) for number in re.findall(r"\d+", found.version)]
    is_current = found.engine is Engine.NEWEST and not found.prerelease
    return list(Engine).index(found.engine), is_current, numbers
