"""National objectives."""

from functools import partial

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.features import switch_on
from houserules.compile.encode.scripts.conditions import test_of
from houserules.compile.encode.scripts.context import Context
from houserules.compile.encode.scripts.script import Script, Tools
from houserules.compile.ir.program import Income
from houserules.compile.ir.tests import FALSE, Holds
from houserules.compile.resolve.names import Here
from houserules.rules import HeldBy, Moment
from houserules.rules.declaration import on_behalf_of, several
from houserules.rules.standing.objectives import Objective

_OBJECTIVES = "National Objectives"
_PANEL = "objectives.properties"
_PANEL_GROUP = "TABLEGROUP.99;House_Rules"


def objective(effect: Objective, draft: Draft, tools: Tools) -> None:
    clause, powers = draft.account.clause, draft.names.powers(effect.powers)
    script = Script(tools, clause.id)
    conditions = list(several(effect.only))
    if effect.territories is not None:
        whose = "allied" if effect.with_allies else "own"
        needed = effect.at_least or (1 if effect.each else None)
        held = on_behalf_of(
            effect.origin, partial(HeldBy, at_least=needed), whose, effect.territories
        )
        conditions.insert(0, held)
    tests = {
        power: test_of(
            conditions, Context(script, Moment.TURN_END, {}, power, moves=False, on_button=True)
        )
        for power in powers
    }
    if effect.name and any(
        ("player", power, effect.name) in draft.game.attachments for power in powers
    ):
        raise effect.error(f"cannot be called '{effect.name}', as another attachment is")
    if all(test == FALSE for test in tests.values()):
        raise Missing("This objective can never be met in this game.")
    script.commit()
    _use_objectives(draft)
    for power, test in tests.items():
        name = effect.name or draft.free.take("objectiveAttachment", f"{power} {clause.id}")
        each = None
        if effect.each and effect.territories is not None:
            places = draft.names.places_if_any(effect.territories, Here(power))
            each = Holds((power,), tuple(places), allied=effect.with_allies) if places else None
        draft.incomes.append(Income(clause.id, name, power, effect.bonus, test, each))
        draft.text(_PANEL, f"{power};{name}", clause.text)
        earlier = draft.texts[_PANEL].get(_PANEL_GROUP)
        draft.text(_PANEL, _PANEL_GROUP, f"{earlier};{name}" if earlier else name)
    draft.account.native("objective")


def _use_objectives(draft: Draft) -> None:
    if not draft.game.is_on(_OBJECTIVES):
        if any(a.values("objectiveValue") for a in draft.base.attachments_of("RulesAttachment")):
            draft.account.remarks.append("The game's own objectives, which were off, pay nothing.")
        switch_on(draft, _OBJECTIVES, "objectiveValue", kind="RulesAttachment")
    elif draft.game.properties[_OBJECTIVES].editable:
        draft.account.remarks.append(f"Leave the game option {_OBJECTIVES} ticked.")
