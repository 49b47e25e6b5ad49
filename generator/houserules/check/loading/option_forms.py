"""The form of each option's value, where its type in the vocabulary does not say it all."""

import re
from collections.abc import Sequence
from functools import cache

from houserules.check.loading.forms import (
    Form,
    KnownName,
    Pattern,
    Rule,
    matching,
    number,
    several,
    word,
)
from houserules.check.subject import Referent
from houserules.game import Engine, vocabulary
from houserules.game.attachments import integer

PLACEMENT_LISTS = ("unitPlacementRestrictions", "unitPlacementOnlyAllowedIn")

_NUMBER = number()
_FLAG = word("true", "false", any_case=True)
_TEXT = Pattern("text", "text", lambda _: True)
_DECIMAL = matching("number", "a number", r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")
_UNIT, _TERRITORY, _PLAYER = (
    KnownName(Referent.UNIT),
    KnownName(Referent.TERRITORY),
    KnownName(Referent.PLAYER),
)
_RESOURCE, _RELATIONSHIP = KnownName(Referent.RESOURCE), KnownName(Referent.RELATIONSHIP)
_ANY_PLAYER = KnownName(Referent.PLAYER, "any")
_ARCHETYPES = ("anyallied", "anyneutral", "anywar")
_WHOSE = word("owned", "allied", "total")
_ROUNDS = matching("round", "a round such as 3, 2-5 or 4-+", r"[+-]?\d+|\+?\d+-(\+?\d+|\+)")
_AREAS = {"controlled", "controlledNoWater", "original", "originalNoWater", "all", "map", "enemy"}

_ATTACHMENT_PREFIXES = {
    "UnitAttachment": ("unitAttachment",),
    "UnitSupportAttachment": ("supportAttachment",),
    "TerritoryAttachment": ("territoryAttachment",),
    "CanalAttachment": ("canalAttachment",),
    "PlayerAttachment": ("playerAttachment",),
    "RulesAttachment": ("rulesAttachment", "objectiveAttachment", "conditionAttachment"),
    "TriggerAttachment": ("triggerAttachment",),
    "TechAttachment": ("techAttachment",),
    "PoliticalActionAttachment": ("politicalActionAttachment",),
    "UserActionAttachment": ("userActionAttachment",),
    "RelationshipTypeAttachment": ("relationshipTypeAttachment",),
    "TerritoryEffectAttachment": ("territoryEffectAttachment",),
}


def _ascending(message: str) -> Rule:
    return lambda parts: message if int(parts[0]) > int(parts[1]) else None


def _is_condition_type(text: str) -> bool:
    if match := re.fullmatch(r"(\d{1,9})-(\d{1,9})", text):
        return int(match[1]) < int(match[2])
    return text.upper() in ("AND", "OR") or text.isdecimal()


def _attachment_name(*kinds: str) -> Form:
    def rule(parts: Sequence[str]) -> str | None:
        prefixes = _ATTACHMENT_PREFIXES[parts[1]]
        if parts[0].startswith(prefixes):
            return None
        return f"the name must start with {' or '.join(prefixes)}"

    return Form(Pattern("name", "a name", bool), word(*kinds), rule=rule)


def _upkeep(parts: Sequence[str]) -> str | None:
    if len(parts) == 2 and parts[0] == "default":
        return "'default' stands alone"
    too_much = parts[1:] == ["percentage"] and int(parts[0]) > 100
    return "a percentage may not pass 100" if too_much else None


def _counted_bonus(parts: Sequence[str]) -> str | None:
    is_wrong = len(parts) == 2 and integer(parts[0]) is None
    return "the first of two parts must be a number" if is_wrong else None


def _each(names: str, form: Form) -> dict[str, Form]:
    return dict.fromkeys(names.split(), form)


_ANYTHING = several(_TEXT)
_PLAYERS_OR_FLAG = several(KnownName(Referent.PLAYER, "true", "false"))
_ONE_UNIT = Form(_NUMBER, _UNIT)
_DICE = ("roll", "strength")

_OF_ANY_CONDITION = {
    "conditionType": Form(Pattern("type", "AND, OR, a number or a range", _is_condition_type)),
    "chance": Form(
        number(0, 120),
        number(0, 120),
        repeated=[_TEXT],
        rule=_ascending("the chance is more than the die's sides"),
    ),
    "activateTrigger": Form(KnownName(Referent.TRIGGER), number(0), _FLAG, _FLAG, _FLAG, _FLAG),
    **_each("conditions trigger", several(KnownName(Referent.CONDITION, ""))),
}

_FORMS: dict[str, dict[str, Form]] = {
    "UnitAttachment": {
        **_each("attackingLimit movementLimit placementLimit", Form(number(0), _WHOSE)),
        **_each("maxAAattacks maxRoundsAA", Form(number(-1))),
        **_each("fuelCost fuelFlatCost", Form(number(0), _RESOURCE)),
        **_each("requiresUnits requiresUnitsToMove", several(_UNIT)),
        **_each(
            "destroyedWhenCapturedBy destroyedWhenCapturedFrom",
            Form(KnownName(Referent.PLAYER, "by", "from"), repeated=[_PLAYER]),
        ),
        **_each(
            "whenHitPointsDamagedChangesInto whenHitPointsRepairedChangesInto",
            Form(_NUMBER, _FLAG, _UNIT),
        ),
        **dict.fromkeys(
            PLACEMENT_LISTS, several(KnownName(Referent.TERRITORY, also=Referent.TERRITORY_EFFECT))
        ),
        "canBeGivenByTerritoryTo": _PLAYERS_OR_FLAG,
        "canInvadeOnlyFrom": Form(
            _UNIT, repeated=[_UNIT], until=lambda text: text.lower() in ("all", "none")
        ),
        "consumesUnits": Form(number(1), _UNIT),
        "createsUnitsList": Form(number(0), _UNIT),
        "givesMovement": several(_NUMBER, _UNIT),
        "isMarine": Form(
            matching("number", "a whole number, true or false", r"(?i)true|false|[+-]?\d+")
        ),
        "receivesAbilityWhenWith": Form(word("canBlitz"), _UNIT),
        "repairsUnits": Form(repeated=[_UNIT], counted=True),
        "special": several(word("none", "canOnlyPlaceInOriginalTerritories")),
        "whenCapturedChangesInto": Form(
            _ANY_PLAYER, _ANY_PLAYER, _FLAG, _UNIT, _NUMBER, repeated=[_UNIT, _NUMBER]
        ),
        "whenCombatDamaged": Form(
            number(0),
            number(0),
            word("unitsMayNotLandOnCarrier", "unitsMayNotLeaveAlliedCarrier"),
            optional=[_TEXT],
            rule=_ascending("the range of hits runs backwards"),
        ),
    },
    "UnitSupportAttachment": {
        "bonusType": Form(_TEXT, optional=[_TEXT], rule=_counted_bonus),
        "dice": several(word(*_DICE, "AAroll", "AAstrength", any_case=True)),
        "faction": several(word("allied", "enemy", any_case=True)),
        "side": several(word("offence", "defence", any_case=True)),
    },
    "TerritoryAttachment": {
        "capital": Form(_PLAYER),
        "changeUnitOwners": _PLAYERS_OR_FLAG,
        "convoyAttached": several(KnownName(Referent.TERRITORY, "")),
        "resources": Form(
            _NUMBER,
            _RESOURCE,
            repeated=[_TEXT],
            rule=lambda parts: "PUs belong in 'production'" if parts[1] == "PUs" else None,
        ),
        "whenCapturedByGoesTo": Form(_PLAYER, _PLAYER),
    },
    "TerritoryEffectAttachment": {
        **_each("combatDefenseEffect combatOffenseEffect", several(_NUMBER, _UNIT)),
        "movementCostModifier": several(_DECIMAL, _UNIT),
    },
    "CanalAttachment": {"excludedUnits": several(KnownName(Referent.UNIT, "none", "all"))},
    "PlayerAttachment": {
        **_each(
            "attackingLimit movementLimit placementLimit",
            several(number(0), _WHOSE, KnownName(Referent.UNIT, "all")),
        ),
        "suicideAttackResources": Form(number(0), _RESOURCE),
    },
    "RulesAttachment": {
        **_OF_ANY_CONDITION,
        **_each(
            "alliedExclusionTerritories alliedOwnershipTerritories alliedPresenceTerritories "
            "directExclusionTerritories directOwnershipTerritories directPresenceTerritories "
            "enemyExclusionTerritories enemyPresenceTerritories enemySurfaceExclusionTerritories "
            "movementRestrictionTerritories",
            Form(
                repeated=[KnownName(Referent.TERRITORY, "each")],
                counted=True,
                until=_AREAS.__contains__,
            ),
        ),
        "atWarPlayers": several(_PLAYER, counted=True),
        "battle": several(
            _ANY_PLAYER,
            _ANY_PLAYER,
            word("any", any_case=True),
            matching("rounds", "currentRound or a range", r"(?i)currentRound|\d+-\d+(-.*)?"),
            _TERRITORY,
        ),
        "destroyedTUV": Form(number(-1), word("currentRound", "allRounds")),
        "movementRestrictionType": Form(word("allowed", "disallowed")),
        "productionPerXTerritories": Form(number(1), optional=[_UNIT], implied="infantry"),
        "relationship": Form(
            _PLAYER, _PLAYER, KnownName(Referent.RELATIONSHIP, *_ARCHETYPES), optional=[number(-1)]
        ),
        "rounds": several(_ROUNDS),
        "techs": several(KnownName(Referent.TECHNOLOGY), counted=True),
        "unitPresence": several(number(0), KnownName(Referent.UNIT, "any")),
    },
    "TriggerAttachment": {
        **_OF_ANY_CONDITION,
        "availableTech": several(_TEXT, KnownName(Referent.TECHNOLOGY, removable=True)),
        "changeOwnership": Form(
            KnownName(Referent.TERRITORY, "all"), _ANY_PLAYER, _PLAYER, _FLAG, repeated=[_TEXT]
        ),
        "placement": Form(_TERRITORY, repeated=[_UNIT], counted=True, fewest=2),
        "productionRule": Form(
            KnownName(Referent.FRONTIER), KnownName(Referent.PRODUCTION_RULE, removable=True)
        ),
        "purchase": Form(_UNIT, repeated=[_UNIT], counted=True, fewest=2),
        "relationshipChange": Form(
            _PLAYER, _PLAYER, KnownName(Referent.RELATIONSHIP, "any", *_ARCHETYPES), _RELATIONSHIP
        ),
        "removeUnits": Form(
            KnownName(Referent.TERRITORY, "all"),
            repeated=[KnownName(Referent.UNIT, "all")],
            counted=True,
            fewest=2,
        ),
        "resource": Form(_RESOURCE),
        "support": several(KnownName(Referent.SUPPORT, removable=True)),
        "when": Form(word("before", "after"), Pattern("step", "a step", lambda _: True)),
        "unitAttachmentName": _attachment_name("UnitAttachment", "UnitSupportAttachment"),
        "territoryAttachmentName": _attachment_name("TerritoryAttachment", "CanalAttachment"),
        "playerAttachmentName": _attachment_name(
            *("PlayerAttachment", "RulesAttachment", "TriggerAttachment", "TechAttachment"),
            *("PoliticalActionAttachment", "UserActionAttachment"),
        ),
        "relationshipTypeAttachmentName": _attachment_name("RelationshipTypeAttachment"),
        "territoryEffectAttachmentName": _attachment_name("TerritoryEffectAttachment"),
    },
    "UserActionAttachment": _OF_ANY_CONDITION,
    "PoliticalActionAttachment": {
        **_OF_ANY_CONDITION,
        "relationshipChange": Form(_PLAYER, _PLAYER, _RELATIONSHIP),
    },
    "TechAbilityAttachment": {
        **_each("airborneDistance rocketDistance warBondDiceNumber", Form(number(0, 100))),
        **_each("rocketNumberPerTerritory warBondDiceSides", Form(number(-1, 200))),
        "airborneTargettedByAA": several(_TEXT, _UNIT),
        "minimumTerritoryValueForProductionBonus": Form(number(-1, 10_000)),
        "repairDiscount": Form(number(-1, 100)),
        "unitAbilitiesGained": several(_UNIT, word("canBlitz", "canBombard")),
    },
    "RelationshipTypeAttachment": {
        **_each(
            "alliancesCanChainTogether canMoveIntoDuringCombatMove canMoveThroughCanals "
            "givesBackOriginalTerritories isDefaultWarPosition rocketsCanFlyOver",
            Form(word("true", "false", "default")),
        ),
        "archeType": Form(word("war", "allied", "neutral", any_case=True)),
        "upkeepCost": Form(
            Pattern("number", "a whole number", lambda t: t == "default" or integer(t) is not None),
            optional=[word("flat", "percentage")],
            rule=_upkeep,
        ),
    },
}

_ONLY_IN: dict[tuple[Engine, str], Form] = {
    (Engine.V1_9, "bonusType"): _ANYTHING,
    (Engine.V1_9, "conditions"): several(KnownName(Referent.CONDITION)),
    (Engine.V1_9, "trigger"): several(KnownName(Referent.CONDITION)),
    (Engine.V1_9, "createsUnitsList"): Form(number(1), _UNIT),
    (Engine.V1_9, "dice"): several(word(*_DICE, any_case=True)),
    (Engine.V1_9, "givesMovement"): _ONE_UNIT,
    (Engine.V1_9, "rocketNumberPerTerritory"): Form(number(0, 200)),
    **{(Engine.V1_9, option): several(_TERRITORY) for option in PLACEMENT_LISTS},
    (Engine.NEWEST, "tuv"): Form(number(-1)),
}


@cache
def form_of(kind: str, option: str, engine: Engine) -> Form:
    """The form of an option that the vocabulary holds."""
    if form := _ONLY_IN.get((engine, option)) or _FORMS.get(kind, {}).get(option):
        return form
    match vocabulary.options()[kind][option].type.split(" ", 2):
        case ["integer"]:
            return Form(_NUMBER)
        case ["boolean"]:
            return Form(_FLAG)
        case ["player"]:
            return Form(_PLAYER)
        case ["production", "frontier"]:
            return Form(KnownName(Referent.FRONTIER))
        case ["list", "of", listed]:
            return several(KnownName(Referent(listed)))
        case ["integer", "per", counted]:
            return Form(_NUMBER, KnownName(Referent(counted)))
        case _:
            return _ANYTHING
