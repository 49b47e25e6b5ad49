"""Makes each numbered division a type of unit of its own, before any name is resolved.

The first keeps the unit's name. Wherever a rule says that name, it means them all.
"""

from collections.abc import Sequence
from contextlib import suppress

from houserules.compile.draft.account import Account
from houserules.compile.expand import new_units
from houserules.compile.missing import Missing
from houserules.compile.resolve.names import Divisions, Resolver
from houserules.game import Game
from houserules.model.report import Target
from houserules.rules.standing.divisions import NumberDivisions
from houserules.rules.standing.units import AddUnit
from houserules.wording import spoken


def number_divisions(accounts: Sequence[Account], base: Game, target: Target) -> Divisions:
    wanted = _numbers_wanted(accounts, base, target)
    divisions = {}
    for account in accounts:
        for first in [e for e in account.effects if isinstance(e, AddUnit)]:
            if first.unit.name in wanted and first.unit.cost is not None:
                others = [_numbered(first, n + 1) for n in range(1, wanted[first.unit.name])]
                account.effects += others
                divisions[first.unit.name] = tuple(each.unit.name for each in (first, *others))
    return divisions


def _numbers_wanted(accounts: Sequence[Account], base: Game, target: Target) -> dict[str, int]:
    wanted: dict[str, int] = {}
    for effect in (e for a in accounts for e in a.effects if isinstance(e, NumberDivisions)):
        # A name that the game lacks is reported when the effect is encoded.
        with suppress(Missing):
            for unit in _resolver(effect, accounts, base, target).units_if_any(effect.units):
                wanted[unit] = max(wanted.get(unit, 1), effect.numbers)
    return wanted


def _resolver(
    effect: NumberDivisions, accounts: Sequence[Account], base: Game, target: Target
) -> Resolver:
    units = new_units(accounts)
    return Resolver(base, target.roles, units, lambda: effect.origin, base.unit, {}, forgiving=True)


def _numbered(first: AddUnit, number: int) -> AddUnit:
    unit = first.unit
    title = f"{unit.title or spoken(unit.name)} {number}"
    return first._with(unit=unit._with(name=f"{unit.name}_{number}", title=title))
