"""Finds where two sets of facts differ."""

from collections.abc import Iterator
from typing import NamedTuple

from houserules.diff.facts import ALWAYS_THERE, Facts, Field, Fields, SubjectKind, Thing, Value

_RANK = {kind: rank for rank, kind in enumerate(SubjectKind)}
_KNOWN_BY_CONTENT = (
    *(
        SubjectKind.SUPPORT,
        SubjectKind.PURCHASE,
        SubjectKind.REPAIR,
        SubjectKind.PURCHASE_LIST,
        SubjectKind.REPAIR_LIST,
        SubjectKind.CANAL,
    ),
    *(SubjectKind.CONDITION, SubjectKind.TRIGGER, SubjectKind.ACTION, SubjectKind.POLITICAL_ACTION),
)


class Added(NamedTuple):
    subject: Thing
    fields: Fields


class Removed(NamedTuple):
    subject: Thing
    fields: Fields


class Renamed(NamedTuple):
    subject: Thing
    old_name: str


class Changed(NamedTuple):
    subject: Thing
    field: Field
    old: Value
    new: Value


Difference = Added | Removed | Renamed | Changed


def differences(old: Facts, new: Facts) -> list[Difference]:
    """Sorted by kind and by name, so that the order of the files has no say."""
    found: list[Difference] = []
    unmatched: list[Added | Removed] = []
    for subject in old.keys() | new.keys():
        before, after = old.get(subject), new.get(subject)
        if subject.kind in ALWAYS_THERE or (before is not None and after is not None):
            if before != after:
                found += _changes(subject, before or Fields(), after or Fields())
        elif after is not None:
            unmatched.append(Added(subject, after))
        elif before is not None:
            unmatched.append(Removed(subject, before))
    found += _with_renames(unmatched)
    return in_order(found)


def in_order(found: list[Difference]) -> list[Difference]:
    return sorted(found, key=lambda each: (_RANK[each.subject.kind], each.subject))


def _changes(subject: Thing, old: Fields, new: Fields) -> Iterator[Changed]:
    for field in sorted(old.keys() | new.keys(), key=lambda field: field[:2]):
        if old[field] != new[field]:
            yield Changed(subject, field, old[field], new[field])


def _with_renames(unmatched: list[Added | Removed]) -> Iterator[Difference]:
    """What went under one name and came under another, with no rival, was renamed."""
    alike: dict[object, list[Added | Removed]] = {}
    for each in unmatched:
        kind, _, owner = each.subject
        if kind in _KNOWN_BY_CONTENT and each.fields:
            alike.setdefault((kind, owner, frozenset(each.fields.items())), []).append(each)
        else:
            yield each
    for group in alike.values():
        match group:
            case [Removed(old, _), Added(new, _)] | [Added(new, _), Removed(old, _)]:
                yield Renamed(new, old.name)
            case _:
                yield from group
