"""Turns that lack the step which another step of theirs leads to."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Subject
from houserules.check.supply import supply_of
from houserules.game import Step, StepKind
from houserules.game.phases import PHASES, phase_of

_WON_AT_ROUND_END = (
    *("Total Victory", "Honorable Surrender", "Projection of Power"),
    *("Economic Victory", "Triggered Victory"),
)


def faults(subject: Subject) -> Iterator[Fault]:
    for player in subject.game.players:
        steps = [step for step in subject.game.steps if step.player == player]
        yield from _turn(subject, player, steps)
    yield from _round(subject)


def _turn(subject: Subject, player: str, steps: list[Step]) -> Iterator[Fault]:
    supply = supply_of(subject)
    phases = [phase_of(step) for step in steps]

    def lacks(phase: str, after: str, outcome: str) -> Iterator[Fault]:
        if after in phases and phase not in phases:
            step, wanted = steps[phases.index(after)], PHASES[phase]
            name = step.name.removesuffix(PHASES[after].suffix) + wanted.suffix
            message = f"{quoted(player)} has no {phase} step, so {outcome}"
            where = f"after {quoted(step.name)}" if phase == "battle" else "late in its turn"
            fix = f"Add a step {quoted(name)} on the {wanted.delegate}, {where}."
            yield Fault(Code.MISSING_STEP, message, fix, step.element)

    if any(player in buyers for buyers in supply.sold.values()):
        yield from lacks("place", "purchase", "the units that it buys never reach the board")
        yield from lacks("end turn", "purchase", "it never collects income")
    elif "purchase" in phases and not supply.rules[player]:
        yield Fault(
            Code.MISSING_FRONTIER,
            f"{quoted(player)} has a purchase step, but nothing is on sale to it",
            "Give it a <playerProduction> whose frontier has rules, or remove the step.",
            steps[phases.index("purchase")].element,
        )
    if subject.game.players[player].element.get("defaultType") != "DoesNothing":
        yield from lacks("battle", "combat move", "its attacks are not fought in its turn")
    if {"battle", "combat move"} <= set(phases):
        first_move = phases.index("combat move")
        if "battle" not in phases[first_move:]:
            battle, move = steps[phases.index("battle")], steps[first_move]
            message = f"{quoted(battle.name)} comes before the attacks that it is to fight"
            fix = f"Move it below {quoted(move.name)}."
            yield Fault(Code.MISSING_STEP, message, fix, battle.element)


def _round(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    if not game.steps:
        return
    if all(subject.delegate_of(step) != "InitializationDelegate" for step in game.steps):
        yield Fault(
            Code.MISSING_STEP,
            "no step sets the game up, so no territory has an original owner to be liberated "
            "for, and no unit starts on its transport",
            'Begin the sequence with a step on an InitializationDelegate, with maxRunCount="1".',
            game.steps[0].element,
        )
    if all(step.kind is not StepKind.END_ROUND for step in game.steps):
        for name in _WON_AT_ROUND_END:
            if not subject.is_always_off(name):
                message = f"no step ends the round, so nobody can win by the property '{name}'"
                fix = "End the sequence with a step on an EndRoundDelegate."
                yield Fault(Code.MISSING_STEP, message, fix, game.properties[name].element)
