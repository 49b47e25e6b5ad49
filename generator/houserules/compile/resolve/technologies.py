"""A technology by any of the names that players, games and the engine have for it."""

import re

from houserules.game import Game, vocabulary

_ALSO_CALLED = {"improvedshipyards": "shipyards", "jetfighters": "jetPower", "radar": "aARadar"}


def option_of(name: str, game: Game) -> str | None:
    """The engine's key for a technology of this game, or for one of its own."""
    known = {key: key for key in (*vocabulary.technologies(), *game.advances.values())}
    known |= {spec.display_name: key for key, spec in vocabulary.technologies().items()}
    by_letters = _ALSO_CALLED | {_letters(n): key for n, key in (known | game.advances).items()}
    wanted = _letters(name)
    forms = (wanted, wanted.removesuffix("s"), f"{wanted}s", f"{wanted}advance")
    return known.get(name) or next(filter(None, map(by_letters.get, forms)), None)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
