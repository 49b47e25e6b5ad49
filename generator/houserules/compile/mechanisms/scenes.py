"""A scene is one action or event, with all that the build's clauses add to it.

Consequences and conditions are encoded against it. As with effects, the encoder of one that is
declared in `rules/<family>.py` is registered in `compile/effects/<family>`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.account import Account
from houserules.compile.mechanisms.bindings import Bindings
from houserules.compile.mechanisms.routines import Calls, Routines
from houserules.errors import HouseRulesError, suggestion
from houserules.game import MONEY
from houserules.rules.actions import Action, Aim, Only, When
from houserules.rules.clause import Effect
from houserules.rules.conditions import Condition
from houserules.rules.declaration import Declaration
from houserules.rules.dice import Consequence, Consequences
from houserules.rules.events import Event, Reminder, Repeat
from houserules.wording import spoken

Item = TypeVar("Item")
Kind = TypeVar("Kind", bound=Declaration)
Addition = TypeVar("Addition", Aim, Only, Repeat, When)


class Case(NamedTuple):
    """One way in which a scene can be played. What the scene does not have is empty."""

    power: str
    place: str = ""
    origin: str = ""
    """Where the unit that acts stands."""
    hosted: bool = False
    """It is the turn of the enemy that holds the place."""


Test = Callable[[Case], Sequence[str] | None]
"""The names of the conditions that must hold in a case, or None if it can never be."""

_ENCODERS: dict[type, Callable[[Any, "Scene"], Any]] = {}
_BLANK = re.compile(r"\{(\w*)\}")


def carries_out(
    kind: type[Kind],
) -> Callable[[Callable[[Kind, "Scene"], Calls]], Callable[[Kind, "Scene"], Calls]]:
    """Registers a consequence's encoder, which gives the calls that carry it out."""
    return partial(_ENCODERS.setdefault, kind)


def tests(
    kind: type[Kind],
) -> Callable[[Callable[[Kind, "Scene"], Test]], Callable[[Kind, "Scene"], Test]]:
    """Registers a condition's encoder."""
    return partial(_ENCODERS.setdefault, kind)


class Scene:
    def __init__(
        self, draft: Draft, cause: Action | Event | Reminder, label: str, unit: str | None = None
    ) -> None:
        self.draft = draft
        self.cause = cause
        self.label = label
        self.unit = unit
        """The kind of unit that acts."""
        self.has_place = cause.places is not None or unit is not None
        self.late = Bindings(draft, label, clicked=isinstance(cause, Action))
        self.cases: list[Case] = []
        """Every case that can be. Known once the conditions are encoded."""
        self.targets_in: dict[bool, list[str]] = {False: [], True: []}
        """The kinds of unit that the player can aim at, by whether the spot is at sea."""
        self.afterwards: Calls = []
        """Calls that a condition needs made each time that the scene is played."""
        self.closing: Calls = []
        """Calls for the end of an action's step."""
        self.cautions: list[Callable[[Case], str]] = []
        """What a player must know before clicking an action."""
        self.guards: list[Callable[[str], str]] = []
        """For a power, a condition without which no place is worth testing."""
        self.looks = 0
        """Counts encodings that test the board as they run. None can be called twice in a row."""
        self._tests: list[tuple[Account, Test]] = []
        self._claims: list[Callable[[], object]] = []
        self._encoded: dict[Consequence, Calls] = {}
        self._open: list[Consequence] = []

    # For encoders

    @property
    def targets(self) -> list[str]:
        return list(dict.fromkeys(self.targets_in[False] + self.targets_in[True]))

    def run(self, consequences: Consequences) -> Calls:
        """The calls that carry out consequences in order."""
        return [name for consequence in several(consequences) for name in self._run(consequence)]

    def claim(self, book: Callable[[Account], object]) -> None:
        """Says something of the current clause, provided that the scene can ever be played."""
        self._claims.append(partial(book, self.draft.account))

    def differs(self, encoding: str, *differences: str, better_with: str | None = None) -> None:
        self.claim(lambda a: a.approximate(encoding, *differences, better_with=better_with))

    def remark(self, text: str) -> None:
        self.claim(lambda account: account.remarks.append(text))

    def require_place(self, declaration: Declaration) -> None:
        if not self.has_place:
            raise declaration.error("needs a place", "Give its action or event places=.")

    def require_money(self) -> None:
        if MONEY not in self.draft.base.resources:
            raise Missing("This game has no IPCs to pay or to gain.")

    def require_unit(self, declaration: Declaration) -> str:
        if self.unit is None:
            raise declaration.error("needs a unit that acts", "Use it in an Action with by=.")
        return self.unit

    def blanks(self, declaration: Declaration, text: str) -> set[str]:
        """The names in braces in a text, each one that this scene can fill in."""
        known = ["power", *["place"] * self.has_place, *["origin"] * (self.unit is not None)]
        for name in (found := _BLANK.findall(text)):
            if name not in known:
                raise declaration.error(f"cannot fill in {{{name}}} here", suggestion(name, known))
        return set(found)

    def additions(
        self, kind: type[Addition], cause: Declaration
    ) -> Iterator[tuple[Account, Addition]]:
        """The effects by which any clause adds to an action, an event or a cue."""
        home = self.draft.account.configured
        for account in self.draft.accounts:
            for effect in account.clause.effects:
                if isinstance(effect, kind) and any(
                    named is cause or (account.configured is home and named == cause)
                    for named in _causes(effect)
                ):
                    yield account, effect

    @contextmanager
    def on_behalf_of(self, account: Account, effect: Effect, encoding: str) -> Iterator[None]:
        """Encodes another clause's addition. If the game cannot take it, the scene goes on."""
        claims = len(self._claims)
        with self.draft.booked_to(account, effect.origin):
            try:
                yield
            except Missing as missing:
                del self._claims[claims:]
                account.missing.append(missing)
            else:
                self.claim(lambda account: account.triggers(encoding))
            self.claim(lambda _: self.draft.shared(_Heeded).add(id(effect)))

    def follow(self, cause: Declaration) -> Calls:
        """The calls for what `When` effects say follows from a cause."""
        calls: Calls = []
        for account, when in self.additions(When, cause):
            with self.on_behalf_of(account, when, "consequence"):
                calls += self.run(when.then)
        return calls

    # For actions and events

    def narrow(self, cases: Sequence[Case]) -> dict[Case, list[str]]:
        """The cases that can be, each with its conditions."""
        self.cases = list(cases)
        self._add_tests(self.cause.only)
        for account, only in self.additions(Only, self.cause):
            with self.on_behalf_of(account, only, "condition"):
                self._add_tests(only.conditions)
        possible: dict[Case, list[str]] = {case: [] for case in self.cases}
        for account, test in self._tests:
            with self.draft.booked_to(account):
                for case in list(possible):
                    if (conditions := test(case)) is None:
                        del possible[case]
                    else:
                        possible[case] += conditions
        if not possible:
            raise Missing(f'"{self.label}" can never happen in this game.')
        self.cases = list(possible)
        return possible

    def body(self, then: Consequences) -> Calls:
        return self.draft.shared(Routines).of(self.label, self.run(then) + self.follow(self.cause))

    def settle(self) -> None:
        """Books all that was claimed."""
        for book in self._claims:
            book()

    def _add_tests(self, conditions: Condition | Sequence[Condition]) -> None:
        found = [_encoder(condition)(condition, self) for condition in several(conditions)]
        self._tests += ((self.draft.account, test) for test in found)

    def _run(self, consequence: Consequence) -> Calls:
        if consequence in self._open:
            raise consequence.error("follows from itself, and so would never end")
        if consequence in self._encoded:
            return self._encoded[consequence]
        looks = self.looks
        self._open.append(consequence)
        try:
            with self.draft.booked_to(self.draft.account, consequence.origin):
                calls: Calls = _encoder(consequence)(consequence, self)
        finally:
            self._open.pop()
        if self.looks == looks:
            self._encoded[consequence] = calls
        return calls


