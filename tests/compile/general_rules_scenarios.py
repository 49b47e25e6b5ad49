from houserules.proof import scenario


def attack_with(t, unit):
    home, target = t.find.border()
    t.put(home, unit)
    t.put(target, t.role("infantry", t.enemy))
    t.advance("combat move")
    t.move(unit, home, target)
    return t.fight(target).attack(unit)


def price_for(t, unit, power):
    t.advance("purchase", power=power)
    return t.price(unit, power)


def most_infantry_on(t, ship):
    home, sea = t.find.path("own", "sea")
    t.put(home, {"infantry": 6})
    t.put(sea, ship)
    t.advance("combat move")
    return max(n for n in range(1, 7) if t.allows(lambda n=n: t.move({"infantry": n}, home, sea)))


@scenario("stats")
def fighters_attack_at_five(t):
    t.expect(attack_with(t, "fighter"), [5])


@scenario("own-stats")
def only_german_tanks_attack_harder(t):
    t.play_as("Germans")
    t.expect(attack_with(t, "armour"), [5])
    t.play_as("British")
    t.expect(attack_with(t, "armour"), [3])


@scenario("own-stats")
def german_tanks_defend_worse(t):
    t.play_as("British", against="Germans")
    home, target = t.find.border()
    t.put(home, "infantry")
    t.put(target, {"armour": 2})
    t.advance("combat move")
    t.move("infantry", home, target)
    t.expect(t.fight(target).defense("armour"), [1, 1])


@scenario("own-stats")
def only_german_tanks_go_farther(t):
    for power, arrives in (("Germans", True), ("British", False)):
        t.play_as(power)
        route = t.find.chain(4)
        t.put(route[0], "armour")
        t.advance("non-combat move")
        t.expect(t.allows(lambda route=route: t.move("armour", *route)), arrives)


@scenario("price")
def technology_still_lowers_the_new_price(t):
    t.expect(t.price("battleship"), 11)
    technology, off = (
        ("shipyards", 3) if "shipyards" in t.technologies() else ("industrialTechnology", 1)
    )
    t.give_technology(technology)
    t.expect(t.price("battleship"), 11 - off)


@scenario("own-price")
def only_germany_pays_less(t):
    usual = t.price("armour", "British")
    t.expect([price_for(t, "armour", power) for power in ("Germans", "British")], [4, usual])


@scenario("off-sale")
def nobody_can_buy_it(t):
    t.expect([t.price("carrier", power) for power in ("Germans", "British")], [None, None])


@scenario("own-off-sale")
def only_germany_cannot_buy_it(t):
    usual = t.price("submarine", "British")
    t.expect([price_for(t, "submarine", power) for power in ("Germans", "British")], [None, usual])


@scenario("own-cap")
def only_germany_is_capped(t):
    for power, allowed in (("Germans", False), ("British", True)):
        t.play_as(power)
        t.set_ipcs(50)
        t.advance("purchase")
        t.expect(t.allows(lambda: t.buy("bomber")), allowed)


@scenario("ship")
def a_new_ship_carries_its_load(t):
    t.expect(t.price("ferry"), 9)
    t.expect(most_infantry_on(t, "ferry"), 4)


@scenario("capacity")
def a_transport_takes_three(t):
    t.expect(most_infantry_on(t, "transport"), 3)


@scenario("plane")
def a_new_plane_lands_on_a_carrier(t):
    t.expect(t.price("seaplane"), 7)
    home, sea = t.find.path("own", "sea")
    t.put(home, "seaplane")
    t.put(sea, "carrier")
    t.advance("non-combat move")
    t.move("seaplane", home, sea)
    t.next_turn()
    t.expect(t.units(sea)["seaplane"], 1)


@scenario("structure")
def one_structure_is_placed_without_a_factory(t):
    t.expect(t.price("depot"), 3)
    site = t.find.land("own")
    t.advance("purchase")
    t.buy({"depot": 2})
    t.advance("place")
    t.place(site, "depot")
    with t.refused():
        t.place(site, "depot")


@scenario("money")
def russia_starts_richer(t):
    t.expect(t.ipcs("Russians") - 7, 37 if "Italians" in t.powers else 24)


@scenario("fewer")
def germany_starts_with_fewer_infantry(t):
    t.expect(t.units("Germany")["infantry"] + 2, 11 if "Italians" in t.powers else 4)


@scenario("value")
def libya_brings_more_income(t):
    def income():
        t.advance("place")
        before = t.ipcs()
        t.next_turn()
        return t.ipcs() - before

    t.play_as("Germans")
    site = "Libya"
    t.clear(site)
    t.set_owner(site, "Germans")
    with_it = t.imagine(income)
    t.set_owner(site, t.enemy)
    t.expect(with_it - income(), 15)


@scenario("property")
def six_planes_lose_one_without_a_die(t):
    home, target = t.find.border()
    t.put(home, {"fighter": 6})
    t.put(target, {"infantry": 1, "aaGun": 2})
    t.advance("combat move")
    t.move({"fighter": 6}, home, target)
    t.expect(len(t.fight(target).attack("fighter")), 5)


@scenario("option")
def infantry_roll_two_dice(t):
    t.expect(attack_with(t, "infantry"), [1, 1])


@scenario("forage")
def an_action_that_is_shaped_like_a_raid_costs_no_unit(t):
    home, infantry = t.find.capital(), t.role("infantry")
    t.clear(home)
    t.put(home, {infantry: 5})
    t.advance("beforeBattle")
    t.set_ipcs(0)
    t.act(f"Forage in {home}")
    t.advance("non-combat move")
    t.expect((t.ipcs(), t.units(home)), (1, {infantry: 5}))
