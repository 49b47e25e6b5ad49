"""Extra steps in each power's turn. Rule sets that ask for the same purpose share one."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from houserules.compile.draft import Draft, Missing, tree
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import text_of
from houserules.compile.encode.turn.attendance import (
    announce,
    announce_or_skip,
    computer_skips_by_itself,
)
from houserules.compile.encode.turn.step_options import StepOptions
from houserules.compile.ir.tests import TRUE, Test, any_of
from houserules.game import Attachment, Step, StepKind, vocabulary
from houserules.game.document import Element, children
from houserules.model.report import ExtraStep
from houserules.rules import AIRCRAFT

# The engine and its window tell what a step is from the end of its name.
_SUFFIXES = {
    StepKind.COMBAT_MOVE: "CombatMove",
    StepKind.NON_COMBAT_MOVE: "NonCombatMove",
    StepKind.ACTIONS: "UserActions",
}
_OPENING_WORK = ("repairUnits", "giveBonusMovement", "resetUnitStateAtStart")
_CLOSING_WORK = ("removeAirThatCanNotLand", "resetUnitStateAtEnd")
_FIRED_BY_COMBAT_MOVE = {"placement", "removeUnits", "changeOwnership"}
_FIRED_ELSEWHERE = {
    *("purchase", "productionRule", "frontier", "resource", "tech", "availableTech", "support"),
    *("unitProperty", "relationshipChange", "victory", "activateTrigger"),
}


class StepPlan(NamedTuple):
    purpose: str
    """A short key of letters, such as `drop`."""
    title: str
    instruction: str
    kind: StepKind
    """A combat move, a non-combat move or an action step."""
    beside: StepKind
    """The base's step that it stands next to. A move step stands beside one of its own kind."""
    order: int
    """Negative is before that step and positive after it; among extra steps, lowest first."""
    needs: Test = TRUE
    """Without this, `POWER` has nothing to do in a move step. Several askers' needs add up."""


class _ExtraMove(NamedTuple):
    plan: StepPlan
    asker: Account
    needs: list[Test]


