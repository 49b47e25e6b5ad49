"""Bonuses and supports.

The engine has one tool for all of them, the support. So each situation needs a `cue`: units that
are in a battle when the situation holds, and that give the bonus or block another support.
"""

from houserules.compile.effects.combat import bonuses, silencing, supports

__all__ = ["bonuses", "silencing", "supports"]
