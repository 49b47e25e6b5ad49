"""Supports that do not count in an assault."""

from collections.abc import Sequence

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.combat import situations, technology
from houserules.compile.encode.combat.decoys import MOST_USED_UP
from houserules.compile.encode.combat.landings import has_landing_step
from houserules.compile.encode.combat.support_blocking import can_block
from houserules.compile.encode.combat.supports import Givers, SupportRule
from houserules.compile.encode.combat.tools import Combat
from houserules.compile.resolve.names import describe
from houserules.rules.standing.combat import (
    GetsNoSupport,
    GivesNoSupport,
    NoTechnology,
    Situation,
    SupportedLike,
)

_AS_USUAL = "So the support counts as usual, in every round."
_BY_HAND = (
    "Read the dice of the supported units as rolled without that support.",
    "For each that TripleA counted as a hit only because of it, switch on Edit Mode, choose Add "
    "Units, and put the casualty back.",
)


def gets_no_support(effect: GetsNoSupport, draft: Draft, combat: Combat) -> None:
    units = situations.able(combat, effect.during, draft.names.units(effect.units))
    givers = draft.names.units(effect.by) if effect.by else list(draft.game.units)
    rules = _supports(combat, givers, units)
    if not rules:
        giver = describe(effect.by) if effect.by else "unit"
        raise Missing(f"No {giver} supports {draft.spoken(*units, joiner='or')} in this game.")
    with situations.or_by_hand(draft, _AS_USUAL, *_BY_HAND):
        for unit in draft.names.kinds(units):
            own = [rule for rule in rules if unit in rule.receivers]
            if own and not _bonus_takes_the_place(combat, effect.during, unit, own):
                markers = _givers(combat, effect.during, unit)
                for rule in own:
                    _block(combat, markers, rule, draft.names.numbered(unit))
                if effect.during.stance == "alongside":
                    _report_overland(draft, effect.during, unit)


def gives_no_support(effect: GivesNoSupport, draft: Draft, combat: Combat) -> None:
    receivers = draft.names.units(effect.to) if effect.to else _real_units(draft)
    givers = situations.able(combat, effect.during, draft.names.units(effect.units))
    rules = _supports(combat, givers, receivers)
    if not rules:
        whom = describe(effect.to) if effect.to else "an attack"
        raise Missing(f"No {describe(effect.units)} supports {whom} in this game.")
    with situations.or_by_hand(draft, _AS_USUAL, *_BY_HAND):
        for rule in rules:
            _silence(combat, effect.during, rule, receivers)


def no_technology(effect: NoTechnology, draft: Draft, combat: Combat) -> None:
    units = situations.able(combat, effect.during, draft.names.units(effect.units))
    everyone = _real_units(draft)
    rules = _supports(combat, units, everyone)
    granted = [rule for rule in rules if technology.grants(draft, combat.supports, rule)]
    doubled = [rule for rule in rules if rule.doubles and technology.can_double(draft)]
    others = technology.raising_attack(draft, units)
    if not (granted or doubled or others):
        raise Missing(f"No technology in this game adds to the attack of {describe(effect.units)}.")
    if others:
        draft.account.note(f"TripleA cannot suspend {draft.spoken(*others)}.", *_BY_HAND)
    with situations.or_by_hand(draft, _AS_USUAL, *_BY_HAND):
        for rule in granted:
            _silence(combat, effect.during, rule, everyone)
        for rule in doubled:
            if _can_count(draft, effect.during, rule):
                combat.decoys.use_up(rule, one_round=effect.during.first_round, technology=True)
            else:
                givers = _givers(combat, _as_a_whole(draft, effect.during), rule.giver)
                _report_doubling(combat, givers, rule)


