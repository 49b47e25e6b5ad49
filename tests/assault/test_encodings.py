import re

import pytest

from houserules import Engine, Fidelity, HouseRulesError, Options, explain
from houserules.recipes.planning import plan
from houserules.rules import (
    AIR_DROP,
    ALWAYS,
    INFANTRY,
    LANDING,
    TANK,
    Bonus,
    GivesNoSupport,
    Strength,
    Support,
    after_winning,
    against,
    first_round,
)

BEST = {
    "native": "AB-1 AB-3 AB-4 DIV-4 MAR-1 MAR-2",
    "approximate": "AB-2 AB-5 AB-6 DIV-1 DIV-2 DIV-3 DIV-5 DIV-6 MAR-3 MAR-4 MAR-5 "
    "LAND-1 LAND-2 LAND-3 LAND-4 LAND-5",
    "note": "DIV-7 DIV-8",
    "not-applicable": "LAND-6",
}


def compiled(recipe, **options):
    return plan(recipe, Options(**options)).compile()


def statuses(compilation, *prefixes):
    return {c.id: c.status for c in compilation.clauses if c.id.startswith(prefixes)}


def move_steps(compilation):
    return [step.purpose for step in compilation.steps if step.is_move]


def test_exact_reaches_the_best_status_of_every_clause(maps):
    exact = compiled("global+assault", maps=maps, fidelity=Fidelity.EXACT)
    best = {clause: status for status, clauses in BEST.items() for clause in clauses.split()}
    assert statuses(exact, "AB", "MAR", "DIV", "LAND") == best
    assert len(exact.game.attachments) <= 15_000
    assert len(exact.game.document.to_bytes()) < 5_000_000
    german = [s.name for s in exact.game.steps if s.player == "Germans" and "CombatMove" in s.name]
    assert german[:3] == ["germansLandingCombatMove", "germansDropCombatMove", "germansCombatMove"]


def test_by_default_global_gets_one_step_and_stays_small(maps):
    default = compiled("global+assault", maps=maps)
    assert move_steps(default) == ["landing"]
    assert len(default.game.document.to_bytes()) < 1_200_000
    assert [c.id for c in default.clauses if c.status == "note"] == ["DIV-7", "DIV-8"]
    assert all("beach" in c.encodings for c in default.clauses if c.id in ("LAND-1", "LAND-3"))
    assert "Chinese" not in default.steps[0].steps
    assert any("free of LAND-1" in warning for warning in default.ai_warnings)


@pytest.mark.parametrize("options", [{"fidelity": Fidelity.LIGHT}, {"engine": Engine.V1_9}])
def test_without_the_landing_step_the_penalty_lasts_every_round(options):
    light = compiled("classic+assault", **options)
    assert move_steps(light) == []
    by_id = {clause.id: clause for clause in light.clauses}
    assert "every round" in by_id["LAND-1"].differences[0]
    for note in (by_id["LAND-3"], by_id["MAR-5"]):
        assert note.status == "note"
        assert "--exact" in note.better_with
        assert any("Edit Mode" in step for step in note.by_hand)


def test_marines_bring_no_step_and_share_that_of_landings():
    alone, together = compiled("classic+marines"), compiled("classic+marines+landings")
    assert move_steps(alone) == []
    assert statuses(alone, "MAR-4", "MAR-5") == {"MAR-4": "approximate", "MAR-5": "note"}
    assert set(statuses(together, "MAR-4", "MAR-5").values()) == {"approximate"}


def test_each_type_of_division_has_its_own_cap():
    game = compiled("classic+assault", settings={"marines.division": 3, "divisions.limit": 2}).game
    caps = {
        u: game.unit(u).number("maxBuiltPerPlayer") for u in game.units if u.startswith("marine")
    }
    assert caps == {"marine": 3, "marine_2": 3}
    assert game.unit("airborne_2").number("maxBuiltPerPlayer") == 4


def with_rules(tmp_path, recipe, *effects, **options):
    rules = tmp_path / "mine.py"
    rules.write_text(
        "from houserules.rules import *\n@ruleset('mine')\n"
        f"def mine():\n    return [Clause('M-1', 'Mine.', {', '.join(effects)})]",
        encoding="utf-8",
    )
    return compiled(f"{recipe}+{rules}", **options)


def test_a_rule_that_names_the_unit_means_every_division(tmp_path):
    effects = "ChangeUnit('marine', movement=2)", "SetPrice('marine', 12)"
    built = with_rules(tmp_path, "classic+marines", *effects)
    marines = built.roles["division"]
    assert [unit.badge for unit in built.units if unit.name in marines] == list("12345")
    assert {built.game.unit(unit).number("movement") for unit in marines} == {2}
    prices = {
        (quantity, rule.costs["PUs"])
        for rule in built.game.production_rules.values()
        for unit, quantity in rule.results.items()
        if unit in marines
    }
    assert prices == {(4, 12), (1, 4)}


def test_a_unit_of_the_base_cannot_be_numbered(tmp_path):
    built = with_rules(tmp_path, "classic+sf", "NumberDivisions(INFANTRY, 3)")
    assert statuses(built, "M-") == {"M-1": "note"}


@pytest.mark.parametrize(("cost", "how_often"), [(5, "(often|sometimes)"), (8, "(seldom|never)")])
def test_explain_says_whether_the_computer_buys_a_new_unit(cost, how_often):
    (said,) = explain("classic+sf", Options(settings={"sf.cost": cost})).computer
    assert re.match(f"Special Forces: .* {how_often} buy it", said)


def test_new_troops_join_old_style_artillery(maps):
    assert compiled("revised+marines", maps=maps).game.unit("marine").flag("artillerySupportable")


def test_divisions_alone_are_refused():
    with pytest.raises(HouseRulesError, match="no division"):
        compiled("classic+divisions")


def test_two_values_for_one_situation_name_both_clauses(tmp_path):
    rafts = "Strength(TANK, attack=2, during=first_round(LANDING))"
    with pytest.raises(HouseRulesError, match=r"LAND-1 .* first round of a landing to 1, but M-1"):
        with_rules(tmp_path, "classic+landings", rafts)


@pytest.mark.parametrize(
    ("write", "complaint"),
    [
        (lambda: Bonus(TANK), "changes nothing"),
        (lambda: Bonus(TANK, defense=1, during=LANDING), "only attack"),
        (lambda: Bonus(TANK, attack=1, during=against(LANDING)), "only defend"),
        (lambda: Strength(TANK, attack=-1), "0 or more"),
        (lambda: Support(TANK, to=INFANTRY), "changes nothing"),
        (lambda: GivesNoSupport(TANK, during=ALWAYS), "air drop or a landing"),
        (lambda: against(first_round(LANDING)), r"first_round\(against"),
        (lambda: first_round(after_winning(AIR_DROP)), "within one battle"),
    ],
)
def test_an_effect_that_makes_no_sense_is_refused_on_its_line(write, complaint):
    with pytest.raises(HouseRulesError, match=complaint) as error:
        write()
    assert error.value.path == __file__
