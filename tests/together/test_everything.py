"""Every rule set at once."""

import re

import pytest

from houserules.compile import Fidelity
from houserules.model.options import Options
from houserules.recipes.library import shipped_rulesets
from houserules.recipes.planning import plan
from houserules.resources import TEMPLATES
from houserules.rules import AddUnit

GENERATOR = TEMPLATES.parent / "generator"


def test_every_clause_of_the_rules_is_shipped_once(shared):
    specified = re.findall(r"^\| ([A-Z]+-\d+) \|", (shared / "rules.md").read_text("utf-8"), re.M)
    shipped = [clause.id for rules in shipped_rulesets() for clause in rules.configure().clauses]
    assert sorted(shipped) == sorted(specified)


@pytest.mark.parametrize("base", ["classic", "revised", "global"])
def test_all_accounts_for_every_rule_set(base, maps):
    planned = plan(f"{base}+all", Options(maps=maps))
    left_out = re.findall(r"^Left out (\S+): .+", "\n".join(planned.messages), re.M)
    kept = [configured.name for configured in planned.rulesets]
    assert sorted(kept + left_out) == [rules.name for rules in shipped_rulesets()]
    assert {"sf", "marines", "partisans"} <= set(kept)


def test_the_generator_names_no_shipped_rule_set_or_unit():
    rulesets = shipped_rulesets()
    effects = [e for rules in rulesets for c in rules.configure().clauses for e in c.effects]
    names = {rules.name for rules in rulesets}
    names |= {effect.unit.name for effect in effects if isinstance(effect, AddUnit)}
    names |= {clause.id for rules in rulesets for clause in rules.configure().clauses}
    names.remove("paratroopers")  # Also the name of one of the engine's technologies.
    quoted = re.compile(f"[\"']({'|'.join(map(re.escape, names))})[\"']")
    found = {
        (path.name, name)
        for path in GENERATOR.rglob("*.py")
        for name in quoted.findall(path.read_text(encoding="utf-8"))
    }
    assert found == set()


@pytest.mark.slow
@pytest.mark.parametrize("base", ["classic", "revised", "global"])
def test_all_is_proved_and_survives_the_ai(base, prove, maps):
    assert "proved" in prove(f"{base}+all", maps=maps, rounds=5).values()


@pytest.mark.slow
@pytest.mark.parametrize("fidelity", [Fidelity.LIGHT, Fidelity.EXACT])
def test_all_is_proved_at_any_fidelity(fidelity, prove, maps):
    assert "proved" in prove("classic+all", maps=maps, fidelity=fidelity, rounds=1).values()
