"""The game while it is being compiled: what an encoder reads, writes to and reports to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from houserules.compile.draft.account import Account, typed_names
from houserules.compile.draft.editor import Editor
from houserules.compile.draft.parts import Identifiers, NewAttachment, OptionValue, standard_key
from houserules.compile.draft.switches import Switches
from houserules.compile.ir.nodes import Each
from houserules.compile.ir.program import Edge, Handler, Income, InTurn, Menu, Permit, Program
from houserules.compile.ir.statements import Block, Statement
from houserules.compile.missing import Missing, Unenforceable
from houserules.compile.resolve.names import Divisions, Resolver
from houserules.game import Attachment, AttachmentKey, Game, StepKind
from houserules.model.report import BattleMarker, ExtraStep, Fidelity, NewUnit, Target
from houserules.rules.clause import Effect
from houserules.rules.core.parts import Condition
from houserules.rules.declaration import Origin
from houserules.rules.pieces import Unit
from houserules.wording import listed, spoken

__all__ = ["Draft", "Gate", "Missing"]

Wanted = TypeVar("Wanted", bound=Effect)
More = ParamSpec("More")


class Gate(NamedTuple):
    """Conditions that political actions already name, and that are yet to be encoded."""

    account: Account
    name: str
    power: str
    conditions: tuple[Condition, ...]


class Draft:
    account: Account
    """The clause being encoded. All edits and claims are booked to it."""

    def __init__(
        self,
        base: Game,
        target: Target,
        accounts: Sequence[Account],
        new_units: Sequence[Unit],
        divisions: Divisions,
        *,
        is_control: bool = False,
    ) -> None:
        self.target = target
        self.accounts = accounts
        self.is_control = is_control
        """Whether a clause is left out, to show that a scenario needs it."""
        self.edit = Editor(base.document.copy(), lambda: self.account)
        self.switches = Switches(self.edit)
        self.new_units: dict[str, NewUnit] = {}
        self.extra_steps: list[ExtraStep] = []
        self.battle_markers: list[BattleMarker] = []
        self.texts: dict[str, dict[str, str]] = {}
        self.ai_warnings: list[str] = []
        self.messages: list[str] = []
        self.faults_in_2_5: list[str] = []
        self.handlers: list[Handler] = []
        self.menus: list[Menu] = []
        self.incomes: list[Income] = []
        self.routines: list[Block] = []
        self.gates: list[Gate] = []
        self.permits: list[Permit] = []
        self._declared = new_units
        self._divisions = divisions
        self._origin: Origin
        self._start_from(base)

    @property
    def game(self) -> Game:
        """The game as edited so far. For the board, `base` is cheaper."""
        return self.edit.game

    @property
    def program(self) -> Program:
        return Program(
            (*self.handlers,), (*self.menus,), (*self.incomes,), (*self.routines,), (*self.permits,)
        )

    @property
    def exact(self) -> bool:
        return self.target.fidelity is Fidelity.EXACT

    @property
    def light(self) -> bool:
        return self.target.fidelity is Fidelity.LIGHT

    def rebase(self) -> None:
        """Takes the game as edited so far for the base, so that its new names resolve."""
        self._start_from(Game(self.edit.document.copy()))

    # Reading

    def unit(self, name: str) -> Attachment:
        """A unit's options as they stand."""
        if (found := self._options_of(name)) is None:
            raise Missing(f"The unit {name} has no values in this game.")
        return found

    def steps(self, kind: StepKind, *powers: str) -> list[str]:
        """The names of the base's own steps of one kind, for some powers or for all."""
        found = (
            s for s in self.base.steps if s.kind is kind and (not powers or s.player in powers)
        )
        return list(dict.fromkeys(step.name for step in found))

    def spoken(self, *units: str, joiner: str = "and") -> str:
        """Units as the notes call them."""
        units = tuple(self.names.kinds(units))
        titles = (self.new_units[u].title if u in self.new_units else spoken(u) for u in units)
        return listed(titles, joiner)

    def account_of(self, unit: str, otherwise: Account) -> Account:
        """That of the clause which adds a unit."""
        clause = self.new_units[unit].clause if unit in self.new_units else None
        return next((each for each in self.accounts if each.clause.id == clause), otherwise)

    def effects(self, kind: type[Wanted]) -> list[Wanted]:
        """Every effect of one kind in this build, for an encoding that depends on other rules."""
        return [e for account in self.accounts for e in account.effects if isinstance(e, kind)]

    # Writing

    def set_unit(self, name: str, /, **options: OptionValue) -> None:
        self.edit.set_options(self.unit(name).key, **options)

    def attach(self, kind: str, name: str, owner: str, /, **options: OptionValue) -> AttachmentKey:
        """Adds an attachment at once. Take its name from `free`."""
        part = NewAttachment(kind, owner, name).add(**options)
        self.edit.write([part])
        self.account.attachments.append(part.key)
        return part.key

    def on(
        self,
        times: Iterable[Edge | InTurn],
        label: str,
        body: Iterable[Statement | Each[Statement]],
        order: Literal["at once", "early", "usual", "late"] = "usual",
    ) -> None:
        """Has the engine run statements during play."""
        clause = self.account.clause.id
        self.handlers.append(Handler(clause, label, tuple(times), tuple(body), order))

    def text(self, file: str, key: str, value: str) -> None:
        """An entry for one of the map's `.properties` files."""
        self.texts.setdefault(file, {})[key] = value

    # Booking

    def encode(
        self,
        kind: type[Wanted],
        encoder: Callable[Concatenate[Wanted, "Draft", More], None],
        *more: More.args,
        **named: More.kwargs,
    ) -> bool:
        """Encodes every effect of one kind, each for its clause. True if there was any.

        An encoder resolves its names before it writes, so that `Missing` leaves nothing behind.
        """
        found = [(a, e) for a in self.accounts for e in a.effects if isinstance(e, kind)]
        for account, effect in found:
            with self.attempt(account, effect.origin), self.switches.trying(account, effect):
                encoder(effect, self, *more, **named)
        return bool(found)

    @contextmanager
    def attempt(self, account: Account, origin: Origin | None = None) -> Iterator[None]:
        """Works for a clause. What the game lacks, or the build cannot do, ends only this work."""
        with self.booked_to(account, origin):
            try:
                yield
            except Missing as missing:
                account.missing.append(missing)
            except Unenforceable as why:
                account.give_up(why)

    @contextmanager
    def booked_to(self, account: Account, origin: Origin | None = None) -> Iterator[None]:
        earlier = getattr(self, "account", account), getattr(self, "_origin", account.clause.origin)
        self.account, self._origin = account, origin or account.clause.origin
        try:
            yield
        finally:
            self.account, self._origin = earlier

    def _start_from(self, base: Game) -> None:
        self.base = base
        self.free = Identifiers(attachment.name for attachment in base.written_attachments)
        self.names = Resolver(
            base,
            self.target.roles,
            self._declared,
            lambda: self._origin,
            self._options_of,
            typed_names(self.accounts),
            divisions=self._divisions,
            forgiving=self.is_control,
        )

    def _options_of(self, unit: str) -> Attachment | None:
        return self.edit.attachment(standard_key("UnitAttachment", unit))
