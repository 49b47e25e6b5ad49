"""Lets players put the battle markers into TripleA's calculator, which fires no triggers."""

from houserules.compile.draft import Draft
from houserules.compile.ir.program import before
from houserules.compile.ir.statements import Put, Remove
from houserules.game import Engine
from houserules.game.attachments import to_number
from houserules.model.report import ENDLESS_ROUNDS
from houserules.rules import roles


def list_markers(draft: Draft, *, at_sea: bool) -> None:
    markers = tuple(dict.fromkeys(marker.unit for marker in draft.battle_markers))
    if not markers or not draft.target.engine.at_least(Engine.V2_5):
        return
    for battles in ("Land", "Sea") if at_sea else ("Land",):
        _limit_rounds(draft, f"{battles} Battle Rounds")
    if draft.target.engine is Engine.NEWEST:
        _show_once(draft, markers)


def _limit_rounds(draft: Draft, name: str) -> None:
    """The calculator lists attackers that cannot move only if battles have a round limit."""
    if to_number(draft.game.setting(name)) <= 0 and not draft.edit.has_set_property(name):
        old = draft.game.properties.get(name)
        editable = old is not None and old.editable
        draft.edit.set_property(
            name, ENDLESS_ROUNDS, editable=editable, between=(-1, ENDLESS_ROUNDS)
        )


def _show_once(draft: Draft, markers: tuple[str, ...]) -> None:
    """The current release lists what a power has ever owned; 2.5, only what is on the board."""
    once = [step.name for step in draft.game.steps if step.max_run_count == 1]
    powers, place = tuple(draft.names.movers), draft.names.places(roles.Place.LAND)[0]
    if once:
        body = [Put(powers, place, markers), Remove(powers, place, markers)]
        draft.on(before(once[:1]), "Markers for the battle calculator", body)
