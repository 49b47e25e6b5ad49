import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.sandbox import PRELUDE, rule_file, write


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ("SetPrice(TANK 4)", "invalid syntax"),
        ("1 / 0", "ZeroDivisionError: division by zero"),
        ("SetPrice(TANK, '4')", "needs cost to be a whole number, not '4'"),
        ("SetPrise(TANK, 4)", "Did you mean 'SetPrice'?"),
        ("ChangeUnit(TANK, atack=4)", "Did you mean 'attack'?"),
        ("SetPrice('armor', 4)", "Did you mean 'armour'?"),
        ("rulling='x'", "Did you mean 'ruling'?"),
        ("'text'.uper()", "Did you mean 'upper'?"),
        ("__import__('json').loads('{')", "JSONDecodeError"),
        ("__import__('sys').exit(0)", "must not exit"),
        ("rules.function()", "RecursionError"),
        ("AddUnit(LandUnit('x', cost=1, icon='absent.png'))", "absent.png"),
    ],
)
def test_a_mistake_is_given_the_authors_line(run, effects, words):
    rule_file("mine.py", effects)
    message = run("build", "classic+./mine.py").refusal
    assert message.startswith("mine.py:4: ")
    assert words in message
    assert "houserules/" not in message


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("from houserules.rules import AddUnits", "has no 'AddUnits'\nDid you mean 'AddUnit'?"),
        ("from houserules import Clause", "from houserules.rules import Clause"),
        ("from houserules.rule import Clause", "Did you mean 'houserules.rules'?"),
        ("import houserule", "Did you mean 'houserules.rules'?"),
        ("Clause", "Import it: from houserules.rules import Clause"),
        ("  indented = 1", "unexpected indent"),
    ],
)
def test_a_wrong_import_is_given_the_right_one(run, line, words):
    write("mine.py", f"# A rule.\n{line}\n".encode())
    message = run("build", "classic+mine.py").refusal
    assert message.startswith("mine.py:2: ")
    assert words in message


def test_a_file_without_a_rule_set_says_how_to_write_one(run):
    write("mine.py", PRELUDE)
    assert "mine.py: defines no rule set" in run("build", "classic+mine.py").refusal


def test_two_files_cannot_share_a_name(run):
    rule_file("a.py", name="same")
    rule_file("b.py", name="same")
    assert (
        "b.py:2: the name 'same' is already taken by a.py:2"
        in run("build", "classic+a.py+b.py").refusal
    )


def test_each_file_imports_its_own_neighbours_and_leaves_no_cache(run, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    for name, cost in (("one", 4), ("two", 6)):
        write(f"{name}/prices.py", f"COST = {cost}")
        path = rule_file(f"{name}/{name}.py", "ruling=f'Costs {COST}.'")
        write(path, "from prices import COST\n" + path.read_text())
    clauses = run("explain", "classic+one/one.py+two/two.py", "--format", "json").json["clauses"]
    assert [clause["rulings"] for clause in clauses] == [["Costs 4."], ["Costs 6."]]
    assert not list(Path().rglob("__pycache__"))


def test_what_a_rule_file_prints_stays_out_of_the_result(run):
    write("mine.py", "print('hello')\n" + rule_file("mine.py").read_text())
    result = run("explain", "classic+mine.py", "--format", "json")
    assert result.json["recipe"] == "classic+mine"
    assert "hello" in result.err


@pytest.mark.parametrize(
    ("encoding", "first_line"),
    [("utf-8-sig", ""), ("utf-16", ""), ("utf-16-le", ""), ("cp1252", "# coding: cp1252\n")],
)
def test_a_file_as_windows_saves_it_reads_the_same(run, encoding, first_line):
    text = first_line + rule_file("mine.py", "ruling='Élite.'").read_text("utf-8")
    write("mine.py", text.replace("\n", "\r\n").encode(encoding))
    (clause,) = run("explain", "classic+mine.py", "--format", "json").json["clauses"]
    assert clause["rulings"] == ["Élite."]


def test_an_undeclared_encoding_is_not_guessed(run):
    write("mine.py", rule_file("mine.py", "ruling='Élite.'").read_text("utf-8").encode("cp1252"))
    assert run("build", "classic+mine.py").refusal.startswith("mine.py:4: is not UTF-8 text")


@pytest.mark.parametrize("name", ["rangers", "Heavy Tank", "rules/class.py"])
def test_what_new_writes_builds_as_it_says(run, name):
    result = run("new", name)
    assert all(Path(line).is_file() for line in result.out.splitlines())
    assert run("build", result.err.split()[-1], "--xml-only").status == 0


@pytest.mark.parametrize("existing", ["rangers.py", "scenarios/rangers.py"])
def test_new_never_overwrites(run, existing):
    path = write(existing, "mine")
    assert "already exists" in run("new", "rangers").refusal
    assert [(each, each.read_text()) for each in Path().rglob("*.py")] == [(path, "mine")]


@pytest.mark.parametrize("name", ["sf", "all", "7up", 'a"b', ""])
def test_new_refuses_a_name_that_would_not_work(run, name):
    assert run("new", name).refusal
    assert not list(Path().iterdir())


def test_new_on_a_full_disk_leaves_nothing_in_the_way(home, run):
    resource = pytest.importorskip("resource")
    full = subprocess.run(
        [sys.executable, "-B", "-m", "houserules", "new", "rangers"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        capture_output=True,
        text=True,
    )
    assert (full.returncode, "rangers.py: cannot be written" in full.stderr) == (2, True)
    assert run("new", "rangers").status == 0


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("SetPrice([], 2)", "names no unit: its list is empty.\nSee mine.py:4."),
        ("SetPrice(TANK, 10**12)", "mine.py:4: SetPrice needs cost to be at most 2,147,483,647"),
        ("AddUnit(LandUnit('x', cost=10**12))", "mine.py:4: LandUnit needs cost to be at most"),
        ("AddUnit(LandUnit('x', options={'hitPoints': 10**12}))", "4: 'hitPoints' must be at most"),
        ("AddUnit(LandUnit('x', options={'consumesUnits': '1:armor'}))", "Did you mean 'armour'?"),
        ("AddUnit(LandUnit('x', options={'requiresUnits': 'armor'}))", "Did you mean 'armour'?"),
    ],
)
def test_a_slip_in_an_effect_is_named(run, effect, words):
    rule_file("mine.py", effect)
    assert words in run("build", "classic+mine.py", "--xml-only").refusal


@pytest.mark.parametrize("line", ["from {} import COST", "import {0}; {0}.COST"])
def test_a_circular_import_is_named(run, line):
    write("mine.py", f"{line.format('other')}\nCOST = 1")
    write("other.py", f"{line.format('mine')}\nCOST = 2")
    assert "circular import: mine.py and other.py" in run("build", "classic+mine.py").refusal
