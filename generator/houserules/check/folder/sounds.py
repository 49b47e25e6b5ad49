"""`sounds.properties` and the sounds of notifications. TripleA is silent where one is missing."""

from collections.abc import Iterator
from posixpath import dirname, normpath

from houserules.check.findings import Code, Finding, quoted, some
from houserules.check.folder.files import CheckedFolder
from houserules.check.folder.texts import NOTIFICATIONS, SOUND_SUFFIX, notification_keys
from houserules.check.subject import Subject
from houserules.game import vocabulary

_FILE = "sounds.properties"
_ERA = "Sound.Default.Folder"
_CLIPS_OF = {"notification": ("notification_",), "victory": ("victory_", "defeat_")}
"""How the name of a trigger's sound starts."""


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    entries, texts = files.entries(_FILE), files.entries(NOTIFICATIONS)
    if not entries and not any(key.endswith(SOUND_SUFFIX) for key in texts):
        return
    clips = {
        name for name in files.names | vocabulary.assets(files.engine) if name.endswith(".mp3")
    }
    playable = clips | set(map(dirname, clips))
    events = {path.rpartition("/")[2] for path in playable - clips}
    era = entries[_ERA].value if _ERA in entries else "ww2"
    for key, value, line, _ in entries.values():
        if key == _ERA:
            if not any(clip.startswith(f"sounds/{era}/") for clip in clips):
                message = f"{_ERA} is {quoted(era)}, but there are no sounds in that folder"
                fix = "Name ww2, classical, future or preindustrial, or a folder in sounds/."
                yield files.finding(Code.MISSING_SOUND, message, fix, _FILE, line)
            continue
        paths = [normpath("sounds/" + path.replace("\\", "/")) for path in value.split(";") if path]
        if value != "NONE" and (missing := [path for path in paths if path not in playable]):
            message = f"{quoted(key)} plays {some([*map(quoted, missing)], 2)}, which the map lacks"
            is_padded = missing[0].strip() in playable
            fix = "Remove the space after its name." if is_padded else files.how_to_add(*missing)
            yield files.finding(Code.MISSING_SOUND, message, fix, _FILE, line)
        if not key.startswith(tuple(events)) and (
            meant := subject.misspelling_of(key, events - entries.keys())
        ):
            message = f"TripleA has no sound called {quoted(key)}"
            fix = f"Did you mean {quoted(meant)}?"
            yield files.finding(Code.IGNORED_ENTRY, message, fix, _FILE, line)
    for key, (_, option) in notification_keys(subject).items():
        if entry := texts.get(key + SOUND_SUFFIX):
            names = [start + entry.value.strip() for start in _CLIPS_OF[option]]
            folders = [f"sounds/{each}/{name}" for name in names for each in (era, "generic")]
            if playable.isdisjoint(folders) and entries.keys().isdisjoint(names):
                message = f"{quoted(entry.key)} plays {quoted(names[0])}, which the map lacks"
                fix = f"Put an .mp3 in {folders[0]}/, or give that name a key in {_FILE}."
                yield files.finding(Code.MISSING_SOUND, message, fix, NOTIFICATIONS, entry.line)
