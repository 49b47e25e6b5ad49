"""What a trigger does to other attachments' options when it fires."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from houserules.game.attachments import Attachment, AttachmentKey
from houserules.game.document import Element

_RESET = re.compile(r"-(?:clear|reset)-")


class _ChangeKind(NamedTuple):
    target_type: str
    targets_option: str
    attachment_option: str


_FAMILIES = {
    "unitProperty": _ChangeKind("unitType", "unitType", "unitAttachmentName"),
    "territoryProperty": _ChangeKind("territory", "territories", "territoryAttachmentName"),
    "playerProperty": _ChangeKind("player", "players", "playerAttachmentName"),
    "relationshipTypeProperty": _ChangeKind(
        "relationship", "relationshipTypes", "relationshipTypeAttachmentName"
    ),
    "territoryEffectProperty": _ChangeKind(
        "territoryEffect", "territoryEffects", "territoryEffectAttachmentName"
    ),
}


class OptionChange(NamedTuple):
    attachments: tuple[AttachmentKey, ...]
    kind: str
    """The class of those attachments, such as `UnitAttachment`."""
    option: str
    """As written: the engine maps no old spelling here."""
    value: str
    resets: bool
    """Whether the option is first put back to its default, as `-reset-` asks."""
    element: Element


def changes(trigger: Attachment) -> Iterator[OptionChange]:
    targets: dict[str, tuple[tuple[AttachmentKey, ...], str]] = {}
    for name, written, element in trigger.options:
        if name in _FAMILIES:
            if name not in targets:
                targets[name] = _targets(trigger, _FAMILIES[name])
            value, _, option = written.rpartition(":")
            reset = _RESET.match(value)
            value = value[reset.end() :] if reset else value
            yield OptionChange(*targets[name], option, value, bool(reset), element)


def _targets(trigger: Attachment, family: _ChangeKind) -> tuple[tuple[AttachmentKey, ...], str]:
    name, _, kind = trigger.text(family.attachment_option).rpartition(":")
    names = trigger.names(family.targets_option)
    if not names and family.target_type == "player":
        names = [trigger.target]
    return tuple(AttachmentKey(family.target_type, target, name) for target in names), kind