def _report_overland(draft: Draft, during: Situation, unit: str) -> None:
    """Tells the clauses that promise the unit its support that it is sometimes withheld."""
    when = "in the first round of" if during.first_round else "in"
    for account in draft.accounts:
        promises = (effect for effect in account.effects if isinstance(effect, SupportedLike))
        if any(unit in draft.names.units_if_any(promise.units) for promise in promises):
            account.approximate(
                "support-withheld",
                f"A {draft.spoken(unit)} unit that came overland also goes without that support "
                f"{when} a battle with {'a landing' if during.arrival == 'landing' else 'a drop'}.",
            )


def _real_units(draft: Draft) -> list[str]:
    added = [name for name, unit in draft.new_units.items() if unit.domain != "marker"]
    return [*draft.base.units, *added]


def _supports(combat: Combat, givers: Sequence[str], receivers: Sequence[str]) -> list[SupportRule]:
    return [
        rule
        for rule in combat.supports.rules
        if rule.helps_attack and rule.giver in givers and set(receivers) & set(rule.receivers)
    ]


def _bonus_takes_the_place(
    combat: Combat, during: Situation, unit: str, rules: list[SupportRule]
) -> bool:
    """A bonus for the same situation, given the supports' own type, leaves no room for them."""
    draft = combat.draft
    supports = combat.supports
    bonuses = combat.bonuses.get((unit, during), [])
    bonus_type = rules[0].bonus_type
    rivals = [
        rule
        for rule in _supports(combat, _real_units(draft), [unit])
        if rule.bonus_type == bonus_type
    ]
    # Of two equal supports the engine takes the one with fewer kinds of receiver.
    if (
        not bonuses
        or rivals != rules
        or not all(
            can_block(rule)
            and (rule.bonus, -len(rule.receivers)) < (bonuses[0].bonus, -len(bonuses[0].receivers))
            for rule in rules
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


def _silence(
    combat: Combat, during: Situation, rule: SupportRule, receivers: Sequence[str]
) -> None:
    draft = combat.draft
    real = [unit for unit in _real_units(draft) if unit in rule.receivers]
    silenced = [unit for unit in real if unit in receivers]
    if silenced == real and _can_count(draft, during, rule):
        combat.decoys.use_up(rule, one_round=during.first_round)
        if rule.doubles and technology.can_double(draft):
            combat.decoys.use_up(rule, one_round=during.first_round, technology=True)
    else:
        _block(combat, _givers(combat, _as_a_whole(draft, during), rule.giver), rule, silenced)


def _can_count(draft: Draft, during: Situation, rule: SupportRule) -> bool:
    return (
        (during.arrival, during.stance) == ("landing", "making")
        and draft.exact
        and has_landing_step(draft, one_round=during.first_round)
        and 0 < rule.number <= MOST_USED_UP
    )


def _as_a_whole(draft: Draft, during: Situation) -> Situation:
    """Blocking works on the receivers, so it cannot follow the givers one by one."""
    if during.stance != "making" or (during.arrival == "landing" and not draft.exact):
        return during
    if during.arrival != "landing" or has_landing_step(draft, one_round=during.first_round):
        draft.account.approximate(
            "whole-battle", "In such a battle this also holds for units that came another way."
        )
    return Situation(during.arrival, stance="alongside", first_round=during.first_round)


def _givers(combat: Combat, during: Situation, unit: str) -> Givers:
    draft = combat.draft
    givers = situations.find(combat, during, unit)
    if givers.lasts:
        situations.report_every_round(draft)
    return givers


def _block(combat: Combat, givers: Givers, rule: SupportRule, receivers: Sequence[str]) -> None:
    draft = combat.draft
    if can_block(rule):
        combat.blocking.block(givers, rule, receivers)
    else:
        giver = draft.spoken(rule.giver)
        draft.account.note(
            f"TripleA cannot block the kind of support that {giver} gives.", *_BY_HAND
        )


def _report_doubling(combat: Combat, givers: Givers, rule: SupportRule) -> None:
    draft = combat.draft
    if not combat.blocking.blocks_all_of(givers, rule):
        draft.account.approximate(
            "still-doubles",
            f"A technology still doubles the support of any {draft.spoken(rule.giver)} that gives "
            "one in that battle.",
        )
