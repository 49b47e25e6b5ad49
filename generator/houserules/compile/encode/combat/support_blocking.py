"""Blocks supports while some givers, such as a landing's marker, are in the battle.

TripleA gives a unit one support of each bonus type, the highest. So the marker offers a higher one
of the same type, and takes the same amount back in another. That blocks the whole type, so each
support of it that should go on gets a copy that works only beside the marker.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import Listed, OptionValue
from houserules.compile.encode.combat.supports import EVERYONE, Givers, SupportRule, Supports

_FIRING_OPTIONS = ("conditions", "trigger", "conditionType", "invert", "when", "players", "uses")

_Blockers = tuple[tuple[str, int], ...]


class _Blocking(NamedTuple):
    account: Account
    rule: SupportRule
    receivers: Sequence[str]


def can_block(rule: SupportRule) -> bool:
    """Not extra dice, and not a type such as `2:guns`, which a unit takes more than once."""
    count, _, name = rule.bonus_type.rpartition(":")
    return list(rule.dice) == ["strength"] and count in ("", "1") and bool(name)


class SupportBlocking:
    def __init__(self, draft: Draft, supports: Supports) -> None:
        self._draft = draft
        self._supports = supports
        self._requests: dict[tuple[_Blockers, str], list[_Blocking]] = defaultdict(list)

    def block(self, givers: Givers, rule: SupportRule, receivers: Sequence[str]) -> None:
        request = _Blocking(self._draft.account, rule, receivers)
        self._requests[tuple(givers.units.items()), rule.bonus_type].append(request)

    def blocks_all_of(self, givers: Givers, rule: SupportRule) -> bool:
        requests = self._requests.get((tuple(givers.units.items()), rule.bonus_type), [])
        blocked = {unit for r in requests if r.rule is rule for unit in r.receivers}
        return blocked.issuperset(rule.receivers)

    def finish(self, bonuses: Sequence[SupportRule]) -> None:
        for (givers, bonus_type), requests in self._requests.items():
            rivals = [
                r
                for r in (*self._supports.rules, *bonuses)
                if r.bonus_type == bonus_type and r.helps_attack
            ]
            bid = max(rule.bonus for rule in rivals) + 1
            blocked: dict[str, Account] = {}
            for account, _, receivers in sorted(requests, key=lambda r: -len(r.receivers)):
                if new := [unit for unit in receivers if unit not in blocked]:
                    blocked |= dict.fromkeys(new, account)
                    with self._draft.booked_to(account):
                        self._outbid(givers, new, bonus_type, bid)
            for rule in rivals:
                meant = {unit for r in requests if r.rule is rule for unit in r.receivers}
                if hit := [u for u in rule.receivers if u in blocked and u not in meant]:
                    with self._draft.booked_to(blocked[hit[0]]):
                        self._spare(givers, rule, hit)

    def _outbid(self, givers: _Blockers, units: Sequence[str], bonus_type: str, bid: int) -> None:
        label, add = f"{self._draft.account.clause.id} blocks {bonus_type}", self._supports.add
        add(label, dict(givers), units, bonus=bid, bonus_type=bonus_type)
        # One type for all markers: where two meet, a unit takes one bid, and so one repayment.
        repayment = f"{bonus_type.rpartition(':')[2]}_repaid"
        add(label, dict(givers), units, bonus=-bid, bonus_type=repayment)

    def _spare(self, givers: _Blockers, rule: SupportRule, units: Sequence[str]) -> None:
        """Pairs the copy with an equal penalty that the marker displaces."""
        draft, add = self._draft, self._supports.add
        giver, name = draft.spoken(rule.giver), rule.bonus_type.rpartition(":")[2]
        if any(number != EVERYONE for _, number in givers) or not can_block(rule):
            draft.account.approximate(
                "blocks-other-support", f"{draft.spoken(*units)} also loses support from {giver}."
            )
            return
        if set(units) != set(rule.receivers):
            draft.account.approximate(
                "doubles-other-support",
                f"Meanwhile {giver} can support {draft.spoken(*units)} as well as another unit.",
            )
        label = f"{draft.account.clause.id} spares {rule.giver}"
        stem = f"{name}_beside_{givers[0][0]}"
        copies = [
            copy
            for bonus, bonus_type in ((rule.bonus, stem), (-rule.bonus, f"{stem}_gate"))
            for copy in add(
                label,
                {rule.giver: rule.number},
                units,
                bonus=bonus,
                bonus_type=bonus_type,
                players=rule.players,
                doubles=rule.doubles,
            )
        ]
        add(label, dict(givers), units, bonus=0, bonus_type=f"{stem}_gate")
        self._switch_alike(rule, [c.source.name for c in copies if c.source])

    def _switch_alike(self, rule: SupportRule, copies: Sequence[str]) -> None:
        """Whenever the base gives a player the support or takes it away, the copies follow."""
        draft = self._draft
        for trigger in self._supports.switches(rule):
            assert rule.source is not None
            sign = "" if rule.source.name in trigger.names("support") else "-"
            options: dict[str, OptionValue] = {o: trigger.values(o) for o in _FIRING_OPTIONS}
            name = draft.free.take("triggerAttachment", copies[0])
            switched = Listed(sign + copy for copy in copies)
            draft.attach("TriggerAttachment", name, trigger.target, **options, support=switched)
