from pathlib import Path

import pytest

import houserules
from houserules import Engine, Fidelity, Options
from houserules.api.verify import verify_in

SITUATIONS = Path(__file__).with_name("situations.py")
ASSAULT = ["airborne", "marines", "landings", "divisions"]


def test_assault_on_classic(prove):
    sample = ["AB-2", "AB-6", "MAR-2", "LAND-1", "DIV-1", "DIV-2", "DIV-4", "DIV-5", "DIV-6"]
    verdicts = prove("classic+assault", only=sample, rounds=1)
    assert verdicts == dict.fromkeys(sample, "proved")


@pytest.mark.slow
def test_assault_on_global(prove, maps):
    verdicts = prove("global+assault", maps=maps, only=ASSAULT, rounds=1)
    enforced_by_every_engine = {"AB-2", "AB-4", "AB-6", "MAR-2", "MAR-4", "LAND-1", "DIV-6"}
    assert {verdicts[clause] for clause in enforced_by_every_engine} == {"proved"}


def test_counted_drops(prove):
    clauses = ["AB-2", "AB-5", "AB-6"]
    verdicts = prove("classic+airborne", fidelity=Fidelity.EXACT, only=clauses)
    assert verdicts == dict.fromkeys(clauses, "proved")


def test_five_divisions_in_a_game(prove):
    settings = {"divisions.rebuy": False, "divisions.limit": 2}
    assert prove("classic+marines", settings=settings, only="DIV-3") == {"DIV-3": "proved"}


def test_the_computer_buys_new_units(prove):
    settings = {"sf.computer_buys": True, "marines.computer_buys": True}
    verdicts = prove("classic+sf+marines", settings=settings, only=["SF-AI", "MAR-AI"], rounds=1)
    assert verdicts == {"SF-AI": "proved", "MAR-AI": "proved"}


@pytest.mark.slow
def test_a_fast_ai_that_moves_in_an_extra_step_fails_the_run(engine, tmp_path):
    options = Options(fidelity=Fidelity.EXACT, engine=engine.installation.engine)
    (built,) = houserules.build("embedded#classic+sf", options=options, output=tmp_path)

    def failure():
        played = verify_in(engine, str(built.path), rounds=1, ai="fast", clauses=["SF-5"])
        return played.computer.failure

    assert failure() is None
    (file,) = built.path.rglob("*.xml")
    xml = file.read_text("utf-8").replace("canNotMoveDuringCombatMove", "canEscort")
    file.write_text(xml.replace('"airborneMove" value="true"', '"airborneMove" value="false"'))
    assert "step that it should skip" in failure()


def test_self_propelled_artillery(prove):
    assert prove(f"classic+landings+{SITUATIONS}", only="LAND-6") == {"LAND-6": "proved"}


@pytest.mark.slow
@pytest.mark.parametrize("fidelity", [Fidelity.DEFAULT, Fidelity.EXACT])
def test_the_other_situations(prove, engine, fidelity):
    verdicts = prove(f"classic+{SITUATIONS}", fidelity=fidelity, rounds=1)
    left = set()
    if fidelity is Fidelity.DEFAULT:
        left |= {"COVER", "BEACHHEAD", "UNAIDED", "SEASICK"}
    if engine.installation.engine is Engine.V1_9:
        left |= {"OPENING", "AT-SEA"}
    assert {clause for clause, verdict in verdicts.items() if verdict != "proved"} == left


@pytest.mark.slow
@pytest.mark.parametrize("fidelity", Fidelity)
@pytest.mark.parametrize("recipe", ["global+assault", "global+assault+sf", "classic+assault+sf"])
def test_every_build(prove, maps, recipe, fidelity):
    assert "proved" in prove(recipe, maps=maps, fidelity=fidelity, rounds=3).values()
