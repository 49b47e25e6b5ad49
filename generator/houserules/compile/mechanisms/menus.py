"""Action steps, and the buttons in them.

A power's actions show in all of its action steps, so each needs its step's switch to be on.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.wiring import after, before
from houserules.compile.mechanisms.agenda import ANCHORS, Agenda
from houserules.compile.mechanisms.steps import ExtraSteps, StepPlan
from houserules.compile.mechanisms.switches import Switch
from houserules.game import StepKind
from houserules.rules.events import Moment

_UNLIMITED = 999


class Menu(NamedTuple):
    open: Switch
    """On during the step, unless a button has led to a second choice."""
    steps: dict[str, list[str]]

    @property
    def names(self) -> list[str]:
        return [step for steps in self.steps.values() for step in steps]


class Menus:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._switches: dict[Moment, Switch] = {}
        self._wired: set[str] = set()

    def at(self, moment: Moment, powers: Iterable[str]) -> Menu:
        """The action step at a moment, shared by all rules. Its purpose is like `beforeBattle`."""
        draft, (side, beside) = self._draft, ANCHORS[moment]
        plan = StepPlan(
            side + moment.name.title().replace("_", "")[len(side) :],
            f"Actions {side} {beside}",
            "A list opens with the actions that you can take now: click "
            "one, or click No Actions and then Done. With nothing to offer, it passes unseen.",
            StepKind.ACTIONS,
            beside,
            -50 if side == "before" else 50,
        )
        steps = draft.shared(ExtraSteps).add(plan, powers)
        if moment not in self._switches:
            self._switches[moment] = Switch(draft, plan.title)
        menu = Menu(self._switches[moment], steps)
        if new := [step for step in menu.names if step not in self._wired]:
            self._wired.update(new)
            draft.shared(Agenda).on(before(new), [menu.open.turn(True)])
            draft.shared(Agenda).on(after(new), [menu.open.turn(False)])
            self._hide_base_actions(steps, new)
        return menu

    def offer(
        self,
        power: str,
        label: str,
        text: str,
        conditions: Sequence[str],
        calls: Sequence[str],
        cost: int = 0,
    ) -> None:
        """One button. The window sorts buttons by `label`; `text` is from `notices.button`."""
        self._draft.wiring.action(
            label,
            power,
            text=text,
            attemptsPerTurn=_UNLIMITED,
            costPU=cost or None,
            conditions=":".join(dict.fromkeys(conditions)),
            activateTrigger=list(calls),
        )

    def _hide_base_actions(self, steps: dict[str, list[str]], new: Sequence[str]) -> None:
        """The engine gives every action its attempts back as an action step ends."""
        for action in self._draft.base.attachments_of("UserActionAttachment"):
            if own := [step for step in steps.get(action.target, ()) if step in new]:
                self._draft.wiring.trigger(
                    f"{action.name.partition('_')[2]} waits",
                    action.target,
                    when=before(own),
                    playerAttachmentName=(action.kind, action.name),
                    playerProperty=("attemptsLeftThisTurn", 0),
                )
