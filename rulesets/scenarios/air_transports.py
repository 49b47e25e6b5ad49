from houserules.proof import HIT, Attack, Table, launch, scenario


def paratrooper(t: Table) -> str:
    t.require(bool(t.clause_of("AB-2") or t.clause_of("SF-3")), "a unit that can be dropped")
    return t.role("paratrooper" if t.clause_of("AB-2") else "commando")


@scenario("AT-1")
def is_sold_and_flies_its_range(t: Table) -> None:
    plane, movement = t.params["unit"], t.params["movement"]
    t.expect(t.price(plane), t.params["cost"])
    here, there = t.find.chain(2)
    t.put(here, plane)
    t.advance("non-combat move")
    for leg in range(movement):
        t.move(plane, *((there, here) if leg % 2 else (here, there)))
    with t.refused():
        t.move(plane, *((there, here) if movement % 2 else (here, there)))


@scenario("AT-2")
def drops_one_paratrooper_behind_the_front_and_no_infantry(t: Table) -> None:
    plane, jumper, infantry = t.params["unit"], paratrooper(t), t.role("infantry")
    home, front, target = t.find.path("own", "enemy", "enemy")
    t.put(home, {plane: 1, jumper: 2, infantry: 1, t.role("fighter"): 1})
    t.put(front, t.role("infantry", t.enemy))
    t.put(target, t.role("infantry", t.enemy))
    t.advance("drop", "combat move")

    def drop(carrier: str, passengers: dict[str, int]) -> bool:
        return t.allows(lambda: t.airlift(carrier, passengers, home, front, target))

    t.expect(drop(plane, {jumper: 1}), True, control=drop(t.role("fighter"), {jumper: 1}))
    t.expect(drop(plane, {jumper: 2}), "takes-several" in t.clause.encodings)
    t.expect(drop(plane, {infantry: 1}), "takes-others" in t.clause.encodings)


@scenario("AT-3")
def needs_somewhere_to_land(t: Table) -> None:
    plane = t.params["unit"]
    home, sea = t.find.path("own", "sea")
    t.put(home, {plane: 1})
    t.advance("non-combat move")

    def survives_at_sea() -> bool:
        if t.allows(lambda: t.move(plane, home, sea)):
            t.move(plane, home, sea)
            t.next_turn()
            return t.units(sea)[plane] == 1
        return False

    def survives_at_home() -> bool:
        t.next_turn()
        return t.units(home)[plane] == 1

    t.expect(t.imagine(survives_at_sea), False, control=t.imagine(survives_at_home))


@scenario("AT-3")
def is_fired_on_by_guns(t: Table) -> None:
    plane, infantry = t.params["unit"], t.role("infantry")
    home, target = t.find.border()
    t.put(home, {plane: 1, infantry: 1})
    t.put(target, t.role("infantry", t.enemy))

    def shots() -> int:
        t.advance("combat move")
        t.move({plane: 1, infantry: 1}, home, target)
        return len(t.fight(target).anti_aircraft())

    without_a_gun = t.imagine(shots)
    t.put(target, t.role("anti-aircraft"))
    t.expect(shots(), 1, control=without_a_gun)


@scenario("AT-3", needs="airborne")
def is_shot_down_with_its_passenger(t: Table) -> None:
    plane, jumper = t.params["unit"], paratrooper(t)
    home, target = t.find.border()
    t.put(home, {plane: 1, jumper: 1})
    t.put(target, {t.role("infantry", t.enemy): 1, t.role("anti-aircraft"): 1})
    t.advance("drop", "combat move")
    t.airlift(plane, jumper, home, target)
    shot_down = t.imagine(lambda: len(t.fight(target, defender=[HIT]).attack(jumper)))
    missed = t.imagine(lambda: len(t.fight(target).attack(jumper)))
    t.expect(shot_down, 0, control=missed)


@scenario("AT-4")
def is_no_casualty_and_falls_with_its_territory(t: Table) -> None:
    plane, infantry = t.params["unit"], t.role("infantry", t.enemy)
    home, target = t.find.border()
    t.put(home, t.role("infantry"))
    t.put(target, {infantry: 1, plane: 2})
    t.advance("combat move")
    t.move(t.role("infantry"), home, target)
    t.fight(target, attacker=HIT, casualties=[plane])
    t.expect(t.owner(target), t.power)
    t.expect(t.units(target)[plane], 0)


@scenario("AT-4")
def outlives_an_attack_by_aircraft_alone(t: Table) -> None:
    plane, fighter = t.params["unit"], t.role("fighter")
    home, target = t.find.border()
    t.put(home, fighter)
    t.put(target, {t.role("infantry", t.enemy): 1, plane: 1})
    t.advance("combat move")
    t.move(fighter, home, target)
    t.fight(target, rounds=2, attacker=HIT, casualties=[plane])
    t.expect(t.units(target, t.enemy), {plane: 1})


@scenario("AT-4")
def is_lost_when_both_armies_die_as_the_appendix_says(t: Table) -> None:
    plane = t.params["unit"]
    (target,) = launch(t, Attack(overland=[plane, t.role("infantry")]))
    t.fight(target, attacker=HIT, defender=HIT, casualties=[t.role("infantry")])
    t.expect((t.owner(target), t.units(target).total()), (t.enemy, 0))


@scenario("AT-4")
def takes_anti_aircraft_hits_as_the_appendix_says(t: Table) -> None:
    plane, bomber, enemy = t.params["unit"], t.role("bomber"), t.role("infantry", t.enemy)
    guns = [t.role("anti-aircraft", t.enemy)] * 2
    (target,) = launch(t, Attack(overland=[plane, bomber] * 3, defenders=[enemy, *guns]))

    def bombers_left(first_lost: str) -> int:
        return len(t.fight(target, defender=[1], casualties=[first_lost]).attack(bomber))

    t.require(t.imagine(lambda: t.fight(target, defender=[1]).choices), "guns pick their victims")
    t.expect(t.imagine(lambda: bombers_left(plane)), 3, control=bombers_left(bomber))


@scenario("AT-4")
def stops_a_blitz_only_where_the_appendix_says_so(t: Table) -> None:
    tank, route = t.role("tank"), t.find.path("own", "enemy", "enemy")
    t.put(route[0], tank)
    t.advance("combat move")
    t.require(t.allows(lambda: t.move(tank, *route)), "tanks do not blitz")
    t.put(route[1], t.params["unit"])
    t.expect(t.allows(lambda: t.move(tank, *route)), "stops-blitz" not in t.clause.encodings)
    t.move(tank, *route[:2])
    t.expect((t.owner(route[1]), t.units()[t.params["unit"]]), (t.power, 0))


@scenario("AT-5")
def ferries_one_light_unit_outside_combat(t: Table) -> None:
    plane, infantry, tank = t.params["unit"], t.role("infantry"), t.role("tank")
    cargo = [infantry, *t.roles("division"), *t.roles("artillery")[:1]]
    route = t.find.chain(4)
    t.put(route[0], {plane: 1, tank: 1} | dict.fromkeys(cargo, 2))
    t.advance("non-combat move")

    def ferries(unit: str, number: int = 1) -> bool:
        return t.allows(lambda: t.airlift(plane, {unit: number}, *route))

    t.expect([unit for unit in cargo if ferries(unit)], cargo)
    t.expect(ferries(infantry, 2), "takes-several" in t.clause.encodings)
    t.expect(ferries(tank), False)
