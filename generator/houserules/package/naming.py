"""Names by which TripleA, and a player at its game chooser, can tell two builds apart."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from houserules.compile.report import Fidelity, Target
from houserules.game.bases import Base
from houserules.rules.ruleset import Value

_SHOWN = 28
"""About how much of a name the chooser's list shows."""
_BEFORE_CODE = 18
_LONGEST = 64


class Request(NamedTuple):
    """All that sets one build of a base apart from another."""

    rules: Sequence[str]
    parameters: Mapping[str, Value]
    """Those that are not at their default, as `sf.cost`."""
    target: Target
    replaced: Sequence[str] = ()
    """Shipped rule sets for which a user's own file stands in."""


class Names(NamedTuple):
    map: str
    game: str
    key: str
    """Equal for builds that differ in nothing but their engine."""


def names_for(base: Base, request: Request, title: str | None = None, stem: str = "") -> Names:
    """`title` and `stem` take the place of the base's name in the game's and the map's."""
    label = base.short_name.title() if base.short_name else _shortened(base.game.name)
    details, engine = _details(request), _engine(request.target)
    identity = (label, stem, request.rules, details, request.replaced)
    key, code = _digest(identity), _digest((identity, engine))[:4]

    rest = "".join(f" + {rule}" for rule in request.rules)
    if brackets := [*details, *engine] if rest or title else ["no house rules", *details, *engine]:
        rest += f" ({', '.join(brackets)})"
    head = title or label
    slug = _slug(f"{label} {stem} {rest}")
    # Newest ignores the underscores in a map's name, so only whole shipped words are safe alone.
    is_plain = not (request.parameters or request.target.roles or request.replaced)
    if not (is_plain and base.short_name and stem.isascii() and len(slug) <= _LONGEST):
        slug = f"{slug[: _LONGEST - 5].rstrip('_')}_{code}"
    if request.replaced or (rest and len(head + rest) > _SHOWN):
        return Names(slug, _with_code(head, rest, code), key)
    return Names(slug, head + rest, key)


def _details(request: Request) -> list[str]:
    alone = {name.partition(".")[0] for name in request.parameters} == set(request.rules[:2])
    details = [
        f"{name.partition('.')[2] if alone and len(request.rules) == 1 else name} {_spelled(value)}"
        for name, value in sorted(request.parameters.items())
    ]
    details += (
        f"{role}: {'/'.join(units)}" for role, units in sorted(request.target.roles.items())
    )
    fidelity = request.target.fidelity
    return details if fidelity is Fidelity.DEFAULT else [*details, fidelity.value]


def _engine(target: Target) -> list[str]:
    return [] if target.engine is Target().engine else [target.engine.value]


def _spelled(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) if str(value).isprintable() else ascii(value)


def _with_code(head: str, rest: str, code: str) -> str:
    """Puts the code early enough to be seen, between two words where it can."""
    cut = len(head) if len(head) <= _BEFORE_CODE else head.rfind(" ", 1, _BEFORE_CODE + 1)
    cut = cut if cut > 0 else _BEFORE_CODE
    name = f"{head[:cut]} #{code} {(head[cut:] + rest).lstrip()}".rstrip()
    return name if len(name) <= _LONGEST else f"{name[: _LONGEST - 3].rstrip(' +,(')}..."


def _shortened(game_name: str) -> str:
    return re.sub(r"World War (II|2)\b", "WW2", " ".join(game_name.split())) or "Game"


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[a-z0-9]+", letters.lower())) or "map"


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
