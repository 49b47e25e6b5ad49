"""The public record of one change."""

from collections.abc import Mapping
from typing import NamedTuple

from houserules.diff.facts import Value


class Change(NamedTuple):
    kind: str
    """What changed: `unit`, `purchase`, `connection`, `trigger`, `clause` and so on."""
    name: str
    action: str
    """`added`, `removed` or `changed`."""
    text: str
    """The change in words. The wording may improve from one release to the next."""
    owner: str | None = None
    """What it is attached to, or the other half of a connection or a relationship."""
    field: str | None = None
    """The option or other part that changed; None where the whole came or went."""
    key: str | None = None
    """Which entry of the field: the resource of a cost, the territory of a starting unit."""
    old: Value | Mapping[str, Value] | None = None
    new: Value | Mapping[str, Value] | None = None
    clause: str | None = None
    """The house rule that generated it, where that is known."""


ADDED, REMOVED, CHANGED = "added", "removed", "changed"
ABOUT = "about"
"""The kind of a change that has no say in how the game plays."""
