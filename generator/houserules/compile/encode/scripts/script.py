"""One action, event or objective while it is being encoded, with all that clauses add to it.

Nothing is written until the whole of it is known to apply: all else waits for `commit`.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, TypeVar

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import Identifiers
from houserules.compile.encode.cargo.holds import Cargo
from houserules.compile.encode.markers import Markers
from houserules.compile.encode.owners import Owners
from houserules.compile.encode.scripts.damage import Damaging
from houserules.compile.encode.scripts.sides import Sides
from houserules.compile.encode.scripts.tokens import Tokens
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.ir.nodes import Each, Name
from houserules.compile.ir.statements import Body, Statement
from houserules.compile.ir.tests import Flag
from houserules.compile.missing import Missing
from houserules.rules import Aim, Apply, Cue, Only, Repeat, When, Withdraw
from houserules.rules.declaration import Declaration, several

Addition = TypeVar("Addition", Aim, Only, Repeat, When, Withdraw)


class Tools:
    """What all the scripts of a build share."""

    def __init__(
        self, draft: Draft, turn: Turn, markers: Markers, cargo: Cargo, owners: Owners
    ) -> None:
        self.draft = draft
        self.turn = turn
        self.markers = markers
        self.cargo = cargo
        self.owners = owners
        self.sides = Sides(draft)
        self.tokens = Tokens(draft, markers)
        self.damaging = Damaging(draft, turn, self.sides)
        self.numbers = count(1)
        self.pointers = Identifiers(())
        """The names of the markers of choices."""
        self.withdrawing: set[tuple[Body, str]] = set()
        """The `id` of each `Withdraw` that is in the program, with its unit."""
        self.heeded: set[int] = set()
        """The `id` of each addition that some script has taken up."""
        self.counted_down: set[tuple[Apply, str]] = set()


class Script:
    def __init__(self, tools: Tools, label: str) -> None:
        self.tools = tools
        self.draft = tools.draft
        self.label = label
        self.cases: tuple[tuple[str, str], ...] = ()
        """Each power and place for which it can happen. Known once its conditions are."""
        self.afterwards: list[Statement | Each[Statement]] = []
        """What its conditions need done each time that it happens."""
        self.cautions: list[Name] = []
        """What a player must know before clicking."""
        self.calls_off_battle = False
        self.once: list[Flag] = []
        self.written: set[Flag] = set()
        """The flags that the click has changed so far."""
        self.unfolding: list[Cue] = []
        self._pending: list[tuple[Account, Callable[[], object]]] = []

    def defer(self, work: Callable[[], object]) -> None:
        """Work for the current clause, provided that the script applies."""
        self._pending.append((self.draft.account, work))

    def claim(self, book: Callable[[Account], object]) -> None:
        account = self.draft.account
        self.defer(lambda: book(account))

    def differs(self, encoding: str, *differences: str, better_with: str | None = None) -> None:
        self.claim(lambda a: a.approximate(encoding, *differences, better_with=better_with))

    def remark(self, text: str) -> None:
        self.claim(lambda account: account.remarks.append(text))

    def commit(self) -> None:
        while self._pending:
            account, work = self._pending.pop(0)
            with self.draft.booked_to(account):
                work()

    def additions(self, kind: type[Addition], cause: Declaration) -> list[tuple[Account, Addition]]:
        """The effects by which any clause adds to an action, an event, a choice or a cue."""
        home = self.draft.account
        meant = [cause, *filter(None, (getattr(cause, name, None) for name in ("cue", "_written")))]
        return [
            (account, effect)
            for account in self.draft.accounts
            for effect in account.effects
            if isinstance(effect, kind)
            and any(_same(one, account, other, home) for one in causes(effect) for other in meant)
        ]

    @contextmanager
    def adding(self, account: Account, effect: Declaration, encoding: str) -> Iterator[None]:
        """Encodes another clause's addition. If the game cannot take it, the script goes on."""
        lists: list[list[Any]] = [self._pending, self.afterwards, self.cautions]
        lengths = [len(each) for each in lists]
        with self.draft.booked_to(account, effect.origin):
            try:
                yield
            except Missing as missing:
                for each, length in zip(lists, lengths, strict=True):
                    del each[length:]
                account.missing.append(missing)
            else:
                self.claim(lambda account: account.triggers(encoding))
            self.defer(lambda: self.tools.heeded.add(id(effect)))

    def withdraw(self, account: Account, missing: Missing) -> None:
        """Takes back what a clause has asked for so far."""
        self._pending = [(asker, work) for asker, work in self._pending if asker is not account]
        account.missing.append(missing)


def causes(effect: Aim | Only | Repeat | When | Withdraw) -> Sequence[Declaration]:
    if isinstance(effect, Aim | Repeat):
        return [effect.action if isinstance(effect, Aim) else effect.event]
    return several(effect.cause)


def _same(one: Declaration, user: Account, other: Declaration, maker: Account) -> bool:
    if isinstance(one, Cue) and isinstance(other, Cue) and one is not other:
        homes = one.of or user.configured.name, other.of or maker.configured.name
        return one.name == other.name and homes[0] == homes[1]
    return one is other or (user.configured is maker.configured and one == other)
