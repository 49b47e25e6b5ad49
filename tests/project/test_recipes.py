import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import houserules
from houserules.recipes.planning import plan
from houserules.recipes.recipe import parse
from tests.cli.sandbox import PRELUDE, game_named, manifest, rule_file, snapshot, write


def ids(run, *arguments):
    return [
        clause["id"] for clause in run("explain", *arguments, "--format", "json").json["clauses"]
    ]


def test_order_case_spaces_and_repeats_never_change_a_byte(run):
    rule_file("extra.py", "SetPrice(TANK, 4)")
    spellings = [
        "classic+sf+extra.py",
        "CLASSIC + ./extra.py + SF",
        "sf+extra.py+Classic+sf+./extra.py",
    ]
    built = [run("build", s, "--xml-only", "-o", n).path for n, s in enumerate(spellings)]
    assert snapshot(built[0]) == snapshot(built[1]) == snapshot(built[2])
    assert manifest(built[0])["recipe"] == "classic+extra+sf"


def test_paths_may_hold_plus_signs_spaces_and_accents(run):
    write("A+A maps/clássico+1.xml", game_named("Mine"))
    rule_file("c++/a+b.py", name="ab")
    assert ids(run, "A+A maps/clássico+1.xml+c++/a+b.py+sf")[:2] == ["AB-1", "SF-1"]


def test_a_folder_named_like_a_recipe_does_not_replace_it(run):
    Path("classic+sf").mkdir()
    Path("classic").mkdir()
    assert "SF-1" in ids(run, "classic+sf")


def test_a_windows_drive_stays_in_its_path(home):
    recipe = parse(r"C:\maps\x.xml+sf+D:\rules\mine.py")
    assert recipe.base == r"C:\maps\x.xml"
    assert recipe.rules == (Path(r"D:\rules\mine.py"), "sf")


def test_a_tilde_after_a_plus_is_the_home_folder(run, home):
    rule_file(home / "mine.py")
    assert ids(run, "classic+~/mine.py") == ["MINE-1"]


def test_what_a_rule_set_needs_is_added_and_said(run):
    rule_file("elite.py", more=", needs='sf'")
    result = run("build", "classic+elite.py", "--xml-only")
    assert "Added sf, which elite needs." in result.err
    assert [rules["name"] for rules in manifest(result.path)["rulesets"]] == ["elite", "sf"]
    assert "Added" not in run("explain", "classic+elite.py+sf").err


def test_a_bundle_stands_for_its_members(run):
    write("night.py", PRELUDE + "night = Bundle('night', ['sf', 'mine'], title='Night')\n")
    rule_file("mine.py")
    assert ids(run, "classic+night.py+mine.py") == ids(run, "classic+sf+mine.py")
    assert ids(run, "classic+night.py") == ids(run, "classic+sf+mine.py")
    Path("mine.py").unlink()
    assert "night.py:2: 'night' needs 'mine'" in run("explain", "classic+night.py").refusal


def test_all_takes_what_fits_and_accounts_for_the_rest(run):
    result = run("explain", "classic+all", "--format", "json")
    taken = {clause["ruleset"] for clause in result.json["clauses"]}
    assert "sf" in taken
    for rules in houserules.inventory().rulesets:
        assert (rules.name in taken) != (f"Left out {rules.name}: " in result.err)


def test_a_setting_goes_to_the_recipes_that_have_its_rule_set(run):
    result = run("build", "classic", "classic+sf", "--set", "SF.Cost=7", "--xml-only")
    bare, changed = map(manifest, result.out.splitlines())
    assert bare["rulesets"] == []
    assert changed["rulesets"][0]["parameters"]["cost"] == 7


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("clasic+sf", "there is no base game 'clasic'\nDid you mean 'classic'?"),
        ("classic+sff", "there is no rule set 'sff'\nDid you mean 'sf'?"),
        ("classic+sf --set sf.cots=7", "'sf' has no parameter 'cots'\nDid you mean 'cost'?"),
        ("classic+sf --set sf.cost=-1", "sf.cost must be from 0 to"),
        ("classic+sf --set sf.cost=seven", "sf.cost must be a whole number, not seven"),
        ("classic+sf --set cost=7", "Did you mean 'sf.cost'?"),
        ("classic+sf --set sf.cost", "--set needs a name and a value"),
        ("classic+sf --set sf.cost=7 --set sf.cost=9", "two values: 7 and 9"),
        ("classic --set sf.cost=7", "the recipe has no rule set 'sf'"),
        ("classic+sf --exact --light", "opposite things"),
        ("classic+sf --role infantry=infantri", "Did you mean 'infantry'?"),
        ("classic+sf --set sf.unit=a:b", "with sf.unit=a:b, 'a:b' cannot name a unit"),
        ("classic#iron_blitz", "the base map 'classic' is not on this computer"),
        ("classic++sf", "has an empty part"),
        ("sf", "Did you mean 'classic+sf'?"),
        ("classic+./absent.py", "absent.py: no such file"),
        ("absent.xml+sf", "absent.xml: no such file or folder"),
        ("global+sf", "`houserules fetch global`, or get 'World War II Global' from Download Maps"),
        ("classic+sf --maps absent", "absent: no such folder, but --maps names it"),
        ("", "there is nothing to build"),
    ],
)
def test_a_wrong_call_gives_one_clear_message_and_writes_nothing(run, arguments, words):
    assert words in run("build", *arguments.split()).refusal
    assert not list(Path().iterdir())


def test_a_rule_file_runs_only_when_it_is_named(run):
    write("rangers.py", "open('ran', 'w').close()")
    assert "write +./rangers.py" in run("build", "classic+rangers").refusal
    assert not Path("ran").exists()


PIECES = ["+", "sf", "classic", "#", "/", "\\", "~", ".py", ".xml", "\0", "\ud800", " ", "é" * 300]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(st.sampled_from(["", "classic+"]), st.lists(st.sampled_from(PIECES), max_size=4))
def test_any_text_is_a_recipe_or_a_clear_refusal(home, start, pieces):
    # A leading slash would name the real machine's files.
    text = re.sub(r"(^|\+) *(?=/)", r"\1.", start + "".join(pieces))
    try:
        understood = plan(text).recipe
    except houserules.HouseRulesError:
        return
    assert understood in ("classic", "classic+sf")
