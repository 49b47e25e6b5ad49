"""Imports between the generator's packages run one way."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import houserules

ROOT = Path(houserules.__file__).parent
PACKAGES = {path.parent.name for path in ROOT.glob("*/__init__.py")}


def imported_by(package):
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / package).rglob("*.py"))
    named = re.findall(r"^\s*(?:from|import) houserules(?:\.| import )(\w+)", source, re.M)
    return set(named) & PACKAGES - {package}


def test_rules_and_game_import_no_sibling():
    assert imported_by("rules") == imported_by("game") == set()


def test_nothing_imports_the_command_line_and_there_is_no_cycle():
    imports = {package: imported_by(package) for package in PACKAGES}
    assert [package for package, used in imports.items() if "cli" in used] == []
    assert set(TopologicalSorter(imports).static_order()) == PACKAGES
