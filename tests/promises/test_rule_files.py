"""The rule files of release 0.1.0, copied as they were, work as any user's file must."""

import re
from pathlib import Path

import pytest

from tests.cli.sandbox import manifest

RELEASED = Path(__file__).with_name("released")
FILES = sorted(RELEASED.glob("*/*.py"))
BASES = {
    "cheaper_cruisers": "global",
    "collateral_damage": "global",
    "divisions": "classic+marines",
    "facilities": "global",
    "factory_damage": "global",
    "scorched_earth": "global",
}
"""What a file is added to, where Classic alone will not do."""


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_it_builds(run, request, file):
    base = BASES.get(file.stem, "classic")
    maps = ["--maps", request.getfixturevalue("maps")] if base == "global" else []
    clauses = manifest(run("build", f"{base}+{file}", *maps, "--xml-only").path)["clauses"]
    written = re.findall(r'Clause\(\s*"([A-Z]+-\d+)"', file.read_text("utf-8"))
    assert set(written) <= {clause["id"] for clause in clauses}
    assert {clause["status"] for clause in clauses} - {"not-applicable"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "file",
    [file for file in FILES if (file.parent / "scenarios" / file.name).exists()],
    ids=lambda file: file.stem,
)
def test_its_scenarios_pass(prove, maps, file):
    base = "global" if 'written_for="global"' in file.read_text("utf-8") else "classic"
    base += "+marines" * (file.stem == "divisions")
    assert prove(f"{base}+{file}", maps=maps)
