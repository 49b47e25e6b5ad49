"""Edit distance, for telling a misspelt name from one that is simply another."""


def edits_between(one: str, other: str, most: int) -> int:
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
    return 1 + min(edits_between(*rest, most - 1) for rest in rests)
