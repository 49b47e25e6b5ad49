from houserules.proof import HIT, Attack, Log, Table, fight_out, scenario


def fight_with_guns(t: Table, *attacks: Attack) -> tuple[int, list[list[int]]]:
    """What a gun adds to infantry here, and the Marine's dice in two rounds of each attack."""
    infantry, marine = t.role("infantry"), t.params["unit"]
    alone, supported, *fights = fight_out(
        t, Attack(overland=[infantry]), Attack(overland=[infantry, gun(t)]), *attacks
    )
    lift = sum(supported.attack(infantry)) - sum(alone.attack(infantry))
    t.require(lift, "this artillery does not support this infantry")
    return lift, [fight.attack(marine, 1) + fight.attack(marine, 2) for fight in fights]


def gun(t: Table) -> str:
    return t.role("artillery" if t.roles("artillery") else "self-propelled-artillery")


@scenario("MAR-1")
def they_are_sold_by_the_division_and_fight_at_their_values(t: Table) -> None:
    marine = t.params["unit"]
    t.expect(t.price(marine, lot=t.params["division"]), t.params["cost"])
    (fight,) = fight_out(t, Attack(overland=[marine], defenders=[marine]))
    t.expect(fight.attack(marine), [t.params["attack"]])
    t.expect(fight.defense(marine), [t.params["defense"]])


@scenario("MAR-1")
def a_transport_takes_as_many_as_it_takes_infantry(t: Table) -> None:
    t.expect(t.params["unit"] in t.for_sale(), True)
    t.advance("combat move")

    def takes_a_third(unit: str) -> bool:
        port, sea = t.find.path("own", "sea")
        t.put(port, {unit: 3})
        t.put(sea, t.role("transport"))
        t.move({unit: 2}, port, sea)
        return t.allows(lambda: t.move(unit, port, sea))

    t.expect(takes_a_third(t.params["unit"]), takes_a_third(t.role("infantry")))


@scenario("MAR-1")
def only_powers_that_buy_transports_buy_them(t: Table) -> None:
    needed = [{*t.roles("infantry")}, {*t.roles("transport")}]
    able = [power for power in t.powers if all(t.for_sale(power) & units for units in needed)]
    t.expect([power for power in t.powers if t.params["unit"] in t.for_sale(power)], able)


@scenario("MAR-2")
def only_those_that_land_attack_harder_in_every_round(t: Table) -> None:
    marine, usual = t.params["unit"], t.params["attack"]
    (fight,) = fight_out(t, Attack(landed=[marine], overland=[marine]))
    strengths = [usual, usual + t.params["landing_bonus"]]
    t.expect([fight.attack(marine, round) for round in (1, 2)], [strengths, strengths])


@scenario("MAR-3")
def artillery_supports_them_overland(t: Table) -> None:
    marine = t.params["unit"]
    lift, (supported, alone) = fight_with_guns(
        t, Attack(overland=[marine, gun(t)]), Attack(overland=[marine])
    )
    t.expect(supported, [t.params["attack"] + lift] * 2, control=alone)


@scenario("MAR-3", encoding="support-withheld")
def beside_a_landing_they_wait_a_round_as_the_appendix_says(t: Table) -> None:
    marine, usual = t.params["unit"], t.params["attack"]
    lift, (beside, overland) = fight_with_guns(
        t,
        Attack(landed=[t.role("tank")], overland=[marine, gun(t)]),
        Attack(overland=[marine, gun(t)]),
    )
    t.expect(beside, [usual, usual + lift], control=overland)


@scenario("MAR-4")
def a_gun_lifts_them_from_the_second_round_of_a_landing(t: Table) -> None:
    marine, ashore = t.params["unit"], t.params["attack"] + t.params["landing_bonus"]
    lift, (gun_lands, gun_comes_overland, no_gun) = fight_with_guns(
        t,
        Attack(landed=[marine, gun(t)]),
        Attack(landed=[marine], overland=[gun(t)]),
        Attack(landed=[marine]),
    )
    # Without a landing step, the appendix says, the support is there from the start.
    rounds = [ashore if "beach" in t.clause.encodings else ashore + lift, ashore + lift]
    t.expect(gun_lands, rounds, control=no_gun)
    t.expect(gun_comes_overland, rounds)


@scenario("MAR-5")
def they_meet_a_landing_harder_for_one_round(t: Table) -> None:
    marine, usual, infantry = t.params["unit"], t.params["defense"], t.role("infantry")
    landing, overland = fight_out(
        t,
        Attack(landed=[infantry], defenders=[marine]),
        Attack(overland=[infantry], defenders=[marine], coastal=True),
    )
    t.expect([landing.defense(marine, n) for n in (1, 2)], [[t.params["beach_defense"]], [usual]])
    t.expect(overland.defense(marine), [usual])


@scenario("MAR-5", encoding="landing-stays")
def a_landing_that_is_sunk_still_counts_as_the_appendix_says(t: Table) -> None:
    marine, infantry = t.params["unit"], t.role("infantry")
    home, target, sea, near, port = t.find.path("own", "enemy", "sea", "sea", "own")
    t.put(home, infantry)
    t.put(port, infantry)
    t.put(near, {t.role("transport"): 1, t.role("submarine"): 1})
    t.put(sea, {t.role("warship", t.enemy): 2}, t.enemy)
    t.put(target, marine)
    t.advance("landing", "combat move")
    t.move(infantry, port, near)
    t.move({t.role("transport"): 1, t.role("submarine"): 1}, near, sea)
    t.move(infantry, sea, target)
    t.advance("combat move")
    t.move(infantry, home, target)
    t.fight(sea, defender=HIT, then="lose")
    ashore = Log(volley for volley in t.log.volleys if volley.territory == target)
    t.expect(
        (len(ashore.attack(infantry)), ashore.defense(marine)), (1, [t.params["beach_defense"]])
    )


@scenario("MAR-5", needs="airborne")
def an_air_drop_on_a_coast_is_no_landing(t: Table) -> None:
    marine, troops = t.params["unit"], t.params_of("airborne")["unit"]
    fights = fight_out(
        t,
        Attack(dropped=[troops], defenders=[marine], coastal=True),
        Attack(landed=[troops], defenders=[marine]),
        Attack(dropped=[troops], landed=[troops] * 2, defenders=[marine]),
    )
    usual, on_the_beach = [t.params["defense"]], [t.params["beach_defense"]]
    t.expect([fight.defense(marine) for fight in fights], [usual, on_the_beach, on_the_beach])
