"""Switches: conditions that triggers turn on and off, and that a saved game keeps."""

from collections.abc import Iterable

from houserules.compile.draft import Draft
from houserules.compile.mechanisms.routines import Routines


class Switch:
    def __init__(self, draft: Draft, label: str, *, on: bool = False) -> None:
        self._draft = draft
        self._label = label
        self._part = draft.wiring.part("RulesAttachment", "conditionAttachment", label, None)
        self._part.add(switch=on)
        self.name = self._part.name
        """The condition that holds while it is on."""

    def turn(self, on: bool) -> str:
        """The call that sets it."""
        label = f"{self._label} {'on' if on else 'off'}"
        return self._draft.shared(Routines).rewrite(label, self._part, switch=on)

    def turn_at(self, when: Iterable[str], on: bool) -> None:
        """Sets it at these moments, ahead of every call that is made then."""
        self._draft.wiring.trigger(
            f"{self._label} {'begins' if on else 'ends'}",
            when=when,
            playerAttachmentName=(self._part.kind, self.name),
            playerProperty=("switch", on),
        )
