"""Triggers as subroutines: lists of calls, guards, and dice."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate, takewhile
from string import ascii_uppercase
from typing import NamedTuple

from houserules.compile.ir.nodes import Each, Items, Number, Var, variables_of
from houserules.compile.lower.attachments import (
    Call,
    Calls,
    ConditionAttachment,
    OptionLine,
    Rewrite,
    Trigger,
)

_RUNNER = Trigger("Next calls", copy="runner")
_MOST_SIDES = 120
_FEWEST_SHARED = 6
"""A shorter run gets no trigger of its own, since that adds a line to the history."""


class LoweredRow(NamedTuple):
    """One row of a table."""

    faces: range
    calls: Calls


class Subroutines:
    def __init__(self, *, calls_are_slow_to_load: bool) -> None:
        """For each call that it reads, TripleA 1.9 lists one player's attachments after another's.

        So there a list of calls stays text until it is run: it is written into one shared trigger.
        """
        self._deferring = calls_are_slow_to_load
        self._tables: dict[str, dict[tuple[LoweredRow, ...], int]] = defaultdict(dict)

    def trigger(self, label: str, calls: Calls) -> Trigger:
        """A trigger that makes these calls. It does the first one's work itself where it can."""
        calls = _putting_off_first(calls)
        if len(calls) == 1 and isinstance(only := calls[0], Call) and _can_inline(only):
            return only.trigger
        if calls and (leader := self._leader(calls)):
            return leader.replace(label=label, calls=calls[1:])
        return self.caller(label, calls)

    def caller(self, label: str, calls: Calls) -> Trigger:
        if self._deferring:
            # A reset gives the runner a new list, so one that it is working through is safe.
            return Trigger(label, rewrite=Rewrite(_RUNNER, calls=calls), calls=(Call(_RUNNER),))
        return Trigger(label, calls=calls)

    def one_call(self, label: str, calls: Calls) -> Calls:
        single = not calls or (len(calls) == 1 and isinstance(calls[0], Call))
        return calls if single else (Call(self.trigger(label, calls)),)

    def sharing_runs(self, label: str, calls: Calls, variables: frozenset[Var]) -> Calls:
        """Calls for many cases. A run of them that needs fewer variables is written less often."""
        shared: list[Call | Each[Call]] = []
        while calls:
            first, run = calls[0], _first_run(calls)
            if not first.variables and len(run) >= _FEWEST_SHARED:
                shared += self.one_call(label, run)
            elif first.variables and first.variables < variables and (leader := self._leader(run)):
                rest = self.sharing_runs(label, run[1:], first.variables)
                shared.append(Call(leader.replace(calls=rest)))
            else:
                run = (first,)
                shared += run
            calls = calls[len(run) :]
        return tuple(shared)

    def guarded(
        self,
        label: str,
        conditions: Items[ConditionAttachment],
        calls: Calls,
        *,
        invert: bool = False,
    ) -> Calls:
        if not calls:
            return ()
        only = calls[0].trigger if len(calls) == 1 and isinstance(calls[0], Call) else None
        if (
            only
            and only.conditions
            and not invert
            and only.replace(conditions=(), invert=False).is_plain
        ):
            inner = ConditionAttachment(
                only.label, parts=only.conditions, needed=only.needed, invert=only.invert
            )
            both = (*conditions, *((inner,) if only.needed or only.invert else only.conditions))
            return (Call(only.replace(conditions=both, needed=None, invert=False)),)
        rolls = only and only.chance and only.replace(chance=None).is_plain
        trigger = only if only and rolls else self.trigger(label, calls)
        needed, first = None, conditions[0]
        if (
            len(conditions) == 1
            and isinstance(first, ConditionAttachment)
            and first.needed
            and not first.invert
        ):
            conditions, needed = first.parts, first.needed
        return (Call(trigger.replace(conditions=conditions, needed=needed, invert=invert)),)

    def by_chance(self, label: str, hits: Number, sides: int, calls: Calls) -> Calls:
        """Players see the label as the die is rolled."""
        chance = OptionLine("chance", (hits, sides))
        return (Call(self.trigger(label, calls).replace(label=label, chance=chance)),)

    def roll(
        self,
        title: str,
        rows: Sequence[LoweredRow],
        undecided: Callable[[], Items[ConditionAttachment]] | None,
    ) -> Calls:
        """Calls one row, with the odds of its faces, by the yes-or-no rolls that triggers have.

        Each asks whether the die is in the first half of the rows that are left. A roll has no
        "else", so the second half is called in any case: if a fresh look finds all `undecided`, or
        without that unless a success has taken its `uses`.

        The engine shows every roll. Unless one roll can be the table's die, they are made with a
        die of up to 120 sides, so that nobody takes their numbers for the table's faces.
        """
        is_own_die = len(rows) <= 2 and rows[0].faces[0] == 1
        # Players see these names, in which a number to tell them apart would read as a die.
        if earlier := self._tables[title].setdefault(tuple(rows), len(self._tables[title])):
            title += f" {ascii_uppercase[earlier % len(ascii_uppercase)]}"

        def among(left: Sequence[LoweredRow]) -> Calls:
            if len(left) == 1:
                return left[0].calls
            counts = list(accumulate(len(row.faces) for row in left))
            split = min(range(1, len(left)), key=lambda i: abs(2 * counts[i - 1] - counts[-1]))
            hits, faces = counts[split - 1], counts[-1]
            first, second = among(left[:split]), among(left[split:])
            asking = f"{title} odds {hits} in {faces} of a {_faces(left[:split])} roll"
            scale = 1 if is_own_die else _MOST_SIDES // faces
            odds, rest = (hits * scale, faces * scale), f"{title} is {_faces(left[split:])}"
            if not second:
                return self.by_chance(asking, *odds, first)
            if undecided:
                # The later calls of a half that rolls again have their own guards.
                leading = len(second) if len(left) - split == 1 else 1
                guarded = self.guarded(rest, undecided(), second[:leading])
                return (*self.by_chance(asking, *odds, first), *guarded, *second[leading:])
            otherwise = self.trigger(title, second).replace(label=rest, copy="second half")
            success = self.by_chance(asking, *odds, (setting(otherwise, "uses", 0), *first))
            start = setting(otherwise, "uses", -1)
            return self.one_call(
                f"{title} is rolled", (start, *success, Call(otherwise, tests_uses=True))
            )

        return among(rows)

    def _leader(self, calls: Calls) -> Trigger | None:
        """The first call's trigger, if it can make the other calls once its own work is done."""
        first = calls[0]
        if not (isinstance(first, Call) and _can_inline(first)) or first.trigger.calls:
            return None
        return None if self._deferring and variables_of(calls[1:]) else first.trigger


