"""A bad value is caught on the line that wrote it."""

import pytest

from houserules.errors import HouseRulesError
from houserules.rules import (
    INFANTRY,
    AddUnit,
    Cap,
    ChangeUnit,
    Clause,
    DiceTable,
    LandUnit,
    SetOption,
    ruleset,
)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: LandUnit("a", cost="8"), "needs cost to be a whole number or None, not '8'"),
        (lambda: LandUnit("a", attack=True), "needs attack to be a whole number, not True"),
        (lambda: LandUnit("a", defence=2), "has no 'defence'\nDid you mean 'defense'"),
        (lambda: LandUnit("a", 8, 3), "at most 1 values without a name\n.*cost="),
        (lambda: LandUnit("a", cost=-1), "needs cost to be 0 or more, not -1"),
        (lambda: LandUnit("a:b"), "'a:b' cannot name a unit"),
        (lambda: LandUnit(), "needs 'name'"),
        (lambda: AddUnit("ranger"), "needs unit to be a Unit, not 'ranger'"),
        (lambda: Cap([INFANTRY, 3], 5), "needs units to be text or a Selector"),
        (lambda: ChangeUnit(INFANTRY), "changes nothing"),
        (lambda: SetOption("attack", 2), "exactly one of units="),
        (lambda: DiceTable("Raid", {"1-3": "Hit", "5-6": "Miss"}), "no row for a 4"),
        (lambda: DiceTable("Raid", {"1-4": "Hit", "4-6": "Miss"}), "two rows for a 4"),
        (lambda: Clause("A 1", "Words."), "cannot be a clause's id"),
        (lambda: Clause("A-1", Cap(INFANTRY, 5)), "needs its wording"),
        (lambda: Clause("A-1", "Words.", LandUnit("a")), "which is not an effect"),
        (lambda: ruleset("My Rule")(list), "cannot name a rule set"),
        (lambda: ruleset("a")(lambda cost: []), "'cost' needs a default"),
        (lambda: ruleset("a")(lambda: None).configure(), "must return a list of clauses"),
    ],
)
def test_a_mistake_names_its_cause_and_its_line(mistake, words):
    with pytest.raises(HouseRulesError, match=words) as caught:
        mistake()
    assert (caught.value.path, caught.value.line) == (__file__, mistake.__code__.co_firstlineno)


def test_a_declaration_is_a_frozen_value():
    units = [INFANTRY]
    cap = Cap(units, 5)
    units.append("armour")
    assert cap == Cap([INFANTRY], limit=5)
    assert hash(cap) == hash(Cap([INFANTRY], limit=5))
    with pytest.raises(HouseRulesError, match="cannot be changed"):
        cap.limit = 6


@ruleset("trial")
def trial(cost=4, penalty=-1, veterans=False, unit="ranger"):
    return [Clause("T-1", "Words.")]


def test_settings_are_converted_to_the_type_of_the_default():
    configured = trial.configure({"cost": " 7", "penalty": "-2", "veterans": "Yes", "unit": "12"})
    assert configured.parameters == {"cost": 7, "penalty": -2, "veterans": True, "unit": "12"}


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"cost": "-1"}, "trial.cost must be from 0 to"),
        ({"cost": "7.5"}, "trial.cost must be a whole number, not 7.5"),
        ({"veterans": "maybe"}, "must be True or False"),
        ({"cots": 7}, "Did you mean 'cost'"),
    ],
)
def test_a_bad_setting_is_refused(settings, words):
    with pytest.raises(HouseRulesError, match=words):
        trial.configure(settings)
