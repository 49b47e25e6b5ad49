from typing import NamedTuple


class Tint(NamedTuple):
    """How a picture is changed to show whose unit it is."""

    colour: str | None = None
    brightness: int = 0
    """From -100 to 100. It counts only with a colour."""
    mirrored: bool = False
