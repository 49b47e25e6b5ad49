"""Actions, `chance` and odds, on a lottery added to Classic."""

from fractions import Fraction

import pytest

from houserules.engine.faults import Refused

PACKAGE = "games.strategy.triplea"
CALL = "1:false:false:false:true"


def attachment(kind, name, **options):
    body = "".join(f'<option name="{key}" value="{value}"/>' for key, value in options.items())
    return (
        f'<attachment name="{name}" attachTo="Russians" type="player" '
        f'javaClass="{PACKAGE}.attachments.{kind}">{body}</attachment>'
    )


LOTTERY = (
    attachment("RulesAttachment", "conditionAttachment_always", switch="true"),
    attachment(
        "TriggerAttachment",
        "triggerAttachment_jackpot",
        chance="1:4",
        resource="PUs",
        resourceCount=10,
        notification="JACKPOT",
    ),
    attachment(
        "TriggerAttachment",
        "triggerAttachment_prize",
        chance="2:3",
        resource="PUs",
        resourceCount=1,
        activateTrigger=f"triggerAttachment_jackpot:{CALL}",
    ),
    attachment(
        "UserActionAttachment",
        "userActionAttachment_draw",
        text="DRAW",
        conditions="conditionAttachment_always",
        activateTrigger=f"triggerAttachment_prize:{CALL}",
    ),
)


@pytest.fixture
def t(sit_down):
    delegate = f'<delegate name="lottery" javaClass="{PACKAGE}.delegate.UserActionDelegate"/>'
    step = '<step name="russianUserActions" delegate="lottery" player="Russians"/>'
    t = sit_down(
        edits=[
            ("<sequence>", f"{delegate}<sequence>"),
            ("</sequence>", f"{step}</sequence>"),
            ("</attachmentList>", "".join(LOTTERY) + "</attachmentList>"),
        ],
        texts={
            "actionstext.properties": {"DRAW.BUTTON": "Draw a ticket"},
            "notifications.properties": {"JACKPOT": "You are rich"},
        },
    )
    t.advance("actions")
    t.set_ipcs(0)
    return t


def test_an_action_is_clicked_by_its_words(t):
    assert t.actions() == ["Draw a ticket"]
    t.dice(2, 1)
    log = t.act("ticket")
    assert t.ipcs() == 11
    assert [(roll.sides, roll.face) for roll in log.rolls] == [(3, 2), (4, 1)]
    assert log.said("you are rich")
    with pytest.raises(Refused):
        t.act("ticket")


@pytest.mark.parametrize("every_face", [False, True])
def test_odds_are_exact_and_leave_the_game_alone(t, every_face):
    def draw():
        t.act("Draw")
        return t.ipcs()

    odds = t.odds(draw, every_face=every_face)
    assert odds == {0: Fraction(1, 3), 1: Fraction(1, 2), 11: Fraction(1, 6)}
    assert (t.ipcs(), t.actions()) == (0, ["Draw a ticket"])
