"""Edits of the base game, in the three places where the compiler makes them."""

from houserules.compile.draft import Draft
from houserules.compile.edits import setup
from houserules.rules import edits


def edit_board(draft: Draft) -> None:
    """Comes first: every other effect sees the game as this leaves it."""
    if draft.encode(edits.TerritoryValue, setup.territory_value):
        draft.rebase()


def set_up(draft: Draft) -> None:
    """Comes once the new units exist, and before anything is worked out from their values."""
    draft.encode(edits.StartingUnits, setup.starting_units)
    draft.encode(edits.StartingMoney, setup.starting_money)
    draft.encode(edits.GameProperty, setup.game_property)
    draft.encode(edits.SetOption, setup.set_option)


def finish_edits(draft: Draft) -> None:
    """Comes last: all unit values, options and prices are written, the wiring need not be."""
