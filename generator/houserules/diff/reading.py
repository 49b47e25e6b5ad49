"""Reads the facts out of a game."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from houserules.diff.facts import NOBODY, OFF_THE_BOARD, Facts, Field, SubjectKind, Thing
from houserules.diff.options import read_options, scalar
from houserules.game import Attachment, AttachmentKey, Game, vocabulary
from houserules.game.attachments import integer, to_number
from houserules.game.document import Element, children
from houserules.game.parts import Frontier, SaleRule
from houserules.meaning.reading import is_rule

PLAYER = Field("player")
STEPS = Field("steps", default=())
OFFERS = Field("offers", default=())

NOT_RULES = ("notes", "mapName")
"""Properties that say what a game is, not how it plays."""

_OWN_ATTACHMENTS = {
    ("unitType", "unitAttachment", "UnitAttachment"): SubjectKind.UNIT,
    ("territory", "territoryAttachment", "TerritoryAttachment"): SubjectKind.TERRITORY,
    ("player", "playerAttachment", "PlayerAttachment"): SubjectKind.PLAYER,
    ("player", "rulesAttachment", "RulesAttachment"): SubjectKind.PLAYER,
    ("player", "techAttachment", "TechAttachment"): SubjectKind.PLAYER,
    ("relationship", "relationshipTypeAttachment", "RelationshipTypeAttachment"): (
        SubjectKind.RELATIONSHIP_TYPE
    ),
    ("territoryEffect", "territoryEffectAttachment", "TerritoryEffectAttachment"): (
        SubjectKind.TERRITORY_EFFECT
    ),
}
"""The attachments whose options are told as those of the thing that they are attached to."""
_NAMED_ATTACHMENTS = {
    ("unitType", "UnitSupportAttachment"): SubjectKind.SUPPORT,
    ("territory", "CanalAttachment"): SubjectKind.CANAL,
    ("technology", "TechAbilityAttachment"): SubjectKind.TECHNOLOGY_EFFECT,
    ("player", "RulesAttachment"): SubjectKind.CONDITION,
    ("player", "TriggerAttachment"): SubjectKind.TRIGGER,
    ("player", "UserActionAttachment"): SubjectKind.ACTION,
    ("player", "PoliticalActionAttachment"): SubjectKind.POLITICAL_ACTION,
}


def read_facts(game: Game) -> Facts:
    """All but triggers, conditions, actions and supports."""
    facts = Facts()
    for read in (_board, _players, _production, _technology, _turn_order, _set_up, _properties):
        read(game, facts)
    for name in game.units:
        facts.of(SubjectKind.UNIT, name)
    _attachments(game, facts, (a for a in game.attachments.values() if not is_rule(a)))
    return facts


def read_rule_facts(game: Game, keys: Iterable[AttachmentKey] | None = None) -> Facts:
    """The triggers, conditions, actions and supports, or only those with these keys."""
    facts = Facts()
    chosen = game.attachments.values() if keys is None else (game.attachments[key] for key in keys)
    _attachments(game, facts, filter(is_rule, chosen))
    return facts


def subject_of(attachment: Attachment, game: Game) -> Thing:
    target_type, target, name = attachment.key
    if kind := _OWN_ATTACHMENTS.get((target_type, name, attachment.kind)):
        return Thing(kind, target)
    if target_type == "technology":
        target = _technology_name(game, target)
    if kind := _NAMED_ATTACHMENTS.get((target_type, attachment.kind)):
        return Thing(kind, name, target)
    return Thing(SubjectKind.ATTACHMENT, name, f"{attachment.kind} of the {target_type} {target}")


def _attachments(game: Game, facts: Facts, attachments: Iterable[Attachment]) -> None:
    for attachment in attachments:
        read_options(attachment, facts.of(*subject_of(attachment, game)))


def _board(game: Game, facts: Facts) -> None:
    for name, territory in game.territories.items():
        fields = facts.of(SubjectKind.TERRITORY, name)
        fields.put(Field("water", default="false"), _switch(territory.water))
        fields.put(Field("owner", default=NOBODY), game.owners.get(name, NOBODY))
        for other in game.neighbours[name]:
            facts.of(SubjectKind.CONNECTION, min(name, other), max(name, other))
    for name in game.territory_effects:
        facts.of(SubjectKind.TERRITORY_EFFECT, name)


def _players(game: Game, facts: Facts) -> None:
    for name, player in game.players.items():
        fields = facts.of(SubjectKind.PLAYER, name)
        fields.put(Field("alliance", default=()), tuple(sorted(set(player.alliances))))
        for switch in ("optional", "canBeDisabled", "isHidden"):
            is_on = player.element.get(switch, "").lower() == "true"
            fields.put(Field(switch, default="false"), _switch(is_on))
        kind = player.element.get("defaultType") or "Human"
        fields.put(Field("defaultType", default="Human"), kind)
        fields.put(Field("purchase list"), game.player_frontiers.get(name, ""))
        fields.put(Field("repair list"), game.player_repair_frontiers.get(name, ""))
    for name, element in game.resources.items():
        shown = set(element.get("isDisplayedFor", "").split(":")) - {""}
        viewers = () if shown == game.players.keys() else tuple(sorted(shown))
        facts.of(SubjectKind.RESOURCE, name).put(Field("isDisplayedFor", default=()), viewers)
    for name in game.relationship_types:
        facts.of(SubjectKind.RELATIONSHIP_TYPE, name)


def _production(game: Game, facts: Facts) -> None:
    _rules(facts, SubjectKind.PURCHASE, game.production_rules)
    _rules(facts, SubjectKind.REPAIR, game.repair_rules)
    _frontiers(facts, SubjectKind.PURCHASE_LIST, game.frontiers)
    _frontiers(facts, SubjectKind.REPAIR_LIST, game.repair_frontiers)


def _rules(facts: Facts, kind: SubjectKind, rules: Mapping[str, SaleRule]) -> None:
    for name, rule in rules.items():
        fields = facts.of(kind, name)
        for part, amounts in (("cost", rule.costs), ("result", rule.results)):
            for what, amount in amounts.items():
                fields.put(Field(part, what, "0"), str(amount))


def _frontiers(facts: Facts, kind: SubjectKind, frontiers: Mapping[str, Frontier]) -> None:
    # The order counts: it is that of the purchase screen, and of the AI's search.
    for name, frontier in frontiers.items():
        facts.of(kind, name).put(OFFERS, frontier.rules)


def _technology(game: Game, facts: Facts) -> None:
    for name, built_in in game.advances.items():
        facts.of(SubjectKind.TECHNOLOGY, name).put(
            Field("tech"), "" if built_in == name else built_in
        )
    standard = game.document.find("technology") is None
    facts.of(SubjectKind.GAME, "technologies").put(
        Field("value", default="standard"), "standard" if standard else "listed by the game"
    )
    for element in game.document.find_all("technology/playerTech"):
        fields = facts.of(SubjectKind.PLAYER, element.get("player", ""))
        for category in children(element, "category"):
            # The order counts: a research die picks a technology by its place.
            names = (_technology_name(game, e.get("name", "")) for e in children(category, "tech"))
            field = Field("research", category.get("name", ""), ())
            fields.put(field, (*fields[field], *names))


def _technology_name(game: Game, written: str) -> str:
    """A technology answers to its option name as well as to its own."""
    if written in game.advances:
        return written
    return next((name for name, option in game.advances.items() if option == written), written)


def _turn_order(game: Game, facts: Facts) -> None:
    titles = {name: d.element.get("display") or name for name, d in game.delegates.items()}
    for name, delegate in game.delegates.items():
        fields = facts.of(SubjectKind.DELEGATE, name)
        fields.put(Field("class"), delegate.kind)
        fields.put(Field("display", default=name), titles[name])
    seen, order = Counter[str](), []
    for step in game.steps:
        seen[step.name] += 1
        order.append(step.name if seen[step.name] == 1 else f"{step.name} #{seen[step.name]}")
        fields = facts.of(SubjectKind.STEP, order[-1])
        fields.put(PLAYER, step.player or "")
        fields.put(Field("delegate"), step.delegate)
        title = step.element.get("display", "").strip()
        fields.put(Field("display"), "" if title == titles.get(step.delegate) else title)
        fields.put(Field("maxRunCount"), str(step.max_run_count or ""))
        for name, value in step.properties.items():
            fields.put(Field(name, default=_step_default(step.name, name)), scalar(value))
    facts.of(SubjectKind.TURN_ORDER, "").put(STEPS, tuple(order))
    offset = game.document.find("gamePlay/offset")
    facts.of(SubjectKind.GAME, "round offset").put(
        Field("value", default="0"), _number(offset, "round")
    )
    facts.of(SubjectKind.GAME, "dice sides").put(Field("value", default="6"), str(game.dice_sides))


def _step_default(step: str, property_name: str) -> str:
    """The end of a step's name says which move it is, unless a property does."""
    non_combat = step.endswith("NonCombatMove")
    if step.endswith("CombatMove") and property_name in ("combatMove", "nonCombatMove"):
        return _switch(non_combat == (property_name == "nonCombatMove"))
    return "false" if property_name == "skipPosting" else ""


