import pytest

from houserules.game import embedded
from houserules.game.document import GameDocument
from houserules.game.view import Game
from tests.cli.sandbox import home, run

__all__ = ["home", "run"]


@pytest.fixture(scope="session")
def games():
    """The embedded games by name."""
    return {
        name: Game(GameDocument.parse(embedded.game_xml(name), name)) for name in embedded.names()
    }
