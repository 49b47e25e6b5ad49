"""A support, or a bonus in a situation, that depends on the place: a marker stands for it."""

from houserules.compile.conditional import Varying
from houserules.compile.draft import Draft
from houserules.compile.draft.trial import Sign
from houserules.compile.encode.combat import situations
from houserules.compile.encode.combat.battle_markers import has_one_round_markers
from houserules.compile.encode.combat.supports import ALLIED, ENEMY, EVERYONE, OFFENCE
from houserules.compile.encode.combat.tools import Combat
from houserules.rules import ALWAYS, Bonus, Strength, Support


def prepare(varying: Varying, draft: Draft, combat: Combat) -> None:
    """Adds the markers and their supports. Where they are put down is a matter for `switching`."""
    effect = varying.effect
    if isinstance(effect, Support):
        _support(effect, draft, combat)
    elif isinstance(effect, Bonus) and effect.during != ALWAYS:
        _bonus(effect, draft, combat)


def _support(effect: Support, draft: Draft, combat: Combat) -> None:
    """The givers also give an equal penalty, which the marker displaces."""
    clause, add = draft.account.clause.id, combat.supports.add
    givers = dict.fromkeys(draft.names.units(effect.units), effect.each)
    takers, powers = draft.names.units(effect.to), draft.names.powers(effect.powers)
    marker = combat.battle_markers.add(
        draft.free.take("rule", clause), f"{clause} holds in this battle.", one_round=False
    )
    add(clause, givers, takers, bonus=effect.attack, players=powers)
    gate, *_ = add(f"{clause} elsewhere", givers, takers, bonus=-effect.attack, players=powers)
    add(f"{clause} here", {marker: EVERYONE}, takers, bonus=0, bonus_type=gate.bonus_type)
    draft.switches.signs[id(effect), "", "attack"] = Sign(marker, tuple(givers))


def _bonus(effect: Bonus, draft: Draft, combat: Combat) -> None:
    during, clause = effect.during, draft.account.clause.id
    if during.first_round and not has_one_round_markers(draft):
        raise situations.no_first_round()
    for unit in situations.able(combat, during, draft.names.units(effect.units)):
        for option in ("attack", "defense"):
            if (amount := getattr(effect, option)) is None:
                continue
            amount -= isinstance(effect, Strength) * draft.unit(unit).number(option)
            if not amount:
                draft.account.native("no-change")
                continue
            beside = () if during.arrival == "any" else situations.find(combat, during, unit).units
            marker = combat.battle_markers.add(
                draft.free.take("rule", clause),
                f"{clause} holds for {draft.spoken(unit)} in this battle.",
                one_round=during.first_round,
            )
            combat.supports.add(
                f"{clause} {unit}",
                {marker: EVERYONE},
                [unit],
                bonus=amount,
                side=OFFENCE,
                faction=ENEMY if option == "defense" else ALLIED,
            )
            draft.switches.signs[id(effect), unit, option] = Sign(marker, tuple(beside))
