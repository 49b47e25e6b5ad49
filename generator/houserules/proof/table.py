"""The moving half of the scenario language: playing, and saying what must come of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import TypeVar

from houserules.engine import TripleA
from houserules.engine.faults import BadOrder, Refused
from houserules.engine.records import MISS, Ending, Event, Orders, Roll, Script
from houserules.game import StepKind
from houserules.model.report import ClauseReport
from houserules.proof.board import Board, Units, counts
from houserules.proof.expectations import NO_CONTROL, Expectations
from houserules.proof.log import Log
from houserules.proof.odds import Outcome, exact_odds
from houserules.proof.signals import CannotStage
from houserules.proof.stage import Stage
from houserules.proof.turns import soonest

_Result = TypeVar("_Result")
_LOW_LUCK = ("Low Luck", "Low Luck for AntiAircraft", "Low Luck for Bombing and Territory Damage")


class Table(Board):
    """A game in a real TripleA, from its start. An order that is refused ends the scenario."""

    def __init__(
        self,
        triplea: TripleA,
        real: Stage,
        played: Stage,
        clause: ClauseReport,
        expectations: Expectations,
    ) -> None:
        super().__init__(triplea, real, clause)
        self._played = played
        self._expectations = expectations
        self._events: list[Event] = []
        # Under Low Luck no script could make every shot miss.
        for name in _LOW_LUCK:
            if real.compilation.base.is_on(name) and played.compilation.game.is_on(name):
                self.set_property(name, False)

    # The sequence of play

    @property
    def round(self) -> int:
        return self._driver.match.position().round

    @property
    def step(self) -> str:
        """The name of the step that is under way, or about to start."""
        return self._played.turns.name(self._driver.match.position().step)

    def neighbours(self, territory: str) -> list[str]:
        """In the game being played, which may be the control."""
        return sorted(self._played.compilation.game.neighbours[territory])

    def has_step(self, kind: str, power: str | None = None) -> bool:
        return bool(self._played.turns.find(kind, power or self.power))

    @property
    def is_skipped(self) -> bool:
        """Whether TripleA passes over the step under way without asking its player."""
        return not self._driver.match.asks_player()

    def advance(self, *kinds: str, power: str | None = None) -> Log:
        """Plays on until a step of the first of these kinds that the power has is under way."""
        steps = self._steps(kinds, power or self.power)
        position = self._driver.match.position()
        if not (position.started and position.step in steps):
            self._run_to(steps)
            self._driver.match.start_step()
        return self._news()

    def end_step(self) -> Log:
        """Ends the step under way, and stops before the next one starts."""
        self._driver.match.finish_step()
        return self._news()

    def next_turn(self, power: str | None = None) -> Log:
        """Plays on, and stops just before the power's next turn starts."""
        first = self._played.turns.first_of_turn(power or self.power)
        if self._driver.match.position().step == first:
            self._driver.match.finish_step()
        self._run_to([first])
        return self._news()

    # Buying and placing

    def buy(self, units: Units) -> None:
        self._driver.panels.buy(counts(units))

    def repair(self, territory: str, unit: str, damage: int) -> None:
        self._driver.panels.repair(territory, unit, damage)

    def place(self, territory: str, units: Units) -> None:
        self._driver.panels.place(territory, counts(units))

    # Moving

    def move(self, units: Units, *path: str, onto: str | None = None) -> Log:
        """Moves along a path. Land units board ships, of the type `onto` or any, and land."""
        self._driver.moves.move(counts(units), _route(path), onto)
        return self._news()

    def airlift(self, planes: Units, passengers: Units, *path: str) -> Log:
        """Loads planes as the game window does, and flies them along a path."""
        self._driver.moves.airlift(counts(planes), counts(passengers), _route(path))
        return self._news()

    def bomb(self, units: Units, *path: str, target: str | None = None) -> Log:
        """Flies a bombing raid, against this type of unit or the engine's choice."""
        self._driver.moves.bomb(counts(units), _route(path), target)
        return self._news()

    def aim_rockets(self, territory: str | None, target: str | None = None) -> None:
        """Where rockets go when the engine next asks. Until this is called, none are fired."""
        self._driver.aim_rockets(territory, target)

    # Dice, battles and actions

    def dice(self, *faces: int) -> None:
        """The next dice outside the rounds of a battle. Any more show their highest face."""
        self._driver.load_dice(faces)

    def fight(
        self,
        where: str | None = None,
        *,
        rounds: int = 1,
        attacker: Script = MISS,
        defender: Script = MISS,
        casualties: str | Sequence[str] = (),
        then: Ending = "retreat",
        intercept: bool = False,
        scramble: bool = False,
    ) -> Log:
        """Plays on to the power's battle step and fights all its battles.

        The arguments, and the fire in the result, are of the battle in `where`, or else of all.
        """
        if then not in ("retreat", "win", "lose"):
            raise BadOrder(f"a battle ends in 'retreat', 'win' or 'lose', not {then!r}")
        self._run_to(self._steps([StepKind.BATTLE], self.power))
        first = (casualties,) if isinstance(casualties, str) else tuple(casualties)
        orders = Orders(rounds, then, attacker, defender, first, where, intercept, scramble)
        self._driver.fight(orders)
        return self._news(where)

    def actions(self) -> list[str]:
        """The buttons that the actions or politics panel shows now."""
        return [action.label for action in self._driver.panels.actions()]

    def act(self, *words: str) -> Log:
        """Clicks the button with this label, or the only one that holds all these words."""
        offered = self._driver.panels.actions()
        matching = [action for action in offered if (action.label,) == words] or [
            action
            for action in offered
            if all(_plain(word) in _plain(action.label) for word in words)
        ]
        if len(matching) > 1:
            raise BadOrder(f"{words} fits several buttons: {[a.label for a in matching]}")
        if not matching:
            raise Refused(f"no button fits {words} among {[a.label for a in offered][:12]}")
        self._driver.panels.act(matching[0].name)
        return self._news()

    # Other ways the game could go

    def save_and_reload(self) -> None:
        """Has the engine save the game, load it, and go on."""
        self._driver.save_and_reload()

    def imagine(self, play: Callable[[], _Result]) -> _Result:
        """What `play` returns. Afterwards the game is as it was."""
        with self._bookmark():
            return play()

    def allows(self, play: Callable[[], object]) -> bool:
        """Whether the engine accepts every order in `play`. Afterwards the game is as it was."""
        try:
            self.imagine(play)
        except Refused:
            return False
        return True

    def odds(
        self, play: Callable[[], Outcome], *, every_face: bool = False
    ) -> dict[Outcome, Fraction]:
        """The exact odds of each result of `play`, over all dice outside the rounds of a battle.

        A roll against a `chance` is tried with one face that succeeds and one that fails, unless
        `every_face` is set. Afterwards the game is as it was.
        """
        with self._bookmark() as rewind:

            def play_with(faces: Sequence[int]) -> tuple[Outcome, list[Roll]]:
                if faces:
                    rewind()
                start = len(self._events)
                self.dice(*faces)
                outcome = play()
                self._news()
                return outcome, Log(self._events[start:]).rolls

            return exact_odds(play_with, every_face)

    # Expectations

    def expect(self, actual: object, expected: object, *, control: object = NO_CONTROL) -> None:
        """The two must be equal. `control` is the same reading outside the clause's situation."""
        self._expectations.equal(actual, expected, control)

    @contextmanager
    def refused(self, because: str = "") -> Iterator[None]:
        """The engine must refuse an order in this block, with these words in its reason."""
        reason = None
        try:
            yield
        except Refused as refusal:
            reason = str(refusal)
        self._expectations.refusal(reason, because)

    def require(self, condition: object, lacking: str) -> None:
        """Unless this holds, the scenario cannot be staged on this game, for the reason given."""
        if not condition:
            raise CannotStage(lacking)

    @property
    def log(self) -> Log:
        """All that has happened since the game began."""
        self._news()
        return Log(self._events)

    def _steps(self, kinds: Sequence[str], power: str) -> list[int]:
        for name in self._real.compilation.game.players.keys() & kinds:
            raise BadOrder(f"'{name}' is a power, not a step: write power='{name}'")
        for kind in kinds:
            if steps := self._played.turns.find(kind, power):
                return steps
        lack = f"the {power} have no step '{' or '.join(kinds)}'"
        if not any(self._real.turns.find(kind, power) for kind in kinds):
            raise CannotStage(lack) if set(kinds) <= set(StepKind) else BadOrder(lack)
        # The control lacks it. A move could be made in another step; an action could not.
        moves = {extra.purpose for extra in self._real.compilation.steps if extra.is_move}
        raise Refused(lack) if moves.isdisjoint(kinds) else BadOrder(lack)

    def _run_to(self, steps: Sequence[int]) -> None:
        position = self._driver.match.position()
        self._driver.match.run_to(soonest(steps, position.step + position.started))

    def _news(self, territory: str | None = None) -> Log:
        events = self._driver.events()
        self._events += events
        if territory is None:
            return Log(events)
        return Log(event for event in events if getattr(event, "territory", territory) == territory)

    @contextmanager
    def _bookmark(self) -> Iterator[Callable[[], None]]:
        self._news()
        mark = self._driver.mark()
        taken, sides, seen = set(self.find.taken), (self._power, self._enemy), len(self._events)

        def rewind() -> None:
            self._driver.rewind(mark)
            self.find.taken, (self._power, self._enemy) = set(taken), sides
            del self._events[seen:]

        try:
            yield rewind
        except Exception:
            rewind()
            raise
        rewind()
        self._driver.forget(mark)


def _plain(label: str) -> str:
    """A political action goes by its name in the game file."""
    return label.casefold().replace("_", " ")


def _route(path: Sequence[str]) -> Sequence[str]:
    if len(path) < 2 or not all(isinstance(territory, str) for territory in path):
        raise BadOrder(f"a path is two or more territories, each its own argument, not {path}")
    return path
