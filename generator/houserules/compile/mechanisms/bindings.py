"""One set of triggers for all powers and places, told just before it runs which are meant.

A late option is a function whose parameter names say what it depends on, such as
`lambda place: f"1:{place}:infantry"`. It costs one small trigger for each value that it takes,
where a copy of the whole set for each power and place would cost their product.

The names are `power`, `origin`, `place`, `spot` (where the target is) and `holder` (who owns the
place); or, known only after a second click, `victim` and `target`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import Part
from houserules.compile.draft.wiring import call
from houserules.compile.mechanisms.routines import Calls, Routines, Setting
from houserules.compile.mechanisms.sides import Sides

Late = Callable[..., Setting | None]
"""None is for a case in which the trigger is never called."""
Names = tuple[str, ...]

_POWER_ALONE = ("power",)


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
    def __init__(self, draft: Draft, label: str, *, clicked: bool = False) -> None:
        self._clicked = clicked
        self._draft = draft
        self._label = label
        self._routines = draft.shared(Routines)
        self._late: dict[Names, list[_LateOption]] = defaultdict(list)
        self._taken: Counter[object] = Counter()
        self._setters: dict[object, Calls] = {}

    def trigger(self, label: str, /, **options: Setting | Late) -> Part:
        """A trigger that is only ever called. Any option may be late."""
        fixed = {name: value for name, value in options.items() if not callable(value)}
        late = {name: value for name, value in options.items() if callable(value)}
        kind = label, repr(fixed), tuple((name, _needs(value)) for name, value in late.items())
        self._taken[kind] += 1
        pool, key = self._draft.shared(_Pool), (kind, self._taken[kind])
        if key not in pool:
            # Buttons call the rewrites that are a power's own, and those stay with their trigger.
            own = any("power" in names and names != _POWER_ALONE for _, names in kind[2])
            owner = self._routines.first if own and self._clicked else None
            pool[key] = self._routines.blank(label, owner, **fixed)
        for name, value in late.items():
            option = _LateOption(label, pool[key], name, value, self._draft.account)
            self._late[_needs(value)].append(option)
        return pool[key]

    def choose(self, label: str, make: Callable[..., Calls]) -> str:
        """A call to whatever `make` gives, for what must be built anew for each power or place."""
        return call(self.trigger(label, activateTrigger=make))

    def bind_power(self, power: str) -> Calls:
        """The calls that set what depends on the power alone. `bind` leaves that out."""
        calls = self._set(_POWER_ALONE, {"power": power})
        return self._routines.of(f"{self._label} {power}", calls)

    def bind(self, values: Mapping[str, str], then: Sequence[str] = ()) -> Calls:
        """The calls that set all that these values settle, and then make further calls."""
        known = {*values, "holder"} if values.get("place") else set(values)
        own: Calls = []
        shared: Calls = []
        for names in self._late:
            if known.issuperset(names) and names != _POWER_ALONE:
                calls = self._set(names, values)
                if "power" in names:
                    own += calls
                else:
                    shared += self._routines.of(self._named(values, names), calls)
        every = [name for name in values if name != "power"]
        label = self._named(values, every)
        return own + self._routines.of(label, [*shared, *then], clicked=self._clicked)

    def _named(self, values: Mapping[str, str], names: Sequence[str]) -> str:
        words = (values["place" if name == "holder" else name] for name in names)
        return " ".join([self._label, *dict.fromkeys(words)])

    def _set(self, names: Names, values: Mapping[str, str]) -> Calls:
        key = names, tuple(values["place" if name == "holder" else name] for name in names)
        if key not in self._setters:
            self._setters[key] = list(self._rewrites(names, values))
        return self._setters[key]

    def _rewrites(self, names: Names, values: Mapping[str, str]) -> Iterator[str]:
        for label, part, option, value, account in self._late.get(names, ()):
            with self._draft.booked_to(account):
                for given, conditions in self._possibilities(names, values):
                    if (setting := value(**given)) is not None:
                        name = " ".join([label, *dict.fromkeys(given.values())])
                        yield self._routines.rewrite(
                            name, part, conditions, adding=False, **{option: setting}
                        )

    def _possibilities(
        self, names: Names, values: Mapping[str, str]
    ) -> Iterator[tuple[dict[str, str], list[str]]]:
        """Only the holder is unknown when the game is built: each candidate is tried in play."""
        given = {name: values[name] for name in names if name != "holder"}
        if "holder" not in names:
            yield given, []
            return
        sides, place = self._draft.shared(Sides), values["place"]
        for holder in sides.holders(place):
            yield given | {"holder": holder}, [sides.holds(holder, place)]


def _needs(function: Late) -> Names:
    code = function.__code__
    return tuple(sorted(code.co_varnames[: code.co_argcount]))
