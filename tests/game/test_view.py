import pytest

from houserules.game import AttachmentKey, Game, GameDocument, StepKind
from houserules.game.changes import changes
from tests.check.cases import added, in_trigger, looped
from tests.check.valley import attachment, edited


def game(*edits):
    return Game(GameDocument.parse(edited(*edits).encode(), "game.xml"))


def unit(*options):
    inside = "".join(f'<option name="{name}" value="{value}"/>' for name, value in options)
    return game('<option name="isSea"…/>', inside).unit("barge")


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ([("attack", 1), ("Attack", 2)], {"attack": ["2"]}),
        ([("attack", 1), ("attack", "")], {"attack": ["1"]}),
        ([("isTwoHit", "TRUE")], {"hitPoints": ["2"]}),
        ([("isParatroop", "true")], {"isAirTransportable": ["true"]}),
        ([("targetsAA", "pike"), ("targetsAA", "mill")], {"targetsAA": ["pike", "mill"]}),
        ([("destroyedWhenCapturedFrom", "Reds")], {"destroyedWhenCapturedBy": ["FROM:Reds"]}),
        ([("canBeGivenByTerritoryTo", "Reds"), ("canBeGivenByTerritoryTo", "false")], {}),
        (
            [("movementLimit", "1:owned"), ("isAAmovement", "false")],
            {"canNotMoveDuringCombatMove": ["false"]},
        ),
        (
            [("unitPlacementRestrictions", "Hill"), ("unitPlacementOnlyAllowedIn", "Marsh")],
            {"unitPlacementOnlyAllowedIn": ["Marsh"]},
        ),
    ],
)
def test_options_end_up_as_the_engine_sets_them(options, settings):
    assert unit(*options).settings == settings


def test_old_options_imply_newer_ones():
    assert unit(("isSub", "true")).flag("canEvade")
    assert unit(("isSuicide", "true")).flag("isFirstStrike")
    assert not unit(("isSuicide", "true")).flag("canEvade")


@pytest.mark.parametrize("written", [" 3", "1_0", "2147483648", "3.0", "9" * 5000])
def test_what_java_does_not_read_as_a_number_is_none(written):
    assert unit(("attack", written)).number("attack") == 0


def test_counts_add_up_only_where_the_engine_adds_them():
    assert unit(("repairsUnits", "2:pike"), ("repairsUnits", "pike")).counts("repairsUnits") == {
        "pike": 1
    }
    twice = game(*in_trigger("purchase", "2:pike:pike"), *in_trigger("purchase", "pike"))
    assert twice.attachments_of("TriggerAttachment")[0].counts("purchase") == {"pike": 5}


def test_a_later_attachment_or_section_replaces_the_earlier():
    again = attachment("Unit", "unitAttatchment", "pike", "unitType", attack=4)
    seen = game(
        *added(again), "</resourceList>", '§<RESOURCELIST><resource name="Oil"/></RESOURCELIST>'
    )
    assert seen.unit("pike").settings == {"attack": ["4"]}
    assert list(seen.resources) == ["Oil"]


def test_an_editable_property_wins_over_a_later_fixed_one():
    seen = game("</propertyList>", '<property name="Reds bid" value="9"/>§')
    assert seen.setting("Reds bid") == "5"


def test_foreach_walks_lists_together_and_crosses_groups():
    lists = {"U": ["pike", "barge"], "N": ["1", ""], "P": ["Reds"], "All": ["$P$", "Blues"]}
    seen = game(
        *looped("$U$:$N$^$All$", lists),
        *("supportAttachment@U@", "supportAttachment@All@"),
        *('"bonus" value="1"/>', '"bonus" value="@N@"/><option name="players" value="$All$"/>'),
    )
    everyone = {"players": ["Reds:Blues"]}
    assert [
        (a.target, a.name, a.settings) for a in seen.attachments_of("UnitSupportAttachment")
    ] == [
        ("pike", "supportAttachmentReds", {"bonus": ["1"], **everyone}),
        ("pike", "supportAttachmentBlues", {"bonus": ["1"], **everyone}),
        ("barge", "supportAttachmentReds", everyone),
        ("barge", "supportAttachmentBlues", everyone),
    ]


def test_a_trigger_s_changes_name_their_targets_and_resets():
    trigger = game(*in_trigger("playerProperty", "-reset-Reds:Blues:shareTechnology"))
    found = [change[:5] for change in changes(trigger.attachments_of("TriggerAttachment")[0])]
    player = AttachmentKey("player", "Reds", "playerAttachment")
    pike = AttachmentKey("unitType", "pike", "unitAttachment")
    assert found == [
        ((player,), "PlayerAttachment", "shareTechnology", "Reds:Blues", True),
        ((pike,), "UnitAttachment", "attack", "2", False),
    ]


def test_the_standard_technologies_follow_the_edition():
    assert "industrialTechnology" in game().advances.values()
    revised = game("<propertyList>", '§<property name="WW2V2" value="true"/>').advances
    assert revised["Destroyer Bombard"] == "destroyerBombard"
    assert "industrialTechnology" not in revised.values()


def test_a_step_property_says_which_move_a_step_is():
    step = '<step name="march" delegate="move" player="Reds">{}</step>§'
    said = step.format('<stepProperty name="combatMove" value="true"/>')
    assert game("</sequence>", said).steps[-1].kind is StepKind.COMBAT_MOVE
    assert game("</sequence>", step.format("")).steps[-1].kind is StepKind.OTHER
