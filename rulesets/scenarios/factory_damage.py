from functools import partial

from houserules.proof import Table, scenario


def expect_capacity(t: Table, role: str, capacity: int, damage: int) -> None:
    infantry, sites = t.role("infantry"), {}
    for factory in t.roles(role):
        whole, damaged = t.find.land(), t.find.land()
        t.put(whole, factory)
        t.put(damaged, factory)
        t.set_damage(damaged, factory, damage)
        sites[whole, damaged] = max(capacity - damage, 0)
    t.advance("purchase")
    t.set_ipcs(1000)
    t.buy({infantry: 2 * (capacity + 1) * len(sites)})
    t.advance("place")
    for (whole, damaged), left in sites.items():
        too_many = {infantry: left + 1}
        fits = [t.allows(partial(t.place, site, too_many)) for site in (damaged, whole)]
        t.expect(fits[0], False, control=fits[1])
        for site, number in ((whole, capacity), (damaged, left)):
            if number:
                t.place(site, {infantry: number})
            with t.refused():
                t.place(site, infantry)


def expect_limit(t: Table, role: str, limit: int, other_role: str) -> None:
    """Dice show their highest face. The control is the same raid on the other size of factory."""
    other, bombers = t.role(other_role), {t.role("bomber"): limit // 6 + 2}
    raids = {factory: t.find.border() for factory in (*t.roles(role), other)}
    for factory, (home, target) in raids.items():
        t.put(target, factory)
        t.put(home, bombers)
    t.advance("bombing", "combat move")
    for factory, (home, target) in raids.items():
        t.bomb(bombers, home, target, target=factory)
    t.fight()
    damage = {factory: t.damage(raid.target, factory) for factory, raid in raids.items()}
    for factory in t.roles(role):
        t.expect(damage[factory], limit, control=damage[other])


@scenario("FD-1")
def a_major_factory_places_its_capacity_less_its_damage(t: Table) -> None:
    expect_capacity(t, "major-factory", t.params["major_capacity"], damage=6)


@scenario("FD-2")
def bombing_stops_at_a_major_factorys_limit(t: Table) -> None:
    expect_limit(t, "major-factory", t.params["major_limit"], "minor-factory")


@scenario("FD-3")
def a_minor_factory_places_its_capacity_less_its_damage(t: Table) -> None:
    expect_capacity(t, "minor-factory", t.params["minor_capacity"], damage=2)


@scenario("FD-4")
def bombing_stops_at_a_minor_factorys_limit(t: Table) -> None:
    expect_limit(t, "minor-factory", t.params["minor_limit"], "major-factory")


@scenario("FD-4")
def a_wrecked_major_factory_that_is_captured_keeps_only_a_minor_ones_damage(t: Table) -> None:
    major, infantry, (home, target) = t.role("major-factory"), t.role("infantry"), t.find.border()
    t.put(home, infantry)
    t.put(target, major)
    t.set_damage(target, major, before := t.params["major_limit"])
    t.advance("combat move")
    t.move(infantry, home, target)
    t.advance("non-combat move")
    minor = t.role("minor-factory")
    t.require(t.units(target)[minor], "a captured factory stays major in this game")
    t.expect(t.damage(target, minor), min(before, t.params["minor_limit"]), control=before)


@scenario("FD-5")
def repairs_are_paid_by_the_marker(t: Table) -> None:
    t.advance("purchase")
    for factory in t.roles("factory"):
        site = t.find.land()
        t.put(site, factory)
        t.set_damage(site, factory, 3)
        t.set_ipcs(2 * t.params["repair_cost"] + 1)
        t.repair(site, factory, 2)
        t.expect((t.damage(site, factory), t.ipcs()), (1, 1))


@scenario("FD-5")
def the_technology_that_halves_repairs_halves_this_price(t: Table) -> None:
    technology, factory = "increasedFactoryProduction", t.role("major-factory")
    t.require(technology in t.technologies(), "no technology halves repairs in this game")
    t.put(site := t.find.land(), factory)
    t.set_damage(site, factory, 4)
    t.give_technology(technology)
    t.advance("purchase")
    t.set_ipcs(4 * t.params["repair_cost"])
    t.repair(site, factory, 4)
    t.expect(t.ipcs(), 2 * t.params["repair_cost"])


def home_factories(t: Table) -> dict[str, int]:
    """How many minor and major factories the power has."""
    owned = t.units(owner=t.params["power"])
    return {size: sum(owned[u] for u in t.roles(f"{size}-factory")) for size in ("minor", "major")}


@scenario("FD-6")
def they_become_major_in_the_turn_of_whoever_declares_war(t: Table) -> None:
    at_peace = home_factories(t)
    t.advance("combat move")
    t.expect(home_factories(t), at_peace)
    t.next_turn()
    t.advance("politics")
    t.set_relationship(t.power, t.params["power"])
    t.end_step()
    t.expect(home_factories(t), {"minor": 0, "major": sum(at_peace.values())})
    t.next_turn()
    t.expect(home_factories(t), {"minor": 0, "major": sum(at_peace.values())})


@scenario("FD-6")
def they_become_major_when_the_game_itself_starts_the_war(t: Table) -> None:
    power, at_peace = t.params["power"], home_factories(t)
    foes = set(t.powers) - {power}
    for _ in range(4):
        t.advance("end turn", power=power)
        if any(t.has_step("battle", foe) for foe in foes.intersection(t.enemies(power))):
            t.expect(home_factories(t), {"minor": 0, "major": sum(at_peace.values())})
            return
        t.end_step()
    t.require(False, "no war comes by itself in the first four rounds")


@scenario("FD-7")
def an_upgrade_is_bought_and_outlasts_the_war(t: Table) -> None:
    t.play_as(t.params["power"])
    minor = t.role("minor-factory")
    upgrade = next(u for u in t.roles("major-factory") if t.stats(u).values("consumesUnits"))
    site, bare = t.find.factory(unit=minor), t.find.factory(unit=minor)
    t.clear(bare)
    t.advance("purchase")
    t.set_ipcs(t.params["upgrade_cost"] + 1)
    t.buy(upgrade)
    t.expect(t.ipcs(), 1)
    t.advance("place")
    t.expect(
        t.allows(lambda: t.place(site, upgrade)),
        True,
        control=t.allows(lambda: t.place(bare, upgrade)),
    )
    t.place(site, upgrade)
    t.set_relationship(t.power, t.powers[0])
    t.next_turn()
    t.expect(t.units(site), {upgrade: 1})
