"""What `"own"`, `HERE` and `{place}` stand for at one point of a script."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple, Self

from houserules.compile.draft import Draft
from houserules.compile.encode.scripts.script import Script
from houserules.compile.encode.scripts.sides import Sides
from houserules.compile.ir.nodes import (
    PLACE,
    POWER,
    SIDE,
    TARGET,
    By,
    Items,
    Name,
    Names,
    Number,
    T,
    Var,
    by,
    in_order,
    let,
    value_of,
    variables_of,
)
from houserules.compile.ir.tests import Flag
from houserules.compile.missing import Missing
from houserules.compile.resolve.names import HERE_FIELDS, Here
from houserules.errors import suggestion
from houserules.rules import HERE, ORIGIN, Moment, Worth
from houserules.rules import Flag as RuleFlag
from houserules.rules.core.parts import RELATIVE_POWERS
from houserules.rules.declaration import Declaration, parts_of, several
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers, Relative
from houserules.wording import spoken

RULES_OWN = "a rule's own"
"""The identity of the flags that rules name."""

_BLANK = re.compile(r"\{(\w*)\}")
_BLANKS = {
    "power": "power",
    "place": "place",
    "origin": "origin",
    "spot": "spot",
    "unit": "target",
    "owner": "victim",
}
_KEYS = {"power": POWER, "place": PLACE, "target": TARGET}
_NEEDS = {
    "place": ("needs a place", "Give its action or event places=, or name one with where=."),
    "origin": ("needs a unit that acts", "Use it in an Action with by=."),
    "actor": ("needs a unit that acts", "Use it in an Action with by=."),
    "target": ("has no target", "Give its action an Aim(...), or put it in a Choose(units=...)."),
}


class Context(NamedTuple):
    script: Script
    moment: Moment
    ranges: Mapping[Var, Sequence[str]]
    """All the values that each variable can have."""
    power: Name = POWER
    place: Name | None = None
    origin: Name | None = None
    actor: str | None = None
    target: Name | None = None
    victim: Name | None = None
    spot: Name | None = None
    """Where the target is."""
    moves: bool = True
    """It is the power's own turn."""
    hosted: bool = False
    """It is the turn of the enemy that holds the place."""
    is_entry: bool = False
    """These are the conditions of the action or event itself."""
    in_click: bool = False
    """It runs once, right after a click."""
    on_button: bool = False
    """It is tested before anything has run."""

    @property
    def draft(self) -> Draft:
        return self.script.draft

    @property
    def sides(self) -> Sides:
        return self.script.tools.sides

    def ranging(self, var: Var, values: Sequence[str], **fields: Any) -> Self:
        return self._replace(ranges={**self.ranges, var: values}, **fields)

    def narrowed(self, cases: Sequence[Mapping[Var, str]]) -> Self:
        """For these cases only. A variable that has one value left is written as that value."""
        ranges = {var: tuple(dict.fromkeys(case[var] for case in cases)) for var in cases[0]}
        known: dict[str, Any] = {
            field: ranges[value][0]
            for field in ("power", "place", "origin")
            if (value := getattr(self, field)) in ranges and len(ranges[value]) == 1
        }
        return self._replace(ranges={**self.ranges, **ranges}, is_entry=False, **known)

    def need(self, field: str, asker: Declaration) -> Name:
        value: Name | None = getattr(self, field)
        if value is None:
            raise asker.error(*_NEEDS[field])
        return value

    # Values

    def each(self, value: object) -> Iterator[Any]:
        """A value in every case."""
        variables = in_order(variables_of(value))
        for row in product(*(self.ranges[var] for var in variables)):
            yield value_of(value, dict(zip(variables, row, strict=True)))

    def union(self, names: Names) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for found in self.each(names) for name in found))

    def simplest(self, value: T | By[T]) -> T | By[T]:
        """A constant, if it is the same in every case."""
        found = set(self.each(value))
        return found.pop() if len(found) == 1 else value

    def places(self, wanted: Places, asker: Declaration) -> Names:
        if wanted in (HERE, ORIGIN):
            return (self.need("place" if wanted == HERE else "origin", asker),)
        names = self.draft.names
        return self._resolved(wanted, asker, names.places, names.places_if_any)

    def units(self, wanted: Units, asker: Declaration) -> Names:
        if isinstance(wanted, Relative) and wanted.name in ("ACTOR", "TARGET"):
            return (self.need(HERE_FIELDS[wanted.name], asker),)
        names = self.draft.names
        return self._resolved(wanted, asker, names.units, names.units_if_any)

    def powers(self, wanted: Powers, asker: Declaration) -> Names:
        """By alliances, whatever the politics of the day."""
        if wanted == "own":
            return (self.power,)
        names = self.draft.names
        return self._resolved(wanted, asker, names.powers, names.powers_if_any)

    def number(self, amount: int | Worth, asker: Declaration) -> Number:
        if isinstance(amount, int):
            return amount

        def worth(places: Sequence[str]) -> int:
            return amount.times * sum(map(self.draft.names.worth, places)) + amount.plus

        return by(worth, self.places(amount.where, asker))

    def text(self, text: str, asker: Declaration) -> Name:
        """The text with its blanks filled in."""
        known = [blank for blank, field in _BLANKS.items() if getattr(self, field) is not None]
        blanks = list(dict.fromkeys(_BLANK.findall(text)))
        for blank in blanks:
            if blank not in known and self.draft.is_control:
                raise Missing("A clause that it depends on was left out.")
            if blank not in known:
                raise asker.error(f"cannot fill in {{{blank}}} here", suggestion(blank, known))

        def fill(*values: str) -> str:
            return filled(text, **dict(zip(blanks, values, strict=True)))

        return by(fill, *(getattr(self, _BLANKS[blank]) for blank in blanks))

    # Binding

    def by_side(self, body: Items[T]) -> Items[T]:
        """Binds `SIDE`, so that allies share what depends only on who the enemy is."""
        return let(SIDE, by(self.sides.side, self.power), body)

    def flag(self, flag: RuleFlag) -> Flag:
        per = (flag.per,) if isinstance(flag.per, str) else flag.per
        keys = in_order(var for key, var in _KEYS.items() if key in per)
        return Flag(flag.name, keys, RULES_OWN)

    def keyed(self, flag: Flag, body: Items[T], asker: Declaration) -> Items[T]:
        """Binds a flag's keys to the power, the place and the target at hand."""
        for field, var in reversed(_KEYS.items()):
            if var in flag.keys:
                body = let(var, self.need(field, asker), body)
        return body

    def _resolved(
        self,
        wanted: Any,
        asker: Declaration,
        fixed: Callable[[Any], list[str]],
        varying: Callable[[Any, Here], list[str]],
    ) -> Names:
        parts = list(parts_of(wanted))
        fields = [HERE_FIELDS[part.name] for part in parts if isinstance(part, Relative)]
        words = (*several(wanted), *(v for part in parts for v in part._values().values()))
        if any(word in RELATIVE_POWERS for each in words for word in several(each)):
            fields.append("power")
        if not (fields := list(dict.fromkeys(fields))):
            return tuple(fixed(wanted))

        def resolve(*values: str) -> tuple[str, ...]:
            return tuple(varying(wanted, Here(**dict(zip(fields, values, strict=True)))))

        # Trying every case now reports a wrong name at its own line.
        return self.simplest(by(resolve, *(self.need(field, asker) for field in fields)))


def filled(text: str, **values: str) -> str:
    return _BLANK.sub(lambda blank: spoken(values.get(blank[1], "...")), text)


def without_blanks(text: str) -> str:
    """`Sabotage` for `Sabotage in {place}`."""
    blank = r"\s*(\b(in|into|from|at|on|of|to|off|for|the)\s+)?\(?\{\w*\}\)?"
    return re.sub(blank, "", text).strip(" :,") or "Event"
