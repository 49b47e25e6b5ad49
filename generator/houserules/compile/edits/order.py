"""Edits of the base game, in the three places where the compiler makes them."""

from typing import TYPE_CHECKING

from houserules.compile.conditional import Admitted, SwitchedPolitics
from houserules.compile.deferred import deferred
from houserules.compile.draft import Draft
from houserules.compile.edits import overrides, sales, technology
from houserules.rules import SetPrice, edits
from houserules.rules.clause import Effect
from houserules.rules.edits.edit import Edit
from houserules.rules.edits.raw import OptionEdit, RawEdit

if TYPE_CHECKING:
    from houserules.compile.edits import (
        base_rules,
        board,
        elements,
        options,
        politics,
        powers,
        setup,
        supports,
        turns,
    )
else:
    base_rules, board, elements, options = deferred(
        __package__, "base_rules board elements options"
    )
    politics, powers, setup = deferred(__package__, "politics powers setup")
    supports, turns = deferred(__package__, "supports turns")


def edit_board(draft: Draft) -> None:
    """Comes first: every other effect sees the game as this leaves it."""
    if not draft.encode(Edit, lambda effect, draft: None):
        return
    if draft.encode(edits.AddTerritory, board.add_territory) | draft.encode(
        edits.AddPower, powers.add_power
    ):
        draft.rebase()
    _edit_the_map(draft)
    _edit_the_turns(draft)
    _edit_the_rules(draft)
    # Late, so that the other edits can still name them.
    draft.encode(edits.RemoveTerritory, board.remove_territory)
    for kind in (edits.AddPower, edits.Capital, edits.RemoveTerritory):
        draft.encode(kind, powers.excuse_from_capitals)
    _edit_by_name(draft)
    # A raw edit may have added the relationship.
    draft.encode(edits.JoinAlliance, powers.join_alliance)
    draft.encode(edits.StartingRelationship, powers.starting_relationship)
    draft.encode(edits.PoliticalAction, politics.political_action)
    draft.edit.define_first()
    draft.rebase()


def _edit_the_map(draft: Draft) -> None:
    draft.encode(edits.AddTerritory, board.join_new_territory)
    draft.encode(edits.Connect, board.connect)
    draft.encode(edits.Disconnect, board.connect)
    draft.encode(edits.TerritoryValue, board.territory_value)
    draft.encode(edits.StartingOwner, board.starting_owner)
    draft.encode(edits.OriginalOwner, board.territory_option)
    draft.encode(edits.Capital, board.territory_option)
    draft.encode(edits.VictoryCity, board.territory_option)
    draft.encode(edits.Impassable, board.territory_option)
    draft.encode(Admitted, board.admit)
    draft.encode(edits.RemoveCanal, board.remove_canal)
    draft.encode(edits.Canal, board.canal)


def _edit_the_turns(draft: Draft) -> None:
    draft.encode(edits.AddPhase, turns.add_phase)
    draft.encode(edits.RemovePhase, turns.remove_phase)
    draft.encode(edits.TurnOrder, turns.turn_order)
    draft.encode(edits.PhaseOrder, turns.phase_order)
    draft.encode(edits.ChangePhase, turns.change_phase)


def _edit_the_rules(draft: Draft) -> None:
    draft.encode(edits.RemoveTechnology, technology.remove_technology)
    draft.encode(edits.AddTechnology, technology.add_technology)
    draft.encode(edits.ChangeObjective, base_rules.change_objective)
    draft.encode(edits.ChangePoliticalAction, politics.change_political_action)
    draft.encode(edits.ChangeTrigger, base_rules.change_trigger)
    draft.encode(edits.RemoveObjective, base_rules.remove_objective)
    draft.encode(edits.RemovePoliticalAction, politics.remove_political_action)
    draft.encode(SwitchedPolitics, politics.switched)
    draft.encode(edits.RemoveTrigger, base_rules.remove_trigger)


def _edit_by_name(draft: Draft) -> None:
    draft.encode(edits.MapFiles, elements.map_files)
    draft.encode(edits.SetText, elements.set_text)
    draft.encode(edits.RemoveAttachment, options.remove_attachment)
    if draft.encode(RawEdit, elements.edit_element, last=False):
        draft.encode(edits.AddAttachment, options.add_attachment, draft.game)
        draft.encode(OptionEdit, options.edit_option, early=True)


def set_up(draft: Draft) -> None:
    """Comes once the new units exist, and before anything is worked out from their values."""
    if not draft.effects(Edit):
        return
    draft.encode(edits.GameProperty, setup.game_property)
    draft.encode(edits.Abilities, options.abilities)
    draft.encode(edits.StackLimit, options.stack_limit)
    draft.encode(edits.NeedsNoCapital, powers.needs_no_capital)
    draft.encode(edits.NoPlunder, powers.no_plunder)
    draft.encode(OptionEdit, options.edit_option, early=False)
    draft.encode(edits.ChangeSupport, supports.change_support)
    draft.encode(edits.RemoveSupport, supports.remove_support)
    draft.encode(edits.StartingTechnology, technology.starting_technology)
    draft.encode(edits.ResearchPrice, technology.research_price)
    # A whole set-up comes first, so that a bid can add to it.
    stacks = setup.Stacks(draft)
    draft.encode(edits.StartingUnits, setup.starting_units, stacks, exactly=True)
    draft.encode(edits.StartingUnits, setup.starting_units, stacks, exactly=False)
    draft.encode(edits.ReplaceUnit, setup.replace_unit)
    draft.encode(edits.JoinOnEntry, board.join_on_entry)
    draft.encode(edits.StartingMoney, setup.starting_money, totals=True)
    draft.encode(edits.StartingMoney, setup.starting_money, totals=False)


def finish_edits(draft: Draft) -> None:
    """Comes last: all unit values, options and prices are written, the wiring need not be."""
    draft.encode(edits.PutOnSale, sales.put_on_sale)
    with draft.switches.all_on():
        draft.encode(Effect, overrides.settle)
    draft.encode(SetPrice, sales.price_with_technology)
    draft.encode(edits.StartingUnits, setup.require_playable)
    if draft.encode(RawEdit, elements.edit_element, last=True):
        draft.encode(RawEdit, options.require_defined, options.undefined(draft.game))
