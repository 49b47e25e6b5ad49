"""The order in which effects are encoded: each part may rely on all that stands above it."""

from typing import TYPE_CHECKING

from houserules import rules
from houserules.compile.conditional import Varying
from houserules.compile.deferred import deferred
from houserules.compile.draft import Draft
from houserules.compile.draft.features import use_triggers
from houserules.compile.edits.order import finish_edits, set_up
from houserules.compile.encode import notes, sales, units
from houserules.compile.encode.cargo import carriers
from houserules.compile.encode.cargo.holds import Cargo
from houserules.compile.encode.combat import bonuses
from houserules.compile.encode.combat.tools import Combat
from houserules.compile.encode.first_strike import volleys
from houserules.compile.encode.markers import Markers
from houserules.compile.encode.market import Market
from houserules.compile.encode.owners import Owners
from houserules.compile.encode.stock import Stock
from houserules.compile.encode.turn.steps import Turn

if TYPE_CHECKING:
    from houserules.compile.encode import (
        anti_aircraft,
        computer_purchases,
        divisions,
        scripts,
        switching,
        terrain,
    )
    from houserules.compile.encode.combat import signs, silencing, supporting
    from houserules.compile.encode.first_strike import beach, stealth
    from houserules.compile.encode.structures import building, movement, repairs
else:
    anti_aircraft, computer_purchases = deferred(__package__, "anti_aircraft computer_purchases")
    divisions, scripts, switching = deferred(__package__, "divisions scripts switching")
    (terrain,) = deferred(__package__, "terrain")
    signs, silencing, supporting = deferred(f"{__package__}.combat", "signs silencing supporting")
    beach, stealth = deferred(f"{__package__}.first_strike", "beach stealth")
    building, movement, repairs = deferred(f"{__package__}.structures", "building movement repairs")

_SCRIPTED = (
    rules.Action,
    rules.Event,
    rules.Objective,
    rules.Aim,
    rules.Only,
    rules.Repeat,
    rules.When,
    rules.Withdraw,
    Varying,
)


def encode(draft: Draft) -> None:
    market, turn, markers = Market(draft), Turn(draft), Markers(draft)
    draft.encode(rules.AddUnit, units.add_unit, market)
    _values(draft)
    stock = _sales(draft, market, turn)
    owners = Owners(draft, market)
    cargo = _cargo(draft, turn)
    draft.encode(rules.StayTogether, divisions.stay_together, owners)
    combat = Combat(draft, turn, markers, cargo, owners)
    _battles(draft, combat)
    draft.encode(rules.NonCombatBonus, movement.non_combat_bonus, turn)
    tools, switches = None, draft.switches
    is_scripted = draft.gates or any(map(draft.effects, _SCRIPTED))
    if is_scripted or any(e._while for e in draft.effects(rules.Effect)):
        tools = scripts.encode_scripts(draft, turn, markers, cargo, owners)
    _with_all_steps(draft, combat)
    stock.finish()
    turn.finish()
    markers.finish()
    finish_edits(draft)
    if tools and (switches.settings or switches.supports or draft.effects(Varying)):
        switching.encode_switches(draft, tools)
    _words(draft)
    _switch_on_triggers(draft)


def _values(draft: Draft) -> None:
    draft.encode(rules.ChangeUnit, units.change_unit)
    draft.encode(rules.Defenceless, carriers.defenceless)
    draft.encode(rules.PlaceIn, building.place_in)
    draft.encode(rules.PerTerritory, building.per_territory)
    draft.encode(rules.Damageable, repairs.make_damageable)
    draft.encode(rules.FactoryOutput, repairs.factory_output)
    set_up(draft)
    draft.encode(rules.BuiltLike, building.built_like)
    draft.encode(rules.Damageable, repairs.report_multiples)


