"""Reads what a condition attachment tests by itself, without the conditions that it names."""

from collections.abc import Iterator
from functools import lru_cache

from houserules.game import Attachment
from houserules.game.attachments import integer, to_number
from houserules.meaning.conditions import (
    AtMost,
    AtWar,
    Computer,
    Condition,
    Destroyed,
    Force,
    Fought,
    Holds,
    InRound,
    Knows,
    Names,
    Not,
    OptionOn,
    Places,
    Present,
    Related,
    Unknown,
    Whose,
    names,
)
from houserules.meaning.reading.index import powers_of

GROUPS = ("controlled", "controlledNoWater", "original", "originalNoWater", "all", "map", "enemy")
"""What the engine takes in place of a list of territories."""

_OWNERSHIP = {"directOwnershipTerritories": Whose.OWN, "alliedOwnershipTerritories": Whose.SIDE}
_PRESENCE = {
    "directPresenceTerritories": Whose.OWN,
    "alliedPresenceTerritories": Whose.SIDE,
    "enemyPresenceTerritories": Whose.ENEMIES,
}
_EXCLUSION = {
    "directExclusionTerritories": Whose.OWN,
    "alliedExclusionTerritories": Whose.ALLIES,
    "enemyExclusionTerritories": Whose.ENEMIES,
    "enemySurfaceExclusionTerritories": Whose.ENEMY_WARSHIPS,
}


def tests_of(attachment: Attachment) -> list[Condition]:
    powers, power = names(powers_of(attachment)), attachment.target
    tests: list[Condition] = []
    for option, values in attachment.settings.items():
        value = values[-1]
        if option in _OWNERSHIP:
            tests.append(Holds(powers, _OWNERSHIP[option], _places(value)))
        elif option in _PRESENCE:
            forces = _forces(*attachment.values("unitPresence")) or (Force((), 1),)
            tests.append(Present(powers, _PRESENCE[option], _places(value), forces))
        elif option in _EXCLUSION:
            forces = _forces(*attachment.values("unitPresence")) or (Force((), 0),)
            tests.append(_exclusion(powers, _EXCLUSION[option], _places(value), forces))
        elif option == "atWarPlayers":
            tests.append(AtWar(power, *_some_of(value)))
        elif option == "techs":
            tests.append(Knows(power, *_some_of(value)))
        elif option == "rounds":
            spans = (span.partition("-") for span in value.split(":"))
            tests.append(
                InRound(tuple(sorted({(first, last or first) for first, _, last in spans})))
            )
        elif option == "gameProperty":
            tests.append(OptionOn(value))
        elif option == "isAI":
            tests.append(Computer(powers, attachment.flag(option)))
        elif option in ("relationship", "battle", "destroyedTUV"):
            tests += _events(option, values, power)
    return tests


def repeats(test: Condition) -> bool:
    """Whether a rule that names this test takes effect once for each place."""
    return isinstance(test, Holds | Present | AtMost) and test.places.each


def _events(option: str, values: list[str], power: str) -> Iterator[Condition]:
    for value in values:
        match option, value.split(":"):
            case "relationship", [first, second, relationship, *rounds] if len(rounds) < 2:
                yield Related(first, second, relationship, to_number("".join(rounds), -1))
            case "battle", [attacker, defender, result, span, *places]:
                yield Fought(attacker, defender, result, span, names(places))
            case "destroyedTUV", [amount, "currentRound" | "allRounds" as span]:
                yield Destroyed(power, to_number(amount), span == "currentRound")
            case _:
                yield Unknown(option, value)


def _exclusion(powers: Names, whose: Whose, places: Places, forces: tuple[Force, ...]) -> Condition:
    if places.needed is None and len(forces) == 1:
        anywhere = Places.some(places.names, 1) if places.names else places._replace(needed=1)
        units, most = forces[0]
        return Not(Present(powers, whose, anywhere, (Force(units, most + 1),)))
    return AtMost(powers, whose, places, forces)


@lru_cache(maxsize=4096)
def _places(value: str) -> Places:
    parts = value.split(":")
    needed, each = integer(parts[0]), "each" in parts
    parts = [part for part in parts[needed is not None :] if part != "each"]
    if len(parts) == 1 and parts[0] in GROUPS:
        return Places((), parts[0], 1 if each else needed, each)
    return Places(names(parts), "", 1, True) if each else Places.some(parts, needed)


@lru_cache(maxsize=4096)
def _forces(*values: str) -> tuple[Force, ...]:
    forces = {}
    for value in values:
        units, number = _some_of(value, 1)
        forces[() if [unit.lower() for unit in units] == ["any"] else units] = number
    return tuple(sorted(map(Force._make, forces.items())))


def _some_of(value: str, unsaid: int = 0) -> tuple[Names, int]:
    first, *rest = value.split(":")
    number = integer(first)
    return (names((first, *rest)), unsaid) if number is None else (names(rest), number)