class Turn:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._groups: dict[int, dict[tuple[int, str], Element]] = defaultdict(dict)
        self._askers: dict[int, Account] = {}
        self._plans: dict[Element, StepPlan] = {}
        self._anchors = list(draft.game.steps)
        self._taken = {step.name for step in self._anchors}
        self._reported: dict[str, dict[str, tuple[str, ...]]] = {}
        self._moves: dict[str, _ExtraMove] = {}
        self._options = StepOptions(draft)
        self.during = self._options.during
        self.steps_that_set = self._options.steps_that_set

    def add(self, plan: StepPlan, powers: Iterable[str] | None = None) -> dict[str, list[str]]:
        """The step's names for each of these powers that has a step to put it beside."""
        wanted = None if powers is None else set(powers)
        names: dict[str, list[str]] = {}
        for index, anchor in enumerate(self._anchors):
            player = anchor.player
            if anchor.kind is plan.beside and player and (wanted is None or player in wanted):
                names.setdefault(player, []).append(self._step(plan, index).get("name", ""))
        if not names:
            raise Missing(f"This game has no {plan.beside} step.")
        if plan.kind is not StepKind.ACTIONS:
            move = _ExtraMove(plan, self._draft.account, [])
            self._moves.setdefault(plan.purpose, move).needs.append(plan.needs)
        self._report(plan, names)
        return names

    def moves(self, kind: StepKind, *powers: str) -> list[str]:
        """The names of all steps of one kind so far, the base's and the extra ones."""
        steps = self._draft.game.steps
        return [s.name for s in steps if s.kind is kind and (not powers or s.player in powers)]

    def extra_moves(self, kind: StepKind, up_to: int) -> list[str]:
        """The names of the extra steps of one kind whose `order` is at most this."""
        plans = self._plans.items()
        return [s.get("name", "") for s, plan in plans if plan.kind is kind and plan.order <= up_to]

    def ground_planes(self, steps: Sequence[str], but: Collection[str] = ()) -> None:
        """Keeps raids and drops out of extra steps, `but` lets some planes fly without bombing.

        The weak AI of 2.5 and newer breaks if a combat move starts with its bomber over a factory.
        """
        for plane in self._draft.names.units_if_any(AIRCRAFT):
            options = self._draft.unit(plane)
            if plane in but:
                self.during(
                    steps, [plane], isStrategicBomber=False, canNotMoveDuringCombatMove=False
                )
            elif options.flag("isStrategicBomber") or options.flag("isAirTransport"):
                self.during(steps, [plane], canNotMoveDuringCombatMove=True)

    def finish(self) -> None:
        for index, group in self._groups.items():
            with self._draft.attempt(self._askers[index]):
                self._tidy(self._anchors[index], group)
        for move in self._moves.values():
            with self._draft.booked_to(move.asker):
                self._attend(move.plan, any_of(move.needs))
        self._options.finish()

    def set_property(self, step: Element, name: str, value: bool | str) -> None:
        for old in children(step, "stepProperty"):
            if old.get("name") == name:
                self._draft.edit.change(old, value=value)
                return
        self._draft.edit.add_element(step, "stepProperty", name=name, value=text_of(value))

    def _step(self, plan: StepPlan, index: int) -> Element:
        anchor, group = self._anchors[index], self._groups[index]
        place = plan.order, plan.purpose
        if place not in group:
            if plan.kind is not StepKind.ACTIONS or index not in self._askers:
                self._askers[index] = self._draft.account
            group.setdefault((0, ""), anchor.element)
            attributes = {
                "name": self._free_name(anchor, plan),
                "delegate": self._delegate(plan, anchor),
                "player": anchor.player,
                "maxRunCount": anchor.max_run_count,
                "display": plan.title,
            }
            (step,) = tree.fragment("element", "step", attributes)
            if later := [other for other in group if other > place]:
                tree.insert_before(group[min(later)], step)
            else:
                tree.insert_after(group[max(group)], step)
            group[place], self._plans[step] = step, plan
            self._draft.edit.book(step)
            if plan.kind is not StepKind.ACTIONS and computer_skips_by_itself(self._draft):
                self.set_property(step, "airborneMove", True)
            if plan.kind is anchor.kind and "combinedTurns" in anchor.properties:
                self.set_property(step, "combinedTurns", anchor.properties["combinedTurns"])
        return group[place]

    def _attend(self, plan: StepPlan, needs: Test) -> None:
        draft = self._draft
        steps = [name for names in self._reported[plan.purpose].values() for name in names]
        if plan.kind is StepKind.COMBAT_MOVE:
            announce_or_skip(draft, self._options, steps, plan.title, plan.instruction, needs)
        else:
            announce(draft, steps, plan.title, plan.instruction)

    def _computer_skips(self, plan: StepPlan) -> bool:
        return plan.kind is not StepKind.NON_COMBAT_MOVE or computer_skips_by_itself(self._draft)

    def _free_name(self, anchor: Step, plan: StepPlan) -> str:
        player = anchor.player or ""
        power = player.lower() if player.isupper() else player[:1].lower() + player[1:]
        stem = power + plan.purpose[:1].upper() + plan.purpose[1:]
        name, number = stem + _SUFFIXES[plan.kind], 1
        while name in self._taken:
            number += 1
            name = f"{stem}{number}{_SUFFIXES[plan.kind]}"
        self._taken.add(name)
        return name

    def _delegate(self, plan: StepPlan, anchor: Step) -> str:
        if plan.kind is not StepKind.ACTIONS:
            return anchor.delegate
        delegates = self._draft.game.delegates
        for delegate in delegates.values():
            if delegate.kind == "UserActionDelegate":
                return delegate.name
        name = "houseRuleActions"
        java_class = vocabulary.DELEGATE_PACKAGE + "UserActionDelegate"
        self._draft.edit.add_element(
            "gamePlay", "delegate", name=name, javaClass=java_class, display="Actions"
        )
        return name

    def _report(self, plan: StepPlan, names: dict[str, list[str]]) -> None:
        is_move = plan.kind is not StepKind.ACTIONS
        skips = self._computer_skips(plan)
        if plan.purpose not in self._reported:
            steps = self._reported[plan.purpose] = {}
            self._draft.extra_steps.append(
                ExtraStep(plan.purpose, plan.title, plan.instruction, is_move, steps, skips)
            )
        reported = self._reported[plan.purpose]
        for power, added in names.items():
            reported[power] = tuple(dict.fromkeys([*reported.get(power, ()), *added]))
        if is_move:
            self._draft.ai_warnings.append(
                "Computer powers skip the extra move steps, and make all their moves in the usual "
                "ones."
                if skips
                else f"Computer powers take the step {plan.title} for a usual non-combat move."
            )

    def _tidy(self, anchor: Step, group: dict[tuple[int, str], Element]) -> None:
        """Several move steps must open and close a phase only once, as the one step did."""
        moves = [
            step
            for _, step in sorted(group.items())
            if step is anchor.element or self._plans[step].kind is anchor.kind
        ]
        if len(moves) == 1 or anchor.kind is StepKind.ACTIONS:
            return
        self._only_in(moves[0], moves, anchor, _OPENING_WORK)
        self._only_in(moves[-1], moves, anchor, _CLOSING_WORK)
        self._only_in(anchor.element, moves, anchor, ["fireRockets"])
        self._follow_base_triggers(anchor, moves)
        if anchor.kind is StepKind.NON_COMBAT_MOVE:
            self._hold_rockets([s.get("name", "") for s in moves if s is not anchor.element])

    def _only_in(
        self, keeper: Element, moves: Sequence[Element], anchor: Step, work: Iterable[str]
    ) -> None:
        combat = anchor.kind is StepKind.COMBAT_MOVE
        by_default = ("fireRockets", *(_OPENING_WORK[:2] if combat else _CLOSING_WORK))
        for name in work:
            if name not in by_default and name not in anchor.properties:
                continue
            for step in moves:
                if step is not keeper:
                    self.set_property(step, name, False)
                elif name in anchor.properties:
                    self.set_property(step, name, anchor.properties[name])

    def _follow_base_triggers(self, anchor: Step, moves: Sequence[Element]) -> None:
        """What the base does as this move opens or closes still happens then, and only once."""
        first, last = moves[0].get("name"), moves[-1].get("name")
        moved = {
            f"before:{anchor.name}": f"before:{first}",
            f"after:{anchor.name}": f"after:{last}",
        }
        for original in self._draft.base.attachments_of("TriggerAttachment"):
            when = original.values("when")
            if moved.keys() & when and (trigger := self._draft.edit.attachment(original.key)):
                now = trigger.values("when")
                self._draft.edit.overwrite(trigger.key, when=[moved.get(w, w) for w in now])
            elif not when and _fires_at_each(original, anchor):
                if _FIRED_ELSEWHERE & original.settings.keys():
                    self._draft.account.approximate(
                        "repeats-base-trigger",
                        f"This game's own event {original.name} happens at each combat move step, "
                        "and so now more than once a turn.",
                    )
                else:
                    self._draft.edit.add_options(original.key, when=f"before:{first}")

    def _hold_rockets(self, steps: Sequence[str]) -> None:
        """Under first-edition rules 2.5 fires rockets as any non-combat move ends."""
        game = self._draft.base
        if not (game.is_on("WW2V2") or game.is_on("WW2V3")):
            rockets = [
                a.target for a in game.attachments_of("UnitAttachment") if a.flag("isRocket")
            ]
            self.during(steps, rockets, outlasts_step=True, isRocket=False)


def _fires_at_each(trigger: Attachment, anchor: Step) -> bool:
    return (
        anchor.kind is StepKind.COMBAT_MOVE
        and trigger.target == anchor.player
        and bool(trigger.values("conditions") or trigger.values("trigger"))
        and bool(_FIRED_BY_COMBAT_MOVE & trigger.settings.keys())
    )
