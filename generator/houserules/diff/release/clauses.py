"""The house rules behind two of our builds: rule sets, clauses, and the numbers in them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from houserules.diff.builds import CLAUSE
from houserules.diff.change import CHANGED, Change
from houserules.diff.comparison import Comparison
from houserules.diff.release.entry import Bullet
from houserules.diff.sequences import missing_from
from houserules.game import AttachmentKey
from houserules.model.report import Status
from houserules.wording import listed

_Arguments = Mapping[str, Sequence[str]]

_NUMBER = re.compile(r"(\d+)")
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]\.) (?=[A-Z])")
_FINE_PRINT = {"rulings": "ruling", "differences": "difference in play"}
_KEPT: dict[str, str] = {
    Status.NATIVE: "enforced by TripleA itself",
    Status.TRIGGERS: "enforced by triggers",
    Status.APPROXIMATE: "enforced approximately",
    Status.NOTE: "kept by the players",
    Status.NOT_APPLICABLE: "without effect in this game",
}
_LINES_OF_A_CLAUSE = 4
_LONGEST_LINE = 500


def tell(
    comparison: Comparison,
    by_clause: Mapping[str, list[Bullet]],
    clause_of: Mapping[AttachmentKey, str],
) -> Iterator[Bullet]:
    """A clause that came or went speaks for what it generated. `by_clause` is what the game says
    of those that stayed."""
    generated: dict[str, list[AttachmentKey]] = {}
    for key, clause in clause_of.items():
        generated.setdefault(clause, []).append(key)
    for change in comparison.house_rules:
        is_whole = change.kind == CLAUSE and change.action != CHANGED
        keys = generated.get(change.name, []) if is_whole else []
        yield Bullet(change.action, _words(change), change.kind, [change.name], attachments=keys)
    before, after = (
        {clause.id: clause.arguments for clause in side.manifest.clauses} if side.manifest else {}
        for side in (comparison.old, comparison.new)
    )
    entangled = {
        other
        for clause, told in by_clause.items()
        for entry in told
        for key in entry.attachments
        if clause_of.get(key, clause) != clause
        for other in (clause, clause_of[key])
    }
    untold: dict[str, list[AttachmentKey]] = {}
    for clause, told in sorted(by_clause.items()):
        arguments = before.get(clause, {}), after.get(clause, {})
        written = list(dict.fromkeys(map(_shortened, _changed_arguments(*arguments))))
        if clause in entangled:  # What seems new or gone may only have moved to a shared trigger.
            told = [e._replace(is_plain=e.is_plain and e.action == CHANGED) for e in told]
        shown = _of_clause(told, written, explained=bool(comparison.house_rules))
        for entry in shown:
            words = f"{clause}: {entry.text}"
            yield entry._replace(action=CHANGED, text=words, noun=CLAUSE, names=[clause])
        covered = {key for entry in shown for key in entry.attachments}
        if keys := [key for entry in told for key in entry.attachments if key not in covered]:
            untold[clause] = keys
    if untold:
        keys = list(dict.fromkeys(key for some in untold.values() for key in some))
        words = f"The triggers behind {listed(untold)} changed."
        yield Bullet(CHANGED, words, "", attachments=keys)


def _of_clause(told: list[Bullet], written: list[str], *, explained: bool) -> list[Bullet]:
    """The game's sentences where they are plain, and otherwise the values as they were written."""
    short = [entry for entry in told if len(entry.text) <= _LONGEST_LINE]
    if len(short) == len(told) <= _LINES_OF_A_CLAUSE and all(entry.is_plain for entry in told):
        return told
    if written:
        keys = [key for entry in told for key in entry.attachments]
        return [Bullet(CHANGED, f"{'; '.join(written)}.", CLAUSE, attachments=keys)]
    # Where a parameter or the wording says what changed, only the numbers add to that.
    telling = [entry for entry in short if entry.changes_a_number]
    if not (telling or explained):
        telling = [entry for entry in short if entry.is_plain or entry.action == CHANGED]
    telling.sort(key=lambda entry: (not entry.is_plain, len(entry.text)))
    return telling[:_LINES_OF_A_CLAUSE]


def _changed_arguments(old: _Arguments, new: _Arguments) -> Iterator[str]:
    if not (old and new):
        return
    # A title can hold the very number that changed.
    retitled = {_NUMBER.sub("", place): place for place in old if place not in new}
    went = dict(old)
    came = {}
    for place, now in new.items():
        was = went.pop(place if place in old else retitled.get(_NUMBER.sub("", place), ""), None)
        if was is None:
            came[place] = now
        elif len(was) == len(now):
            pairs = dict.fromkeys(pair for pair in zip(now, was, strict=True) if pair[0] != pair[1])
            yield from (f"{place} is {a} (was {b})" for a, b in pairs)
        else:
            ends = ("also", missing_from(was, now)), ("no longer", missing_from(now, was))
            yield from (f"{place} is {how} {listed(some)}" for how, some in ends if some)
    for places, verdict in ((came, "new"), (went, "gone")):
        for place, values in places.items():
            if not any(place.startswith(f"{other} / ") for other in places):
                yield f"{place} is {verdict}" + (f" ({listed(values)})" if values else "")


def _shortened(words: str) -> str:
    """Without the parts around one that has a title of its own, or the gaps in that title."""
    return re.sub(r"\{\w+\}", "…", re.sub(r"^(?:\w+ / )+(?=“)", "", words))


def _words(change: Change) -> str:
    """What the old and the new wording share is given once."""
    if change.kind != CLAUSE:
        return change.text
    if change.field == "status":
        return f"{change.name} is now {_KEPT[str(change.new)]} (was {_KEPT[str(change.old)]})."
    if change.field in _FINE_PRINT:
        old, new = (_SENTENCE_END.split(" ".join(each or ())) for each in (change.old, change.new))
        came, went = " ".join(missing_from(old, new)), " ".join(missing_from(new, old))
        if came or went:
            said = f"{came} (was: {went})" if came and went else came or f"No longer: {went}"
            return f"{change.name}, {_FINE_PRINT[change.field]}: {said}"
    if change.field == "text":
        was, now = (_NUMBER.split(str(each)) for each in (change.old, change.new))
        if was[::2] == now[::2]:
            parts = (a if a == b else f"{a} (was {b})" for a, b in zip(now, was, strict=True))
            return f"{change.name}: {''.join(parts)}"
    return change.text
