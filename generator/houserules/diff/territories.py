"""Finds the territories that only have another name, and gives it to them in the older game."""

from collections import Counter
from collections.abc import Mapping
from difflib import SequenceMatcher

from houserules.diff.sequences import missing_from
from houserules.game import Game

_ALIKE_NAMES = 0.75
_TELLING_NEIGHBOURS = 2
_NAMING = (
    ("map/territory", "name"),
    ("map/connection", "t1"),
    ("map/connection", "t2"),
    ("attachmentList/attachment[@type='territory']", "attachTo"),
    ("attachmentList/attachment[@type='territory']", "attatchTo"),
    ("attatchmentList/attatchment[@type='territory']", "attatchTo"),
    ("initialize/*/*[@territory]", "territory"),
    ("variableList/variable/element", "name"),
    ("*/*/option", "value"),
    ("*/*/option", "count"),
)


def new_names(old: Game, new: Game) -> dict[str, str]:
    """A territory that went is one that came if they have the same neighbours, or if they share
    one and are spelled nearly alike. Each pair that is found can reveal those next to it."""
    went, came = old.territories.keys() - new.territories, new.territories.keys() - old.territories
    found: dict[str, str] = {}
    pending = went if came else set()
    while pending:
        matches = {name: _match(name, old, new, came, found) for name in sorted(pending)}
        claims = Counter(matches.values())
        sure = {name: match for name, match in matches.items() if match and claims[match] == 1}
        found |= sure
        came -= set(sure.values())
        pending = {near for name in sure for near in old.neighbours[name] if near in went}
        pending -= found.keys()
    return found


def renamed(game: Game, names: Mapping[str, str]) -> Game:
    document = game.document.copy()
    for path, attribute in _NAMING:
        for element in document.root.iterfind(path):
            if not names.keys().isdisjoint(parts := element.get(attribute, "").split(":")):
                element.set(attribute, ":".join(names.get(part, part) for part in parts))
    return Game(document)


def _match(name: str, old: Game, new: Game, came: set[str], found: Mapping[str, str]) -> str | None:
    around = {found.get(near, near) for near in old.neighbours[name]}
    candidates = [
        other
        for other in {
            far for near in around & new.territories.keys() for far in new.neighbours[near]
        }
        if other in came and new.territories[other].water == old.territories[name].water
    ]
    twins = [other for other in candidates if set(new.neighbours[other]) == around]
    if len(twins) == 1 and len(around) >= _TELLING_NEIGHBOURS:
        return twins[0]
    alike = [other for other in candidates if _spelled_alike(name, other)]
    return alike[0] if len(alike) == 1 else None


def _spelled_alike(first: str, second: str) -> bool:
    """Sea zones differ in one word or number, so the words that differ must be alike too."""
    if [*filter(str.isdigit, first)] != [*filter(str.isdigit, second)]:
        return False
    one, other = first.lower().split(), second.lower().split()
    rests = missing_from(other, one), missing_from(one, other)
    return _are_alike(one, other) and (not all(rests) or _are_alike(*rests))


def _are_alike(first: list[str], second: list[str]) -> bool:
    return SequenceMatcher(None, " ".join(first), " ".join(second)).ratio() >= _ALIKE_NAMES
