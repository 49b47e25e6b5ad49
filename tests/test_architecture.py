"""Imports between the generator's packages run one way."""

import re
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import houserules
from houserules import rules
from houserules.rules.declaration import Declaration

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


def test_the_library_is_written_in_the_public_language():
    names = (path.stem for path in (ROOT / "rules/library").glob("[a-z]*.py"))
    used = {
        value.__name__
        for name in names
        for value in vars(import_module(f"houserules.rules.library.{name}")).values()
        if isinstance(value, type) and issubclass(value, Declaration)
    }
    assert len(used) > 20
    assert used - set(rules.__all__) == set()
