"""The game's options: those that players set in Map Options, and those that are fixed."""

from collections.abc import Iterator, Sequence

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Changed, Difference
from houserules.diff.facts import SubjectKind, Thing
from houserules.diff.release.entry import LoneBullet
from houserules.game import Game
from houserules.meaning.words.glossary import property_title
from houserules.meaning.words.phrase import Blank, Noun, phrase, slot, text

_OF_THE_GAME = {
    "dice sides": "dice have {} sides",
    "round offset": "rounds are numbered {} higher than they are played",
    "technologies": "the technologies are {}",
}
_LIMITS = {"min": "no lower", "max": "no higher"}
_SWITCHES = {"true": "on", "false": "off"}


def tell(differences: Sequence[Difference], old: Game, new: Game) -> Iterator[LoneBullet]:
    by_option: dict[Thing, dict[str, Changed]] = {}
    for each in differences:
        if isinstance(each, Changed) and each.subject.kind in (
            SubjectKind.PROPERTY,
            SubjectKind.GAME,
        ):
            by_option.setdefault(each.subject, {})[each.field.name] = each
    for (kind, name, _), changes in by_option.items():
        if kind is SubjectKind.GAME:
            said = phrase(_OF_THE_GAME[name], _value(changes["value"]))
            yield LoneBullet(CHANGED, said, "option", [changes["value"]], name)
        else:
            yield from _option(name, changes, old, new)


def _option(name: str, changes: dict[str, Changed], old: Game, new: Game) -> Iterator[LoneBullet]:
    title, covered = property_title(name), list(changes.values())
    option = slot(Noun.TEXT, f"“{title}”", open=True)
    value, editable = changes.get("value"), changes.get("editable")
    if editable and name not in old.properties:
        start = new.setting(name)
        said = phrase(
            "new in Map Options, {} at first: {}",
            text(_SWITCHES.get(start.lower(), start or "empty")),
            option,
        )
        yield LoneBullet(ADDED, said, "option", covered, title)
        return
    if editable and name not in new.properties and not value:
        yield LoneBullet(
            REMOVED, phrase("gone from Map Options: {}", option), "option", covered, title
        )
        return
    if editable and name not in new.properties and value and value.new in _SWITCHES:
        said = phrase(f"gone from Map Options, and now {_SWITCHES[str(value.new)]}: {{}}", option)
        yield LoneBullet(REMOVED, said, "option", covered, title)
        return
    if value and value.new in _SWITCHES and value.old in (*_SWITCHES, ""):
        said = phrase(f"now {_SWITCHES[str(value.new)]}: {{}}", option)
        yield LoneBullet(CHANGED, said, "option", [value], title)
    elif value:
        yield LoneBullet(
            CHANGED, phrase("{!} [is|are] {}", option, _value(value)), "option", [value], title
        )
    if editable:
        lead = "now" if editable.new == "true" else "no longer"
        said = phrase(f"{lead} open to change in Map Options: {{}}", option)
        yield LoneBullet(
            CHANGED, said, "option", [each for each in covered if each is not value], title
        )
        return
    for end, words in _LIMITS.items():
        if end in changes:
            said = phrase(f"{{}} can be set {words} than {{}}", option, _value(changes[end]))
            yield LoneBullet(CHANGED, said, "option", [changes[end]], title)


def _value(change: Changed) -> Blank:
    return Blank(Noun.TEXT, (str(change.new) or "unset",), was=(str(change.old) or "unset",))
