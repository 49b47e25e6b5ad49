"""Where the extra steps fall in a power's turn."""

from houserules.game import Step, StepKind
from houserules.model.report import Compilation, ExtraStep
from houserules.notes.page import Detail, Passage
from houserules.wording import listed, spoken

_LANDMARKS = {
    StepKind.TECHNOLOGY: "research",
    StepKind.POLITICS: "politics",
    StepKind.PURCHASE: "purchases",
    StepKind.COMBAT_MOVE: "the combat move",
    StepKind.BATTLE: "the battles",
    StepKind.NON_COMBAT_MOVE: "the non-combat move",
    StepKind.PLACE: "placement",
    StepKind.END_TURN: "income is collected",
}


def step_entries(compilation: Compilation) -> list[Passage]:
    """One entry for each extra step, in turn order."""
    turns: dict[str | None, list[Step]] = {}
    for step in compilation.game.steps:
        turns.setdefault(step.player, []).append(step)
    added = {name for s in compilation.steps for names in s.steps.values() for name in names}
    # A step's place is told from one power's turn: the power with most of the extra steps.
    powers = sorted(turns, key=lambda power: -sum(step.name in added for step in turns[power]))
    everyone = {power for power in turns if power and _fights(turns[power])}
    placed = []
    for extra in (extra for extra in compilation.steps if extra.steps):
        earlier = _steps_before(extra, [turns[power] for power in powers])
        details = [Detail("When", [_moment([s for s in earlier if s.name not in added])])]
        if not everyone <= extra.steps.keys():
            details.append(Detail("Who", [listed(map(spoken, extra.steps)) + "."]))
        placed.append((len(earlier), Passage(extra.title, extra.instruction, details)))
    return [entry for _, entry in sorted(placed, key=lambda pair: pair[0])]


def _steps_before(extra: ExtraStep, turns: list[list[Step]]) -> list[Step]:
    names = {name for names in extra.steps.values() for name in names}
    for turn in turns:
        for position, step in enumerate(turn):
            if step.name in names:
                return turn[:position]
    return []


def _moment(earlier: list[Step]) -> str:
    known = [_LANDMARKS[step.kind] for step in earlier if step.kind in _LANDMARKS]
    return f"After {known[-1]}." if known else "At the start of the turn."


def _fights(turn: list[Step]) -> bool:
    return any(step.kind is StepKind.COMBAT_MOVE for step in turn)
