"""Markers: pieces that triggers put down, to give a support or to stand for something."""

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import OptionValue
from houserules.compile.ir.program import after
from houserules.compile.ir.statements import EVERY_ONE, EVERYWHERE, If, Remove
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has
from houserules.game import StepKind
from houserules.model.report import NewUnit
from houserules.wording import spoken


class Markers:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._names: dict[str, str] = {}
        self._swept: dict[str, Account] = {}

    def name(self, wanted: str) -> str:
        """What a marker is called in this game. Asking adds nothing."""
        if wanted not in self._names:
            units = (*self._draft.base.units, *self._draft.new_units, *self._names.values())
            taken, free = {unit.casefold() for unit in units}, wanted
            while free.casefold() in taken:
                free += "_marker"
            self._names[wanted] = free
        return self._names[wanted]

    def add(
        self, name: str, description: str, /, *, icon: str | None = None, **options: OptionValue
    ) -> str:
        """A marker's name in this game; it is added once. It joins battles and is never hit.

        With `isSuicideOnAttack=True` (2.5 and newer) it is gone after the first combat round.
        """
        draft, free = self._draft, self.name(name)
        if free not in draft.new_units:
            draft.edit.add_element("unitList", "unit", name=free)
            key = draft.edit.ensure("UnitAttachment", free)
            draft.edit.overwrite(key, **{"isInfrastructure": True} | options)
            clause = draft.account.clause.id
            draft.new_units[free] = NewUnit(free, spoken(name), "marker", icon, clause, description)
        return free

    def sweep_after_battles(self, marker: str) -> None:
        """Takes everyone's markers of one kind off the board, once all else has seen them."""
        self._swept.setdefault(marker, self._draft.account)

    def finish(self) -> None:
        if not self._swept:
            return
        draft, markers = self._draft, tuple(self._swept)
        everyone = tuple(draft.base.players)
        # Several `all:` options in one trigger can crash the engine; one option may list many.
        sweep = Remove(everyone, EVERYWHERE, markers, EVERY_ONE)
        body = [If(Has(everyone, WHOLE_MAP, (Force(markers),)), (sweep,))]
        with draft.booked_to(self._swept[markers[0]]):
            draft.on(after(draft.steps(StepKind.BATTLE)), "Markers are cleared", body, "late")
