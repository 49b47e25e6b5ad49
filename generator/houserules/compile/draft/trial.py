"""An effect with a condition is encoded as usual, and its edits are then taken back and kept."""

from typing import NamedTuple

from houserules.compile.draft.account import Account
from houserules.game import AttachmentKey
from houserules.game.document import Element
from houserules.rules.clause import Effect

Values = tuple[str, ...]
"""An option's entries, each with its count. With none, it has its default."""


class Trial:
    """What the editor notes while such an effect is encoded."""

    def __init__(self, name: str) -> None:
        self.name = name
        """Effects under different conditions may give one thing different values."""
        self.originals: dict[AttachmentKey, Element] = {}
        self.named: set[tuple[AttachmentKey, str]] = set()
        """The options that it set, if only to what they were."""
        self.added: list[AttachmentKey] = []
        self.removed: list[AttachmentKey] = []


class Setting(NamedTuple):
    """An option that is to have another value while an effect's conditions hold."""

    account: Account
    effect: Effect
    key: AttachmentKey
    option: str
    before: Values
    after: Values


class Lent(NamedTuple):
    """A support that these powers are to give while an effect's conditions hold."""

    account: Account
    effect: Effect
    support: AttachmentKey
    powers: tuple[str, ...]


class Sign(NamedTuple):
    """A marker for the attacker to have in a battle while an effect's conditions hold there."""

    marker: str
    beside: tuple[str, ...]
    """One of these, if there are any, must be in the battle: they stand for the situation."""
