"""What a rule remembers."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Literal

from houserules.rules.core.parts import Condition, Consequence

Key = Literal["power", "place", "target"]


class Flag(Condition):
    """Holds from `flag.set()` until `flag.clear()`. It starts off, and a saved game keeps it.

    There is one for the whole game, or one `per` power, place or target, or several of those.
    Flags of one name are the same flag, in whichever rule set.
    """

    name: str
    _: KW_ONLY
    per: Key | Sequence[Key] = ()

    def set(self) -> Consequence:
        return SetFlag(self, True)

    def clear(self) -> Consequence:
        return SetFlag(self, False)


class SetFlag(Consequence):
    flag: Flag
    on: bool
