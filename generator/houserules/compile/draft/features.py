"""Switching on an engine feature without waking what lay dormant in the base."""

from houserules.compile.draft import Draft


def switch_on(draft: Draft, feature: str, *dormant: str, kind: str = "UnitAttachment") -> None:
    """Locks a game property on. If it was off, the base loses the options that it would wake."""
    if not draft.game.is_on(feature):
        strip(draft, *dormant, kind=kind)
    draft.edit.set_property(feature, True)


def strip(draft: Draft, *options: str, kind: str = "UnitAttachment") -> None:
    """Removes options from the base's attachments, where no rule has touched them."""
    for original in draft.base.attachments_of(kind):
        for option in options:
            if original.values(option):
                now = draft.edit.attachment(original.key)
                if now and now.values(option) == original.values(option):
                    with draft.edit.for_good():
                        draft.edit.overwrite(original.key, **{option: None})


def use_triggers(draft: Draft) -> None:
    """Where triggers were off, the base's own stay asleep."""
    if not draft.game.is_on("Use Triggers"):
        for trigger in draft.base.attachments_of("TriggerAttachment"):
            if draft.edit.attachment(trigger.key):
                draft.edit.overwrite(trigger.key, uses=0)
    draft.edit.set_property("Use Triggers", True)
