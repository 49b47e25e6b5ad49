"""Names and numbers in attributes: what they refer to must exist, and some may not repeat."""

from collections.abc import Iterable, Iterator

from houserules.check.findings import Code, Fault, called, quoted
from houserules.check.subject import Referent, Subject
from houserules.game import Engine, vocabulary
from houserules.game.attachments import integer, to_number
from houserules.game.document import Element, children, line_of

_PLAYER, _UNIT, _TERRITORY = (Referent.PLAYER,), (Referent.UNIT,), (Referent.TERRITORY,)
_RESOURCE = (Referent.RESOURCE,)
_STEPS = "gamePlay/sequence/step"
_PLACEMENTS = "initialize/unitInitialize/unitPlacement"
_REFERENCES: dict[str, dict[str, tuple[Referent, ...]]] = {
    "map/connection": {"t1": _TERRITORY, "t2": _TERRITORY},
    "playerList/alliance": {"player": _PLAYER},
    _STEPS: {"delegate": (Referent.DELEGATE,)},
    "production/productionRule/cost": {"resource": _RESOURCE},
    "production/productionRule/result": {"resourceOrUnit": _UNIT + _RESOURCE},
    "production/repairRule/cost": {"resource": _RESOURCE},
    "production/repairRule/result": {"resourceOrUnit": _UNIT + _RESOURCE},
    "production/productionFrontier/frontierRules": {"name": (Referent.PRODUCTION_RULE,)},
    "production/repairFrontier/repairRules": {"name": (Referent.REPAIR_RULE,)},
    "production/playerProduction": {"player": _PLAYER, "frontier": (Referent.FRONTIER,)},
    "production/playerRepair": {"player": _PLAYER, "frontier": (Referent.REPAIR_FRONTIER,)},
    "technology/playerTech": {"player": _PLAYER},
    "technology/playerTech/category/tech": {"name": (Referent.TECHNOLOGY,)},
    "initialize/ownerInitialize/territoryOwner": {"territory": _TERRITORY, "owner": _PLAYER},
    _PLACEMENTS: {"unitType": _UNIT, "territory": _TERRITORY},
    "initialize/unitInitialize/heldUnits": {"unitType": _UNIT, "player": _PLAYER},
    "initialize/resourceInitialize/resourceGiven": {"player": _PLAYER, "resource": _RESOURCE},
    "initialize/relationshipInitialize/relationship": {
        "type": (Referent.RELATIONSHIP,),
        "player1": _PLAYER,
        "player2": _PLAYER,
    },
}


def faults(subject: Subject) -> Iterator[Fault]:
    for path, attributes in _REFERENCES.items():
        elements = subject.game.document.find_all(path)
        for attribute, kinds in attributes.items():
            yield from _unknown(subject, elements, attribute, kinds)
    yield from _tolerated_players(subject)
    yield from _other_names(subject)
    yield from _duplicates(subject)
    yield from _numbers(subject)


def _unknown(
    subject: Subject, elements: list[Element], attribute: str, kinds: tuple[Referent, ...]
) -> Iterator[Fault]:
    known = subject.names[kinds[0]]
    for element in elements:
        name = element.get(attribute)
        if name and name not in known and (fault := subject.unknown(name, *kinds)):
            yield fault.at(element, called(element))


def _tolerated_players(subject: Subject) -> Iterator[Fault]:
    """Unknown players that some engines load, each with what becomes of it there."""
    for path, attribute, tolerant, outcome in (
        (_PLACEMENTS, "owner", set(Engine), "the units belong to nobody"),
        (_STEPS, "player", {Engine.V1_9, Engine.V2_5}, "nobody plays the step"),
    ):
        for fault in _unknown(subject, subject.game.document.find_all(path), attribute, _PLAYER):
            if subject.engine in tolerant:
                message = f"{fault.message}, so {outcome}"
                fault = fault._replace(code=Code.IGNORED_VALUE, message=message)
            yield fault


def _other_names(subject: Subject) -> Iterator[Fault]:
    document = subject.game.document
    for element in [] if subject.is_1_9 else document.find_all("resourceList/resource"):
        shown_to = element.get("isDisplayedFor", "")
        for name in [] if shown_to.upper() in ("", "NONE") else shown_to.split(":"):
            if fault := subject.unknown(name, Referent.PLAYER):
                yield fault.at(element, f"{called(element)}, isDisplayedFor")
    built_in = vocabulary.technologies()
    for element in document.find_all("technology/technologies/techname"):
        if (name := element.get("tech", "")).strip() and name not in built_in:
            fix = subject.did_you_mean(name, built_in) or "Remove the 'tech' attribute."
            message = f"{called(element)}: TripleA has no technology {quoted(name)} of its own"
            yield Fault(Code.UNKNOWN_NAME, message, fix, element)


def _duplicates(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    yield from _named_twice(game.document.find_all("map/territory"), "<map>")
    for tag, frontiers in (
        ("frontierRules", game.frontiers),
        ("repairRules", game.repair_frontiers),
    ):
        for name, frontier in frontiers.items():
            yield from _named_twice(children(frontier.element, tag), f"the frontier {quoted(name)}")
    for element in game.document.find_all("map/connection"):
        if (name := element.get("t1", "")) and name == element.get("t2"):
            message = f"{quoted(name)} is connected to itself"
            yield Fault(Code.BAD_VALUE, message, "Name its neighbour in t2.", element)


def _named_twice(elements: Iterable[Element], holder: str) -> Iterator[Fault]:
    first: dict[str, Element] = {}
    for element in elements:
        name = element.get("name", "")
        if name and (earlier := first.setdefault(name, element)) is not element:
            fix = f"Remove this one or the one on line {line_of(earlier)}."
            yield Fault(Code.DUPLICATE_NAME, f"{holder} lists {quoted(name)} twice", fix, element)


def _numbers(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    for placement in game.placements:
        element = placement.element
        if (hits := element.get("hitsTaken")) and (unit := game.unit(placement.unit)):
            most = unit.number("hitPoints") - 1
            if not 0 <= to_number(hits) <= most:
                message = f"{called(element)}: the unit cannot start with {quoted(hits)} hits"
                yield Fault(Code.BAD_VALUE, message, f"Give hitsTaken from 0 to {most}.", element)
        if to_number(element.get("unitDamage")) < 0:
            message = f"{called(element)}: the unit cannot start with negative damage"
            yield Fault(Code.BAD_VALUE, message, "Give unitDamage of 0 or more.", element)
    for element in game.document.find_all("initialize/resourceInitialize/resourceGiven"):
        if to_number(element.get("quantity")) < 0:
            message = f"{called(element)}: a player cannot start in debt"
            yield Fault(Code.BAD_VALUE, message, "Give a quantity of 0 or more.", element)
    for step in game.steps if subject.is_1_9 else ():
        if (runs := integer(step.element.get("maxRunCount", ""))) is not None and runs < 1:
            message = f"the step {quoted(step.name)} has a maxRunCount of {runs}"
            fix = "Give 1 or more, or remove maxRunCount to run it every round."
            yield Fault(Code.BAD_VALUE, message, fix, step.element)
