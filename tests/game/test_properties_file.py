import pytest
from hypothesis import given, settings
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
def test_the_whole_format_is_read(newline):
    data = f"first=é{SAMPLE}".replace("\n", newline).encode("latin-1")
    assert properties_file.read(data, "a.properties") == {"first": "é", **VALUES}


def test_other_encodings_are_misread_as_triplea_misreads_them():
    assert properties_file.read("a=é".encode(), "") == {"a": "Ã©"}
    assert "a" not in properties_file.read("a=b".encode("utf-16"), "")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_amending_leaves_every_other_line_as_it_was(newline):
    data = SAMPLE.replace("\n", newline).encode()
    changes = {"long": "é", "plain": None, "bare": "three", "new": "entry"}
    expected = (
        SAMPLE.replace("long = first, \\\n       second", "long=\\u00E9")
        .replace("plain=one\n", "")
        .replace("plain==four\n", "\nnew=entry\n")
    )
    assert properties_file.amended(data, changes, "") == expected.replace("\n", newline).encode()


_KEYS = st.text("ab", max_size=2)


@given(st.text("ab=\\# \n\r"), st.dictionaries(_KEYS, st.none() | _KEYS))
@settings(max_examples=200)
def test_an_amended_file_holds_the_old_entries_and_the_changes(text, changes):
    before = properties_file.read(text.encode(), "")
    after = properties_file.read(properties_file.amended(text.encode(), changes, ""), "")
    assert after == {key: value for key, value in (before | changes).items() if value is not None}


@given(st.dictionaries(st.text(), st.text() | st.text(" \\=:#!\n\ru")))
def test_any_text_is_written_as_ascii_and_read_back(values):
    data = properties_file.write(values)
    assert data.isascii()
    assert properties_file.read(data, "a.properties") == values
