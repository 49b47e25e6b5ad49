"""Rules that depend on the game that they are built on."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from houserules.rules.clause import Effect, Effects
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers


class Stats(NamedTuple):
    attack: int
    defense: int
    movement: int
    hit_points: int


class BaseGame(Protocol):
    """What `FromGame` can ask. It is the base as it was found, with the units that rules add."""

    name: str
    """As TripleA lists it."""
    engine: str
    """`"1.9"`, `"2.5"` or `"newest"`."""
    exact: bool
    """Whether the build is `--exact`."""

    def units(self, wanted: Units) -> list[str]:
        """The game's names for these units, if it has any."""

    def places(self, wanted: Places) -> list[str]:
        """The names of these territories, if it has any."""

    def powers(self, wanted: Powers | None = None) -> list[str]:
        """The names of these powers, or of all that make combat moves."""

    def set_up(self, place: str) -> Mapping[tuple[str | None, str], int]:
        """The numbers that start in a place, by owner and unit."""

    def owner(self, place: str) -> str | None:
        """Who holds a territory at the start."""

    def worth(self, place: str) -> int:
        """A territory's IPC value."""

    def price(self, unit: str) -> int | None:
        """What one of the game's units costs before any technology."""

    def stats(self, unit: str) -> Stats:
        """The `attack`, `defense`, `movement` and `hit_points` of one of the game's units."""

    def at_war(self, power: str) -> list[str]:
        """Those with whom a power starts at war."""

    def is_on(self, option: str) -> bool:
        """Whether a game property is on."""

    def require(self, holds: object, lacking: str) -> None:
        """Unless this holds, the effect does not apply, and the appendix gives that sentence."""


class FromGame(Effect):
    """The effects that a function returns once it is shown the game, a `BaseGame`."""

    function: Callable[[BaseGame], Effects]
