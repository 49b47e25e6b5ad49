"""Unit options that triggers set at the same steps of every round, whatever the board is like.

That is how a game gives an option to one power only, or hides it outside battles.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from copy import copy

from houserules.game import Attachment, Game, StepKind
from houserules.game.attachments import Option, spelled_out

_SINGLE_VALUE = re.compile(r"(-?\d+|true|false):(?!artillery|unitSupportCount)\w+")
"""Lists add up, and the engine turns the old artillery options into supports as it loads."""


class Timetable:
    def __init__(
        self, game: Game, triggers: Sequence[Attachment], is_certain: Callable[[Attachment], bool]
    ) -> None:
        steps = [step for step in game.steps if step.max_run_count is None]
        edges = [f"{side}:{step.name}" for step in steps for side in ("before", "after")]
        times = {edge: time for time, edge in enumerate(edges)}
        self._battles = {
            step.player: times[f"before:{step.name}"]
            for step in reversed(steps)
            if step.kind is StepKind.BATTLE
        }
        changes: dict[tuple[str, str], list[tuple[int, str]]] = defaultdict(list)
        irregular = set()
        for trigger in triggers:
            when = [times.get(edge, -1) for edge in trigger.values("when") or [""]]
            for unit, change in _unit_changes(trigger):
                value, _, option = change.rpartition(":")
                changes[unit, option] += [(time, value) for time in when]
                if -1 in when or not (_SINGLE_VALUE.fullmatch(change) and is_certain(trigger)):
                    irregular.add((unit, option))
        self.changes = {key: sorted(each) for key, each in changes.items() if key not in irregular}
        """For each unit and option, the times in a round and the values that it then gets."""

    def in_battles_of(self, attacker: str, unit: Attachment) -> Attachment:
        """The unit's options in this power's battle step, in any round after the first."""
        if (battle := self._battles.get(attacker)) is None:
            return unit
        for (name, option), changes in self.changes.items():
            if name == unit.target:
                _, value = ([each for each in changes if each[0] <= battle] or changes)[-1]
                written = spelled_out(Option(option, value, unit.element))
                unit = copy(unit)
                unit.settings = unit.settings | {o: [v] if v else [] for o, v in written}
        return unit


def _unit_changes(trigger: Attachment) -> Iterator[tuple[str, str]]:
    for unit in trigger.names("unitType"):
        yield from ((unit, change) for change in trigger.values("unitProperty"))
