"""What edits of the base game ask of the map's other files."""

from collections.abc import Sequence
from dataclasses import dataclass, field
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


@dataclass
class MapEdits:
    texts: list[tuple[str, str, str | Rewording | None]] = field(default_factory=list)
    """File, key and new text, or None to remove it. Keys of objectives lack the game's name."""
    copies: dict[tuple[str, str], str] = field(default_factory=dict)
    """By file and the start of their keys, new texts that begin as those with another start."""
    powers: dict[str, PowerLook] = field(default_factory=dict)
    """The new ones."""
    territories: dict[str, Sequence[tuple[int, int]]] = field(default_factory=dict)
    """The new ones, each with its outline if the rule gives one."""
    files: dict[str, list[Path]] = field(default_factory=dict)
    """The rule author's own, by their names in the map."""