def _set_up(game: Game, facts: Facts) -> None:
    units = Counter[tuple[str, str, str]]()
    for unit, territory, quantity, owner, element in game.placements:
        for attribute, word in (("hitsTaken", "hits"), ("unitDamage", "damage")):
            if amount := to_number(element.get(attribute)):
                unit += f" ({word}: {amount})"
        units[owner or NOBODY, unit, territory] += quantity
    for held in game.document.find_all("initialize/unitInitialize/heldUnits"):
        place = held.get("player", ""), held.get("unitType", ""), OFF_THE_BOARD
        units[place] += to_number(held.get("quantity"))
    for (player, unit, territory), quantity in units.items():
        facts.of(SubjectKind.STARTING_UNITS, player).put(Field(unit, territory, "0"), str(quantity))
    for (player, resource), amount in game.starting_resources.items():
        facts.of(SubjectKind.STARTING_RESOURCES, player).put(
            Field(resource, default="0"), str(amount)
        )
    for element in game.document.find_all("initialize/relationshipInitialize/relationship"):
        pair = sorted((element.get("player1", ""), element.get("player2", "")))
        fields = facts.of(SubjectKind.RELATIONSHIP, *pair)
        fields.put(Field("type", default="as their alliances say"), element.get("type", ""))
        fields.put(Field("roundValue", default="0"), _number(element, "roundValue"))


def _properties(game: Game, facts: Facts) -> None:
    for name, (_, written, editable, element) in game.properties.items():
        if name in NOT_RULES:
            continue
        value = scalar(written)
        fields = facts.of(SubjectKind.PROPERTY, name)
        fields.put(Field("value", default=_property_default(name)), value)
        fields.put(Field("editable", default="false"), _switch(editable))
        if editable and integer(value) is not None:
            number = next(children(element, "number"), element)
            for end in ("min", "max"):
                fields.put(Field(end), scalar(element.get(end) or number.get(end, "")))


def _property_default(name: str) -> str:
    specs = vocabulary.properties()
    if name in specs:
        return specs[name].default
    for pattern, spec in specs.items():
        if pattern.startswith("<") and name.endswith(re.sub("<.*>", "", pattern)):
            return spec.default
    # A game's own property can only be a condition's switch, which is off unless it is written.
    return "false"


def _number(element: Element | None, attribute: str) -> str:
    return "0" if element is None else str(to_number(element.get(attribute)))


def _switch(is_on: bool) -> str:
    return "true" if is_on else "false"
