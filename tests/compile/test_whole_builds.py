"""A clause means the same beside any other, on any base, and `explain` agrees with `build`."""

import re

import pytest

import houserules
from houserules import Engine, HouseRulesError, Options
from houserules.compile import Fidelity, Target, fitting, selection
from houserules.game import embedded
from houserules.rules import (
    INFANTRY,
    LANDING,
    Action,
    Bonus,
    ChangeUnit,
    Clause,
    Gain,
    Place,
    SetPrice,
    first_round,
    ruleset,
)

TEA = (
    '<attachment name="conditionAttachment_Thirsty" attachTo="British" type="player" '
    'javaClass="games.strategy.triplea.attachments.RulesAttachment">'
    '<option name="switch" value="true"/></attachment>'
    '<attachment name="userActionAttachment_Tea" attachTo="British" type="player" '
    'javaClass="games.strategy.triplea.attachments.UserActionAttachment">'
    '<option name="conditions" value="conditionAttachment_Thirsty"/>'
    '<option name="text" value="TEA"/></attachment></attachmentList>'
)
ACTIONS = (
    '<delegate name="tea" javaClass="games.strategy.triplea.delegate.UserActionDelegate"/>'
    "<sequence>"
)
TEA_TIME = '<step name="britishUserActions" delegate="tea" player="British"/>'
SCENARIO = """
from houserules.proof import scenario

@scenario("T-1")
def each_step_offers_its_own(t):
    for _ in range(2):
        t.advance("beforeCombatMove", power="British")
        t.expect(t.actions(), ["Roll"])
        t.advance("non-combat move", power="British")
        t.end_step()
        t.advance("actions", power="British")
        t.expect((t.step, len(t.actions())), ("britishUserActions", 1))
"""


def rule_file(folder, *effects):
    clauses = ", ".join(f'Clause("T-{n}", "A rule.", {e})' for n, e in enumerate(effects, 1))
    file = folder / "trial.py"
    file.write_text(
        f'from houserules.rules import *\n@ruleset("trial")\ndef trial():\n    return [{clauses}]\n'
    )
    return file


@pytest.mark.parametrize("fidelity", Fidelity)
@pytest.mark.parametrize("engine", Engine)
def test_a_price_leaves_a_first_round_bonus_as_it_is(apply, engine, fidelity):
    bonus = Bonus(INFANTRY, attack=1, during=first_round(LANDING))
    alone = apply(bonus, engine=engine, fidelity=fidelity)
    priced = apply(bonus, SetPrice("bomber", 12), engine=engine, fidelity=fidelity)
    assert priced.clauses[0].differences == alone.clauses[0].differences
    assert priced.clauses[0].encodings == alone.clauses[0].encodings
    assert priced.game.attachments.keys() == alone.game.attachments.keys()


def test_the_bases_own_action_stays_in_its_own_step(prove, tmp_path):
    xml = embedded.game_xml("classic").decode()
    step = re.search(r'<step name="britishPlace"[^>]*>', xml)[0]
    for old, new in {
        "</attachmentList>": TEA,
        "<sequence>": ACTIONS,
        step: TEA_TIME + step,
    }.items():
        xml = xml.replace(old, new)
    (tmp_path / "tea.xml").write_text(xml)
    (tmp_path / "trial_scenarios.py").write_text(SCENARIO)
    rules = rule_file(tmp_path, 'Action("Roll", Gain(1))')
    assert prove(f"{tmp_path / 'tea.xml'}+{rules}") == {"T-1": "proved"}


def test_paratroopers_build_on_a_game_without_long_range_aircraft(shared, tmp_path):
    recipe = f"{shared / 'corpus' / 'World_At_War.xml'}+paratroopers"
    (built,) = houserules.build(recipe, output=tmp_path, xml_only=True)
    assert built.statuses["PARA-1"].enforced


@pytest.mark.parametrize(
    "effect",
    [
        'SetOption("requiresUnits", "shipyard", units="armour")',
        'Event("Luck", Gain(1), places="Germny")',
    ],
)
def test_explain_fails_as_build_does(effect, tmp_path):
    recipe = f"embedded#classic+{rule_file(tmp_path, effect)}"
    with pytest.raises(HouseRulesError) as building:
        houserules.build(recipe, output=tmp_path / "out", xml_only=True)
    with pytest.raises(HouseRulesError) as explaining:
        houserules.explain(recipe)
    assert str(explaining.value) == str(building.value)


def test_a_clause_is_explained_with_the_lists_that_its_loops_walk():
    (clause,) = houserules.explain("embedded#classic+partisans", clause="PAR-1").clauses
    loops = [xml.split('"')[1] for xml in clause.xml if xml.startswith("<attachment foreach=")]
    walked = {name for loop in loops for name in loop.split("$")[1::2]}
    assert walked
    assert {xml.split('"')[1] for xml in clause.xml if xml.startswith("<variable")} == walked


def test_a_build_too_large_to_load_is_refused_by_its_clause():
    options = Options(settings={"spies.victims": 1_000_000})
    with pytest.raises(HouseRulesError, match=r"(?s)SPY-4 \(spies\).*too large.*Lower victims"):
        houserules.explain("embedded#classic+spies", options)


def test_all_leaves_out_what_1_9_would_take_too_long_to_load(classic, monkeypatch):
    def rules(name, effect):
        return ruleset(name)(lambda: [Clause(name, "A rule.", effect)]).configure()

    monkeypatch.setattr(selection, "_MOST_FOR_1_9", 50)
    small = rules("small", ChangeUnit("armour", attack=4))
    large = rules("large", Action("Dig in {place}", Gain(1), places=Place.LAND))
    kept, left_out, _ = fitting(classic, [], [small, large], Target(Engine.V1_9))
    assert (kept, list(left_out)) == ([small], ["large"])
    assert fitting(classic, [large], [small], Target(Engine.V1_9)).left_out == {}
    assert fitting(classic, [], [small, large], Target()).left_out == {}
