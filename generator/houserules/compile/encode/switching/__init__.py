"""Standing effects that hold only at some times, for some powers or in some places.

TripleA has no rule that depends on a condition. So triggers test each one before the steps in
which it matters, and give the options, supports and prices the values that are due.
"""

from houserules.compile.draft import Draft
from houserules.compile.encode.scripts.script import Tools
from houserules.compile.encode.switching import cargo, prices, research, set_up, strengths
from houserules.compile.encode.switching.options import SwitchedOptions
from houserules.compile.encode.switching.switchboard import Switchboard


def encode_switches(draft: Draft, tools: Tools) -> None:
    """Comes last, when it is known what each value is while no condition holds."""
    board = Switchboard(tools)
    options = SwitchedOptions(board)
    set_up.encode(board)
    cargo.encode(board)
    strengths.encode(board, options)
    prices.encode(board)
    research.encode(board)
    options.finish()
    board.finish()
