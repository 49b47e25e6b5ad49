"""Supports that do not count in an assault."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.names import describe
from houserules.compile.effects import encodes
from houserules.compile.effects.combat import cues, technology
from houserules.compile.effects.combat.bonuses import Bonuses
from houserules.compile.effects.combat.cues import Cue, Unseen
from houserules.compile.effects.combat.decoys import MOST_USED_UP, Decoys
from houserules.compile.effects.combat.masks import Masks, can_mask
from houserules.compile.mechanisms.landings import has_landing_step
from houserules.compile.mechanisms.supports import Lift, Supports
from houserules.rules.combat import GetsNoSupport, GivesNoSupport, NoTechnology, Situation

_BY_HAND = (
    "Read the dice of the supported units as rolled without that support.",
    "For each that TripleA counted as a hit only because of it, switch on Edit Mode, choose Add "
    "Units, and put the casualty back.",
)


@encodes(GetsNoSupport, Phase.EVENTS)
def gets_no_support(effect: GetsNoSupport, draft: Draft) -> None:
    units = cues.able(draft, effect.during, draft.names.units(effect.units))
    givers = draft.names.units(effect.by) if effect.by else list(draft.game.units)
    lifts = _lifts(draft, givers, units)
    if not lifts:
        giver = describe(effect.by) if effect.by else "unit"
        raise Missing(f"No {giver} supports {draft.spoken(*units, joiner='or')} in this game.")
    with _or_by_hand(draft):
        for unit in units:
            own = [lift for lift in lifts if unit in lift.receivers]
            if own and not _bonus_takes_the_place(draft, effect.during, unit, own):
                cue = _cue(draft, effect.during, unit)
                for lift in own:
                    _mask(draft, cue, lift, [unit])


@encodes(GivesNoSupport, Phase.EVENTS)
def gives_no_support(effect: GivesNoSupport, draft: Draft) -> None:
    receivers = draft.names.units(effect.to) if effect.to else _real_units(draft)
    givers = cues.able(draft, effect.during, draft.names.units(effect.units))
    lifts = _lifts(draft, givers, receivers)
    if not lifts:
        whom = describe(effect.to) if effect.to else "an attack"
        raise Missing(f"No {describe(effect.units)} supports {whom} in this game.")
    with _or_by_hand(draft):
        for lift in lifts:
            _silence(draft, effect.during, lift, receivers)


@encodes(NoTechnology, Phase.EVENTS)
def no_technology(effect: NoTechnology, draft: Draft) -> None:
    units = cues.able(draft, effect.during, draft.names.units(effect.units))
    everyone = _real_units(draft)
    lifts = _lifts(draft, units, everyone)
    granted = [lift for lift in lifts if technology.grants(draft, lift)]
    doubled = [lift for lift in lifts if lift.doubles and technology.can_double(draft)]
    others = technology.raising_attack(draft, units)
    if not (granted or doubled or others):
        raise Missing(f"No technology in this game adds to the attack of {describe(effect.units)}.")
    if others:
        draft.account.note(f"TripleA cannot suspend {draft.spoken(*others)}.", *_BY_HAND)
    with _or_by_hand(draft):
        for lift in granted:
            _silence(draft, effect.during, lift, everyone)
        for lift in doubled:
            if _can_count(draft, effect.during, lift):
                draft.shared(Decoys).use_up(
                    lift, one_round=effect.during.first_round, technology=True
                )
            else:
                cue = _cue(draft, _as_a_whole(draft, effect.during), lift.giver)
                draft.later(Phase.STEPS, partial(_own_up_to_doubling, draft, cue, lift))


@contextmanager
def _or_by_hand(draft: Draft) -> Iterator[None]:
    try:
        yield
    except Unseen as unseen:
        unseen.leave_to_players(draft, "So the support counts as usual, in every round.", *_BY_HAND)


def _real_units(draft: Draft) -> list[str]:
    added = [name for name, unit in draft.new_units.items() if unit.domain != "marker"]
    return [*draft.base.units, *added]


def _lifts(draft: Draft, givers: Sequence[str], receivers: Sequence[str]) -> list[Lift]:
    return [
        lift
        for lift in draft.shared(Supports).lifts
        if lift.helps_attack and lift.giver in givers and set(receivers) & set(lift.receivers)
    ]


def _bonus_takes_the_place(draft: Draft, during: Situation, unit: str, lifts: list[Lift]) -> bool:
    """A bonus for the same situation, given the supports' own type, leaves no room for them."""
    supports = draft.shared(Supports)
    bonuses = draft.shared(Bonuses).lifts.get((unit, during), [])
    bonus_type = lifts[0].bonus_type
    rivals = [
        lift for lift in _lifts(draft, _real_units(draft), [unit]) if lift.bonus_type == bonus_type
    ]
    # Of two equal supports the engine takes the one with fewer kinds of receiver.
    if (
        not bonuses
        or rivals != lifts
        or not all(
            can_mask(lift) and (lift.bonus, -len(lift.receivers)) < (bonuses[0].bonus, -1)
            for lift in lifts
        )
    ):
        return False
    for bonus in bonuses:
        supports.retype(bonus, bonus_type)
    draft.account.native("bonus-takes-its-place")
    if mortal := [b.giver for b in bonuses if not draft.unit(b.giver).flag("isInfrastructure")]:
        draft.account.approximate(
            "support-returns",
            f"The support comes back if the {draft.spoken(*mortal, joiner='or')} is lost.",
            better_with="--exact",
        )
    return True


