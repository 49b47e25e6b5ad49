"""The chance of each number of hits."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Hits = list[float]
"""The chance of no hit, of one, and so on."""


def rolled(dice: Iterable[tuple[float, int]]) -> Hits:
    """For so many dice with each chance of hitting."""
    pooled: dict[float, int] = {}
    for chance, number in dice:
        if chance > 0:
            pooled[chance] = pooled.get(chance, 0) + number
    if not pooled:
        return [1.0]
    hits = binomial(*pooled.popitem())
    for chance, number in pooled.items():
        hits = np.convolve(hits, binomial(chance, number))
    return hits.tolist()  # type: ignore[no-any-return]


def low_luck(power: int, sides: int) -> Hits:
    sure, rest = divmod(max(power, 0), sides)
    return [0.0] * sure + ([1 - rest / sides, rest / sides] if rest else [1.0])


def power(strength: int, rolls: int, sides: int, best_roll: bool) -> int:
    """What a unit adds to the total in Low Luck, and the measure by which casualties are ranked."""
    if strength == 0 or rolls == 0:
        return 0
    strength, rolls = bounded(strength, sides), max(rolls, 0)
    if best_roll and rolls != 1:
        return min(strength + max(1, sides // 6) * (rolls - 1), sides)
    return strength * rolls


def bounded(strength: int, sides: int) -> int:
    return 0 if strength < 0 else sides if strength > sides else strength


@lru_cache(maxsize=4096)
def binomial(chance: float, number: int) -> Floats:
    if number <= 1:
        return np.array([1 - chance, chance] if number else [1.0])
    half = number // 2
    return np.convolve(binomial(chance, half), binomial(chance, number - half))
