"""Markers: pieces that triggers put down, to give a support or to stand for something."""

from collections import defaultdict
from collections.abc import Iterable

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.parts import OptionValue
from houserules.model.report import NewUnit
from houserules.wording import spoken


class Markers:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._names: dict[str, str] = {}
        self._sweeps: dict[tuple[str, tuple[str, ...]], dict[str, None]] = defaultdict(dict)
        draft.later(Phase.FINISH, self._write_sweeps)

    def add(
        self, name: str, description: str, /, *, icon: str | None = None, **options: OptionValue
    ) -> str:
        """A marker's name in this game; it is added once. It joins battles and is never hit.

        With `isSuicideOnAttack=True` (2.5 and newer) it is gone after the first combat round.
        """
        draft = self._draft
        if name not in self._names:
            taken = {unit.casefold() for unit in draft.game.units}
            free = name
            while free.casefold() in taken:
                free += "_marker"
            self._names[name] = free
            draft.edit.add_element("unitList", "unit", name=free)
            key = draft.edit.ensure("UnitAttachment", free)
            draft.edit.overwrite(key, **{"isInfrastructure": True} | options)
            clause = draft.account.clause.id
            draft.new_units[free] = NewUnit(free, spoken(name), "marker", icon, clause, description)
        return self._names[name]

    def sweep(self, marker: str, owners: Iterable[str], when: Iterable[str]) -> None:
        """Takes all of these owners' markers of one kind off the board."""
        self._sweeps[":".join(owners), tuple(when)][marker] = None

    def _write_sweeps(self) -> None:
        for (owners, when), markers in self._sweeps.items():
            # Several `all:` options in one trigger can crash the engine; one option may list many.
            everything = ":".join(["all", *markers]), 9999
            self._draft.wiring.trigger(
                "Markers are cleared", when=when, players=owners, removeUnits=everything
            )
