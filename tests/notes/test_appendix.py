import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from houserules import notes
from houserules.game import Game, GameDocument
from houserules.model.report import (
    ClauseReport,
    Compilation,
    Demand,
    ExtraStep,
    NewUnit,
    Status,
    Target,
    WordedTable,
)
from houserules.rules import Clause, ruleset

GAME = b"""<game><info name="Skirmish" version="1"/>
<playerList><player name="Red"/><player name="Blue"/></playerList>
<unitList><unit name="scout"/><unit name="flag"/></unitList>
<gamePlay>
  <delegate name="move" javaClass="x.MoveDelegate"/>
  <delegate name="fight" javaClass="x.BattleDelegate"/>
  <sequence>
    <step name="redCombatMove" delegate="move" player="Red"/>
    <step name="redJump" delegate="move" player="Red"/>
    <step name="redBattle" delegate="fight" player="Red"/>
    <step name="redRally" delegate="move" player="Red"/>
    <step name="blueCombatMove" delegate="move" player="Blue"/>
    <step name="blueJump" delegate="move" player="Blue"/>
  </sequence>
</gamePlay>
<production>
  <productionRule name="buyScouts">
    <cost resource="PUs" quantity="9"/><result resourceOrUnit="scout" quantity="3"/>
  </productionRule>
  <productionFrontier name="shop"><frontierRules name="buyScouts"/></productionFrontier>
  <playerProduction player="Red" frontier="shop"/>
</production>
<attachmentList>
  <attachment name="unitAttachment" attachTo="scout" javaClass="x.UnitAttachment">
    <option name="attack" value="1"/><option name="defense" value="2"/>
    <option name="movement" value="4"/>
  </attachment>
</attachmentList></game>"""


def report(id, status, text="Some wording.", **said):
    empty = dict.fromkeys(ClauseReport._fields, ()) | {"better_with": None, "needs_engine": None}
    return ClauseReport(
        **empty | said | {"id": id, "ruleset": "scouts", "text": text, "status": status}
    )


def compilation(*clauses, words="Agree on it first.", **more):
    @ruleset("scouts", credit=words, warning=words)
    def scouts(cost: int = 9):
        """They see far."""
        return [Clause("S-1", "Unused.")]

    game = Game(GameDocument.parse(GAME, "skirmish.xml"))
    rulesets = (scouts.configure({"cost": 7}),)
    plain = Compilation(game, game, Target(), rulesets, clauses, (), (), {}, {}, (), ())
    return plain._replace(**more)


def as_markdown(compiled, title="Scouts"):
    return MarkdownIt("gfm-like", {"linkify": False}).render(
        notes.appendix_markdown(compiled, title)
    )


def as_game_notes(compiled, title="Scouts"):
    return notes.game_notes(compiled, title)


def as_sheet(compiled, title="Scouts"):
    return re.sub("(?s)<nav>.*</nav>", "", notes.reference_sheet(compiled, title, {}))


def text_of(page):
    return " ".join(" ".join(html.document_fromstring(page).body.itertext()).split())


def assert_in_order(text, *parts):
    assert re.search(".*".join(map(re.escape, parts)), text), text


every_form = pytest.mark.parametrize("form", [as_markdown, as_game_notes, as_sheet])


@every_form
def test_units_and_rules_come_before_the_caveats(form):
    compiled = compilation(
        report("S-1", Status.NATIVE, rulings=("Read it kindly.",)),
        report("S-2", Status.NOT_APPLICABLE, reasons=("There is no sea.",)),
        report("S-3", Status.TRIGGERS, instructions=("Move in.", "Click Scout.")),
        report("S-4", Status.APPROXIMATE, differences=("All rounds.",), better_with="--exact"),
        report("S-5", Status.NOTE, reasons=("No fog.",), by_hand=("Look away.",)),
        ai_warnings=("It never scouts.",),
        units=(NewUnit("scout", "Scout", "land", None, "S-1"),),
        demand={"scout": Demand.OFTEN},
    )
    assert_in_order(
        text_of(form(compiled)),
        *("New units", "AIs often buy it.", "In brief", "They see far."),
        *("Before you play", "Agree on it first."),
        *("The rules", "S-1", "S-3", "S-4", "(plays differently)", "S-5", "(you keep this"),
        *("Rules you keep yourselves", "S-5", "No fog.", "Look away."),
        *("plays differently", "S-4", "All rounds.", "--exact"),
        *("S-3", "Move in.", "Click Scout."),
        *("do not apply", "S-2", "There is no sea.", "It never scouts."),
        *("Rulings", "Read it kindly.", "Credits", "cost 7 (normally 9)"),
    )


@every_form
def test_it_says_none_only_when_nothing_is_left_to_the_players(form):
    assert "yourselves None." in text_of(form(compilation(report("S-1", Status.NATIVE))))
    partly = text_of(form(compilation(report("S-1", Status.APPROXIMATE, by_hand=("Count.",)))))
    assert "None." not in partly
    assert_in_order(partly, "keep yourselves", "Part of S-1", "plays differently", "Count.")


@every_form
def test_steps_come_in_turn_order_with_their_place(form):
    compiled = compilation(
        report("S-1", Status.TRIGGERS),
        steps=(
            ExtraStep("rally", "Rally", "Regroup.", True, {"Red": ("redRally",)}),
            ExtraStep("jump", "Jump", "Leap.", True, {"Red": ("redJump",), "Blue": ("blueJump",)}),
        ),
    )
    text = text_of(form(compiled))
    assert_in_order(text, "Leap.", "After the combat move.", "Regroup.", "After the battles.")
    assert re.findall(r"Who: (\w+)", text) == ["Red"]


