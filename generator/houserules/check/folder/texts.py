"""The words of actions, notifications and tooltips."""

from collections.abc import Iterator

from houserules.check.findings import Code, Finding, quoted, some
from houserules.check.folder.files import CheckedFolder, in_game
from houserules.check.subject import Referent, Subject, described
from houserules.game import Attachment

NOTIFICATIONS = "notifications.properties"
SOUND_SUFFIX = "_sounds"

_ACTIONS = {
    "UserActionAttachment": "actionstext.properties",
    "PoliticalActionAttachment": "politicstext.properties",
}
_TOOLTIPS = "tooltips.properties"
_TOOLTIP = "tooltip.unit."


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    for kind, file in _ACTIONS.items():
        if not files.is_unreadable(file):
            yield from _actions(subject, files, kind, file)
    if not files.is_unreadable(NOTIFICATIONS):
        yield from _notifications(subject, files)
    yield from _tooltips(subject, files)


def notification_keys(subject: Subject) -> dict[str, tuple[Attachment, str]]:
    """Each key that triggers show, with the first trigger and the option that names it."""
    keys: dict[str, tuple[Attachment, str]] = {}
    for trigger in subject.game.attachments_of("TriggerAttachment"):
        for option in ("notification", "victory"):
            for key in filter(None, map(str.strip, subject.ever(trigger, option))):
                keys.setdefault(key, (trigger, option))
    return keys


def _actions(subject: Subject, files: CheckedFolder, kind: str, file: str) -> Iterator[Finding]:
    known = set(files.entries(file))
    for action in subject.game.attachments_of(kind):
        keys = (key for text in subject.ever(action, "text") for key in _keys(action, text))
        if missing := [key for key in keys if key not in known]:
            known.update(missing)
            message = f"{described(action)} has no text for {some(missing, 3)}"
            fix = f"Add each key to {file}; NONE shows no message."
            yield in_game(subject, Code.MISSING_TEXT, message, fix, action.element)


def _keys(action: Attachment, text: str) -> list[str]:
    """Only those that this action can show."""
    keys = ["BUTTON", "DESCRIPTION", "NOTIFICATION_SUCCESS", "OTHER_NOTIFICATION_SUCCESS"]
    hits, _, sides = (action.text("chance") or "1:1").partition(":")
    if hits != sides or action.values("actionAccept"):
        keys += "NOTIFICATION_FAILURE", "OTHER_NOTIFICATION_FAILURE"
    if action.values("actionAccept"):
        keys.append("ACCEPT_QUESTION")
    return [f"{text}.{key}" for key in keys]


def _notifications(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    texts, keys = files.entries(NOTIFICATIONS), notification_keys(subject)
    spare = [key for key in texts if key not in keys]
    for key, (trigger, option) in keys.items():
        # A notification may be only a sound, but a victory without a text is never declared.
        if key in texts or (option == "notification" and key + SOUND_SUFFIX in texts):
            continue
        message = f"{described(trigger)} has no text for its {option} {quoted(key)}"
        if option == "victory":
            message += ", so nobody wins by it"
        meant = subject.misspelling_of(key, spare)
        fix = f"Add that key to {NOTIFICATIONS}" + (
            f", which has {quoted(meant)}." if meant else "."
        )
        yield in_game(subject, Code.MISSING_TEXT, message, fix, trigger.element)


def _tooltips(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    entries = files.entries(_TOOLTIPS)
    described_units = {key.removeprefix(_TOOLTIP).partition(".")[0] for key in entries}
    told = set()
    for key, text, line, _ in entries.values():
        name = key.removeprefix(_TOOLTIP).removesuffix(".append")
        if not text or name in subject.game.units:
            continue
        unit, _, player = name.rpartition(".") if "." in name else (name, "", "")
        if key.startswith(_TOOLTIP):
            wrong = files.wrong_name(subject, unit, Referent.UNIT, described_units) or (
                files.wrong_name(subject, player, Referent.PLAYER) if player else None
            )
        else:
            wrong = f"{quoted(key)} does not start with {_TOOLTIP}", f"Write {_TOOLTIP}UNIT=TEXT."
        if wrong and wrong not in told:
            told.add(wrong)
            message = f"{wrong[0]}, so TripleA never shows this tooltip"
            yield files.finding(Code.IGNORED_ENTRY, message, wrong[1], _TOOLTIPS, line)
