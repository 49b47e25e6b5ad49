"""Recipes and our own maps as sides."""

import json
from pathlib import Path

import pytest
from lxml import etree

from houserules import diff_games
from houserules.api.build import build
from houserules.errors import HouseRulesError
from houserules.model.options import Options
from tests.diff.games import said
from tests.diff.variants import engine_names

RULE_FILE = """
from houserules.rules import *

@ruleset("aid")
def aid():
    return [Clause("A-1", "Russia gets help.", {})]
"""


def recipe(folder, effect):
    Path(folder).mkdir()
    Path(folder, "aid.py").write_text(RULE_FILE.format(effect))
    return f"classic+./{folder}/aid.py"


def test_special_forces_fit_on_one_screen_with_nothing_left_out(cli):
    done = cli("diff", "classic", "classic+sf")
    assert done.returncode == 1
    assert len(done.stdout.splitlines()) <= 30
    assert "House rules\n  + new rule set sf" in done.stdout
    assert "can be dropped from the air" in done.stdout
    assert not engine_names(done.stdout)
    opened = cli("diff", "classic", "classic+sf", "--verbose").stdout
    for change in diff_games("classic", "classic+sf").changes:
        assert change.name in opened or change.clause in opened


def test_each_side_takes_its_own_parameters(cli):
    done = cli(
        "diff", "classic+sf", "classic+sf", "--set-old", "sf.cost=9", "--set-new", "sf.cost=7"
    )
    assert done.stdout.splitlines()[:2] == ["House rules", "  ~ sf.cost: 9 -> 7"]
    assert "SF-1: Special Forces are a new land unit: cost 7 (was 9), attack 3" in done.stdout
    assert "  ~ special forces costs 7 PUs (was 9 PUs)." in done.stdout.splitlines()


def test_a_shared_setting_goes_to_the_side_that_has_its_rule_set():
    assert (
        "(7 PUs)"
        in diff_games("classic", "classic+sf", options=Options(settings={"sf.cost": 7})).to_text()
    )
    with pytest.raises(HouseRulesError, match=r"neither side .* 'sff'\nDid you mean 'sf'"):
        diff_games("classic", "classic+sf", options=Options(settings={"sff.cost": 7}))
    with pytest.raises(HouseRulesError, match=r"sf\.cost cannot be set"):
        diff_games("classic", "classic+sf", old_settings={"sf.cost": 7})


@pytest.mark.parametrize("form", [{"xml_only": True}, {"xml_only": True, "zip": True}])
def test_a_map_built_earlier_against_the_recipe(form):
    (built,) = build("classic+sf", options=Options(settings={"sf.cost": 9}), **form)
    assert diff_games(built.path, "classic+sf", new_settings={"sf.cost": 9}).same
    assert diff_games(built.path, "classic+sf").changes[0].text == "sf.cost: 9 -> 8"


def test_a_game_file_of_ours_is_not_said_to_lack_its_rule_sets():
    (built,) = build("classic+sf", xml_only=True)
    (game,) = built.path.glob("games/*.xml")
    assert diff_games(game, "classic+sf").same
    assert diff_games(game.rename("alone.xml"), "classic+sf").same


def test_a_clause_whose_status_changed():
    (built,) = build("classic+sf", xml_only=True)
    path = Path(built.path, "houserules.json")
    record = json.loads(path.read_bytes())
    record["clauses"][0]["status"] = "note"
    path.write_text(json.dumps(record))
    result = diff_games(built.path, "classic+sf")
    assert [c.text for c in result.changes] == ["SF-1 status: note -> native"]
    assert said(result) == ["SF-1 is now enforced by TripleA itself (was kept by the players)."]


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ('Objective("Russians", ["Caucasus"], bonus={})', "4 PUs (was 2 PUs)"),
        ('Action("Buy", [Gain(9)], cost={})', "“Buy” / cost is 4 (was 2)."),
        ('Event("Aid {0}", [Put(TANK, {0})], places=Place.COAST)', "Put / count is 4 (was 2)."),
        ('Event("Aid", [Later([Gain(5)], turns={})])', "“Aid” / Later / turns is 4 (was 2)."),
        ('Event("Aid", [Gain(3)], only=[Round({})])', "round 4 or later (was 2 or later)"),
        (
            'Event("Aid", [DiceTable("Luck", {{"1-3": Result("Ha", [Gain({})]), "4-6": "No"}})])',
            "“Luck” / row 1 / Gain / ipcs is 4 (was 2).",
        ),
        ('Event("Aid", [Gain({})])', "4 PUs (was 2 PUs)"),
    ],
)
def test_a_changed_number_in_a_rule_shows_as_old_and_new(effect, words):
    (line,) = said(diff_games(recipe("a", effect.format(2)), recipe("b", effect.format(4))))
    assert line.startswith("A-1: ")
    assert words in line


