import os
import plistlib
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from houserules.game.folders import download_cache, triplea_maps_folder
from tests.cli.sandbox import game_named, manifest, small_map, snapshot, write

NAME = "world_war_ii_classic"
TWO_GAMES = {"east.xml": "Front: East", "west.xml": "Front: West"}


def base_of(run, recipe, *flags):
    result = run("explain", recipe, *flags)
    assert result.status == 0, result.err
    return result.err.splitlines()[0]


@pytest.mark.parametrize(
    ("entry", "root"),
    [
        (NAME, ""),
        (NAME, "map"),
        (f"{NAME}-master", ""),
        (f"{NAME}-master", "map"),
        (NAME, f"{NAME}-master/map"),
        (f"{NAME}.zip", ""),
        (f"{NAME}-master.zip", f"{NAME}-master/map"),
        ("World War II Classic", "map"),
    ],
)
def test_every_installed_layout_gives_the_same_map(run, home, entry, root):
    expected = snapshot(run("build", small_map("plain"), "-o", "expected").path)
    place = home / "triplea/downloadedMaps" / entry
    if entry.endswith(".zip"):
        small_map(Path("packed", root))
        shutil.make_archive(place.with_suffix(""), "zip", "packed")
    else:
        small_map(place / root)
    result = run("build", "classic")
    assert str(place) in result.err
    assert snapshot(result.path) == expected


def test_the_order_of_search(run, home, monkeypatch):
    assert "embedded, on a schematic board" in base_of(run, "classic")
    assert "`houserules fetch classic`" in base_of(run, "classic")
    for folder in (download_cache(), home / "triplea/downloadedMaps"):
        small_map(folder / NAME)
        assert str(folder) in base_of(run, "classic")
    monkeypatch.setenv("HOUSERULES_MAPS", str(small_map(Path("listed", NAME)).parent))
    assert "from listed" in base_of(run, "classic")
    small_map(Path("flag", NAME))
    assert "from flag" in base_of(run, "classic", "--maps", "flag")
    assert "from flag" in base_of(run, "classic", "--maps", Path("flag", NAME))
    assert "schematic" in base_of(run, "embedded#classic")


@pytest.mark.parametrize(
    "name", ["Front: West", "front west", "west", "fronts#west", "Fronts#Front: West"]
)
def test_any_installed_game_is_found_by_name(run, home, name):
    folder = home / "triplea/downloadedMaps"
    small_map(folder / "fronts", TWO_GAMES)
    write(folder / "broken.zip", b"not a zip")
    assert base_of(run, name).startswith("Base: Front: West, from")


def test_a_map_with_several_games_asks_which(run):
    small_map("fronts", TWO_GAMES)
    assert "fronts#west  (Front: West)" in run("build", "fronts+sf").refusal
    assert "has no game 'north'" in run("build", "fronts#north+sf").refusal
    for recipe in ("fronts#east+sf", "fronts/games/east.xml+sf"):
        built = run("build", recipe).path
        assert manifest(built)["base"]["game"] == "Front: East"
        assert len(list(built.rglob("*.xml"))) == 1


def test_two_games_of_one_name_are_never_guessed_between(run):
    for name in ("one", "two"):
        small_map(Path("maps", name), {"game.xml": "Twin", "other.xml": name + "!!x"})
    assert "several games are called 'Twin'" in run("build", "Twin", "--maps", "maps").refusal


def test_a_truncated_base_is_named_with_its_line(run):
    game = small_map(Path("maps", NAME)) / "games/classic.xml"
    game.write_bytes(b"\n".join(game.read_bytes().splitlines()[:40]))
    assert run("build", "classic+sf", "--maps", "maps").refusal.startswith(f"{game}:40: ")


def test_a_bare_game_file_points_to_xml_only(run):
    write("bare.xml", game_named("Bare"))
    assert "--xml-only" in run("build", "bare.xml+sf").refusal
    assert list(run("build", "bare.xml+sf", "--xml-only").path.glob("games/*.xml"))


def test_documents_triplea_wins_where_it_exists(home):
    assert triplea_maps_folder() == home / "triplea/downloadedMaps"
    (home / "Documents/triplea").mkdir(parents=True)
    assert triplea_maps_folder() == home / "Documents/triplea/downloadedMaps"


def test_the_folder_chosen_in_triplea_on_linux(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    store = home / ".java/.userPrefs/games/strategy/triplea/settings/prefs.xml"
    write(store, f'<map><entry key="MAP_FOLDER_OVERRIDE" value="{home}"/></map>')
    assert triplea_maps_folder() == home
    write(store, "<map")
    assert triplea_maps_folder() == home / "triplea/downloadedMaps"


def test_the_folder_chosen_in_triplea_on_macos(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    nodes = {"/games/strategy/triplea/": {"settings/": {"MAP_FOLDER_OVERRIDE": str(home)}}}
    write(home / "Library/Preferences/games.strategy.triplea.plist", plistlib.dumps(nodes))
    assert triplea_maps_folder() == home


def test_the_folder_chosen_in_triplea_on_windows(home, monkeypatch):
    chosen = Path("My Maps/é")
    chosen.mkdir(parents=True)
    values = [("/M/A/P_/F/O/L/D/E/R_/O/V/E/R/R/I/D/E", "/My /Maps\\/u00e9", 1)]
    registry = SimpleNamespace(
        HKEY_CURRENT_USER=None,
        OpenKey=lambda *_: memoryview(b""),
        QueryInfoKey=lambda _: (0, len(values), 0),
        EnumValue=lambda _, index: values[index],
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(sys, "platform", "win32")
    assert triplea_maps_folder() == chosen


def test_a_documents_folder_that_may_not_be_read_is_passed_over(run, home, monkeypatch):
    (home / "Documents/triplea").mkdir(parents=True)
    stat, access = os.stat, os.access

    def refuse(path, **flags):
        if "Documents/" in Path(path).as_posix():
            raise PermissionError(13, "Permission denied")
        return stat(path, **flags)

    # Permission bits would not stop a test that runs as root.
    monkeypatch.setattr(os, "stat", refuse)
    monkeypatch.setattr(os, "access", lambda p, mode: "Documents" not in str(p) and access(p, mode))
    assert run("build", "bridge+sf", "classic+sf", "--xml-only").status == 0
    assert triplea_maps_folder() == home / "triplea/downloadedMaps"


def test_an_empty_game_file_is_named_if_it_is_wanted_and_passed_over_if_not(run):
    small_map("base", {"classic.xml": "World War II Classic", "a.xml": "A", "b.xml": "B"})
    write("base/games/classic.xml", "")
    assert "classic.xml: the file is empty" in run("build", "base+sf").refusal
    Path("base/games/classic.xml").rename("base/games/scratch.xml")
    assert "scratch  (empty or damaged" in run("build", "base+sf").refusal
    Path("base/games/b.xml").unlink()
    assert '"A + sf"' in run("build", "base+sf").err
