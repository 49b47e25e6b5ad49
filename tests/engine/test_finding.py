"""Finding TripleA and Java, on made-up installations."""

import re
import subprocess
import sys
import zipfile

import pytest

from houserules.engine import EngineError, TripleA, find_installation, installation
from houserules.engine.jvm import find_jvms

SINCE_2_5 = ("games/strategy/triplea/delegate/battle/Fire",)
UP_TO_2_7 = ("games/strategy/engine/data/EngineVersionException",)
SINCE_2_6 = (
    "games/strategy/triplea/delegate/dice/RollDiceFactory",
    "games/strategy/triplea/delegate/battle/steps/fire/RollDiceStep",
)
OF_2_5 = (*SINCE_2_5, *UP_TO_2_7, "org/triplea/injection/Injections")
CURRENT = "2026-08.16.15726"
CLASSES = {
    "1.8.0.9": ("games/strategy/engine/data/PlayerID",),
    "1.9.0.0": (
        "games/strategy/engine/data/PlayerID",
        "games/strategy/triplea/ai/weakAI/WeakAI",
        "games/strategy/triplea/settings/ClientSetting",
    ),
    "2.5.22294": OF_2_5,
    "2.6.22429": OF_2_5,
    "2.6+14804": (*SINCE_2_5, *SINCE_2_6, *UP_TO_2_7),
    "2.7+15622": (*SINCE_2_5, *SINCE_2_6, *UP_TO_2_7),
    "0.0+00000": (*SINCE_2_5, *SINCE_2_6),
    "2026.06.16.15623": (*SINCE_2_5, *SINCE_2_6),
    CURRENT: (*SINCE_2_5, *SINCE_2_6),
}


@pytest.fixture(autouse=True)
def _nothing_named(monkeypatch):
    monkeypatch.delenv("HOUSERULES_TRIPLEA", raising=False)
    monkeypatch.delenv("HOUSERULES_JAVA", raising=False)


def install(folder, version, jar="bin/triplea.jar", java=11):
    (folder / jar).parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / jar, "w") as archive:
        header = b"\xca\xfe\xba\xbe\0\0" + (44 + java).to_bytes(2, "big")
        for name in ("games/strategy/engine/data/GameData", *CLASSES[version]):
            archive.writestr(f"{name}.class", header)
        archive.writestr("META-INF/triplea/product.properties", f"version = {version}\n")
    return folder


def install_java(home, version):
    (home / "lib/server").mkdir(parents=True)
    (home / "lib/server/libjvm.so").touch()
    (home / "release").write_text(f'JAVA_VERSION="{version}"\n')
    return (home / "lib/server/libjvm.so").resolve()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The only one of the usual places' folders that is searched."""
    everywhere = installation.usual_places
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(
        installation, "usual_places", lambda: [p for p in everywhere() if p.parent == tmp_path]
    )
    return tmp_path


@pytest.mark.parametrize("named", ["", "bin", "bin/triplea.jar", "TripleA.exe"])
def test_it_may_be_named_by_its_folder_its_jar_or_its_launcher(tmp_path, named):
    install(tmp_path, "2.5.22294")
    (tmp_path / "TripleA.exe").touch()
    (tmp_path / "bin/broken.jar").write_text("not a zip")
    found = find_installation(tmp_path / named)
    assert (found.engine, found.version, found.needs_java) == ("2.5", "2.5.22294", 11)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("1.8.0.9", "1.9.0.0"),
        ("1.9.0.0", "2.5.22294"),
        ("2.5.22294", "2.6+14804"),
        ("2.6+14804", "2.7+15622"),
        ("2.7+15622", "0.0+00000"),
        ("2.7+15622", CURRENT),
        ("2026.06.16.15623", CURRENT),
    ],
)
@pytest.mark.parametrize("folders", [("TripleA", "TripleA_2.7"), ("TripleA_2.7", "TripleA")])
def test_the_latest_wins_whatever_its_folder_is_called(home, earlier, later, folders):
    install(home / folders[0], earlier)
    install(home / folders[1], later)
    assert find_installation().version == later


def test_one_that_is_named_wins(home, monkeypatch):
    install(home / "TripleA", CURRENT)
    monkeypatch.setenv("HOUSERULES_TRIPLEA", str(install(home / "old", "1.9.0.0")))
    assert find_installation().engine == "1.9"
    assert find_installation(home / "TripleA").engine == "newest"


def test_a_release_unzipped_over_another_runs_without_it(tmp_path):
    install(tmp_path, "2.5.22294", "bin/a.jar")
    install(tmp_path, CURRENT, "bin/b.jar")
    zipfile.ZipFile(tmp_path / "bin/library.jar", "w").close()
    assert [jar.name for jar in find_installation(tmp_path).classpath] == ["b.jar", "library.jar"]


