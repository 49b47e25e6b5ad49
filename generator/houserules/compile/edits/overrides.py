"""Values that the engine overrides as a game starts, or reads only under a property or technology.

Each is made to work where that changes nothing else. Otherwise its clause says what stops it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.edits import sales
from houserules.compile.edits.technology import introduce
from houserules.game import Attachment, AttachmentKey, Game, vocabulary
from houserules.game.attachments import to_number
from houserules.game.icons import BOMBING_DAMAGES_UNITS
from houserules.rules import AddUnit, ChangeUnit, RemoveFromSale, SetPrice, edits
from houserules.rules.clause import Effect
from houserules.rules.edits.raw import OptionEdit
from houserules.wording import listed, spoken


class EnablingProperty(NamedTuple):
    """A game property, and the options that do nothing while it is off."""

    name: str
    options: str
    together: bool = False
    """They work only with each other, as aircraft that scramble do with bases."""
    does_more: bool = False
    """The property changes the game by itself, so it is not ours to switch on."""


_RAIDS = "Raids May Be Preceeded By Air Battles"
_AIR_BATTLES = "Battles May Be Preceeded By Air Battles"
_TWO_HITS = "Two hit battleship"
_LATE_UNITS = "Use Destroyers and Artillery"
_RESEARCH = "Tech Development"
_UNPAYABLE = 1000
_GATES = (
    EnablingProperty("Scramble Rules In Effect", "canScramble isAirBase", together=True),
    EnablingProperty(_RAIDS, "canIntercept canEscort"),
    EnablingProperty(_AIR_BATTLES, "canAirBattle"),
    EnablingProperty("Units May Give Bonus Movement", "givesMovement"),
    EnablingProperty(
        "Unit Placement Restrictions",
        "requiresUnits unitPlacementRestrictions unitPlacementOnlyAllowedIn "
        "canOnlyBePlacedInTerritoryValuedAtX",
    ),
    EnablingProperty("Use Fuel Cost", "fuelCost fuelFlatCost"),
    EnablingProperty("Use Bombing Max Dice Sides And Bonus", "bombingMaxDieSides bombingBonus"),
    EnablingProperty("Units Can Be Changed On Capture", "whenCapturedChangesInto"),
    EnablingProperty(
        "Units Can Be Destroyed Instead Of Captured",
        "destroyedWhenCapturedBy destroyedWhenCapturedFrom",
    ),
    EnablingProperty(
        "Capture Units On Entering Territory",
        "canBeCapturedOnEnteringBy captureUnitOnEnteringBy",
        together=True,
    ),
    EnablingProperty(
        "Give Units By Territory",
        "canBeGivenByTerritoryTo changeUnitOwners giveUnitControl",
        together=True,
    ),
    EnablingProperty(
        "Use Kamikaze Suicide Attacks", "kamikazeZone suicideAttackResources", together=True
    ),
    EnablingProperty("Movement By Territory Restricted", "movementRestrictionTerritories"),
    EnablingProperty("Place in Any Territory", "placementAnyTerritory placementAnySeaZone"),
    EnablingProperty("Unit Placement Per Territory Restricted", "placementPerTerritory"),
    EnablingProperty("Production Per X Territories Restricted", "productionPerXTerritories"),
    EnablingProperty(
        "Two HitPoint Units Require Repair Facilities", "repairsUnits", does_more=True
    ),
    EnablingProperty(
        BOMBING_DAMAGES_UNITS,
        "maxDamage maxOperationalDamage canDieFromReachingMaxDamage bombingTargets",
        does_more=True,
    ),
)
_GATE_OF = {option: gate for gate in _GATES for option in gate.options.split()}
_NEEDS_ONE_OF = {
    "airAttack": (_RAIDS, _AIR_BATTLES),
    "airDefense": (_RAIDS, _AIR_BATTLES),
    "maxScrambleCount": ("Scramble Rules In Effect",),
    "maxScrambleDistance": ("Scramble Rules In Effect",),
}
"""Numbers that only matter to a feature which something else brings."""
_ABILITIES_OF = {
    "aARadar": ("isAAforCombatOnly isAAforBombingThisUnitOnly isAAforFlyOverOnly",),
    "destroyerBombard": ("isDestroyer",),
    "heavyBomber": ("isStrategicBomber",),
    "increasedFactoryProduction": ("canProduceUnits",),
    "jetPower": ("isAir",),
    "longRangeAir": ("isAir",),
    "mechanizedInfantry": ("isLandTransport", "isLandTransportable"),
    "paratroopers": ("isAirTransport", "isAirTransportable"),
    "rocket": ("isRocket",),
    "superSub": ("isFirstStrike",),
}
"""A technology does something only if, for each entry, a unit has one of its options."""
_TECHNOLOGY_FOR = {
    option: key
    for key in ("mechanizedInfantry", "paratroopers", "rocket")
    for option in _ABILITIES_OF[key]
}
_SETS_OPTIONS = (OptionEdit, edits.Abilities, edits.StartingTechnology, edits.ResearchPrice)


def settle(effect: Effect, draft: Draft) -> None:
    if isinstance(effect, _SETS_OPTIONS):
        _settle_options(draft)
    elif isinstance(effect, ChangeUnit) and effect.hit_points is not None:
        if "battleship" in draft.names.units_if_any(effect.units):
            _report([_two_hits(draft)], draft)
    elif isinstance(effect, AddUnit) and effect.unit.name in draft.game.units:
        unit = draft.unit(effect.unit.name)
        options = [*effect.unit.options, "hitPoints"]
        _report([_obstacle(unit.key, option, draft) for option in options], draft)
    elif isinstance(effect, SetPrice) and effect.technology is None:
        _sell(effect, draft)
    elif isinstance(effect, RemoveFromSale):
        _keep_off_sale(effect, draft)
    elif isinstance(effect, edits.AddTechnology):
        _report([_research(draft)], draft)
    elif isinstance(effect, edits.Impassable) and not effect.closed:
        _open_neutrals(effect, draft)


def _report(obstacles: Iterable[str | None], draft: Draft) -> None:
    for obstacle in filter(None, obstacles):
        draft.account.note(obstacle)


def _settle_options(draft: Draft) -> None:
    """Once for a clause: these effects leave it to this to say that they are enforced."""
    own = [what for what, account in draft.edit.options_set.items() if account is draft.account]
    if draft.account in draft.edit.settled:
        return
    draft.edit.settled.append(draft.account)
    obstacles = [_obstacle(key, option, draft) for key, option in own]
    _report(obstacles, draft)
    if None in obstacles or not (own or draft.account.missing):
        draft.account.native("option")


def _obstacle(key: AttachmentKey, option: str, draft: Draft) -> str | None:
    """Makes an option count if that can be done, or else says why it does not."""
    attachment = draft.edit.attachment(key)
    if attachment is None or attachment.kind == "TechAbilityAttachment":
        return None
    if (key.target, key.name) == ("battleship", "unitAttachment") and option in (
        "hitPoints",
        "isTwoHit",
    ):
        return _two_hits(draft)
    if option == "techCost":
        return _research(draft)
    if not _is_set(attachment, option):
        return None
    if attachment.kind == "TechAttachment":
        return _technology(option, key.target, draft)
    if option in _GATE_OF:
        return _open(_GATE_OF[option], option, draft)
    if (names := _NEEDS_ONE_OF.get(option)) and not any(map(draft.game.is_on, names)):
        return f"It counts only with the game option {listed(names, 'or')}, which is off."
    if (needed := _TECHNOLOGY_FOR.get(option)) and not _can_have(needed, draft.game):
        name = vocabulary.technologies()[needed].display_name
        return f"It counts only with the technology {name}, which no power here can have."
    return None


def _is_set(attachment: Attachment, option: str) -> bool:
    spec = vocabulary.options()[attachment.kind][option]
    name = "destroyedWhenCapturedBy" if option == "destroyedWhenCapturedFrom" else option
    return bool(attachment.values(name)) and attachment.text(name).lower() != spec.default


def _can_have(key: str, game: Game) -> bool:
    given = any(each.flag(key) for each in game.attachments_of("TechAttachment"))
    return given or key in game.advances.values()


def _switch(name: str, on: bool, draft: Draft, *, editable: bool = False) -> str | None:
    if draft.game.is_on(name) == on:
        return None
    if draft.edit.has_set_property(name):
        return (
            f"It needs the game option {name} {'on' if on else 'off'}, and a rule says otherwise."
        )
    draft.edit.set_property(name, on, editable=editable)
    return None


def _two_hits(draft: Draft) -> str | None:
    """The engine sets the battleship's hit points to 1 or 2 if they disagree with this property."""
    return _switch(_TWO_HITS, draft.unit("battleship").number("hitPoints") > 1, draft)


