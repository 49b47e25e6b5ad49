"""Two games side by side: every change between them, and the clause behind each."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from houserules.diff.builds import build_changes
from houserules.diff.change import ABOUT, ADDED, CHANGED, REMOVED, Change
from houserules.diff.compare import (
    Added,
    Changed,
    Difference,
    Removed,
    Renamed,
    differences,
    in_order,
)
from houserules.diff.facts import Fields, SubjectKind, Thing, Value
from houserules.diff.files import file_changes
from houserules.diff.listing.phrases import ListPhrase, Phrasebook, label
from houserules.diff.reading import read_facts, read_rule_facts, subject_of
from houserules.diff.rule_changes import RuleChanges
from houserules.diff.sequences import moves
from houserules.diff.side import ComparedGame


class WordedDifference(NamedTuple):
    difference: Difference
    phrases: list[ListPhrase]
    clause: str | None


class Comparison:
    def __init__(self, old: ComparedGame, new: ComparedGame, *, game_only: bool = False) -> None:
        if game_only:
            old, new = old._replace(manifest=None), new._replace(manifest=None)
        self.old, self.new = old, new
        self.facts = read_facts(old.game), read_facts(new.game)
        self.differences = [each for each in differences(*self.facts) if _says_something(each)]
        """In all but triggers, conditions, actions and supports."""
        self.clauses = _clauses(old) | _clauses(new)
        """The clause that generated each thing, where that is known."""
        lost = _lost_its_manifest(old, new) or _lost_its_manifest(new, old)
        self.house_rules = [] if lost else list(build_changes(old.manifest, new.manifest))

    @cached_property
    def rules(self) -> RuleChanges:
        return RuleChanges(self.old.game, self.new.game)

    @property
    def same(self) -> bool:
        return not (self.differences or self.house_rules) and self.rules.same

    @cached_property
    def findings(self) -> list[WordedDifference]:
        """Every difference as it is written, also where it leaves the meaning as it was."""
        in_rules = differences(read_rule_facts(self.old.game), read_rule_facts(self.new.game))
        book = Phrasebook(*self.facts, self.differences)
        return [
            WordedDifference(
                difference, book.phrases(difference), self.clauses.get(difference.subject)
            )
            for difference in in_order(self.differences + in_rules)
        ]

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        return (*self.house_rules, *map(_change, self.findings))

    @cached_property
    def about(self) -> tuple[Change, ...]:
        own = list(_about_changes(_about(self.old), _about(self.new)))
        files = list(file_changes(self.old, self.new))
        told = {change.name for change in files}
        return (*(change for change in own if change.name not in told), *files)


def _says_something(difference: Difference) -> bool:
    """Steps that come or go change the turn order too, but are differences of their own."""
    if isinstance(difference, Changed) and difference.subject.kind is SubjectKind.TURN_ORDER:
        return any(moves(difference.old, difference.new))
    return True


def _lost_its_manifest(side: ComparedGame, other: ComparedGame) -> bool:
    """A game that is named like the other side's build has house rules, but cannot say which."""
    if side.manifest or not other.manifest:
        return False
    name, built = side.game.name, other.manifest.names.game
    base, plus, _ = built.partition(" + ")
    return name == built or (bool(plus) and name.startswith(base + plus))


def _clauses(side: ComparedGame) -> dict[Thing, str]:
    attachments = side.game.attachments
    return {
        subject_of(attachments[key], side.game): clause.id
        for clause in (side.manifest.clauses if side.manifest else ())
        for key in clause.attachments
        if key in attachments
    }


def _change(finding: WordedDifference) -> Change:
    difference, phrases, clause = finding
    text = "; ".join(phrase.text for phrase in phrases)
    kind, name, owner = difference.subject
    change = Change(str(kind), name, CHANGED, text, owner or None, clause=clause)
    match difference:
        case Added(_, fields):
            return change._replace(action=ADDED, new=_plain(fields))
        case Removed(_, fields):
            return change._replace(action=REMOVED, old=_plain(fields))
        case Renamed(_, old_name):
            return change._replace(field="name", old=old_name, new=name)
        case Changed(_, field, old, new):
            return change._replace(field=field.name, key=field.key or None, old=old, new=new)


def _plain(fields: Fields) -> dict[str, Value]:
    return dict(sorted((label(field), value) for field, value in fields.items()))


def _about(side: ComparedGame) -> dict[str, str]:
    """What says which game this is, and has no say in how it plays."""
    game, oldest = side.game, side.game.document.find("triplea")
    about = {
        "name": game.name,
        "version": game.version,
        "map": game.setting("mapName"),
        "oldest TripleA": "" if oldest is None else oldest.get("minimumVersion", ""),
        "notes": " ".join(game.setting("notes").split()),
    }
    if manifest := side.manifest:
        about["built by houserules"] = manifest.version
        about["built for TripleA"] = str(manifest.target.engine)
        about["fidelity"] = str(manifest.target.fidelity)
    return about


def _about_changes(old: dict[str, str], new: dict[str, str]) -> Iterator[Change]:
    for name, before in old.items():
        if (after := new.get(name, before)) == before:
            continue
        if name == "notes":
            yield Change(ABOUT, name, CHANGED, "notes changed")
        else:
            text = f"{name}: {before or '(none)'} -> {after or '(none)'}"
            yield Change(ABOUT, name, CHANGED, text, old=before, new=after)
