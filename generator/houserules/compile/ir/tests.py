"""Tests of the game's state, and constructors that fold what is known at build time."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from houserules.compile.ir.nodes import (
    By,
    Case,
    Each,
    Items,
    Name,
    Names,
    Node,
    Number,
    Var,
    by,
    mapped,
    unrolled,
    variables_of,
)

WHOLE_MAP = ("map",)
NOBODY = "Neutral"
"""The engine's own player, who owns what no power does."""


class Test(Node):
    """True or false at any point of play. Testing changes nothing."""


class Constant(Test):
    holds: bool


TRUE, FALSE = Constant(True), Constant(False)


class Known(Test):
    """Settled at build time for each case."""

    holds: By[bool]


class Possible(Test):
    """False only where a test beside it is too. It prunes cases, and is never asked in play."""

    holds: By[bool]


class Holds(Test):
    """These powers, or with `allied` their present allies too, own so many of these places."""

    powers: Names
    places: Names
    at_least: Number = 1
    allied: bool = False


class Force(NamedTuple):
    units: Names
    at_least: Number = 1


class Has(Test):
    """All of these forces stand together, in so many of these places."""

    powers: Names
    places: Names
    forces: tuple[Force, ...]
    owner: Literal["direct", "allied", "enemy"] = "direct"
    """Whose units count: those of the powers, of their allies too, or of their enemies."""
    in_places: Number = 1
    steady: bool = False
    """Nothing done at that moment changes the answer, so one condition serves every look."""


class Related(Test):
    first: Name
    second: Name
    relationship: str
    """The name of one, or `anyWar`, `anyAllied` or `anyNeutral`."""


class HasTechnology(Test):
    power: Name
    technology: str


class InRounds(Test):
    first: int
    last: int | None
    every: int = 1


class Ticked(Test):
    """A game property is on."""

    name: Name


class IsComputer(Test):
    """The engine's AI plays the power. Only the current release can tell."""

    power: Name


class Fought(Test):
    """A battle was fought there this round, which this power started."""

    attacker: Name
    place: Name


class TurnOf(Test):
    power: Name


class Flag(Node):
    """One bit for each value of its keys, which a saved game keeps. It starts off."""

    label: str
    keys: tuple[Var, ...] = ()
    identity: object = None
    """Tells it from other flags with this label."""


class IsSet(Test):
    flag: Flag
    copy: int = 0
    """The engine tests a switch once in a click or at a moment. To see a change, read a copy."""


class Not(Test):
    test: Test


class All(Test):
    tests: Items[Test]


class Some(Test):
    tests: Items[Test]
    at_least: int = 1


class Steady(Test):
    """One answer will do for a whole click or moment, so all who ask can share its attachments."""

    test: Test


class Credited(Test):
    """Its attachments are booked to a clause."""

    clause: str
    test: Test


def known(holds: bool | By[bool]) -> Test:
    return Known(holds) if isinstance(holds, By) else Constant(holds)


def possible(holds: bool | By[bool]) -> Test:
    return Possible(holds) if isinstance(holds, By) else Constant(holds)


def negated(test: Test) -> Test:
    match test:
        case Constant():
            return Constant(not test.holds)
        case Known():
            return Known(By((test.holds,), _opposite))
        case Not():
            return test.test
        case All(tests=(Each(among=(_,), body=(Test() as inner,)) as loop,)):
            return All((loop.replace(body=(negated(inner),)),))
    return Not(test)


def all_of(tests: Iterable[Test | Each[Test]]) -> Test:
    flat = (t for test in tests for t in (test.tests if isinstance(test, All) else (test,)))
    kept = tuple(dict.fromkeys(test for test in flat if test != TRUE))
    if FALSE in kept or not kept:
        return Constant(not kept)
    return kept[0] if len(kept) == 1 and isinstance(kept[0], Test) else All(kept)


def any_of(tests: Iterable[Test | Each[Test]]) -> Test:
    kept = tuple(dict.fromkeys(test for test in tests if test != FALSE))
    if TRUE in kept or not kept:
        return Constant(bool(kept))
    return kept[0] if len(kept) == 1 and isinstance(kept[0], Test) else Some(kept)


def conjuncts(test: Test) -> Iterator[Test | Each[Test]]:
    if isinstance(test, Credited):
        for part in conjuncts(test.test):
            settled = isinstance(part, Constant | Known | Possible)
            yield part if settled else Credited(test.clause, all_of([part]))
    elif isinstance(test, All):
        for part in test.tests:
            yield from conjuncts(part) if isinstance(part, Test) else (part,)
    else:
        yield test


def uncredited(test: Test | Each[Test]) -> Test | Each[Test]:
    return uncredited(test.test) if isinstance(test, Credited) else test


def in_play(test: Test) -> Test:
    """What is left to ask once the cases in which it is known to fail are pruned."""
    return all_of(part for part in conjuncts(test) if not isinstance(part, Known | Possible))


def beside_marker(test: Test, place: Var, marker: str) -> Test:
    """Asks for the units in a place as "those beside Neutral's marker", wherever that is."""
    match test:
        case Has(owner="direct", in_places=1) if test.places == (place,) and (
            place not in variables_of((test.powers, test.forces))
        ):
            owners = by(_with_nobody, test.powers)
            return Has(owners, WHOLE_MAP, (Force((marker,)), *test.forces))
        case Credited() | Not():
            return test.replace(test=beside_marker(test.test, place, marker))
        case All() | Some() if all(isinstance(part, Test) for part in test.tests):
            parts = mapped(test.tests, lambda part: [beside_marker(part, place, marker)])
            return test.replace(tests=parts)
    return test


def outcome(test: Test, case: Case) -> bool | None:
    """Its answer in one case, or None if only play can tell."""
    match test:
        case Constant():
            return test.holds
        case Known():
            return test.holds.at(case)
        case Possible():
            return None if test.holds.at(case) else False
        case Credited() | Steady():
            return outcome(test.test, case)
        case Not():
            return None if (inner := outcome(test.test, case)) is None else not inner
        case All() | Some():
            answers = [outcome(*each) for each in unrolled(test.tests, case)]
            needed = test.at_least if isinstance(test, Some) else len(answers)
            if answers.count(True) >= needed:
                return True
            return False if len(answers) - answers.count(False) < needed else None
    return None


def _with_nobody(powers: tuple[str, ...]) -> tuple[str, ...]:
    return (*powers, NOBODY)


def _opposite(holds: bool) -> bool:
    return not holds