class _Heeded(set[int]):
    """The additions that some scene has taken up."""

    def __init__(self, _: Draft) -> None:
        super().__init__()


def await_scene(effect: Aim | Only | Repeat | When, draft: Draft) -> None:
    """An addition is encoded by the scene that it adds to. This reports one that has none."""

    if not _causes(effect):
        raise Missing("It is switched off by a parameter.")

    def check() -> None:
        if id(effect) in draft.shared(_Heeded):
            return
        configured = draft.account.configured
        if any(account.missing for account in draft.accounts if account.configured is configured):
            raise Missing("What it adds to cannot happen in this game.")
        raise mistake(draft, effect, "adds to something that no clause sets up")

    draft.later(Phase.STEPS, check)


def mistake(draft: Draft, declaration: Declaration, message: str) -> HouseRulesError | Missing:
    """An error of the rule's author, unless a control build left out the clause that it needs."""
    configured = draft.account.configured
    if sum(a.configured is configured for a in draft.accounts) < len(configured.clauses):
        return Missing("A clause that it depends on was left out.")
    return declaration.error(message)


def filled(text: str, **values: str) -> str:
    return _BLANK.sub(lambda blank: spoken(values[blank[1]]), text)


def without_blanks(text: str) -> str:
    """`Sabotage` for `Sabotage in {place}`."""
    return (
        re.sub(r"\s*(\b(in|into|from|at|on|of|to|off|for)\s+)?\{\w*\}", "", text).strip() or "Event"
    )


def several(items: Item | Sequence[Item]) -> Sequence[Item]:
    return items if isinstance(items, Sequence) else [items]


def _causes(effect: Aim | Only | Repeat | When) -> Sequence[Declaration]:
    if isinstance(effect, Aim | Repeat):
        return [effect.action if isinstance(effect, Aim) else effect.event]
    return effect.cause if isinstance(effect.cause, Sequence) else [effect.cause]


def _encoder(declaration: Consequence | Condition) -> Callable[[Any, Scene], Any]:
    kind = type(declaration)
    package, _, family = kind.__module__.rpartition(".")
    if package == "houserules.rules":
        import_module(f"houserules.compile.effects.{family}")
    if kind not in _ENCODERS:
        raise declaration.error("is not something that the compiler knows")
    return _ENCODERS[kind]
