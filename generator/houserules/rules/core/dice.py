"""Dice tables."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY
from typing import Literal

from houserules.rules.core.parts import Consequence, Consequences
from houserules.rules.declaration import Declaration

_MOST_SIDES = 120
"""TripleA's limit."""


class Result(Declaration):
    """One row of a dice table: what the players are told, and what TripleA then does."""

    text: str
    then: Consequences = ()


class DiceTable(Consequence):
    """One die, and what each face means. Rows are keyed by a face, `6`, or a range, `"1-3"`.

    A range that ends just before it starts, `"4-3"`, has no faces: a parameter can empty a row.
    As a consequence, TripleA rolls it, tells every player the row and carries the row out. On
    the way it reports rolls as a Success if they fall towards the `best` end of the table.
    """

    title: str
    rows: Mapping[int | str, str | Result]
    _: KW_ONLY
    sides: int = 6
    best: Literal["low", "high"] = "low"

    def validate(self) -> None:
        self.require_at_least(2, "sides")
        if self.sides > _MOST_SIDES:
            raise self.error(f"can have at most {_MOST_SIDES} sides, not {self.sides}")
        rolled = [face for faces, _ in self.results() for face in faces]
        for face in range(1, self.sides + 1):
            if (times := rolled.count(face)) != 1:
                raise self.error(f"has {'two rows' if times else 'no row'} for a {face}")

    def results(self) -> list[tuple[range, Result]]:
        """The rows, lowest faces first."""
        rows = [
            (self._faces(key), row if isinstance(row, Result) else Result(row))
            for key, row in self.rows.items()
        ]
        return sorted((row for row in rows if row[0]), key=lambda row: row[0].start)

    def _faces(self, key: int | str) -> range:
        match = re.fullmatch(r"([0-9]+)(?: *- *([0-9]+))?", str(key))
        low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not (1 <= low <= high + 1 and high <= self.sides):
            raise self.error(
                f"'{self.title}' has a row for {key!r}, which a {self.sides}-sided die cannot roll",
                'Write a face, 6, or a range in quotes, "1-3". If a parameter sets the row, keep '
                f"it from 0 to {self.sides}, and the rows in order.",
            )
        return range(low, high + 1)
