"""Reads the text files that users write, however their editor saved them."""

from importlib.util import decode_source
from json import detect_encoding
from pathlib import Path

from houserules.errors import HouseRulesError
from houserules.game.bases import no_such_path


def read_text(path: Path) -> str:
    """Any form of Unicode, or what a `# coding:` comment names. Nothing is guessed."""
    try:
        data = path.read_bytes()
        form = detect_encoding(data)
        return decode_source(data) if form == "utf-8" else data.decode(form)
    except FileNotFoundError as error:
        raise no_such_path(path) from error
    except OSError as error:
        raise HouseRulesError(f"cannot be read: {error.strerror}", path=path) from error
    except (UnicodeError, SyntaxError, LookupError) as error:
        raise HouseRulesError(
            "is not UTF-8 text",
            hint="Save it as UTF-8, or name its encoding on the first line: # coding: cp1252",
            path=path,
            line=data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
        ) from error