def setting(target: Trigger | ConditionAttachment, option: str, value: object) -> Call:
    """A call that gives one option of another attachment a value."""
    word = {True: "on", False: "off"}[value] if isinstance(value, bool) else f"{option} {value}"
    rewrite = Rewrite(target, (OptionLine(option, (value,)),))
    return Call(Trigger(f"{target.label} {word}", rewrite=rewrite))


def _putting_off_first(calls: Calls) -> Calls:
    """To put something off changes nothing yet, so it can lead the list and cost no call."""
    queued = [
        call
        for call in calls
        if isinstance(call, Call) and _can_inline(call)
        if call.trigger.rewrite and call.trigger.rewrite.adding
    ]
    if len(queued) != 1 or (isinstance(calls[0], Call) and calls[0].trigger.rewrite):
        return calls
    return (*queued, *(call for call in calls if call is not queued[0]))


def _first_run(calls: Calls) -> Calls:
    """The first call, and those after it that need no other variables than it does."""
    return tuple(takewhile(lambda call: call.variables <= calls[0].variables, calls))


def _can_inline(call: Call) -> bool:
    return call.trigger.is_plain and not call.tests_uses


def _faces(rows: Sequence[LoweredRow]) -> str:
    low, high = min(row.faces[0] for row in rows), max(row.faces[-1] for row in rows)
    return str(low) if low == high else f"{low} to {high}"
