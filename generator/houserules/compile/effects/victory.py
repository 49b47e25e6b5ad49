"""A victory check at the end of a set round."""

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.wiring import before
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.terrain import territories_of
from houserules.game import StepKind
from houserules.rules.victory import Hold, Victory
from houserules.wording import listed, spoken


@encodes(Victory, Phase.EVENTS)
def victory(effect: Victory, draft: Draft) -> None:
    powers = draft.names.powers(effect.powers)
    others = [power for power in draft.names.movers if power not in powers]
    # The engine announces a victory through the delegate of this very name.
    steps = [
        s for s in draft.base.steps if s.kind is StepKind.END_ROUND and s.delegate == "endRound"
    ]
    if not steps:
        raise Missing("This game has no end of round at which to declare a winner.")
    goals = [test for goal in effect.goals for test in _tests(goal, powers, draft)]
    wiring, clause = draft.wiring, draft.account.clause.id
    due = wiring.condition(f"Round {effect.after_round}", rounds=effect.after_round)
    met = wiring.condition(f"{clause} goals are met", conditions=":".join(goals))
    missed = wiring.condition(f"{clause} goals are missed", conditions=met, invert=True)
    for winners, outcome, verb in ((powers, met, "reached"), (others, missed, "did not reach")):
        if not winners:
            continue
        trigger = wiring.trigger(
            f"{clause} victory",
            when=before([steps[-1].name]),
            conditions=[due, outcome],
            players=":".join(winners),
        )
        trigger.add(victory=trigger.name)
        draft.text(
            "notifications.properties",
            trigger.name,
            f"Victory for the {_sides(winners)}: the {_sides(powers)} {verb} their goals by the "
            f"end of round {effect.after_round}.",
        )
    draft.account.triggers(
        "victory-check", f"TripleA declares the winner at the end of round {effect.after_round}."
    )
    draft.ai_warnings.append("Computer players do not know the new victory conditions.")


def _tests(goal: Hold, powers: list[str], draft: Draft) -> list[str]:
    territories = territories_of(goal.territories, draft)
    garrison = draft.names.units(goal.garrison) if goal.garrison else None
    needed = goal.at_least or len(territories)
    if needed > len(territories):
        raise goal.error(f"asks for {needed} of only {len(territories)} territories")
    label, players, among = (
        f"{draft.account.clause.id} goal",
        ":".join(powers),
        ":".join(territories),
    )
    tests = [
        draft.wiring.condition(label, players=players, directOwnershipTerritories=(among, needed))
    ]
    if garrison:
        tests.append(
            draft.wiring.condition(
                label,
                players=players,
                directPresenceTerritories=(among, 1),
                unitPresence=(":".join(garrison), goal.strength),
            )
        )
    return tests


def _sides(powers: list[str]) -> str:
    return listed(map(spoken, powers))
