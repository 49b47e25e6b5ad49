"""What differs between two of our builds above the level of the game: rule sets and clauses."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from houserules.diff.change import ADDED, CHANGED, REMOVED, Change
from houserules.diff.sequences import missing_from

if TYPE_CHECKING:
    from houserules.model.manifest import ClauseRecord, Manifest

RULE_SET, CLAUSE = "rule set", "clause"


def build_changes(old: "Manifest | None", new: "Manifest | None") -> Iterator[Change]:
    """A side with no manifest has no house rules."""
    before, after = ({r.name: r for r in side.rulesets} if side else {} for side in (old, new))
    for name in sorted(before.keys() | after.keys()):
        if name in before and name in after:
            yield from _parameters(name, before[name].parameters, after[name].parameters)
        elif name in after:
            values = {key: _spelled(value) for key, value in after[name].parameters.items()}
            text = f"new rule set {name} ({after[name].title})"
            yield Change(RULE_SET, name, ADDED, text, new=values)
        else:
            values = {key: _spelled(value) for key, value in before[name].parameters.items()}
            text = f"removed rule set {name} ({before[name].title})"
            yield Change(RULE_SET, name, REMOVED, text, old=values)
    was, now = ({(c.ruleset, c.id): c for c in side.clauses} if side else {} for side in (old, new))
    for key, clause in now.items():
        if key in was:
            yield from _clause(was[key], clause)
        else:
            text = f"{clause.id} ({clause.status}): {clause.text}"
            yield _of(clause, ADDED, text)._replace(new=_record(clause))
    for key, clause in was.items():
        if key not in now:
            text = f"{clause.id} removed: {clause.text}"
            yield _of(clause, REMOVED, text)._replace(old=_record(clause))


def _parameters(
    name: str, old: Mapping[str, object], new: Mapping[str, object]
) -> Iterator[Change]:
    for key in {**old, **new}:
        before, after = (_spelled(side[key]) if key in side else None for side in (old, new))
        if before != after:
            text = f"{name}.{key}: {before or '(none)'} -> {after or '(none)'}"
            yield Change(RULE_SET, name, CHANGED, text, field=key, old=before, new=after)


def _clause(old: "ClauseRecord", new: "ClauseRecord") -> Iterator[Change]:
    before, after = _record(old), _record(new)
    words = {
        "text": f"reworded: {new.text} (was: {old.text})",
        "status": f"status: {old.status} -> {new.status}",
        "rulings": f"ruling: {_sentences(old.rulings, new.rulings)}",
        "differences": f"difference in play: {_sentences(old.differences, new.differences)}",
    }
    for field, said in words.items():
        if before[field] != after[field]:
            change = _of(new, CHANGED, f"{new.id} {said}")
            yield change._replace(field=field, old=before[field], new=after[field])


def _sentences(old: tuple[str, ...], new: tuple[str, ...]) -> str:
    came, went = " ".join(missing_from(old, new)), " ".join(missing_from(new, old))
    return f"{came} (was: {went})" if came and went else came or f"dropped: {went}"


def _of(clause: "ClauseRecord", action: str, text: str) -> Change:
    return Change(CLAUSE, clause.id, action, text, owner=clause.ruleset, clause=clause.id)


def _record(clause: "ClauseRecord") -> dict[str, str | tuple[str, ...]]:
    return {
        "text": clause.text,
        "status": str(clause.status),
        "rulings": tuple(sorted(clause.rulings)),
        "differences": tuple(sorted(clause.differences)),
    }


def _spelled(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
