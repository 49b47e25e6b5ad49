"""The objectives tab and the badges on units, whose keys name a game and its conditions."""

import re
from collections.abc import Iterator, Mapping

from houserules.check.findings import Code, Complaint, Finding, quoted, some
from houserules.check.folder.files import CheckedFolder
from houserules.check.subject import Referent, Subject
from houserules.game.properties_file import KeyLine
from houserules.wording import listed

_OBJECTIVES = "objectives.properties"
_BADGES = "unit_icons.properties"
_GROUP = "TABLEGROUP"
_TITLE = "Objectives.Panel.Name"
_FOUND_BY = {
    "objectiveAttachment": "RulesAttachment",
    "conditionAttachment": "RulesAttachment",
    "triggerAttachment": "TriggerAttachment",
    "politicalActionAttachment": "PoliticalActionAttachment",
}
"""What a name must hold for TripleA to look for it, and among which attachments it looks."""


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    checks = {_OBJECTIVES: _objectives} | ({} if subject.is_1_9 else {_BADGES: _badges})
    prefix = _prefix(files, subject)
    for file, check in checks.items():
        entries = files.entries(file)
        own = {k.removeprefix(prefix): e for k, e in entries.items() if k.startswith(prefix)}
        yield from _other_games(subject, files, file)
        if own:
            yield from check(subject, files, own)


def _prefix(files: CheckedFolder, subject: Subject) -> str:
    name = files.title(subject.game)
    return re.sub(r"""[ \0\b\t\n\f\r/\\`?*<>|"':.,^\[\]=+;]""", "_", name) + "."


def _other_games(subject: Subject, files: CheckedFolder, file: str) -> Iterator[Finding]:
    """Keys that start with a name that no game has: a misspelt one, or a game's old one.

    Where every game has keys, the others are left over from games that were removed.
    """
    prefixes = dict.fromkeys(_prefix(files, each) for each in files.all_games or [subject])
    entries, seen = files.entries(file), set(prefixes)
    used = {key.partition(".")[0] + "." for key in entries}
    keyless = [prefix for prefix in prefixes if prefix not in used]
    for key, _, line, _ in entries.values():
        other = key.partition(".")[0] + "."
        if key == _TITLE or other in seen:
            continue
        seen.add(other)
        if (files.all_games and keyless) or other.casefold() in map(str.casefold, prefixes):
            message = f"no game is called {quoted(other[:-1])}, so TripleA skips its keys in {file}"
            meant = subject.nearest(other, keyless or prefixes) or next(iter(keyless or prefixes))
            fix = f"Start them with a game's name, as in {quoted(meant)}, or remove them."
            yield files.finding(Code.IGNORED_ENTRY, message, fix, file, line)


def _objectives(
    subject: Subject, files: CheckedFolder, own: Mapping[str, KeyLine]
) -> Iterator[Finding]:
    conditions = _conditions(subject)
    groups = {key: entry for key, entry in own.items() if key.startswith(_GROUP)}
    grouped = {name for entry in groups.values() for name in entry.value.split(";")}
    worded = {key.partition(";")[2] for key in own if key not in groups}
    for key, (written, value, line, _) in own.items():
        first, _, name = key.partition(";")
        wrong: Complaint | None
        if key.count(";") != 1 or (key in groups and first.count(".") != 1):
            shape = f"GAME.{_GROUP}.01;TITLE" if key in groups else "GAME.PLAYER;CONDITION"
            wrong = f"TripleA cannot read the key {quoted(written)}", f"Write {shape}."
        elif key in groups:
            unworded = [each for each in value.split(";") if each and each not in worded]
            wrong = _unworded(subject, name, unworded, conditions)
        else:
            wrong = _unknown(subject, first, Referent.PLAYER) or _condition(
                subject, name, conditions
            )
            if wrong:
                wrong = f"{wrong[0]}, so TripleA reports an error as the game starts", wrong[1]
            elif name not in grouped:
                cause = f"no {_GROUP} lists {quoted(name)}, so the objectives tab leaves it out"
                wrong = cause, f"Add it to a {_GROUP} key."
        if wrong:
            yield files.finding(Code.IGNORED_ENTRY, *wrong, _OBJECTIVES, line)


def _unworded(
    subject: Subject, group: str, names: list[str], conditions: Mapping[str, str]
) -> Complaint | None:
    if not names:
        return None
    cause = f"the group {quoted(group)} lists {some([*map(quoted, names)], 2)} without a text"
    if wrong := _condition(subject, names[0], conditions):
        return f"in the group {quoted(group)}, {wrong[0]}", wrong[1]
    return f"{cause}, so it is not shown", "Add a key GAME.PLAYER;CONDITION for each."


def _badges(
    subject: Subject, files: CheckedFolder, own: Mapping[str, KeyLine]
) -> Iterator[Finding]:
    conditions = _conditions(subject)
    told = set()
    for key, (written, image, line, _) in own.items():
        whose, *names = key.split(";")
        player, _, unit = whose.partition(".")
        code, outcome = Code.IGNORED_ENTRY, "so TripleA never draws this badge"
        if len(names) > 1 or not unit:
            fix = "Write GAME.PLAYER.UNIT, or GAME.PLAYER.UNIT;CONDITION."
            wrong: Complaint | None = f"the key {quoted(written)} has the wrong parts", fix
        else:
            wrong = _unknown(subject, player, Referent.PLAYER) or _unknown(
                subject, unit, Referent.UNIT
            )
        if not wrong and names and (wrong := _condition(subject, names[0], conditions)):
            code, outcome = Code.BADGE_CRASHES, "so TripleA fails whenever it draws that unit"
        if not wrong and not files.finds(file := f"unitIcons/{image}"):
            code, wrong = (
                Code.MISSING_IMAGE,
                (f"there is no {quoted(file)}", files.how_to_add(file)),
            )
        if wrong and wrong not in told:
            told.add(wrong)
            yield files.finding(code, f"{wrong[0]}, {outcome}", wrong[1], _BADGES, line)


def _unknown(subject: Subject, name: str, kind: Referent) -> Complaint | None:
    fault = subject.unknown(name, kind)
    return fault and (fault.message, fault.fix)


def _conditions(subject: Subject) -> dict[str, str]:
    """The class of each attachment that a key can name."""
    kinds = dict.fromkeys(_FOUND_BY.values())
    return {each.name: kind for kind in kinds for each in subject.game.attachments_of(kind)}


def _condition(subject: Subject, name: str, conditions: Mapping[str, str]) -> Complaint | None:
    if name not in conditions:
        fix = subject.did_you_mean(name, conditions) or "Name one that exists, or remove the key."
        return f"there is no condition {quoted(name)}", fix
    if next((kind for mark, kind in _FOUND_BY.items() if mark in name), None) != conditions[name]:
        marks = [mark for mark, kind in _FOUND_BY.items() if kind == conditions[name]]
        fix = f"Start its name with {listed(marks, 'or')}."
        return f"{quoted(name)} cannot be looked up by that name", fix
    return None
