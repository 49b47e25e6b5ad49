"""What holds for any rule that the core language can say. Each seed is one random rule set."""

from pathlib import Path
from random import Random

import pytest

from houserules.check import require_valid
from houserules.compile import Status, Target, compile_game
from houserules.game import Engine, Game, GameDocument, embedded
from houserules.rules import (
    TACTICAL_BOMBER,
    Action,
    ChangeUnit,
    Clause,
    Event,
    Present,
    SetPrice,
    ruleset,
)
from tests.generated.effects import effect

CLASSIC = Game(GameDocument.parse(embedded.game_xml("classic"), "classic"))
PAYOUTS = Path(__file__).with_name("payouts.py")


def seeds(quick, slow):
    marked = [pytest.param(n, marks=[pytest.mark.slow] * (n >= quick)) for n in range(slow)]
    return pytest.mark.parametrize("seed", marked)


def clauses(seed, count=3):
    rng = Random(seed)
    return [Clause(f"G-{n}", "A rule.", effect(rng, f"Rule {n}")) for n in range(count)]


def compiled(clauses, engine=Engine.NEWEST):
    # A rule set of which nothing applies is refused, and a random one may be such.
    anchor = Clause("A-1", "A rule that applies.", ChangeUnit("bomber", defense=2))
    rules = ruleset("generated")(lambda: [anchor, *clauses])
    return compile_game(CLASSIC, [rules.configure()], Target(engine))


@seeds(24, 600)
def test_it_builds_and_passes_check(seed):
    engine = list(Engine)[seed % len(Engine)]
    assert require_valid(CLASSIC, compiled(clauses(seed), engine).game, engine) == []


@seeds(4, 60)
def test_it_loads(seed, engine, tmp_path):
    game_file = tmp_path / "game.xml"
    game = compiled(clauses(seed), engine.installation.engine).game
    game_file.write_bytes(game.document.to_bytes())
    assert engine.refusal(game_file) is None


@seeds(12, 200)
def test_a_clause_that_does_not_apply_changes_no_byte(seed):
    rng = Random(-seed)
    drawn = effect(rng, "Absent")
    impossible = [drawn.only, Present(TACTICAL_BOMBER, where="India")]
    if isinstance(drawn, Event):
        never = Event("Never", drawn.then, at=drawn.at, places=drawn.places, only=impossible)
    else:
        never = Action(drawn.button, drawn.then, at=drawn.at, places=drawn.places, only=impossible)
    others = clauses(seed, 2)
    with_it = list(others)
    with_it.insert(rng.randint(0, 2), Clause("N-1", "It cannot apply.", never))
    before, after = compiled(others), compiled(with_it)
    assert next(c.status for c in after.clauses if c.id == "N-1") is Status.NOT_APPLICABLE
    assert after.game.document.to_bytes() == before.game.document.to_bytes()
    assert after.texts == before.texts


@seeds(12, 200)
def test_an_unrelated_clause_changes_no_other(seed):
    def without_prices(game):
        lines = game.document.to_bytes().splitlines()
        return [line for line in lines if b"<cost " not in line]

    def reports(compilation):
        """Clauses that need the same condition share it, so the attachments may be another's."""
        own = [report for report in compilation.clauses if report.id.startswith("G-")]
        return [(each.status, each.differences, each.encodings, each.tables) for each in own]

    others = clauses(seed, 2)
    before = compiled(others)
    priced = compiled([Clause("P-1", "A price.", SetPrice("battleship", 20)), *others])
    assert without_prices(priced.game) == without_prices(before.game)
    joined = compiled([Clause("U-1", "Another.", effect(Random(-seed), "Unrelated")), *others])
    assert reports(priced) == reports(joined) == reports(before)


@seeds(2, 30)
def test_a_condition_pays_exactly_when_it_is_true(seed, prove):
    assert prove(f"embedded#classic+{PAYOUTS}", settings={"payouts.seed": seed}) == {
        "PAY-1": "proved"
    }
