"""Words that the game shows during play. They are kept in the map's `.properties` files."""

import hashlib
from html import escape

from houserules.compile.draft import Draft


def notice(draft: Draft, text: str) -> str:
    """The `notification` that shows a text. The engine reads it as HTML."""
    key = _key(text)
    draft.text("notifications.properties", key, escape(text, quote=False))
    return key


def button(draft: Draft, label: str, description: str, *, to_others: str = "NONE") -> str:
    """The `text` of an action. The engine shows no message that reads NONE."""
    key = _key(label, description, to_others)
    entries = {
        "BUTTON": _shown(label),
        "DESCRIPTION": _shown(description),
        "NOTIFICATION_SUCCESS": "NONE",
        "OTHER_NOTIFICATION_SUCCESS": _shown(to_others),
    }
    for name, text in entries.items():
        draft.text("actionstext.properties", f"{key}.{name}", text)
    return key


def _shown(text: str) -> str:
    """Swing reads a text as HTML if it starts with that tag, and only then breaks its lines."""
    if "\n" not in text and not text.startswith("<"):
        return text
    return "<html>" + "<br>".join(escape(line, quote=False) for line in text.split("\n"))


def _key(*texts: str) -> str:
    return "HR_" + hashlib.sha256("\n".join(texts).encode(errors="replace")).hexdigest()[:12]
