"""The largest example: Balanced Mod, and the same scenarios on the mod's own game file."""

import re
from pathlib import Path

import pytest

from houserules.api.verify import scenarios_of
from houserules.compile import Target, compile_game
from houserules.engine.faults import Refused
from houserules.game import Game, GameDocument
from houserules.proof.expectations import Expectations
from houserules.proof.signals import Unmet
from houserules.proof.stage import Stage
from houserules.proof.table import Table
from houserules.recipes.library import load
from houserules.rules.declaration import parts_of
from houserules.rules.edits.raw import RawEdit

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "balanced.py"
WORDS_OF_BOXES = {
    "Iwo Jima": "Iwo Jima",
    "Lend-Lease": "Lend Lease",
    "Carolines": "Carolines",
    "North Africa": "North Africa",
    "Southern Europe": "Sicily",
    "Guerrilla": "Guerrilla",
    "Vichy": "Vichy",
}
"""A word of each of our tick-boxes, and one of the mod's."""


class TheirTable(Table):
    def set_property(self, name, value):
        word = next((theirs for ours, theirs in WORDS_OF_BOXES.items() if ours in name), name)
        super().set_property(next(each for each in self.game.properties if word in each), value)


def test_it_builds_with_every_clause_enforced_and_no_raw_edit(global_1940):
    (rules,) = load(EXAMPLE)
    built = compile_game(global_1940, [rules.configure()])
    assert {clause.status for clause in built.clauses} == {"native", "triggers"}
    assert {c.id for c in built.clauses} == {id for s in scenarios_of(rules) for id in s.clauses}
    effects = [clause.effects for clause in rules.configure().clauses]
    assert not any(isinstance(part, RawEdit) for part in parts_of(effects))
    assert len(EXAMPLE.read_text(encoding="utf-8").splitlines()) <= 450


@pytest.mark.slow
def test_every_clause_is_proved(prove, maps):
    assert set(prove(f"global+{EXAMPLE}", maps=maps).values()) == {"proved"}


@pytest.mark.slow
def test_the_mods_own_file_differs_just_where_the_docs_say(engine, maps):
    folder = maps / "world_war_ii_global/map"
    file = folder / "games/ww2global40_balanced.xml"
    unchanged = compile_game(Game(GameDocument.read(file)), [], Target(engine.installation.engine))
    stage, failed = Stage(unchanged, file, folder), {}
    engine.driver.new_game(file, folder)
    start = engine.driver.mark()
    for each in scenarios_of(*load(EXAMPLE)):
        engine.driver.rewind(start)
        try:
            each.play(TheirTable(engine, stage, stage, None, Expectations()))
        except (Unmet, Refused) as difference:
            failed[each.play.__name__] = str(difference)
    engine.driver.forget(start)
    page = (ROOT / "docs" / "balanced.md").read_text(encoding="utf-8")
    assert set(failed) == set(re.findall(r"^\| BM-\d+ \| `(\w+)`", page, re.MULTILINE)), failed
