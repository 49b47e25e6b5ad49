"""A victory check at the end of a set round."""

from collections.abc import Callable, Sequence

from houserules.rules.clause import Effect
from houserules.rules.core.changes import Win
from houserules.rules.core.conditions import HeldBy, Present, Round
from houserules.rules.core.control import If
from houserules.rules.core.events import Event
from houserules.rules.core.moments import Moment
from houserules.rules.core.parts import Condition
from houserules.rules.core.reading import BaseGame, FromGame
from houserules.rules.declaration import caller
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers
from houserules.wording import listed, spoken

Goal = Callable[[Powers], Condition]


def Hold(
    territories: Places,
    *,
    at_least: int | None = None,
    garrison: Units | None = None,
    strength: int = 1,
) -> Goal:
    """A goal: to own all of these territories, or `at_least` some.

    With `garrison`, one of them must also hold `strength` of those units.
    """

    def reached_by(powers: Powers) -> Condition:
        held = HeldBy(powers, territories, at_least=at_least)
        if garrison is None:
            return held
        return held & Present(garrison, strength, whose=powers, where=territories)

    reached_by("own")  # So that a wrong argument is reported at its own line.
    return reached_by


def Victory(powers: Powers, goals: Sequence[Goal | Condition], *, after_round: int) -> Effect:
    """At the end of a round, `powers` win if they meet every goal. If not, the others win.

    A goal is a `Hold`, or any condition.
    """
    if not isinstance(goals, Sequence) or not goals:
        raise caller().error("Victory needs at least one goal, such as [Hold('Egypt')]")
    due = Round(after_round, after_round)

    def check(game: BaseGame) -> Effect:
        side = game.powers(powers)
        others = [power for power in game.powers() if power not in side]

        def win(winners: list[str], verb: str) -> list[Win]:
            text = (
                f"Victory for the {listed(map(spoken, winners))}: the {listed(map(spoken, side))} "
                f"{verb} their goals by the end of round {after_round}."
            )
            return [Win(winners, text)] if winners else []

        met = [goal if isinstance(goal, Condition) else goal(side) for goal in goals]
        verdict = If(met, win(side, "reached"), win(others, "did not reach"))
        return Event("The victory check", verdict, at=Moment.ROUND_END, powers=side[0], only=due)

    return FromGame(check)
