import shutil
from pathlib import Path

import pytest

from tests.cli.sandbox import manifest, rule_file, small_map, snapshot, whole_map, write
from tests.engine.test_finding import install as imitate_triplea


@pytest.fixture
def folder(home, monkeypatch):
    """TripleA's maps folder with Classic in it, on a computer where no TripleA is found."""
    monkeypatch.setattr("houserules.engine.installation.usual_places", list)
    return whole_map(home / "triplea/downloadedMaps/world_war_ii_classic").parent


def installed(run):
    return [each["game_name"] for each in run("list", "--format", "json").json["installed"]]


def test_install_says_what_to_pick_and_uninstall_leaves_no_trace(run, folder):
    before = sorted(folder.rglob("*"))
    result = run("install", "classic+sf")
    assert result.path == folder / "classic_sf"
    assert 'pick "Classic + sf"' in result.err
    assert (result.path / "baseTiles/0_0.png").read_bytes() == b"tile"
    assert installed(run) == ["Classic + sf"]
    assert run("uninstall", "Classic+SF").path == result.path
    assert sorted(folder.rglob("*")) == before


def test_variants_sit_side_by_side_and_leave_one_by_one(run, folder):
    for flags in ([], ["--set", "sf.cost=7"], ["--engine", "1.9"], []):
        assert run("install", "classic+sf", *flags).status == 0
    assert installed(run) == ["Classic + sf", "Classic + sf (1.9)", "Classic + sf (cost 7)"]
    run("uninstall", "classic+sf")
    assert installed(run) == ["Classic + sf (cost 7)"]
    run("uninstall", "classic+sf", "--set", "sf.cost=7")
    assert installed(run) == []


@pytest.mark.parametrize("name", ["classic_mine", "classic + mine", "classic+./mine.py"])
def test_a_map_can_be_uninstalled_after_its_rule_file_has_gone(run, folder, name):
    rule_file("mine.py")
    run("install", "classic+mine.py")
    Path("mine.py").unlink()
    assert run("uninstall", name).path.name == "classic_mine"


def test_it_builds_for_the_engine_that_it_finds(run, folder, installation):
    built = run("install", "classic+sf", "--triplea", installation.jar).path
    assert manifest(built)["engine"] == installation.engine


def test_another_folder_serves_as_source_and_destination(run, folder):
    shutil.move(folder, "elsewhere")
    result = run("install", "classic+sf", "--to", "elsewhere")
    assert result.path == Path("elsewhere/classic_sf")
    assert not manifest(result.path)["base"]["embedded"]


@pytest.mark.parametrize("name", ["classic_sf", "Classic-SF"])
def test_somebody_elses_map_is_neither_replaced_nor_removed(run, folder, name):
    theirs = small_map(folder / name, {"theirs.xml": "Theirs"})
    before = snapshot(folder)
    assert str(theirs) in run("install", "classic+sf").refusal
    assert "holds no" in run("uninstall", name, "--force").refusal
    assert "holds no" in run("uninstall", "classic", "--force").refusal
    assert snapshot(folder) == before


def test_uninstall_keeps_added_files_and_stops_at_edited_ones(run, folder):
    built = run("install", "classic+sf").path
    write(built / "games/our-scores.txt", "1:0")
    write(built / "APPENDIX.md", "edited")
    before = snapshot(built)
    assert "APPENDIX.md" in run("uninstall", "classic+sf").refusal
    assert snapshot(built) == before
    assert "games/our-scores.txt" in run("uninstall", "classic+sf", "--force").err
    assert snapshot(built) == {"games/our-scores.txt": b"1:0"}


def test_uninstall_never_reaches_outside_the_map(run, folder):
    built = run("install", "classic+sf").path
    outside = write("outside/0_0.png", b"tile")
    shutil.rmtree(built / "baseTiles")
    (built / "baseTiles").symlink_to(outside.parent.resolve())
    assert run("uninstall", "classic+sf", "--force").status == 0
    assert outside.exists()


def test_a_manifest_that_lists_a_file_outside_is_not_ours(run, folder):
    record = run("install", "classic+sf").path / "houserules.json"
    write(
        record,
        record.read_text().replace('"polygons.txt"', '"../world_war_ii_classic/polygons.txt"'),
    )
    assert run("uninstall", "classic+sf", "--force").refusal
    assert (folder / "world_war_ii_classic/polygons.txt").exists()


@pytest.mark.parametrize("flags", [[], ["--force"]])
def test_a_copy_of_an_installed_map_is_the_users(run, folder, flags):
    built = run("install", "classic+sf").path
    shutil.copytree(built, folder / "my_version")
    shutil.make_archive(built, "zip", built)
    copies = {name: data for name, data in snapshot(folder).items() if "classic_sf/" not in name}
    assert installed(run) == ["Classic + sf"]
    assert "holds no" in run("uninstall", "my_version", *flags).refusal
    assert run("uninstall", "classic+sf", *flags).path == built
    assert snapshot(folder) == copies


@pytest.mark.parametrize("flags", [[], ["--engine", "newest"]])
def test_the_current_release_gets_a_plain_title(run, folder, flags):
    record = manifest(run("install", "classic+sf", *flags).path)
    assert (record["map"], record["game"]) == ("classic_sf", "Classic + sf")
    assert record["engine"] == "newest"


def test_each_version_gets_the_folder_that_it_reads(run, folder, home, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    Path("current").mkdir()
    folders = {"1.9": Path("old").resolve(), "2.5": folder, "newest": Path("current").resolve()}
    entries = {"USER_MAPS_FOLDER_PATH": folders["1.9"], "MAP_FOLDER_OVERRIDE": folders["newest"]}
    write(
        home / ".java/.userPrefs/games/strategy/triplea/settings/prefs.xml",
        "<map>" + "".join(f'<entry key="{k}" value="{v}"/>' for k, v in entries.items()) + "</map>",
    )
    for engine, expected in folders.items():
        assert run("install", "classic", "--engine", engine).path.parent == expected
    assert len(installed(run)) == 3
    Path("current").rename("unplugged")
    assert run("install", "classic").path.parent == folder
    assert len(run("uninstall", "classic").out.splitlines()) == 2


@pytest.mark.parametrize("version", ["2.6+14804", "2.7+15622"])
def test_a_pre_release_gets_the_build_for_the_current_release(run, folder, version):
    imitate_triplea(Path("TripleA"), version)
    result = run("install", "classic+sf", "--triplea", "TripleA")
    assert (result.path, manifest(result.path)["engine"]) == (folder / "classic_sf", "newest")
    assert f"Found TripleA {version}" in result.err
