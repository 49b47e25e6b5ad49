"""A variant's base changes under it."""

import gzip
from pathlib import Path

import pytest
from lxml import etree

from houserules.game import embedded
from tests.cli.sandbox import PRELUDE, snapshot, write

RECORD = Path(".houserules/bases/club.xml.gz")
RULES = """
@ruleset("club")
def club():
    return [
        Clause("C-1", "Persia is worth 2.", TerritoryValue("Persia", 2)),
        Clause("C-2", "Tanks defend and move at 3.", ChangeUnit("armour", defense=3, movement=3)),
        Clause("C-3", "Russia starts with 30.", StartingMoney("Russians", total=30)),
        Clause("C-4", "Eire borders on Spain.", Connect("Eire", "Spain")),
    ]
"""
PERSIA = "attachmentList/*[@attachTo='Persia']/*[@name='production']"
TANK = "attachmentList/*[@attachTo='armour']/*[@name='defense']"
TREASURY = "initialize/resourceInitialize/*[@player='Russians']"
BATTLESHIP = "production/*[@name='buyBattleship']/cost"


@pytest.fixture
def project(run):
    write("base.xml", embedded.game_xml("classic"))
    write("club.py", PRELUDE + RULES)
    write("houserules.toml", 'format = 1\n[variants.club]\nrecipe = "base.xml+club.py"\n')
    assert "Recorded the base" in run("build", "--xml-only").err


def release(path, value):
    root = etree.parse("base.xml")
    element = root.find(path)
    element.set("value" if "value" in element.attrib else "quantity", str(value))
    root.write("base.xml")


def report(run):
    result = run("upstream", "--format", "json")
    assert result.status == 1, result.err
    (found,) = result._replace(status=0).json["variants"]
    idle, conflicts = ({e["id"]: e["reason"] for e in found[key]} for key in ("idle", "conflicts"))
    return found["changes"], idle, conflicts


def test_build_tells_of_a_new_base_until_it_is_accepted(run, project):
    assert "has changed" not in run("build", "--xml-only").err
    assert run("upstream")[:2] == (0, "club: the base has not changed.\n")
    release(BATTLESHIP, 20)
    for _ in range(2):
        assert "houserules upstream club" in run("build", "--xml-only").err
    before = snapshot(".")
    assert run("upstream").status == 1
    assert snapshot(".") == before
    assert run("upstream", "--accept").status == 0
    assert "has changed" not in run("build", "--xml-only").err


def test_a_change_that_no_rule_touches_is_shown_and_taken(run, project):
    release(BATTLESHIP, 20)
    (change,), idle, conflicts = report(run)
    assert (change["old"], change["new"], idle, conflicts) == ("24", "20", {}, {})
    assert "20" not in run("diff", "base.xml", "club", "--game-only").out


def test_a_rule_that_the_base_takes_over_does_nothing_or_less(run, project):
    release(PERSIA, 2)
    release(TANK, 3)
    _, idle, conflicts = report(run)
    told = {id: reason.partition(".")[0] for id, reason in idle.items()}
    assert (told, conflicts) == ({"C-1": "It does nothing", "C-2": "It does less"}, {})


def test_a_rule_conflicts_where_both_change_one_thing(run, project):
    release(TREASURY, 27)
    _, idle, conflicts = report(run)
    assert (idle, [*conflicts]) == ({}, ["C-3"])
    assert all(sum_ in conflicts["C-3"] for sum_ in ("24", "27", "30"))


def test_every_rule_that_no_longer_builds_is_named(run, project):
    renamed = Path("base.xml").read_bytes().replace(b'"Persia"', b'"Iran"')
    write("base.xml", renamed.replace(b'"Eire"', b'"Ireland"'))
    assert "houserules upstream club" in run("build", "--xml-only").refusal
    _, _, conflicts = report(run)
    assert [*conflicts] == ["C-1", "C-4"]
    assert "'Persia'" in conflicts["C-1"]


def test_a_base_that_is_only_laid_out_anew_has_not_changed(run, project):
    write("base.xml", Path("base.xml").read_bytes().replace(b"\n", b"\r\n"))
    assert run("upstream").status == 0


@pytest.mark.parametrize("data", [b"not packed", gzip.compress(b"<game>", mtime=0)[:-9]])
def test_a_damaged_record_is_named(run, project, data):
    write(RECORD, data)
    assert RECORD.name in run("upstream").refusal


def test_a_variant_that_was_never_built_has_no_record(run, project):
    RECORD.unlink()
    assert "was not recorded" in run("upstream").out
    assert "Did you mean 'club'?" in run("upstream", "clubs").refusal
