"""What it takes for a clause to count as proved, on a user's own rule file."""

import pytest

from houserules.api.verify import verify_in
from houserules.errors import HouseRulesError

RULES = """
from houserules.rules import *

@ruleset("cheap")
def cheap(cost: int = 4):
    return [
        Clause("C-1", "Tanks are cheap.", SetPrice(TANK, cost)),
        Clause("C-2", "Infantry costs what it always did.", SetPrice(INFANTRY, 3)),
        Clause("C-3", "Play nicely."),
        Clause("C-4", "Rangers.", AddUnit(LandUnit("ranger", cost=5, attack=2, defense=2))),
    ]
"""


@pytest.fixture
def judge(engine, tmp_path):
    def judge(clause, *lines, file="cheap_scenarios.py"):
        (tmp_path / "cheap.py").write_text(RULES)
        (tmp_path / file).parent.mkdir(exist_ok=True)
        head = f'from houserules.proof import *\n@scenario("{clause}")\ndef it_holds(t):'
        (tmp_path / file).write_text("\n    ".join([head, *lines]))
        result = verify_in(engine, f"embedded#classic+{tmp_path / 'cheap.py'}", rounds=0)
        return result, next(each for each in result.clauses if each.id == clause)

    return judge


@pytest.mark.parametrize("file", ["cheap_scenarios.py", "scenarios/cheap.py"])
def test_a_scenario_that_fails_without_its_clause_proves_it(judge, file):
    result, clause = judge("C-1", 't.expect(t.price("armour"), t.params["cost"])', file=file)
    assert result.passed
    assert [c.verdict for c in result.clauses] == [
        "proved",
        "no scenario",
        "house note",
        "no scenario",
    ]
    assert clause.scenarios[0].detail == "without C-1, line 4: expected 4, got 5"


@pytest.mark.parametrize(
    ("clause", "line", "detail"),
    [
        ("C-1", 't.expect(t.price("armour"), 9)', "expected 9, got 4"),
        ("C-1", 't.expect(t.price("fighter"), 12)', "passes without C-1 too"),
        ("C-1", 't.expect(t.price("fighter"), 12, control=0)', "passes without C-1 too"),
        ("C-1", 't.price("armour")', "expects nothing"),
        ("C-1", "t.prize()", "AttributeError"),
        ("C-1", 'with t.refused(): t.advance("purchase")', "refuse this, and it did not"),
        ("C-2", 't.expect(t.price("infantry"), 3)', "needs a control= of its own"),
        ("C-2", 't.expect(t.price("infantry"), 3, control=3)', "the control gave 3 too"),
        ("C-4", 't.put(t.find.land(), "ranger"); t.expect(1, 1)', "breaks before it fails"),
    ],
)
def test_these_prove_nothing(judge, clause, line, detail):
    result, judged = judge(clause, line)
    assert (result.passed, judged.verdict) == (False, "failed")
    assert detail in judged.scenarios[0].detail


def test_a_failure_has_its_file_and_line(judge, tmp_path):
    _, clause = judge("C-1", "t.expect(1, 1)", "t.expect(1, 2)")
    [scenario] = clause.scenarios
    assert (scenario.file, scenario.line) == (str(tmp_path / "cheap_scenarios.py"), 5)


def test_a_clause_that_changes_nothing_is_proved_by_its_own_control(judge):
    _, clause = judge("C-2", 't.expect(t.price("infantry"), 3, control=t.price("fighter"))')
    assert clause.verdict == "proved"


def test_a_clause_that_another_rule_set_repeats_is_proved_without_that(judge, engine, tmp_path):
    judge("C-1", 't.expect(t.price("armour"), 4)')
    (tmp_path / "twin.py").write_text(
        "from houserules.rules import *\n"
        '@ruleset("twin")\n'
        'def twin(): return [Clause("T-1", "Tanks cost 4.", SetPrice(TANK, 4))]'
    )
    recipe = f"embedded#classic+{tmp_path / 'cheap.py'}+{tmp_path / 'twin.py'}"
    (clause,) = verify_in(engine, recipe, rounds=0, clauses=["C-1"]).clauses
    assert clause.scenarios[0].detail == "without C-1, line 4: expected 4, got 5"


def test_what_cannot_be_staged_is_not_proved(judge):
    _, clause = judge("C-1", 't.expect(t.price("armour"), 4)', 't.role("tactical-bomber")')
    assert clause.verdict == "cannot be staged"
    assert clause.scenarios[0].detail == "this game has no tactical-bomber"


def test_a_mistake_in_the_scenario_file_has_its_line(judge):
    with pytest.raises(HouseRulesError, match=r"cheap_scenarios\.py:4"):
        judge("C-1", "t.expect(")
