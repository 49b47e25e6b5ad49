"""Battles in games whose triggers switch options, supports, terrain and technologies."""

import pytest

from houserules import Options, battle_odds, price
from tests.cli.sandbox import rule_file
from tests.odds import bouts
from tests.odds.bouts import battle_step, game_file, theatre_of, worst
from tests.odds.referee import Bout

pytestmark = pytest.mark.usefixtures("home")

DUEL = {"attack": "infantry", "defend": "infantry", "attacker": "Germans"}
SHARP = "Bonus(INFANTRY, attack=1)"
"""It takes the duel from 25% to 40%."""


def odds(effects, **battle):
    return battle_odds(f"classic+./{rule_file('rule.py', effects)}", **DUEL | battle)[0]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("Option('Sharp', ticked=True)", True),
        ("Option('Sharp', ticked=False)", False),
        ("Round(1, 2)", True),
        ("Round(2)", False),
        ("HeldBy('own', 'Libya')", True),
        ("HeldBy('own', 'India')", False),
        ("HeldBy('Axis', 'Japan') & ~HeldBy('Axis', 'India')", True),
        ("HeldBy('Axis', 'India') | Round(3)", False),
    ],
)
def test_a_switch_stands_as_in_the_first_round_and_a_note_says_so(condition, holds):
    result = odds(f"While({condition}, {SHARP})")
    assert result.attacker_wins == (0.4 if holds else 0.25)
    assert "Triggers can change" in result.notes[0]


def test_a_technology_that_is_named_throws_its_switch():
    rule = f"While(HasTechnology('Jet Power'), {SHARP})"
    assert odds(rule).attacker_wins == 0.25
    assert odds(rule, attacker_technologies=["Jet Power"]).attacker_wins == 0.4
    assert odds(rule, defender_technologies=["Jet Power"]).attacker_wins == 0.25


def test_a_technology_that_a_trigger_gives_counts():
    rule = "While(Option('Jets', ticked=True), StartingTechnology('British', 'Jet Power'))"
    result = odds(rule, defend="fighter", defender="British")
    assert result.defender.technologies == ("Jet Power",)
    assert result.attacker_wins == pytest.approx(1 / 31)


def test_a_bonus_for_some_places_needs_a_territory():
    rule = "While(Present(FACTORY), Bonus(INFANTRY, attack=1, territories=['Germany', 'Libya']))"
    nowhere, home, abroad = (
        odds(rule, territory=t, defender="British") for t in (None, "Germany", "Libya")
    )
    assert "--territory" in nowhere.notes[0]
    assert (home.attacker_wins, abroad.attacker_wins) == (0.4, 0.25)


def test_price_sees_a_unit_that_a_ticked_box_changes():
    rules = rule_file("rule.py", f"While(Option('Sharp', ticked=True), {SHARP})")
    pricing = price(f"classic+./{rules}")
    [infantry] = (each for each in pricing.units if each.status == "changed")
    assert infantry.break_even["attack"] > infantry.base_break_even["attack"] + 0.5
    assert any("What triggers do" in line for line in pricing.left_out)


def test_switches_stand_as_they_do_in_the_engine(ask, installation, maps, tmp_path):
    effects = (
        "While(Option('Tigers', ticked=True), ChangeUnit(TANK, attack=5))",
        "While(Round(2), ChangeUnit(FIGHTER, defense=1))",
        "While(HeldBy('own', 'Libya'), Bonus(INFANTRY, attack=2))",
        "While(Present(FACTORY), Bonus(INFANTRY, defense=2, territories='Karelia S.S.R.'))",
    )
    recipe = f"classic+./{rule_file('rule.py', ', '.join(effects))}"
    options = Options(maps=maps, engine=installation.engine)
    theatre = theatre_of(recipe, options)
    armies = {"infantry": 4, "armour": 2}, {"infantry": 3, "fighter": 2}
    bout = Bout("Karelia S.S.R.", "Germans", "Russians", *armies)
    _, outcome = bouts.exact(theatre, {}, bout)
    ask("load", game_file(recipe, options, tmp_path / "built"))
    assert worst(outcome, ask("fight", bout, 250, 1)) > bouts.MOST_DEVIATION
    ask("load", next((tmp_path / "built").rglob("*.xml")))
    ask("idle_until", battle_step(theatre, "Germans"))
    assert worst(outcome, ask("fight", bout, 250, 1)) < bouts.MOST_DEVIATION


def test_a_marker_that_depends_on_the_place_is_pointed_out_and_can_be_named():
    rule = "Bonus(INFANTRY, attack=5, during=first_round(), territories='India')"
    without = odds(rule, territory="India")
    assert "leave out rule_RULE_1" in without.notes[0]
    named = odds(rule, territory="India", attack="infantry, rule_RULE_1")
    assert (without.attacker_wins, named.attacker_wins) == (0.25, pytest.approx(2 / 3))
