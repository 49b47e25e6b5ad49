"""The two games' unit tables, row against row."""

from typing import NamedTuple

from houserules.diff.comparison import Comparison
from houserules.diff.facts import SubjectKind
from houserules.game import Game
from houserules.notes.units import unit_rows


class UnitPair(NamedTuple):
    name: str
    old: tuple[str, ...] | None
    """Cost, attack, defence and movement."""
    new: tuple[str, ...] | None
    changed: bool
    """In any way, also one that the table has no column for."""


def unit_pairs(comparison: Comparison) -> list[UnitPair]:
    old, new = _numbers(comparison.old.game), _numbers(comparison.new.game)
    subjects = (difference.subject for difference in comparison.differences)
    changed = {subject.name for subject in subjects if subject.kind is SubjectKind.UNIT}
    pairs = (
        UnitPair(
            name, old.get(name), new.get(name), name in changed or old.get(name) != new.get(name)
        )
        for name in new | old
    )
    return sorted(pairs, key=lambda pair: not pair.changed)


def _numbers(game: Game) -> dict[str, tuple[str, ...]]:
    return {r.name: (r.cost, r.attack, r.defence, r.move) for r in unit_rows(game, game.units)}
