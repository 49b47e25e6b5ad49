"""Makes a new unit subject to what the base says of a similar one."""

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Counted, Listed, Scalar
from houserules.game import Attachment

_COPIED = ("canBeGivenByTerritoryTo", "requiresUnits")
_COPIED_ON_LAND = ("transportCost", "canInvadeOnlyFrom")
_LISTS = {
    "UnitAttachment": ("targetsAA", "canNotTarget", "canNotBeTargetedBy"),
    "TerritoryEffectAttachment": ("unitsNotAllowed", "noBlitz"),
}
_COUNTS = {
    "UnitAttachment": ("givesMovement", "repairsUnits"),
    "TechAbilityAttachment": ("movementBonus",),
}
_KINDS_IN_A_CLASS = 3
"""A condition that lists this many kinds of unit means a whole class, such as any land unit."""


def follow_rules_for(draft: Draft, unit: str, model: str) -> None:
    new, old = draft.unit(unit), draft.unit(model)
    if domain_of(new) != domain_of(old):
        return
    copied = _COPIED + (_COPIED_ON_LAND if domain_of(new) == "land" else ())
    draft.edit.overwrite(new.key, **{name: old.values(name) for name in copied})
    for kind, options in _LISTS.items():
        for attachment in draft.base.attachments_of(kind):
            for option in options:
                if model in attachment.names(option):
                    draft.edit.add_options(attachment.key, **{option: unit})
    for kind, options in _COUNTS.items():
        for attachment in draft.base.attachments_of(kind):
            for option in options:
                if amount := attachment.counts(option).get(model):
                    draft.edit.add_options(attachment.key, **{option: (unit, amount)})
    for condition in draft.base.attachments_of("RulesAttachment"):
        if any(_lists_class(value, model) for value in condition.values("unitPresence")):
            now = draft.edit.attachment(condition.key) or condition
            values = now.values("unitPresence")
            widened: list[Scalar | Counted] = [
                Listed([v, unit]) if _lists_class(v, model) else v for v in values
            ]
            draft.edit.overwrite(condition.key, unitPresence=widened)


def _lists_class(presence: str, model: str) -> bool:
    _, *kinds = presence.split(":")
    return model in kinds and len(kinds) >= _KINDS_IN_A_CLASS


def domain_of(unit: Attachment) -> str:
    if unit.flag("isAir") or unit.flag("isSea"):
        return "air" if unit.flag("isAir") else "sea"
    return "structure" if unit.flag("isConstruction") else "land"
