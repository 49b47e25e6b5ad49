"""A real TripleA, run headless in a child process that can be timed out."""

from houserules.engine.faults import EngineError
from houserules.engine.installation import Installation, find_installation
from houserules.engine.process import DEFAULT_TIME_LIMIT, TripleA, refusals

__all__ = [
    "DEFAULT_TIME_LIMIT",
    "EngineError",
    "Installation",
    "TripleA",
    "find_installation",
    "refusals",
]
