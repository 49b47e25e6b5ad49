from pathlib import Path

import pytest

from houserules.compile import Fidelity

FORTUNES = Path(__file__).with_name("fortunes.py")
CLASSIC = "classic+sf+raids+spies+paratroopers+partisans"
GLOBAL = "global+assault+sf+raids+partisans"


def not_proved(verdicts):
    return [clause for clause, verdict in verdicts.items() if verdict != "proved"]


def test_the_general_effects_do_what_they_say(prove):
    assert not_proved(prove(f"classic+{FORTUNES}", rounds=1)) == ["F-5"]


def test_a_raid(prove):
    """A sample: on 1.9 each call of a trigger takes time in proportion to all of them."""
    assert prove("classic+raids", only="RAID-8") == {"RAID-8": "proved"}


def test_partisans_on_classic(prove):
    assert not_proved(prove("classic+partisans", rounds=1)) == ["PAR-5"]


@pytest.mark.slow
def test_raids_on_classic(prove):
    assert not_proved(prove("classic+raids", only="raids")) == []


@pytest.mark.slow
def test_spies_on_classic(prove):
    assert not_proved(prove("classic+spies")) == []


@pytest.mark.slow
def test_partisans_on_global(prove, maps):
    assert not_proved(prove("global+partisans", maps=maps)) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "numbers"),
    [
        ("raids", {"sabotage": False, "killed_up_to": 2, "small_loss": 6}),
        ("raids", {"industrial": False, "destroys_up_to": 5}),
        ("raids", {"computer_raids": True}),
        ("partisans", {"attacks": 5, "hit_on": 2}),
        ("spies", {"victims": 2, "killed_up_to": 1}),
    ],
)
def test_other_numbers(prove, rules, numbers):
    settings = {f"{rules}.{name}": value for name, value in numbers.items()}
    prove(f"classic+{rules}", only=rules, settings=settings)


@pytest.mark.slow
@pytest.mark.parametrize("fidelity", [Fidelity.DEFAULT, Fidelity.EXACT])
@pytest.mark.parametrize("recipe", [CLASSIC, GLOBAL])
def test_the_rule_sets_together(prove, engine, maps, recipe, fidelity):
    if engine.installation.engine == "1.9" and recipe == GLOBAL:
        pytest.skip("1.9 takes minutes for each load of a game of this size")
    prove(recipe, maps=maps, fidelity=fidelity, rounds=2)


@pytest.mark.slow
def test_spies_on_global(prove, engine, maps):
    if engine.installation.engine == "1.9":
        pytest.skip("1.9 takes minutes for each load of a game of this size")
    assert not_proved(prove("global+spies", maps=maps)) == ["SPY-8", "SPY-9"]
