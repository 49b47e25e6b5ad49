"""A set-up that depends on a tick-box, made by triggers as the game starts."""

from collections import Counter

from houserules.compile.conditional import SET_UP
from houserules.compile.draft import Draft, Missing
from houserules.compile.edits.board import garrison
from houserules.compile.edits.lookup import one_power
from houserules.compile.edits.technology import introduce, require_known
from houserules.compile.encode.scripts.changes import relationship_called
from houserules.compile.encode.scripts.events import at_game_start
from houserules.compile.encode.switching.switchboard import Switchboard
from houserules.compile.ir import statements as ir
from houserules.compile.ir.statements import Body
from houserules.compile.ir.tests import NOBODY
from houserules.compile.resolve.names import describe
from houserules.rules import Effect, edits


def encode(board: Switchboard) -> None:
    draft = board.draft
    # A whole set-up comes first, so that a bid can add to it.
    found = sorted(board.varying(*SET_UP), key=lambda each: not _is_absolute(each[1]))
    for account, effect in found:
        with draft.attempt(account, effect.origin):
            changes, switch = _changes(effect, draft), board.switch(account, effect)
            at_game_start(account.clause.id, ir.branch(switch.test, changes), board.tools)
            board.report(switch, "switched-set-up")
            account.remarks.append("TripleA makes this change as the first turn begins.")


def _is_absolute(effect: Effect) -> bool:
    return getattr(effect, "exactly", False) or getattr(effect, "total", None) is not None


def _changes(effect: Effect, draft: Draft) -> Body:
    match effect:
        case edits.StartingUnits():
            return _units(effect, draft)
        case edits.ReplaceUnit():
            return _replacements(effect, draft)
        case edits.StartingMoney():
            return _money(effect, draft)
        case edits.StartingOwner():
            return _owner(effect, draft)
        case edits.StartingRelationship():
            name = relationship_called(effect.relationship, effect, draft)
            ones, others = draft.names.powers(effect.powers), draft.names.powers(effect.others)
            pairs = (
                ir.Relate(one, other, name) for one in ones for other in others if one != other
            )
            return (ir.Together(name, tuple(pairs)),)
        case edits.StartingTechnology():
            powers = tuple(draft.names.powers(effect.powers))
            keys = require_known(effect, effect.technologies, draft.game)
            for key in keys:
                introduce(key, draft)
            for power in powers:
                draft.edit.ensure("TechAttachment", power)
            return tuple(ir.GrantTechnology(powers, key) for key in keys)
    raise TypeError(effect)


def _units(effect: edits.StartingUnits, draft: Draft) -> Body:
    if effect.hits or effect.damage:
        raise effect.error("cannot be a tick-box with damaged units: a trigger puts down new ones")
    whose = (one_power(effect, effect.power, draft) if effect.power else NOBODY,)
    wanted = {draft.names.units(unit)[0]: number for unit, number in effect.units.items()}
    if effect.territory is None:
        if effect.exactly or min(wanted.values(), default=0) < 0:
            raise effect.error("can only add to a power's hand when it is a tick-box")
        return tuple(ir.Give(whose, unit, number) for unit, number in wanted.items() if number)
    place = draft.names.places(effect.territory)[0]
    there = Counter[str]()
    for placed in draft.game.placements:
        if (placed.territory, placed.owner or NOBODY) == (place, *whose):
            there[placed.unit] += placed.quantity
    if effect.exactly:
        wanted = {unit: wanted.get(unit, 0) - there[unit] for unit in {**there, **wanted}}
    for unit, number in wanted.items():
        if -number > there[unit]:
            raise effect.error(
                f"cannot take {-number} {unit} from {place}: there are {there[unit]}"
            )
        if number:
            _require_fit(effect, unit, place, draft)
    return tuple(
        (ir.Put if number > 0 else ir.Remove)(whose, place, (unit,), abs(number))
        for unit, number in wanted.items()
        if number
    )


def _replacements(effect: edits.ReplaceUnit, draft: Draft) -> Body:
    new = draft.names.units(effect.new)[0]
    old = [unit for unit in draft.names.units(effect.old) if unit != new]
    powers = draft.names.powers(effect.powers)
    places = (
        draft.names.places(effect.territories) if effect.territories else draft.game.territories
    )
    body: list[ir.Statement] = []
    for placed in draft.game.placements:
        is_theirs = effect.powers is None or placed.owner in powers
        if placed.unit in old and placed.territory in places and is_theirs:
            _require_fit(effect, new, placed.territory, draft)
            where = (placed.owner or NOBODY,), placed.territory
            out = ir.Remove(*where, (placed.unit,), placed.quantity)
            body.append(
                ir.Together(f"{new} in place", (out, ir.Put(*where, (new,), placed.quantity)))
            )
    if not body:
        raise Missing(f"No such {describe(effect.old)} is on the board at the start.")
    return tuple(body)


def _require_fit(effect: Effect, unit: str, place: str, draft: Draft) -> None:
    options, at_sea = draft.unit(unit), draft.base.territories[place].water
    if options.flag("isSea") and not at_sea:
        raise effect.error(f"cannot put {unit} in {place}, which is land")
    if at_sea and not (options.flag("isSea") or options.flag("isAir")):
        raise effect.error("cannot be a tick-box for troops at sea: no trigger can load a ship")


def _money(effect: edits.StartingMoney, draft: Draft) -> Body:
    if effect.resource not in draft.game.resources:
        raise effect.origin.error(f"this game has no resource '{effect.resource}'")

    def extra(power: str) -> int:
        had = draft.game.starting_resources.get((power, effect.resource), 0)
        return effect.extra or 0 if effect.total is None else effect.total - had

    powers = draft.names.powers(effect.powers)
    return tuple(
        ir.Pay((power,), extra(power), effect.resource) for power in powers if extra(power)
    )


def _owner(effect: edits.StartingOwner, draft: Draft) -> Body:
    """Where a game names no original owner, it is whoever starts with the territory."""
    power = effect.power and one_power(effect, effect.power, draft)
    body: list[ir.Statement] = []
    for place in draft.names.places(effect.territories):
        facts = draft.edit.attachment(draft.edit.ensure("TerritoryAttachment", place))
        for placed in garrison(place, draft) if effect.with_units else ():
            units = place, (placed.unit,), placed.quantity
            body += [
                ir.Remove((placed.owner or NOBODY,), *units),
                ir.Put((power or NOBODY,), *units),
            ]
        body.append(ir.Transfer(place, "any", power or NOBODY, captured=False))
        if facts and not facts.text("originalOwner"):
            body.append(ir.SetTerritoryOption(place, "originalOwner", (power,) if power else ()))
    return tuple(body)
