"""Who plays, and on whose side."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY
from pathlib import Path

from houserules.rules.edits.edit import Edit
from houserules.rules.roles import Powers


class AddPower(Edit):
    """A new power. It plays after the one that it is `like`, and starts with nothing.

    It has that power's phases, purchases, research, supports, alliance and relationships. With
    no `like` it has no turn, and is at war with all outside its `alliance`. `colour` is `RRGGBB`,
    and `flag` an image beside the rule file. Its steps' names start with `steps_named`.
    """

    name: str
    _: KW_ONLY
    like: str | None = None
    alliance: str | Sequence[str] | None = None
    colour: str | None = None
    flag: str | Path | None = None
    steps_named: str | None = None

    def validate(self) -> None:
        self.require_name(self.name)
        if re.search(r'[/\\*?"<>|]|^\.', self.name) or self.name == "Neutral":
            raise self.error(
                f"cannot call a power {self.name!r}", "Its name is also that of its icons' folder."
            )
        if self.colour is not None and not re.fullmatch("#?[0-9A-Fa-f]{6}", self.colour):
            raise self.error(f"needs a colour such as '3C78B4', not {self.colour!r}")


class JoinAlliance(Edit):
    """Powers are in this alliance, or these, and in no other. A new name makes a new alliance."""

    powers: Powers
    alliance: str | Sequence[str]


class StartingRelationship(Edit):
    """How powers stand with others: `war`, `neutral`, `allied`, or one of the game's own names.

    `since` is the round from which that counts as having lasted.
    """

    powers: Powers
    others: Powers
    relationship: str
    _: KW_ONLY
    since: int = 1


class NoPlunder(Edit):
    """When the capital of one of these powers falls, its IPCs are lost and the captor gets none."""

    powers: Powers | None = None


class NeedsNoCapital(Edit):
    """Powers that lose their capital keep their IPCs, and go on collecting and building."""

    powers: Powers | None = None
