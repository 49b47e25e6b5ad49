"""What the checks say of play, shown by playing a round in the real engine."""

import pytest

from houserules.engine.faults import Crashed
from tests.check.cases import LOADED, SWITCH_OFF, in_trigger
from tests.check.valley import edited, findings, write_map

CRASHING = (
    "trigger-crashes",
    "condition-loop",
    "bare-territory",
    "stranded-unit",
    "missing-capital",
    "missing-definition",
)
CONDITION_HOLDS = ('"Hill:Marsh" count="2"', '"Hill:Marsh" count="1"')


def play_a_round(engine, folder, text):
    write_map(folder, {"games/valley.xml": text})
    engine.driver.new_game(folder / "games" / "valley.xml", folder)
    for _ in range(text.count("<step ")):
        engine.driver.match.finish_step()


def test_what_is_said_to_crash_does(tmp_path, engine):
    play_a_round(engine, tmp_path, edited(*CONDITION_HOLDS))
    for case in LOADED:
        if case.code in CRASHING and engine.installation.engine in case.engines:
            with pytest.raises(Crashed):
                play_a_round(engine, tmp_path, edited(*CONDITION_HOLDS, text=case.text))


@pytest.mark.parametrize(
    "edits",
    [
        ('<option name="conditions"…/>', ""),
        ("before:redsCombatMove", "before:redCombatMove"),
        ('"Use Triggers" value="true"', '"Use Triggers" value="false"'),
        in_trigger("uses", "0"),
        SWITCH_OFF,
    ],
    ids=["no conditions", "no step", "property off", "no uses", "switch off"],
)
def test_a_trigger_that_is_said_never_to_fire_does_not(tmp_path, engine, edits):
    """It would crash if it fired, as the test above shows."""
    text = edited(*CONDITION_HOLDS, 'value="attack"', 'value="attak"', *edits)
    play_a_round(engine, tmp_path, text)
    assert "trigger-never-fires" in {finding.code for finding in findings(tmp_path)}
