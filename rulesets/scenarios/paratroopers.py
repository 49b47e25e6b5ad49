from houserules.proof import Spot, Table, scenario


def most_aboard(t: Table, unit: str, *route: str) -> int:
    """How many of a unit one bomber takes along a route."""
    fits = 0
    while t.allows(lambda: t.airlift(t.role("bomber"), {unit: fits + 1}, *route)):  # noqa: B023
        fits += 1
    return fits


@scenario("PARA-1")
def troops_are_dropped_and_the_bomber_must_join_their_battle(t: Table) -> None:
    bomber, infantry, tank = t.role("bomber"), t.role("infantry"), t.role("tank")
    home, sea, target = t.find.coast()
    t.put(home, {bomber: 1, infantry: 1, tank: 1})
    t.put(target, t.role("infantry", t.enemy))
    t.advance("combat move")
    t.airlift(bomber, {infantry: 1, tank: 1}, home, sea, target)
    t.expect(t.allows(lambda: t.move(bomber, target, sea, home)), False)
    battle = t.fight(target)
    t.expect([len(battle.attack(unit)) for unit in (infantry, tank, bomber)], [1, 1, 1])


@scenario("PARA-1")
def a_drop_takes_land_that_is_empty_or_holds_only_structures(t: Table) -> None:
    bomber, infantry = t.role("bomber"), t.role("infantry")
    routes = t.find.coast(), t.find.coast()
    for home, _, _ in routes:
        t.put(home, {bomber: 1, infantry: 1})
    t.put(routes[0].target, {t.role("factory", t.enemy): 1, t.role("anti-aircraft", t.enemy): 1})
    t.advance("combat move")
    for route in routes:
        t.airlift(bomber, infantry, *route)
    t.advance("non-combat move")
    for home, sea, target in routes:
        t.move(bomber, target, sea, home)
        t.expect((t.owner(target), t.units(target, t.power)[infantry]), (t.power, 1))


@scenario("PARA-1")
def a_bomber_that_has_dropped_raids_only_without_the_raid_step(t: Table) -> None:
    bomber, infantry = t.role("bomber"), t.role("infantry")
    factory = t.find.factory("enemy")
    target = t.find.beside(factory, "enemy")
    home = t.find.beside(target, "own")
    t.put(home, {bomber: 1, infantry: 1})
    t.advance("bombing", "combat move")
    t.expect(t.allows(lambda: t.bomb(bomber, home, target, factory)), True)
    if t.has_step("bombing"):
        t.expect(t.allows(lambda: t.airlift(bomber, infantry, home, target)), False)
        t.advance("combat move")
    t.airlift(bomber, infantry, home, target)
    raids_after = t.allows(lambda: t.bomb(bomber, target, factory))
    t.expect(raids_after, "may-raid-after" in t.clause.encodings)


