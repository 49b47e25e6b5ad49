"""What the engine demands of each attachment as a whole, once all are read."""

from collections import defaultdict
from collections.abc import Iterator

from houserules.check.findings import Code, Complaint, Fault, quoted
from houserules.check.subject import Subject, described
from houserules.game import Attachment, Engine, vocabulary
from houserules.wording import listed

_NEVER_FOR_AIR = (
    *("isSea", "transportCost", "carrierCapacity", "canBlitz", "canBombard", "isMarine"),
    *("isLandTransportable", "isLandTransport", "isAirTransportable", "isCombatTransport"),
)
_NEVER_FOR_SEA = (
    *("canBlitz", "isStrategicBomber", "carrierCost", "transportCost", "isMarine", "isKamikaze"),
    *("isLandTransportable", "isLandTransport", "isAirTransportable", "isAirTransport"),
)
_NEVER_FOR_LAND = (
    *("canBombard", "carrierCapacity", "bombard", "isAirTransport", "isCombatTransport"),
    "isKamikaze",
)
_NEVER_FOR = {"an air": _NEVER_FOR_AIR, "a sea": _NEVER_FOR_SEA, "a land": _NEVER_FOR_LAND}
_ALSO_NEVER_IN_1_9 = {
    "an air": ("isSub",),
    "a land": ("isStrategicBomber", "isSub", "transportCapacity"),
}
_RANGES = {
    "hitPoints": (1, None),
    "attackAA": (0, None),
    "offensiveAttackAA": (0, None),
    "attackAAmaxDieSides": (-1, 200),
    "offensiveAttackAAmaxDieSides": (-1, 200),
    "maxBuiltPerPlayer": (-1, None),
}
_BOMBING_IN_1_9 = {"bombingBonus": 10_000, "bombingMaxDieSides": 200}
_PER_TURN, _PER_TERRITORY = "constructionsPerTerrPerTypePerTurn", "maxConstructionsPerTypePerTerr"


