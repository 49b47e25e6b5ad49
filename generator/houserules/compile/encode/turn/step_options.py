"""Unit options that have another value during some steps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import Listed, Scalar, text_of
from houserules.compile.ir.program import Edge
from houserules.compile.ir.statements import If, SetUnitOption
from houserules.compile.ir.tests import TRUE, Test

Values = tuple[str, ...]


class _Wanted(NamedTuple):
    values: Values
    outlasts_step: bool
    only: Test
    account: Account


class _StepValue(NamedTuple):
    account: Account
    option: str
    values: Values
    only: Test


class StepOptions:
    """Collects the values wanted, then writes the fewest triggers that set and restore them."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._wanted: dict[tuple[str, str], dict[str, _Wanted]] = defaultdict(dict)

    def during(
        self,
        steps: Iterable[str],
        units: Iterable[str],
        /,
        *,
        outlasts_step: bool = False,
        only: Test = TRUE,
        **options: Scalar | list[Listed],
    ) -> None:
        """A list stands for an option that repeats. For one step, the last call holds.

        The engine fires `after` triggers before a step's own closing work, such as rockets. With
        `outlasts_step` the value holds through that too. Unless `only` holds as a step starts, the
        usual value stays, and the game's history is spared an entry for each unit.
        """
        steps = list(steps)
        for unit in units:
            for option, value in options.items():
                values = tuple(map(text_of, value if isinstance(value, list) else [value]))
                wanted = _Wanted(values, outlasts_step, only, self._draft.account)
                self._wanted[unit, option].update(dict.fromkeys(steps, wanted))

    def steps_that_set(self, unit: str, option: str) -> frozenset[str]:
        return frozenset(self._wanted.get((unit, option), ()))

    def value_in(self, step: str, unit: str, option: str) -> Values:
        wanted = self._wanted.get((unit, option), {}).get(step)
        return wanted.values if wanted else resting(self._draft, unit, option)

    def finish(self) -> None:
        moments: dict[tuple[_StepValue, str], list[Edge]] = defaultdict(list)
        for (unit, option), by_step in self._wanted.items():
            for moment, setting in self._changes(unit, option, by_step):
                moments[setting, unit].append(moment)
        units: dict[tuple[_StepValue, tuple[Edge, ...]], list[str]] = defaultdict(list)
        for (setting, unit), when in moments.items():
            units[setting, tuple(when)].append(unit)
        for (setting, times), changed in units.items():
            with self._draft.booked_to(setting.account):
                self._write(setting, times, changed)
                self._report_clashes(changed, setting.option)

    def _write(self, setting: _StepValue, times: Sequence[Edge], units: Sequence[str]) -> None:
        draft, label = self._draft, f"{setting.account.clause.id} sets {setting.option}"
        change = SetUnitOption(tuple(units), setting.option, setting.values)
        if setting.only != TRUE:
            draft.on(times, label, [If(setting.only, (change,))], "early")
        else:
            draft.on(times, label, [change], "at once")

    def _changes(
        self, unit: str, option: str, by_step: dict[str, _Wanted]
    ) -> Iterator[tuple[Edge, _StepValue]]:
        usual = resting(self._draft, unit, option)
        steps = self._draft.game.steps
        # A run stays within one player's steps, which the engine runs or skips together.
        runs = groupby(
            range(len(steps)),
            lambda i: (by_step.get(steps[i].name), steps[i].player, steps[i].max_run_count),
        )
        for (wanted, _, _), indices in runs:
            if wanted is None or wanted.values == usual:
                continue
            first, *_ = run = list(indices)
            following = steps[(run[-1] + 1) % len(steps)].name
            setting = _StepValue(wanted.account, option, wanted.values, wanted.only)
            restored = _StepValue(wanted.account, option, usual, only=TRUE)
            yield Edge("before", steps[first].name), setting
            if not wanted.outlasts_step:
                yield Edge("after", steps[run[-1]].name), restored
            elif following not in by_step:
                yield Edge("before", following), restored

    def _report_clashes(self, units: Sequence[str], option: str) -> None:
        for trigger in self._draft.base.attachments_of("TriggerAttachment"):
            changed = (value.rpartition(":")[2] for value in trigger.values("unitProperty"))
            if option in changed and (
                clash := [unit for unit in units if unit in trigger.names("unitType")]
            ):
                self._draft.account.approximate(
                    "overrides-base-trigger",
                    f"This game changes the {option} of {self._draft.spoken(*clash)} during "
                    "play, and this rule sets it back each turn.",
                )


def resting(draft: Draft, unit: str, option: str) -> Values:
    """What an option is when no trigger has changed it."""
    options = draft.unit(unit)
    return tuple(options.values(option) or filter(None, [options.text(option)]))
