"""National objectives."""

from houserules.compile.draft import Draft, Phase
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.features import switch_on
from houserules.rules.objectives import Objective

_OBJECTIVES = "National Objectives"
_PANEL = "objectives.properties"
_PANEL_GROUP = "TABLEGROUP.99;House_Rules"


@encodes(Objective, Phase.EVENTS)
def objective(effect: Objective, draft: Draft) -> None:
    powers, territories = draft.names.powers(effect.powers), draft.names.places(effect.territories)
    needed = effect.at_least or len(territories)
    if needed > len(territories):
        raise effect.error(f"asks for {needed} of only {len(territories)} territories")
    _use_objectives(draft)
    test = "alliedOwnershipTerritories" if effect.with_allies else "directOwnershipTerritories"
    clause = draft.account.clause
    for power in powers:
        label = f"{power} {clause.id}"
        part = draft.wiring.part("RulesAttachment", "objectiveAttachment", label, power)
        if effect.name:
            draft.account.attachments.remove(part.key)
            part.name = effect.name
            draft.account.attachments.append(part.key)
        part.add(objectiveValue=effect.bonus, **{test: (":".join(territories), needed)})
        draft.text(_PANEL, f"{power};{part.name}", clause.text)
        earlier = draft.texts[_PANEL].get(_PANEL_GROUP)
        draft.text(_PANEL, _PANEL_GROUP, f"{earlier};{part.name}" if earlier else part.name)
    draft.account.native("objective")


def _use_objectives(draft: Draft) -> None:
    if not draft.game.is_on(_OBJECTIVES):
        if any(a.values("objectiveValue") for a in draft.base.attachments_of("RulesAttachment")):
            draft.account.remarks.append("The game's own objectives, which were off, pay nothing.")
        switch_on(draft, _OBJECTIVES, "objectiveValue", kind="RulesAttachment")
    elif draft.game.properties[_OBJECTIVES].editable:
        draft.account.remarks.append(f"Leave the game option {_OBJECTIVES} ticked.")