def faults(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    for name, element in game.units.items():
        unit = game.unit(name)
        if unit is None or (unit.kind != "UnitAttachment" and unit.kind in vocabulary.options()):
            fix = "Add an attachment of that name, of the class UnitAttachment."
            message = f"the unit {quoted(name)} has no unitAttachment"
            yield Fault(Code.MISSING_ATTACHMENT, message, fix, element)
    for kind, complaints in (
        ("UnitAttachment", _unit),
        ("UserActionAttachment", _action),
        ("PoliticalActionAttachment", _action),
        ("CanalAttachment", _canal),
        ("TechAbilityAttachment", _ability),
    ):
        for attachment in game.attachments_of(kind):
            for message, fix in complaints(subject, attachment):
                fault = Fault(Code.INVALID_ATTACHMENT, message, fix)
                yield fault.at(attachment.element, described(attachment))
    yield from _canal_ends(subject)


def _unit(subject: Subject, unit: Attachment) -> Iterator[Complaint]:
    domain = "an air" if unit.flag("isAir") else "a sea" if unit.flag("isSea") else "a land"
    barred = _NEVER_FOR[domain] + (_ALSO_NEVER_IN_1_9.get(domain, ()) if subject.is_1_9 else ())
    if given := [option for option in barred if _is_set(unit, option)]:
        fix = "Remove what does not fit, or set isAir or isSea to say what the unit is."
        yield f"{domain} unit cannot have {listed(given, 'or')}", fix
    for option, (least, most) in _RANGES.items():
        if option in unit.settings and unit.text(option).lstrip("-").isdecimal():
            value = unit.number(option)
            if value < least or (most is not None and value > most):
                span = f"{least} or more" if most is None else f"from {least} to {most}"
                yield f"{option} cannot be {value}", f"Make it {span}."
    yield from _transport(subject, unit)
    yield from _construction(unit)
    bombs = unit.flag("isStrategicBomber") or unit.flag("isRocket")
    for option, most in _BOMBING_IN_1_9.items() if subject.is_1_9 else ():
        value = unit.number(option) if option in unit.settings else -1
        if value >= 0 and not bombs:
            yield f"TripleA 1.9 allows {option} only on a bomber or a rocket", "Remove it."
        elif not -1 <= value <= most:
            yield f"for TripleA 1.9, {option} cannot be {value}", f"Make it from -1 to {most}."
    if unit.flag("canDieFromReachingMaxDamage") and not unit.flag("canBeDamaged"):
        yield "canDieFromReachingMaxDamage needs canBeDamaged", "Set canBeDamaged to true."
    if unit.flag("canBeDamaged") and unit.number("maxDamage") < 1:
        yield "canBeDamaged needs a maxDamage of 1 or more", "Raise maxDamage."


def _transport(subject: Subject, unit: Attachment) -> Iterator[Complaint]:
    carries = _is_set(unit, "transportCapacity")
    if unit.flag("isCombatTransport"):
        if unit.number("transportCapacity") < 1:
            yield "isCombatTransport needs a transportCapacity", "Give a capacity of 1 or more."
    elif (
        carries
        and unit.flag("isSea")
        and subject.game.is_on("Transport Casualties Restricted")
        and max(unit.number("attack"), unit.number("defense")) > 0
    ):
        yield (
            "under 'Transport Casualties Restricted', a transport cannot attack or defend",
            "Set isCombatTransport to true, or attack and defense to 0.",
        )
    if subject.is_1_9:
        for capacity, cost in (
            ("carrierCapacity", "carrierCost"),
            ("transportCapacity", "transportCost"),
        ):
            if _is_set(unit, capacity) and _is_set(unit, cost):
                yield f"TripleA 1.9 refuses both {capacity} and {cost}", "Remove one of them."


def _construction(unit: Attachment) -> Iterator[Complaint]:
    per_turn, per_territory = unit.number(_PER_TURN), unit.number(_PER_TERRITORY)
    given = {
        "constructionType": unit.text("constructionType") != "none",
        _PER_TURN: per_turn >= 0,
        _PER_TERRITORY: per_territory >= 0,
    }
    is_construction = unit.flag("isConstruction")
    if wrong := listed(option for option, is_given in given.items() if is_given != is_construction):
        if is_construction:
            yield f"a construction needs {wrong}", "Add what is missing."
        else:
            yield f"only a construction can have {wrong}", "Set isConstruction to true."
    elif per_turn > per_territory:
        yield f"{_PER_TURN} is more than {_PER_TERRITORY}", "Lower the first or raise the second."


def _is_set(unit: Attachment, option: str) -> bool:
    if option not in unit.settings:
        return False
    default = vocabulary.options()[unit.kind][option].default
    return unit.flag(option) if default == "false" else unit.number(option) != int(default)


def _action(subject: Subject, action: Attachment) -> Iterator[Complaint]:
    if not action.text("text").strip():
        yield "an action needs the option 'text'", "Add it; it is the key of the action's wording."
    if action.kind == "PoliticalActionAttachment" and not action.values("relationshipChange"):
        yield "a political action needs a relationshipChange", "Add player:player:relationship."


def _canal(subject: Subject, canal: Attachment) -> Iterator[Complaint]:
    for option in ("canalName", "landTerritories"):
        if not canal.text(option):
            yield f"a canal needs the option '{option}'", "Add it."
    if subject.engine is Engine.NEWEST and not canal.name.startswith("canalAttachment"):
        yield "a canal's name must start with canalAttachment", "Rename it."


def _ability(subject: Subject, ability: Attachment) -> Iterator[Complaint]:
    technology = subject.game.technologies.get(ability.target)
    if ability.target_type != "technology":
        yield "abilities belong to a technology", 'Attach it with type="technology".'
    elif technology is not None and technology.get("tech"):
        yield "a renamed standard technology cannot have abilities", "Remove its 'tech' attribute."


def _canal_ends(subject: Subject) -> Iterator[Fault]:
    canals: dict[str, list[Attachment]] = defaultdict(list)
    for canal in subject.game.attachments_of("CanalAttachment"):
        canals[canal.text("canalName")].append(canal)
    for name, attachments in canals.items():
        ends = {
            each.target: None for each in attachments if each.name.startswith("canalAttachment")
        }
        if name and len(ends) != 2:
            yield Fault(
                Code.IGNORED_ATTACHMENT if subject.is_1_9 else Code.BAD_CANAL,
                f"the canal {quoted(name)} must be attached to two territories, not {len(ends)}",
                "Give exactly the two territories that it joins a canalAttachment with this name.",
                attachments[0].element,
            )
