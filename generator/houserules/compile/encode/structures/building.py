"""Where structures may stand, and new ones that take after the game's own."""

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.features import switch_on
from houserules.compile.draft.parts import Listed
from houserules.compile.encode.market import Market
from houserules.compile.encode.sales import set_price
from houserules.compile.encode.structures.repairs import add_to_targets, offer_repair, repair_rules
from houserules.compile.resolve.names import describe
from houserules.game import MONEY
from houserules.rules.standing.structures import BuiltLike, PerTerritory, PlaceIn
from houserules.rules.standing.units import SetPrice

_PLACEMENT_RULES = (
    "unitPlacementRestrictions",
    "unitPlacementOnlyAllowedIn",
    "canOnlyBePlacedInTerritoryValuedAtX",
    "requiresUnits",
    "special",
)
_DAMAGE = ("canBeDamaged", "maxDamage", "maxOperationalDamage", "canDieFromReachingMaxDamage")
_FIRE_AT_BOMBERS = (
    *("isAAforBombingThisUnitOnly", "typeAA", "targetsAA"),
    *("attackAA", "attackAAmaxDieSides", "maxAAattacks"),
)
_MORE_ROOM = (
    "Unlimited Constructions",
    "More Constructions with Factory",
    "More Constructions without Factory",
)


def place_in(effect: PlaceIn, draft: Draft) -> None:
    units, allowed = draft.names.units(effect.units), set(draft.names.places(effect.territories))
    if not draft.game.is_on("Unit Placement Restrictions"):
        # New units copy some of these options from the units that they are sold with.
        for unit in draft.new_units:
            draft.edit.overwrite(draft.unit(unit).key, requiresUnits=None)
    switch_on(draft, "Unit Placement Restrictions", *_PLACEMENT_RULES)
    for unit in units:
        at_sea = draft.unit(unit).flag("isSea")
        either = draft.unit(unit).flag("isAir")
        barred = [
            name
            for name, territory in draft.base.territories.items()
            if name not in allowed and (either or territory.water == at_sea)
        ]
        draft.set_unit(
            unit,
            unitPlacementOnlyAllowedIn=None,
            unitPlacementRestrictions=Listed(barred),
        )
    draft.account.native("placement")


def per_territory(effect: PerTerritory, draft: Draft) -> None:
    for structure in draft.names.units(effect.structures):
        options = draft.unit(structure)
        if not options.flag("isConstruction"):
            raise effect.error(f"needs a structure, and {structure} is not one")
        each_turn = min(options.number("constructionsPerTerrPerTypePerTurn"), effect.limit)
        draft.set_unit(structure, maxConstructionsPerTypePerTerr=effect.limit)
        draft.edit.overwrite(options.key, constructionsPerTerrPerTypePerTurn=each_turn)
        if not options.text("constructionType").endswith(("factory", "structure")):
            _report_more_room(draft)
    draft.account.native("per-territory")


def _report_more_room(draft: Draft) -> None:
    if option := next(filter(draft.game.is_on, _MORE_ROOM), None):
        draft.account.approximate(
            "more-room", f"This game's option '{option}' lets a territory hold more."
        )


def built_like(effect: BuiltLike, draft: Draft) -> None:
    (structure,) = draft.names.units(effect.structure)
    models = draft.names.units_if_any(effect.model)
    if not models:
        raise Missing(
            f"This game has no {describe(effect.model)}, so a {draft.spoken(structure)} can be "
            "neither bombed nor repaired."
        )
    draft.account.native("built-like")
    _copy_options(structure, models[0], draft)


def _copy_options(structure: str, model: str, draft: Draft) -> None:
    old = draft.unit(model)
    copied = (*_PLACEMENT_RULES, *_DAMAGE, *_FIRE_AT_BOMBERS)
    values = {option: old.values(option) for option in copied if old.values(option)}
    draft.edit.overwrite(draft.unit(structure).key, **values)
    bombers = [
        u for u in draft.names.role("aircraft") if model in draft.unit(u).names("bombingTargets")
    ]
    add_to_targets([structure], bombers, draft)
    for ability in draft.base.attachments_of("TechAbilityAttachment"):
        if bonus := ability.counts("radarBonus").get(model):
            draft.edit.add_options(ability.key, radarBonus=(structure, bonus))


def priced_like(effect: BuiltLike, draft: Draft, market: Market) -> None:
    """Once other rules have priced the model."""
    (structure,), models = (
        draft.names.units(effect.structure),
        draft.names.units_if_any(effect.model),
    )
    if not models:
        return
    model = models[0]
    for rule in repair_rules(model, draft):
        frontiers = [f.name for f in draft.game.repair_frontiers.values() if rule.name in f.rules]
        offer_repair(structure, rule.costs, rule.results[model], frontiers, draft, market)
    prices = [rule.costs.get(MONEY, 0) for rule in market.rules_for([model])]
    if effect.same_price and prices:
        set_price(SetPrice(structure, max(prices)), draft, market)
        draft.account.remarks.append(f"In this game it costs {max(prices)}.")