def _silence(draft: Draft, during: Situation, lift: Lift, receivers: Sequence[str]) -> None:
    real = [unit for unit in _real_units(draft) if unit in lift.receivers]
    silenced = [unit for unit in real if unit in receivers]
    if silenced == real and _can_count(draft, during, lift):
        draft.shared(Decoys).use_up(lift, one_round=during.first_round)
        if lift.doubles and technology.can_double(draft):
            draft.shared(Decoys).use_up(lift, one_round=during.first_round, technology=True)
    else:
        _mask(draft, _cue(draft, _as_a_whole(draft, during), lift.giver), lift, silenced)


def _can_count(draft: Draft, during: Situation, lift: Lift) -> bool:
    return (
        (during.arrival, during.stance) == ("landing", "making")
        and draft.exact
        and has_landing_step(draft, one_round=during.first_round)
        and 0 < lift.number <= MOST_USED_UP
    )


def _as_a_whole(draft: Draft, during: Situation) -> Situation:
    """A mask is on the receivers, so it cannot follow the givers one by one."""
    if during.stance != "making" or (during.arrival == "landing" and not draft.exact):
        return during
    if during.arrival != "landing" or has_landing_step(draft, one_round=during.first_round):
        draft.account.approximate(
            "whole-battle", "In such a battle this also holds for units that came another way."
        )
    return Situation(during.arrival, stance="alongside", first_round=during.first_round)


def _cue(draft: Draft, during: Situation, unit: str) -> Cue:
    cue = cues.find(draft, during, unit)
    if cue.lasts:
        cues.own_up_to_every_round(draft)
    return cue


def _mask(draft: Draft, cue: Cue, lift: Lift, receivers: Sequence[str]) -> None:
    if can_mask(lift):
        draft.shared(Masks).block(cue, lift, receivers)
    else:
        giver = draft.spoken(lift.giver)
        draft.account.note(
            f"TripleA cannot block the kind of support that {giver} gives.", *_BY_HAND
        )


def _own_up_to_doubling(draft: Draft, cue: Cue, lift: Lift) -> None:
    if not draft.shared(Masks).blocks_all_of(cue, lift):
        draft.account.note(
            f"A technology still doubles the support of {draft.spoken(lift.giver)}.",
            *_BY_HAND,
        )
