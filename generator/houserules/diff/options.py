"""Brings an attachment's options to one spelling, by the way in which the engine holds each."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from houserules.diff.facts import Field, Fields
from houserules.game import MONEY, Attachment, vocabulary
from houserules.game.attachments import integer
from houserules.meaning.reading.predicates import GROUPS

Reader = Callable[[Field, list[str], Fields], None]

_TERRITORY_GROUPS = frozenset(("each", *GROUPS))
_DEFAULT_UNIT = {"productionPerXTerritories": "infantry"}
"""The unit that the engine assumes where an option gives only a number."""
_PRODUCTION = Field("production", default="0")
_UNIT_PRODUCTION = Field("unitProduction", default="as production")
_CONDITIONS = Field("conditions", default=())
_CONDITION_TYPE = Field("conditionType", default="AND")


def read_options(attachment: Attachment, fields: Fields) -> None:
    for name, values in attachment.settings.items():
        field, read = _reader(attachment.kind, name)
        read(field, values, fields)
    if attachment.kind == "TerritoryAttachment":
        placed = scalar(attachment.text("unitProduction"))
        same = placed == fields[_PRODUCTION]
        fields.put(_UNIT_PRODUCTION, _UNIT_PRODUCTION.default if same else placed)
    elif _CONDITIONS in fields and fields[_CONDITION_TYPE] in ("AND", "OR"):
        # Only a type that counts conditions can tell that one is named twice.
        fields.put(_CONDITIONS, _set(fields[_CONDITIONS]))


def scalar(text: str) -> str:
    """`TRUE` as `true`, and `+03` as `3`."""
    if (number := integer(text)) is not None:
        return str(number)
    return text.lower() if text.lower() in ("true", "false") else text


def _single(spelling: Callable[[str], str]) -> Reader:
    return lambda field, values, fields: fields.put(field, spelling(values[-1]))


def _number_or_switch(text: str) -> str:
    return {"true": "1", "false": "0"}.get(text.lower()) or scalar(text)


def _names(field: Field, values: list[str], fields: Fields) -> None:
    fields.put(field, _set(_parts(values)))


def _names_with_repeats(field: Field, values: list[str], fields: Fields) -> None:
    fields.put(field, tuple(sorted((*fields[field], *_parts(values)))))


def _names_in_order(field: Field, values: list[str], fields: Fields) -> None:
    fields.put(field, tuple(_parts(values)))


def _entries(field: Field, values: list[str], fields: Fields) -> None:
    fields.put(field, _set(values))


def _entries_in_order(field: Field, values: list[str], fields: Fields) -> None:
    fields.put(field, tuple(values))


def _entries_of_names(leading: int) -> Reader:
    """Each entry is some fixed parts, then names in any order."""

    def read(field: Field, values: list[str], fields: Fields) -> None:
        rows = (value.split(":") for value in values)
        fields.put(field, _set(":".join((*r[:leading], *sorted(r[leading:]))) for r in rows))

    return read


def _keyed(key: slice, rest: slice, *, last_wins: bool = False) -> Reader:
    """Entries with different keys do not meet, so only the order within a key counts."""

    def read(field: Field, values: list[str], fields: Fields) -> None:
        for parts in (value.split(":") for value in values):
            entry = Field(field.name, ":".join(parts[key]), ())
            earlier = () if last_wins else fields[entry]
            fields[entry] = (*earlier, ":".join(parts[rest]))

    return read


def _amounts(field: Field, values: list[str], fields: Fields) -> None:
    """`count:name:name`, where a later amount for a name replaces an earlier one."""
    for count, names in map(_counted, values):
        for name in names or [_DEFAULT_UNIT.get(field.name, "")]:
            fields.put(Field(field.name, name, "0"), count or "1")


def _sums(key: Callable[[list[str]], Iterable[str]]) -> Reader:
    def read(field: Field, values: list[str], fields: Fields) -> None:
        totals = Counter[str]()
        for count, names in map(_counted, values):
            for name in key(names) or [""]:
                totals[name] += integer(count or "1") or 0
        for name, total in totals.items():
            fields.put(Field(field.name, name, "0"), str(total))

    return read


def _units_in_a_territory(names: list[str]) -> list[str]:
    return [f"{unit} in {names[0]}" for unit in names[1:]] or names


def _presence(field: Field, values: list[str], fields: Fields) -> None:
    for count, names in map(_counted, values):
        fields.put(Field(field.name, " or ".join(_set(names))), count or "1")


def _some_of(field: Field, values: list[str], fields: Fields) -> None:
    """Names, and how many of them must hold."""
    count, names = _counted(values[-1])
    fields.put(field, _set(names))
    every_one = count == str(len(fields[field])) and _TERRITORY_GROUPS.isdisjoint(names)
    if not (every_one and field.name.endswith("Territories")):
        fields.put(Field(field.name, "count"), count)


def _captors(field: Field, values: list[str], fields: Fields) -> None:
    rows = [
        v.split(":") if v.startswith(("BY:", "FROM:")) else ["BY", *v.split(":")] for v in values
    ]
    fields.put(field, _set(f"{row[0]}:{player}" for row in rows for player in row[1:]))


def _money(field: Field, values: list[str], fields: Fields) -> None:
    fields.put(Field("costResources", MONEY, "0"), scalar(values[-1]))


_BY_FIRST = _keyed(slice(1), slice(1, None))
_BY_PROPERTY = _keyed(slice(-1, None), slice(-1))
_LISTS: dict[str, Reader] = {
    **dict.fromkeys(("conditions", "territoryEffect"), _names_with_repeats),
    **dict.fromkeys(("giveUnitControl", "changeUnitOwners"), _names_in_order),
    **dict.fromkeys(("rounds", "support"), _names),
    **dict.fromkeys(("when", "relationship", "receivesAbilityWhenWith"), _entries),
    **dict.fromkeys(("activateTrigger", "whenCapturedByGoesTo"), _entries_in_order),
    **dict.fromkeys(("relationshipChange", "changeOwnership"), _entries_in_order),
    **dict.fromkeys(("requiresUnits", "requiresUnitsToMove"), _entries_of_names(0)),
    **dict.fromkeys(("atWarPlayers", "techs"), _some_of),
    **dict.fromkeys(("placement", "removeUnits"), _sums(_units_in_a_territory)),
    **dict.fromkeys(("productionRule", "availableTech"), _BY_FIRST),
    **dict.fromkeys(("unitAbilitiesGained", "airborneTargettedByAA"), _entries_of_names(1)),
    **dict.fromkeys(
        ("whenHitPointsDamagedChangesInto", "whenHitPointsRepairedChangesInto"),
        _keyed(slice(1), slice(1, None), last_wins=True),
    ),
    "whenCapturedChangesInto": _keyed(slice(2), slice(2, None), last_wins=True),
    "destroyedWhenCapturedBy": _captors,
    "purchase": _sums(lambda names: names),
    "unitPresence": _presence,
}
_SINGLES: dict[str, Reader] = {
    "conditionType": _single(str.upper),
    "archeType": _single(str.lower),
    "bonusType": _single(lambda text: text.removeprefix("1:")),
    "isMarine": _single(_number_or_switch),
    "costPU": _money,
}


@lru_cache(maxsize=4096)
def _reader(kind: str, name: str) -> tuple[Field, Reader]:
    spec = vocabulary.options().get(kind, {}).get(name)
    if spec is None:
        return Field(name), _single(scalar)
    if name == "unitProduction":
        return _UNIT_PRODUCTION, _single(scalar)
    if read := _list_reader(kind, spec):
        return Field("conditions" if name == "trigger" else name, default=()), read
    return Field(name, default=spec.default), _SINGLES.get(name) or _single(scalar)


def _list_reader(kind: str, spec: vocabulary.OptionSpec) -> Reader | None:
    if spec.name in _LISTS:
        return _LISTS[spec.name]
    if spec.name == "trigger":
        return _names_with_repeats
    if spec.type == "compound" and spec.name.endswith("Territories"):
        return _some_of
    if spec.type == "compound" and spec.name.endswith("Property"):
        return _BY_PROPERTY
    if spec.type.startswith("list of"):
        return _names
    if " per " in spec.type:
        return _amounts
    if spec.repeat == "replaces":
        return None
    return _entries_of_names(2) if kind == "PlayerAttachment" else _entries


def _counted(value: str) -> tuple[str, list[str]]:
    first, *rest = value.split(":")
    if first.lstrip("+-").replace(".", "", 1).isdecimal():
        return scalar(first.rstrip("0").rstrip(".") or "0" if "." in first else first), rest
    return "", [first, *rest]


def _parts(values: list[str]) -> list[str]:
    return [part for value in values for part in value.split(":") if part]


def _set(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(names)))
