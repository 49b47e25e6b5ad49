import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from houserules.package import staging
from tests.cli.sandbox import small_map, snapshot, write

DYING = """
import os, sys
from houserules.cli import main
from houserules.package import staging

event, ending, exchange = sys.argv[1:4]
if exchange == "no":
    staging._exchange = lambda *_: False

def die(name, arguments):
    if name == event and ".partial-" in str(arguments[0]) and str(arguments[0]).endswith(ending):
        os._exit(9)

sys.addaudithook(die)
main(sys.argv[4:])
"""


@pytest.fixture
def build(run):
    small_map("base")
    return lambda *flags: run("build", "base+sf", *flags)


def killed_build(event, ending, exchange="yes"):
    write("base/baseTiles/0_0.png", b"a newer tile")
    command = [sys.executable, "-c", DYING, event, ending, exchange, "build", "base+sf"]
    assert subprocess.run(command).returncode == 9


def test_two_processes_give_the_same_bytes(home):
    """On the schematic board, which is all drawn, and under different hash seeds and clocks."""
    for seed, zone in (("1", "UTC"), ("2", "Asia/Tokyo")):
        command = [sys.executable, "-m", "houserules", "build", "classic+sf", "--zip", "-o", seed]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed, "TZ": zone})
    assert snapshot("1") == snapshot("2") != {}


def test_a_zip_holds_the_folders_files_at_its_root(build):
    with zipfile.ZipFile(build("--zip").path) as archive:
        archive.extractall("unpacked")
        assert "baseTiles/" in archive.namelist()
    assert snapshot("unpacked") == snapshot(build().path)


def test_a_build_killed_halfway_leaves_the_earlier_output_whole(build):
    built = build().path
    before = snapshot(built)
    killed_build("open", "map.yml")
    assert snapshot(built) == before
    assert snapshot(build().path) != before
    assert list(built.parent.iterdir()) == [built]


def test_a_map_caught_between_two_renames_is_put_back(build):
    built = build().path
    before = snapshot(built)
    killed_build("os.rename", "new", exchange="no")
    assert not built.exists()
    with pytest.raises(KeyboardInterrupt), staging.staged(built):
        raise KeyboardInterrupt
    assert snapshot(built) == before


@pytest.mark.parametrize("can_exchange", [True, False])
def test_a_rebuild_replaces_our_own_map_whole(build, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(staging, "_exchange", lambda *_: False)
    built = build().path
    write(built / "baseTiles/.DS_Store", "litter")
    Path("base/baseTiles/0_0.png").unlink()
    assert build().path == built
    assert not (built / "baseTiles").exists()
    assert list(built.parent.iterdir()) == [built]


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("games/classic_sf.xml", "games/classic_sf.xml edited"),
        (".git/HEAD", ".git/HEAD added"),
        ("houserules.json", "houserules did not write it"),
    ],
)
def test_somebodys_work_is_replaced_only_with_force(build, file, words):
    built = build().path
    clean = snapshot(built)
    write(built / file, "[]")
    changed = snapshot("output")
    assert words in build().refusal
    assert snapshot("output") == changed
    assert snapshot(build("--force").path) == clean


def test_a_zip_is_guarded_like_a_folder(build):
    built = build("--zip").path
    assert build("--zip").path == built
    with zipfile.ZipFile(built, "a") as archive:
        archive.writestr("mine.txt", "mine")
    assert "mine.txt added" in build("--zip").refusal
    write(built, "not a zip")
    assert "did not write it" in build("--zip").refusal


def test_not_even_force_writes_over_or_into_the_base(run, build):
    small_map("maps/classic_sf")
    assert (
        "holds the base game" in run("build", "maps/classic_sf+sf", "-o", "maps", "--force").refusal
    )
    assert "inside the base map" in build("-o", "base/variants", "--force").refusal


def test_a_file_in_the_way_of_the_output_folder(build):
    write("output", "a file")
    assert "cannot be written: a file is in the way" in build().refusal


def test_an_unwritable_output_folder(build, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    # Permission bits would not stop a test that runs as root.
    monkeypatch.setattr(os, "mkdir", refuse)
    assert build().refusal == f"{Path('output/classic_sf')}: cannot be written: Permission denied"


def test_one_bad_recipe_stops_all_before_anything_is_written(run):
    assert run("build", "classic", "classic+sf", "--role", "infantry=nothing").refusal
    assert not Path("output").exists()
