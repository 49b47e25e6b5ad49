"""One set of triggers for all powers and places, told just before it runs which are meant.

A late option is a function whose parameter names say what it depends on, such as
`lambda place: f"1:{place}:infantry"`. It costs one small trigger for each value that it takes,
where a copy of the whole set for each power and place would cost their product.

The names are `power`, `origin`, `place`, `spot` (where the target is) and `holder` (who owns the
place); or, known only after a second click, `victim` and `target`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import Part
from houserules.compile.draft.wiring import call
from houserules.compile.mechanisms.routines import Calls, Routines, Setting
from houserules.compile.mechanisms.sides import Sides

Late = Callable[..., Setting | None]
"""None is for a case in which the trigger is never called."""


class _LateOption(NamedTuple):
    label: str
    part: Part
    option: str
    value: Late
    account: Account


class _Pool(dict[object, Part]):
    """Triggers with late options can serve every action and event, as none runs inside another."""

    def __init__(self, _: Draft) -> None:
        super().__init__()


class Bindings:
    def __init__(self, draft: Draft, label: str) -> None:
        self._draft = draft
        self._label = label
        self._late: dict[tuple[str, ...], list[_LateOption]] = defaultdict(list)
        self._taken: Counter[object] = Counter()
        self._bound: dict[object, Calls] = {}

    def trigger(self, label: str, /, **options: Setting | Late) -> Part:
        """A trigger that is only ever called. Any option may be late."""
        fixed = {name: value for name, value in options.items() if not callable(value)}
        kind = label, repr(fixed), tuple(options)
        self._taken[kind] += 1
        pool, key = self._draft.shared(_Pool), (kind, self._taken[kind])
        if key not in pool:
            pool[key] = self._draft.wiring.trigger(label).add(**fixed)
        for name, value in options.items():
            if callable(value):
                self._add(_LateOption(label, pool[key], name, value, self._draft.account), value)
        return pool[key]

    def choose(self, label: str, make: Callable[..., Calls]) -> str:
        """A call to whatever `make` gives, for what must be built anew for each power or place."""
        return call(self.trigger(label, activateTrigger=make))

    def bind(self, values: Mapping[str, str], done: Collection[str] = ()) -> Calls:
        """The calls that set the options that need these values, and not just those in `done`."""
        known = {*values, "holder"} if values.get("place") else set(values)
        calls = []
        for names in self._late:
            if known.issuperset(names) and not set(done).issuperset(names):
                given = {n: values[n] for n in names if n != "holder"}
                place = values["place"] if "holder" in names else ""
                key = names, tuple(given.values()), place
                if key not in self._bound:
                    self._bound[key] = self._setters(names, given, place)
                calls += self._bound[key]
        return calls

    def _add(self, late: _LateOption, function: Late) -> None:
        code = function.__code__
        self._late[tuple(sorted(code.co_varnames[: code.co_argcount]))].append(late)

    def _setters(self, names: tuple[str, ...], given: dict[str, str], held: str) -> Calls:
        routines, sides = self._draft.shared(Routines), self._draft.shared(Sides)
        cases = (
            [({**given, "holder": h}, [sides.holds(h, held)]) for h in sides.holders(held)]
            if held
            else [(given, [])]
        )
        calls = []
        for label, part, option, value, account in self._late[names]:
            with self._draft.booked_to(account):
                for values, conditions in cases:
                    if (setting := value(**values)) is not None:
                        name = " ".join([label, *values.values()])
                        calls.append(
                            routines.rewrite(
                                name, part, conditions, adding=False, **{option: setting}
                            )
                        )
        return routines.of(" ".join([self._label, *given.values(), held]), calls)
