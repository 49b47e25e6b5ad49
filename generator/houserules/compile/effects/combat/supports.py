"""Units that support others, and new units that join the game's own supports."""

from functools import partial

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.names import describe
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.supports import DEFENCE, OFFENCE, Supports
from houserules.rules.combat import Support, SupportedLike


@encodes(Support, Phase.COMBAT)
def support(effect: Support, draft: Draft) -> None:
    givers = dict.fromkeys(draft.names.units(effect.units), effect.each)
    receivers = draft.names.units(effect.to)
    powers = draft.names.powers(effect.powers) if effect.powers else None
    supports, label = draft.shared(Supports), draft.account.clause.id
    for side, bonus in ((OFFENCE, effect.attack), (DEFENCE, effect.defense)):
        if bonus:
            supports.lifts += supports.add(
                f"{label} {side}", givers, receivers, bonus=bonus, side=side, players=powers
            )
    draft.account.native("support")


@encodes(SupportedLike, Phase.COMBAT)
def supported_like(effect: SupportedLike, draft: Draft) -> None:
    # After every rule's own supports.
    draft.later(Phase.COMBAT, partial(_join, effect, draft))


def _join(effect: SupportedLike, draft: Draft) -> None:
    units, models = draft.names.units(effect.units), set(draft.names.units(effect.model))
    givers = draft.names.units(effect.by) if effect.by else draft.game.units
    supports = draft.shared(Supports)
    # A support that a unit gives to its own kind is a trait of that unit.
    lifts = [
        lift
        for lift in supports.lifts
        if lift.giver in givers and models.intersection(lift.receivers) - {lift.giver}
    ]
    if not lifts:
        giver = describe(effect.by) if effect.by else "unit"
        raise Missing(f"No {giver} supports {describe(effect.model)} in this game.")
    for lift in lifts:
        supports.extend(lift, units)
    draft.account.native("joins-support")
