"""Units that never come into play, or cannot be bought though they have a price."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Subject
from houserules.check.supply import supply_of


def faults(subject: Subject) -> Iterator[Fault]:
    game, supply = subject.game, supply_of(subject)
    rules = {
        unit: rule for rule in reversed(game.production_rules.values()) for unit in rule.results
    }
    for name, element in game.units.items():
        # A unit that play itself brings in has a price only so that its loss has a value.
        if supply.sold[name] or supply.granted[name] or supply.made[name]:
            continue
        # So has a landmark that starts on the board, and a unit of those who buy nothing.
        owners, unit = supply.placed[name], game.unit(name)
        is_landmark = unit is not None and not unit.number("movement")
        if owners and (is_landmark or not any(supply.rules[owner] for owner in owners)):
            continue
        if rule := rules.get(name):
            yield Fault(
                Code.UNSOLD_UNIT,
                f"the unit {quoted(name)} has a price, but no player's frontier sells it",
                f"If it is meant to be bought, add {quoted(rule.name)} to a frontier in use.",
                rule.element,
            )
        elif not owners:
            yield Fault(
                Code.UNREACHABLE_UNIT,
                f"the unit {quoted(name)} is never sold, placed or made",
                "Give it a production rule in a frontier, place it, or remove it.",
                element,
            )
