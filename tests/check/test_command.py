import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from houserules import Code
from houserules.game import embedded
from tests.check.valley import GAME, edited, write, write_map
from tests.cli.sandbox import rule_file

REPEATED = ("</map>", '<connection t1="Marsh" t2="Vallée"/>§')
BOTH = edited('"defense"', '"defence"', *REPEATED)
CLASSIC = embedded.game_xml("classic").decode()
INHERITED = ('"defense"', '"defence"', "<connection …/>", "§§")


def test_a_finding_shows_its_place_code_cause_and_fix(run):
    result = run("check", write(Path("game.xml"), BOTH))
    assert result.status == 1
    assert result.out.splitlines()[2:] == [
        "game.xml:86: error: unitAttachment of pike: "
        "UnitAttachment has no option 'defence' [unknown-option]",
        "    Did you mean 'defense'?",
        "game.xml: 1 error, 1 warning for TripleA newest",
    ]


def test_json_holds_every_finding_of_every_path(run):
    paths = write(Path("a.xml"), edited(*REPEATED)), write_map(Path("valley"))
    result = run("check", *paths, "--engine", "1.9", "--format", "json").json
    (finding,) = result.pop("findings")
    assert result == {
        "errors": 0,
        "warnings": 1,
        "checked": [{"name": str(path), "engine": "1.9", "inherited": 0} for path in paths],
    }
    assert finding.pop("fix").startswith("Line 15 joins them both ways.")
    assert finding == {
        "code": "repeated-connection",
        "severity": "warning",
        "path": "a.xml",
        "line": 18,
        "message": "'Marsh' and 'Vallée' are connected twice",
    }


def test_github_gets_an_annotation_for_each_finding(run):
    result = run("check", write(Path("50%, maybe.xml"), BOTH), "--format", "github")
    assert result.status == 1
    assert result.out.splitlines()[1] == (
        "::error file=50%25%2C maybe.xml,line=86,title=unknown-option::unitAttachment of pike: "
        "UnitAttachment has no option 'defence'%0ADid you mean 'defense'?"
    )
    assert result.out.startswith("::warning file=")


def test_repeated_warnings_are_folded_for_people_and_whole_in_json(run):
    game = write(
        Path("game.xml"), edited("</map>", '<connection t1="Hill" t2="Vallée"/>\n' * 9 + "§")
    )
    folded = run("check", game).out
    assert folded.count("[repeated-connection]") == 4
    assert "6 more of this kind, on lines 21, 22" in folded
    assert "9 warnings" in folded
    assert run("check", game, "--all").out.count("connected twice") == 9
    assert len(run("check", game, "--format", "json").json["findings"]) == 9


def test_codes_can_be_ignored_one_by_one(run):
    game = write(Path("game.xml"), BOTH)
    result = run("check", game, "--ignore", "unknown-option")
    assert (result.status, result.out.count("[repeated-connection]")) == (0, 1)
    assert "no faults" in run("check", game, "--ignore", "unknown-option,repeated-connection").out
    assert "'unknown-option'?" in run("check", game, "--ignore", "unknown-opton").refusal


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.xml", None, "no such file"),
        ("page.xml", "<html/>", "not a TripleA game"),
        ("cut.zip", "PK", "not a readable zip"),
        ("game.xml", edited("<!DOCTYPE…>", '<!DOCTYPE game [<!ENTITY e "e">]>'), "entity"),
    ],
)
def test_unusable_input_is_refused(run, name, content, cause):
    if content:
        write(Path(name), content)
    assert cause in run("check", name).refusal


def test_a_game_cut_short_is_an_error_and_the_next_is_still_checked(run):
    result = run("check", write(Path("a.xml"), GAME[:900]), write(Path("b.xml"), GAME))
    assert result.status == 1
    assert "[malformed-xml]" in result.out
    assert "b.xml: no faults" in result.out


@pytest.mark.parametrize("engine", ["1.9", "2.5", "newest"])
def test_a_shipped_recipe_and_its_built_map_have_no_fault(run, engine):
    built = run("build", "classic+sf", "--engine", engine).path
    assert run("check", built).out == f"{built}: no faults for TripleA {engine}\n"
    assert "no faults" in run("check", "Classic+SF", "--all", "--engine", engine).out


def test_a_recipe_gives_only_what_its_rules_add(run):
    write(Path("base.xml"), edited(*INHERITED, text=CLASSIC))
    rule_file("odd.py", "SetOption('canBombard', True, units='armour')")

    def codes(*arguments):
        result = json.loads(run("check", *arguments, "--format", "json").out)
        return sorted(each["code"] for each in result["findings"])

    assert codes("base.xml+sf") == []
    assert codes("base.xml+odd.py") == ["invalid-attachment"]
    assert codes("base.xml+odd.py", "--all") == sorted([*codes("base.xml"), "invalid-attachment"])
    assert len(codes("base.xml")) == 2


def test_a_build_stops_for_an_error_that_it_adds_and_for_no_other(run):
    write(Path("base.xml"), edited(*INHERITED, text=CLASSIC))
    rule_file("odd.py", "SetOption('canBombard', True, units='armour')")
    refusal = run("build", "base.xml+odd.py", "--xml-only").refusal
    assert "canBombard" in refusal
    assert "defence" not in refusal
    assert not Path("output").exists()
    assert run("build", "base.xml+sf", "--xml-only").path.is_dir()


def test_a_valid_build_imports_neither_xmlschema_nor_the_warnings(home):
    script = (
        "import sys, houserules; houserules.build('classic+sf', xml_only=True);"
        "assert 'houserules.check' in sys.modules;"
        "assert not {'xmlschema', 'houserules.check.silent'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_checking_a_map_does_not_import_the_compiler(tmp_path):
    script = (
        "import sys, houserules; assert not houserules.check_games(sys.argv[1]).findings;"
        "assert not {'jinja2', 'houserules.compile'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, write_map(tmp_path)], check=True)


def test_the_docs_list_every_code_under_its_severity():
    page = (Path(__file__).parents[2] / "docs" / "check.md").read_text(encoding="utf-8")
    sections = dict(re.findall(r"^## (\w+)\n(.*?)(?=^## )", page, re.DOTALL | re.MULTILINE))
    for severity in ("error", "warning"):
        listed = re.findall(r"^\| `([\w-]+)`", sections[f"{severity.title()}s"], re.MULTILINE)
        assert listed == [code for code in Code if code.severity == severity]
