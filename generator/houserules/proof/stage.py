"""A game that scenarios are played on: what was compiled, and the files that the engine loads."""

from functools import cached_property
from pathlib import Path

from houserules.model.report import Compilation
from houserules.proof.geography import Geography
from houserules.proof.turns import Turns


class Stage:
    def __init__(self, compilation: Compilation, game_file: Path, texts: Path) -> None:
        self.compilation = compilation
        self.game_file = game_file
        self.texts = texts
        """The folder with the game's `.properties` files."""

    @cached_property
    def turns(self) -> Turns:
        return Turns(self.compilation)

    @cached_property
    def geography(self) -> Geography:
        return Geography(self.compilation.game)
