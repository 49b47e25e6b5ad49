"""Effects that belong to one game."""

from houserules.rules.clause import Effect, Effects
from houserules.rules.core.reading import BaseGame, FromGame


def OnlyIn(game: str, effects: Effects) -> Effect:
    """Effects for the game of this name, as TripleA lists it. Elsewhere they do not apply."""

    def in_that_game(base: BaseGame) -> Effects:
        base.require(base.name == game, f"This is part of the game {game} only.")
        return effects

    return FromGame(in_that_game)
