"""What came of proving a game."""

from dataclasses import dataclass
from enum import StrEnum

from houserules.model.report import Status


class Verdict(StrEnum):
    PROVED = "proved"
    FAILED = "failed"
    NOT_STAGED = "cannot be staged"
    NO_SCENARIO = "no scenario"
    HOUSE_NOTE = "house note"
    NEEDS_NEWER_ENGINE = "needs a newer engine"
    NOT_APPLICABLE = "not applicable"


@dataclass(frozen=True)
class ScenarioResult:
    title: str
    verdict: Verdict
    detail: str
    """What went wrong, or how the control differed."""
    file: str
    line: int
    """The line at which it stopped, or else where it starts."""


@dataclass(frozen=True)
class ClauseResult:
    id: str
    text: str
    status: Status
    verdict: Verdict
    scenarios: tuple[ScenarioResult, ...] = ()


@dataclass(frozen=True)
class ComputerPlay:
    """How the engine's AI got on."""

    rounds: int
    """The full rounds that it played."""
    failure: str | None = None
    """What ended play: an exception in the game's own workings, or a move in an extra step."""
    stumbles: tuple[str, ...] = ()
    """Exceptions in the AI's own planning. Each cost it the rest of a step, and play went on."""
