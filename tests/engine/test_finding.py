"""Finding TripleA and Java, on made-up installations."""

import zipfile

import pytest

from houserules.engine import EngineError, find_installation, installation
from houserules.engine.jvm import find_jvm

CLASSES = {
    "1.9": (
        "games/strategy/engine/data/PlayerID",
        "games/strategy/triplea/ai/weakAI/WeakAI",
        "games/strategy/triplea/settings/ClientSetting",
    ),
    "2.5": ("games/strategy/triplea/delegate/battle/Fire", "org/triplea/injection/Injections"),
    "1.8": ("games/strategy/engine/data/PlayerID",),
}


@pytest.fixture(autouse=True)
def _nothing_named(monkeypatch):
    monkeypatch.delenv("HOUSERULES_TRIPLEA", raising=False)
    monkeypatch.delenv("HOUSERULES_JAVA", raising=False)


def install(folder, version, jar="bin/triplea.jar", java=11):
    (folder / jar).parent.mkdir(parents=True)
    with zipfile.ZipFile(folder / jar, "w") as archive:
        header = b"\xca\xfe\xba\xbe\0\0" + (44 + java).to_bytes(2, "big")
        for name in ("games/strategy/engine/data/GameData", *CLASSES[version]):
            archive.writestr(f"{name}.class", header)
        archive.writestr("META-INF/triplea/product.properties", f"version = {version}.7\n")
    return folder


def install_java(home, version):
    (home / "lib/server").mkdir(parents=True)
    (home / "lib/server/libjvm.so").touch()
    (home / "release").write_text(f'JAVA_VERSION="{version}"\n')
    return (home / "lib/server/libjvm.so").resolve()


@pytest.mark.parametrize("named", ["", "bin", "bin/triplea.jar", "TripleA.exe"])
def test_it_may_be_named_by_its_folder_its_jar_or_its_launcher(tmp_path, named):
    install(tmp_path, "2.5")
    (tmp_path / "TripleA.exe").touch()
    (tmp_path / "bin/broken.jar").write_text("not a zip")
    found = find_installation(tmp_path / named)
    assert (found.engine, found.version, found.needs_java) == ("2.5", "2.5.7", 11)


def test_the_newest_in_the_usual_places_wins_unless_one_is_named(tmp_path, monkeypatch):
    places = [install(tmp_path / version, version) for version in ("1.8", "1.9", "2.5")]
    monkeypatch.setattr(installation, "usual_places", lambda: places)
    assert find_installation().engine == "2.5"
    monkeypatch.setenv("HOUSERULES_TRIPLEA", str(places[1]))
    assert find_installation().engine == "1.9"


def test_the_home_folder_is_a_usual_place(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert install(tmp_path / "TripleA", "2.5") in installation.usual_places()


def test_no_triplea_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(installation, "usual_places", lambda: [tmp_path])
    with pytest.raises(EngineError, match=r"TripleA was not found\nInstall TripleA"):
        find_installation()
    with pytest.raises(EngineError, match="nowhere: no TripleA is installed here"):
        find_installation(tmp_path / "nowhere")


def test_an_unknown_version_is_named(tmp_path):
    with pytest.raises(EngineError, match=r"TripleA \(1\.8\.7\) is not one that houserules can"):
        find_installation(install(tmp_path, "1.8"))


@pytest.mark.parametrize(
    ("jar", "java"),
    [
        ("bin/triplea.jar", "jre"),
        ("Contents/java/app/bin/triplea.jar", "Contents/PlugIns/jre.bundle/Contents/Home"),
    ],
)
def test_the_java_that_comes_with_it_is_used(tmp_path, jar, java):
    library = install_java(tmp_path / java, "11.0.6")
    assert find_jvm(find_installation(install(tmp_path, "2.5", jar))) == library


def test_no_java_or_an_old_one_says_which_is_needed(tmp_path, monkeypatch):
    found = find_installation(install(tmp_path, "2.5", java=21))
    monkeypatch.setenv("HOUSERULES_JAVA", str(tmp_path / "java"))
    with pytest.raises(EngineError, match="needs Java 21 or newer, and no Java was found"):
        find_jvm(found)
    install_java(tmp_path / "java", "1.8.0_402")
    with pytest.raises(EngineError, match="only Java 8 was found"):
        find_jvm(found)
