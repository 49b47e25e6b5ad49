import ast
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import houserules
from houserules.cli.application import COMMANDS
from tests.cli import reference
from tests.cli.sandbox import small_map, write


def blocks(page, language):
    text = (reference.PAGE.parent / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def houserules_process(*arguments, flags=(), **environment):
    command = [sys.executable, *flags, "-m", "houserules", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_the_command_reference_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "python -m tests.cli.reference"


@pytest.mark.parametrize("page", ["install.md", "variants.md", "publishing.md"])
def test_the_commands_in_the_docs_work(run, page):
    small_map(Path.home() / "triplea/downloadedMaps/world_war_ii_classic")
    for text in blocks(page, "toml"):
        write("houserules.toml", text)
    lines = "".join(blocks(page, "console")).splitlines()
    assert {run(*shlex.split(line)[2:]).status for line in lines} == {0}


def test_the_python_example_works(home):
    exec(*blocks("commands.md", "python"), {})
    assert list(Path("output").rglob("*.xml"))


def test_the_names_in_the_docs_are_those_that_are_built(run):
    text = (reference.PAGE.parent / "maps.md").read_text("utf-8")
    rows = re.findall(r"^\| `(classic.*?)` \| `(.*?)` \| `(.*?)` \|$", text, re.MULTILINE)
    assert len(rows) == 6
    for arguments, game, name in rows:
        result = run("build", *arguments.split(), "--xml-only")
        code = result.path.name[-4:]
        assert result.path.name == name.replace("CODE", code)
        assert f'"{game.replace("CODE", code)}"' in result.err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_examples(run, command):
    assert f"\n  {command} " in run("--help").out
    assert f"Examples:\n    houserules {command}" in run(command, "--help").out


def test_an_unknown_command_or_flag_is_a_wrong_call(run):
    assert run("biuld").status == run("build", "classic", "--zap").status == 2


def test_explain_gives_each_clause_and_for_one_its_xml(run):
    clauses = run("explain", "classic+sf", "--format", "json").json["clauses"]
    assert [clause["id"] for clause in clauses] == [f"SF-{n}" for n in range(1, 6)]
    assert clauses[0]["status"] == "native"
    text = " ".join(run("explain", "classic+sf").out.split())
    for clause in clauses:
        assert f"{clause['id']} {clause['status']} {clause['text']}" in text
        assert all(line in text for line in clause["rulings"] + clause["differences"])
    assert "<attachment" not in text
    one = run("explain", "classic+sf", "sf-1").out
    assert '<option name="movement" value="2"/>' in one
    assert "SF-2" not in one
    assert "has no clause 'SF-9'" in run("explain", "classic+sf", "SF-9").refusal


def test_list_shows_parameters_and_the_games_found(run):
    small_map("maps/fronts", {"east.xml": "Front: East"})
    found = run("list", "--maps", "maps", "--format", "json").json
    assert {rules["name"]: rules for rules in found["rulesets"]}["sf"]["parameters"]["cost"] == 8
    assert {"name": "classic", "path": None, "embedded": True} in found["bases"]
    assert {"name": "Front: East", "path": str(Path("maps/fronts")), "embedded": False} in found[
        "bases"
    ]
    text = run("list", "--maps", "maps").out
    assert all(words in text for words in ("cost=8", "Front: East", "houserules fetch global"))
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("unin", "uninstall"),
        ("build cla", "classic"),
        ("explain classic+sf", "classic+sf"),
        ("build x --set sf.cos", "sf.cost="),
    ],
)
def test_the_shell_completes(home, typed, offered):
    words = f"houserules {typed}"
    request = {
        "_HOUSERULES_COMPLETE": "complete_bash",
        "COMP_WORDS": words,
        "COMP_CWORD": str(words.count(" ")),
    }
    assert houserules_process(**request).stdout.split() == [offered]


def test_a_fault_of_our_own_is_still_no_traceback(run, monkeypatch):
    monkeypatch.delenv("HOUSERULES_DEBUG")
    monkeypatch.setattr("houserules.cli.list.inventory", None)
    result = run("list")
    assert result.status == 70
    assert "a fault of its own: TypeError" in result.err


def test_a_build_without_art_imports_no_heavy_library(home):
    result = houserules_process("build", "classic+sf", "--xml-only", flags=["-X", "importtime"])
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert "lxml" in imported
    assert not imported & {"PIL", "rich", "yaml", "xmlschema", "jpype"}


def test_type_checkers_and_python_see_the_same_exports():
    tree = ast.parse(Path(houserules.__file__).read_text("utf-8"))
    declared = [
        name.asname or name.name
        for node in next(each for each in tree.body if isinstance(each, ast.If)).body
        for name in node.names
    ]
    assert sorted(declared) == sorted(houserules.__all__)
    assert all(
        callable(getattr(houserules, name)) for name in houserules.__all__ if name != "__version__"
    )
