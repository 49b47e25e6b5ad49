"""Units that fight better or worse in a situation."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.encode.combat import situations
from houserules.compile.encode.combat.battle_markers import has_one_round_markers
from houserules.compile.encode.combat.holding import mark_victories
from houserules.compile.encode.combat.landings import has_landing_step
from houserules.compile.encode.combat.supports import (
    ALLIED,
    DEFENCE,
    ENEMY,
    EVERYONE,
    OFFENCE,
    Givers,
    SupportRule,
)
from houserules.compile.encode.combat.tools import Combat
from houserules.compile.missing import Unenforceable
from houserules.rules.standing.combat import ALWAYS, Bonus, Situation, Strength


class _Shift(NamedTuple):
    unit: str
    """Of numbered divisions, the first stands for all."""
    option: str
    """`attack` or `defense`."""
    amount: int
    during: Situation
    powers: Sequence[str] | None


def bonus(effect: Bonus, draft: Draft, combat: Combat) -> None:
    units = situations.able(combat, effect.during, draft.names.units(effect.units))
    powers = draft.names.powers(effect.powers) if effect.powers else None
    for change in _changes(effect, draft.names.kinds(units), powers, draft):
        with situations.or_by_hand(draft, "So the usual value counts.", *_by_hand(change, draft)):
            _encode(change, combat)


def _changes(
    effect: Bonus, units: list[str], powers: list[str] | None, draft: Draft
) -> Iterator[_Shift]:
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
                yield _Shift(unit, option, amount, effect.during, powers)
            else:
                draft.account.native("no-change")


def _encode(change: _Shift, combat: Combat) -> None:
    draft = combat.draft
    during, unit = change.during, change.unit
    if during == ALWAYS:
        itself = dict.fromkeys(draft.names.numbered(unit), 1)
        _give(change, itself, combat, side=OFFENCE if change.option == "attack" else DEFENCE)
        draft.account.native("self-support")
        draft.account.remarks.append(
            "TripleA shows the unit's usual values, and applies the difference in battle."
        )
    elif during.stance == "after":
        marker = mark_victories(combat, during, unit, change.powers or draft.names.movers)
        _give(change, {marker: EVERYONE}, combat, side=DEFENCE)
    elif change.option == "defense" and change.powers is not None:
        raise Unenforceable("TripleA cannot limit such a bonus to the defenders of some powers.")
    elif during.arrival == "any":
        _in_first_round(change, combat)
    elif (during.arrival, during.stance) == ("landing", "making") and not (
        during.first_round and has_landing_step(draft)
    ):
        _while_ashore(change, combat)
    else:
        _from_givers(change, situations.find(combat, during, unit), combat)


def _give(
    change: _Shift,
    givers: Mapping[str, int],
    combat: Combat,
    *,
    side: str = OFFENCE,
    amount: int | None = None,
    bonus_type: str | None = None,
) -> list[SupportRule]:
    """From the attacker's side a defence bonus is a support to the enemy."""
    draft = combat.draft
    return combat.supports.add(
        f"{draft.account.clause.id} {change.unit}",
        givers,
        draft.names.numbered(change.unit),
        bonus=change.amount if amount is None else amount,
        side=side,
        faction=ENEMY if (side, change.option) == (OFFENCE, "defense") else ALLIED,
        bonus_type=bonus_type,
        players=change.powers,
    )


def _in_first_round(change: _Shift, combat: Combat) -> None:
    draft = combat.draft
    if not has_one_round_markers(draft):
        raise situations.no_first_round()
    _give(change, {combat.opening.marker([change.unit]): EVERYONE}, combat)
    draft.account.triggers(
        "opening-marker", "A marker joins each battle for its first round. There is nothing to do."
    )


def _from_givers(change: _Shift, givers: Givers, combat: Combat) -> None:
    draft = combat.draft
    rules = _give(change, givers.units, combat)
    if not givers.lasts:
        if change.powers is None:
            combat.bonuses.setdefault((change.unit, change.during), rules)
    elif has_one_round_markers(draft):
        _cancel_after_first_round(change, givers, combat)
    else:
        situations.report_every_round(draft)


def _cancel_after_first_round(change: _Shift, givers: Givers, combat: Combat) -> None:
    """The givers also give an equal penalty, which the opening marker displaces in round 1."""
    draft = combat.draft
    opening = {combat.opening.marker([change.unit], needs=list(givers.units)): EVERYONE}
    gate = _give(change, givers.units, combat, amount=-change.amount)[0].bonus_type
    overriding = (abs(change.amount) + 1) * (1 if change.option == "attack" else -1)
    _give(change, opening, combat, amount=overriding, bonus_type=gate)
    _give(change, opening, combat, amount=-overriding)
    draft.account.triggers("opening-marker")


def _while_ashore(change: _Shift, combat: Combat) -> None:
    """The engine's own bonus for marines is exact as to units, but knows no rounds."""
    draft = combat.draft
    unit, units = change.unit, draft.names.numbered(change.unit)
    if change.powers is None:
        total = draft.unit(unit).number("isMarine") + change.amount
        for each in units:
            draft.edit.overwrite(draft.unit(each).key, isMarine=total)
        draft.account.native("marine-bonus")
    for power in change.powers or ():
        combat.ashore[unit, power] = combat.ashore.get((unit, power), 0) + change.amount
        draft.account.triggers("marine-bonus", f"The bonus is on while the {power} fight.")
    for (kind, power), more in combat.ashore.items():
        if kind == unit:
            total = draft.unit(unit).number("isMarine") + more
            combat.turn.during(combat.battle_markers.battles(power), units, isMarine=total)
    if change.during.first_round:
        situations.report_every_round(draft)


def _by_hand(change: _Shift, draft: Draft) -> list[str]:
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
