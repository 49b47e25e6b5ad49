"""Random conditions on Classic, each with a plain Python reading of what it means."""

from collections.abc import Callable
from typing import NamedTuple

from houserules.rules import (
    HERE,
    Absent,
    AtWar,
    Condition,
    HasTechnology,
    HeldBy,
    Is,
    Moment,
    Option,
    Present,
    Related,
    Round,
    Somewhere,
    TurnOf,
    Was,
)

SIDES = {"Allies": ["Russians", "British", "Americans"], "Axis": ["Germans", "Japanese"]}
POWERS = ["Russians", "Germans", "British", "Japanese", "Americans"]
PLACES = ["Caucasus", "Persia", "India", "Libya", "Manchuria"]
UNITS = ["infantry", "armour", "fighter"]
TECHNOLOGIES = ["jetPower", "superSub"]
OPTIONS = {"Ticked": True, "Unticked": False}


class Position(NamedTuple):
    round: int
    owners: dict
    units: dict
    """Numbers by type, for each place and power."""
    enemies: dict
    allies: dict
    technologies: dict


class View(NamedTuple):
    """Who asks, where, and when."""

    now: Position
    at_turn_start: Position
    power: str
    place: str | None


class Drawn(NamedTuple):
    condition: Condition
    holds: Callable[[View], bool]


def some(rng, among, most=3):
    return rng.sample(among, rng.randint(1, min(most, len(among))))


def draw(rng, *, placed, depth=3):
    """`placed` says whether there is a `HERE`."""
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(_SIMPLE)(rng, placed)
    first, second = (draw(rng, placed=placed, depth=depth - 1) for _ in range(2))
    match rng.choice("&&&|||~~sw"):
        case "&":
            return Drawn(
                first.condition & second.condition, lambda v: first.holds(v) and second.holds(v)
            )
        case "|":
            return Drawn(
                first.condition | second.condition, lambda v: first.holds(v) or second.holds(v)
            )
        case "~":
            return Drawn(~first.condition, lambda v: not first.holds(v))
        case "w":
            simple = rng.choice(_SIMPLE)(rng, placed)
            return Drawn(
                Was(simple.condition, Moment.TURN_START),
                lambda v: simple.holds(v._replace(now=v.at_turn_start)),
            )
    places, inner = some(rng, PLACES), draw(rng, placed=True, depth=depth - 1)
    least = rng.randint(1, len(places))
    return Drawn(
        Somewhere(places, inner.condition, at_least=least),
        lambda v: sum(inner.holds(v._replace(place=place)) for place in places) >= least,
    )


def _whose(rng):
    words = {
        "own": lambda v: {v.power},
        "enemy": lambda v: set(v.now.enemies[v.power]),
        "allied": lambda v: {v.power, *v.now.allies[v.power]},
        "anyone": lambda v: set(POWERS),
        **{side: lambda v, side=side: set(SIDES[side]) for side in SIDES},
    }
    if rng.random() < 0.7:
        return rng.choice(list(words.items()))
    powers = some(rng, POWERS)
    return powers, lambda v: set(powers)


def _where(rng, placed):
    """The selector, its reading, and how many places it has."""
    if placed and rng.random() < 0.6:
        return HERE, lambda v: [v.place], 1
    places = some(rng, PLACES)
    return places, lambda v: places, len(places)


def _held(rng, placed):
    (whose, powers), (where, places, count) = _whose(rng), _where(rng, placed)
    least = rng.choice([None, rng.randint(1, count)])
    return Drawn(
        HeldBy(whose, where, at_least=least),
        lambda v: sum(v.now.owners[p] in powers(v) for p in places(v)) >= (least or count),
    )


def _present(rng, placed):
    (whose, powers), (where, places, count) = _whose(rng), _where(rng, placed)
    units, least, in_places = some(rng, UNITS), rng.randint(1, 3), rng.randint(1, count)

    def holds(v):
        def number(place):
            return sum(v.now.units[place, power][unit] for power in powers(v) for unit in units)

        return sum(number(place) >= least for place in places(v)) >= in_places

    kind = rng.choice([Present, Absent])
    condition = kind(units, least, whose=whose, where=where, in_places=in_places)
    return Drawn(condition, lambda v: holds(v) == (kind is Present))


def _related(rng, placed):
    (whose, powers), others = _whose(rng), some(rng, POWERS, 2)
    condition = rng.choice([AtWar(whose, others), Related(whose, others, "war")])
    return Drawn(
        condition, lambda v: any(other in v.now.enemies[p] for p in powers(v) for other in others)
    )


def _technology(rng, placed):
    (whose, powers), name = _whose(rng), rng.choice(TECHNOLOGIES)
    return Drawn(
        HasTechnology(name, whose), lambda v: any(name in v.now.technologies[p] for p in powers(v))
    )


def _round(rng, placed):
    first = rng.randint(1, 3)
    last, every = rng.choice([None, first, first + 1]), rng.choice([1, 1, 2])
    return Drawn(
        Round(first, last, every=every),
        lambda v: v.now.round in range(first, (last or v.now.round) + 1, every),
    )


def _turn(rng, placed):
    powers = some(rng, POWERS)
    return Drawn(TurnOf(powers), lambda v: v.power in powers)


def _option(rng, placed):
    name, ticked = rng.choice(list(OPTIONS.items()))
    return Drawn(Option(name, ticked=ticked), lambda v: ticked)


def _is(rng, placed):
    if placed and rng.random() < 0.5:
        places = some(rng, PLACES)
        return Drawn(Is(HERE, places), lambda v: v.place in places)
    powers = some(rng, POWERS)
    return Drawn(Is("own", powers), lambda v: v.power in powers)


_SIMPLE = [*[_held] * 3, *[_present] * 3, _related, _technology, _round, _turn, _option, _is]
