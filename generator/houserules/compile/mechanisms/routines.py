"""Triggers as subroutines: lists of calls, and triggers that rewrite other attachments.

A call is an `activateTrigger` value. Asking twice for the same trigger gives the same one.
"""

from collections.abc import Sequence
from functools import cached_property

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Counted, OptionValue, Part, Scalar, text_of
from houserules.compile.draft.wiring import call
from houserules.game import Engine, vocabulary

Calls = list[str]
Setting = Scalar | list[str]
"""A list repeats the option, and an empty one clears it."""


class Routines:
    """To find a called trigger, 1.9 lists every attachment of one player after another.

    It does so for each call as it loads a game, which would take minutes. So the first player
    gets little but what buttons call, and for 1.9 lists of calls stay text until they are run.
    """

    def __init__(self, draft: Draft) -> None:
        self._wiring = draft.wiring
        self._made: dict[object, str] = {}
        self._lazy = draft.target.engine is Engine.V1_9
        self.first, self.last = next(iter(draft.base.players)), list(draft.base.players)[-1]

    def of(
        self,
        label: str,
        calls: Sequence[str],
        conditions: Sequence[str] = (),
        *,
        clicked: bool = False,
    ) -> Calls:
        """At most one call, which makes all of these in order if the conditions hold.

        The engine tests a condition once in a click or at a moment, and remembers the answer.
        """
        if not calls or (len(calls) == 1 and not conditions):
            return list(calls)
        key = tuple(calls), tuple(conditions)
        if key not in self._made:
            options, owner = self._making(list(calls)), self.first if clicked else self.last
            part = self._wiring.trigger(label, owner, when=(), conditions=conditions, **options)
            self._made[key] = call(part, test_conditions=bool(conditions))
        return [self._made[key]]

    def _making(self, calls: Calls) -> dict[str, OptionValue]:
        if not self._lazy:
            return {"activateTrigger": calls}
        # A reset gives the runner a new list, so one that it is working through is not disturbed.
        return {
            "players": self.first,
            "playerAttachmentName": (self._runner.kind, self._runner.name),
            "playerProperty": _assignments(self._runner.kind, {"activateTrigger": calls}, False),
            "activateTrigger": call(self._runner),
        }

    @cached_property
    def _runner(self) -> Part:
        return self.blank("Next calls", self.first)

    def blank(self, label: str, owner: str | None = None, /, **options: Setting) -> Part:
        """A trigger that `rewrite` fills in during play. 1.9 wants at least one option."""
        return self._wiring.trigger(label, owner or self.last).add(**options or {"uses": -1})

    def rewrite(
        self,
        label: str,
        part: Part,
        conditions: Sequence[str] = (),
        /,
        *,
        adding: bool = False,
        **options: Setting,
    ) -> str:
        """A call that replaces options of a trigger or condition, or adds to them."""
        rows = _assignments(part.kind, options, adding)
        key = part.name, tuple(conditions), tuple(rows)
        if key not in self._made:
            trigger = self._wiring.trigger(
                label,
                part.target,
                conditions=conditions,
                playerAttachmentName=(part.kind, part.name),
                playerProperty=rows,
            )
            self._made[key] = call(trigger, test_conditions=bool(conditions))
        return self._made[key]


def counted_call(trigger: Part, *, spending: bool = False) -> str:
    """A call that does nothing while the trigger has no `uses` left, which is tested afresh."""
    return f"{trigger.name}:1:{text_of(spending)}:true:false:false"


def _assignments(kind: str, options: dict[str, Setting], adding: bool) -> list[Counted]:
    rows: list[Counted] = []
    for name, setting in options.items():
        first, *rest = (setting or [""]) if isinstance(setting, list) else [text_of(setting)]
        replaces = vocabulary.options()[kind][name].repeat == "replaces"
        rows.append((name, first if adding or replaces else f"-reset-{first}"))
        rows += ((name, value) for value in rest)
    return rows
