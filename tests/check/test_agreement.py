"""The real engine as judge. `-m slow -s` runs the whole sweeps and prints their figures."""

import pytest

from houserules.check import errors
from houserules.check.findings import REFUSALS
from houserules.game import Game, GameDocument
from tests.check.mutations import mutants
from tests.check.valley import findings, write

SMALL = 450_000


def codes(path, engine):
    return {each.code for each in errors(Game(GameDocument.read(path)), engine.installation.engine)}


@pytest.mark.parametrize("every", [17, pytest.param(1, marks=pytest.mark.slow)])
def test_a_real_game_is_said_to_be_refused_exactly_if_the_engine_refuses_it(corpus, engine, every):
    refused = {path.name: bool(engine.refusal(path)) for path in corpus[::every]}
    print(f"{engine.installation.engine}: {sum(refused.values())} of {len(refused)} refused")
    assert {path.name: bool(codes(path, engine) & REFUSALS) for path in corpus[::every]} == refused


@pytest.mark.parametrize(
    ("count", "seed"), [(50, 1), pytest.param(1000, 3, marks=pytest.mark.slow)]
)
def test_check_and_the_engine_agree_on_mutated_games(tmp_path, corpus, engine, count, seed):
    small = [path for path in corpus if path.stat().st_size < SMALL]
    candidates = small if count > 100 else small[::10]
    games = [path for path in candidates if not engine.refusal(path)]
    refused, crashing, disputes = 0, 0, []
    for description, content in mutants(games, count, seed):
        refusal = engine.refusal(path := write(tmp_path / "game.xml", content))
        refused += bool(refusal)
        found = codes(path, engine)
        if bool(found & REFUSALS) != bool(refusal):
            disputes.append(f"{description}: {refusal}")
        elif found and not refusal:
            crashing += 1
    print(f"{engine.installation.engine}: {len(games)} games, {refused} of {count} refused")
    print(f"{crashing} load with an error in play, {len(disputes)} disputed", *disputes, sep="\n")
    assert count / 4 < refused < count * 3 / 4
    assert len(disputes) <= count * 0.02


def test_each_reported_fault_is_found_and_named(shared):
    """The table in that folder's README gives each file and what a message must mention."""
    folder = shared / "faults"
    assert findings(folder / "base.xml") == ()
    table = (folder / "README.md").read_text(encoding="utf-8").splitlines()
    rows = [[cell.strip(" `") for cell in line.split("|")] for line in table if line[:3] == "| `"]
    assert len(rows) == len(list(folder.glob("*.xml"))) - 1
    for _, name, _, mention, outcome, _ in rows:
        (severity,) = {f.severity for f in findings(folder / name) if mention in f.message}
        assert (severity == "error") == ("rejects" in outcome or "crashes" in outcome), name
