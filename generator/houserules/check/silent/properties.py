"""Game properties and step properties that the engine does not read as they were meant."""

from collections.abc import Iterator

from houserules.check.findings import Code, Fault, called, quoted
from houserules.check.subject import Subject, described
from houserules.game import vocabulary
from houserules.game.attachments import integer
from houserules.game.document import children
from houserules.game.parts import Property
from houserules.game.vocabulary import PropertySpec

_STEP_PROPERTIES = (
    *("combatMove", "nonCombatMove", "airborneMove", "fireRockets", "repairUnits", "bid"),
    *("giveBonusMovement", "removeAirThatCanNotLand", "resetUnitStateAtStart", "skipPosting"),
    *("resetUnitStateAtEnd", "combinedTurns", "repairPlayers", "turnSummaryPlayers"),
    "onlyRepairIfDisabled",
)
_DICE_SIDES = range(1, 201)
_RENAMED = {
    "Naval Bombard Casualties Return Fire Restricted": "Naval Bombard Casualties Return Fire",
}
"""Retired properties whose rule lives on under a name that TripleA does not map them to."""


def faults(subject: Subject) -> Iterator[Fault]:
    known = _known(subject)
    conditions = subject.game.attachments_of("RulesAttachment")
    tested = {name for each in conditions for name in subject.ever(each, "gameProperty")}
    unused = [name for name in known if name not in subject.game.properties]
    for name, given in subject.game.properties.items():
        if name in known:
            yield from _known_property(subject, given, known[name])
        elif (heir := _RENAMED.get(name)) in unused and not subject.is_always_off(name):
            message = f"TripleA no longer reads the property {quoted(name)}"
            yield Fault(Code.UNKNOWN_PROPERTY, message, f"Rename it '{heir}'.", given.element)
        # Games carry many retired properties, so only a misspelt one is reported.
        elif name not in tested and (meant := subject.misspelling_of(name, unused)):
            message = f"the property {quoted(name)} is not one that TripleA reads"
            yield Fault(Code.UNKNOWN_PROPERTY, message, f"Did you mean '{meant}'?", given.element)
    for condition in conditions:
        name = condition.text("gameProperty")
        if name and name not in subject.game.properties:
            message = f"{described(condition)} tests {quoted(name)}, which the game never sets"
            fix = subject.did_you_mean(name, subject.game.properties) or "Add that property."
            yield Fault(Code.UNKNOWN_PROPERTY, message, fix, condition.element)
    if subject.game.dice_sides not in _DICE_SIDES:
        message = f"<diceSides> is {subject.game.dice_sides}, so TripleA rolls six-sided dice"
        fix = f"Make it from {_DICE_SIDES[0]} to {_DICE_SIDES[-1]}."
        yield Fault(Code.IGNORED_VALUE, message, fix, subject.game.document.find("diceSides"))
    for step in subject.game.steps:
        for element in children(step.element, "stepProperty"):
            if (name := element.get("name", "")) and name not in _STEP_PROPERTIES:
                message = f"{called(element)} is not one that TripleA reads"
                fix = subject.did_you_mean(name, _STEP_PROPERTIES) or "Remove it."
                yield Fault(Code.UNKNOWN_PROPERTY, message, fix, element)


def _known(subject: Subject) -> dict[str, PropertySpec]:
    players = subject.game.players
    placeholders = {
        "<Player>": list(players),
        "<Alliance>": [name for player in players.values() for name in player.alliances],
    }
    known = {}
    for pattern, spec in vocabulary.properties().items():
        mark = pattern[: pattern.find(">") + 1]
        for name in placeholders.get(mark, [""]):
            known[name + pattern.removeprefix(mark)] = spec
    return known


def _known_property(subject: Subject, given: Property, spec: PropertySpec) -> Iterator[Fault]:
    name, value, _, element = given
    title = f"the property {quoted(name)}"
    written = element.get("name", "")
    too_new = not any(map(subject.engine.at_least, spec.engines)) and value.lower() != spec.default
    if too_new or (subject.is_1_9 and written != name):
        fix = "Play it on a newer TripleA." if too_new else f"Write '{name}'."
        message = f"the property {quoted(written)} is not one that TripleA {subject.engine} reads"
        yield Fault(Code.UNKNOWN_PROPERTY, message, fix, element)
    elif spec.type == "boolean" and value and value.lower() not in ("true", "false"):
        message = f"{title} is {quoted(value)}, so TripleA fails or misreads it if it asks"
        yield Fault(Code.PROPERTY_TYPE, message, "Make it true or false.", element)
    elif spec.type == "integer" and value and integer(value) is None:
        message = f"{title} is {quoted(value)}, so TripleA fails or misreads it if it asks"
        yield Fault(Code.PROPERTY_TYPE, message, "Make it a whole number.", element)
    elif subject.is_1_9 and spec.type == "boolean" and element.find("boolean") is None:
        message = f"{title} has no <boolean/>, so TripleA 1.9 keeps it as text and fails if it asks"
        yield Fault(Code.PROPERTY_TYPE, message, "Put <boolean/> inside it.", element)
