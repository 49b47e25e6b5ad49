from collections import Counter
from functools import partial

from houserules.proof import HIT, MISS, Log, Spot, Table, scenario

LISTED = "listed-territories"


def base_site(t: Table, base: str, *, from_the_start: bool = True) -> tuple[str, str]:
    """The power's territory, and next to it an enemy coast with a base."""
    sites = {placed.territory for placed in t.game.placements if placed.unit == base}
    home, target = t.find.path(
        "own", Spot("enemy", coastal=True, where=lambda name: (name in sites) == from_the_start)
    )
    t.put(target, base)
    for sea in seas(t, target):
        t.clear(sea)
    return home, target


def seas(t: Table, territory: str) -> list[str]:
    return [name for name in t.game.neighbours[territory] if t.game.territories[name].water]


def raid(t: Table, home: str, target: str, base: str, *, weak: bool = False) -> Log:
    """Full damage, or with `weak` the least that a bomber does. The base's own gun misses."""
    t.put(home, t.role("bomber"))
    t.advance("bombing", "combat move")
    t.bomb(t.role("bomber"), home, target, target=base)
    t.dice(HIT if weak else MISS)
    t.fight()
    t.advance("non-combat move")
    return t.log


def limit(t: Table, base: str) -> int:
    return t.stats(base).number("maxDamage")


def expect_base(t: Table, target: str, base: str, owner: str) -> None:
    t.expect((t.units(target, owner)[base], t.damage(target, base)), (1, limit(t, base)))


@scenario("CD-1")
def full_damage_costs_the_cheapest_aircraft_and_less_costs_none(t: Table) -> None:
    base, fighter, bomber = t.role("air-base"), t.role("fighter"), t.role("bomber")
    home, target = base_site(t, base)
    t.put(target, {fighter: 2, bomber: 1})

    def left(*, weak: bool) -> Counter[str]:
        raid(t, home, target, base, weak=weak)
        return t.units(target, t.enemy)

    t.expect(t.imagine(partial(left, weak=True)), {base: 1, fighter: 2, bomber: 1})
    t.expect(left(weak=False), {base: 1, fighter: 1, bomber: 1})
    expect_base(t, target, base, t.enemy)
    t.next_turn()
    t.next_turn()
    t.expect(t.units(target, t.enemy), {base: 1, fighter: 1, bomber: 1})


@scenario("CD-1")
def reaching_the_limit_over_two_raids_counts_too(t: Table) -> None:
    base, fighter = t.role("air-base"), t.role("fighter")
    home, target = base_site(t, base)
    t.put(target, fighter)
    t.set_damage(target, base, limit(t, base) - 1)
    raid(t, home, target, base, weak=True)
    t.expect(t.units(target)[fighter], 0)


@scenario("CD-1")
def a_rocket_counts(t: Table) -> None:
    base, fighter = t.role("air-base"), t.role("fighter")
    t.require("rocket" in t.technologies(), "this game has no rockets")
    home, target = base_site(t, base)
    t.put(target, fighter)
    t.put(home, base)
    t.give_technology("rocket")
    t.aim_rockets(target, base)
    t.advance("non-combat move")
    t.expect(t.units(target)[fighter], 0)
    expect_base(t, target, base, t.enemy)


@scenario("CD-1")
def a_base_built_later_costs_an_aircraft_or_brings_a_message(t: Table) -> None:
    base, fighter = t.role("air-base"), t.role("fighter")
    home, target = base_site(t, base, from_the_start=False)
    t.put(target, fighter)
    log = raid(t, home, target, base)
    by_hand = LISTED in t.clause.encodings
    t.expect((log.said("full damage"), log.said("Edit Mode")), (True, by_hand))
    t.expect(t.units(target)[fighter], int(by_hand))
    expect_base(t, target, base, t.enemy)


@scenario("CD-1")
def a_raider_who_then_takes_the_territory_gets_the_wreck_and_loses_nothing(t: Table) -> None:
    base, bomber = t.role("air-base"), t.role("bomber")
    home, target = base_site(t, base)
    t.put(target, t.role("infantry", t.enemy))
    t.put(home, {bomber: 1, **(troops := {t.role("infantry"): 1, t.role("fighter"): 1})})
    t.advance("bombing", "combat move")
    t.bomb(bomber, home, target, target=base)
    t.advance("combat move")
    t.move(troops, home, target)
    t.fight(target, then="win")
    t.advance("non-combat move")
    t.expect(t.log.said("full damage"), True)
    t.expect(t.units(target, t.power), {base: 1, bomber: 1, **troops})
    expect_base(t, target, base, t.power)


def ships(t: Table, hit_points: int) -> list[str]:
    return [ship for ship in t.roles("warship") if t.stats(ship).number("hitPoints") == hit_points]


@scenario("CD-2")
def full_damage_sinks_one_surface_warship(t: Table) -> None:
    base = t.role("naval-base")
    home, target = base_site(t, base)
    sea, ship = seas(t, target)[-1], ships(t, 1)[0]
    spared = dict.fromkeys((t.role("submarine"), t.role("transport")), 1)
    t.put(sea, {ship: 2, **spared}, t.enemy)
    raid(t, home, target, base)
    t.expect(t.units(sea), {ship: 1, **spared})
    expect_base(t, target, base, t.enemy)


@scenario("CD-2", encoding="sturdy-units-spared")
def a_two_hit_ship_is_left_to_the_players(t: Table) -> None:
    base, ship = t.role("naval-base"), ships(t, 2)[0]
    home, target = base_site(t, base)
    t.put(sea := seas(t, target)[0], ship, t.enemy)
    t.expect(raid(t, home, target, base).said("full damage"), True)
    t.expect((t.units(sea)[ship], t.hits(sea, ship)), (1, 0))


@scenario("CD-2")
def both_bases_can_fall_in_one_turn(t: Table) -> None:
    port, field, bomber = t.role("naval-base"), t.role("air-base"), t.role("bomber")
    home, target = base_site(t, port)
    t.put(target, field)
    t.put(sea := seas(t, target)[0], ships(t, 1)[0], t.enemy)
    t.put(home, bomber)
    t.advance("bombing", "combat move")
    t.bomb(bomber, home, target, target=field)
    t.put(home, bomber)
    t.bomb(bomber, home, target, target=port)
    t.advance("non-combat move")
    t.expect(t.units(sea), {})
    for base in (port, field):
        expect_base(t, target, base, t.enemy)