@pytest.mark.parametrize(
    ("version", "built_for"),
    [("2.6.22429", "2.5"), ("2.6+14804", "newest"), ("2.7+15622", "newest")],
)
def test_a_prerelease_is_built_for_but_not_driven(home, version, built_for):
    install(home / "TripleA", version)
    with pytest.raises(EngineError, match=re.escape(f"TripleA {version} is a pre-release")):
        TripleA(find_installation(to_drive=True))
    install(home / "TripleA_old", "1.9.0.0")
    assert find_installation().engine == built_for
    assert find_installation(to_drive=True).engine == "1.9"


def test_verify_refuses_a_prerelease_and_install_serves_it(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "houserules", *arguments, "--triplea", folder]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    folder = install(tmp_path / "TripleA", "2.7+15622")
    refused = run("verify", "embedded#classic+sf")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "2.7+15622" in refused.stderr
    assert run("install", "embedded#classic+sf", "--to", tmp_path / "maps").returncode == 0
    assert len(list(tmp_path.glob("maps/*/map.yml"))) == 1


def test_no_triplea_says_how_to_get_it(home):
    (home / "triplea/downloadedMaps").mkdir(parents=True)
    with pytest.raises(EngineError, match=r"TripleA was not found\nInstall TripleA"):
        find_installation()
    with pytest.raises(EngineError, match="nowhere: no TripleA is installed here"):
        find_installation(home / "nowhere")


def test_an_unknown_version_is_named(tmp_path):
    with pytest.raises(EngineError, match=r"TripleA \(1\.8\.0\.9\) is not one that houserules"):
        find_installation(install(tmp_path, "1.8.0.9"))


def test_a_damaged_jar_is_named(tmp_path):
    jar = install(tmp_path, CURRENT) / "bin/triplea.jar"
    jar.write_bytes(jar.read_bytes().replace(b"\xca\xfe", b"\0\0"))
    with pytest.raises(EngineError, match=r"triplea\.jar: this TripleA is damaged"):
        find_installation(tmp_path)


def test_the_java_that_comes_with_it_is_tried_first(tmp_path, monkeypatch):
    bundled = install_java(tmp_path / "jre", "11.0.6")
    other = install_java(tmp_path / "other", "25")
    monkeypatch.setenv("JAVA_HOME", str(tmp_path / "other"))
    assert find_jvms(find_installation(install(tmp_path, "2.5.22294")))[:2] == [bundled, other]


@pytest.mark.parametrize("named", [None, "", "TripleA.app", "TripleA.app/Contents/MacOS/Stub"])
@pytest.mark.parametrize(
    ("jars", "java"),
    [
        ("app", "runtime"),
        ("app/bin", "PlugIns/jre.bundle"),
        ("java/app/bin", "PlugIns/jre.bundle"),
        ("Resources/app/bin", "Resources/jre.bundle"),
    ],
)
def test_a_macos_bundle_is_searched_for_its_jar_and_its_java(home, jars, java, named):
    bundle = install(home / "TripleA.app", CURRENT, f"Contents/{jars}/triplea.jar")
    library = install_java(bundle / "Contents" / java / "Contents/Home", "25.0.3")
    (bundle / "Contents/MacOS").mkdir()
    (bundle / "Contents/MacOS/Stub").touch()
    found = find_installation(None if named is None else home / named)
    assert (found.folder, find_jvms(found)[0]) == (bundle.resolve(), library)


@pytest.mark.parametrize(("java", "package"), [(11, "default-jre"), (25, "openjdk-25-jre")])
def test_no_java_or_an_old_one_says_which_is_needed(tmp_path, monkeypatch, java, package):
    found = find_installation(install(tmp_path, CURRENT, java=java))
    monkeypatch.setenv("HOUSERULES_JAVA", str(tmp_path / "java"))
    with pytest.raises(EngineError, match=f"needs Java {java} or newer, and no Java was found in"):
        find_jvms(found)
    install_java(tmp_path / "java", "1.8.0_402")
    with pytest.raises(EngineError, match="only Java 8 was found") as raised:
        find_jvms(found)
    assert package in raised.value.hint


def test_a_jpype_too_old_for_the_current_release_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("importlib.metadata.version", lambda _: "1.7.1")
    with pytest.raises(EngineError, match=r"needs JPype 1\.8\.1 or newer, not 1\.7\.1"):
        TripleA(find_installation(install(tmp_path, CURRENT)))
