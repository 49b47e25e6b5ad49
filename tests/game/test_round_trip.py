import re

from lxml import etree

from houserules.game import GameDocument
from tests.check.valley import edited


def canonical(data):
    """With comments and white space kept."""
    return etree.tostring(etree.fromstring(data).getroottree(), method="c14n")


def test_every_real_game_is_written_back_whole(corpus):
    assert len(corpus) == 102
    for path in corpus:
        original = path.read_bytes()
        written = GameDocument.parse(original, path.name).copy().to_bytes()
        assert canonical(written) == canonical(original), path.name
        for mark in (b"<!DOCTYPE", b"<!--", b"<![CDATA["):
            assert written.count(mark) == original.count(mark), path.name


def test_what_is_not_understood_survives():
    odd = '<?tool a="1"?><odd at="&lt;"><![CDATA[<b>&</b>]]>&nbsp;<!-- why --></odd>'
    text = edited("<map>", f"§{odd}", "</game>", "§<!-- after -->")
    written = GameDocument.parse(text.encode(), "game.xml").copy().to_bytes().decode()
    assert odd in written
    assert re.findall("<!--.*?-->", written) == re.findall("<!--.*?-->", text)
