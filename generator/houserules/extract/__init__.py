"""Turns the difference between two games into the clauses of a rule file.

Readers propose effects in plain words. Each round is compiled, and the next is read from what
still differs, so that an effect's side effects are seen. Raw edits take up what is left.
"""

from houserules.extract.rounds import Search, find_effects

__all__ = ["Search", "find_effects"]
