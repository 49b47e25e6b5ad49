"""Small pieces of English shared by messages and notes."""

from collections.abc import Iterable


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 unit`, `3 units`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spoken(name: str) -> str:
    """An identifier such as `mech_infantry` as a player would write it."""
    return name.replace("_", " ")
