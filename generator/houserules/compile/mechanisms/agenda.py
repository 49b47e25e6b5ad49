"""What is called at each moment of a turn.

The engine fires the triggers of one moment in no set order, so one trigger calls them in turn.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from houserules.compile.draft import Draft, Phase
from houserules.game import Game, StepKind
from houserules.rules.events import Moment

ANCHORS = {
    Moment.BEFORE_PURCHASE: ("before", StepKind.PURCHASE),
    Moment.BEFORE_COMBAT_MOVE: ("before", StepKind.COMBAT_MOVE),
    Moment.BEFORE_BATTLE: ("before", StepKind.BATTLE),
    Moment.AFTER_BATTLE: ("after", StepKind.BATTLE),
    Moment.CAPTURE: ("after", StepKind.BATTLE),
    Moment.BEFORE_PLACEMENT: ("before", StepKind.PLACE),
    Moment.AFTER_PLACEMENT: ("after", StepKind.PLACE),
}
_LEAVE_THE_BOARD_ALONE = (
    "TechnologyDelegate",
    "TechActivationDelegate",
    "PurchaseDelegate",
    "NoPUPurchaseDelegate",
)


class Agenda:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._items: list[tuple[Callable[[], Iterable[str]], Sequence[str]]] = []
        draft.later(Phase.FINISH, self._write)

    def powers(self, moment: Moment) -> list[str]:
        """Those whose turn has this moment."""
        base = self._draft.base
        return [power for power in base.players if _turn(base, power, moment)]

    def beats(self, moment: Moment, power: str) -> int:
        """How many times in a row the engine looks at the board afresh at this moment."""
        if moment is not Moment.TURN_START:
            return 1
        base = self._draft.base
        first, *rest = _turn(base, power, moment)
        delegate = base.delegates.get(base.steps[first].delegate)
        return 3 if rest and delegate and delegate.kind in _LEAVE_THE_BOARD_ALONE else 1

    def at(
        self,
        moment: Moment,
        power: str,
        calls: Sequence[str],
        beat: int = 0,
        *,
        first: bool = False,
    ) -> None:
        """Makes calls in the power's turn, after those already asked for unless `first`."""
        item = lambda: [self._when(moment, power, beat)], calls
        self._items.insert(0 if first else len(self._items), item)

    def on(self, when: Iterable[str], calls: Sequence[str]) -> None:
        """Makes calls before or after steps that are known by name."""
        moments = list(when)
        self._items.append((lambda: moments, calls))

    def _when(self, moment: Moment, power: str, beat: int) -> str:
        game = self._draft.game
        steps = [game.steps[index].name for index in _turn(game, power, moment)]
        if moment is Moment.TURN_START:
            return f"{'after' if beat % 2 else 'before'}:{steps[beat // 2]}"
        side, _ = ANCHORS[moment]
        return f"{side}:{steps[0 if side == 'before' else -1]}"

    def _write(self) -> None:
        calls_at: dict[str, list[str]] = defaultdict(list)
        for moments, calls in self._items:
            for when in moments():
                calls_at[when] += calls
        alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for when, calls in calls_at.items():
            if calls:
                alike[tuple(calls)].append(when)
        for calls, whens in alike.items():
            label = f"House rules {whens[0]}"
            self._draft.wiring.trigger(label, when=whens, activateTrigger=list(calls))


def _turn(game: Game, power: str, moment: Moment) -> list[int]:
    """The power's steps of every round that the moment can stand beside."""
    return [
        index
        for index, step in enumerate(game.steps)
        if step.player == power and step.kind is not StepKind.BID and step.max_run_count is None
        if moment is Moment.TURN_START or step.kind is ANCHORS[moment][1]
    ]
