"""A victory check at the end of a round."""

from collections.abc import Callable, Sequence
from zlib import crc32

from houserules.rules.clause import Effect, Effects
from houserules.rules.core.changes import Win
from houserules.rules.core.conditions import HeldBy, Present, Round
from houserules.rules.core.control import MOST_TIMES, If
from houserules.rules.core.events import Event
from houserules.rules.core.moments import Moment
from houserules.rules.core.parts import Condition, every
from houserules.rules.core.reading import BaseGame, FromGame
from houserules.rules.declaration import caller
from houserules.rules.library.tally import Tally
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


def Victory(
    powers: Powers,
    goals: Goal | Condition | Sequence[Goal | Condition],
    *,
    after_round: int | None = None,
    held_for: int = 0,
) -> Effect:
    """At the end of a round, `powers` win if they meet every goal: a `Hold`, or any condition.

    With `held_for`, the goals must also have been met after every turn of so many whole rounds.
    With `after_round`, that round alone counts, and if they have not won the others do.
    """
    wanted = goals if isinstance(goals, Sequence) else [goals]
    if not wanted or not all(isinstance(goal, Condition) or callable(goal) for goal in wanted):
        raise caller().error("Victory needs conditions or goals, such as Hold('Egypt')")
    if held_for and after_round is not None:
        raise caller().error("Victory takes after_round= or held_for=, but not both")
    if not 0 <= held_for <= MOST_TIMES:
        raise caller().error(f"Victory can wait from 0 to {MOST_TIMES} rounds, not {held_for}")
    due = () if after_round is None else Round(after_round, after_round)
    by_then = "" if after_round is None else f" by the end of round {after_round}"

    def check(game: BaseGame) -> Effects:
        side = game.powers(powers)
        others = [power for power in game.powers() if power not in side and by_then]

        def win(winners: list[str], verb: str) -> list[Win]:
            text = (
                f"Victory for the {listed(map(spoken, winners))}: the {listed(map(spoken, side))} "
                f"{verb} their goals{by_then}."
            )
            return [Win(winners, text)] if winners else []

        met = [goal if isinstance(goal, Condition) else goal(side) for goal in wanted]
        verdict = If(met, win(side, "reached"), win(others, "did not reach"))
        watch = []
        if held_for:
            # Two victories for one side must not share a count.
            rounds = Tally(f"Goals kept {crc32(repr((side, met)).encode()):x}", up_to=held_for)
            verdict = If(met, If(rounds.at_least(held_for), win(side, "kept"), rounds.add()))
            lost = rounds.at_least(1) & ~every(met)
            watch = [
                Event(
                    "The goals are lost",
                    rounds.reset(),
                    at=Moment.TURN_END,
                    turn="any",
                    powers=side[0],
                    only=lost,
                )
            ]
        return watch, Event(
            "The victory check", verdict, at=Moment.ROUND_END, powers=side[0], only=due
        )

    return FromGame(check)
