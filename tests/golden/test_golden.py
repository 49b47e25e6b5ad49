"""What is emitted for each engine is what was last proved in it."""

import ast
import difflib
import re
from itertools import islice
from pathlib import Path

import pytest

import houserules.compile
from houserules import Engine, Fidelity
from houserules.check import blockers
from houserules.game.official import OFFICIAL
from tests.golden.builds import CASES, EXPECTED, Build, strays

WRITE_NO_XML = {"files", "never-shipped", "no-change", "override", "text"}


@pytest.fixture(scope="module", params=CASES, ids=lambda case: case.name)
def case(request):
    """Its scope puts the tests of one case together, so that they share its builds."""
    if request.param.base in OFFICIAL:
        request.getfixturevalue("shared")
    return request.param


def test_the_xml_is_as_it_was_proved(case):
    lines = []
    for build in case.builds:
        texts = ((text or "").splitlines() for text in (build.stored(), build.emitted()))
        lines += islice(difflib.unified_diff(*texts, build.name, "emitted", lineterm=""), 40)
    if lines:
        advice = f"If that is meant, run: python -m tests.golden.refresh {case.name}"
        pytest.fail("\n".join([*lines, advice]), pytrace=False)


def test_a_default_build_owns_up_where_2_5_needs_another_encoding(case):
    engines = Engine.NEWEST, Engine.V2_5
    default, older = (Build(case, each, Fidelity.DEFAULT).compiled() for each in engines)
    if not (default.faults_in_2_5 or blockers(default.game, Engine.V2_5, None)):
        for clause, in_2_5 in zip(default.clauses, older.clauses, strict=True):
            assert clause.encodings == in_2_5.encodings or "TripleA 2.5" in "".join(clause.remarks)


def test_every_file_belongs_to_a_build():
    assert strays() == []


def test_every_encoding_has_a_golden_file():
    """Those of `account.approximate` are left out: most only name a difference from the rule."""
    named = {
        node.args[0].value
        for path in Path(houserules.compile.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "attr", None) in ("native", "triggers")
        and isinstance(node.args[0], ast.Constant)
    }
    heads = (path.read_text(encoding="utf-8").partition("-->")[0] for path in EXPECTED.glob("*/*"))
    shown = {name for head in heads for name in re.findall(r", ([\w-]+)", head)}
    assert named - shown == WRITE_NO_XML, "add a case to tests/golden/builds.py"
