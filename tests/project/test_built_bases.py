"""A map that houserules built, given as a base."""

import shlex
import shutil

import pytest

from tests.cli.sandbox import manifest, rule_file, small_map, snapshot, write


@pytest.mark.parametrize("form", [[], ["--zip"], ["--xml-only"]])
def test_it_is_refused_with_a_recipe_that_gives_the_same_map(run, form):
    flags = ["--set", "sf.cost=7", "--light", "--role", "infantry=infantry", *form]
    built = run("build", "bridge+sf", *flags).path
    refusal = run("build", built, "--xml-only").refusal
    recipe = shlex.split(refusal.splitlines()[1].removeprefix("Use its recipe: "))
    assert run("build", *recipe, *form, "-o", "again").status == 0
    assert snapshot("again") == snapshot("output")


def test_the_recipe_takes_in_the_rules_that_were_to_be_added(run):
    built = run("build", "bridge+partisans", "--xml-only").path
    game = built / "games/bridge_partisans.xml"
    for base in (built, game):
        assert "recipe: bridge+partisans+sf\n" in run("explain", f"{base}+sf+partisans").refusal


def test_an_edited_build_is_its_owners_game_and_keeps_its_clauses(run):
    small_map("base")
    mine = shutil.copytree(run("build", "base+sf").path, "mine")
    game = "mine/games/classic_sf.xml"
    write(game, snapshot(mine)["games/classic_sf.xml"].replace(b'"24"', b'"25"'))
    assert "already has the rule set 'sf'" in run("build", "mine+sf").refusal
    alone = run("build", "mine").path
    assert manifest(alone)["game"] == "Classic + sf (edited)"
    assert not any(b"no house rules" in data for data in snapshot(alone).values())
    rule_file("more.py")
    built = run("build", "mine+more.py").path
    ids = [clause["id"] for clause in manifest(built)["clauses"]]
    assert ids == [*(f"SF-{n}" for n in range(1, 6)), "MORE-1"]
    notes = snapshot(built)[f"games/{built.name}.notes.html"].decode()
    assert all(id in notes and id in (built / "APPENDIX.md").read_text("utf-8") for id in ids)


@pytest.mark.parametrize("place", ["a+b", "a+b.zip"])
@pytest.mark.parametrize("game", ["east", "Front: East", "East + West"])
@pytest.mark.parametrize("rules", ["sf", "./mine.py", "sf+mine.py"])
def test_rules_may_follow_one_game_of_a_map(run, place, game, rules):
    small_map("a+b", {"east.xml": "Front: East", "both.xml": "East + West"})
    shutil.make_archive("a+b", "zip", "a+b")
    rule_file("mine.py")
    base, *words = (
        run("explain", f"{place}#{game}+{rules}", "--format", "json")
        .json["recipe"]
        .rsplit("+", rules.count("+") + 1)
    )
    assert base == {"east": "Front: East"}.get(game, game)
    assert set(words) == set(rules.replace("./", "").replace(".py", "").split("+"))
