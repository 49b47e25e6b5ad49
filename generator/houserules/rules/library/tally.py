"""A counter."""

from collections.abc import Sequence

from houserules.rules.core.control import MOST_TIMES, If
from houserules.rules.core.flags import Flag, Key
from houserules.rules.core.parts import Condition, Consequence
from houserules.rules.declaration import caller


class Tally:
    """A counter from 0 `up_to` a limit: one for the game, or one `per` power, place or target.

    `tally.at_least(n)` is a condition. `tally.add(n)`, with a negative number too, and
    `tally.reset()` are consequences.
    """

    def __init__(self, name: str, *, up_to: int, per: Key | Sequence[Key] = ()) -> None:
        if not 1 <= up_to <= MOST_TIMES:
            raise caller().error(f"Tally counts up to a number from 1 to {MOST_TIMES}, not {up_to}")
        self._reached = [Flag(f"{name} {number}", per=per) for number in range(1, up_to + 1)]

    def at_least(self, number: int) -> Condition:
        if not 1 <= number <= len(self._reached):
            raise caller().error(f"this Tally can be from 1 to {len(self._reached)}, not {number}")
        return self._reached[number - 1]

    def add(self, number: int = 1) -> list[Consequence]:
        # Each flag is read before it is changed.
        flags = self._reached if number < 0 else self._reached[::-1]
        sources = flags[abs(number) :]
        if number < 0:
            steps = [
                If(~source, flag.clear()) for flag, source in zip(flags, sources, strict=False)
            ]
            return [*steps, *(flag.clear() for flag in flags[len(sources) :])]
        steps = [If(source, flag.set()) for flag, source in zip(flags, sources, strict=False)]
        return [*steps, *(flag.set() for flag in flags[len(sources) :])]

    def reset(self) -> list[Consequence]:
        return [If(flag, flag.clear()) for flag in self._reached]
