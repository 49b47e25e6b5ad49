import pytest

from houserules import rules as r
from houserules.errors import HouseRulesError
from tests.cli.sandbox import write

LATE, BOX = r.Round(2), r.Option("Box")


@pytest.mark.parametrize(
    ("condition", "effect", "words"),
    [
        (BOX, r.Connect("Germany", "Persia"), "cannot be a tick-box"),
        (BOX, r.TurnOrder("Japanese", after="Germans"), "cannot be a tick-box"),
        (LATE, r.AddPower("Finns", like="Germans"), "cannot be switched in play"),
        (LATE, r.GameProperty("Low Luck", True), "cannot be switched in play"),
        (LATE, r.StartingMoney("Germans", 5), "nothing but an Option"),
        (LATE, r.Abilities(r.TANK, supports=True), "settles it as it loads"),
        (BOX, r.StartingUnits("Germans", "Baltic Sea Zone", {r.TANK: 1}), "troops at sea"),
        (r.HeldBy("own", "Persia"), r.Abilities("carrier", deck=3), "for some powers only"),
    ],
)
def test_what_cannot_be_switched_is_refused_at_its_line(apply, condition, effect, words):
    with pytest.raises(HouseRulesError, match=words) as refusal:
        apply(r.While(condition, effect))
    assert (refusal.value.path, refusal.value.line) == effect.origin


def test_support_for_a_defence_cannot_depend_on_the_place(apply):
    with pytest.raises(HouseRulesError, match="only where it helps an attack"):
        apply(r.Support(r.TANK, to=r.INFANTRY, defense=1, territories="Russia"))


def test_support_for_a_defence_cannot_change_for_one_power(apply):
    base = apply(r.Support(r.TANK, to=r.INFANTRY, defense=1)).game
    with pytest.raises(HouseRulesError, match="for some powers only"):
        apply(r.ChangeSupport(r.TANK, bonus=2, powers="Germans"), base=base)


def test_an_effect_that_takes_no_territories_says_what_does():
    with pytest.raises(HouseRulesError, match="has no 'territories'") as refusal:
        r.FirstStrike(r.INFANTRY, territories="Japan")
    assert "first_round()" in refusal.value.hint


def test_a_victory_takes_one_goal_without_a_list(apply):
    goal = r.HeldBy("Axis", "Russia")
    alone, listed = (apply(r.Victory("Axis", goals)).game for goals in (goal, [goal]))
    assert alone.attachments_of("TriggerAttachment")
    assert [t.settings for t in alone.attachments_of("TriggerAttachment")] == [
        t.settings for t in listed.attachments_of("TriggerAttachment")
    ]
    with pytest.raises(HouseRulesError, match="needs conditions or goals"):
        r.Victory("Axis", "Russia")


def test_a_consequence_cannot_be_switched():
    with pytest.raises(HouseRulesError, match="happens once"):
        r.While(LATE, r.Gain(3))


def test_the_game_file_holds_the_usual_value(apply):
    game = apply(r.While(LATE, r.ChangeUnit(r.TANK, attack=5))).game
    assert game.unit("armour").number("attack") == 3


def test_the_notes_list_boxes_and_editable_options(run, tmp_path):
    source = """
from houserules.rules import *

@ruleset("boxes")
def boxes():
    fast = ChangeUnit(TANK, movement=3)
    return [
        Clause("B-1", "Fast tanks.", fast, option=Option("Fast tanks", ticked=False)),
        Clause("B-2", "Less luck.", GameProperty("Low Luck", True, editable=True)),
    ]
"""
    path = write("boxes.py", source).resolve()
    assert run("build", f"classic+{path}", "--xml-only", "-o", tmp_path / "out").status == 0
    assert "Option:  Fast tanks" in run("explain", f"classic+{path}").out
    (game,) = (tmp_path / "out").rglob("*.xml")
    notes = game.read_text(encoding="utf-8").partition("Set these under Map Options")[2]
    assert "Not ticked unless you change it. See B-1." in notes
    assert "Ticked unless you change it. See B-2." in notes


def test_a_condition_added_to_an_optional_action_may_count_once(apply):
    loot = r.Action("Loot", r.Gain(3))
    built = apply(r.While(BOX, loot), r.While(BOX, r.Only(loot, r.Once())))
    assert [clause.status for clause in built.clauses] == ["triggers", "triggers"]
