"""Which units a variant adds or changes, and for which powers."""

import re

from houserules.odds.setup import airlift, costs
from houserules.odds.setup.theatre import Theatre


def subjects(base: Theatre, variant: Theatre, powers: list[str]) -> dict[str, list[str]]:
    """By power. A unit is listed again for a later power only if it differs there."""
    sellers = {power: _for_sale(variant, power) for power in variant.powers.all}
    unsold = variant.game.units.keys() - set().union(*sellers.values()) - variant.unsold
    sold = variant.game.units.keys() - unsold
    new_and_unsold = {n for n in unsold - base.game.units.keys() if _unnumbered(n) not in sold}
    seen: set[object] = set()
    found: dict[str, list[str]] = {}
    for power in powers:
        for name in variant.game.units:
            if name in sellers[power] or name in new_and_unsold:
                now = _profile(variant, power, name, base)
                if now not in seen and is_touched(base, variant, power, name):
                    seen.add(now)
                    found.setdefault(power, []).append(name)
    return found


def is_touched(base: Theatre, variant: Theatre, power: str, name: str) -> bool:
    """Whether the rules add this unit, or change its price, its options or its supports."""
    if name not in base.game.units:
        return True
    old = power if power in base.powers.all else base.powers.all[0]
    return _profile(variant, power, name, base) != _profile(base, old, name, base)


def _unnumbered(name: str) -> str:
    """Divisions that differ in nothing but their number share a row."""
    return re.sub(r"_\d+$", "", name)


def _for_sale(theatre: Theatre, power: str) -> dict[str, float]:
    return costs.on_sale(theatre.game, *theatre.roster.power(power))


def _profile(theatre: Theatre, power: str, name: str, base: Theatre) -> object:
    """All that a unit brings to a battle among the base's units."""
    roster, known = theatre.in_battles_of(theatre.roster.power(power)), frozenset(base.game.units)
    unit = roster.unit(name, roster.power(power))
    attack, defense = (
        stance._replace(gun=stance.gun and stance.gun._replace(targets=stance.gun.targets & known))
        for stance in (unit.attack, unit.defense)
    )
    unit = unit._replace(
        name=_unnumbered(name),
        power="",
        transport=unit.transport and not unit.combat_transport,
        combat_transport=False,
        supporter=False,
        attack=attack,
        defense=defense,
        cannot_target=unit.cannot_target & known,
        hidden_from=unit.hidden_from & known,
    )
    supports = frozenset(
        support._replace(receivers=frozenset(), powers=frozenset())
        for support in roster.supports
        if ((name == support.giver and support.receivers & known) or name in support.receivers)
        and (power in support.powers or support.to_enemies)
    )
    return (
        unit,
        supports,
        _for_sale(theatre, power).get(name),
        airlift.can_drop(roster, roster.power(power), name),
    )
