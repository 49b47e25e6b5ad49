from pathlib import Path

import pytest

from tests.switching.round_two import EFFECTS, ON_GLOBAL


def test_every_switch_does_what_it_says(prove, maps):
    rules = Path(__file__).with_name("on_classic.py")
    assert set(prove(f"classic+{rules}", maps=maps).values()) == {"proved"}


def test_narrow_supports_a_new_peace_and_scrambling(prove, maps):
    rules = Path(__file__).with_name("on_revised.py")
    assert set(prove(f"revised+{rules}", maps=maps).values()) == {"proved"}


@pytest.mark.slow
@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_comes_and_goes(prove, maps, effect):
    rules = Path(__file__).with_name("round_two.py")
    base = "global" if effect in ON_GLOBAL else "revised"
    verdicts = prove(f"{base}+{rules}", maps=maps, settings={"in-round-two.only": effect})
    assert verdicts == {effect: "proved"}
