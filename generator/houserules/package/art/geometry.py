"""Plane geometry for the drawings."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = tuple[float, float]
Span = tuple[float, float]


def rounded(path: Sequence[Point], *, closed: bool = False, passes: int = 2) -> list[Point]:
    """The path with its corners cut, by Chaikin's method. An open path keeps its ends."""
    points = list(path)
    for _ in range(passes if len(points) > 2 else 0):
        cut: list[Point] = []
        for (ax, ay), (bx, by) in pairwise([*points, points[0]] if closed else points):
            cut += [
                (0.75 * ax + 0.25 * bx, 0.75 * ay + 0.25 * by),
                (0.25 * ax + 0.75 * bx, 0.25 * ay + 0.75 * by),
            ]
        points = cut if closed else [points[0], *cut[1:-1], points[-1]]
    return points


def edges(ring: Sequence[Point]) -> Iterable[tuple[Point, Point]]:
    return pairwise([*ring, ring[0]])


def area(ring: Sequence[Point]) -> float:
    """Positive when the ring runs clockwise on a screen."""
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges(ring)) / 2


def bounds(points: Sequence[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def spans(rings: Iterable[Sequence[Point]], y: float) -> list[Span]:
    """The stretches of the level line at `y` that lie inside; a ring within a ring is a hole."""
    crossings = sorted(
        ax + (y - ay) * (bx - ax) / (by - ay)
        for ring in rings
        for (ax, ay), (bx, by) in edges(ring)
        if (ay <= y) != (by <= y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def contains(ring: Sequence[Point], point: Point) -> bool:
    return any(left <= point[0] < right for left, right in spans([ring], point[1]))


def overlap(these: Iterable[Span], those: Sequence[Span]) -> list[Span]:
    shared = ((max(a, c), min(b, d)) for a, b in these for c, d in those)
    return [(left, right) for left, right in shared if left < right]
