"""Names by which TripleA, and a player at its game chooser, can tell two builds apart."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from houserules.game import Engine
from houserules.game.bases import Base
from houserules.model.manifest import Names
from houserules.model.report import Fidelity, Target
from houserules.rules.ruleset import Value

_SHOWN = 28
"""About how much of a name the chooser's list shows."""
_BEFORE_CODE = 18
_LONGEST = 64


class Identity(NamedTuple):
    """All that sets one build of a base apart from another."""

    rules: Sequence[str]
    parameters: Mapping[str, Value]
    """Those that are not at their default, as `sf.cost`."""
    target: Target
    has_own: bool = False
    """Whether some of the rules come from a user's file."""
    replaced: Sequence[str] = ()
    """Shipped rule sets for which a user's own file stands in."""
    engine: Engine | None = None
    """The engine that the names mention, if any."""
    edited: bool = False
    """Whether the base is a build of ours that has been edited since."""


def names_for(base: Base, identity: Identity, title: str | None = None, stem: str = "") -> Names:
    """`title` and `stem` take the place of the base's name in the game's and the map's."""
    label = base.short_name.title() if base.short_name else _shortened(base.game.name)
    details, engine = _details(identity), [identity.engine.value] if identity.engine else []
    parts = (label, stem, identity.rules, details, identity.replaced)
    key, code = _digest(parts), _digest((parts, engine))[:4]

    bare = "edited" if identity.edited else "no house rules"
    flags = [*([] if identity.rules or title else [bare]), *details, *engine]
    rest = "".join(f" + {rule}" for rule in identity.rules)
    rest += f" ({', '.join(flags)})" if flags else ""

    slug = _slug(f"{label} {stem} {rest}")
    if not (base.short_name and stem.isascii() and _is_plain(identity) and len(slug) <= _LONGEST):
        slug = f"{slug[: _LONGEST - 5].rstrip('_')}_{code}"
    head = title or label
    if identity.replaced or (rest and len(head + rest) > _SHOWN):
        return Names(slug, _with_code(head, rest, code), key)
    return Names(slug, head + rest, key)


def file_stem(names: Names, variant: str, title: str | None) -> str:
    """A variant's file keeps its name when its base changes, unless flags make it another game."""
    return _slug(variant) if variant.isascii() and names.game == (title or variant) else names.map


def named_engine(engine: Engine, *, asked_for: bool) -> Engine | None:
    """Scripts rely on these names: 2.5 goes unnamed, and so does the default unless asked for."""
    return engine if engine is Engine.V1_9 or (engine is Engine.NEWEST and asked_for) else None


def _is_plain(identity: Identity) -> bool:
    """Whether its words alone tell it apart, even run together as the newest TripleA reads them."""
    mixes_own = identity.has_own and len(identity.rules) > 1
    return not (identity.parameters or identity.target.roles or identity.replaced or mixes_own)


def _details(identity: Identity) -> list[str]:
    obvious = f"{identity.rules[0]}." if len(identity.rules) == 1 else ""
    details = [
        f"{name.removeprefix(obvious)} {_spelled(value)}"
        for name, value in sorted(identity.parameters.items())
    ]
    for role, units in sorted(identity.target.roles.items()):
        details.append(f"{role}: {'/'.join(units)}")
    fidelity = identity.target.fidelity
    return details if fidelity is Fidelity.DEFAULT else [*details, fidelity.value]


def _spelled(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) if str(value).isprintable() else ascii(value)


def _with_code(head: str, rest: str, code: str) -> str:
    """Puts the code early enough to be seen."""
    name = f"{head} #{code}{rest}" if len(head) <= _BEFORE_CODE else f"#{code} {head}{rest}"
    return name if len(name) <= _LONGEST else f"{name[: _LONGEST - 3].rstrip(' +,(')}..."


def _shortened(game_name: str) -> str:
    return re.sub(r"World War (II|2)\b", "WW2", " ".join(game_name.split())) or "Game"


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[a-z0-9]+", letters.lower())) or "map"


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
