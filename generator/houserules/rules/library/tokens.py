"""Tokens that become units."""

from houserules.rules.clause import Effect
from houserules.rules.core.changes import Put, Remove
from houserules.rules.core.conditions import Attacked, HeldBy, Present
from houserules.rules.core.control import If
from houserules.rules.core.events import Event
from houserules.rules.core.moments import Moment
from houserules.rules.core.notes import Remark
from houserules.rules.core.tokens import Token
from houserules.rules.pieces import Units
from houserules.rules.roles import Place


def Recover(token: Token, unit: Units, *, up_to: int = 5) -> Effect:
    """A token becomes a unit when its power takes the territory where it lies, `up_to` so many."""
    more = [If(Present(token, number), Put(unit)) for number in range(2, up_to + 1)]
    taken = Present(token) & Attacked() & ~HeldBy("enemy")
    if more:
        taken = taken.noting(Remark(f"Up to {up_to} in one territory are exchanged."))
    return Event(
        f"The {token.name} returns",
        [Put(unit), *more, Remove(token, None)],
        at=Moment.AFTER_BATTLE,
        places=Place.LAND,
        only=taken,
    )
