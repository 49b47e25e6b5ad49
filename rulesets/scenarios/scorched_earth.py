from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product

from houserules.proof import HIT, Spot, Table, scenario

STEP = "afterPlacement"


def homeland(t: Table) -> str:
    """A territory that the power starts with."""
    (site,) = t.find.path(Spot(where=lambda name: t.game.owners.get(name) == t.power))
    return site


def man(t: Table, site: str, *facilities: str, crews: int = 1) -> str:
    t.put(site, Counter(facilities))
    t.put(site, {t.role("infantry"): crews * t.params_of("scorched-earth")["units"]})
    return site


def burn(t: Table, site: str, facility: str) -> int:
    t.act("Burn the " + facility.replace("_", " "))
    return t.damage(site, facility)


def choose(t: Table, site: str) -> None:
    t.advance(STEP)
    t.act(f"Scorch {site}")


def fires_on_offer(t: Table) -> int:
    return sum(label.startswith("Burn the") for label in t.actions())


def kinds(t: Table, *roles: str) -> list[str]:
    return [unit for role in roles for unit in t.roles(role)]


def least_damage(t: Table, facility: str) -> int:
    """With every die showing a 1."""
    site = man(t, homeland(t), facility)
    choose(t, site)
    t.dice(*[HIT] * 60)
    return burn(t, site, facility)


def expect_dice(t: Table, facility: str, dice: int) -> None:
    """The exact odds of each amount of damage."""
    limit, sides = t.stats(facility).number("maxDamage"), t.game.dice_sides
    rolls = [min(sum(faces), limit) for faces in product(range(1, sides + 1), repeat=dice)]
    site = man(t, homeland(t), facility)
    choose(t, site)
    odds = {damage: Fraction(ways, len(rolls)) for damage, ways in Counter(rolls).items()}
    t.expect(t.odds(partial(burn, t, site, facility)), odds)


@scenario("SE-1")
def a_power_burns_the_facility_that_it_chooses_once_a_turn(t: Table) -> None:
    factory, base = t.role("factory"), t.role("air-base")
    site, other = (man(t, homeland(t), factory, base, crews=3) for _ in range(2))
    choose(t, site)
    t.dice(*[HIT] * 60)
    burnt = burn(t, site, base)
    t.expect((burnt > 0, t.damage(site, factory), t.damage(other, base)), (True, 0, 0))
    t.expect((fires_on_offer(t), f"Scorch {site}" in t.actions()), (1, False))
    t.save_and_reload()
    choose(t, other)
    t.expect((burn(t, other, base) > 0, t.damage(site, base)), (True, burnt))
    t.next_turn()
    choose(t, site)
    t.dice()
    t.expect(burn(t, site, base) > burnt, True)


@scenario("SE-1")
def burning_the_capital_changes_nothing_but_the_damage(t: Table) -> None:
    site, major = t.find.capital(), t.role("major-factory")
    man(t, site, major, *t.roles("air-base"))
    t.put(site, t.role("infantry"), next(iter(t.allies()), t.power))
    t.advance(STEP)

    def board() -> object:
        return t.owner(site), t.ipcs(), {power: t.units(site, power) for power in t.powers}

    before = board()
    choose(t, site)
    t.expect(burn(t, site, major) > 0, True)
    t.end_step()
    t.expect(board(), before)

    t.play_as(t.enemy, against=t.power)
    t.remove(site, {t.role("infantry"): t.units(site)[t.role("infantry")]})
    t.put(near := t.find.beside(site), t.role("infantry"))
    t.advance("combat move")
    t.move(t.role("infantry"), near, site)
    t.fight()
    t.expect(t.ipcs(t.enemy), 0)
    t.expect(t.units(site)[major], 0)


@scenario("SE-1", encoding="any-territory")
def an_allys_troops_stay_its_own_in_a_land_that_changes_sides(t: Table) -> None:
    def recruits(name: str) -> bool:
        facts = t.game.territory(name)
        return bool(facts and t.power in facts.names("captureUnitOnEnteringBy"))

    t.require(t.allies(), "the power has no ally")
    (site,), ally, factory = t.find.path(Spot(where=recruits)), t.allies()[0], t.role("factory")
    t.advance(STEP)
    man(t, site, factory)
    t.put(site, t.role("infantry"), ally)
    choose(t, site)
    burn(t, site, factory)
    t.expect(t.units(site, ally), {t.role("infantry"): 1})


@scenario("SE-1")
def a_conquest_can_be_burned_unless_the_notes_say_otherwise(t: Table) -> None:
    factory, facilities = t.role("factory"), kinds(t, "factory", "air-base", "naval-base")
    built_up = {placed.territory for placed in t.game.placements if placed.unit in facilities}
    captured = t.find.factory("enemy")
    t.clear(captured)
    t.set_owner(captured, t.power)
    (bare,) = t.find.path(
        Spot(where=lambda name: name not in built_up and t.game.owners.get(name) == t.enemy)
    )
    man(t, captured, factory)
    man(t, bare, factory)
    choose(t, captured)
    t.expect((burn(t, captured, factory) > 0, t.owner(captured)), (True, t.power))
    t.expect(f"Scorch {bare}" in t.actions(), "listed-territories" not in t.clause.encodings)


