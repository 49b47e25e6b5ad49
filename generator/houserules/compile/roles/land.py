"""Guns, tanks and the other land roles, told apart by how they differ from the infantry."""

from houserules.compile.roles.infantry import MOUNTED
from houserules.compile.roles.units import Troupe, attacks, called, is_land
from houserules.game import Attachment

_GUN = r"artiller|howitzer|cannon|mortar|katyusha|rocket|(field|heavy) gun"
_TANK = r"tank(?! destroyer| hunter| gun)|armou?r(?!ed car)|panzer"
_LEADER = r"general|leader|hero|commissar|officer|daimyo|caesar|wizard|priest"
_RIDER = r"cavalry|horse|knight|chariot|elephant"
_MOST_SUPPORTED = 3
"""A unit that lifts more at a time leads them; it is no gun."""


def artillery(troupe: Troupe) -> list[str]:
    return [gun for gun in _guns(troupe) if not _is_fast(troupe, troupe.options[gun])]


def self_propelled_artillery(troupe: Troupe) -> list[str]:
    return [gun for gun in _guns(troupe) if _is_fast(troupe, troupe.options[gun])]


def tanks(troupe: Troupe) -> list[str]:
    """Where no unit is called a tank, whatever is fast and blitzes: cavalry, say."""
    others = ["infantry", "artillery", "self-propelled-artillery"]
    return troupe.where(
        lambda u: attacks(u) and called(u, _TANK) and (u.flag("canBlitz") or _is_fast(troupe, u)),
        "land-units",
        but=others,
    ) or troupe.where(
        lambda u: (
            attacks(u)
            and u.flag("canBlitz")
            and _is_fast(troupe, u)
            and not called(u, f"{_LEADER}|{MOUNTED}")
        ),
        "land-units",
        but=others,
    )


def mechanized_infantry(troupe: Troupe) -> list[str]:
    """Fast troops that are called so; or, in an age of tanks, those that artillery supports."""
    lifted = {u for gun in troupe.units("artillery") for u in troupe.supported_by.get(gun, ())}
    others = ["infantry", "self-propelled-artillery", "tank"]
    fast = troupe.where(lambda u: attacks(u) and _is_fast(troupe, u), "land-units", but=others)
    named = [unit for unit in fast if called(troupe.options[unit], MOUNTED)]
    if named or not troupe.where(lambda unit: called(unit, _TANK), "tank"):
        return named
    return [u for u in fast if u in lifted and not called(troupe.options[u], _RIDER)]


def anti_aircraft(troupe: Troupe) -> list[str]:
    aircraft = set(troupe.units("aircraft"))
    return troupe.where(
        lambda u: (
            is_land(u)
            and u.flag("isAAforCombatOnly")
            and u.number("attack") == 0
            and aircraft.intersection(u.names("targetsAA") or aircraft)
        ),
        but=["factory"],
    )


def _guns(troupe: Troupe) -> list[str]:
    infantry = troupe.units("infantry")
    sold = {unit for rule in troupe.game.production_rules.values() for unit in rule.results}

    def is_gun(unit: Attachment) -> bool:
        if called(unit, _GUN):
            return True
        lifts = troupe.supported_by.get(unit.target, {})
        return (
            unit.target in sold
            and any(0 < lifts.get(soldier, 0) <= _MOST_SUPPORTED for soldier in infantry)
            and unit.target not in lifts
            and not _is_fast(troupe, unit)
            and not called(unit, f"{_TANK}|{_LEADER}|{_RIDER}")
        )

    return troupe.where(lambda u: attacks(u) and is_gun(u), "land-units", but=["infantry"])


def _is_fast(troupe: Troupe, unit: Attachment) -> bool:
    paces = (troupe.options[soldier].number("movement") for soldier in troupe.units("infantry"))
    return unit.number("movement") > next(paces, 1)
