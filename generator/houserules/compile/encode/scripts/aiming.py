"""An `Aim`: the choice of an enemy unit, in the place or off its coast, that opens an action."""

from functools import partial
from typing import NamedTuple

from houserules import rules
from houserules.compile.encode.scripts import control
from houserules.compile.encode.scripts.choices import Price
from houserules.compile.encode.scripts.conditions import has_units
from houserules.compile.encode.scripts.context import Context
from houserules.compile.ir.nodes import SPOT, Names, by
from houserules.compile.ir.statements import Block, Body
from houserules.compile.ir.tests import Credited, Force, Test
from houserules.compile.missing import Missing

_INSTRUCTION = (
    "After the first click a mark shows on the map, and the list holds the enemy units under it. "
    "Click one, or Go back."
)


class Aimed(NamedTuple):
    spots: Names | None
    """The values of `SPOT`, where the target need not be in the place itself."""
    test: Test
    body: Body


class _Targets(NamedTuple):
    on_land: tuple[str, ...]
    at_sea: tuple[str, ...]


def aimed(action: rules.Action, context: Context, price: Price) -> Aimed | None:
    script, base = context.script, context.draft.base
    if not (aims := script.additions(rules.Aim, action)):
        return None
    if len(aims) > 1:
        raise aims[1][1].error("is the second for this action", "List all its targets in one.")
    (account, aim), targets = aims[0], None
    place = context.need("place", aim)
    with script.adding(account, aim, "target"):
        targets = _targets(aim, context)
        script.claim(lambda account: account.instructions.append(_INSTRUCTION))
    if targets is None:
        raise Missing(f'This game has no target for "{script.label}".')

    def kinds(spot: str) -> tuple[str, ...]:
        return targets.at_sea if base.territories[spot].water else targets.on_land

    def in_reach(place: str) -> tuple[str, ...]:
        seas = (name for name in base.neighbours[place] if base.territories[name].water)
        return tuple(spot for spot in (place, *seas) if kinds(spot))

    spot, spots = place, None
    if context.draft.names.units_if_any(aim.offshore):
        spot, spots = SPOT, by(in_reach, place)
        context = context.ranging(SPOT, context.union(spots))
    units = context.simplest(by(kinds, spot))
    there = has_units(context, "enemy", (spot,), (Force(units),), aim)
    text = f"{script.label}: {{unit}} ({{owner}})"
    choose = rules.Choose(text, units=context.union(units), description="Make this the target.")
    rest = partial(control.body_of, action.then, rest=partial(control.following, action))
    body = control.choice(choose, context._replace(spot=spot), rest, price)
    clause = account.clause.id
    return Aimed(spots, Credited(clause, there), (Block(script.label, body, clause),))


def _targets(aim: rules.Aim, context: Context) -> _Targets:
    draft = context.draft
    offshore = draft.names.units_if_any(aim.offshore)
    if aim.units is None:
        markers = {unit.name for unit in draft.new_units.values() if unit.domain == "marker"}
        units = [name for name in draft.game.units if name not in markers and draft.game.unit(name)]
    else:
        units = (draft.names.units_if_any if offshore else draft.names.units)(aim.units)
    places = context.union((context.need("place", aim),))
    afloat = units if any(draft.base.territories[name].water for name in places) else []
    on_land = tuple(unit for unit in units if not draft.unit(unit).flag("isSea"))
    return _Targets(on_land, tuple(dict.fromkeys([*offshore, *afloat])))
