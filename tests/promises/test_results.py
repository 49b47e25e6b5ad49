"""The JSON keys and the folder names that scripts written for release 0.1.0 rely on."""

import json
import shutil
from pathlib import Path

import pytest

from tests.cli.sandbox import game_named, write

RELEASED = Path(__file__).with_name("released")
CHANGE = "action clause field key kind name new old owner text"
KEYS = {
    "list --to maps": {
        "bases": "embedded name path",
        "bundles": "name rulesets title",
        "installed": "engine game_name path recipe",
        "rulesets": "credit name needs parameters summary title written_for",
        "variants": "name recipe title",
    },
    "explain bridge+sf SF-1": {
        "": "engine game_name messages recipe",
        "clauses": "better_with by_hand differences id instructions reasons remarks ruleset "
        "rulings status tables text xml",
    },
    "diff bridge bridge+sf": {"": "new old same", "about": CHANGE, "changes": CHANGE},
    "check faulty.xml": {
        "": "errors warnings",
        "checked": "engine inherited name",
        "findings": "code fix line message path severity",
    },
}
VERIFY_KEYS = {
    "": "engine game messages passed refusal version",
    "clauses": "id status text verdict",
    "clauses.scenarios": "detail file line title verdict",
    "computer": "failure rounds stumbles",
}


def assert_keys(output, expected):
    for path, keys in expected.items():
        found = json.loads(output)
        for step in filter(None, path.split(".")):
            found = found[step][0] if isinstance(found[step], list) else found[step]
        assert set(keys.split()) <= found.keys(), path


@pytest.mark.parametrize("command", KEYS)
def test_json_keeps_its_keys(run, command):
    shutil.copy(RELEASED / "houserules.toml", ".")
    shutil.unpack_archive(RELEASED / "installed.zip", "maps")
    write("faulty.xml", game_named("Faulty").replace(b'"defense"', b'"defence"', 1))
    assert_keys(run(*command.split(), "--format", "json").out, KEYS[command])


def test_the_json_of_verify_keeps_its_keys(run, installation):
    recipe = f"bridge+{RELEASED / 'examples/heavy_tanks.py'}"
    result = run("verify", recipe, "--triplea", installation.jar, "--rounds", 1, "--format", "json")
    assert result.status == 0, result.out + result.err
    assert_keys(result.out, VERIFY_KEYS)


@pytest.mark.parametrize(
    ("arguments", "folder"),
    [
        ("classic", "classic_no_house_rules"),
        ("classic+sf", "classic_sf"),
        ("classic+sf --engine 2.5", "classic_sf"),
        ("classic+sf --engine newest", "classic_sf_newest"),
        ("classic+sf --engine 1.9 --light", "classic_sf_light_1_9"),
        ("classic+sf --set sf.cost=7", "classic_sf_cost_7_73a1"),
        ("classic+sf --set sf.cost=7 --engine newest", "classic_sf_cost_7_newest_13d3"),
        ("bridge+sf --zip", "bridge_sf.zip"),
    ],
)
def test_a_build_keeps_its_folder_name(run, arguments, folder):
    assert run("build", *arguments.split(), "--xml-only").path == Path("output", folder)