def _research(draft: Draft) -> str | None:
    given = draft.game.properties.get(_RESEARCH)
    if not draft.game.is_on(_RESEARCH) and not draft.edit.has_set_property(_RESEARCH):
        draft.account.remarks.append(f"The game option {_RESEARCH}, which was off, is on.")
    return _switch(_RESEARCH, True, draft, editable=bool(given and given.editable))


def _open(gate: EnablingProperty, option: str, draft: Draft) -> str | None:
    game = draft.game
    names = gate.options.split()
    if gate.together and (lacking := [n for n in names if not any(_holders(n, game))]):
        return f"It does nothing unless something in the game has {listed(lacking)}."
    if game.is_on(gate.name):
        return None
    if gate.does_more or draft.edit.has_set_property(gate.name):
        return f"It counts only with the game option {gate.name}, which is off."
    # What lay dormant in the base must not wake with it.
    for name in [option] if gate.together else names:
        for each in list(_holders(name, game)):
            if (
                each.key in draft.base.attachments
                and (each.key, name) not in draft.edit.options_set
            ):
                draft.edit.overwrite(each.key, **{name: None})
    return _switch(gate.name, True, draft)


def _holders(option: str, game: Game) -> Iterator[Attachment]:
    kinds = ("UnitAttachment", "TerritoryAttachment", "PlayerAttachment", "RulesAttachment")
    for kind in (kind for kind in kinds if option in vocabulary.options()[kind]):
        yield from (a for a in game.attachments_of(kind) if a.values(option) and _is_set(a, option))


