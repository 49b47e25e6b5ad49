from pathlib import Path


def test_every_switch_does_what_it_says(prove, maps):
    rules = Path(__file__).with_name("on_classic.py")
    assert set(prove(f"classic+{rules}", maps=maps).values()) == {"proved"}
