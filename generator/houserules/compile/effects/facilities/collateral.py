"""Units that are hit when a structure is bombed flat.

No condition can read damage. So in battle steps the structure dies at its limit, a trigger notices
that it is gone, and puts it back fully damaged.
"""

from functools import cache, partial

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.wiring import after, before, call
from houserules.compile.effects import encodes
from houserules.compile.effects.facilities.damage import damageable
from houserules.compile.mechanisms.flips import Flips
from houserules.compile.mechanisms.notices import notice
from houserules.compile.mechanisms.picks import Candidate, Picks, cheapest_first
from houserules.compile.mechanisms.routines import Calls
from houserules.compile.mechanisms.scorch import NEUTRAL, Scorching, can_scorch
from houserules.compile.mechanisms.sides import Sides
from houserules.game import Engine, StepKind
from houserules.rules.facilities import CollateralDamage
from houserules.rules.roles import Place

_BY_HAND = (
    "Turn on Edit Mode, and use Remove Selected Units, or Change Unit Hit Damage for a unit that "
    "can take another hit."
)
_VANISHES = ("canDieFromReachingMaxDamage", "destroyedWhenCapturedBy", "whenCapturedChangesInto")
_PAST_ANY_LIMIT = 9999


@encodes(CollateralDamage, Phase.STEPS)
def collateral_damage(effect: CollateralDamage, draft: Draft) -> None:
    structures, victims = damageable(effect.structures, draft), draft.names.units(effect.victims)
    account, what = draft.account, draft.spoken(*structures, joiner="or")
    steps = "After the raid, the defender picks the unit that is hit.", _BY_HAND
    if not can_scorch(draft):
        why = "TripleA 1.9 has no way to tell how much damage a structure has taken."
        account.note(why, *steps, better_with="--engine 2.5", needs_engine=Engine.V2_5)
        return
    if any(draft.unit(u).text(o) not in ("", "false") for u in structures for o in _VANISHES):
        why = f"This game can destroy the {what}, and TripleA cannot tell that from full damage."
        account.note(why, *steps)
        return

    frail = [
        unit for unit in cheapest_first(draft, victims) if draft.unit(unit).number("hitPoints") == 1
    ]
    for structure in structures:
        draft.edit.claim(f"the collateral damage of {structure}", ", ".join(victims))
        _watch(structure, frail, draft)
    account.approximate(
        "any-raid-to-the-limit",
        f"It counts whenever a raid or a rocket leaves the {what} at its limit, even if some of "
        "the damage was there before.",
        "TripleA takes the cheapest unit, after all of that turn's battles. Until then the "
        f"{what} is off the board.",
    )
    if sturdy := [unit for unit in victims if unit not in frail]:
        account.approximate(
            "sturdy-units-spared",
            f"A trigger cannot damage a {draft.spoken(*sturdy, joiner='or')}, so TripleA passes "
            f"over those. To let one take the hit, do it by hand. {_BY_HAND}",
        )
    if not draft.exact:
        account.approximate(
            "listed-territories",
            "TripleA takes the unit only where the game starts with that structure. Elsewhere it "
            "shows a message, and you take the unit off in Edit Mode.",
            better_with="--exact",
        )


def _watch(structure: str, victims: list[str], draft: Draft) -> None:
    base, wiring, scorching = draft.base, draft.wiring, draft.shared(Scorching)
    battles = draft.steps(StepKind.BATTLE)
    draft.shared(Flips).during(battles, [structure], canDieFromReachingMaxDamage=True)
    # Two kinds may come back in one territory at once, and the first capture takes both.
    watched = [
        u for e in draft.effects(CollateralDamage) for u in draft.names.units_if_any(e.structures)
    ]
    wreck = scorching.arm(watched, _PAST_ANY_LIMIT)
    tell = cache(partial(_tell, structure, draft))
    listed = {placed.territory for placed in base.placements if placed.unit == structure}
    for territory in filter(base.territory, draft.names.places(Place.LAND)):
        label = f"{structure} in {territory}"
        stands = wiring.condition(
            label,
            players=":".join(draft.shared(Sides).holders(territory)),
            directPresenceTerritories=(territory, 1),
            unitPresence=(structure, 1),
        )
        gone = wiring.condition(f"No {label}", conditions=stands, invert=True)
        stood = wiring.fresh_condition(f"There was a {label}", switch=False)
        for conditions, on in (([stands], True), ([stood, gone], False)):
            wiring.trigger(
                f"The {label} is {'noted' if on else 'forgotten'}",
                when=before(battles),
                conditions=conditions,
                playerAttachmentName=("RulesAttachment", stood),
                playerProperty=("switch", on),
            )
        automatic = draft.exact or territory in listed
        wiring.trigger(
            f"The {label} is wrecked",
            when=after(battles),
            conditions=[stood, gone],
            players=NEUTRAL,
            placement=f"{territory}:{structure}",
            activateTrigger=[
                *scorching.guarded([wreck, scorching.reclaim(territory)]),
                *(_hit(territory, victims, draft) if automatic else []),
                tell(automatic),
            ],
        )


def _tell(structure: str, draft: Draft, automatic: bool) -> str:
    what_follows = (
        "TripleA takes off the cheapest unit that one hit destroys, if there is one."
        if automatic
        else "Take the hit in Edit Mode, if there is a unit to take it."
    )
    text = (
        f"The {draft.spoken(structure)} has taken full damage, so a unit takes a hit "
        f"({draft.account.clause.id}). {what_follows}"
    )
    everyone = ":".join(draft.base.players)
    return call(
        draft.wiring.trigger(
            "Collateral damage", players=everyone, notification=notice(draft, text)
        )
    )


def _hit(territory: str, victims: list[str], draft: Draft) -> Calls:
    """Only the raider's enemies lose a unit, even where the raider then took the territory."""
    base, sides = draft.base, draft.shared(Sides)
    seas = [name for name in base.neighbours[territory] if base.territories[name].water]
    candidates = [
        Candidate(owner, unit, place, [sides.fights_mover(owner)])
        for unit in victims
        for place in (seas if draft.unit(unit).flag("isSea") else [territory])
        for owner in sides.fielders(unit)
        if owner in sides.holders(place)
    ]
    return draft.shared(Picks).remove_first(f"A unit at {territory} is hit", candidates)
