"""The units and the money that the game starts with, and its options."""

from collections import Counter
from functools import lru_cache

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.options import require_value
from houserules.compile.edits.lookup import one_power
from houserules.compile.resolve.names import describe
from houserules.errors import suggestion
from houserules.game import MONEY, Game, vocabulary
from houserules.game.attachments import integer, to_number
from houserules.game.changes import changes
from houserules.game.document import Element, children
from houserules.game.icons import BOMBING_DAMAGES_UNITS
from houserules.game.parts import Placement
from houserules.rules import edits
from houserules.wording import listed

_UNITS = "initialize/unitInitialize"
_USUAL_RANGE = 0, 1000


class Stacks:
    """The set-up by owner and territory. A whole set-up is thousands of edits."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._at: dict[tuple[str | None, str | None], list[Element]] = {}
        for placed in draft.game.placements:
            self.of(placed.owner, placed.territory).append(placed.element)
        for held in draft.game.document.find_all(f"{_UNITS}/heldUnits"):
            self.of(held.get("player"), None).append(held)

    def of(self, power: str | None, territory: str | None) -> list[Element]:
        return self._at.setdefault((power, territory), [])

    def add(self, power: str | None, effect: edits.StartingUnits, unit: str, number: int) -> None:
        edit = self._draft.edit
        if effect.territory is None:
            new = edit.add_element(
                _UNITS, "heldUnits", unitType=unit, player=power, quantity=number
            )
        else:
            new = edit.add_element(
                _UNITS,
                "unitPlacement",
                unitType=unit,
                territory=effect.territory,
                quantity=number,
                owner=power,
                hitsTaken=effect.hits or None,
                unitDamage=effect.damage or None,
            )
        self.of(power, effect.territory).append(new)

    def take(self, stacks: list[Element], unit: str, number: int) -> None:
        for stack in [each for each in stacks if each.get("unitType") == unit]:
            there = to_number(stack.get("quantity"))
            if number >= there:
                stacks.remove(stack)
                self._draft.edit.remove(stack)
            elif number > 0:
                self._draft.edit.change(stack, quantity=there - number)
            number -= there


def starting_units(
    effect: edits.StartingUnits, draft: Draft, stacks: Stacks, *, exactly: bool
) -> None:
    if effect.exactly != exactly:
        return
    power = effect.power and one_power(effect, effect.power, draft)
    territory = effect.territory and draft.names.places(effect.territory)[0]
    wanted = {draft.names.units(unit)[0]: number for unit, number in effect.units.items()}
    own, where = stacks.of(power, territory), territory or "their hand"
    if exactly:
        words = listed(f"{number} {unit}" for unit, number in sorted(wanted.items()) if number)
        draft.edit.claim(f"the units of {power or 'nobody'} in {where}", words or "none")
        if effect.hits or effect.damage or any(map(_is_damaged, own)):
            for unit, number in _tally(own).items():
                stacks.take(own, unit, number)
    there = _tally(own)
    if exactly:
        wanted = {unit: wanted.get(unit, 0) - there[unit] for unit in {**there, **wanted}}
    for unit, number in wanted.items():
        if -number > there[unit]:
            raise effect.error(
                f"cannot take {-number} {unit} from {where}: "
                f"{power or 'the neutrals'} start with {there[unit]} there"
            )
        if number > 0:
            stacks.add(power, effect, unit, number)
        elif number < 0:
            stacks.take(own, unit, -number)
    draft.account.native("set-up")


def _tally(stacks: list[Element]) -> Counter[str]:
    total = Counter[str]()
    for stack in stacks:
        total[stack.get("unitType", "")] += to_number(stack.get("quantity"))
    return total


def _is_damaged(stack: Element) -> bool:
    return bool(to_number(stack.get("hitsTaken")) or to_number(stack.get("unitDamage")))


def require_playable(effect: edits.StartingUnits, draft: Draft) -> None:
    """Once the units have their final values."""
    if (territory := effect.territory) is None or territory not in draft.game.territories:
        return
    at_sea = draft.game.territories[territory].water
    for wanted, number in effect.units.items():
        for unit in draft.names.units_if_any(wanted)[: number > 0]:
            options = draft.unit(unit)
            if options.flag("isSea") and not at_sea:
                raise effect.error(f"cannot put {unit} in {territory}, which is land")
            if effect.hits >= options.number("hitPoints"):
                raise effect.error(f"cannot give {unit} {effect.hits} hits: that would destroy it")
            if effect.damage and not options.flag("canBeDamaged"):
                raise effect.error(f"cannot give {unit} damage: bombing does it none")
    if effect.damage and not draft.game.is_on(BOMBING_DAMAGES_UNITS):
        draft.account.note("In this game bombing costs IPCs, and a unit's damage has no effect.")
    if at_sea:
        _require_room(effect, territory, draft)


def _require_room(effect: edits.StartingUnits | edits.ReplaceUnit, zone: str, draft: Draft) -> None:
    """The engine loads each land unit in turn on the first ship with room, or fails to start."""
    afloat = [placed for placed in draft.game.placements if placed.territory == zone]
    if _stranded(afloat, draft.game) is None:
        return
    afloat.sort(key=lambda placed: -draft.unit(placed.unit).number("transportCost"))
    if unit := _stranded(afloat, draft.game):
        raise effect.error(
            f"cannot put {unit} in {zone}, which is a sea zone, with no room for it on a transport"
        )
    draft.edit.insert(*(placed.element for placed in afloat[1:]), after=afloat[0].element)


def _stranded(afloat: list[Placement], game: Game) -> str | None:
    units = [
        (p.unit, unit) for p in afloat if (unit := game.unit(p.unit)) for _ in range(p.quantity)
    ]
    rooms = [unit.number("transportCapacity") for _, unit in units if unit.flag("isSea")]
    for name, unit in units:
        if not (unit.flag("isSea") or unit.flag("isAir")):
            size = unit.number("transportCost")
            ship = next((at for at, room in enumerate(rooms) if 0 <= size <= room), None)
            if ship is None:
                return name
            rooms[ship] -= size
    return None


def replace_unit(effect: edits.ReplaceUnit, draft: Draft) -> None:
    new = draft.names.units(effect.new)[0]
    old = [unit for unit in draft.names.units(effect.old) if unit != new]
    powers = draft.names.powers(effect.powers)
    places = draft.names.places(effect.territories) if effect.territories else None
    found = [
        placed
        for placed in draft.game.placements
        if placed.unit in old
        and (effect.powers is None or placed.owner in powers)
        and (places is None or placed.territory in places)
    ]
    if not found:
        raise Missing(f"No such {describe(effect.old)} is on the board at the start.")
    for placed in found:
        if draft.unit(new).flag("isSea") and not draft.base.territories[placed.territory].water:
            raise effect.error(f"cannot put {new} in {placed.territory}, which is land")
        hits = min(
            to_number(placed.element.get("hitsTaken")), draft.unit(new).number("hitPoints") - 1
        )
        draft.edit.change(placed.element, unitType=new, hitsTaken=hits or None)
    for zone in dict.fromkeys(placed.territory for placed in found):
        if draft.base.territories[zone].water:
            _require_room(effect, zone, draft)
    draft.account.native("set-up")
    for trigger in draft.base.attachments_of("TriggerAttachment"):
        if {*old} & {*trigger.names("placement"), *trigger.names("purchase")}:
            draft.account.remarks.append(f"The game's own events still bring {draft.spoken(*old)}.")


def starting_money(effect: edits.StartingMoney, draft: Draft, *, totals: bool) -> None:
    if (effect.total is not None) != totals:
        return
    path, resource = "initialize/resourceInitialize", effect.resource
    if resource not in draft.game.resources:
        if resource == MONEY:
            raise Missing(f"This game has no IPCs (a resource called {MONEY}).")
        raise effect.origin.error(
            f"this game has no resource '{resource}'", suggestion(resource, draft.game.resources)
        )
    for power in draft.names.powers(effect.powers):
        had = draft.game.starting_resources.get((power, resource), 0)
        total = had + (effect.extra or 0) if effect.total is None else effect.total
        if total < 0:
            raise effect.error(f"cannot take {had - total} IPCs: {power} start with {had}")
        if totals:
            draft.edit.claim(f"the starting {resource} of {power}", total)
        for given in draft.game.document.find_all(f"{path}/resourceGiven"):
            if (given.get("player"), given.get("resource")) == (power, resource):
                draft.edit.remove(given)
        draft.edit.add_element(
            path, "resourceGiven", player=power, resource=resource, quantity=total
        )
    draft.account.native("set-up")


def game_property(effect: edits.GameProperty, draft: Draft) -> None:
    specs, name = properties_of(draft.base), effect.name
    if name in specs:
        require_value(effect.origin, specs[name], effect.value, draft.target.engine)
    elif name not in draft.base.properties and name not in tested_properties(draft.base):
        known = [*specs, *draft.base.properties]
        raise effect.origin.error(f"TripleA has no game property '{name}'", suggestion(name, known))
    if name in ("mapName", "notes"):
        raise effect.error(f"cannot set '{name}': the build writes it")
    between = effect.between
    if effect.editable and type(effect.value) is int and between is None:
        least, most = range_of(name, draft.base) or _USUAL_RANGE
        between = min(least, effect.value), max(most, effect.value)
    draft.edit.set_property(name, effect.value, editable=effect.editable, between=between)
    draft.account.native("property")
    if effect.editable:
        draft.account.options[name] = None


def range_of(name: str, game: Game) -> tuple[int, int] | None:
    """What players may set a number to."""
    if (given := game.properties.get(name)) is None or not given.editable:
        return None
    number = next(children(given.element, "number"), given.element)
    least, most = (integer(given.element.get(e) or number.get(e, "")) for e in ("min", "max"))
    return None if least is None or most is None else (least, most)


@lru_cache(maxsize=2)
def properties_of(game: Game) -> dict[str, vocabulary.PropertySpec]:
    alliances = [alliance for player in game.players.values() for alliance in player.alliances]
    return {
        name.replace("<Player>", who).replace("<Alliance>", who): spec
        for name, spec in vocabulary.properties().items()
        for who in (alliances if "<Alliance>" in name else game.players)
    }


@lru_cache(maxsize=1)
def tested_properties(game: Game) -> set[str]:
    """The game's own tick-boxes."""
    triggers = game.attachments_of("TriggerAttachment")
    return {each.text("gameProperty") for each in game.attachments_of("RulesAttachment")} | {
        change.value for t in triggers for change in changes(t) if change.option == "gameProperty"
    }
