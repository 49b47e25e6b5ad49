"""One die with many outcomes, from the yes-or-no rolls that are all that a trigger can make."""

from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.draft.wiring import call
from houserules.compile.mechanisms.routines import Calls, counted_call

Row = tuple[range, Calls]


def roll(draft: Draft, title: str, rows: Sequence[Row]) -> Calls:
    """Calls one row, with the odds of its faces. Rows come lowest first.

    Each roll asks whether the die is in the lower half of the rows that are left. A roll has no
    "else", so the upper half is called in any case, and a success first takes away its `uses`.
    """
    if len(rows) == 1:
        return rows[0][1]
    low, high = rows[0][0][0], rows[-1][0][-1]
    split = min(range(1, len(rows)), key=lambda i: abs(2 * rows[i][0][0] - low - high - 1))
    middle = rows[split][0][0]
    lower, upper = roll(draft, title, rows[:split]), roll(draft, title, rows[split:])
    trigger = draft.wiring.trigger
    asking = f"{title} test for {_faces(low, middle - 1)}"
    chance = f"{middle - low}:{high - low + 1}"
    if not upper:
        return [call(trigger(asking, chance=chance, activateTrigger=lower), test_chance=True)]
    otherwise = trigger(f"{title} is {_faces(middle, high)}", activateTrigger=upper)
    target = otherwise.kind, otherwise.name
    success = trigger(
        asking,
        chance=chance,
        playerAttachmentName=target,
        playerProperty=("uses", 0),
        activateTrigger=lower,
    )
    both = trigger(
        f"{title} is rolled",
        playerAttachmentName=target,
        playerProperty=("uses", -1),
        activateTrigger=[call(success, test_chance=True), counted_call(otherwise)],
    )
    return [call(both)]


def _faces(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
