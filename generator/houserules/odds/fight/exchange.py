"""The fast path, for the part of a battle in which each round is one volley from each side.

Most of a large battle is of this kind. There a force's hits do not depend on its enemy, so all
the enemy's forces can be dealt with at once, as matrices.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from houserules.odds.fight import limits
from houserules.odds.fight.dice import Floats, Hits
from houserules.odds.fight.fire import Fire
from houserules.odds.fight.forces import Remnant, slots_in
from houserules.odds.fight.rounds import Rounds


class Ranks:
    """One side's forces that trade plain volleys with any such force of the enemy."""

    def __init__(self, rounds: Rounds, fire: Fire, answer: Fire) -> None:
        side, enemy = fire.side, fire.enemy
        self.side, self._fire = side, fire
        self.trail = answer.casualties(answer.targets, lingers=False).trail
        self._special = (
            side.strikers
            | side.suicides
            | rounds.divers[side]
            | rounds.guns[side].ready(rounds.last_distinct + 1)
            | ~(side.fighters | rounds.armed[side])
            | sum(1 << slot for slot in answer.backing.enemy_slots)
        )
        for slot in slots_in(enemy.start.mask & ~enemy.strikers):
            self._special |= answer.targets & (answer.hidden[slot] | ~answer.reach[slot])
        self._mainstays = side.fighters & rounds.armed[side] & ~side.transports
        if rounds.battle.retreat_after or rounds.battle.rules.round_limit:
            self._mainstays = 0
        self._nobody = enemy.force((0,) * len(enemy.slots))
        self._plain: list[bool] = []

    def plain(self) -> list[bool]:
        """For each force that is known so far, by its index."""
        self._plain += map(self._is_plain, self.side.forces[len(self._plain) :])
        return self._plain

    def hits(self, force: Remnant) -> Hits:
        return self._fire.hits(force, force.mask, self._nobody)

    def _is_plain(self, force: Remnant) -> bool:
        if force.doomed or force.missing or force.mask & self._special:
            return False
        return bool(force.mask & self._mainstays) and self.hits(force)[0] < 1


class _Axis(NamedTuple):
    """All that some forces can become: the plain ones from the largest down, then the others."""

    ranks: Ranks
    forces: list[Remnant]
    plain: int
    place: dict[Remnant, int]

    @classmethod
    def of(cls, ranks: Ranks, starts: Sequence[Remnant]) -> "_Axis":
        reached, fresh = set(starts), list(starts)
        while fresh:
            if ranks.plain()[(force := fresh.pop()).index]:
                further = [each for each in ranks.trail(force) if each not in reached]
                fresh += further
                reached.update(further)
        plain = ranks.plain()
        forces = sorted(reached, key=lambda f: (not plain[f.index], -f.size, f.index))
        place = {force: number for number, force in enumerate(forces)}
        return cls(ranks, forces, sum(plain[force.index] for force in forces), place)


def exchange(
    ours: Ranks, theirs: Ranks, forces: tuple[list[Remnant], list[Remnant]], chances: Floats
) -> Iterator[tuple[Remnant, Remnant, float]]:
    """Fights on from these positions, to the first in which one force is no longer plain."""
    axes = _Axis.of(ours, forces[0]), _Axis.of(theirs, forces[1])
    table = np.zeros([len(axis.forces) for axis in axes])
    places = (
        [axis.place[force] for force in some] for axis, some in zip(axes, forces, strict=True)
    )
    table[np.ix_(*places)] = chances
    if len(axes[0].forces) >= len(axes[1].forces):
        _sweep(table, *axes)
    else:
        table = np.ascontiguousarray(table.T)
        _sweep(table, axes[1], axes[0])
        table = table.T
    table[: axes[0].plain, : axes[1].plain] = 0
    rows, columns = np.nonzero(table > limits.NEGLIGIBLE)
    left = zip(rows.tolist(), columns.tolist(), table[rows, columns].tolist(), strict=True)
    return ((axes[0].forces[row], axes[1].forces[column], chance) for row, column, chance in left)


def _sweep(table: Floats, rows: _Axis, columns: _Axis) -> None:
    """Moves the chances of each plain row, in turn, to the rows below it."""
    plain, width = columns.plain, len(columns.forces)
    limits.require_small_exchange(rows.plain, width)
    answers = _padded([columns.ranks.hits(force) for force in columns.forces[:plain]])
    volleys = _padded([rows.ranks.hits(force) for force in rows.forces[: rows.plain]])
    # A row of `outcomes` is the chance of exactly so many hits, then of at least so many, then 0.
    most = volleys.shape[1]
    outcomes = np.hstack([volleys, _at_least(volleys), np.zeros((rows.plain, 1))])
    needs = np.full((plain, width), 2 * most)
    for place, force in enumerate(columns.forces[:plain]):
        trail = [columns.place[each] for each in columns.ranks.trail(force)]
        needs[place, trail[:most]] = range(min(len(trail), most))
        if len(trail) <= most:
            needs[place, trail[-1]] += most
    exactly, at_least = answers.T.copy(), _at_least(answers).T.copy()
    identity = np.eye(plain)

    for row, force in enumerate(rows.forces[: rows.plain]):
        likely = table[row, :plain] > limits.NEGLIGIBLE
        if not likely[first := int(likely.argmax())]:
            continue
        moves = outcomes[row].take(needs[first:, first:])
        # While the enemy misses, the battle stays in this row: count the rounds begun in each cell.
        stays = moves[:, : plain - first] * exactly[0, first:, None]
        rounds = np.linalg.solve((identity[first:, first:] - stays).T, table[row, first:plain])
        trail = [rows.place[each] for each in rows.ranks.trail(force)[: len(exactly)]]
        weights = exactly[: len(trail), first:] * rounds
        weights[-1] = at_least[len(trail) - 1, first:] * rounds
        table[trail, first:] += weights @ moves


def _padded(hits: list[Hits]) -> Floats:
    """Without the numbers of hits that are all but impossible for every force."""
    table = np.zeros((len(hits), max(map(len, hits))))
    for row, each in zip(table, hits, strict=True):
        row[: len(each)] = each
    return table[:, : np.flatnonzero(table.max(axis=0) > limits.NEGLIGIBLE / 1000)[-1] + 1]


def _at_least(hits: Floats) -> Floats:
    return np.cumsum(hits[:, ::-1], axis=1)[:, ::-1]
