"""Names and notes full of markup must come out of every writer as the text that went in."""

import html
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml

from houserules.game import Game, properties_file
from houserules.game.source import MapSource
from tests.check.valley import FILES, edited, write, write_map
from tests.cli.sandbox import PRELUDE

ODD = "<blink>&amp;\"'|\\ 東Ж"
RULES = f"""{PRELUDE}
ODD = {ODD!r}

@ruleset("odd", title=f"Title: {{ODD}}", credit=ODD)
def odd():
    unit = LandUnit("scout", title=ODD, cost=1, attack=1, defense=1, movement=1)
    table = DiceTable(f"Die {{ODD}}", {{"1-6": Result(f"Face: {{ODD}}")}})
    press = Action(f"Press: {{ODD}} {{{{place}}}}", [table], by="pike")
    return [
        Clause("ODD-1", f"Text: {{ODD}}", AddUnit(unit, sold_with="pike"), ruling=ODD),
        Clause("ODD-2", ODD, SetOption("production", 9, territories=f"Hill {{ODD}}")),
        Clause("ODD-3", ODD, press),
    ]
"""


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(text)

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def recipe(home):
    escaped = html.escape(ODD)
    game = edited("The Valley", f"Valley: {escaped}").replace("Hill", f"Hill {escaped}")
    no_icons = dict.fromkeys(name for name in FILES if name.endswith(".png"))
    write_map(Path("valley"), {"games/valley.xml": game, "map.yml": None, **no_icons})
    write(Path("odd.py"), RULES)
    return "./valley+odd.py"


def assert_is_text_in_html(text):
    page = Page(text)
    assert "blink" not in page.tags
    assert ODD in page.text


def assert_is_text_in_markdown(text):
    assert "東Ж" in text
    assert "<blink>" not in text.replace("\\<", "")
    assert "'|" not in text


def test_in_a_built_map(run, recipe):
    source = MapSource.open(run("build", recipe).path)
    (file,) = source.games()
    game = Game(source.document(file))
    assert game.territory(f"Hill {ODD}").number("production") == 9
    assert_is_text_in_html(game.setting("notes"))
    pages = [name for name in source.files() if name.endswith(".html")]
    assert len(pages) == 2
    for name in pages:
        assert_is_text_in_html(source.read(name).decode())
    assert_is_text_in_markdown(source.read("APPENDIX.md").decode())
    assert yaml.safe_load(source.read("map.yml"))["games"][0]["game_name"] == game.name
    assert json.loads(source.read("houserules.json"))["clauses"][0]["text"] == f"Text: {ODD}"
    texts = properties_file.read(source.read("actionstext.properties"), "")
    assert f"Press: {ODD} Hill {ODD}" in texts.values()


def test_in_a_diff(run, recipe):
    assert_is_text_in_html(run("diff", "./valley", recipe, "--format", "html").out)
    assert_is_text_in_markdown(run("diff", "./valley", recipe, "--format", "markdown").out)


def test_a_name_with_a_colon_is_refused_where_an_option_would_hold_it(run):
    assert ":" in run("build", "classic+sf", "--set", "sf.unit=a:b").refusal
