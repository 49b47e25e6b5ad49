import pytest

from houserules.compile import Target, compile_game
from houserules.game import Game, GameDocument, embedded
from houserules.rules import Clause, ruleset


@pytest.fixture(scope="session")
def classic():
    return Game(GameDocument.parse(embedded.game_xml("classic"), "classic"))


@pytest.fixture(scope="session")
def global_1940(maps):
    games = maps / "world_war_ii_global/map/games"
    return Game(GameDocument.read(games / "ww2global40_2nd_edition.xml"))


@pytest.fixture
def edited_classic():
    """Classic with some of its XML replaced: `edited_classic(old, new, old, new)`."""

    def edit(*pairs):
        text = embedded.game_xml("classic").decode()
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        return Game(GameDocument.parse(text.encode(), "edited"))

    return edit


@pytest.fixture
def apply(classic):
    """Compiles effects as the clauses T-1, T-2 and so on. Keywords go to the target."""

    def apply(*effects, base=classic, **target):
        clauses = [Clause(f"T-{n}", "A rule.", effect) for n, effect in enumerate(effects, 1)]
        rules = ruleset("trial")(lambda: clauses)
        return compile_game(base, [rules.configure()], Target(**target))

    return apply
