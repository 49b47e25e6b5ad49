"""The Markov chain: from the start of a battle to the chance of each ending.

A position is a force on each side. No step makes a force larger, so the positions can be taken
from the largest down, each once. A round in which nothing happens is a geometric series.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from houserules.odds.fight import limits
from houserules.odds.fight.dice import Floats
from houserules.odds.fight.exchange import Ranks, exchange
from houserules.odds.fight.forces import Remnant
from houserules.odds.fight.limits import NEGLIGIBLE
from houserules.odds.fight.rounds import BattleEnd, Ending, Rounds, Split, Step


def endings(rounds: Rounds) -> dict[Ending, float]:
    chain = _Chain(rounds)
    for number in range(1, rounds.last_distinct + 1):
        if not all(map(chain.advance, rounds.steps(number))):
            return chain.endings
    chain.repeat()
    return chain.endings


class _Chain:
    def __init__(self, rounds: Rounds) -> None:
        self.endings: dict[Ending, float] = defaultdict(float)
        self._rounds = rounds
        self._ours, self._theirs = rounds.attacker.forces, rounds.defender.forces
        self._cycle = rounds.steps(rounds.last_distinct + 1)
        self._waiting: Floats = np.zeros((len(self._cycle), 32, 32))
        """The chance of each position, by the step that it is to take and the forces' indexes."""
        self._waiting[0, rounds.attacker.start.index, rounds.defender.start.index] = 1
        self._steps_taken = 0

    def advance(self, step: Step) -> bool:
        """Takes one step of the opening rounds from every position. False if there was none."""
        table = self._waiting[0, : len(self._ours), : len(self._theirs)]
        rows, columns = np.nonzero(table > NEGLIGIBLE)
        chances = table[rows, columns].tolist()
        table[:] = 0
        self._count(len(chances))
        for row, column, chance in zip(rows.tolist(), columns.tolist(), chances, strict=True):
            self._pass_on(step(self._ours[row], self._theirs[column]), chance, 0)
        return bool(chances)

    def repeat(self) -> None:
        """Fights the rounds that are all alike, to the end."""
        attack, defense = self._rounds.attack, self._rounds.defense
        ranks = Ranks(self._rounds, attack, defense), Ranks(self._rounds, defense, attack)
        while True:
            self._take_one_by_one(*ranks)
            table = self._waiting[0, : len(self._ours), : len(self._theirs)]
            likely = table > NEGLIGIBLE
            rows, columns = np.flatnonzero(likely.any(axis=1)), np.flatnonzero(likely.any(axis=0))
            if not rows.size:
                return
            forces = [self._ours[row] for row in rows], [self._theirs[col] for col in columns]
            chances = table[np.ix_(rows, columns)]
            table[:] = 0
            for attacker, defender, chance in exchange(*ranks, forces, chances):
                self._pass_on(self._cycle[0](attacker, defender), chance, 1)

    def _take_one_by_one(self, ours: Ranks, theirs: Ranks) -> None:
        """Leaves only plain positions at the start of a round."""
        self._make_room()
        due = self._waiting[:, : len(self._ours), : len(self._theirs)] > NEGLIGIBLE
        due[0] &= ~np.outer(ours.plain(), theirs.plain())
        queued = set(np.flatnonzero(due.any(axis=(0, 2))).tolist())
        queue = [(-self._ours[row].size, row) for row in queued]
        heapq.heapify(queue)
        sizes, plain = np.zeros(0), np.zeros(0, bool)
        while queue:
            attacker = self._ours[heapq.heappop(queue)[1]]
            is_plain = ours.plain()[attacker.index]
            while True:
                if len(sizes) < len(self._theirs):
                    self._make_room()
                    sizes = np.array([force.size + 1 for force in self._theirs])
                    plain = np.array(theirs.plain())
                due = self._waiting[:, attacker.index, : len(sizes)] > NEGLIGIBLE
                if is_plain:
                    due[0] &= ~plain
                ranking = due.any(axis=0) * sizes
                if not ranking[column := int(ranking.argmax())]:
                    break
                for force in self._leave(attacker, self._theirs[column]):
                    if force.index not in queued:
                        queued.add(force.index)
                        heapq.heappush(queue, (-force.size, force.index))

    def _leave(self, attacker: Remnant, defender: Remnant) -> Iterable[Remnant]:
        """Empties a position, at every step. Returns what the attacker may become."""
        cell, length = (slice(None), attacker.index, defender.index), len(self._cycle)
        arriving = self._waiting[cell].tolist()
        splits: dict[int, Split | Ending] = {}
        flows = [0.0] * length
        carried = 0.0
        # The first lap brings all that arrives round to the first step. The second passes it on.
        for lap in (0, 1):
            for number, step in enumerate(self._cycle):
                if not (flow := carried + (0.0 if lap else arriving[number])):
                    continue
                if number not in splits:
                    splits[number] = step(attacker, defender)
                flows[number] += flow
                carried = flow * _unchanged(splits[number], attacker, defender)
            if not lap:
                returning = carried
        if carried:
            # So much of each lap comes back: the second stands for all the laps that follow.
            idle = carried / returning
            if idle > 1 - 1e-12:
                self.endings[Ending(BattleEnd.STALEMATE, attacker, defender)] += returning
            else:
                flow = carried / (1 - idle)
                for number in range(length):
                    flows[number] += flow
                    flow *= _unchanged(splits[number], attacker, defender)
        self._count(len(splits))
        reached: list[Remnant] = []
        for number, split in splits.items():
            if isinstance(split, Ending):
                self.endings[split] += flows[number]
            elif _unchanged(split, attacker, defender) < 1:
                self._pass_on(split, flows[number], (number + 1) % length)
                reached += split[0]
        self._waiting[cell] = 0
        return reached

    def _pass_on(self, split: Split | Ending, chance: float, step: int) -> None:
        if isinstance(split, Ending):
            self.endings[split] += chance
            return
        self._make_room()
        ours, theirs = split
        rows, columns = [force.index for force in ours], [force.index for force in theirs]
        if len(rows) == len(columns) == 1:
            self._waiting[step, rows[0], columns[0]] += chance
        else:
            table = self._waiting[step]
            cells = np.array(rows)[:, None] * table.shape[1] + columns
            shares = np.array([*ours.values()])[:, None] * chance * [*theirs.values()]
            table.reshape(-1)[cells] += shares

    def _make_room(self) -> None:
        steps, height, width = self._waiting.shape
        rows, columns = len(self._ours), len(self._theirs)
        if rows > height or columns > width:
            limits.require_few_positions(rows * columns)
            shape = [
                old if old >= new else new * 3 // 2
                for old, new in ((height, rows), (width, columns))
            ]
            larger = np.zeros((steps, *shape))
            larger[:, :height, :width] = self._waiting
            self._waiting = larger

    def _count(self, steps: int) -> None:
        self._steps_taken += steps
        limits.require_few_steps(self._steps_taken, len(self._ours) * len(self._theirs))


def _unchanged(split: Split | Ending, attacker: Remnant, defender: Remnant) -> float:
    if isinstance(split, Ending):
        return 0.0
    return split[0].get(attacker, 0.0) * split[1].get(defender, 0.0)
