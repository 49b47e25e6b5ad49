"""A trigger's name holds its place's, and the engine reads that as a pattern and a key."""

from houserules.game import embedded
from tests.cli.sandbox import write

RENAMED = {
    "Caucasus": "Côte",
    "Novosibirsk": "Cote",
    "Soviet Far East": "St. John's (N) [+]",
    "Evenki National Okrug": "Far__North-East",
    "Kazakh S.S.R.": "Kazakh_S.S.R.",
}
RULES = """
from houserules.rules import *

@ruleset("levy")
def levy():
    raising = Action("Raise {place}", Put(INFANTRY), places=Place.LAND, only=HeldBy("own"))
    return [Clause("L-1", "A power raises an infantry in each of its territories.", raising)]
"""
SCENARIO = f"""
from houserules.proof import scenario

@scenario("L-1")
def each_button_finds_its_place(t):
    t.expect(t.has_step("beforeCombatMove", "Russians"), True)
    t.advance("beforeCombatMove", power="Russians")
    for place in {[*RENAMED.values(), "Yakut S.S.R."]}:
        before = t.units(place)["infantry"]
        raised = t.imagine(lambda: (t.act(f"Raise {{place}}"), t.units(place)["infantry"])[1])
        t.expect(raised, before + 1)
"""


def test_a_button_works_whatever_its_place_is_called(prove, tmp_path):
    xml = embedded.game_xml("classic").decode()
    for old, new in RENAMED.items():
        xml = xml.replace(old, new)
    write(tmp_path / "levy_scenarios.py", SCENARIO)
    recipe = f"{write(tmp_path / 'odd.xml', xml)}+{write(tmp_path / 'levy.py', RULES)}"
    assert prove(recipe) == {"L-1": "proved"}
