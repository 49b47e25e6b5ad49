"""The order of turns and of their phases."""

from collections.abc import Collection, Sequence

from houserules.compile.draft import Draft, Missing, tree
from houserules.compile.edits.lookup import one_power
from houserules.errors import suggestion
from houserules.game import Step, StepKind, vocabulary
from houserules.game.document import Element, children
from houserules.game.phases import PHASES, phase_of, turns_of
from houserules.rules import edits
from houserules.rules.clause import Effect
from houserules.wording import listed, spoken


def turn_order(effect: edits.TurnOrder, draft: Draft) -> None:
    named = [effect.powers] if isinstance(effect.powers, str) else effect.powers
    steps = draft.game.steps
    turns = turns_of(steps, bids=effect.bids)

    def turn_of(name: str) -> list[Step]:
        power = one_power(effect, name, draft)
        own = [turn for turn in turns if any(step.player == power for step in turn)]
        if not own:
            raise effect.error(
                f"cannot move {name}: they have no {'bid' if effect.bids else 'turn'}"
            )
        return max(own, key=len)

    moved = list({id(turn): turn for turn in map(turn_of, named)}.values())
    beside = effect.before or effect.after
    anchor = turn_of(beside) if beside else None
    if anchor in moved or (anchor is None and len(moved) < 2):
        raise effect.error(
            f"cannot part {listed([*named, *filter(None, [beside])])}: they are one turn"
        )
    elements = [[step.element for step in turn] for turn in moved]
    if anchor is None:
        # Each takes the place of one of them, so that the other turns stay where they are.
        places = [turn for turn in turns if turn in moved]
        marks = [tree.mark(turn[0].element) for turn in places]
        for mark, place, turn in zip(marks, places, elements, strict=True):
            if place[0].element is not turn[0]:
                draft.edit.insert(*turn, before=mark)
        for mark in marks:
            tree.remove(mark)
    else:
        _put([e for turn in elements for e in turn], anchor, effect.before is not None, draft)
    draft.account.native("turn-order")


def phase_order(effect: edits.PhaseOrder, draft: Draft) -> None:
    beside = effect.before or effect.after or ""
    _require_phases(effect, draft, effect.phase, beside)
    if effect.phase == beside:
        raise effect.error("needs two different phases")
    powers, moves = draft.names.powers(effect.powers), []
    for turn in turns_of(draft.game.steps):
        anchor = _steps(turn, beside)
        for power in powers:
            own = [step for step in turn if step.player == power]
            if anchor and (moved := _with_company(_steps(own, effect.phase), turn)):
                moved = [step for step in moved if step not in anchor]
                near = _with_company(_steps(own, beside) or anchor, turn, politics=False)
                moves.append((moved, [step for step in near if step not in moved]))
    if not moves:
        raise Missing(f"No turn in this game has both {effect.phase} and {beside}.")
    order = draft.game.steps.index
    # Several powers of one turn keep their order, at whichever side of the other phase they go.
    moves.sort(key=lambda move: order(move[0][0]), reverse=effect.before is None)
    for moved, anchor in moves:
        _put([step.element for step in moved], anchor, effect.before is not None, draft)
    draft.account.native("phase-order")


def _with_company(steps: list[Step], turn: list[Step], politics: bool = True) -> list[Step]:
    """War is declared just before the combat move, and the airborne move is part of it."""
    if not steps or steps[0].kind is not StepKind.COMBAT_MOVE:
        return steps
    first, last = turn.index(steps[0]), turn.index(steps[-1])
    before = _steps(turn[:first][-1:], "politics") if politics else []
    return [*before, *steps, *_steps(turn[last + 1 :][:1], "airborne move")]


def _put(elements: list[Element], anchor: Sequence[Step], before: bool, draft: Draft) -> None:
    if before:
        draft.edit.insert(*elements, before=anchor[0].element)
    else:
        draft.edit.insert(*elements, after=anchor[-1].element)


def add_phase(effect: edits.AddPhase, draft: Draft) -> None:
    beside = effect.before or effect.after or ""
    _require_phases(effect, draft, beside)
    if effect.phase not in PHASES:
        raise effect.error(f"cannot add '{effect.phase}'", suggestion(effect.phase, PHASES))
    steps = draft.game.steps
    anchors = {
        power: anchor
        for power in draft.names.powers(effect.powers)
        if (anchor := _steps([step for step in steps if step.player == power], beside))
    }
    if not anchors:
        raise Missing(f"No such power has a {beside} phase in this game.")
    phase = PHASES[effect.phase]
    delegate = _delegate(phase.delegate, phase.title, draft)
    for power, anchor in anchors.items():
        attributes = {
            "name": free_step_name(power[0].lower() + power[1:], phase.suffix, draft),
            "delegate": delegate,
            "player": power,
            "display": phase.title if effect.phase == "non-combat move" else None,
            "maxRunCount": 1 if phase.suffix.startswith("Bid") else None,
        }
        _put(tree.fragment("element", "step", attributes), anchor, bool(effect.before), draft)
    draft.account.native("phase")


