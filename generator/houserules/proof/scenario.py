"""What `@scenario` makes of a function."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from houserules.errors import HouseRulesError
from houserules.model.report import ClauseReport, Compilation
from houserules.proof.table import Table

Play = Callable[[Table], object]


class Scenario(NamedTuple):
    play: Play
    clauses: tuple[str, ...]
    encodings: tuple[str, ...]
    needs: tuple[str, ...]

    @property
    def title(self) -> str:
        return self.play.__name__.replace("_", " ").strip()

    @property
    def file(self) -> str:
        return self.play.__code__.co_filename

    @property
    def line(self) -> int:
        return self.play.__code__.co_firstlineno

    def applies(self, clause: ClauseReport, compilation: Compilation) -> bool:
        return (
            clause.id in self.clauses
            and (not self.encodings or not set(self.encodings).isdisjoint(clause.encodings))
            and {configured.name for configured in compilation.rulesets}.issuperset(self.needs)
        )


def scenario(
    *clauses: str, encoding: str | Sequence[str] = (), needs: str | Sequence[str] = ()
) -> Callable[[Play], Scenario]:
    """Makes a function the proof of these clauses. Its name is the scenario's title.

    With `encoding`, it is played only where the compiler chose one of these encodings for the
    clause; with `needs`, only where the recipe also has these rule sets.
    """
    if not clauses or not all(isinstance(clause, str) for clause in clauses):
        raise HouseRulesError('@scenario needs the id of a clause, as in @scenario("RNG-1")')
    return lambda play: Scenario(play, clauses, _several(encoding), _several(needs))


def _several(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
