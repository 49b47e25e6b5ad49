"""What edits of the base game ask of the map's other files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

OBJECTIVES = "objectives.properties"
NOTES = "notes.html"


class Rewording(NamedTuple):
    """A change to one of the base's own texts, which the compiler never sees."""

    amounts: tuple[int, int] | None
    """The sum that the text promises, and the sum that is now paid."""
    addition: str
    """The house rule, which is added unless the new sum says it all."""
    sum_only: bool


class PowerLook(NamedTuple):
    colour: str | None
    """As `RRGGBB`."""
    flag: Path | None


class MapEdits:
    def __init__(self) -> None:
        self.texts: list[tuple[str, str, str | Rewording | None]] = []
        """File, key and new text, or None to remove it. Keys of objectives lack the game's name."""
        self.copies: dict[tuple[str, str], str] = {}
        """By file and their keys' start, new texts that begin as those with another start."""
        self.powers: dict[str, PowerLook] = {}
        """The new ones."""
        self.territories: dict[str, Sequence[tuple[int, int]]] = {}
        """The new ones, each with its outline if the rule gives one."""
        self.files: dict[str, list[Path]] = {}
        """The rule author's own, by their names in the map."""

    def __bool__(self) -> bool:
        return any(vars(self).values())
