"""Exact odds, by playing a piece of play once for every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import prod
from typing import TypeVar

from houserules.engine.faults import BadOrder
from houserules.engine.records import Roll

Outcome = TypeVar("Outcome", bound=Hashable)
MOST_PLAYS = 5000


def exact_odds(
    play: Callable[[Sequence[int]], tuple[Outcome, Sequence[Roll]]], every_face: bool
) -> dict[Outcome, Fraction]:
    """`play` is given the first faces; any further dice must show their highest face."""
    odds: dict[Outcome, Fraction] = defaultdict(Fraction)
    untried: list[list[int]] = [[]]
    for _ in range(MOST_PLAYS):
        given = untried.pop()
        outcome, rolls = play(given)
        faces = [roll.face for roll in rolls]
        if faces[: len(given)] != given:
            raise BadOrder("this piece of play does not go the same way with the same dice")
        branches = [_branches(roll, every_face) for roll in rolls]
        odds[outcome] += prod(ways[face] for ways, face in zip(branches, faces, strict=True))
        for index in range(len(given), len(rolls)):
            untried += [[*faces[:index], face] for face in branches[index] if face != faces[index]]
        if not untried:
            return dict(odds)
    raise BadOrder(f"the dice of this piece of play can fall in more than {MOST_PLAYS:,} ways")


def _branches(roll: Roll, every_face: bool) -> dict[int, Fraction]:
    """The faces worth trying, each with the odds of all the faces that it stands for."""
    if every_face or roll.succeeds_at is None:
        return dict.fromkeys(range(1, roll.sides + 1), Fraction(1, roll.sides))
    success = Fraction(roll.succeeds_at, roll.sides)
    return {roll.succeeds_at: success, roll.sides: 1 - success}
