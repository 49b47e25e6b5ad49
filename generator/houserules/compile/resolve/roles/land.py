"""Guns, tanks and the other land roles, told apart by how they differ from the infantry."""

from houserules.compile.resolve.roles.infantry import MOUNTED
from houserules.compile.resolve.roles.units import RoleResolver, attacks, called, is_land
from houserules.game import Attachment

_GUN = r"artiller|howitzer|cannon|mortar|katyusha|rocket|(field|heavy) gun"
_TANK = r"tank(?! destroyer| hunter| gun)|armou?r(?!ed car)|panzer"
_LEADER = r"general|leader|hero|commissar|officer|daimyo|caesar|wizard|priest"
_RIDER = r"cavalry|horse|knight|chariot|elephant"
_MOST_SUPPORTED = 3
"""A unit that lifts more at a time leads them; it is no gun."""


def artillery(roles: RoleResolver) -> list[str]:
    return [gun for gun in _guns(roles) if not _is_fast(roles, roles.options[gun])]


def self_propelled_artillery(roles: RoleResolver) -> list[str]:
    return [gun for gun in _guns(roles) if _is_fast(roles, roles.options[gun])]


def tanks(roles: RoleResolver) -> list[str]:
    """Where no unit is called a tank, whatever is fast and blitzes: cavalry, say."""
    others = ["infantry", "artillery", "self-propelled-artillery"]
    return roles.where(
        lambda u: attacks(u) and called(u, _TANK) and (u.flag("canBlitz") or _is_fast(roles, u)),
        "land-units",
        but=others,
    ) or roles.where(
        lambda u: (
            attacks(u)
            and u.flag("canBlitz")
            and _is_fast(roles, u)
            and not called(u, f"{_LEADER}|{MOUNTED}")
        ),
        "land-units",
        but=others,
    )


def mechanized_infantry(roles: RoleResolver) -> list[str]:
    """Fast troops that are called so; or, in an age of tanks, those that artillery supports."""
    lifted = {u for gun in roles.units("artillery") for u in roles.supported_by.get(gun, ())}
    others = ["infantry", "self-propelled-artillery", "tank"]
    fast = roles.where(lambda u: attacks(u) and _is_fast(roles, u), "land-units", but=others)
    named = [unit for unit in fast if called(roles.options[unit], MOUNTED)]
    if named or not roles.where(lambda unit: called(unit, _TANK), "tank"):
        return named
    return [u for u in fast if u in lifted and not called(roles.options[u], _RIDER)]


def anti_aircraft(roles: RoleResolver) -> list[str]:
    aircraft = set(roles.units("aircraft"))
    return roles.where(
        lambda u: (
            is_land(u)
            and u.flag("isAAforCombatOnly")
            and u.number("attack") == 0
            and aircraft.intersection(u.names("targetsAA") or aircraft)
        ),
        but=["factory"],
    )


def _guns(roles: RoleResolver) -> list[str]:
    infantry = roles.units("infantry")
    sold = {unit for rule in roles.game.production_rules.values() for unit in rule.results}

    def is_gun(unit: Attachment) -> bool:
        if called(unit, _GUN):
            return True
        lifts = roles.supported_by.get(unit.target, {})
        return (
            unit.target in sold
            and any(0 < lifts.get(soldier, 0) <= _MOST_SUPPORTED for soldier in infantry)
            and unit.target not in lifts
            and not _is_fast(roles, unit)
            and not called(unit, f"{_TANK}|{_LEADER}|{_RIDER}")
        )

    return roles.where(lambda u: attacks(u) and is_gun(u), "land-units", but=["infantry"])


def _is_fast(roles: RoleResolver, unit: Attachment) -> bool:
    paces = (roles.options[soldier].number("movement") for soldier in roles.units("infantry"))
    return unit.number("movement") > next(paces, 1)
