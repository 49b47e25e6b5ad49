import re
import tracemalloc
from pathlib import Path

import pytest

from houserules.errors import HouseRulesError
from houserules.game import Game, GameDocument, limits
from houserules.game.parsing import MalformedGameError
from tests.check.cases import looped
from tests.check.valley import edited, write

DOCTYPE = "<!DOCTYPE…>"
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
DOUBLING = {f"V{n + 1}": [f"$V{n}$"] * 2 for n in range(60)}
MANY = [f"u{n}" for n in range(3000)]

PAST_A_LIMIT = {
    "laughs": (
        "entity",
        DOCTYPE,
        f'<!DOCTYPE game [<!ENTITY e0 "ha">{LAUGHS}]>',
        "Valley",
        "&e12;",
    ),
    "nesting": ("deeper", "<map>", "§" + "<a>" * 300 + "</a>" * 300),
    "markup": ("tags and attributes", "<map>", "§" + "<a/>" * limits.MARKUP),
    "one text": ("longer", "<map>", "§" + "x" * 11_000_000),
    "variables": ("elements", *looped("$U$", {"U": ["pike"], **DOUBLING})),
    "foreach": ("foreach", *looped("$U$^$V$", {"U": MANY, "V": MANY})),
    "text": ("text", *looped("$U$", {"U": MANY}), '"bonus" value="1', "§" + "$U$" * 9000),
}


def read_whole(data):
    game = Game(GameDocument.parse(data, "game.xml"))
    return [attachment.options for attachment in game.written_attachments]


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_in_little_memory(name):
    cause, *edits = PAST_A_LIMIT[name]
    data = edited(*edits).encode()
    tracemalloc.start()
    try:
        with pytest.raises(HouseRulesError, match=cause) as refusal:
            read_whole(data)
        assert tracemalloc.get_traced_memory()[1] < 100 * limits.MEBIBYTE
    finally:
        tracemalloc.stop()
    assert not isinstance(refusal.value, MalformedGameError)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "game.xml").open("wb") as file:
        file.truncate(limits.GAME_BYTES + 1)
    with pytest.raises(HouseRulesError, match="limit of 64 MiB"):
        GameDocument.read(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("declaration", ['<!ENTITY e SYSTEM "{}">', '<!ENTITY % e SYSTEM "{}">%e;'])
def test_an_external_entity_is_refused(tmp_path, declaration, encoding):
    outside = write(tmp_path / "outside.txt", "private").as_uri()
    text = edited(DOCTYPE, f"<!DOCTYPE game [{declaration.format(outside)}]>", "<map>", "§&e;")
    with pytest.raises(HouseRulesError, match="declares an XML entity"):
        read_whole(text.replace("UTF-8", encoding).encode(encoding))


def test_an_external_dtd_is_not_read(tmp_path):
    outside = write(tmp_path / "outside.dtd", '<!ENTITY e "private">').as_uri()
    text = edited(DOCTYPE, f'<!DOCTYPE game SYSTEM "{outside}">', "The Valley", "The &e;Valley")
    document = GameDocument.parse(text.encode(), "game.xml")
    assert Game(document).name == "The Valley"
    assert b"private" not in document.to_bytes()


def test_the_page_on_limits_gives_each_one():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = set(re.findall(r"\| ([\d,]+(?: MiB)?) \|", page))
    for name, value in vars(limits).items():
        if name.isupper() and isinstance(value, int) and name != "MEBIBYTE":
            assert {f"{value:,}", f"{value / limits.MEBIBYTE:,g} MiB"} & stated, name
