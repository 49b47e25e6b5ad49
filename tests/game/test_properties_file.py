import pytest
from hypothesis import given
from hypothesis import strategies as st

from houserules.game import properties_file

SAMPLE = r"""
# a comment \
  ! another
plain=one
  spaced  :  two words
bare three
a\ b\:c = caf\u00e9 \ud83c\udfb2\t\x
long = first, \
       second
slash=end\\
empty
plain==four
"""
VALUES = {
    "plain": "=four",
    "spaced": "two words",
    "bare": "three",
    "a b:c": "café 🎲\tx",
    "long": "first, second",
    "slash": "end\\",
    "empty": "",
}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig", "utf-16"])
def test_the_whole_format_is_read_however_it_was_saved(encoding, newline):
    data = f"first=é{SAMPLE}".replace("\n", newline).encode(encoding)
    assert properties_file.read(data, "a.properties") == {"first": "é", **VALUES}


@given(st.dictionaries(st.text(), st.text() | st.text(" \\=:#!\n\ru")))
def test_any_text_is_written_as_ascii_and_read_back(values):
    data = properties_file.write(values)
    assert data.isascii()
    assert properties_file.read(data, "a.properties") == values
