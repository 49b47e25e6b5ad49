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
    assert [c.text for c in diff_games(built.path, "classic+sf").changes] == [
        "SF-1 status: note -> native"
    ]


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ('Objective("Russians", ["Caucasus"], bonus={})', "4 PUs (was 2 PUs)"),
        ('Action("Buy", [Gain(9)], cost={})', "4 PUs (was 2 PUs)"),
        ('Event("Aid", [Gain({})])', "4 PUs (was 2 PUs)"),
    ],
)
def test_a_changed_number_in_a_rule_shows_as_old_and_new(effect, words):
    for number in (2, 4):
        Path(str(number)).mkdir()
        Path(f"{number}/aid.py").write_text(RULE_FILE.format(effect.format(number)))
    lines = said(diff_games("classic+./2/aid.py", "classic+./4/aid.py"))
    assert lines[0].startswith("A-1: ")
    assert words in lines[0]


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
