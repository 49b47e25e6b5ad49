"""Keeps text from being read as Markdown."""

import re

_MARKUP = re.compile(
    r"""
      [\\`*\[\]<|~$]
    | (?<![^\W_])_ | _(?![^\W_])  # an underscore inside a word is only an underscore
    | &(?=\#?\w+;)
    | ^[-+>=\#] | \#$
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def escaped(text: str) -> str:
    """The text on one line, safe in a paragraph, a heading, a list item or a table cell."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
