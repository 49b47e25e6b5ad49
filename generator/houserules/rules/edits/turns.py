"""The order of the turns, and of the phases within them.

A phase is `bid`, `bid placement`, `technology`, `technology activation`, `politics`, `actions`,
`purchase`, `combat move`, `airborne move`, `battle`, `non-combat move`, `place` or `end turn`.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from houserules.rules.edits.edit import Edit
from houserules.rules.roles import Powers


class TurnOrder(Edit):
    """These powers play in this order: among themselves, or directly `before` or `after` another.

    With `bids`, it is the order of the bids instead.
    """

    powers: str | Sequence[str]
    _: KW_ONLY
    before: str | None = None
    after: str | None = None
    bids: bool = False

    def validate(self) -> None:
        alone = isinstance(self.powers, str) or len(self.powers) < 2
        if alone or (self.before and self.after):
            self.require_one("before", "after")


class _Placed(Edit):
    phase: str
    _: KW_ONLY
    before: str | None = None
    after: str | None = None
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_one("before", "after")


class PhaseOrder(_Placed):
    """A phase comes directly `before` or `after` another.

    The combat move keeps the politics before it and the airborne move after it.
    """


class AddPhase(_Placed):
    """Turns gain a phase, directly `before` or `after` another."""


class RemovePhase(Edit):
    """Turns lose a phase."""

    phase: str
    _: KW_ONLY
    powers: Powers | None = None


class ChangePhase(Edit):
    """A phase gets another `title` on the screen, or another `name` in the game file.

    `shared_with` lists the powers who play it as one. In a game by forum or e-mail, `posted` says
    whether it offers to post the turn, and `summary_of` whose turns the post covers.
    """

    phase: str
    _: KW_ONLY
    powers: Powers | None = None
    title: str | None = None
    name: str | None = None
    shared_with: Sequence[str] | None = None
    posted: bool | None = None
    summary_of: Sequence[str] | None = None

    def validate(self) -> None:
        self.require_some("title", "name", "shared_with", "posted", "summary_of")
        if self.name is not None:
            self.require_name(self.name)
