"""Which technologies there are, who starts with them, and what research costs.

A technology goes by its name in the game, such as `Jet Power`, or by the engine's, `jetPower`.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from houserules.rules.edits.edit import Edit
from houserules.rules.roles import Powers


class StartingTechnology(Edit):
    """Powers start with technologies, also ones of TripleA's that nobody here can research."""

    powers: Powers
    technologies: str | Sequence[str]


class ResearchPrice(Edit):
    """A research die costs this many IPCs."""

    cost: int
    _: KW_ONLY
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_at_least(1, "cost")


class AddTechnology(Edit):
    """Powers can research a technology: one of TripleA's, or a new one for other rules to test.

    `chart` is a word from the name of the research chart, where a power has several.
    """

    name: str
    _: KW_ONLY
    chart: str | None = None
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_name(self.name)


class RemoveTechnology(Edit):
    """Powers cannot research these technologies."""

    technologies: str | Sequence[str]
    _: KW_ONLY
    powers: Powers | None = None
