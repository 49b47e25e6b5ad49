"""What the base's technologies do for an attack."""

from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.encode.combat.decoys import DOUBLING
from houserules.compile.encode.combat.supports import SupportRule, Supports
from houserules.game import Attachment, Game

_ATTACK_OPTIONS = ("attack", "attackRolls")


def can_double(draft: Draft) -> bool:
    """Whether a power can have Improved Artillery Support."""
    return DOUBLING in draft.base.advances.values()


def grants(draft: Draft, supports: Supports, rule: SupportRule) -> bool:
    """Whether a power has this support only once it has some technology."""
    return any(_waits_for_technology(draft.base, t) for t in supports.switches(rule))


def raising_attack(draft: Draft, units: Sequence[str]) -> list[str]:
    """The technologies that change these units' own attack."""
    base = draft.base
    found = [
        ability.target
        for ability in base.attachments_of("TechAbilityAttachment")
        for option in _ATTACK_OPTIONS
        if any(ability.counts(f"{option}Bonus").get(unit) for unit in units)
    ]
    for trigger in base.attachments_of("TriggerAttachment"):
        changed = {value.rpartition(":")[2] for value in trigger.values("unitProperty")}
        if changed.intersection(_ATTACK_OPTIONS) and set(units) & set(trigger.names("unitType")):
            found += _waits_for_technology(base, trigger)
    return list(dict.fromkeys(found))


def _waits_for_technology(game: Game, trigger: Attachment) -> list[str]:
    conditions = {condition.name: condition for condition in game.attachments_of("RulesAttachment")}
    found: list[str] = []
    pending = [*trigger.names("conditions"), *trigger.names("trigger")]
    while pending:
        if condition := conditions.pop(pending.pop(), None):
            found += condition.counts("techs")
            pending += condition.names("conditions")
    return found
