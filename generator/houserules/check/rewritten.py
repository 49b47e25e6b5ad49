"""Triggers whose changes to other attachments are themselves set by other triggers."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy

from houserules.game import Attachment
from houserules.game.attachments import WrittenOption

_TARGETS = ("players", "unitType", "territories", "relationshipTypes", "territoryEffects")


def shapes_changes(option: str) -> bool:
    """Whether this option of a trigger says what the trigger sets, or on what."""
    return option in _TARGETS or option.endswith(("Property", "AttachmentName"))


def variants(trigger: Attachment, later: Mapping[str, Sequence[str]]) -> Iterator[Attachment]:
    """The trigger with all the values that it is given later, once for each attachment name."""
    given = [
        WrittenOption(name, value, trigger.element)
        for name, values in later.items()
        for value in dict.fromkeys(values)
        if value
    ]
    names = [option for option in given if option.name.endswith("AttachmentName")]
    others = [option for option in given if not option.name.endswith("AttachmentName")]
    for name in ([], *([option] for option in names)):
        variant = copy(trigger)
        variant.options = [*trigger.options, *others, *name]
        vars(variant).pop("settings", None)  # Cached from the options.
        yield variant
