"""Repair rules that repair nothing, and bombing damage that nothing repairs."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted, some
from houserules.check.subject import Subject
from houserules.check.supply import supply_of
from houserules.game.icons import BOMBING_DAMAGES_UNITS
from houserules.game.parts import SaleRule

_RETIRED = "SBR Affects Unit Production"
"""What games set for bombing damage until 2014. No engine that we know reads it."""


def faults(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    if subject.is_always_off(BOMBING_DAMAGES_UNITS) and not subject.is_always_off(_RETIRED):
        unused = f", and {some([*map(quoted, game.repair_rules)], 2)} cannot be bought"
        yield Fault(
            Code.BROKEN_REPAIR,
            f"TripleA no longer reads the property '{_RETIRED}', so bombing damages no unit"
            + unused * bool(game.repair_rules),
            f"Set '{BOMBING_DAMAGES_UNITS}' in its place.",
            game.properties[_RETIRED].element,
        )
    elif subject.is_always_off(BOMBING_DAMAGES_UNITS) and (rule := _rule_in_use(subject)):
        yield Fault(
            Code.BROKEN_REPAIR,
            f"the repair rule {quoted(rule.name)} cannot be bought: bombing damages no unit",
            f"Set the property '{BOMBING_DAMAGES_UNITS}' to true, or remove the repair rules.",
            rule.element,
        )
    for rule in game.repair_rules.values():
        for name in rule.results:
            if reason := _never_needs_repair(subject, name):
                message = f"the repair rule {quoted(rule.name)} repairs {quoted(name)}, {reason}"
                fix = "Name the unit that takes the damage in its <result>, or remove the rule."
                yield Fault(Code.BROKEN_REPAIR, message, fix, rule.element)


def _rule_in_use(subject: Subject) -> SaleRule | None:
    """A repair rule of a game that has bombers, and a player to buy it."""
    game = subject.game
    units = game.attachments_of("UnitAttachment")
    if game.document.find("production/playerRepair") is None or not any(
        subject.is_ever_on(unit, "isStrategicBomber") for unit in units
    ):
        return None
    return next(iter(game.repair_rules.values()), None)


def _never_needs_repair(subject: Subject, name: str) -> str | None:
    if (unit := subject.game.unit(name)) is None:
        return "which is no unit" if name in subject.game.resources else None
    if not supply_of(subject).owners(name):
        return "which is never on the board"
    if not subject.is_ever_on(unit, "canBeDamaged") and not subject.is_changed(unit, "isFactory"):
        return "which takes no bombing damage, since it lacks canBeDamaged"
    return None
