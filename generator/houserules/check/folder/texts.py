"""The `.properties` files: the words of actions and notifications, and the map's settings."""

import codecs
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from houserules.check.findings import Code, Finding, quoted, some
from houserules.check.subject import Subject, described
from houserules.errors import HouseRulesError
from houserules.game import Attachment, limits, properties_file
from houserules.game.document import line_of
from houserules.game.source import MapSource

Complaints = Iterator[tuple[Code, str, str, int | None]]
"""A code, the cause, the fix, and a line of the game file unless the fault is this file's."""


def findings(subject: Subject, source: MapSource) -> Iterator[Finding]:
    checks: dict[str, Callable[[Subject, Mapping[str, str], str], Complaints]] = {
        "actionstext.properties": partial(_actions, "UserActionAttachment"),
        "politicstext.properties": partial(_actions, "PoliticalActionAttachment"),
        "notifications.properties": _notifications,
        "map.properties": _settings,
    }
    for name, check in checks.items():
        data = source.read(name, limits.TEXT_FILE_BYTES) if source.has(name) else b""
        path = source.origin(name)
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            message = "this file is UTF-16, so TripleA finds none of its keys"
            fix = "Save it as ASCII, with \\uXXXX for other letters."
            yield Finding(Code.MISSING_TEXT, message, fix, path, 1)
        try:
            texts = properties_file.read(data, path)
        except HouseRulesError as error:
            yield Finding(Code.BAD_MAP_FILE, error.message, error.hint or "", path, error.line)
            continue
        for code, message, fix, line in check(subject, texts, name):
            yield Finding(code, message, fix, subject.game.document.origin if line else path, line)


def _actions(kind: str, subject: Subject, texts: Mapping[str, str], file: str) -> Complaints:
    for action in subject.game.attachments_of(kind):
        if not (text := action.text("text")):
            continue
        if missing := [key for key in _keys(action, text) if key not in texts]:
            message = f"{described(action)} has no text for {some(missing, 3)}"
            fix = f"Add each key to {file}; NONE shows no message."
            yield Code.MISSING_TEXT, message, fix, line_of(action.element)


def _keys(action: Attachment, text: str) -> list[str]:
    """Only those that this action can show."""
    keys = ["BUTTON", "DESCRIPTION", "NOTIFICATION_SUCCESS", "OTHER_NOTIFICATION_SUCCESS"]
    hits, _, sides = (action.text("chance") or "1:1").partition(":")
    if hits != sides or action.values("actionAccept"):
        keys += "NOTIFICATION_FAILURE", "OTHER_NOTIFICATION_FAILURE"
    if action.values("actionAccept"):
        keys.append("ACCEPT_QUESTION")
    return [f"{text}.{key}" for key in keys]


def _notifications(subject: Subject, texts: Mapping[str, str], file: str) -> Complaints:
    for trigger in subject.game.attachments_of("TriggerAttachment"):
        for option in ("notification", "victory"):
            key = trigger.text(option).strip()
            if key and key not in texts and f"{key}.sounds" not in texts:
                message = f"{described(trigger)} has no text for its {option} {quoted(key)}"
                fix = subject.did_you_mean(key, texts) or f"Add that key to {file}."
                yield Code.MISSING_TEXT, message, fix, line_of(trigger.element)


def _settings(subject: Subject, texts: Mapping[str, str], file: str) -> Complaints:
    if lacking := [key for key in ("map.width", "map.height") if key not in texts]:
        message = f"{file} gives no {' or '.join(lacking)}, so TripleA cannot draw the board"
        yield Code.BAD_MAP_FILE, message, "Add the board's size in pixels.", None
    for name, player in subject.game.players.items() if subject.is_1_9 else ():
        if f"color.{name}" not in texts:
            message = f"the player {quoted(name)} has no colour, which TripleA 1.9 fails on"
            fix = f"Add a line such as {quoted(f'color.{name}=996600')} to {file}."
            yield Code.MISSING_COLOUR, message, fix, line_of(player.element)
