from functools import partial

from houserules.proof import HIT, Attack, Log, Table, fight_out, launch, scenario


@scenario("AB-1")
def a_division_is_bought_whole_and_fights_at_its_values(t: Table) -> None:
    troops, size = t.params["unit"], t.params["division"]
    t.expect(t.price(troops, lot=size), t.params["cost"])

    def buy_a_division() -> tuple[int, int]:
        t.advance("purchase")
        t.set_ipcs(t.params["cost"])
        t.buy({troops: size})
        return t.in_hand()[troops], t.ipcs()

    t.expect(t.imagine(buy_a_division), (size, 0))
    (fight,) = fight_out(t, Attack(overland=[troops], defenders=[troops]))
    t.expect(fight.attack(troops), [t.params["attack"]])
    t.expect(fight.defense(troops), [t.params["defense"]])


@scenario("AB-1")
def only_powers_that_buy_aircraft_buy_them(t: Table) -> None:
    needed = [{*t.roles("infantry")}, {*t.roles("aircraft")}]
    able = [power for power in t.powers if all(t.for_sale(power) & units for units in needed)]
    t.expect([power for power in t.powers if t.params["unit"] in t.for_sale(power)], able)


@scenario("AB-2")
def those_dropped_attack_harder_in_every_round(t: Table) -> None:
    troops, plane, usual = t.params["unit"], t.role("air-transport"), t.params["attack"]
    lifted = usual + t.params["drop_bonus"]
    four, five, empty_plane = fight_out(
        t,
        Attack(dropped=[troops] * 4, overland=[troops]),
        Attack(dropped=[troops] * 5, overland=[troops]),
        Attack(overland=[troops, plane]),
    )
    t.expect([four.attack(troops, round) for round in (1, 2)], [[usual, *[lifted] * 4]] * 2)
    # The limits that the appendix states: counting stops at four, and planes are not looked into.
    counted = "counted-drop" in t.clause.encodings
    t.expect(five.attack(troops), [lifted if counted else usual, *[lifted] * 5])
    t.expect(empty_plane.attack(troops), [usual if counted else lifted])


@scenario("AB-2", needs="divisions")
def two_divisions_share_the_planes_bonus(t: Table) -> None:
    first, usual = t.params["unit"], t.params["attack"]
    t.require((second := f"{first}_2") in t.game.units, "there is only one division")
    (fight,) = fight_out(t, Attack(dropped=[second], overland=[first]))
    # TripleA does not know which of them jumped, but lifts no more than did.
    both = sorted(fight.attack(first) + fight.attack(second))
    t.expect(both, [usual, usual + t.params["drop_bonus"]])


@scenario("AB-2")
def a_plane_drops_one(t: Table) -> None:
    troops, plane = t.params["unit"], t.role("air-transport")
    home, target = t.find.border()
    t.put(home, {troops: 2, plane: 1})
    t.advance("drop", "combat move")
    one, two = (t.allows(partial(t.airlift, plane, {troops: n}, home, target)) for n in (1, 2))
    t.expect(one, True, control=two)


@scenario("AB-2")
def a_drop_captures_a_territory_that_holds_only_a_factory(t: Table) -> None:
    troops, factory = t.params["unit"], t.role("factory", t.enemy)
    (target,) = launch(t, Attack(dropped=[troops], defenders=[factory]))
    t.fight(target, then="win")
    t.expect((t.owner(target), t.units(target)[troops], t.cargo(target)), (t.power, 1, {}))


@scenario("AB-2")
def a_walker_replaces_one_shot_down_only_where_the_appendix_says_so(t: Table) -> None:
    troops, usual = t.params["unit"], t.params["attack"]
    defenders = [t.role("infantry", t.enemy), t.role("anti-aircraft", t.enemy)]
    (target,) = launch(t, Attack(dropped=[troops] * 2, overland=[troops], defenders=defenders))
    lifted = usual + t.params["drop_bonus"]
    walker = lifted if "counted-drop" in t.clause.encodings else usual
    t.expect(t.fight(target, defender=[1]).attack(troops), sorted([walker, lifted]))


@scenario("AB-2", encoding="counted-drop")
def those_that_land_beside_a_drop_are_not_counted(t: Table) -> None:
    troops, usual = t.params["unit"], t.params["attack"]
    (fight,) = fight_out(t, Attack(dropped=[troops], landed=[troops] * 2))
    t.expect(fight.attack(troops), [usual, usual, usual + t.params["drop_bonus"]])


