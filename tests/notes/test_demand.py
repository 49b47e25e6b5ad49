import pytest

from houserules.recipes.planning import plan
from tests.cli.sandbox import rule_file


@pytest.mark.parametrize(
    ("unit", "demand"),
    [
        ("LandUnit('x', cost=8, attack=3, defense=3, movement=2)", "seldom"),
        ("LandUnit('x', cost=5, attack=3, defense=3, movement=2)", "often"),
        ("LandUnit('x', cost=2, attack=0, defense=2)", "often"),
        ("LandUnit('x', cost=6, attack=3, defense=3, movement=2)", "sometimes"),
        ("LandUnit('x', cost=0, attack=1, defense=1)", "often"),
        ("LandUnit('x', cost=1, attack=5, options={'isSuicideOnAttack': True})", "never"),
        ("AirUnit('x', cost=9, attack=4, defense=4, movement=6)", "often"),
        ("AirUnit('x', cost=20, attack=1, defense=1)", "seldom"),
        ("SeaUnit('x', cost=6, attack=3, defense=3)", "often"),
        ("SeaUnit('x', cost=30, attack=3, defense=3)", "seldom"),
        ("SeaUnit('x', cost=9, carries=4)", "often"),
        ("Structure('x', cost=1)", "never"),
        ("LandUnit('x')", None),
    ],
)
def test_whether_the_computer_buys_a_new_unit(home, unit, demand):
    rule_file("mine.py", f"AddUnit({unit})")
    assert plan("classic+mine.py").compile().demand.get("x") == demand
