"""Names and armies as people write them."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from houserules.errors import HouseRulesError, suggestion
from houserules.game import Game

Units = str | Mapping[str, int]
"""`"3 infantry, 1 artillery"`, or `{"infantry": 3, "artillery": 1}`."""

_ENTRY = re.compile(r"(?:(?P<number>\d{1,9})\s*(?:[x*]\s+|\s|(?=[^\W\d])))?\s*(?P<name>.+)", re.S)
_DAMAGED = re.compile(r"damaged\s+", re.I)


class UnitCount(NamedTuple):
    unit: str
    number: int | None
    damage: int = 0


def look_up(what: str, written: str, known: Collection[str], game: Game) -> str:
    if (found := _find(written, known)) is None:
        longer = [name for name in known if _folded(written) in _folded(name)]
        hint = suggestion(written, longer if 0 < len(longer) < 4 else known)
        raise HouseRulesError(f"{game.name} has no {what} '{written}'", hint=hint)
    return found


def entries(units: Units, game: Game) -> Iterator[UnitCount]:
    """Each unit in turn. Its number is None where none is written."""
    if not isinstance(units, str):
        for name, number in units.items():
            if not isinstance(number, int) or number < 0:
                raise HouseRulesError(f"there cannot be {number!r} {name}")
            yield _entry(name, number, game)
        return
    for part in filter(None, (part.strip() for part in re.split(r"[,;\n]", units))):
        # A unit's own name may begin with a digit.
        if _find(part, game.units):
            yield _entry(part, None, game)
            continue
        match = _ENTRY.fullmatch(part)
        assert match is not None
        if not _find(match["name"], game.units) and re.search(r"(^|\s)[-+.]?\d", match["name"]):
            raise HouseRulesError(
                f"cannot read '{part}' as a number and a unit of {game.name}",
                hint='Write whole numbers, and commas between units: "3 infantry, 1 artillery".',
            )
        yield _entry(match["name"], int(match["number"]) if match["number"] else None, game)


def _entry(name: str, number: int | None, game: Game) -> UnitCount:
    if not _find(name, game.units) and (damaged := _DAMAGED.match(name)):
        return UnitCount(look_up("unit", name[damaged.end() :], game.units, game), number, 1)
    return UnitCount(look_up("unit", name, game.units, game), number)


def _find(written: str, known: Collection[str]) -> str | None:
    """Case, spaces and a plural make no difference, unless they tell two names apart."""
    if written in known:
        return written
    wanted = _folded(written)
    for form in (wanted, wanted.removesuffix("s"), re.sub("ies$", "y", wanted)):
        if len(found := [name for name in known if _folded(name) == form]) == 1:
            return found[0]
    return None


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name).casefold()