def _sales(draft: Draft, market: Market, turn: Turn) -> Stock:
    stock = Stock(draft, market)
    draft.encode(rules.PutOnSale, sales.put_on_sale, market)
    draft.encode(rules.SetPrice, sales.set_price, market)
    draft.encode(rules.UpgradePrice, sales.upgrade_price, market)
    draft.encode(rules.RepairCost, repairs.repair_cost, market)
    draft.encode(rules.BuiltLike, building.priced_like, market)
    draft.encode(rules.Cap, sales.cap, market, turn)
    draft.encode(rules.NumberDivisions, divisions.number_divisions)
    draft.encode(rules.CapDivisions, divisions.cap_divisions, stock, turn)
    draft.encode(rules.LimitPurchases, divisions.limit_purchases, market)
    draft.encode(rules.SellReplacements, divisions.sell_replacements, market)
    draft.encode(rules.ReplacementsNeedDivision, divisions.offer_when_needed, stock)
    draft.encode(rules.RemoveFromSale, sales.remove_from_sale, market)
    draft.encode(rules.ComputerBuys, computer_purchases.computer_buys, market)
    return stock


def _cargo(draft: Draft, turn: Turn) -> Cargo:
    cargo = Cargo(draft, turn)
    draft.encode(rules.Carry, carriers.carry, cargo)
    draft.encode(rules.Airlift, carriers.airlift, cargo)
    draft.encode(rules.TravelsApart, carriers.travels_apart, cargo)
    draft.encode(rules.Capacity, carriers.capacity, cargo)
    cargo.settle()
    draft.encode(rules.DeepDrops, carriers.deep_drops, cargo)
    draft.encode(rules.DropOrRaid, carriers.drop_or_raid, cargo, turn)
    draft.encode(rules.NoAirlift, carriers.no_airlift, cargo)
    draft.encode(rules.UnderFire, carriers.under_fire)
    return cargo


def _battles(draft: Draft, combat: Combat) -> None:
    first_fire = volleys.Volleys(draft)
    draft.encode(rules.ChangeUnit, units.change_strength_for_powers, combat.supports)
    draft.encode(rules.TerrainRule, terrain.terrain_rule)
    draft.encode(rules.Support, supporting.support, combat.supports)
    draft.encode(rules.SupportedLike, supporting.supported_like, combat.supports)
    draft.encode(rules.Bonus, bonuses.bonus, combat)
    draft.encode(Varying, signs.prepare, combat)
    draft.encode(rules.GetsNoSupport, silencing.gets_no_support, combat)
    draft.encode(rules.GivesNoSupport, silencing.gives_no_support, combat)
    draft.encode(rules.NoTechnology, silencing.no_technology, combat)
    draft.encode(rules.FirstStrike, stealth.first_strike, first_fire, combat.turn)
    draft.encode(rules.FirstStrikeRounds, stealth.first_strike_rounds)
    draft.encode(rules.BeachFire, beach.beach_fire, first_fire, combat)
    draft.encode(rules.EarlyCasualties, volleys.early_casualties, first_fire)
    draft.encode(rules.AntiAircraftFire, anti_aircraft.anti_aircraft_fire, first_fire)


def _with_all_steps(draft: Draft, combat: Combat) -> None:
    """What speaks of every move step, and so waits until no more can be added."""
    turn, cargo = combat.turn, combat.cargo
    draft.encode(rules.Spotting, stealth.spotting, combat.markers, turn)
    draft.encode(rules.ChangeUnit, units.change_movement_for_powers, turn)
    draft.encode(rules.Capacity, carriers.finish_capacity, cargo, turn)
    draft.encode(rules.DropOrRaid, carriers.close_other_moves, cargo, turn)
    cargo.finish()
    combat.finish()


def _words(draft: Draft) -> None:
    draft.encode(rules.HouseNote, notes.house_note)
    draft.encode(rules.Remark, notes.remark)
    draft.encode(rules.Differs, notes.differs)
    draft.encode(rules.Instruction, notes.instruction)


def _switch_on_triggers(draft: Draft) -> None:
    users = [each for each in draft.accounts if each.clause.id in draft.program.triggered]
    if users:
        with draft.booked_to(users[0]):
            use_triggers(draft)
