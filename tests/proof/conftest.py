import pytest

from houserules.compile import Target, compile_game
from houserules.game import Game, GameDocument, properties_file
from houserules.game.bases import find_base
from houserules.proof import Table
from houserules.proof.expectations import Expectations
from houserules.proof.stage import Stage


@pytest.fixture
def sit_down(engine, tmp_path):
    """A table with a base game on it, after some replacements in the game's XML."""

    def sit_down(base="embedded#classic", maps=None, edits=(), texts=None):
        xml = find_base(base, maps).game.document.to_bytes().decode()
        for old, new in edits:
            assert old in xml
            xml = xml.replace(old, new, 1)
        game_file = tmp_path / "game.xml"
        game_file.write_bytes(xml.encode())
        for name, entries in (texts or {}).items():
            (tmp_path / name).write_bytes(properties_file.write(entries))
        compilation = compile_game(Game(GameDocument.read(game_file)), [], Target())
        stage = Stage(compilation, game_file, tmp_path)
        engine.driver.new_game(game_file, tmp_path)
        return Table(engine, stage, stage, None, Expectations())

    return sit_down


@pytest.fixture
def t(sit_down):
    return sit_down()


@pytest.fixture
def g(sit_down, maps):
    return sit_down("global", maps)
