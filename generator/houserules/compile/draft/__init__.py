"""The game while it is being compiled: what an encoder reads, writes to and reports to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from typing import Concatenate, ParamSpec, TypeVar, cast

from houserules.compile.draft.account import Account, Missing
from houserules.compile.draft.editor import Editor
from houserules.compile.draft.names import Names
from houserules.compile.draft.parts import OptionValue, standard_key
from houserules.compile.draft.wiring import Wiring
from houserules.game import Attachment, Game, StepKind
from houserules.model.report import ExtraStep, Fidelity, NewUnit, Target
from houserules.rules.clause import Effect
from houserules.rules.declaration import Origin
from houserules.rules.pieces import Unit
from houserules.wording import listed, spoken

__all__ = ["Draft", "Missing", "Phase"]

Mechanism = TypeVar("Mechanism")
Wanted = TypeVar("Wanted", bound=Effect)
More = ParamSpec("More")


class Phase(IntEnum):
    """Every effect of one phase is encoded before any of the next."""

    UNITS = 1
    """New units come to be."""
    VALUES = 2
    """Stats, options, properties and the set-up."""
    SALES = 3
    CARGO = 4
    COMBAT = 5
    """Bonuses and supports, which depend on the final stats."""
    EVENTS = 6
    """Actions and triggers, which list the final units."""
    STEPS = 7
    """The turn order is final, and is tidied."""
    FINISH = 8
    """What mechanisms have collected is written out. Too late to ask them for more."""


class Draft:
    account: Account
    """The clause being encoded. All edits and claims are booked to it."""

    def __init__(
        self,
        base: Game,
        target: Target,
        accounts: Sequence[Account],
        new_units: Sequence[Unit],
        *,
        is_control: bool = False,
    ) -> None:
        self.is_control = is_control
        self.base = base
        self.target = target
        self.accounts = accounts
        self.edit = Editor(base.document.copy(), lambda: self.account)
        self.wiring = Wiring(base, lambda: self.account)
        self._declared = new_units
        self.names = Names(base, target.roles, new_units, lambda: self._origin, self.is_control)
        self.new_units: dict[str, NewUnit] = {}
        self.extra_steps: list[ExtraStep] = []
        self.texts: dict[str, dict[str, str]] = {}
        self.ai_warnings: list[str] = []
        self.messages: list[str] = []
        self._origin: Origin
        self._mechanisms: dict[object, object] = {}
        self._tasks: dict[Phase, list[tuple[Account, Origin, Callable[[], None]]]] = {
            phase: [] for phase in Phase
        }

    @property
    def game(self) -> Game:
        """The game as edited so far, without the wiring. For the board, `base` is cheaper."""
        return self.edit.game

    @property
    def exact(self) -> bool:
        return self.target.fidelity is Fidelity.EXACT

    @property
    def light(self) -> bool:
        return self.target.fidelity is Fidelity.LIGHT

    def unit(self, name: str) -> Attachment:
        """A unit's options as they stand."""
        found = self.edit.attachment(standard_key("UnitAttachment", name))
        if found is None:
            raise Missing(f"The unit {name} has no values in this game.")
        return found

    def set_unit(self, name: str, /, **options: OptionValue) -> None:
        self.edit.set_options(self.unit(name).key, **options)

    def steps(self, kind: StepKind, *powers: str) -> list[str]:
        """The names of the base's own steps of one kind, for some powers or for all."""
        found = (
            s for s in self.base.steps if s.kind is kind and (not powers or s.player in powers)
        )
        return list(dict.fromkeys(step.name for step in found))

    def spoken(self, *units: str, joiner: str = "and") -> str:
        """Units as the notes call them."""
        titles = (self.new_units[u].title if u in self.new_units else spoken(u) for u in units)
        return listed(titles, joiner)

    def text(self, file: str, key: str, value: str) -> None:
        """An entry for one of the map's `.properties` files."""
        self.texts.setdefault(file, {})[key] = value

    def effects(self, kind: type[Wanted]) -> list[Wanted]:
        """Every effect of one kind in this build, for an encoding that depends on other rules."""
        return [e for a in self.accounts for e in a.clause.effects if isinstance(e, kind)]

    def encode(
        self,
        kind: type[Wanted],
        encoder: Callable[Concatenate[Wanted, "Draft", More], None],
        *more: More.args,
        **named: More.kwargs,
    ) -> bool:
        """Encodes every effect of one kind, each for its clause. True if there was any."""
        found = [(a, e) for a in self.accounts for e in a.effects if isinstance(e, kind)]
        for account, effect in found:
            with self.booked_to(account, effect.origin):
                try:
                    encoder(effect, self, *more, **named)
                except Missing as missing:
                    account.missing.append(missing)
        return bool(found)

    def rebase(self) -> None:
        """Takes the game as edited so far for the base, so that its new names resolve."""
        self.base = Game(self.edit.document.copy())
        self.wiring = Wiring(self.base, lambda: self.account)
        self.names = Names(
            self.base, self.target.roles, self._declared, lambda: self._origin, self.is_control
        )

    def shared(self, mechanism: Callable[["Draft"], Mechanism]) -> Mechanism:
        """The one instance of a mechanism that clauses share, made on first use."""
        if mechanism not in self._mechanisms:
            self._mechanisms[mechanism] = mechanism(self)
        return cast(Mechanism, self._mechanisms[mechanism])

    def later(self, phase: Phase, task: Callable[[], None]) -> None:
        """Runs a task for the current clause, after all that is already queued for that phase."""
        self._tasks[phase].append((self.account, self._origin, task))

    @contextmanager
    def booked_to(self, account: Account, origin: Origin | None = None) -> Iterator[None]:
        earlier = getattr(self, "account", account), getattr(self, "_origin", account.clause.origin)
        self.account, self._origin = account, origin or account.clause.origin
        try:
            yield
        finally:
            self.account, self._origin = earlier

    def run(self) -> None:
        """Works through the tasks, earliest phase first. Tasks may queue more."""
        while queue := next(filter(None, self._tasks.values()), None):
            account, origin, task = queue.pop(0)
            with self.booked_to(account, origin):
                try:
                    task()
                except Missing as missing:
                    account.missing.append(missing)
