"""Two games side by side: every change between them, and the clause behind each."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from houserules.diff.builds import build_changes
from houserules.diff.change import ADDED, CHANGED, REMOVED, Change
from houserules.diff.compare import Added, Changed, Difference, Removed, Renamed, differences
from houserules.diff.facts import Fields, Subject, Value
from houserules.diff.phrases import Phrase, Phrasebook, label
from houserules.diff.reading import read_facts, subject_of
from houserules.game import Game

if TYPE_CHECKING:
    from houserules.model.manifest import Manifest

ABOUT = "about"


class Side(NamedTuple):
    label: str
    """What the user called it."""
    game: Game
    manifest: "Manifest | None" = None
    messages: tuple[str, ...] = ()


class Finding(NamedTuple):
    difference: Difference
    phrases: list[Phrase]
    clause: str | None


class Comparison:
    def __init__(self, old: Side, new: Side) -> None:
        self.old, self.new = old, new
        facts = read_facts(old.game), read_facts(new.game)
        found = differences(*facts)
        book = Phrasebook(*facts, found)
        clauses = _clauses(old) | _clauses(new)
        self.findings = [
            Finding(difference, phrases, clauses.get(difference.subject))
            for difference in found
            if (phrases := book.phrases(difference))
        ]
        comparable = bool(old.manifest or new.manifest) and all(map(_rules_known, (old, new)))
        self.house_rules = list(build_changes(old.manifest, new.manifest)) if comparable else []

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        return (*self.house_rules, *map(_change, self.findings))

    @cached_property
    def about(self) -> tuple[Change, ...]:
        return tuple(_about_changes(_about(self.old), _about(self.new)))


def _rules_known(side: Side) -> bool:
    """A game of ours that has lost its manifest has house rules, but cannot say which."""
    from houserules.notes.outline import FIRST_HEADING

    return bool(side.manifest) or FIRST_HEADING not in side.game.setting("notes")


def _clauses(side: Side) -> dict[Subject, str]:
    attachments = side.game.attachments
    return {
        subject_of(attachments[key], side.game): clause.id
        for clause in (side.manifest.clauses if side.manifest else ())
        for key in clause.attachments
        if key in attachments
    }


def _change(finding: Finding) -> Change:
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


def _about(side: Side) -> dict[str, str]:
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
