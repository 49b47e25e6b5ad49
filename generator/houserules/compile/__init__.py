"""Rule sets and a base game become a game that TripleA plays. `pipeline.py` shows the stages."""

from houserules.compile.fitness import Unfit
from houserules.compile.pipeline import compile_game
from houserules.compile.selection import fitting
from houserules.model.report import ClauseReport, Compilation, Fidelity, Status, Target

__all__ = [
    "ClauseReport",
    "Compilation",
    "Fidelity",
    "Status",
    "Target",
    "Unfit",
    "compile_game",
    "fitting",
]
