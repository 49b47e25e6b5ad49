import pytest

from houserules.check import blockers, blockers_only_in_2_5
from houserules.check.findings import REFUSALS
from houserules.game import Engine, Game, GameDocument
from tests.check.cases import ALL, LOADED, REFUSED, repair_rule
from tests.check.valley import GAME, edited, findings, write


def each(cases):
    return [
        pytest.param(case, engine, id=f"{case.code}-{case.mention}-{engine}")
        for case in cases
        for engine in case.engines
    ]


def told(found, case):
    return [f for f in found if f.code == case.code and case.mention in f"{f.message} {f.fix}"]


@pytest.mark.parametrize(("case", "engine"), each(REFUSED))
def test_what_the_engine_refuses_is_an_error(tmp_path, case, engine):
    found = findings(write(tmp_path / "game.xml", case.text), engine)
    assert told(found, case), found
    assert all(finding.line and finding.fix for finding in found)


@pytest.mark.parametrize(("case", "engine"), each(LOADED))
def test_what_the_engine_loads_gets_its_own_code_and_no_other(tmp_path, case, engine):
    found = findings(write(tmp_path / "game.xml", case.text), engine)
    assert {finding.code for finding in found} == {case.code} - {None}
    assert told(found, case) or case.code is None


def test_the_real_engine_agrees_with_every_case(tmp_path, engine):
    version = engine.installation.engine
    for case in REFUSED + LOADED:
        path = write(tmp_path / "game.xml", case.text)
        refusal = engine.refusal(path)
        if version in case.engines:
            assert bool(refusal) == (case.code in REFUSALS), (case[:2], refusal)
        ours = [finding for finding in findings(path, version) if finding.code in REFUSALS]
        assert bool(ours) == bool(refusal), (case[:2], refusal, ours)


def test_every_fault_is_listed_at_once_on_its_own_line(tmp_path):
    slips = {'"defense"': '"defence"', "Hill:pike": "Hil:pik", 'quantity="7"': 'quantity="x"'}
    text = edited(*(part for slip in slips.items() for part in slip), "<map>", "§<odd/>")
    lines = text.splitlines()
    found = findings(write(tmp_path / "game.xml", text))
    marks = ["<odd/>", '"x"', "defence", "Hil:pik", "Hil:pik"]
    assert all(mark in lines[f.line - 1] for f, mark in zip(found, marks, strict=True))


def test_a_repair_rule_for_a_unit_that_is_never_on_the_board_is_found(tmp_path):
    text = edited(*repair_rule("mill"), '<unitPlacement unitType="mill"…/>', "")
    found = {f.code: f.message for f in findings(write(tmp_path / "game.xml", text))}
    assert found.keys() == {"unreachable-unit", "broken-repair"}
    assert "'mend' repairs 'mill', which is never on the board" in found["broken-repair"]


def test_a_line_far_down_a_long_file_is_right(tmp_path):
    text = edited("<map>", "\n" * 70_000 + "§", '"defense"', '"defence"')
    (finding,) = findings(write(tmp_path / "game.xml", text))
    assert "defence" in text.splitlines()[finding.line - 1]


def test_a_slip_in_a_loop_is_told_once(tmp_path):
    (loop,) = (case for case in LOADED if case.mention == "a loop")
    found = findings(write(tmp_path / "game.xml", loop.text.replace('"bonus"', '"bonas"')))
    assert [finding.code for finding in found] == ["unknown-option"]


FAULTY = edited('"defense"', '"defence"', "</map>", '<connection t1="Vallée" t2="Hill"/>§')
OLD_SPELLING = (
    FAULTY.replace("<attachment", "<attatchment")
    .replace("</attachment", "</attatchment")
    .replace("attachTo", "attatchTo")
    .replace('"unitAttachment"', '"unitAttatchment"')
    .replace(".attachments.", ".attatchments.")
)


def saved(encoding, declared):
    return FAULTY.replace("UTF-8", declared).encode(encoding)


@pytest.mark.parametrize(
    "content",
    [
        saved("utf-8-sig", "UTF-8"),
        saved("utf-16", "UTF-16"),
        saved("latin-1", "ISO-8859-1"),
        saved("cp1252", "windows-1252"),
        FAULTY.replace("\n", "\r\n"),
        FAULTY.replace('<!DOCTYPE game SYSTEM "game.dtd">', ""),
        OLD_SPELLING,
    ],
    ids=["bom", "utf-16", "latin-1", "cp1252", "crlf", "no doctype", "old spelling"],
)
def test_a_file_as_people_save_it_gives_the_same_findings(tmp_path, content):
    path = tmp_path / "ma vallée" / "jeu n°1.XML"
    clean = findings(write(path, FAULTY))
    assert len(clean) == 2
    assert findings(write(path, content)) == clean


@pytest.mark.parametrize("engine", ALL)
@pytest.mark.parametrize(
    ("encoding", "cause"), [("latin-1", "0xE9 ('é' in Latin-1)"), ("utf-16", "saved as UTF-16")]
)
def test_a_misdeclared_encoding_is_named_with_its_mend(tmp_path, engine, encoding, cause):
    (finding,) = findings(write(tmp_path / "game.xml", GAME.encode(encoding)), engine)
    assert finding.code == "malformed-xml"
    assert cause in finding.message
    assert "UTF-8" in finding.fix


@pytest.mark.parametrize("case", [c for c in REFUSED + LOADED if c.code != "malformed-xml"])
def test_2_5_is_judged_alike_after_the_current_release(case):
    game = Game(GameDocument.parse(case.text.encode(), "game.xml"))
    newest = blockers(game, Engine.NEWEST)
    assert newest or blockers_only_in_2_5(game) == blockers(game, Engine.V2_5)
