"""What may be said beside a recipe."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from houserules.game import Engine
from houserules.model.report import Fidelity

if TYPE_CHECKING:
    from houserules.rules.ruleset import Value

VERSION_FORM = r"[0-9]{1,9}(\.[0-9]{1,9}){0,3}"
"""The versions that TripleA 1.9 and 2.5 load."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """The flags that go with a recipe. What is given here wins over what a variant says."""

    settings: Mapping[str, "Value"] = field(default_factory=dict)
    """Parameters by rule set and name, as in `{"sf.cost": 7}`."""
    engine: Engine | None = None
    fidelity: Fidelity | None = None
    roles: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The units that fill a role, as in `{"infantry": ["rifleman"]}`."""
    maps: Path | Sequence[Path] | None = None
    """Where to look first for base maps."""
    config: Path | None = None
    """The file of variants, if it is not the nearest `houserules.toml`."""


class Edition(NamedTuple):
    """What a map maker says of a game or a map."""

    version: str = ""
    description: str = ""

    @property
    def paragraphs(self) -> list[str]:
        parts = (" ".join(part.split()) for part in re.split(r"\n\s*\n", self.description))
        return list(filter(None, parts))
