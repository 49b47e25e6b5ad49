"""Units that support others, and new units that join the game's own supports."""

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.combat.supports import DEFENCE, OFFENCE, Supports
from houserules.compile.resolve.names import describe
from houserules.rules.standing.combat import Support, SupportedLike


def support(effect: Support, draft: Draft, supports: Supports) -> None:
    givers = dict.fromkeys(draft.names.units(effect.units), effect.each)
    receivers = draft.names.units(effect.to)
    powers = draft.names.powers(effect.powers) if effect.powers else None
    label = draft.account.clause.id
    for side, bonus in ((OFFENCE, effect.attack), (DEFENCE, effect.defense)):
        if bonus:
            supports.rules += supports.add(
                f"{label} {side}", givers, receivers, bonus=bonus, side=side, players=powers
            )
    draft.account.native("support")


def supported_like(effect: SupportedLike, draft: Draft, supports: Supports) -> None:
    units, models = draft.names.units(effect.units), set(draft.names.units(effect.model))
    givers = draft.names.units(effect.by) if effect.by else draft.game.units
    # A support that a unit gives to its own kind is a trait of that unit.
    rules = [
        rule
        for rule in supports.rules
        if rule.giver in givers and models.intersection(rule.receivers) - {rule.giver}
    ]
    if not rules:
        giver = describe(effect.by) if effect.by else "unit"
        raise Missing(f"No {giver} supports {describe(effect.model)} in this game.")
    for rule in rules:
        supports.extend(rule, units)
    draft.account.native("joins-support")