@scenario("PARA-2")
def a_bomber_takes_its_load_and_more_with_long_range(t: Table) -> None:
    bomber, infantry, tank = t.role("bomber"), t.role("infantry"), t.role("tank")
    room, long_range = t.params["infantry"], t.params["long_range"]
    route = t.find.coast()
    t.put(route[0], {bomber: 1, infantry: max(room, long_range) + 1, tank: room + 1})
    t.put(route[-1], t.role("infantry", t.enemy))
    t.advance("combat move")
    t.expect(most_aboard(t, infantry, *route), room)
    tanks = most_aboard(t, tank, *route)
    if any(f" {tank}," in difference for difference in t.clause.differences):
        t.expect(any(f"takes {tanks} {tank}," in d for d in t.clause.differences), True)
    else:
        t.expect(tanks, room // t.params["tank_size"])
    if "long-range-capacity" in t.clause.encodings:
        t.give_technology("longRangeAir")
        t.next_turn()
        t.advance("combat move")
        t.expect(most_aboard(t, infantry, *route), long_range)


@scenario("PARA-3")
def the_whole_load_comes_down_in_one_territory_however_deep(t: Table) -> None:
    bomber, infantry = t.role("bomber"), t.role("infantry")
    home, front, deep, deeper = t.find.path("own", "enemy", "enemy", "enemy")
    t.put(home, {bomber: 1, infantry: 1})
    for territory in (front, deep, deeper):
        t.put(territory, t.role("infantry", t.enemy))
    t.advance("combat move")
    t.airlift(bomber, infantry, home, front, deep)
    dropped = t.units(deep, t.power)[infantry] == 1
    t.expect(t.allows(lambda: t.airlift(bomber, infantry, deep, deeper)), False, control=dropped)


@scenario("PARA-4")
def a_gun_on_the_way_fires(t: Table) -> None:
    bomber, infantry = t.role("bomber"), t.role("infantry")
    home, passed, target = t.find.path("own", "enemy", "enemy")
    t.put(home, {bomber: 1, infantry: 1})
    t.put(target, t.role("infantry", t.enemy))
    t.advance("combat move")

    def arrives() -> bool:
        t.dice(1)
        t.airlift(bomber, infantry, home, passed, target)
        return t.units(target, t.power)[bomber] == 1

    without_a_gun = t.imagine(arrives)
    t.put(passed, t.role("anti-aircraft"))
    t.expect(arrives(), False, control=without_a_gun)


@scenario("PARA-4", encoding="not-on-the-way-home")
def no_gun_fires_on_the_way_home(t: Table) -> None:
    bomber = t.role("bomber")
    home, passed, target = t.find.path("own", "enemy", "enemy")
    t.put(home, bomber)
    t.put(passed, t.role("anti-aircraft"))
    t.put(target, t.role("infantry", t.enemy))
    t.advance("combat move")
    out = t.move(bomber, home, passed, target).anti_aircraft()
    t.advance("non-combat move")
    t.expect(t.move(bomber, target, passed, home).anti_aircraft(), [], control=out)


@scenario("PARA-4", encoding="lone-gun-is-silent")
def the_gun_where_it_drops_fires_only_beside_a_defender(t: Table) -> None:
    bomber, infantry = t.role("bomber"), t.role("infantry")
    home, sea, target = t.find.coast()
    t.put(home, {bomber: 1, infantry: 1})
    t.put(target, t.role("anti-aircraft", t.enemy))

    def shots() -> int:
        t.advance("combat move")
        t.airlift(bomber, infantry, home, sea, target)
        return len(t.fight(target, then="win").anti_aircraft())

    alone = t.imagine(shots)
    t.put(target, t.role("infantry", t.enemy))
    t.expect(alone, 0, control=shots())


@scenario("PARA-7")
def troops_cannot_be_set_down_in_friendly_land(t: Table) -> None:
    bomber, infantry = t.role("bomber"), t.role("infantry")
    home, sea, target = t.find.coast()
    friendly = t.find.beside(sea, Spot("own"))
    t.put(home, {bomber: 1, infantry: 1})
    t.put(target, t.role("infantry", t.enemy))
    t.advance("combat move")
    into_battle = t.allows(lambda: t.airlift(bomber, infantry, home, sea, target))
    for step in ("combat move", "non-combat move"):
        t.advance(step)
        ferried = t.allows(lambda: t.airlift(bomber, infantry, home, sea, friendly))
        t.expect(ferried, False, control=into_battle)


@scenario("PARA-7")
def a_loaded_bomber_cannot_stop_over_the_sea(t: Table) -> None:
    bomber, infantry = t.role("bomber"), t.role("infantry")
    home, sea, target = t.find.coast()
    t.put(home, {bomber: 1, infantry: 1})
    t.put(sea, t.role("warship", t.enemy), t.enemy)
    t.advance("combat move")
    ashore = t.allows(lambda: t.airlift(bomber, infantry, home, sea, target))
    t.expect(t.allows(lambda: t.airlift(bomber, infantry, home, sea)), False, control=ashore)
