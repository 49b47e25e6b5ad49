import re
from functools import cache

import pytest
from lxml import html

from houserules import Options
from houserules.game import properties_file
from houserules.package.tooltips import TOOLTIPS, tooltip_files
from houserules.recipes.planning import plan
from tests.cli.sandbox import rule_file


@cache
def compiled(recipe, maps=None):
    return plan(recipe, Options(maps=maps)).compile()


def tooltips(compilation, theirs=None):
    files = {TOOLTIPS: properties_file.write(theirs)} if theirs else {}
    entries = properties_file.read(tooltip_files(compilation, files).get(TOOLTIPS, b""), TOOLTIPS)
    return {key.removeprefix("tooltip.unit."): words(text) for key, text in entries.items()}


def words(text):
    return " ".join(" ".join(html.document_fromstring(text).itertext()).split())


def tip(entries, unit):
    return entries.get(unit) or entries[f"{unit}.append"]


def test_a_bonus_is_told_in_its_clauses_words(home):
    compilation = compiled("classic+sf")
    bonus = next(clause.text for clause in compilation.clauses if clause.id == "SF-2")
    assert bonus in tip(tooltips(compilation), "special_forces")


@pytest.mark.parametrize(
    "recipe",
    ["classic+sf+raids", "global+assault", pytest.param("classic+all", marks=pytest.mark.slow)],
)
def test_nobody_sees_a_supports_name_or_a_marker_unexplained(home, maps, recipe):
    compilation = compiled(recipe, maps)
    entries = tooltips(compilation)
    supports = compilation.game.attachments_of("UnitSupportAttachment")
    added = [support for support in supports if support.key not in compilation.base.attachments]
    assert added
    # Only a whole text hides TripleA's own, which names the support.
    assert {support.target for support in added} <= entries.keys()
    assert not re.findall(r"\w+_\w+", " ".join(entries.values()))
    for marker in (unit for unit in compilation.units if unit.domain == "marker"):
        assert marker.description in entries[marker.name]


def test_a_replaced_text_keeps_values_abilities_supports_and_technology(home, maps):
    rule_file("mine.py", "ChangeUnit(['fighter', 'artillery'], defense=5, powers='Germans')")
    entries = tooltips(plan("global+mine.py", Options(maps=maps)).compile())
    assert entries["fighter"].startswith("Attack 3, defence 4, move 4")
    for said in ("Can scramble", "+1 attack to one friendly Tactical bomber", "A house rule."):
        assert said in entries["fighter"]
    assert "one friendly Infantry or Mech infantry" in entries["artillery"]
    classic = tooltips(plan("classic+mine.py").compile())
    assert "With Jet Power: +1 defence" in classic["fighter"]
    assert "With Long Range Aircraft: +2 move" in classic["fighter"]


def test_a_unit_that_only_takes_a_bonus_keeps_tripleas_text_where_it_can(home):
    rule_file("mine.py", "AddUnit(LandUnit('x', cost=1, attack=2, blitz=True))")
    assert tooltips(plan("classic+mine.py").compile()) == {
        "x.append": "House rules \N{BULLET} A house rule."
    }
    old = tooltips(plan("classic+mine.py", Options(engine="1.9")).compile())
    assert old["x"].startswith("Attack 2, defence 0, move 1 Can blitz")


def test_a_rule_that_is_not_enforced_exactly_says_so(home):
    compilation = compiled("classic+sf")

    def with_status(status):
        clauses = [
            c._replace(status=type(c.status)(status), by_hand=()) for c in compilation.clauses
        ]
        return tip(tooltips(compilation._replace(clauses=clauses)), "special_forces")

    assert "not enforce" not in with_status("triggers")
    assert "not enforce" in with_status("approximate")
    assert "not enforce" in with_status("note")


def test_the_maps_own_tooltips_are_kept(home):
    rule_file("mine.py", "ChangeUnit(['armour', 'bomber'], attack=5, powers='Germans')")
    theirs = {
        "armour": "Iron é.",
        "armour.Germans": "Panzer.",
        "bomber.append": "Loud.",
        "bomber.British.append": "Lancaster.",
        "carrier": "Flat.",
    }
    entries = tooltips(
        plan("classic+mine.py").compile(), {f"tooltip.unit.{k}": v for k, v in theirs.items()}
    )
    rule = "House rules \N{BULLET} A house rule."
    assert entries["armour"] == f"Iron é. {rule}"
    assert entries["armour.Germans"] == f"Panzer. {rule}"
    assert re.fullmatch(f"Attack 4.* Loud. {rule}", entries["bomber"])
    assert re.fullmatch(f"Attack 4.* Lancaster. {rule}", entries["bomber.British"])
    assert entries["carrier"] == "Flat."


def test_a_clauses_text_stays_text(home):
    compilation = compiled("classic+sf")
    text = "Special Forces <b>&amp; " + "東 <img src='x'> " * 9 + "end"
    clauses = [clause._replace(text=text) for clause in compilation.clauses]
    assert text in tip(tooltips(compilation._replace(clauses=clauses)), "special_forces")


def test_a_build_that_touches_no_unit_writes_no_tooltips(home):
    assert tooltip_files(compiled("classic"), {}) == {}
