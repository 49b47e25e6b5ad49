"""Which powers can come to own a unit, so that triggers are written for those alone."""

from houserules.compile.draft import Draft
from houserules.compile.mechanisms.market import Market
from houserules.rules.units import AddUnit

_MAKES_UNITS = (
    "createsUnitsList",
    "whenCapturedChangesInto",
    "whenHitPointsDamagedChangesInto",
    "whenHitPointsRepairedChangesInto",
)


def holders(draft: Draft, unit: str) -> list[str]:
    """The powers with a combat move that can have this unit. In doubt, all of them."""
    base, movers, options = draft.base, draft.names.movers, draft.unit(unit)
    made = (
        u.names(option) for u in base.attachments_of("UnitAttachment") for option in _MAKES_UNITS
    )
    if options.flag("isInfrastructure") or any(unit in names for names in made):
        return movers
    found = _first_owners(draft, unit)
    if not found:
        return movers
    found.update(options.names("canBeCapturedOnEnteringBy"))
    for player in base.attachments_of("PlayerAttachment"):
        if player.target in found:
            found.update(player.names("giveUnitControl"))
    return [power for power in movers if power in found]


def _first_owners(draft: Draft, unit: str) -> set[str]:
    market = draft.shared(Market)
    rules = {rule.name for rule in market.rules_for([unit])}
    frontiers = set(market.frontiers_with(rules))
    found = {
        placed.owner for placed in draft.game.placements if placed.unit == unit if placed.owner
    }
    for trigger in draft.base.attachments_of("TriggerAttachment"):
        if unit in (*trigger.names("placement"), *trigger.names("purchase")):
            found.update(trigger.names("players") or [trigger.target])
        if rules.intersection(trigger.names("productionRule")):
            frontiers.update(trigger.names("productionRule"))
    for added in draft.effects(AddUnit):
        if added.unit.name == unit and added.powers:
            found.update(draft.names.powers(added.powers))
    return found | set(market.customers(frontiers))
