"""Which powers can come to own a unit, so that triggers are written for those alone."""

from functools import cache, cached_property

from houserules.compile.draft import Draft
from houserules.compile.encode.market import Market
from houserules.rules import TARGET, Choose, ForEach, Put, Receive, Token
from houserules.rules.declaration import parts_of
from houserules.rules.roles import Relative
from houserules.rules.standing.units import AddUnit

_MAKES_UNITS = (
    "createsUnitsList",
    "whenCapturedChangesInto",
    "whenHitPointsDamagedChangesInto",
    "whenHitPointsRepairedChangesInto",
)


class Owners:
    """Use it once all that is for sale is known."""

    def __init__(self, draft: Draft, market: Market) -> None:
        self._draft = draft
        self.market = market
        self.moving = cache(self._moving)
        self.of = cache(self._of)

    def _moving(self, unit: str) -> list[str]:
        """The powers with a combat move that can have this unit. In doubt, all of them."""
        base, movers, options = self._draft.base, self._draft.names.movers, self._draft.unit(unit)
        if options.flag("isInfrastructure") or unit in self._made:
            return movers
        if not (found := self._first_owners(unit)):
            return movers
        found.update(options.names("canBeCapturedOnEnteringBy"))
        for player in base.attachments_of("PlayerAttachment"):
            if player.target in found:
                found.update(player.names("giveUnitControl"))
        return [power for power in movers if power in found]

    def _of(self, unit: str) -> list[str]:
        """The players who can have a unit, those who never move included."""
        base, movers = self._draft.base, self._draft.names.movers
        given = unit in self._made or any(
            unit in (*trigger.names("placement"), *trigger.names("purchase"))
            for trigger in base.attachments_of("TriggerAttachment")
        )
        able = {step.player for step in base.steps}
        able |= {placed.owner for placed in self._draft.game.placements if placed.unit == unit}
        return [
            player
            for player in base.players
            if (player in self.moving(unit) if player in movers else given or player in able)
        ]

    @cached_property
    def _made(self) -> set[str]:
        """Units that anyone may come by: from another unit, or by name from a rule."""
        draft = self._draft
        units = draft.base.attachments_of("UnitAttachment")
        made = {name for unit in units for option in _MAKES_UNITS for name in unit.names(option)}
        for account in draft.accounts:
            for gift in parts_of(account.effects):
                if not isinstance(gift, Put | Receive) or isinstance(gift.unit, Token | None):
                    continue
                if not any(isinstance(part, Relative) for part in parts_of(gift.unit)):
                    with draft.attempt(account, gift.origin):
                        # Of several that fill a role, each power gets one that it can have.
                        if len(kinds := draft.names.units_if_any(gift.unit)) == 1:
                            made.update(kinds)
            for loop in parts_of(account.effects):
                if (
                    isinstance(loop, ForEach | Choose)
                    and loop.units is not None
                    and _gives_target(loop)
                ):
                    with draft.attempt(account, loop.origin):
                        made.update(draft.names.units_if_any(loop.units))
        return made

    def _first_owners(self, unit: str) -> set[str]:
        draft, market = self._draft, self.market
        rules = {rule.name for rule in market.rules_for([unit])}
        frontiers = set(market.frontiers_with(rules))
        found = {p.owner for p in draft.game.placements if p.unit == unit and p.owner}
        for trigger in draft.base.attachments_of("TriggerAttachment"):
            if unit in (*trigger.names("placement"), *trigger.names("purchase")):
                found.update(trigger.names("players") or [trigger.target])
            if rules.intersection(trigger.names("productionRule")):
                frontiers.update(trigger.names("productionRule"))
        for added in draft.effects(AddUnit):
            if added.unit.name == unit and added.powers:
                found.update(draft.names.powers(added.powers))
        return found | set(market.customers(frontiers))


def _gives_target(loop: ForEach | Choose) -> bool:
    """As `Convert` does, which can so hand any of the loop's units to anyone."""
    gifts = (part for part in parts_of(loop.then) if isinstance(part, Put | Receive))
    is_fixed = not any(isinstance(part, Relative) for part in parts_of(loop.units))
    return is_fixed and any(gift.unit == TARGET for gift in gifts)
