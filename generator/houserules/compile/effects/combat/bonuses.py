"""Units that fight better or worse in a situation."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from houserules.compile.draft import Draft, Phase
from houserules.compile.effects import encodes
from houserules.compile.effects.combat import cues
from houserules.compile.effects.combat.cues import Cue, Unseen
from houserules.compile.effects.combat.holding import mark_victories
from houserules.compile.effects.combat.opening import Opening
from houserules.compile.mechanisms.battle_markers import BattleMarkers, has_one_round_markers
from houserules.compile.mechanisms.flips import Flips
from houserules.compile.mechanisms.landings import has_landing_step
from houserules.compile.mechanisms.supports import (
    ALLIED,
    DEFENCE,
    ENEMY,
    EVERYONE,
    OFFENCE,
    Lift,
    Supports,
)
from houserules.rules.combat import ALWAYS, Bonus, Situation, Strength


class Change(NamedTuple):
    unit: str
    option: str
    """`attack` or `defense`."""
    amount: int
    during: Situation
    powers: Sequence[str] | None


class Bonuses:
    """What the bonuses so far have come to."""

    def __init__(self, draft: Draft) -> None:
        self.lifts: dict[tuple[str, Situation], list[Lift]] = {}
        """The supports that give a unit its bonus in a situation, for every power."""
        self.ashore: dict[tuple[str, str], int] = {}
        """What a unit of one power has for landing, beyond what that unit has for all."""


@encodes(Strength, Phase.COMBAT)
@encodes(Bonus, Phase.COMBAT)
def bonus(effect: Bonus, draft: Draft) -> None:
    units = cues.able(draft, effect.during, draft.names.units(effect.units))
    powers = draft.names.powers(effect.powers) if effect.powers else None
    for change in _changes(effect, units, powers, draft):
        try:
            _encode(change, draft)
        except Unseen as unseen:
            unseen.leave_to_players(draft, "So the usual value counts.", *_by_hand(change, draft))


def _changes(
    effect: Bonus, units: list[str], powers: list[str] | None, draft: Draft
) -> Iterator[Change]:
    for unit in units:
        for option, amount in (("attack", effect.attack), ("defense", effect.defense)):
            if amount is None:
                continue
            if isinstance(effect, Strength):
                for power in powers or draft.base.players:
                    what = f"the {option} of {power}' {unit} {_in_words(effect.during)}"
                    draft.edit.claim(what, amount)
                amount -= draft.unit(unit).number(option)
            if amount:
                yield Change(unit, option, amount, effect.during, powers)
            else:
                draft.account.native("no-change")


def _encode(change: Change, draft: Draft) -> None:
    during, unit = change.during, change.unit
    if during == ALWAYS:
        _give(change, {unit: 1}, draft, side=OFFENCE if change.option == "attack" else DEFENCE)
        draft.account.native("self-support")
        draft.account.remarks.append(
            "TripleA shows the unit's usual values, and applies the difference in battle."
        )
    elif during.stance == "after":
        marker = mark_victories(draft, during, unit, change.powers or draft.names.movers)
        _give(change, {marker: EVERYONE}, draft, side=DEFENCE)
    elif change.option == "defense" and change.powers is not None:
        raise Unseen("TripleA cannot limit such a bonus to the defenders of some powers.", None)
    elif during.arrival == "any":
        _in_first_round(change, draft)
    elif (during.arrival, during.stance) == ("landing", "making") and not (
        during.first_round and has_landing_step(draft)
    ):
        _while_ashore(change, draft)
    else:
        _on_cue(change, cues.find(draft, during, unit), draft)


def _give(
    change: Change,
    givers: Mapping[str, int],
    draft: Draft,
    *,
    side: str = OFFENCE,
    amount: int | None = None,
    bonus_type: str | None = None,
) -> list[Lift]:
    """From the attacker's side a defence bonus is a support to the enemy."""
    return draft.shared(Supports).add(
        f"{draft.account.clause.id} {change.unit}",
        givers,
        [change.unit],
        bonus=change.amount if amount is None else amount,
        side=side,
        faction=ENEMY if (side, change.option) == (OFFENCE, "defense") else ALLIED,
        bonus_type=bonus_type,
        players=change.powers,
    )


def _in_first_round(change: Change, draft: Draft) -> None:
    if not has_one_round_markers(draft):
        raise cues.no_first_round()
    _give(change, {draft.shared(Opening).marker([change.unit]): EVERYONE}, draft)
    draft.account.triggers(
        "opening-marker", "A marker joins each battle for its first round. There is nothing to do."
    )


def _on_cue(change: Change, cue: Cue, draft: Draft) -> None:
    lifts = _give(change, cue.givers, draft)
    if not cue.lasts:
        if change.powers is None:
            draft.shared(Bonuses).lifts.setdefault((change.unit, change.during), lifts)
    elif has_one_round_markers(draft):
        _cancel_after_first_round(change, cue, draft)
    else:
        cues.own_up_to_every_round(draft)


def _cancel_after_first_round(change: Change, cue: Cue, draft: Draft) -> None:
    """The givers take their bonus back, in a type that the opening marker occupies at first."""
    opening = {draft.shared(Opening).marker([change.unit], needs=list(cue.givers)): EVERYONE}
    gate = _give(change, cue.givers, draft, amount=-change.amount)[0].bonus_type
    overriding = (abs(change.amount) + 1) * (1 if change.option == "attack" else -1)
    _give(change, opening, draft, amount=overriding, bonus_type=gate)
    _give(change, opening, draft, amount=-overriding)
    draft.account.triggers("opening-marker")


def _while_ashore(change: Change, draft: Draft) -> None:
    """The engine's own bonus for marines is exact as to units, but knows no rounds."""
    unit = change.unit
    if change.powers is None:
        total = draft.unit(unit).number("isMarine") + change.amount
        draft.edit.overwrite(draft.unit(unit).key, isMarine=total)
        draft.account.native("marine-bonus")
    for power in change.powers or ():
        ashore = draft.shared(Bonuses).ashore
        ashore[unit, power] = ashore.get((unit, power), 0) + change.amount
        draft.later(Phase.STEPS, partial(_flip_ashore, unit, power, draft))
        draft.account.triggers("marine-bonus", f"The bonus is on while the {power} fight.")
    if change.during.first_round:
        cues.own_up_to_every_round(draft)


def _flip_ashore(unit: str, power: str, draft: Draft) -> None:
    total = draft.unit(unit).number("isMarine") + draft.shared(Bonuses).ashore[unit, power]
    draft.shared(Flips).during(draft.shared(BattleMarkers).battles(power), [unit], isMarine=total)


def _by_hand(change: Change, draft: Draft) -> list[str]:
    name = draft.spoken(change.unit)
    usual = draft.unit(change.unit).number(change.option)
    value = max(usual + change.amount, 0)
    mend = (
        "Each that TripleA counted as a miss is a hit: switch on Edit Mode, choose Remove Units, "
        "and take off a casualty that its victim picks."
        if value > usual
        else "Each that TripleA counted as a hit is a miss: switch on Edit Mode, choose Add "
        "Units, and put the casualty back."
    )
    return [
        f"Read the dice of {name} {_in_words(change.during)} as rolled at {value}, not {usual}.",
        mend,
    ]


def _in_words(situation: Situation) -> str:
    assault = {"any": "a battle", "air drop": "an air drop", "landing": "a landing"}[
        situation.arrival
    ]
    stance = {"against": "against", "after": "after winning"}.get(situation.stance, "in")
    if situation.first_round:
        return f"in the first round {'of' if stance == 'in' else stance} {assault}"
    return f"{stance} {assault}"
