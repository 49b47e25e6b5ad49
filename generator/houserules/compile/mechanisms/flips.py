"""Unit options that have another value during some steps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import Counted, Scalar, text_of
from houserules.game import vocabulary

Values = tuple[str, ...]


class _Flip(NamedTuple):
    values: Values
    outlasts_step: bool
    account: Account


class Flips:
    """Collects the values wanted, then writes the fewest triggers that set and restore them."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._wanted: dict[tuple[str, str], dict[str, _Flip]] = defaultdict(dict)
        draft.later(Phase.FINISH, self._write)

    def during(
        self,
        steps: Iterable[str],
        units: Iterable[str],
        /,
        *,
        outlasts_step: bool = False,
        **options: Scalar | list[str],
    ) -> None:
        """A list stands for an option that repeats. For one step, the last call holds.

        The engine fires `after` triggers before a step's own closing work, such as rockets. With
        `outlasts_step` the value holds through that too.
        """
        steps = list(steps)
        for unit in units:
            for option, value in options.items():
                values = tuple(value) if isinstance(value, list) else (text_of(value),)
                flip = _Flip(values, outlasts_step, self._draft.account)
                self._wanted[unit, option].update(dict.fromkeys(steps, flip))

    def _write(self) -> None:
        moments: dict[tuple[Account, str, Values, str], list[str]] = defaultdict(list)
        for (unit, option), by_step in self._wanted.items():
            for moment, values, account in self._changes(unit, option, by_step):
                moments[account, option, values, unit].append(moment)
        units: dict[tuple[Account, str, Values, Values], list[str]] = defaultdict(list)
        for (account, option, values, unit), when in moments.items():
            units[account, option, values, tuple(when)].append(unit)
        for (account, option, values, times), flipped in units.items():
            with self._draft.booked_to(account):
                self._draft.wiring.trigger(
                    f"{account.clause.id} sets {option}",
                    when=times,
                    unitType=":".join(flipped),
                    unitProperty=assignments(option, values),
                )
                self._own_up_to_clashes(flipped, option)

    def _changes(
        self, unit: str, option: str, by_step: dict[str, _Flip]
    ) -> Iterator[tuple[str, Values, Account]]:
        usual = resting(self._draft, unit, option)
        steps = self._draft.game.steps
        # A run stays within one player's steps, which the engine runs or skips together.
        runs = groupby(
            range(len(steps)),
            lambda i: (by_step.get(steps[i].name), steps[i].player, steps[i].max_run_count),
        )
        for (flip, _, _), indices in runs:
            if flip is None or flip.values == usual:
                continue
            first, *_ = run = list(indices)
            following = steps[(run[-1] + 1) % len(steps)].name
            yield f"before:{steps[first].name}", flip.values, flip.account
            if not flip.outlasts_step:
                yield f"after:{steps[run[-1]].name}", usual, flip.account
            elif following not in by_step:
                yield f"before:{following}", usual, flip.account

    def _own_up_to_clashes(self, units: Sequence[str], option: str) -> None:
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


def assignments(option: str, values: Values) -> list[Counted]:
    """A plain value would add to an option that accumulates; `-reset-` first empties it."""
    if values and vocabulary.options()["UnitAttachment"][option].repeat == "replaces":
        return [(option, values[0])]
    first, *rest = values or [""]
    return [(option, f"-reset-{first}"), *((option, value) for value in rest)]
