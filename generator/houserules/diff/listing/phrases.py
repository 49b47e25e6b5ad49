"""Says one difference in words, in a shape that lets like differences share a line."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Added, Changed, Difference, Removed, Renamed
from houserules.diff.facts import NOBODY, Facts, Field, Fields, SubjectKind, Thing, Value
from houserules.diff.reading import OFFERS, PLAYER, STEPS
from houserules.diff.sequences import missing_from, moves
from houserules.game import MONEY
from houserules.meaning.words.speaker import is_plural
from houserules.wording import listed

_PRICES = (SubjectKind.PURCHASE, SubjectKind.REPAIR)
_KNOWN_BY_NAME_ALONE = (
    SubjectKind.UNIT,
    SubjectKind.TERRITORY,
    SubjectKind.PLAYER,
    SubjectKind.PROPERTY,
    SubjectKind.GAME,
)
_LEADING_FIELDS = ("attack", "defense", "movement", "water", "owner", "production", "when")
_PLAYERS = Field("players", default=())
_LONG_LIST = 20
_UNSET = "(unset)"


class ListPhrase(NamedTuple):
    """Phrases that differ only in their item, and in its aside, are told as one."""

    action: str
    before: str
    item: str
    after: str = ""
    aside: str = ""
    """Follows the item, in brackets."""
    brief: str = ""
    """Stands for `after` where that holds a long list, until the reader asks for everything."""

    @property
    def text(self) -> str:
        aside = f" ({self.aside})" if self.aside else ""
        return f"{self.before}{self.item}{aside}{self.after}"


class Phrasebook:
    def __init__(self, old: Facts, new: Facts, found: Sequence[Difference]) -> None:
        self._old, self._new = old, new
        self._earlier_step = {
            step: earlier for earlier, step in pairwise(new.of(SubjectKind.TURN_ORDER, "")[STEPS])
        }
        self._everyone = tuple(sorted(name for kind, name, _ in new if kind is SubjectKind.PLAYER))
        prices = (subject for subject in new if subject.kind in _PRICES and subject in old)
        self._prices_of = Counter((price.kind, self._goods(price)) for price in prices)
        self._alike = Counter(
            (each.subject.kind, self._goods(each.subject), *each[1:])
            for each in found
            if isinstance(each, Changed) and each.subject.kind in _PRICES
        )

    def phrases(self, difference: Difference) -> list[ListPhrase]:
        if isinstance(difference, Changed) and difference.subject.kind is SubjectKind.TURN_ORDER:
            return [
                ListPhrase(CHANGED, "", f"{listed(steps)} now {_come(steps)} {_place(after)}")
                for steps, after in moves(difference.old, difference.new)
            ]
        return [self._phrase(difference)]

    def _phrase(self, difference: Difference) -> ListPhrase:
        kind, name, owner = subject = difference.subject
        match difference:
            case Changed():
                return self._changed(difference)
            case Renamed(_, old_name):
                return ListPhrase(
                    CHANGED, f"{kind} renamed: ", f"{old_name} -> {name}", aside=owner
                )
            case Added() if kind is SubjectKind.CONNECTION:
                return ListPhrase(ADDED, f"new connection: {name} - ", owner)
            case Removed() if kind is SubjectKind.CONNECTION:
                return ListPhrase(REMOVED, f"removed connection: {name} - ", owner)
            case Added(_, fields) if kind is SubjectKind.STEP:
                return self._new_step(subject, fields)
            case Added(_, fields) if kind in _PRICES:
                price = _amounts(fields, "cost", bare="")
                return ListPhrase(
                    ADDED, f"new {kind}: {self._goods(subject)} for {price} (", name, ")"
                )
            case Added(_, fields):
                if fields.get(_PLAYERS) == self._everyone:
                    fields = Fields({**fields, _PLAYERS: "(all)"})
                whole = _described(fields)
                brief = _described(_shortened(fields)) if len(whole) > 200 else ""
                return ListPhrase(ADDED, f"new {kind} ", name, whole, owner, brief)
            case Removed():
                return ListPhrase(REMOVED, f"removed {kind} ", name, aside=owner)

    def _changed(self, change: Changed) -> ListPhrase:
        (kind, name, owner), field, old, new = change
        if kind in (SubjectKind.STARTING_UNITS, SubjectKind.STARTING_RESOURCES):
            return _start(change)
        if kind in _PRICES:
            return self._price(change)
        if kind is SubjectKind.RELATIONSHIP:
            what = "starting relationship" if field.name == "type" else field.name
            return ListPhrase(CHANGED, f"{name} with ", owner, f": {what} {_from_to(old, new)}")
        if kind is SubjectKind.PROPERTY and field.name == "editable":
            can = "can now" if new == "true" else "can no longer"
            return ListPhrase(CHANGED, "", name, f": {can} be changed when a game starts")
        if field.default == "-1":
            old, new = (_UNSET if value == "-1" else value for value in (old, new))
        before = "" if kind in _KNOWN_BY_NAME_ALONE else f"{kind} "
        what = "" if field.name == "value" else f"{label(field)} "
        if field == OFFERS:
            change_words = _list_change(old, new, "now with", "now without")
            return ListPhrase(CHANGED, before, name, f": {change_words}")
        return ListPhrase(CHANGED, before, name, f": {what}{_from_to(old, new)}", owner)

    def _price(self, change: Changed) -> ListPhrase:
        subject, field, old, new = change
        goods = self._goods(subject)
        what = "cost" if subject.kind is SubjectKind.PURCHASE else "repair cost"
        if field.name == "result":
            what = f"{field.key} in one {subject.kind}"
        elif field.key != MONEY:
            what += f" in {field.key}"
        # Where every price of a unit changes alike, which rule holds it is beside the point.
        everywhere = (
            self._alike[subject.kind, goods, *change[1:]] == self._prices_of[subject.kind, goods]
        )
        aside = "" if everywhere and field.name == "cost" else subject.name
        return ListPhrase(CHANGED, "", goods, f": {what} {old} -> {new}", aside)

    def _goods(self, price: Thing) -> str:
        fields = self._new.get(price, self._old.get(price, Fields()))
        return _amounts(fields, "result", bare="1")

    def _new_step(self, step: Thing, fields: Fields) -> ListPhrase:
        rest = Fields({field: value for field, value in fields.items() if field != PLAYER})
        place = "first"
        if earlier := self._earlier_step.get(step.name):
            theirs = self._new[Thing(SubjectKind.STEP, earlier)]
            place = f"after {earlier}"
            if fields[PLAYER] and theirs[PLAYER] == fields[PLAYER]:
                place = f"after their {self._step_title(theirs)}"
        return ListPhrase(
            ADDED,
            "new step ",
            step.name,
            f", {place}{_described(rest)}",
            _shown(fields[PLAYER], ""),
        )

    def _step_title(self, step: Fields) -> str:
        delegate = _shown(step[Field("delegate")])
        fields = self._new.get(Thing(SubjectKind.DELEGATE, delegate), Fields())
        return f"'{step[Field('display')] or fields[Field('display', default=delegate)]}'"


def _start(change: Changed) -> ListPhrase:
    (kind, player, _), field, old, new = change
    gain = int(_shown(new)) - int(_shown(old))
    amount = f"{abs(gain)} {'more' if gain > 0 else 'fewer'} {field.name}"
    counts = f"{old} -> {new}"
    action = ADDED if gain > 0 else REMOVED
    if kind is SubjectKind.STARTING_RESOURCES:
        return ListPhrase(action, f"{amount} at the start for ", player, aside=counts)
    verb = "start" if is_plural(player) else "starts"
    who = "The board starts" if player == NOBODY else f"{player} {verb}"
    unowned = " (unowned)" if player == NOBODY else ""
    return ListPhrase(action, f"{who} with {amount}{unowned} in ", field.key, aside=counts)


def _from_to(old: Value, new: Value) -> str:
    if isinstance(old, tuple) and isinstance(new, tuple) and max(len(old), len(new)) > 1:
        return _list_change(old, new, "gains", "loses")
    return f"{_shown(old)} -> {_shown(new)}"


def _list_change(old: Value, new: Value, gains: str, loses: str) -> str:
    ends = ((gains, missing_from(old, new)), (loses, missing_from(new, old)))
    parts = [f"{verb} {listed(items)}" for verb, items in ends if items]
    parts += (f"now has {listed(items)} {_place(after)}" for items, after in moves(old, new))
    return "; ".join(parts)


def _place(after: str | None) -> str:
    return f"after {after}" if after else "first"


def _come(items: list[str]) -> str:
    return "comes" if len(items) == 1 else "come"


def _described(fields: Fields) -> str:
    """All that is set, for something new."""
    parts = []
    for field in sorted(fields, key=_reading_order):
        value = fields[field]
        parts.append(label(field) if value == "true" else f"{label(field)} {_shown(value)}")
    separator = "; " if any(", " in part for part in parts) else ", "
    return f": {separator.join(parts)}" if parts else ""


def _shortened(fields: Fields) -> Fields:
    short = Fields(fields)
    for field, value in fields.items():
        if isinstance(value, tuple) and len(value) > _LONG_LIST:
            short[field] = f"{', '.join(value[:3])} and {len(value) - 3} more"
    return short


def _reading_order(field: Field) -> tuple[int, str, str]:
    leads = field.name in _LEADING_FIELDS
    return (_LEADING_FIELDS.index(field.name) if leads else len(_LEADING_FIELDS)), *field[:2]


def _amounts(fields: Fields, part: str, bare: str) -> str:
    """Such as `4 marine`; the amount `bare` goes without saying."""
    amounts = sorted((field.key, value) for field, value in fields.items() if field.name == part)
    return listed(name if n == bare else f"{n} {name}" for name, n in amounts) or "nothing"


def label(field: Field) -> str:
    return f"{field.name}[{field.key}]" if field.key else field.name


def _shown(value: Value, nothing: str = "(none)") -> str:
    return (value if isinstance(value, str) else ", ".join(value)) or nothing
