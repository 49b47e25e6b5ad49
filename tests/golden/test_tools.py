from copy import deepcopy

import pytest
from lxml import etree

from houserules import Fidelity
from tests.golden import builds
from tests.golden.excerpt import excerpt
from tests.golden.refresh import refresh

BASE = '<game><steps><step name="a"/><step name="b"/><step name="c"/></steps><list/></game>'
BUILT = """<game>
  <steps><step name="a"/><step name="b"/><step name="new"/><step name="c" once="true"/></steps>
  <list>
    <attachment name="pay__A" attachTo="A"><option name="gain" value="3" count="1"/></attachment>
    <attachment name="pay__B" attachTo="B"><option name="gain" value="3" count="2"/></attachment>
  </list>
</game>"""
EXCERPT = """\
<game>
  <steps>
    <!-- unchanged up to <step name="b"> -->
    <step name="new"/>
    <step name="c" once="true"/>
  </steps>
  <list>
    <attachment name="pay__A" attachTo="A">
      <option name="gain" value="3" count="1"/>
    </attachment>
    <!-- likewise B: attachTo=B; gain.count=2 -->
  </list>
</game>
"""
RULES = """
from houserules.rules import Clause, SetPrice, ruleset

@ruleset("cheap")
def cheap():
    return [Clause("C-1", "Tanks cost 4.", SetPrice("armour", 4))]
"""
SCENARIO = """
from houserules.proof import scenario

@scenario("C-1")
def tanks_are_cheap(t):
    {}
"""


def test_an_excerpt_shows_only_what_is_new():
    assert excerpt(etree.fromstring(BASE), etree.fromstring(BUILT)) == EXCERPT


def test_no_change_escapes_an_excerpt():
    base, built = etree.fromstring(BASE), etree.fromstring(BUILT)
    for index, original in enumerate(built.iterdescendants()):
        edits = [
            lambda element: element.getparent().remove(element),
            lambda element: element.addnext(deepcopy(element)),
            lambda element: setattr(element, "text", "other"),
            *(lambda e, key=key: e.set(key, "other") for key in ("more", *original.keys())),
        ]
        if original.getprevious() is not None:
            edits.append(lambda element: element.getprevious().addprevious(element))
        for edit in edits:
            edited = deepcopy(built)
            edit(list(edited.iterdescendants())[index])
            assert excerpt(base, edited) != EXCERPT, etree.tostring(edited)


@pytest.mark.parametrize(
    ("play", "fault"),
    [
        ('t.expect(t.price("armour"), 4)', None),
        ('t.find.chain(12); t.expect(t.price("armour"), 4)', None),
        ('t.expect(t.price("armour"), 5)', "C-1: failed"),
        ('t.find.chain(12); t.expect(t.price("armour"), 5)', "C-1: failed"),
        ('t.require(False, "nowhere to play")', "C-1: cannot be staged"),
    ],
)
def test_a_file_is_written_only_once_it_is_proved(engine, tmp_path, monkeypatch, play, fault):
    monkeypatch.setattr(builds, "EXPECTED", tmp_path)
    (tmp_path / "cheap.py").write_text(RULES, encoding="utf-8")
    (tmp_path / "cheap_scenarios.py").write_text(SCENARIO.format(play), encoding="utf-8")
    case = builds.Case("cheap", str(tmp_path / "cheap.py"))
    build = builds.Build(case, engine.installation.engine, Fidelity.DEFAULT)
    assert refresh(build, engine)[:1] == ([fault] if fault else [])
    assert build.stored() == (None if fault else build.emitted())
