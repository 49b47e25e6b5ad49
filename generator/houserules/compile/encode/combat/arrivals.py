"""Tells how units came to a battle, which the engine does not record.

One kind of assault gets a move step of its own. As that step ends, triggers look at each territory
and put markers beside the units that now stand among enemies.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.encode.turn.steps import StepPlan, Turn
from houserules.compile.ir.nodes import (
    NUMBER,
    PLACE,
    POWER,
    SIDE,
    By,
    Each,
    Items,
    Number,
    T,
    by,
    let,
)
from houserules.compile.ir.program import after
from houserules.compile.ir.statements import Block, Body, If, Put, Shared, Statement
from houserules.compile.ir.tests import Force, Has, Test, all_of, any_of
from houserules.game.attachments import to_number
from houserules.model.report import ENDLESS_ROUNDS, BattleMarker


def battles_can_go_on(draft: Draft) -> bool:
    """Whether a land battle can end undecided, and leave both sides in the territory."""
    return 0 < to_number(draft.game.setting("Land Battle Rounds")) < ENDLESS_ROUNDS


class Alliances:
    """Lets one test for a whole alliance stand for a test of the power whose turn it is.

    No ally can already stand among enemies, unless the game lets battles end undecided.
    """

    def __init__(self, draft: Draft, powers: Sequence[str], *, pooled: bool = True) -> None:
        players = draft.base.players
        pooled &= not battles_can_go_on(draft)
        sides = tuple(
            tuple(
                other
                for other in powers
                if other == power
                or (pooled and players[other].alliances == players[power].alliances != ())
            )
            for power in powers
        )
        # Equal alliances make equal tests, which share their conditions.
        self.members = By((SIDE, sides), _side_of)
        self.face_enemies = Has(self.members, (PLACE,), (), "enemy", steady=True)
        self._first = By((POWER, sides), _leader)

    def each(self, body: Items[T]) -> Items[T]:
        """Binds `SIDE`, for the power whose turn it is."""
        return let(SIDE, self._first, body)


def _side_of(power: str, sides: Sequence[tuple[str, ...]]) -> tuple[str, ...]:
    return next(side for side in sides if power in side)


def _leader(power: str, sides: Sequence[tuple[str, ...]]) -> str:
    return _side_of(power, sides)[0]


class Arrivals:
    def __init__(
        self,
        draft: Draft,
        turn: Turn,
        territories: Sequence[str],
        cause: Literal["landing", "drop"],
    ) -> None:
        self._draft = draft
        self._turn = turn
        self._title = ""
        self._planes: dict[str, Mapping[str, int]] = {}
        self._territories = tuple(territories)
        self._cause = cause
        self._steps: dict[str, list[str]] = {}
        self._counts: dict[tuple[str, ...], dict[int, dict[str, int]]] = {}
        self._askers: dict[tuple[str, ...], Account] = {}

    @property
    def steps(self) -> list[str]:
        return [step for names in self._steps.values() for step in names]

    def open_to(self, plan: StepPlan, powers: Sequence[str]) -> list[str]:
        """Gives these powers the step, and returns its names."""
        added, self._title = self._turn.add(plan, powers), plan.title
        self._steps |= added
        return [step for names in added.values() for step in names]

    def comes_by(self, unit: str, seats: Mapping[str, int]) -> None:
        """Counts no more of a unit than the planes beside it have seats for."""
        self._planes[unit] = seats

    def count(
        self,
        units: Sequence[str],
        marker: str,
        at: range,
        copies: int = 1,
        technology: str | None = None,
    ) -> None:
        """Puts markers down for each of these numbers that the units in a battle reach."""
        units = tuple(units)
        self._askers.setdefault(units, self._draft.account)
        markers = self._counts.setdefault(units, defaultdict(dict))
        for number in at:
            markers[number][marker] = copies
        self._draft.battle_markers.append(
            BattleMarker(marker, self._cause, units, len(at), technology, at[0] - 1, copies)
        )

    @cached_property
    def _alliances(self) -> Alliances:
        return Alliances(self._draft, self._draft.names.movers)

    def _present(self, units: Sequence[str], at_least: Number = 1) -> Test:
        def beside(*planes: Force) -> Test:
            return Has(self._alliances.members, (PLACE,), (Force(tuple(units), at_least), *planes))

        def planes_of(size: int) -> Force:
            return Force(tuple(seats), by(lambda number: -(-number // size), at_least))

        seats = {p: n for unit in units for p, n in self._planes.get(unit, {}).items()}
        if not seats:
            return beside()
        least, most = min(seats.values()), max(seats.values())
        if least == most or at_least == 1:
            return beside(planes_of(most))
        # Planes count at the largest size only where one of the larger kinds is among them.
        larger = Force(tuple(plane for plane, size in seats.items() if size > least))
        return any_of([beside(planes_of(least)), beside(planes_of(most), larger)])

    def finish(self, troops: Sequence[str], marking: Body = ()) -> None:
        """As the step ends, looks wherever one of the troops stands among enemies."""
        counting = [self._counting(units, is_there=units == (*troops,)) for units in self._counts]
        if not (counting or marking):
            return
        attacking = all_of([self._present(troops), self._alliances.face_enemies])
        body = If(attacking, (*marking, *counting))
        looking = Shared(frozenset([POWER]), (Each(PLACE, self._territories, (body,)),))
        self._draft.on(after(self.steps), self._title, self._alliances.each((looking,)))

    def _counting(self, units: tuple[str, ...], *, is_there: bool) -> Statement:
        by_number = self._counts[units]

        def markers(number: str) -> tuple[str, ...]:
            return tuple(m for m, copies in by_number[int(number)].items() for _ in range(copies))

        enough = self._present(units, By((NUMBER,), int))
        put = Put((POWER,), PLACE, By((NUMBER,), markers))
        certain = ("1",) if is_there and 1 in by_number else ()
        counted = tuple(str(number) for number in by_number if str(number) not in certain)
        first = (put.replace(units=markers("1")),) if certain else ()
        ladder = Each(NUMBER, counted, (If(enough, (put,)),))
        return Block(f"Count {units[0]}", (*first, ladder), self._askers[units].clause.id)
