"""Triggers as subroutines: lists of calls, and triggers that rewrite other attachments.

A call is an `activateTrigger` value. Asking twice for the same trigger gives the same one.
"""

from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Counted, Part, Scalar, text_of
from houserules.compile.draft.wiring import call
from houserules.game import vocabulary

Calls = list[str]
Setting = Scalar | list[str]
"""A list repeats the option, and an empty one clears it."""


class Routines:
    def __init__(self, draft: Draft) -> None:
        self._wiring = draft.wiring
        self._made: dict[object, str] = {}
        self.back_row = list(draft.base.players)[-1]
        """The owner for the many triggers that are each called from few places.

        To find a called trigger, 1.9 lists all of one player's after another's, also as it loads.
        """

    def of(
        self,
        label: str,
        calls: Sequence[str],
        conditions: Sequence[str] = (),
        *,
        seldom: bool = False,
    ) -> Calls:
        """At most one call, which makes all of these in order if the conditions hold.

        The engine tests a condition once in a click or at a moment, and remembers the answer.
        """
        if not calls or (len(calls) == 1 and not conditions):
            return list(calls)
        key = tuple(calls), tuple(conditions)
        if key not in self._made:
            owner = self.back_row if conditions or seldom else None
            part = self._wiring.trigger(
                label, owner, conditions=conditions, activateTrigger=list(calls)
            )
            self._made[key] = call(part, test_conditions=bool(conditions))
        return [self._made[key]]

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
