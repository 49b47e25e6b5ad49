"""The games that a proof needs, compiled and written out as it asks for them."""

import gc
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from pathlib import Path

from houserules.compile import compile_game
from houserules.errors import HouseRulesError
from houserules.model.report import Compilation
from houserules.proof.stage import Stage

Writer = Callable[[Path, bytes, Compilation], tuple[Path, Path]]
"""Writes a game's XML and texts into a folder, and gives the game file and the texts' folder."""

_LARGE = 2000
"""Added attachments past which building and loading a control takes most of a proof's time."""
_SMALL_SHARE = 0.25


class Builds:
    def __init__(self, real: Stage, folder: Path, write: Writer) -> None:
        self.real = real
        self._folder = folder
        self._write = write
        self._parts: dict[frozenset[str], Builds | None] = {}

    def without(self, clause: str) -> Stage | None:
        """The game without a clause's effects, or None if that is the same game."""
        real = self.real.compilation
        if _size(real) > _LARGE:
            # The last control's tree is held in cycles, and is too large to wait for.
            gc.collect()
        control = compile_game(real.base, real.rulesets, real.target, without={clause})
        xml = control.game.document.to_bytes()
        if control.texts == real.texts and xml == self._xml:
            return None
        return Stage(control, *self._write(self._folder / "control", xml, control))

    def is_small_part(self, rulesets: Iterable[str]) -> bool:
        """Whether the game is large, and far smaller with only these rule sets."""
        whole = _size(self.real.compilation)
        own = _size(self.real.compilation, self._with_needs(rulesets))
        return whole > _LARGE and own <= _SMALL_SHARE * whole

    def part(self, rulesets: Iterable[str]) -> "Builds | None":
        """These rule sets alone with what they need, unless that is the whole game."""
        names = frozenset(self._with_needs(rulesets))
        if names not in self._parts:
            self._parts = {names: self._build_part(names)}
        return self._parts[names]

    def _build_part(self, names: Collection[str]) -> "Builds | None":
        real = self.real.compilation
        if all(each.name in names for each in real.rulesets):
            return None
        try:
            part = compile_game(
                real.base, [r for r in real.rulesets if r.name in names], real.target
            )
        except HouseRulesError:
            return None
        folder = self._folder / "part"
        files = self._write(folder, part.game.document.to_bytes(), part)
        return Builds(Stage(part, *files), folder, self._write)

    def _with_needs(self, rulesets: Iterable[str]) -> set[str]:
        needs = {each.name: each.ruleset.needs for each in self.real.compilation.rulesets}
        names = set(rulesets)
        while more := {need for name in names for need in needs.get(name, ())} - names:
            names |= more
        return names

    @cached_property
    def _xml(self) -> bytes:
        return self.real.compilation.game.document.to_bytes()


def _size(compilation: Compilation, rulesets: Collection[str] | None = None) -> int:
    clauses = (c for c in compilation.clauses if rulesets is None or c.ruleset in rulesets)
    return sum(len(clause.attachments) for clause in clauses)
