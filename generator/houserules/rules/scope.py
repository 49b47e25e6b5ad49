"""Effects that belong to one game."""

from collections.abc import Sequence

from houserules.rules.clause import Effect


class OnlyIn(Effect):
    """Effects for the game of this name, as TripleA lists it. Elsewhere they do not apply."""

    game: str
    effects: Effect | Sequence[Effect]
