"""National objectives."""

from dataclasses import KW_ONLY

from houserules.rules.core.parts import Conditions, Guarded
from houserules.rules.roles import Places, Powers


class Objective(Guarded):
    """A national objective: `bonus` IPCs in each turn that ends with these territories held.

    `at_least` asks for only some of them, and `with_allies` counts those that allies hold. With
    `each` it pays for every one that is held. It pays `only` while those conditions hold too.
    `name` is that of its attachment.
    """

    powers: Powers
    territories: Places | None = None
    _: KW_ONLY
    bonus: int
    at_least: int | None = None
    with_allies: bool = False
    only: Conditions = ()
    name: str | None = None
    each: bool = False

    def validate(self) -> None:
        self.require_at_least(1, "at_least")
        if self.each and self.territories is None:
            raise self.error("needs territories to pay for each of")
