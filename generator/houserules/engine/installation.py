"""Finding an installed TripleA, and telling which version it is."""

import os
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from houserules.engine.faults import EngineError
from houserules.game import Engine

DEBIAN = Path("/usr/share/games/triplea")
HOW_TO_GET = (
    "Install TripleA from triplea-game.org (on Debian or Ubuntu: apt-get install triplea), "
    "or name its folder with --triplea or HOUSERULES_TRIPLEA."
)

_CORE_CLASS = "games/strategy/engine/data/GameData.class"
_JAR_FOLDERS = (".", "bin", "lib", "Contents/java/app/bin", "Contents/Resources/app/bin")
# A version is known by classes that its adapter needs, since numbers differ between builds.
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
_CLASS_VERSION_OF_JAVA_0 = 44


class Installation(NamedTuple):
    engine: Engine
    version: str
    """As it names itself, such as `2.5.22294`."""
    jar: Path
    needs_java: int

    @property
    def folder(self) -> Path:
        parent = self.jar.parent
        return parent.parent if parent.name in ("bin", "lib") else parent

    @property
    def classpath(self) -> list[Path]:
        """Its own jar, and the libraries beside it unless it stands in some unrelated folder."""
        beside = self.jar.parent.glob("*.jar") if self.folder != self.jar.parent else ()
        return [self.jar, *sorted(jar for jar in beside if jar != self.jar)]


def find_installation(path: str | os.PathLike[str] | None = None) -> Installation:
    """The TripleA at `path`, else at HOUSERULES_TRIPLEA, else the newest in the usual places."""
    if named := path or os.environ.get("HOUSERULES_TRIPLEA"):
        if found := _inspect(Path(named).expanduser()):
            return found
        raise EngineError("no TripleA is installed here", path=named, hint=HOW_TO_GET)
    usable: list[Installation] = []
    unusable = EngineError("TripleA was not found", hint=HOW_TO_GET)
    for place in usual_places():
        try:
            usable += filter(None, [_inspect(place)])
        except EngineError as error:
            unusable = error
    if not usable:
        raise unusable
    return max(usable, key=lambda found: list(Engine).index(found.engine))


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
        for place in sorted(parent.glob("[Tt]riple[Aa]*"), reverse=True):
            yield place
            yield from place.glob("*.app")


def _inspect(place: Path) -> Installation | None:
    if place.is_file():
        jars = [place] if place.suffix == ".jar" else _jars(place.parent)
    else:
        jars = _jars(place)
    for jar in jars:
        try:
            with zipfile.ZipFile(jar) as archive:
                if _CORE_CLASS in (names := set(archive.namelist())):
                    return _identify(jar.resolve(), archive, names)
        except (OSError, zipfile.BadZipFile):
            continue
    return None


def _jars(folder: Path) -> list[Path]:
    return [jar for under in _JAR_FOLDERS for jar in sorted((folder / under).glob("*.jar"))]


def _identify(jar: Path, archive: zipfile.ZipFile, names: set[str]) -> Installation:
    version = "of unknown version"
    for entry in ("META-INF/triplea/product.properties", "META-INF/MANIFEST.MF"):
        text = archive.read(entry).decode("latin-1") if entry in names else ""
        if match := re.search(r"^(?:version\s*=|TripleA-Version:)\s*(\S+)", text, re.MULTILINE):
            version = match[1]
            break
    for engine, telltales in _TELLTALES.items():
        if names.issuperset(telltales):
            class_version = int.from_bytes(archive.read(_CORE_CLASS)[6:8], "big")
            return Installation(engine, version, jar, class_version - _CLASS_VERSION_OF_JAVA_0)
    raise EngineError(
        f"this TripleA ({version}) is not one that houserules can drive",
        path=jar,
        hint="It drives Debian's 1.9, the 2.5 release and the current development line.",
    )