def test_a_changed_number_hides_no_other_change_to_its_clause():
    old = 'Action("Buy", [Receive(TANK), Lose(1)], cost=2, powers=["Germans"])'
    new = 'Action("Buy", [Receive(BOMBER)], cost=4, powers=["Germans", "British"], only=[Once()])'
    assert said(diff_games(recipe("a", old), recipe("b", new)))[0] == (
        "A-1: “Buy” / Receive / unit is bomber (was tank); “Buy” / cost is 4 (was 2); “Buy” / "
        "powers is also British; “Buy” / Once is new; “Buy” / Lose is gone."
    )


def test_a_trigger_that_clauses_share_is_laid_to_the_one_that_changed():
    recipe = "classic+paratroopers+spies"
    lines = said(diff_games(recipe, recipe, new_settings={"paratroopers.long_range": 10}))
    assert [line for line in lines if "SPY" in line] == []
    result = diff_games("classic+paratroopers", recipe)
    assert "Changed:" not in result.to_text()
    assert [line for line in said(result) if "SPY" in line and not line.startswith("SPY")] == []
    assert [line for line in said(result) if "Gone" in line] == []


def test_a_build_that_does_not_record_its_arguments_is_read_from_its_game():
    action = 'Action("Buy", [Gain(9)], cost={})'.format
    (built,) = build(recipe("a", action(2)), xml_only=True)
    path = Path(built.path, "houserules.json")
    record = json.loads(path.read_bytes())
    del record["clauses"][0]["arguments"]
    path.write_text(json.dumps(record))
    assert "for 4 PUs (was 2 PUs)" in said(diff_games(built.path, recipe("b", action(4))))[0]


def test_game_only_leaves_the_rule_sets_out(cli):
    Path("aid.py").write_text(RULE_FILE.format(""))
    assert cli("diff", "classic", "classic+./aid.py").returncode == 1
    assert cli("diff", "classic", "classic+./aid.py", "--game-only").returncode == 0
    result = diff_games("classic", "classic+sf", game_only=True)
    assert not result.same
    assert {"rule set", "clause"}.isdisjoint(change.kind for change in result.changes)


def test_notes_have_no_say_in_whether_a_game_is_a_build(classic_xml):
    (built,) = build("classic+sf", xml_only=True)
    (game,) = built.path.glob("games/*.xml")
    notes = etree.parse(game).find("propertyList/property[@name='notes']")
    quoting = etree.fromstring(classic_xml)
    quoting.find("propertyList").append(notes)
    Path("quoting.xml").write_bytes(etree.tostring(quoting))
    assert diff_games("quoting.xml", "classic+sf").changes[0].kind == "rule set"


def test_generated_triggers_are_folded_until_asked_for():
    result = diff_games("classic", "classic+raids")
    triggers = [change for change in result.changes if change.kind == "trigger"]
    folded, unfolded = result.to_text(), result.to_text(verbose=True)
    assert triggers
    assert all(trigger.clause for trigger in triggers)
    assert not engine_names(folded)
    assert "triggers added]" in result.to_text(full=True)
    assert all(trigger.name in unfolded for trigger in triggers[::50])


@pytest.mark.parametrize(
    ("arguments", "status", "start"),
    [
        (("classic", "classic"), 0, "The rules are the same."),
        (("classic", "classic+sf", "--format", "json"), 1, '{\n  "old": "classic"'),
        (("classic", "classic+sf", "--format", "markdown"), 1, "## Rule changes from classic to"),
        (("classic", "classic+sf", "--format", "html"), 1, "<!DOCTYPE html>"),
        (("classic", "missing.xml"), 2, ""),
        (("classic", "classic", "classic"), 2, ""),
    ],
)
def test_exit_status_and_formats(cli, arguments, status, start):
    done = cli("diff", *arguments)
    assert done.returncode == status
    assert done.stdout.startswith(start)
    assert done.stderr.startswith("error: ") is (status == 2)
