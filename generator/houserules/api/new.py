"""Writes a rule file, and scenarios for it, to start from."""

import keyword
import os
import re
from os import PathLike
from pathlib import Path

from houserules.errors import HouseRulesError
from houserules.recipes.library import ALL, shipped_names
from houserules.templating import render


def new(name: str, folder: str | PathLike[str] = ".") -> list[Path]:
    """Writes `NAME.py` and `scenarios/NAME.py`, and returns their paths. It overwrites nothing."""
    given = Path(folder, name)
    name = re.sub(r"\s+", "-", given.name.strip().lower().removesuffix(".py"))
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", name) or name == ALL:
        raise HouseRulesError(
            f"'{given.name}' cannot name a rule set",
            hint="Use letters, digits and dashes, starting with a letter, as in heavy-tank.",
        )
    if name.replace("_", "-") in shipped_names():
        raise HouseRulesError(f"'{name}' is a shipped rule set", hint="Choose another name.")
    words = re.findall("[a-z0-9]+", name)
    identifier = "_".join(words)
    context = {
        "name": name,
        "identifier": f"{identifier}_unit" if keyword.iskeyword(identifier) else identifier,
        "title": " ".join(words).title(),
        "prefix": (name[:3] if len(words) == 1 else "".join(word[0] for word in words))
        .upper()
        .strip("_-"),
    }
    files = {
        given.parent / f"{name}.py": render("new/rule.py.j2", **context),
        given.parent / "scenarios" / f"{name}.py": render("new/scenarios.py.j2", **context),
    }
    for path in files:
        if os.path.lexists(path):
            raise HouseRulesError("already exists", hint="Choose another name.", path=path)
    written = []
    try:
        (given.parent / "scenarios").mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            with path.open("x", encoding="utf-8", newline="\n") as file:
                written.append(path)
                file.write(text)
    except OSError as error:
        where = error.filename or written[-1]
        for path in written:
            path.unlink()
        raise HouseRulesError(f"cannot be written: {error.strerror}", path=where) from error
    return list(files)
