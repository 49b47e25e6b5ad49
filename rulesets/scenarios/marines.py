from houserules.proof import Log, Table, scenario


def battle(
    t: Table,
    *,
    landing: tuple[str, ...] = (),
    overland: tuple[str, ...] = (),
    on: str | None = None,
) -> Log:
    """Two rounds of an attack from sea and land. Afterwards the game is as it was."""

    def play() -> Log:
        port, sea, target, inland = t.find.path("own", "sea", "enemy", "own")
        t.put(target, on or t.role("infantry", t.enemy))
        t.advance("landing", "combat move")
        for unit in landing:
            t.put(port, unit)
            t.put(sea, t.role("transport"))
            t.move(unit, port, sea)
            t.move(unit, sea, target)
        t.advance("combat move")
        for unit in overland:
            t.put(inland, unit)
            t.move(unit, inland, target)
        return t.fight(target, rounds=2)

    return t.imagine(play)


def gun_and_lift(t: Table) -> tuple[str, int]:
    infantry = t.role("infantry")
    gun = t.role("artillery" if t.roles("artillery") else "self-propelled-artillery")
    alone, supported = (battle(t, overland=(infantry, *guns)) for guns in ((), (gun,)))
    lift = sum(supported.attack(infantry)) - sum(alone.attack(infantry))
    t.require(lift, "this artillery does not support this infantry")
    return gun, lift


@scenario("MAR-1")
def they_are_sold_by_the_division_and_fight_at_their_values(t: Table) -> None:
    marine = t.params["unit"]
    t.expect(t.price(marine, lot=t.params["division"]), t.params["cost"])
    fight = battle(t, overland=(marine,), on=marine)
    t.expect(fight.attack(marine), [t.params["attack"]])
    t.expect(fight.defense(marine), [t.params["defense"]])


@scenario("MAR-1")
def a_transport_takes_as_many_as_it_takes_infantry(t: Table) -> None:
    marine, infantry = t.params["unit"], t.role("infantry")
    t.expect(marine in t.for_sale(), True)
    port, sea = t.find.path("own", "sea")
    t.put(port, {marine: 3, infantry: 3})
    t.put(sea, t.role("transport"))
    t.advance("combat move")

    def fit(unit: str, number: int) -> bool:
        return t.allows(lambda: t.move({unit: number}, port, sea))

    t.expect([fit(marine, n) for n in (1, 2, 3)], [fit(infantry, n) for n in (1, 2, 3)])


@scenario("MAR-2")
def only_those_that_land_attack_harder_in_every_round(t: Table) -> None:
    marine, usual = t.params["unit"], t.params["attack"]
    fight = battle(t, landing=(marine,), overland=(marine,))
    strengths = [usual, usual + t.params["landing_bonus"]]
    t.expect([fight.attack(marine, round) for round in (1, 2)], [strengths, strengths])


@scenario("MAR-3")
def artillery_supports_them_overland(t: Table) -> None:
    marine, (gun, lift) = t.params["unit"], gun_and_lift(t)
    supported, alone = (battle(t, overland=(marine, *guns)) for guns in ((gun,), ()))
    t.expect(supported.attack(marine), [t.params["attack"] + lift], control=alone.attack(marine))


@scenario("MAR-4")
def a_gun_lifts_them_from_the_second_round_of_a_landing(t: Table) -> None:
    marine, (gun, lift) = t.params["unit"], gun_and_lift(t)
    landed = t.params["attack"] + t.params["landing_bonus"]
    # Without a landing step, the appendix says, the support is there from the start.
    first = landed if "beach" in t.clause.encodings else landed + lift
    unaided = battle(t, landing=(marine,)).attack(marine, 2)
    for fight in (battle(t, landing=(marine, gun)), battle(t, landing=(marine,), overland=(gun,))):
        t.expect(fight.attack(marine, 1), [first])
        t.expect(fight.attack(marine, 2), [landed + lift], control=unaided)
    t.expect(fight.attack(gun, 2), battle(t, overland=(gun,)).attack(gun, 2))


@scenario("MAR-5")
def they_meet_a_landing_harder_for_one_round(t: Table) -> None:
    marine, usual, infantry = t.params["unit"], t.params["defense"], t.role("infantry")
    fight = battle(t, landing=(infantry,), on=marine)
    t.expect([fight.defense(marine, n) for n in (1, 2)], [[t.params["beach_defense"]], [usual]])
    t.expect(battle(t, overland=(infantry,), on=marine).defense(marine), [usual])


@scenario("MAR-5", needs="airborne")
def an_air_drop_on_a_coast_is_no_landing(t: Table) -> None:
    marine, troops = t.params["unit"], t.params_of("airborne")["unit"]
    home, sea, target = t.find.coast()
    airfield = t.find.beside(target)
    t.put(airfield, {troops: 1, t.role("air-transport"): 1})
    t.put(home, troops)
    t.put(sea, t.role("transport"))
    t.put(target, marine)

    def dropped() -> list[int]:
        t.advance("drop", "combat move")
        t.airlift(t.role("air-transport"), troops, airfield, target)
        return t.fight(target).defense(marine)

    t.expect(t.imagine(dropped), [t.params["defense"]])
    t.advance("landing", "combat move")
    t.move(troops, home, sea)
    t.move(troops, sea, target)
    t.expect(t.fight(target).defense(marine), [t.params["beach_defense"]])
