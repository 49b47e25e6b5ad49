import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.cli.sandbox import small_map, snapshot, write

OWN_PICTURE = """
from pathlib import Path
from houserules.rules import *

@ruleset("own")
def own():
    scout = LandUnit("scout", cost=2, icon=Path("own.png"))
    return [Clause("O-1", "Scouts are a new unit.", AddUnit(scout))]
"""


@pytest.fixture
def build(run):
    small_map("base")
    return lambda *flags: run("build", "base+sf", *flags)


def built_apart(output, temporary, **settings):
    """Builds in a process of its own, with this temporary folder."""
    Path(temporary).mkdir(exist_ok=True)
    settings["TMPDIR"] = str(Path(temporary).absolute())
    command = [sys.executable, "-m", "houserules", "build", "classic+sf", "--zip", "-o", output]
    subprocess.run(command, check=True, env=os.environ | settings)


def test_two_processes_give_the_same_bytes(home):
    """On the schematic board, which is all drawn, and under different hash seeds and clocks."""
    for seed, zone in (("1", "UTC"), ("2", "Asia/Tokyo")):
        built_apart(seed, f"cache{seed}", PYTHONHASHSEED=seed, TZ=zone)
    assert snapshot("1") == snapshot("2") != {}


def test_icons_that_an_earlier_build_drew_change_no_byte(home):
    built_apart("drawn", "cache")
    kept = sorted(Path("cache").rglob("*.png"))
    kept[0].write_bytes(kept[0].read_bytes()[:100])
    stamps = [file.stat().st_mtime_ns for file in kept]
    built_apart("remembered", "cache")
    assert snapshot("drawn") == snapshot("remembered") != {}
    again = [f for f, stamp in zip(kept, stamps, strict=True) if f.stat().st_mtime_ns != stamp]
    assert again == kept[:1] != kept


def test_an_icon_follows_the_users_picture(run):
    small_map("base")
    write("own.py", OWN_PICTURE)
    shown = []
    for colour in ((255, 0, 0, 255), (0, 0, 255, 255)):
        Image.new("RGBA", (9, 9), colour).save("own.png")
        with Image.open(next(run("build", "base+own.py").path.glob("units/*/scout.png"))) as icon:
            shown.append(icon.getpixel((24, 24)) == colour)
    assert shown == [True, True]
    Path("own.png").unlink()
    assert "is not there: own.png" in run("build", "base+own.py").err


def test_a_zip_holds_the_folders_files_at_its_root(build):
    with zipfile.ZipFile(build("--zip").path) as archive:
        archive.extractall("unpacked")
        assert "baseTiles/" in archive.namelist()
    assert snapshot("unpacked") == snapshot(build().path)


def test_a_rebuild_replaces_our_own_map_whole(build):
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


@pytest.mark.parametrize("command", ["build classic -o", "install classic --to"])
def test_a_link_that_loops_is_named(run, command):
    Path("loop").symlink_to("loop")
    assert "levels of symbolic links" in run(*command.split(), "loop").refusal


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf_8_is_copied_and_cannot_be_zipped(build):
    name = os.fsdecode("jäger.png".encode("latin-1"))
    write(Path("base", name), b"picture")
    assert (build().path / name).read_bytes() == b"picture"
    assert build().status == 0
    assert r"'j\xe4ger.png' is not UTF-8" in build("--zip").refusal


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_names_in_a_zip_that_does_not_flag_its_encoding(run, encoding):
    name = "jäger.png".encode(encoding)
    write(small_map("base") / ("x" * len(name)), b"picture")
    archive = Path(shutil.make_archive("packed", "zip", "base"))
    write(archive, archive.read_bytes().replace(b"x" * len(name), name))
    assert snapshot(run("build", "packed.zip").path)["jäger.png"] == b"picture"
