"""Attachments that the engine loads and never looks at, since it finds them by name and owner."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import TARGET_KINDS, Subject, described
from houserules.game import Attachment, StepKind

_LOOKED_FOR = {
    "UnitAttachment": ("unitType", "unitAttachment"),
    "UnitSupportAttachment": ("unitType", "supportAttachment..."),
    "TerritoryAttachment": ("territory", "territoryAttachment"),
    "CanalAttachment": ("territory", "canalAttachment..."),
    "TerritoryEffectAttachment": ("territoryEffect", "territoryEffectAttachment"),
    "RelationshipTypeAttachment": ("relationship", "relationshipTypeAttachment"),
    "TechAbilityAttachment": ("technology", "techAbilityAttachment"),
    "PlayerAttachment": ("player", "playerAttachment"),
    "TechAttachment": ("player", "techAttachment"),
    "UserActionAttachment": ("player", "userActionAttachment..."),
    "PoliticalActionAttachment": ("player", "politicalActionAttachment..."),
    "RulesAttachment": ("player", "..."),
    "TriggerAttachment": ("player", "..."),
}
"""Where each class belongs, and its name, in which `...` stands for anything."""
_PLAYER_RULES = (
    *("movementRestrictionTerritories", "placementAnyTerritory", "placementAnySeaZone"),
    *("placementCapturedTerritory", "placementInCapitalRestricted", "placementPerTerritory"),
    *("maxPlacePerTerritory", "unlimitedProduction", "productionPerXTerritories"),
    *("dominatingFirstRoundAttack", "negateDominatingFirstRoundAttack"),
)
_ACTION_STEPS = {
    "UserActionAttachment": (StepKind.ACTIONS, "UserActionDelegate"),
    "PoliticalActionAttachment": (StepKind.POLITICS, "PoliticsDelegate"),
}


def faults(subject: Subject) -> Iterator[Fault]:
    attachments = subject.game.attachments.values()
    tested = {name for a in attachments for name in a.names("conditions") + a.names("trigger")}
    for attachment in attachments:
        if attachment.name in tested or attachment.kind not in _LOOKED_FOR:
            continue
        if fault := _ignored(attachment):
            yield fault.at(attachment.element, described(attachment))
    yield from _actions(subject)


def _ignored(attachment: Attachment) -> Fault | None:
    target_type, name = _LOOKED_FOR[attachment.kind]
    if attachment.target_type != target_type:
        message = f"TripleA looks for a {attachment.kind} only on a {TARGET_KINDS[target_type]}"
        return Fault(Code.IGNORED_ATTACHMENT, message, f'Attach it with type="{target_type}".')
    what = f"a {attachment.kind}"
    if attachment.kind == "RulesAttachment" and attachment.number("objectiveValue"):
        name, what = "objectiveAttachment...", "an objective that pays"
    elif attachment.kind == "RulesAttachment" and any(map(attachment.values, _PLAYER_RULES)):
        name, what = "rulesAttachment", "a player's rules of movement and placement"
    start = name.removesuffix("...")
    if attachment.name == name or (start != name and attachment.name.startswith(start)):
        return None
    fix = f"Name it {name}." if start == name else f"Start its name with {start}."
    return Fault(Code.IGNORED_ATTACHMENT, f"TripleA does not find {what} by this name", fix)


def _actions(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    for kind, (step_kind, delegate) in _ACTION_STEPS.items():
        asked = {step.player for step in game.steps if step.kind is step_kind}
        for action in game.attachments_of(kind):
            if action.target not in asked and action.target in game.players:
                asked.add(action.target)
                yield Fault(
                    Code.ACTION_NEVER_OFFERED,
                    f"{quoted(action.target)} has a {kind}, but no {step_kind} step to offer it in",
                    f"Give that player a step on a {delegate}.",
                    action.element,
                )
    political = game.attachments_of("PoliticalActionAttachment")
    if political and subject.is_always_off("Use Politics"):
        message = "no political action is offered, because the property 'Use Politics' is off"
        yield Fault(Code.ACTION_NEVER_OFFERED, message, "Set it to true.", political[0].element)
