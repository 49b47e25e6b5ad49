"""A standing effect that speaks of a power's own land becomes one effect for each power."""

from typing import Any

from houserules.compile.resolve.names import Here, Resolver
from houserules.rules import Effect, OriginalLand, StartingLand, StartingWith
from houserules.rules.declaration import Declaration, parts_of

_WHOSE_LAND = (OriginalLand, StartingLand, StartingWith)
_RELATIVE = ("own", "allied", "enemy")
_PLACES = ("territories", "terrain")


def speaks_of_own_land(effect: Effect) -> bool:
    parts = parts_of([vars(effect).get(field) for field in _PLACES])
    # One with conditions of its own is a script, and knows its power.
    is_standing = "powers" in effect._fields and "only" not in effect._fields
    return is_standing and any(isinstance(p, _WHOSE_LAND) and p.powers in _RELATIVE for p in parts)


def for_each_power(effect: Effect, names: Resolver) -> list[Effect]:
    def named(value: Any, power: str) -> Any:
        if isinstance(value, tuple | list):
            return tuple(named(each, power) for each in value)
        if isinstance(value, _WHOSE_LAND) and value.powers in _RELATIVE:
            return value._with(powers=tuple(names.powers_if_any(value.powers, Here(power))))
        if isinstance(value, Declaration):
            return value._with(**{k: named(v, power) for k, v in value._values().items()})
        return value

    (field,) = (field for field in _PLACES if field in effect._fields)
    return [
        effect._with(powers=power, **{field: named(getattr(effect, field), power)})
        for power in names.powers(vars(effect).get("powers"))
        if power in names.movers
    ]
