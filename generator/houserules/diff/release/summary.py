"""A few lines that say what is new, changed and gone."""

from collections.abc import Iterable, Iterator

from houserules.diff.builds import CLAUSE
from houserules.diff.change import CHANGED
from houserules.diff.lines import Line
from houserules.diff.release.entry import LEADS, Bullet, plural
from houserules.diff.release.rules import IDLE
from houserules.wording import counted, listed

_FEW_NAMES = 2
_GOES_WITH = {"price": "unit", "turn": "power", "technology effect": "technology"}
"""That a new unit has a price goes without saying."""
_UNCOUNTED = ("turn order",)
_ONLY_EVER_CHANGED = ("starting position",)


def summary(entries: Iterable[Bullet]) -> Iterator[Line]:
    tallies: dict[str, dict[str, list[Bullet]]] = {action: {} for action in LEADS}
    for entry in entries:
        if entry.noun not in ("", IDLE):
            action = CHANGED if entry.noun in _ONLY_EVER_CHANGED else entry.action
            tallies[action].setdefault(entry.noun, []).append(entry)
    for action, by_noun in tallies.items():
        for noun, of in _GOES_WITH.items() if action != CHANGED else ():
            if _names(by_noun.get(noun, [])) <= _names(by_noun.get(of, [])):
                by_noun.pop(noun, None)
        if by_noun:
            yield Line(
                action, f"{LEADS[action]}: {listed(map(_tally, by_noun, by_noun.values()))}."
            )


def _names(entries: list[Bullet]) -> set[str]:
    return {name for entry in entries for name in entry.names or ("",)}


def _tally(noun: str, entries: list[Bullet]) -> str:
    if noun in _UNCOUNTED:
        return f"the {noun}"
    names = [name for entry in entries for name in entry.names]
    if not entries[0].attachments or noun == CLAUSE:  # One unit or clause can have several lines.
        names = list(dict.fromkeys(names))
    count = len(names) + sum(not entry.names for entry in entries)
    said = counted(count, noun, plural(noun))
    return f"{said} ({listed(names)})" if count == len(names) <= _FEW_NAMES else said
