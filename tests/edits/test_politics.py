from pathlib import Path

import pytest

from houserules import rules as r
from houserules.errors import HouseRulesError

RULES = Path(__file__).with_name("politics.py")
TRUCE = r.ChangeRelationship("own", "Japanese", "neutral")


@pytest.mark.parametrize("base", ["classic", pytest.param("global", marks=pytest.mark.slow)])
def test_politics_play_as_written(prove, maps, base):
    verdicts = prove(f"{base}+{RULES}", maps=maps, settings={"politics.game": base})
    assert set(verdicts.values()) == {"proved"}


@pytest.mark.parametrize(
    ("then", "terms", "words"),
    [
        (r.Gain(3), {}, "can only change relationships"),
        ([], {}, "can only change relationships"),
        (r.ChangeRelationship("own", "enemy", "neutral"), {}, 'cannot say "enemy"'),
        (r.ChangeRelationship("own", "Russians", "war"), {}, "changes no relationship"),
        (r.ChangeRelationship("own", "Japanese", "nutral"), {}, "no relationship 'nutral'"),
        (r.ChangeRelationship("own", "Japanse", "neutral"), {}, "Japanse"),
        (TRUCE, {"chance": 7}, "at most 6"),
        (TRUCE, {"only": r.Present(r.TANK)}, "needs a place"),
    ],
)
def test_a_mistake_is_named_at_its_line(apply, then, terms, words):
    with pytest.raises(HouseRulesError, match=words) as error:
        apply(r.PoliticalAction("Talk", then, powers="Russians", **terms))
    assert Path(__file__).name in str(error.value)


def test_the_notes_say_how_to_take_it(apply):
    built = apply(r.PoliticalAction("Talk", TRUCE, powers="Russians", cost=2))
    (clause,) = built.clauses
    assert clause.status == "native"
    assert 'click "Talk". It costs 2 IPCs' in clause.instructions[0]
    assert "Talk" in built.texts["politicstext.properties"].values()


def test_a_condition_is_asked_as_well_as_a_choice_of_the_actions_own(apply):
    def test(name):
        return r.AddAttachment(f"conditionAttachment_{name}", "Germans", {"switch": True})

    options = {
        "conditions": "conditionAttachment_A:conditionAttachment_B",
        "conditionType": "OR",
        "relationshipChange": "Germans:Russians:default_allied_relation",
        "text": "Pact",
    }
    base = apply(
        r.GameProperty("Use Politics", True),
        [test("A"), test("B"), r.AddAttachment("politicalActionAttachment_P", "Germans", options)],
    ).game
    game = apply(r.ChangePoliticalAction("Germans", only=r.Round(2)), base=base).game
    (action,) = game.attachments_of("PoliticalActionAttachment")
    names = [each.name for each in game.written_attachments]
    either, late = (game.attachments["player", "Germans", n] for n in action.names("conditions"))
    assert (action.text("conditionType"), either.text("conditionType")) == ("AND", "OR")
    assert names.count(late.name) == 1
    assert max(map(names.index, (either.name, late.name))) < names.index(action.name)
