"""`verify` on the shipped rule sets, on built maps and on other people's games."""

import itertools
import json
import subprocess
import sys
from unittest.mock import ANY

import pytest
from lxml import etree

from houserules import build
from houserules.api.verify import scenarios_of, verify_in
from houserules.compile import Fidelity, compile_game
from houserules.errors import HouseRulesError
from houserules.game import Engine
from houserules.game.bases import find_base
from houserules.model.options import Options
from houserules.recipes import library
from houserules.recipes.planning import plan

CLASSIC = "embedded#classic"


def run(installation, *arguments):
    command = [sys.executable, "-m", "houserules", "verify", "--triplea", installation.jar]
    return subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)


def test_special_forces_by_default(prove):
    verdicts = prove(f"{CLASSIC}+sf", rounds=2)
    assert list(verdicts.values()) == ["proved"] * 5


def test_special_forces_exactly(prove, maps):
    verdicts = prove("classic+sf", maps=maps, fidelity=Fidelity.EXACT, rounds=1)
    assert list(verdicts.values()) == ["proved"] * 5


def test_scenarios_follow_the_settings_to_another_base(prove, maps):
    settings = {"cost": 11, "attack": 2, "movement": 1, "drop_attack": 5, "unit": "ranger"}
    prove("global+sf", maps=maps, settings={f"sf.{key}": v for key, v in settings.items()})


SHIPPED = library.shipped_rulesets()
CORNERS = [(Engine.V1_9, Fidelity.LIGHT), (Engine.NEWEST, Fidelity.EXACT)]
TARGETS = [
    pytest.param(*target, marks=() if target in CORNERS else pytest.mark.slow)
    for target in itertools.product(Engine, Fidelity)
]


@pytest.mark.parametrize(("version", "fidelity"), TARGETS)
@pytest.mark.parametrize("ruleset", SHIPPED, ids=lambda ruleset: ruleset.name)
def test_every_enforced_clause_that_ships_has_a_scenario(ruleset, version, fidelity, maps):
    always = {c for s in scenarios_of(ruleset) if not (s.encodings or s.needs) for c in s.clauses}
    in_doubt = {clause.id for clause in ruleset.configure().clauses} - always
    if not in_doubt:
        return
    # Some rule sets mean nothing without one that needs them.
    host = next((other for other in SHIPPED if ruleset.name in other.needs), ruleset)
    options = Options(maps=maps, engine=version, fidelity=fidelity)
    compiled = plan(f"{host.written_for or 'classic'}+{host.name}", options).compile()
    scenarios = [s for each in compiled.rulesets for s in scenarios_of(each.ruleset)]
    enforced = [c for c in compiled.clauses if c.id in in_doubt and c.status.enforced]
    assert [c.id for c in enforced if not any(s.applies(c, compiled) for s in scenarios)] == []


def test_a_small_rule_set_in_a_large_game_is_controlled_on_its_own(engine, monkeypatch):
    compiled = []

    def compile_and_note(base, rulesets, target, without=()):
        compiled.append(([each.name for each in rulesets], set(without)))
        return compile_game(base, rulesets, target, without=without)

    monkeypatch.setattr("houserules.proof.builds.compile_game", compile_and_note)
    result = verify_in(engine, f"{CLASSIC}+sf+raids", rounds=0, clauses=["SF-2"])
    assert [clause.verdict for clause in result.clauses] == ["proved"]
    assert compiled == [(["sf"], set()), (["sf"], {"SF-2"})]


def test_a_built_map_without_its_drop_bonus_fails_on_sf_2(installation, tmp_path):
    build(f"{CLASSIC}+sf", options=Options(engine=installation.engine), output=tmp_path)
    [game_file] = tmp_path.glob("*/games/*.xml")
    game = etree.parse(game_file)
    [bonus] = game.xpath("//attachment[option[@name='unitType' and @value='special_forces']]")
    bonus.getparent().remove(bonus)
    game.write(game_file)

    done = run(installation, game_file.parent.parent, "--rounds", "0")

    assert done.returncode == 1
    rows = [line.split()[:2] for line in done.stdout.splitlines() if line.startswith("SF-")]
    assert [clause for clause, verdict in rows if verdict == "failed"] == ["SF-2"]
    assert "expected [4], got [3]" in done.stdout


def test_json_for_one_clause(installation):
    done = run(installation, f"{CLASSIC}+sf", "--only", "sf-3", "--rounds", "1", "--format", "json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["passed"], report["engine"]) == (0, True, installation.engine)
    assert [(c["id"], c["verdict"]) for c in report["clauses"]] == [("SF-3", "proved")]
    assert report["computer"] == {"rounds": 1, "failure": None, "stumbles": ANY}


def test_a_wrong_clause_is_named(engine):
    with pytest.raises(HouseRulesError, match="no clause or rule set 'SF-9'"):
        verify_in(engine, f"{CLASSIC}+sf", clauses=["SF-9"])


def edited_classic(folder, old, new):
    xml = find_base(CLASSIC).game.document.to_bytes().decode()
    assert old in xml
    (folder / "game.xml").write_bytes(xml.replace(old, new, 1).encode())
    return str(folder / "game.xml")


def test_another_game_that_does_not_load_fails(engine, tmp_path):
    result = verify_in(engine, edited_classic(tmp_path, 'name="movement"', 'name="speed"'))
    assert not result.passed
    assert "peed" in result.refusal


def test_the_ai_finds_what_fails_only_in_play(engine, tmp_path):
    start = '<attachment attachTo="Germans" type="player" javaClass="games.strategy.triplea.'
    trap = f"""
        {start}attachments.RulesAttachment" name="conditionAttachment_on">
          <option name="switch" value="true"/></attachment>
        {start}attachments.TriggerAttachment" name="triggerAttachment_trap">
          <option name="conditions" value="conditionAttachment_on"/>
          <option name="when" value="before:germanPlace"/><option name="unitType" value="armour"/>
          <option name="unitProperty" value="speed" count="3"/></attachment>
        </attachmentList>"""
    result = verify_in(engine, edited_classic(tmp_path, "</attachmentList>", trap))
    assert (result.passed, result.refusal, result.clauses) == (False, None, ())
    assert result.computer.failure.startswith("in round 1, step germanPlace: ")
