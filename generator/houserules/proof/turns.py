"""Finding steps in a game's sequence by what they are for."""

from collections.abc import Iterable, Sequence

from houserules.game import StepKind
from houserules.model.report import Compilation


class Turns:
    def __init__(self, compilation: Compilation) -> None:
        self._steps = compilation.game.steps
        self._purposes = {
            name: extra.purpose
            for extra in compilation.steps
            for names in extra.steps.values()
            for name in names
        }

    @property
    def powers(self) -> list[str]:
        """Those who have a turn, in order of play."""
        regular = (step for step in self._steps if step.kind != StepKind.BID)
        return list(dict.fromkeys(step.player for step in regular if step.player))

    def name(self, index: int) -> str:
        return self._steps[index].name

    def find(self, kind: str, power: str) -> list[int]:
        """The indexes of a power's steps of this kind, with this purpose, or of this name."""
        return [
            index
            for index, step in enumerate(self._steps)
            if step.name == kind
            or (step.player in (power, None) and self._purposes.get(step.name, step.kind) == kind)
        ]

    def first_of_turn(self, power: str) -> int:
        return next(
            index
            for index, step in enumerate(self._steps)
            if step.player == power and step.kind != StepKind.BID and step.max_run_count is None
        )

    def has(self, power: str, kinds: Iterable[str]) -> bool:
        return all(self.find(kind, power) for kind in kinds)


def soonest(indexes: Sequence[int], start: int) -> int:
    """The first of these steps to come, counting from `start` and on into the next round."""
    return min(indexes, key=lambda index: (index < start, index))