@scenario("SE-1")
def burning_a_captured_capital_moves_no_money(t: Table) -> None:
    site, factory = t.find.capital("enemy"), t.role("factory")
    t.set_owner(site, t.power)
    man(t, site, factory)
    choose(t, site)
    before = {power: t.ipcs(power) for power in t.powers}
    t.expect(burn(t, site, factory) > 0, True)
    t.expect((t.owner(site), {power: t.ipcs(power) for power in t.powers}), (t.power, before))


@scenario("SE-1", needs="air-transports")
def air_transports_come_to_no_harm(t: Table) -> None:
    factory, plane, ally = (
        t.role("factory"),
        t.role("air-transport"),
        next(iter(t.allies()), t.power),
    )
    site = man(t, homeland(t), factory)
    t.put(site, plane, ally)
    choose(t, site)
    burn(t, site, factory)
    t.expect(t.units(site, ally)[plane], 1)


@scenario("SE-1", needs="collateral-damage")
def burning_a_base_to_its_limit_costs_no_aircraft(t: Table) -> None:
    base, fighter = t.role("air-base"), t.role("fighter")
    site = man(t, homeland(t), base, fighter)
    choose(t, site)
    damage = burn(t, site, base)
    t.next_turn()
    t.expect((t.units(site)[fighter], t.units(site)[base], t.damage(site, base)), (1, 1, damage))


@scenario("SE-2")
def each_fire_needs_a_crew_of_its_own(t: Table) -> None:
    facilities = t.role("factory"), t.role("air-base"), t.role("naval-base")
    sites = [man(t, homeland(t), *facilities, crews=crews) for crews in range(4)]
    t.advance(STEP)
    t.expect(f"Scorch {sites[0]}" in t.actions(), False)
    for crews, site in enumerate(sites[1:], 1):
        choose(t, site)
        for facility in facilities[:crews]:
            burn(t, site, facility)
        t.expect(fires_on_offer(t), 0)


@scenario("SE-2")
def a_power_whose_units_another_moves_uses_those(t: Table) -> None:
    givers = {
        player.target: player.names("giveUnitControl")[0]
        for player in t.game.attachments_of("PlayerAttachment")
        if player.values("giveUnitControl") and t.has_step("place", player.target)
    }
    t.require(givers, "no power hands its units to another")
    power, factory = min(givers), t.role("factory")
    t.play_as(power)
    manned, empty = homeland(t), homeland(t)
    t.advance(STEP)
    t.put(empty, factory)
    t.put(manned, factory)
    t.put(manned, {t.role("infantry"): t.params["units"]}, givers[power])
    t.expect(f"Scorch {empty}" in t.actions(), False)
    choose(t, manned)
    t.expect((burn(t, manned, factory) > 0, t.owner(manned)), (True, power))


@scenario("SE-3")
def each_facility_takes_its_number_of_dice(t: Table) -> None:
    for facility in kinds(t, "minor-factory", "air-base", "naval-base", "major-factory"):
        size = "large" if facility in t.roles("major-factory") else "small"
        t.expect(least_damage(t, facility), t.params[f"{size}_dice"])


@scenario("SE-3")
def the_odds_are_those_of_real_dice(t: Table) -> None:
    expect_dice(t, t.role("minor-factory"), t.params["small_dice"])
    t.expect(least_damage(t, t.role("major-factory")), t.params["large_dice"])


@scenario("SE-3")
def new_damage_adds_to_old_up_to_the_limit(t: Table) -> None:
    major = t.role("major-factory")
    limit, roll = t.stats(major).number("maxDamage"), t.game.dice_sides * t.params["large_dice"]
    for earlier in (1, limit - 1):
        site = man(t, homeland(t), major)
        t.set_damage(site, major, earlier)
        choose(t, site)
        t.expect(burn(t, site, major), min(earlier + roll, limit))


@scenario("SE-3", needs="coastal-forts")
def a_fort_takes_the_larger_dice(t: Table) -> None:
    t.expect(least_damage(t, t.role("coastal-fort")), t.params["large_dice"])


@scenario("SE-1", needs="rail-yards")
def a_burnt_rail_yard_stops_its_trains(t: Table) -> None:
    yard, infantry = t.role("rail-yard"), t.role("infantry")
    site = man(t, homeland(t), yard, crews=2)
    row = [site, near := t.find.beside(site), t.find.beside(near)]
    t.advance("extended", "non-combat move")
    t.move(infantry, *row)
    t.expect(least_damage(t, yard), t.params["small_dice"])
    t.dice()
    choose(t, site)
    burn(t, site, yard)
    t.advance("extended", "non-combat move")
    with t.refused():
        t.move(infantry, *row)


@scenario("SE-3")
def the_players_are_told_each_die(t: Table) -> None:
    least_damage(t, t.role("major-factory"))
    said = sum("a roll of 1: it takes 1" in text for text in t.log.messages)
    t.expect(said, t.params["large_dice"])
