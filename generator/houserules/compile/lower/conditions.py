"""Tests become conditions."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    MOVER,
    Each,
    Items,
    Names,
    Var,
    in_order,
    let,
    mapped,
    only_if,
)
from houserules.compile.ir.tests import Flag, Test
from houserules.compile.lower.attachments import ALWAYS, NEVER, ConditionAttachment, OptionLine

TURN = Flag("Turn of", (MOVER,))
_LAST_ROUND = "+"


class Recheck(NamedTuple):
    """One look at the board, in the middle of a click or a moment."""

    number: int
    repeats: frozenset[Var]
    """The loops that come past it more than once in that time."""


def switch(flag: Flag, copy: int = 0) -> ConditionAttachment:
    off = OptionLine("switch", (False,))
    return ConditionAttachment(flag.label, (off,), copy=(flag.identity, copy), index=flag.keys)


class Conditions:
    def __init__(
        self, changing: tuple[type[Test], ...], credit: Callable[[object, str], None]
    ) -> None:
        """`changing` are the kinds of test whose answer the program itself can change."""
        self._changing = changing
        self._credit = credit

    def listed(self, test: Test, look: Recheck | None = None) -> Items[ConditionAttachment]:
        """Conditions that all hold just when the test does. With no look, they are shared."""
        found = _merged(dict.fromkeys(self._all(test, look)))
        # To a trigger, an empty list is false.
        return (
            found
            if any(isinstance(each, ConditionAttachment) for each in found)
            else (ALWAYS, *found)
        )

    def one(self, test: Test, look: Recheck | None = None) -> ConditionAttachment:
        match test:
            case tests.Credited():
                self._credit(found := self.one(test.test, look), test.clause)
                return found
            case tests.Steady():
                first, *rest = self.listed(test.test)
                if isinstance(first, ConditionAttachment) and not (
                    first.parts or first.invert or first.copy
                ):
                    return first.replace(parts=tuple(rest))
                return self.one(test.test)
            case tests.IsSet():
                return switch(test.flag, test.copy)
            case tests.Not():
                inner = self.one(test.test, look)
                if any(option.name == "switch" for option in inner.options):
                    return ConditionAttachment(f"Not {inner.label}", parts=(inner,), invert=True)
                return inner.replace(label=f"Not {inner.label}", invert=not inner.invert)
            case tests.Some():
                parts = mapped(test.tests, lambda part: self._any(part, look))
                if not any(isinstance(part, ConditionAttachment) for part in parts):
                    parts = (NEVER, *parts)  # To a condition, an empty list is true.
                return ConditionAttachment(
                    f"Any {_first_label(parts)}", parts=parts, needed=test.at_least
                )
            case tests.All() | tests.Known() | tests.Possible() | tests.Constant() | tests.TurnOf():
                parts = tuple(dict.fromkeys(self._all(test, look)))
                if len(parts) == 1 and isinstance(parts[0], ConditionAttachment):
                    return parts[0]
                return (
                    ConditionAttachment(f"All {_first_label(parts)}", parts=parts)
                    if parts
                    else ALWAYS
                )
        found = _simple(test)
        steady = isinstance(test, tests.Has) and test.steady
        if look and isinstance(test, self._changing) and not steady:
            return found.replace(copy=look.number, index=in_order(look.repeats))
        return found

    def _all(
        self, test: Test, look: Recheck | None
    ) -> Iterator[ConditionAttachment | Each[ConditionAttachment]]:
        match test:
            case tests.All():
                yield from mapped(test.tests, lambda part: self._all(part, look))
            case tests.Credited():
                self._credit(found := tuple(self._all(test.test, look)), test.clause)
                yield from found
            case tests.Constant():
                yield from () if test.holds else (NEVER,)
            case tests.Known():
                yield only_if(test.holds, [NEVER], wanted=False)
            case tests.Possible():
                pass
            case tests.TurnOf():
                yield from let(MOVER, test.power, [switch(TURN)])
            case _:
                yield self.one(test, look)

    def _any(
        self, test: Test, look: Recheck | None
    ) -> Iterator[ConditionAttachment | Each[ConditionAttachment]]:
        """A part that is ruled out in some cases is left out of those."""
        asked = tests.in_play(test)
        if asked == tests.FALSE:
            return
        item: ConditionAttachment | Each[ConditionAttachment] = self.one(asked, look)
        for part in tests.conjuncts(test):
            if isinstance(part, tests.Known | tests.Possible):
                item = only_if(part.holds, [item])
        yield item


def _merged(
    conditions: Iterable[ConditionAttachment | Each[ConditionAttachment]],
) -> Items[ConditionAttachment]:
    """A copy is nobody else's, so it can take in a neighbour's options and save an attachment."""
    found: list[ConditionAttachment | Each[ConditionAttachment]] = []
    for each in conditions:
        last = found[-1] if found else None
        if (
            isinstance(last, ConditionAttachment)
            and isinstance(each, ConditionAttachment)
            and _fits_in(last, each)
        ):
            found[-1] = last.replace(options=(*last.options, *each.options))
        else:
            found.append(each)
    return tuple(found)


def _fits_in(copy: ConditionAttachment, other: ConditionAttachment) -> bool:
    names = [option.name for option in (*copy.options, *other.options)]
    return (
        copy.copy is not None
        and other.copy is None
        and other.variables == copy.variables
        and not (copy.invert or other.invert or other.parts or other.owner or "switch" in names)
        and {o.name for o in copy.options}.isdisjoint(o.name for o in other.options)
    )


def _simple(test: Test) -> ConditionAttachment:
    match test:
        case tests.Holds():
            whose = "allied" if test.allied else "direct"
            owned = OptionLine(f"{whose}OwnershipTerritories", (test.places,), test.at_least)
            return ConditionAttachment("Holds", (_players(test.powers), owned))
        case tests.Has():
            where = OptionLine(f"{test.owner}PresenceTerritories", (test.places,), test.in_places)
            forces = [OptionLine("unitPresence", (f.units,), f.at_least) for f in test.forces]
            kinds = test.forces[-1].units if test.forces else ()
            what = kinds[0] if isinstance(kinds, tuple) and len(kinds) == 1 else None
            label = f"{'Faces' if test.owner == 'enemy' else 'Has'} "
            label += what if isinstance(what, str) else "units"
            return ConditionAttachment(label, (_players(test.powers), where, *forces))
        case tests.Related():
            fields = test.first, test.second, test.relationship
            return ConditionAttachment("Related", (OptionLine("relationship", fields),))
        case tests.HasTechnology():
            option = OptionLine("techs", (test.technology,), 1)
            return ConditionAttachment(f"Knows {test.technology}", (option,), owner=test.power)
        case tests.InRounds():
            rounds = f"{test.first}-{_LAST_ROUND if test.last is None else test.last}"
            if test.first == test.last:
                rounds = str(test.first)
            elif test.every > 1 and test.last:
                rounds = ":".join(map(str, range(test.first, test.last + 1, test.every)))
            return ConditionAttachment(f"Round {test.first}", (OptionLine("rounds", (rounds,)),))
        case tests.Ticked():
            label = test.name if isinstance(test.name, str) else "Ticked"
            return ConditionAttachment(label, (OptionLine("gameProperty", (test.name,)),))
        case tests.IsComputer():
            return ConditionAttachment(
                "Computer", (_players((test.power,)), OptionLine("isAI", (True,)))
            )
        case tests.Fought():
            battle = test.attacker, "any", "any", "currentRound", test.place
            return ConditionAttachment("Fought", (OptionLine("battle", battle),))
    raise TypeError(test)


def _players(powers: Names) -> OptionLine:
    return OptionLine("players", (powers,))


def _first_label(parts: Items[ConditionAttachment]) -> str:
    first = next((part for part in parts if part not in (ALWAYS, NEVER)), ALWAYS)
    label = _first_label(first.body) if isinstance(first, Each) else first.label
    return label.removeprefix("All ").removeprefix("Any ")
