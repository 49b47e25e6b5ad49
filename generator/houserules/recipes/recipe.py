"""Recipes: `BASE+RULES+RULES`, where a part may be a path that itself holds a `+`."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from houserules.errors import HouseRulesError
from houserules.game.bases import GAME_MARK, local_path
from houserules.game.catalogue import games_of
from houserules.game.source import MapSource
from houserules.recipes.library import ALL, shipped_names


class Recipe(NamedTuple):
    base: str
    """As typed: a name or a path, perhaps with `#GAME` after it."""
    rules: tuple[str | Path, ...]
    """Names in lower case, and rule files, each once and in a fixed order."""
    folder: Path
    """What a relative path in `base` starts from."""


def parse(text: str, folder: Path = Path(), variants: Collection[str] = ()) -> Recipe:
    """A variant stands in the base's place, even if it is named after a rule set."""
    if not text.isprintable() and (odd := re.search("[\0\ud800-\udc7f\udd00-\udfff]", text)):
        raise HouseRulesError(f"a recipe cannot hold the character {odd[0]!a}")
    parts = list(_parts(text, folder))
    if not all(parts):
        raise HouseRulesError(
            f"the recipe '{text}' has an empty part", hint="Write BASE+RULES, as in classic+sf."
        )
    base = parts[0]
    if _is_rules(base) and base.lower() not in variants:
        others = [part for part in parts if not _is_rules(part)]
        if not others:
            raise HouseRulesError(
                f"the recipe '{text}' has no base game", hint=f"Did you mean 'classic+{text}'?"
            )
        base = others[0]
    parts.remove(base)
    return Recipe(base, in_order(*(_rules(part, folder) for part in parts)), folder)


def in_order(*rules: str | Path) -> tuple[str | Path, ...]:
    return tuple(sorted(set(rules), key=str))


def _parts(text: str, folder: Path) -> Iterator[str]:
    """Splits at each `+`, except where the pieces around it spell a path that exists."""
    pieces = text.split("+")
    while pieces:
        joins = range(len(pieces), 1, -1)
        count = next((n for n in joins if _is_one_path("+".join(pieces[:n]), folder)), 1)
        yield "+".join(pieces[:count]).strip()
        del pieces[:count]


def _is_one_path(text: str, folder: Path) -> bool:
    # A stray folder that is called `classic+sf` must not take the place of the recipe.
    if _name(text.rpartition("+")[2]) in (*shipped_names(), ALL) and Path(text).name == text:
        return False
    place, _, game = text.strip().rpartition(GAME_MARK)
    if os.path.lexists(local_path(text.strip(), folder)):
        return True
    if not (place and os.path.lexists(path := local_path(place, folder))):
        return False
    # After `PATH#GAME`, a `+` starts the rules, unless it is part of the name of a game there.
    if "+" not in game:
        return True
    with suppress(HouseRulesError):
        return any(game in (e.name, Path(e.file).stem) for e in games_of(MapSource.open(path)))
    return False


def _is_rules(part: str) -> bool:
    return part.lower().endswith(".py") or _name(part) in (*shipped_names(), ALL)


def _rules(part: str, folder: Path) -> str | Path:
    is_file = part.lower().endswith(".py") or "/" in part or "\\" in part
    return local_path(part, folder) if is_file else _name(part)


def _name(part: str) -> str:
    return part.strip().lower().replace("_", "-").replace(" ", "-")
