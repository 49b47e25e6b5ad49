"""Effects that only speak to the players."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Literal

from houserules.rules.clause import Effect
from houserules.rules.core.dice import DiceTable


class HouseNote(Effect):
    """A rule that the players keep themselves: why TripleA cannot, and how they do it.

    `enforced_from` is the oldest TripleA that would enforce it.
    """

    why: str
    _: KW_ONLY
    steps: str | Sequence[str] = ()
    table: DiceTable | None = None
    enforced_from: Literal["2.5", "newest"] | None = None


class Remark(Effect):
    """Something more that the appendix should say about a clause."""

    text: str


class Differs(Effect):
    """Where the clause's other effects depart from its wording. They are then `approximate`.

    A scenario can ask for the `encoding`. `better_with` names flags that would do better.
    """

    text: str
    _: KW_ONLY
    encoding: str = "stated-difference"
    better_with: str | None = None


class Instruction(Effect):
    """What a player must move or click for the clause's other effects to work."""

    text: str
    _: KW_ONLY
    encoding: str | None = None
