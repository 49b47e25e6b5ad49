"""Triggers as subroutines: lists of calls, guards, and dice."""

from collections.abc import Sequence

from houserules.compile.ir.nodes import Items, Number, variables_of
from houserules.compile.lower.attachments import (
    Call,
    Calls,
    Condition,
    Option,
    Rewrite,
    Trigger,
)

_RUNNER = Trigger("Next calls", copy="runner")


class Subroutines:
    def __init__(self, *, calls_are_slow_to_load: bool) -> None:
        """For each call that it reads, TripleA 1.9 lists one player's attachments after another's.

        So there a list of calls stays text until it is run: it is written into one shared trigger.
        """
        self._deferring = calls_are_slow_to_load

    def trigger(self, label: str, calls: Calls) -> Trigger:
        """A trigger that makes these calls. It does the first one's work itself where it can."""
        if calls and isinstance(first := calls[0], Call) and _can_inline(first):
            if len(calls) == 1:
                return first.trigger
            if not (first.trigger.calls or (self._deferring and variables_of(calls[1:]))):
                return first.trigger.replace(label=label, calls=calls[1:])
        return self.caller(label, calls)

    def caller(self, label: str, calls: Calls) -> Trigger:
        if self._deferring:
            # A reset gives the runner a new list, so one that it is working through is safe.
            return Trigger(label, rewrite=Rewrite(_RUNNER, calls=calls), calls=(Call(_RUNNER),))
        return Trigger(label, calls=calls)

    def one_call(self, label: str, calls: Calls) -> Calls:
        single = not calls or (len(calls) == 1 and isinstance(calls[0], Call))
        return calls if single else (Call(self.trigger(label, calls)),)

    def guarded(
        self, label: str, conditions: Items[Condition], calls: Calls, *, invert: bool = False
    ) -> Calls:
        if not calls:
            return ()
        only = calls[0].trigger if len(calls) == 1 and isinstance(calls[0], Call) else None
        rolls = only and only.chance and only.replace(chance=None).is_plain
        trigger = only if only and rolls else self.trigger(label, calls)
        needed, first = None, conditions[0]
        if (
            len(conditions) == 1
            and isinstance(first, Condition)
            and first.needed
            and not first.invert
        ):
            conditions, needed = first.parts, first.needed
        return (Call(trigger.replace(conditions=conditions, needed=needed, invert=invert)),)

    def by_chance(self, label: str, hits: Number, sides: int, calls: Calls) -> Calls:
        """Players see the label as the die is rolled."""
        chance = Option("chance", (hits, sides))
        return (Call(self.trigger(label, calls).replace(label=label, chance=chance)),)

    def roll(self, title: str, rows: Sequence[tuple[range, Calls]]) -> Calls:
        """Calls one row, with the odds of its faces, by the yes-or-no rolls that triggers have.

        Each asks whether the die is in the lower half of the rows that are left. A roll has no
        "else", so the upper half is called in any case, and a success first takes its `uses`.
        """
        if len(rows) == 1:
            return rows[0][1]
        low, high = rows[0][0][0], rows[-1][0][-1]
        split = min(range(1, len(rows)), key=lambda i: abs(2 * rows[i][0][0] - low - high - 1))
        middle = rows[split][0][0]
        lower, upper = self.roll(title, rows[:split]), self.roll(title, rows[split:])
        asking, odds = f"{title} test for {_faces(low, middle - 1)}", (middle - low, high - low + 1)
        if not upper:
            return self.by_chance(asking, *odds, lower)
        otherwise = self.trigger(title, upper).replace(
            label=f"{title} is {_faces(middle, high)}", copy="upper half"
        )
        success = self.by_chance(asking, *odds, (setting(otherwise, "uses", 0), *lower))
        start = setting(otherwise, "uses", -1)
        return self.one_call(
            f"{title} is rolled", (start, *success, Call(otherwise, tests_uses=True))
        )


def setting(target: Trigger | Condition, option: str, value: object) -> Call:
    """A call that gives one option of another attachment a value."""
    word = {True: "on", False: "off"}[value] if isinstance(value, bool) else f"{option} {value}"
    rewrite = Rewrite(target, (Option(option, (value,)),))
    return Call(Trigger(f"{target.label} {word}", rewrite=rewrite))


def _can_inline(call: Call) -> bool:
    return call.trigger.is_plain and not call.tests_uses


def _faces(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
