import pytest

from tests.cli.sandbox import PRELUDE, rule_file, write


def layer(path, clause, more=""):
    name = path.rpartition("/")[2].removesuffix(".py")
    return write(path, f"{PRELUDE}@ruleset({name!r}{more})\ndef rules():\n    return [{clause}]\n")


def statuses(run, recipe):
    result = run("explain", recipe, "--format", "json")
    assert result.status == 0, result.err
    return {clause["id"]: clause["status"] for clause in result.json["clauses"]}


@pytest.fixture
def club(run):
    layer("rules/club.py", "Clause('H-1', 'Tanks cost 4.', SetPrice(TANK, 4))")


@pytest.mark.parametrize("needs", ["club", "club.py", "../rules/club.py"])
def test_needs_finds_a_file_beside_the_rule_file(run, club, needs):
    rule_file("rules/league.py", more=f", needs={needs!r}")
    wanted = {"H-1": "native", "LEAGUE-1": "note"}
    assert statuses(run, "classic+rules/league.py") == wanted
    assert statuses(run, "classic+rules/league.py+rules/club.py") == wanted


def test_files_may_need_each_other(run):
    rule_file("one.py", more=", needs='two'")
    rule_file("two.py", more=", needs='one.py'")
    assert list(statuses(run, "classic+one.py")) == ["ONE-1", "TWO-1"]


def test_a_needed_file_that_is_not_there_is_named(run):
    rule_file("league.py", more=", needs='gone.py'")
    assert "league.py:2: 'league' needs gone.py" in run("explain", "classic+league.py").refusal


def test_a_disagreement_points_to_overrides(run, club):
    layer("rules/league.py", "Clause('L-1', 'At 6.', SetPrice(TANK, 6))", ", needs='club'")
    assert 'give it overrides="H-1"' in run("explain", "classic+rules/league.py").refusal


def test_only_what_is_needed_can_be_overridden(run, club):
    layer("league.py", "Clause('L-1', 'No sale.', overrides='H-1')")
    assert 'needs="club"' in run("explain", "classic+league.py+rules/club.py").refusal


def test_an_id_may_be_shared_between_rule_sets_but_not_within_one(run, club):
    layer("league.py", "Clause('H-1', 'Fast tanks.', ChangeUnit(TANK, movement=3))")
    assert list(statuses(run, "classic+league.py+rules/club.py")) == ["club-H-1", "league-H-1"]
    both = run("explain", "classic+league.py+rules/club.py", "h-1", "--format", "json").json
    assert [clause["id"] for clause in both["clauses"]] == ["club-H-1", "league-H-1"]
    layer("league.py", "Clause('H-1', 'One.'), Clause('H-1', 'Two.')")
    assert "H-1 is already used in 'league'" in run("explain", "classic+league.py").refusal


@pytest.mark.parametrize(("option", "unticked"), [(None, 6), ("Dear tanks", 4)])
def test_an_override_is_played(run, club, prove, option, unticked):
    clause = f"Clause('H-1', 'At 6.', SetPrice(TANK, 6), overrides='H-1', option={option!r})"
    path = layer("rules/league.py", clause, ", needs='club'")
    scenario = f"""
from houserules.proof import scenario

@scenario("H-1")
def tanks_cost_six(t):
    def price(ticked):
        t.set_property("Dear tanks", ticked)
        t.advance("purchase")
        return t.price("armour")

    t.expect((t.imagine(lambda: price(True)), price(False)), (6, {unticked}))
"""
    write("rules/league_scenarios.py", scenario)
    assert prove(f"classic+{path.resolve()}", only="league") == {"league-H-1": "proved"}


def test_a_unit_that_no_clause_adds_is_refused(run):
    rule_file("mine.py", "SetPrice(TANK, 4), Bonus(LandUnit('ranger'), attack=1)")
    refusal = run("explain", "classic+mine.py").refusal
    assert "mine.py:4: MINE-1 is about the unit 'ranger', but no clause adds it" in refusal


def test_a_flag_that_no_clause_sets_is_mentioned(run):
    rule_file("mine.py", "Event('E', Flag('Winter').set(), only=~Flag('Wintr'))")
    told = " ".join(run("explain", "classic+mine.py").err.split())
    assert "'Wintr', which no clause sets. Did you mean 'Winter'?" in told


def test_a_function_that_hides_another_is_refused(run):
    twice = "@ruleset({!r})\ndef rules():\n    return [Clause('A-1', 'A rule.')]\n"
    write("mine.py", PRELUDE + twice.format("one") + twice.format("two"))
    assert "mine.py:5: the function rules hides" in run("explain", "classic+mine.py").refusal


def test_a_misspelt_power_in_a_parameter_is_refused(run):
    effects = "SetPrice(TANK, 4), StartingMoney(AnyOf([power]), 5)"
    rule_file("mine.py", effects, arguments="power='Italians'")
    assert run("explain", "classic+mine.py").status == 0
    refusal = run("explain", "classic+mine.py", "--set", "mine.power=Britsh").refusal
    assert "mine.power: this game has no power 'Britsh'" in refusal
    assert "Did you mean 'British'?" in refusal