def free_step_name(stem: str, suffix: str, draft: Draft) -> str:
    """The engine tells what a step is by the end of its name."""
    taken = {e.get("name") for e in draft.edit.document.find_all("gamePlay/sequence/step")}
    name, number = stem + suffix, 1
    while name in taken:
        name = f"{stem}{(number := number + 1)}{suffix}"
    return name


def _delegate(kind: str, title: str, draft: Draft) -> str:
    delegates = draft.game.delegates
    if name := next((name for name, each in delegates.items() if each.kind == kind), None):
        return name
    name = kind[0].lower() + kind[1:].removesuffix("Delegate")
    name = kind if name in delegates else name
    java_class = vocabulary.DELEGATE_PACKAGE + kind
    draft.edit.add_element("gamePlay", "delegate", name=name, javaClass=java_class, display=title)
    return name


def remove_phase(effect: edits.RemovePhase, draft: Draft) -> None:
    gone, steps = _wanted(effect, draft), draft.game.steps
    for step in gone:
        # The game's own events at that step happen at the next that is left.
        later = (each for each in steps[steps.index(step) :] + steps if each not in gone)
        if (following := next(later, None)) is None:
            raise effect.error("would leave the game no step")
        _repoint(step.name, f"before:{following.name}", f"before:{following.name}", draft)
        draft.edit.remove(step.element)
    draft.account.native("phase")


def change_phase(effect: edits.ChangePhase, draft: Draft) -> None:
    steps = _wanted(effect, draft)
    lists = {"combinedTurns": effect.shared_with, "turnSummaryPlayers": effect.summary_of}
    properties = {
        name: ":".join(one_power(effect, power, draft) for power in powers)
        for name, powers in lists.items()
        if powers is not None
    }
    if effect.posted is not None:
        properties["skipPosting"] = "" if effect.posted else "true"
    if effect.name is not None:
        if len(steps) > 1:
            raise effect.error(f"cannot give one name to {len(steps)} steps", "Give powers=.")
        if any(s.name == effect.name and s not in steps for s in draft.game.steps):
            raise effect.error(f"cannot use the name {effect.name}: another step has it")
        _repoint(steps[0].name, f"before:{effect.name}", f"after:{effect.name}", draft)
        draft.edit.change(steps[0].element, name=effect.name)
    for step in steps:
        if effect.title is not None:
            draft.edit.change(step.element, display=effect.title or None)
        for name, value in properties.items():
            for old in children(step.element, "stepProperty"):
                if old.get("name") == name:
                    draft.edit.remove(old)
            if value:
                draft.edit.add_element(step.element, "stepProperty", name=name, value=value)
    draft.account.native("phase")


def _repoint(step: str, before: str, after: str, draft: Draft) -> None:
    new = {f"before:{step}": before, f"after:{step}": after}
    for trigger in draft.game.attachments_of("TriggerAttachment"):
        if not new.keys().isdisjoint(moments := trigger.values("when")):
            draft.edit.overwrite(trigger.key, when=[*dict.fromkeys(new.get(m, m) for m in moments)])


def _wanted(effect: edits.RemovePhase | edits.ChangePhase, draft: Draft) -> list[Step]:
    _require_phases(effect, draft, effect.phase)
    powers: Collection[str | None] = draft.names.powers(effect.powers)
    steps = [s for s in draft.game.steps if effect.powers is None or s.player in powers]
    if found := _steps(steps, effect.phase):
        return found
    whose = f" for {listed((spoken(p or '') for p in powers), 'or')}" if effect.powers else ""
    raise Missing(f"This game has no {effect.phase} phase{whose}.")


def _steps(steps: Sequence[Step], phase: str) -> list[Step]:
    return [step for step in steps if phase in (step.name, phase_of(step))]


def _require_phases(effect: Effect, draft: Draft, *phases: str) -> None:
    for phase in phases:
        if phase not in PHASES and not _steps(draft.game.steps, phase):
            raise effect.origin.error(f"there is no phase '{phase}'", suggestion(phase, PHASES))