def _technology(key: str, power: str, draft: Draft) -> str | None:
    game = draft.game
    name = vocabulary.technologies()[key].display_name
    units = game.attachments_of("UnitAttachment")
    has_own = any(a.target in (key, name) for a in game.attachments_of("TechAbilityAttachment"))
    for options in () if has_own else _ABILITIES_OF.get(key, ()):
        if not any(unit.flag(option) for unit in units for option in options.split()):
            return f"{name} helps no unit of this game."
    if key == "improvedArtillerySupport" and not (
        any(unit.flag("artillery") for unit in units)
        or any(each.flag("impArtTech") for each in game.attachments_of("UnitSupportAttachment"))
    ):
        return f"{name} helps no unit of this game."
    if suffix := sales.PRICE_LISTS.get(key):
        if game.player_frontiers.get(power, "") + suffix not in game.frontiers:
            return f"This game has no prices for {spoken(power)} with {name}."
        if key == "shipyards" and not game.is_on("Use Shipyards"):
            return "It counts only with the game option Use Shipyards, which is off."
    introduce(key, draft)
    return None


def _open_neutrals(effect: edits.Impassable, draft: Draft) -> None:
    """A game such as Revised also closes unowned land by two properties."""
    game = draft.game
    unowned = [n for n, each in game.territories.items() if not (each.water or n in game.owners)]
    if {*unowned}.isdisjoint(draft.names.places(effect.territories)):
        return
    opened = {key.target for key, option in draft.edit.options_set if option == "isImpassable"}
    others = [game.territory(name) for name in unowned if name not in opened]
    is_safe = all(each and each.flag("isImpassable") for each in others)
    barriers: dict[str, bool | int] = {}
    if game.is_on("Neutrals Are Impassable"):
        barriers["Neutrals Are Impassable"] = False
    if to_number(game.setting("neutralCharge")) >= _UNPAYABLE:
        barriers["neutralCharge"] = 0
    for name, value in barriers.items():
        if is_safe and not draft.edit.has_set_property(name):
            draft.edit.set_property(name, value)
        else:
            draft.account.note(f"The game option {name} still keeps everyone out of neutral land.")


def _on_sale(unit: str, game: Game) -> bool:
    rules = {rule.name for rule in sales.rules_for(unit, game)}
    triggers = game.attachments_of("TriggerAttachment")
    offered = [rule for frontier in game.frontiers.values() for rule in frontier.rules]
    later = [rule for trigger in triggers for rule in trigger.names("productionRule")]
    return not rules.isdisjoint([*offered, *later]) or unit in _late_units(game, _LATE_UNITS)


def _late_units(game: Game, *switches: str) -> list[str]:
    """Those that the engine itself adds to the purchase panel of a game such as Classic."""
    if game.is_on("WW2V2") or not all(map(game.is_on, switches)):
        return []
    rules = filter(None, map(game.production_rules.get, ("buyArtillery", "buyDestroyer")))
    return [unit for rule in rules for unit in rule.results]


def _sell(effect: SetPrice, draft: Draft) -> None:
    game = draft.game
    priced = [u for u in draft.names.units_if_any(effect.units) if sales.rules_for(u, game)]
    if not priced or any(_on_sale(unit, game) for unit in priced):
        return
    if any(_on_sale(unit, draft.base) for unit in priced):
        return  # Another rule took it off sale.
    if effect.powers is None and {*priced} <= {*_late_units(game)}:
        for unit in priced:
            sales.offer(unit, draft)
        draft.account.remarks.append(f"{draft.spoken(*priced)}, not sold before, is now on sale.")
    else:
        draft.account.note(f"No power can buy {draft.spoken(*priced, joiner='or')} in this game.")


def _keep_off_sale(effect: RemoveFromSale, draft: Draft) -> None:
    late = _late_units(draft.game, _LATE_UNITS)
    if not (unwanted := {*late} & {*draft.names.units_if_any(effect.units)}):
        return
    if effect.powers is not None or draft.edit.has_set_property(_LATE_UNITS):
        draft.account.note(f"The game option {_LATE_UNITS} puts it on sale again.")
        return
    draft.edit.set_property(_LATE_UNITS, False)
    for other in draft.effects(RemoveFromSale):
        if other.powers is None:
            unwanted |= {*draft.names.units_if_any(other.units)}
    for unit in late:
        if unit not in unwanted:
            sales.offer(unit, draft)
