from houserules.proof import HIT, Table, scenario

PRICE_TECHNOLOGIES = ("industrialTechnology", "shipyards")


def plane(t: Table) -> str:
    return t.role("air-transport" if t.roles("air-transport") else "bomber")


def seats(t: Table) -> int:
    room = t.stats(plane(t)).number("transportCapacity")
    return max(room // t.stats(t.params["unit"]).number("transportCost"), 1)


def enemy_holds(t: Table, territory: str) -> None:
    t.put(territory, t.role("infantry", t.enemy))


@scenario("SF-1")
def every_power_that_buys_infantry_buys_them(t: Table) -> None:
    sf, cost = t.params["unit"], t.params["cost"]
    for power in t.powers:
        if t.for_sale(power) & set(t.roles("infantry")):
            t.expect(t.price(sf, power), cost)
            for technology in set(PRICE_TECHNOLOGIES) & set(t.technologies()):
                t.give_technology(technology, power)
                t.expect(t.price(sf, power), cost)


@scenario("SF-1")
def they_are_bought_and_placed(t: Table) -> None:
    sf, factory = t.params["unit"], t.find.factory()
    t.advance("purchase")
    t.set_ipcs(t.params["cost"] + 1)
    t.buy(sf)
    t.expect(t.ipcs(), 1)
    t.advance("place")
    t.place(factory, sf)
    t.expect(t.units(factory)[sf], 1)


@scenario("SF-1")
def they_move_and_fight_at_their_values(t: Table) -> None:
    sf, movement = t.params["unit"], t.params["movement"]
    t.expect(sf in t.for_sale(), True)
    t.require(movement and t.params["attack"] and t.params["defense"], "a value is set to 0")
    road = t.find.chain(movement + 2)
    home, target = t.find.border()
    for territory in (road[0], home, target):
        t.put(territory, sf)
    t.advance("combat move")
    t.move(sf, home, target)
    battle = t.fight(target)
    t.expect(battle.attack(sf), [t.params["attack"]])
    t.expect(battle.defense(sf), [t.params["defense"]])
    t.advance("non-combat move")
    with t.refused():
        t.move(sf, *road)
    t.move(sf, *road[:-1])


@scenario("SF-1")
def they_blitz_only_where_the_appendix_says_so(t: Table) -> None:
    sf = t.params["unit"]
    t.expect(sf in t.for_sale(), True)
    t.require(t.params["movement"] > 1, "they are too slow to blitz")
    route = t.find.path("own", "enemy", "enemy")
    one_left_on_foot = {sf: seats(t) + 1, plane(t): 1}
    t.put(route[0], one_left_on_foot)
    t.advance("combat move")

    def takes_the_middle(units: dict[str, int]) -> bool:
        def owner_afterwards() -> str | None:
            t.move(units, *route)
            return t.owner(route[1])

        return t.allows(owner_afterwards) and t.imagine(owner_afterwards) == t.power

    blitzes = takes_the_middle({sf: 1}) or takes_the_middle(one_left_on_foot)
    t.expect(blitzes, "blitzes" in t.clause.encodings)


@scenario("SF-2")
def the_bonus_lasts_every_round_and_does_not_reach_them_all(t: Table) -> None:
    sf, (home, target) = t.params["unit"], t.find.border()
    # The plane lifts as many as it has room for, whoever was aboard.
    lifted = seats(t) if "plane-support" in t.clause.encodings else 1
    t.put(home, {sf: lifted + 1, plane(t): 1})
    enemy_holds(t, target)
    t.advance("drop", "combat move")
    t.airlift(plane(t), sf, home, target)
    t.advance("combat move")
    t.move({sf: lifted}, home, target)
    battle = t.fight(target, rounds=2)
    strengths = sorted([t.params["attack"], *[t.params["drop_attack"]] * lifted])
    t.expect([battle.attack(sf, round) for round in (1, 2)], [strengths, strengths])


@scenario("SF-2")
def an_empty_plane_helps_only_where_the_appendix_says_so(t: Table) -> None:
    sf, (home, target) = t.params["unit"], t.find.border()
    t.put(home, {sf: 1, plane(t): 1})
    enemy_holds(t, target)

    def attack(*, dropped: bool) -> list[int]:
        if dropped:
            t.advance("drop", "combat move")
            t.airlift(plane(t), sf, home, target)
        else:
            t.advance("combat move")
            t.move(sf, home, target)
            t.move(plane(t), home, target)
        return t.fight(target).attack(sf)

    t.expect(t.imagine(lambda: attack(dropped=True)), [t.params["drop_attack"]])
    walking = t.params["drop_attack" if "plane-support" in t.clause.encodings else "attack"]
    t.expect(attack(dropped=False), [walking])


@scenario("SF-2")
def the_bonus_ends_with_the_plane_only_where_the_appendix_says_so(t: Table) -> None:
    sf, (home, target) = t.params["unit"], t.find.border()
    t.put(home, {sf: 1, plane(t): 1})
    enemy_holds(t, target)
    t.advance("drop", "combat move")
    t.airlift(plane(t), sf, home, target)
    battle = t.fight(target, rounds=2, defender={1: HIT}, casualties=[plane(t)])
    t.expect(battle.attack(sf, 1), [t.params["drop_attack"]])
    if not t.stats(plane(t)).flag("isInfrastructure"):
        later = "attack" if "plane-support" in t.clause.encodings else "drop_attack"
        t.expect(battle.attack(sf, 2), [t.params[later]])


@scenario("SF-3")
def a_drop_captures_a_capital_that_holds_only_structures(t: Table) -> None:
    sf, capital = t.params["unit"], t.find.capital("enemy")
    home = t.find.beside(capital, "own")
    t.put(home, {sf: 1, plane(t): 1})
    t.put(capital, t.role("factory", t.enemy))
    guns = [gun for gun in t.roles("anti-aircraft") if t.stats(gun).flag("isInfrastructure")]
    t.put(capital, dict.fromkeys(guns[:1], 1))
    t.advance("drop", "combat move")
    t.airlift(plane(t), sf, home, capital)
    t.fight(capital, then="win")
    t.expect((t.owner(capital), t.units(capital)[sf], t.cargo(capital)), (t.power, 1, {}))


@scenario("SF-3")
def a_plane_drops_one_behind_the_front(t: Table) -> None:
    sf, infantry = t.params["unit"], t.role("infantry")
    home, front, rear, _airfield = t.find.path("own", "enemy", "enemy", "own")
    t.put(home, {sf: 2, infantry: 1, plane(t): 1})
    enemy_holds(t, front)
    enemy_holds(t, rear)
    t.advance("drop", "combat move")
    if t.clause_of("PARA-2"):
        # Bombers then drop any infantry, so this clause may have nothing left to change.
        fighter = t.role("fighter")
        t.put(home, fighter)
        by_plane = t.allows(lambda: t.airlift(plane(t), sf, home, front))
        t.expect(by_plane, True, control=t.allows(lambda: t.airlift(fighter, sf, home, front)))
    elif t.clause.status == "native":
        for load in ({sf: 2}, {infantry: 1}):
            with t.refused():
                t.airlift(plane(t), load, home, front, rear)
    t.airlift(plane(t), sf, home, front, rear)
    t.fight(rear, then="win")
    t.expect((t.owner(rear), t.units(rear)[sf]), (t.power, 1))


@scenario("SF-4", encoding="shares-transports")
def they_share_no_submarine_and_a_transport_as_the_appendix_says(t: Table) -> None:
    sf, infantry = t.params["unit"], t.role("infantry")
    t.advance("combat move")

    def joins(second: str, ship: str) -> bool:
        home, sea = t.find.path("own", "sea")
        t.put(home, sf)
        t.put(home, second)
        t.put(sea, t.role(ship))
        t.move(sf, home, sea)
        return t.allows(lambda: t.move(second, home, sea))

    t.require(joins(sf, "transport"), "a transport in this game has room for only one unit")
    t.expect(joins(infantry, "submarine"), False, control=joins(infantry, "transport"))


@scenario("SF-4", encoding=["embark-steps", "whole-ship"])
def they_share_a_transport_with_no_other_type(t: Table) -> None:
    sf, infantry = t.params["unit"], t.role("infantry")
    home, sea, other_home, other_sea = *t.find.path("own", "sea"), *t.find.path("own", "sea")
    for coast, zone in ((home, sea), (other_home, other_sea)):
        t.put(coast, {sf: 1, infantry: 2})
        t.put(zone, t.role("transport"))
    t.advance("embark", "combat move")
    t.move(sf, home, sea)
    t.advance("combat move")
    t.require(
        t.allows(lambda: t.move({infantry: 2}, other_home, other_sea)),
        "a transport in this game has room for only one unit",
    )
    with t.refused():
        t.move(infantry, home, sea)
    t.move(infantry, other_home, other_sea)
    t.advance("embarkLater", "non-combat move")
    with t.refused():
        t.move(sf, other_home, other_sea)
    two_share = t.allows(lambda: load_two(t))
    t.expect(two_share, "whole-ship" not in t.clause.encodings)


def load_two(t: Table) -> None:
    pair, (home, sea) = {t.params["unit"]: 2}, t.find.path("own", "sea")
    t.put(home, pair)
    t.put(sea, t.role("transport"))
    t.move(pair, home, sea)


@scenario("SF-5")
def a_submarine_takes_one_and_lands_it(t: Table) -> None:
    sf, infantry, submarine = t.params["unit"], t.role("infantry"), t.role("submarine")
    home, near, far, target = t.find.path("own", "sea", "sea", "enemy")
    t.put(home, {sf: 2, infantry: 1})
    t.put(near, submarine)
    enemy_holds(t, target)

    def board_infantry() -> None:
        t.advance("combat move")
        t.move(infantry, home, near)

    if "takes-others" not in t.clause.encodings:
        t.expect(t.allows(board_infantry), False)
    t.advance("embark", "combat move")
    t.move(sf, home, near)
    if "takes-several" not in t.clause.encodings:
        with t.refused():
            t.move(sf, home, near)
    t.advance("landing", "combat move")
    t.move(submarine, near, far)
    t.move(sf, far, target)
    t.fight(target, then="win")
    t.expect((t.owner(target), t.units(target)[sf]), (t.power, 1))


@scenario("SF-5")
def they_go_down_with_the_submarine(t: Table) -> None:
    sf, submarine = t.params["unit"], t.role("submarine")
    home, near, far, target = t.find.path("own", "sea", "sea", "enemy")
    t.put(home, sf)
    t.put(near, submarine)
    t.put(far, t.role("warship", t.enemy), t.enemy)
    t.advance("embark", "landing", "combat move")
    t.move(sf, home, near)
    t.advance("landing", "combat move")
    t.move(submarine, near, far)
    t.move(sf, far, target)
    t.fight(far, defender=HIT, then="lose")
    t.expect((t.owner(target), t.units()[sf]), (t.enemy, 0))


@scenario("SF-AI")
def a_computer_power_with_its_capital_buys_one(t: Table) -> None:
    unit, cost = t.params["unit"], t.params["cost"]
    t.require(t.power in " ".join(t.clause.instructions), "this power is too poor")

    def bought() -> tuple[int, int]:
        t.set_ipcs(500)
        t.advance("purchase")
        return t.in_hand()[unit], t.ipcs()

    def bought_with_one() -> tuple[int, int]:
        t.put(t.find.land(), unit)
        return bought()

    t.expect(t.imagine(bought), (0, 500))
    t.seat_computer()
    number, left = t.imagine(bought_with_one)
    t.expect([number, t.imagine(bought)], [0, (1, left - cost)])
    t.set_owner(t.find.capital(), t.enemy)
    t.expect(bought(), (0, 500))
