from pathlib import Path

import pytest

from houserules import rules
from houserules.errors import HouseRulesError
from houserules.proof.results import Verdict
from houserules.rules.declaration import parts_of
from houserules.rules.edits.raw import RawEdit
from scripts.generate_docs import COOKBOOK, NO_TICK_BOX, cookbook
from tests.cli.sandbox import write

SAMPLE = ("hard-winter", "wolf-packs", "tokyo-express", "optional-rules")
FIRST_ROUND = ("atlantic-wall", "dive-bombers")
AFTER_THE_FIRST_STEP = """

def begun(found):
    return found._replace(play=lambda t: (t.end_step(), found.play(t)))

globals().update({name: begun(each) for name, each in globals().items() if hasattr(each, "play")})
"""


def recipes(quick, but=()):
    return [
        pytest.param(each, id=each.name, marks=() if each.name in quick else pytest.mark.slow)
        for each in cookbook()
        if each.name not in but
    ]


@pytest.fixture
def proved(prove, engine, maps):
    """The clauses of a recipe's file that are proved: all, but for first rounds on 1.9."""

    def proved(recipe, path):
        fidelity = "exact" if "--exact" in recipe.summary else None
        verdicts = prove(f"{recipe.written_for}+{path}", maps=maps, fidelity=fidelity)
        too_old = engine.installation.engine == "1.9" and recipe.name in FIRST_ROUND
        assert set(verdicts.values()) == {Verdict.NEEDS_NEWER_ENGINE if too_old else "proved"}
        return [] if too_old else list(verdicts)

    return proved


def test_no_rule_is_long_or_uses_the_engines_names():
    for each in cookbook():
        assert len(Path(each.origin.path).read_text(encoding="utf-8").splitlines()) <= 45
        effects = [clause.effects for clause in each.configure().clauses]
        assert not any(isinstance(part, RawEdit | rules.GameProperty) for part in parts_of(effects))


@pytest.mark.parametrize("recipe", recipes(SAMPLE))
def test_a_rule_builds_and_is_proved(recipe, run, proved, maps):
    wanted = f"{recipe.written_for}+{recipe.origin.path}"
    assert run("build", wanted, "--maps", maps, "--xml-only").status == 0
    proved(recipe, recipe.origin.path)


@pytest.mark.parametrize("recipe", recipes(["corners", "two-hits"], but=["optional-rules"]))
def test_a_rule_is_played_only_while_its_box_is_ticked(recipe, home, proved):
    path = Path(recipe.origin.path)
    for name in ("readings.py", path.name):
        source = (COOKBOOK / "scenarios" / name).read_text(encoding="utf-8")
        write(f"scenarios/{name}", source + AFTER_THE_FIRST_STEP)

    def with_box(ticked):
        box = f"option=r.Option('Box', ticked={ticked}), written_for="
        file = write(path.name, path.read_text(encoding="utf-8").replace("written_for=", box))
        return proved(recipe, file.resolve())

    if recipe.name in NO_TICK_BOX:
        with pytest.raises(HouseRulesError, match="cannot be"):
            with_box(True)
    elif clauses := with_box(True):
        with pytest.raises(AssertionError) as unticked:
            with_box(False)
        assert [id for id in clauses if f"{id}: failed" not in str(unticked.value)] == []