@scenario("AB-2", encoding="counted-drop")
def the_markers_draw_no_fire_take_no_land_and_leave(t: Table) -> None:
    troops, fighter, gun = t.params["unit"], t.role("fighter"), t.role("anti-aircraft", t.enemy)
    defenders = [t.role("infantry", t.enemy), gun]
    expected = {*t.units(), *defenders, troops, fighter, t.role("air-transport")}
    (target,) = launch(t, Attack(dropped=[troops], overland=[fighter], defenders=defenders))
    fight = t.fight(target, rounds=2, defender={2: HIT}, casualties=[troops, gun], then="win")
    t.expect(len(fight.anti_aircraft(round=1)), 2)
    t.expect((t.units(target)[troops], t.owner(target)), (0, t.enemy))
    t.end_step()
    t.expect(set(t.units()) - expected, set())


@scenario("AB-3")
def artillery_supports_them_overland(t: Table) -> None:
    troops, infantry, gun = t.params["unit"], t.role("infantry"), t.role("artillery")
    alone, supported, airborne = fight_out(
        t, *(Attack(overland=units) for units in ([infantry], [infantry, gun], [troops, gun]))
    )
    lift = sum(supported.attack(infantry)) - sum(alone.attack(infantry))
    t.require(lift, "this artillery does not support this infantry")
    t.expect(airborne.attack(troops), [t.params["attack"] + lift])


@scenario("AB-4")
def a_gun_adds_nothing_to_a_drop_and_stays_free_for_infantry(t: Table) -> None:
    troops, infantry, gun = t.params["unit"], t.role("infantry"), t.role("artillery")
    with_gun, mixed, overland = fight_out(
        t,
        Attack(dropped=[troops], overland=[gun]),
        Attack(dropped=[troops], overland=[gun, infantry]),
        Attack(overland=[gun, infantry]),
    )
    dropped = [t.params["attack"] + t.params["drop_bonus"]]
    t.expect([with_gun.attack(troops), mixed.attack(troops)], [dropped, dropped])
    t.expect(mixed.attack(infantry), overland.attack(infantry))


def counter_attack(t: Table, bases: dict[str, str]) -> list[list[int]]:
    """How the Airborne in each territory defend in the next turn of whoever now acts."""
    t.next_turn()
    for base in bases.values():
        t.put(base, t.role("infantry"))
    t.advance("combat move")
    for target, base in bases.items():
        t.move(t.role("infantry"), base, target)
    volleys = t.fight().volleys
    fights = (Log(volley for volley in volleys if volley.territory == target) for target in bases)
    return [fight.defense(t.params["unit"]) for fight in fights]


@scenario("AB-5")
def winners_of_a_drop_dig_in_for_one_round(t: Table) -> None:
    troops, usual, dug_in = t.params["unit"], t.params["defense"], t.params["dug_in_defense"]
    won = launch(t, Attack(dropped=[troops], overland=[troops]), Attack(overland=[troops]))
    t.fight(then="win")
    # The enemy strikes back from where the attacks set out.
    homes = t.find.taken - set(won)
    bases = {target: min(homes.intersection(t.game.neighbours[target])) for target in won}
    for base in bases.values():
        t.set_owner(base, t.enemy)
    t.play_as(t.enemy, against=t.power)
    # As the appendix says, one that walked in beside the drop digs in too.
    t.expect(counter_attack(t, bases), [[dug_in, dug_in], [usual]])
    t.expect(counter_attack(t, bases), [[usual, usual], [usual]])


@scenario("AB-6", encoding="opening-marker")
def only_the_battle_with_a_plane_gets_a_marker(t: Table) -> None:
    troops = t.params["unit"]
    dropped, _ = launch(t, Attack(dropped=[troops]), Attack(overland=[troops]))
    before = t.units()
    t.advance("battle")
    markers = t.units() - before
    t.expect((markers.total(), t.units(dropped) >= markers), (1, True))


@scenario("AB-6")
def they_are_ready_for_a_drop(t: Table) -> None:
    troops, usual, alert = t.params["unit"], t.params["defense"], t.params["alert_defense"]
    fights = fight_out(
        t,
        Attack(dropped=[troops], defenders=[troops]),
        Attack(overland=[troops], defenders=[troops]),
        Attack(overland=[troops, t.role("air-transport")], defenders=[troops]),
    )
    drop, overland, empty_plane = (f.defense(troops, 1) + f.defense(troops, 2) for f in fights)
    t.expect(drop, [alert, alert if "every-round" in t.clause.encodings else usual])
    t.expect(overland, [usual, usual])
    t.expect(empty_plane, drop if "plane-present" in t.clause.encodings else overland)
