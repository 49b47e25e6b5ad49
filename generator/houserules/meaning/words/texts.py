"""A map's own words for its objectives, actions and messages."""

import html
import re
from collections.abc import Mapping

from houserules.game import AttachmentKey

OBJECTIVES = "objectives.properties"
ACTIONS = "actionstext.properties"
POLITICS = "politicstext.properties"
MESSAGES = "notifications.properties"
FILES = (OBJECTIVES, ACTIONS, POLITICS, MESSAGES)

_NOT_IN_A_KEY = re.compile(r"""[\0-\x20\x7f/\\`?*<>|"':.,^\[\]=+;]""")


def plain(markup: str) -> str:
    """The words of a map's HTML."""
    words = re.sub(
        r"<[^<>]*>", "", re.sub(r"(?i)<(br|/?p|/?li|/?t[dr]|/?h\d)\b[^<>]*>", " ", markup)
    )
    return " ".join(html.unescape(words).split())


def own_objectives(entries: Mapping[str, str], game_name: str) -> dict[str, str]:
    """The entries of `objectives.properties` for one game, without its name before each key."""
    prefix = _NOT_IN_A_KEY.sub("_", game_name) + "."
    return {key[len(prefix) :]: text for key, text in entries.items() if key.startswith(prefix)}


class Texts:
    """Each answer is plain text, and empty where the map has none."""

    def __init__(self, files: Mapping[str, Mapping[str, str]]) -> None:
        self.files = files
        """Entries by file name. Those of the objectives are from `own_objectives`."""

    def over(self, earlier: "Texts") -> "Texts":
        """These, with the entries that only an earlier version has."""
        files = {**earlier.files, **self.files}
        return Texts({file: {**earlier.files.get(file, {}), **own} for file, own in files.items()})

    def objective(self, attachment: AttachmentKey) -> str:
        return self._entry(OBJECTIVES, f"{attachment.target};{attachment.name}")

    def action(self, key: str, *, political: bool) -> str:
        file = POLITICS if political else ACTIONS
        return self._entry(file, f"{key}.DESCRIPTION") or self._entry(file, f"{key}.BUTTON")

    def message(self, key: str) -> str:
        return self._entry(MESSAGES, key)

    def _entry(self, file: str, key: str) -> str:
        text = self.files.get(file, {}).get(key, "")
        return "" if text == "NONE" else text and plain(text)
