"""Effects become attachments, triggers and steps.

`effects/` has an encoder for each effect. Encoders write to the `draft/`, and build on the
`mechanisms/` that several rule sets share.
"""

from houserules.compile.compiler import Unfit, compile_game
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
