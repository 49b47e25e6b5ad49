"""An `Aim`: the choice of an enemy unit, in the place or off its coast, that opens an action."""

from functools import partial
from typing import NamedTuple

from houserules import rules
from houserules.compile.encode.scripts import control
from houserules.compile.encode.scripts.choices import Price
from houserules.compile.encode.scripts.conditions import has_units
from houserules.compile.encode.scripts.context import Context
from houserules.compile.ir.nodes import SPOT, Name, Names, by
from houserules.compile.ir.statements import Block, Body
from houserules.compile.ir.tests import Credited, Force, Test
from houserules.compile.missing import Missing

_INSTRUCTION = (
    "After the first click a mark shows on the map, and the list holds the enemy units under it. "
    "Click one, or Go back."
)


class Aimed(NamedTuple):
    spots: Names | None
    """The values of `SPOT`, where the target is off the coast of the place."""
    test: Test
    body: Body


class _Targets(NamedTuple):
    here: tuple[str, ...]
    offshore: tuple[str, ...]


def aimed(action: rules.Action, context: Context, price: Price) -> list[Aimed]:
    """One for the place and one for the sea, where a ship's cargo must not be on the list."""
    script, base = context.script, context.draft.base
    if not (aims := script.additions(rules.Aim, action)):
        return []
    if len(aims) > 1:
        raise aims[1][1].error("is the second for this action", "List all its targets in one.")
    (account, aim), targets = aims[0], None
    place = context.need("place", aim)
    with script.adding(account, aim, "target"):
        targets = _targets(aim, context)
        script.claim(lambda account: account.instructions.append(_INSTRUCTION))
    if targets is None:
        raise Missing(f'This game has no target for "{script.label}".')

    def seas(place: str) -> tuple[str, ...]:
        return tuple(name for name in base.neighbours[place] if base.territories[name].water)

    def at(spot: Name, spots: Names | None, units: tuple[str, ...], context: Context) -> Aimed:
        there = has_units(context, "enemy", (spot,), (Force(units),), aim)
        text = f"{script.label}: {{unit}} ({{owner}})"
        choose = rules.Choose(text, units=units, description="Make this the target.")
        rest = partial(control.body_of, action.then, rest=partial(control.following, action))
        body = control.choice(choose, context._replace(spot=spot), rest, price)
        clause = account.clause.id
        return Aimed(spots, Credited(clause, there), (Block(script.label, body, clause),))

    found = [at(place, None, targets.here, context)] if targets.here else []
    if targets.offshore and (zones := context.union(spots := by(seas, place))):
        found.append(at(SPOT, spots, targets.offshore, context.ranging(SPOT, zones)))
    if not found:
        raise Missing(f'This game has no target for "{script.label}".')
    return found


def _targets(aim: rules.Aim, context: Context) -> _Targets:
    draft = context.draft
    offshore = draft.names.units_if_any(aim.offshore)
    if aim.units is None:
        markers = {unit.name for unit in draft.new_units.values() if unit.domain == "marker"}
        units = [name for name in draft.game.units if name not in markers and draft.game.unit(name)]
    else:
        units = (draft.names.units_if_any if offshore else draft.names.units)(aim.units)
    places = context.union((context.need("place", aim),))
    at_sea = any(draft.base.territories[name].water for name in places)
    here = (unit for unit in units if at_sea or not draft.unit(unit).flag("isSea"))
    spared = draft.names.units_if_any(aim.but)
    return _Targets(*(tuple(u for u in kinds if u not in spared) for kinds in (here, offshore)))
