"""Effects that only speak to the players."""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.dice import DiceTable


class HouseNote(Effect):
    """A rule that the players keep themselves: why TripleA cannot, and how they do it."""

    why: str
    _: KW_ONLY
    steps: str | Sequence[str] = ()
    table: DiceTable | None = None


class Remark(Effect):
    """Something more that the appendix should say about a clause."""

    text: str