@every_form
def test_units_markers_and_dice_tables(form):
    table = WordedTable("Spotting", (("1-4", "Seen."), ("5-6", "Hidden.")))
    compiled = compilation(
        report("S-1", Status.TRIGGERS, tables=(table,)),
        units=(
            NewUnit("scout", "Scout", "land", None, "S-1"),
            NewUnit("flag", "Flag", "marker", None, "S-1", "Scouted this turn."),
        ),
    )
    assert_in_order(
        text_of(form(compiled)),
        *("Scout", "9 for 3", "1", "2", "4"),
        "Roll Spotting 1-4 Seen. 5-6 Hidden.",
        "Scouted this turn.",
    )


def test_numbered_units_share_a_row():
    twin = GAME[GAME.index(b"<attachment ") : GAME.index(b"</attachmentList>")]
    game = GAME.replace(twin, twin + twin.replace(b'"scout"', b'"flag"'))
    units = (
        NewUnit("scout", "1st Scouts", "land", None, "S-1", badge="1"),
        NewUnit("flag", "2nd Scouts", "land", None, "S-1", badge="2"),
    )
    compiled = compilation(
        report("S-1", Status.NATIVE), units=units, game=Game(GameDocument.parse(game, "x.xml"))
    )
    text = text_of(as_game_notes(compiled))
    assert text.count("Attack") == 1
    assert (
        "New units Scouts Cost 9 for 3 Attack 1, defence 2, move 4 Its icon is marked 1 or 2"
        in text
    )


def test_game_notes_show_pictures_only_when_the_map_has_them():
    compiled = compilation(
        report("S-1", Status.NATIVE), units=(NewUnit("scout", "Scout", "land", None, "S-1"),)
    )
    assert "<img" not in as_game_notes(compiled)
    page = html.document_fromstring(notes.game_notes(compiled, "Scouts", pictures=True))
    assert page.xpath("//img/@src") == [notes.picture_name("scout")]


def test_game_notes_have_nothing_too_wide_for_a_narrow_tab():
    table = WordedTable("Spotting", (("1-4", "Seen."),))
    compiled = compilation(
        report("S-1", Status.NOTE, tables=(table,), by_hand=("One.", "Two.")),
        units=(NewUnit("scout", "Scout", "land", None, "S-1"),),
    )
    page = html.document_fromstring(notes.game_notes(compiled, "Scouts", pictures=True))
    assert max(len(row) for row in page.iter("tr")) == 2
    assert not page.xpath("//ul | //ol")


def test_a_long_explanation_is_printed_once():
    steps = ("Switch on Edit Mode from the Game menu.", "Remove the unit, and switch it off again.")
    compiled = compilation(*(report(id, Status.NOTE, by_hand=steps) for id in ("S-1", "S-2")))
    text = text_of(as_markdown(compiled))
    assert text.count(steps[0]) == 1
    assert_in_order(text, "S-2", "As for S-1.")


def test_a_long_remark_is_printed_once_and_a_new_one_still_is():
    shared = "Low Luck changes nothing here, because these dice are always rolled one by one."
    text = text_of(
        as_markdown(
            compilation(
                report("S-1", Status.TRIGGERS, remarks=(shared,)),
                report("S-2", Status.TRIGGERS, remarks=(shared, "Roll twice.")),
            )
        )
    )
    assert text.count(shared) == 1
    assert_in_order(text, "S-2", "Roll twice.", "See also S-1.")


MARKUP = st.lists(
    st.sampled_from([*"\\`*_[]()<>#|~&!-+=\"'\n é", "a", "1.", "<b>", "&amp;", "]]>", "{{", "---"]),
    min_size=1,
    max_size=8,
).map("".join)


@every_form
@given(words=MARKUP.filter(str.strip))
def test_text_stays_text(form, words):
    def page(text):
        table = WordedTable(text, ((text, text),))
        clause = report(
            "S-1", Status.NOTE, text, reasons=(text,), by_hand=(text, text), tables=(table,)
        )
        return form(compilation(clause, words=f"{text} x", ai_warnings=(text,)), text)

    def tags(text):
        return [element.tag for element in html.document_fromstring(page(text)).iter()]

    assert tags(words) == tags("WORDS")
    assert text_of(page(words)) == text_of(page("WORDS")).replace("WORDS", " ".join(words.split()))


def test_game_notes_are_ascii_and_html_3_2():
    page = as_game_notes(compilation(report("S-1", Status.NOTE, "Café.", reasons=("a", "b"))))
    assert page.isascii()
    assert "Café." in text_of(page)
    known = "h3 h4 p b i br font img table tr th td div hr"
    assert set(re.findall(r"<(\w+)", page)) <= set(known.split())


def test_the_sheet_is_one_file_with_its_icons_inside():
    compiled = compilation(
        report("S-1", Status.NATIVE), units=(NewUnit("scout", "Scout", "land", None, "S-1"),)
    )
    page = html.document_fromstring(notes.reference_sheet(compiled, "Scouts", {"scout": b"PNG"}))
    outside = {link for _, _, link, _ in page.iterlinks() if not link.startswith("#")}
    assert outside == {"data:image/png;base64,UE5H"}
    assert {len(row) for row in page.find(".//table").iter("tr")} == {8}
