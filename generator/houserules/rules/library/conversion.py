"""Units that become others, or change hands."""

from houserules.rules.core.changes import Put, Remove
from houserules.rules.core.control import ForEach, Times
from houserules.rules.core.notes import Remark
from houserules.rules.core.parts import Consequence, Whose
from houserules.rules.pieces import Units
from houserules.rules.roles import TARGET


def Convert(
    units: Units,
    *,
    into: Units | None = None,
    whose: Whose = "own",
    to: Whose = "own",
    up_to: int = 5,
) -> Consequence:
    """One power's units in the place pass `to` another, or turn `into` another kind.

    It takes `up_to` so many of each kind. They come back undamaged, and ships come back empty.
    """
    swap = [Remove(TARGET, whose=whose), Put(TARGET if into is None else into, whose=to)]
    each_kind = ForEach(Times(up_to, swap, per=TARGET, whose=whose), units=units)
    return each_kind.noting(Remark(f"It takes up to {up_to} units of each kind in a place."))
