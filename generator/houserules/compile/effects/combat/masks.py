"""Blocks supports while a cue is in the battle.

The cue outbids them within their bonus type, and takes the same amount back in another. That
blocks the whole type, so its other supports get a copy that works only beside the cue.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import OptionValue, Part
from houserules.compile.effects.combat.bonuses import Bonuses
from houserules.compile.effects.combat.cues import Cue
from houserules.compile.mechanisms.supports import EVERYONE, Lift, Supports

_FIRING_OPTIONS = ("conditions", "trigger", "conditionType", "invert", "when", "players", "uses")

Givers = tuple[tuple[str, int], ...]


class _Request(NamedTuple):
    account: Account
    lift: Lift
    receivers: Sequence[str]


def can_mask(lift: Lift) -> bool:
    """Not extra dice, and not a type such as `2:guns`, which a unit takes more than once."""
    count, _, name = lift.bonus_type.rpartition(":")
    return list(lift.dice) == ["strength"] and count in ("", "1") and bool(name)


class Masks:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._supports = draft.shared(Supports)
        self._requests: dict[tuple[Givers, str], list[_Request]] = defaultdict(list)
        draft.later(Phase.STEPS, self._write)

    def block(self, cue: Cue, lift: Lift, receivers: Sequence[str]) -> None:
        request = _Request(self._draft.account, lift, receivers)
        self._requests[tuple(cue.givers.items()), lift.bonus_type].append(request)

    def blocks_all_of(self, cue: Cue, lift: Lift) -> bool:
        requests = self._requests.get((tuple(cue.givers.items()), lift.bonus_type), [])
        blocked = {unit for r in requests if r.lift is lift for unit in r.receivers}
        return blocked.issuperset(lift.receivers)

    def _write(self) -> None:
        for (givers, bonus_type), requests in self._requests.items():
            rivals = self._of_type(bonus_type)
            bid = max(lift.bonus for lift in rivals) + 1
            masked: dict[str, Account] = {}
            for account, _, receivers in sorted(requests, key=lambda r: -len(r.receivers)):
                if new := [unit for unit in receivers if unit not in masked]:
                    masked |= dict.fromkeys(new, account)
                    with self._draft.booked_to(account):
                        self._outbid(givers, new, bonus_type, bid)
            for lift in rivals:
                meant = {unit for r in requests if r.lift is lift for unit in r.receivers}
                if hit := [u for u in lift.receivers if u in masked and u not in meant]:
                    with self._draft.booked_to(masked[hit[0]]):
                        self._spare(givers, lift, hit)

    def _of_type(self, bonus_type: str) -> list[Lift]:
        bonuses = (lift for lifts in self._draft.shared(Bonuses).lifts.values() for lift in lifts)
        lifts = (*self._supports.lifts, *bonuses)
        return [lift for lift in lifts if lift.bonus_type == bonus_type and lift.helps_attack]

    def _outbid(self, givers: Givers, units: Sequence[str], bonus_type: str, bid: int) -> None:
        label, add = f"{self._draft.account.clause.id} blocks {bonus_type}", self._supports.add
        add(label, dict(givers), units, bonus=bid, bonus_type=bonus_type)
        # One type for every cue: where two meet, a unit takes one bid, and so one repayment.
        repayment = f"{bonus_type.rpartition(':')[2]}_repaid"
        add(label, dict(givers), units, bonus=-bid, bonus_type=repayment)

    def _spare(self, givers: Givers, lift: Lift, units: Sequence[str]) -> None:
        """The copy cancels itself, in a type in which the cue outbids the cancellation."""
        draft, add = self._draft, self._supports.add
        giver, name = draft.spoken(lift.giver), lift.bonus_type.rpartition(":")[2]
        if any(number != EVERYONE for _, number in givers) or not can_mask(lift):
            draft.account.approximate(
                "blocks-other-support", f"{draft.spoken(*units)} also loses support from {giver}."
            )
            return
        if set(units) != set(lift.receivers):
            draft.account.approximate(
                "doubles-other-support",
                f"Meanwhile {giver} can support {draft.spoken(*units)} as well as another unit.",
            )
        label = f"{draft.account.clause.id} spares {lift.giver}"
        stem = f"{name}_beside_{givers[0][0]}"
        copies = [
            copy
            for bonus, bonus_type in ((lift.bonus, stem), (-lift.bonus, f"{stem}_gate"))
            for copy in add(
                label,
                {lift.giver: lift.number},
                units,
                bonus=bonus,
                bonus_type=bonus_type,
                players=lift.players,
                doubles=lift.doubles,
            )
        ]
        add(label, dict(givers), units, bonus=0, bonus_type=f"{stem}_gate")
        self._switch_alike(lift, [c.source.name for c in copies if isinstance(c.source, Part)])

    def _switch_alike(self, lift: Lift, copies: Sequence[str]) -> None:
        """Whenever the base gives a player the support or takes it away, the copies follow."""
        wiring = self._draft.wiring
        for trigger in self._supports.switches(lift):
            assert lift.source is not None
            sign = "" if lift.source.name in trigger.names("support") else "-"
            options: dict[str, OptionValue] = {o: trigger.values(o) for o in _FIRING_OPTIONS}
            twin = wiring.part("TriggerAttachment", "triggerAttachment", copies[0], trigger.target)
            twin.add(**options, support=":".join(sign + name for name in copies))
