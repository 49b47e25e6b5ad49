"""A houserules.toml and an installed map, as release 0.1.0 wrote them, still open.

`installed.zip` holds what its `install bridge+sf --engine newest` put into the maps folder.
"""

import shutil
from pathlib import Path

import pytest

from tests.cli.sandbox import manifest, snapshot, write

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def installed(home):
    folder = home / "triplea/downloadedMaps"
    shutil.unpack_archive(RELEASED / "installed.zip", folder)
    return folder / "bridge_sf_newest"


def test_the_variants_build_under_their_names_with_their_options(run):
    shutil.copytree(RELEASED / "examples", "examples")
    shutil.copy(RELEASED / "houserules.toml", ".")
    friday, tanks = map(manifest, run("build", "--xml-only").out.splitlines())
    assert [
        (each["map"], each["game"], each["key"], each["engine"]) for each in (friday, tanks)
    ] == [
        ("classic_friday", "Friday Night Classic", "83b91047bf08c75b", "1.9"),
        ("bridge_heavy_tanks", "Heavy tanks", "028fdf4de8708690", "newest"),
    ]
    assert friday["fidelity"] == "exact"
    assert friday["roles"] == {"bomber": ["bomber"], "infantry": ["infantry"]}
    assert friday["rulesets"][0]["parameters"].items() >= {"cost": 7, "attack": 2}.items()


def test_the_map_is_listed_checked_and_compared(run, installed):
    assert run("list", "--format", "json").json["installed"] == [
        {
            "path": str(installed),
            "game_name": "Bridge + sf (newest)",
            "recipe": "bridge+sf",
            "engine": "newest",
        }
    ]
    assert run("check", installed, "--format", "json").json["errors"] == 0
    assert "SF-1" in run("diff", "bridge", installed).out


@pytest.mark.parametrize("name", ["bridge+sf", "bridge_sf_newest", "Bridge + sf (newest)"])
def test_the_map_is_uninstalled_by_any_of_its_names(run, installed, name):
    assert run("uninstall", name).path == installed
    assert list(installed.parent.iterdir()) == []


def test_the_map_is_known_as_ours_and_so_are_edits_of_it(run, installed):
    rebuild = ("build", "bridge+sf", "--engine", "newest", "-o", installed.parent)
    appendix = installed / "APPENDIX.md"
    original = appendix.read_bytes()
    write(appendix, "mine")
    before = snapshot(installed)
    assert "APPENDIX.md edited" in run(*rebuild).refusal
    assert snapshot(installed) == before
    write(appendix, original)
    assert run(*rebuild).path == installed


def test_a_manifest_keeps_its_keys(run, installed):
    old, new = manifest(installed), manifest(run("build", "bridge+sf", "--xml-only").path)
    assert old.keys() <= new.keys()
    assert old["base"].keys() <= new["base"].keys()
    for part in ("rulesets", "clauses"):
        assert old[part][0].keys() <= new[part][0].keys()
