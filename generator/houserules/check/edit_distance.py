"""Edit distance, for telling a misspelt name from one that is simply another."""

from collections.abc import Iterable
from os.path import commonprefix

_SHORT_NAME = 5
_LONGEST_SLIP = 4
_ALIKE = 0.6


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name within two edits, or one for a short name. Letter case is free."""
    most = 1 if len(name) <= _SHORT_NAME else 2
    folded = name.casefold()
    letters = set(folded)
    distances = {
        other: _edits(folded, other.casefold(), most)
        for other in known
        if abs(len(other) - len(name)) <= most
        and len(letters.symmetric_difference(other.casefold())) <= 2 * most
    }
    best = min(distances, key=distances.__getitem__, default=None)
    return best if best is not None and distances[best] <= most else None


def shares_only_ends(one: str, other: str) -> bool:
    """As `redsEndTurn` and `yellowEndTurn` do. No slip made one of the other."""
    from difflib import SequenceMatcher

    cores = [one.casefold(), other.casefold()]
    for _ in ("start", "end"):
        shared = len(commonprefix(cores))  # noqa: RUF071 - these are no paths
        cores = [core[shared:][::-1] for core in cores]
    is_slip = not all(cores) or max(map(len, cores)) <= _LONGEST_SLIP
    return not is_slip and SequenceMatcher(a=cores[0], b=cores[1]).ratio() < _ALIKE


def _edits(one: str, other: str, most: int) -> int:
    """How many letters must be added, dropped, changed or swapped; `most + 1` for any more."""
    if one == other:
        return 0
    if most == 0 or abs(len(one) - len(other)) > most:
        return most + 1
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    start = next(differing, min(len(one), len(other)))
    one, other = one[start:], other[start:]
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return 1 + min(_edits(*rest, most - 1) for rest in rests)
