from houserules.proof import Attack, Log, Table, fight_out, launch, scenario

WEAKENED = {
    "LAND-1": ("tank", "tank_attack"),
    "LAND-2": ("artillery", "artillery_attack"),
    "LAND-6": ("self-propelled-artillery", "self_propelled_attack"),
}


def rounds(fight: Log, unit: str) -> list[list[int]]:
    return [fight.attack(unit, 1), fight.attack(unit, 2)]


def is_counted(t: Table) -> bool:
    """Otherwise, as the appendix says, units that come overland suffer with those that land."""
    return "counted-landing" in t.clause.encodings and "beach" not in t.clause.encodings


@scenario(*WEAKENED)
def it_is_weak_on_the_beach(t: Table) -> None:
    role, parameter = WEAKENED[t.clause.id]
    unit, weak = t.role(role), [t.params[parameter]] if t.params[parameter] else []
    overland, mixed, seven = fight_out(
        t,
        Attack(overland=[unit], coastal=True),
        Attack(landed=[unit], overland=[unit]),
        Attack(landed=[unit] * 7 + [t.role("infantry")]),
    )
    usual = overland.attack(unit)
    t.expect(bool(seven.attack(t.role("infantry"))), True)
    if "every-round" in t.clause.encodings:
        t.expect(rounds(mixed, unit), [sorted(weak + usual)] * 2)
        t.expect(rounds(seven, unit), [weak * 7] * 2)
    else:
        # The one that came overland, or the seventh, which is past counting.
        uncounted = usual if is_counted(t) else weak
        t.expect(rounds(mixed, unit), [sorted(weak + uncounted), usual * 2])
        t.expect(rounds(seven, unit), [sorted(weak * 6 + uncounted), usual * 7])


@scenario("LAND-1", encoding=["beach", "counted-landing"])
def troops_land_in_the_landing_step_only(t: Table) -> None:
    tank, (port, sea, target) = t.role("tank"), t.find.coast()
    t.put(port, tank)
    t.put(sea, t.role("transport"))

    def land(step: str) -> None:
        t.advance(step)
        t.move(tank, port, sea)
        t.move(tank, sea, target)

    in_its_step = t.allows(lambda: land("landing"))
    t.expect(t.allows(lambda: land("combat move")), False, control=in_its_step)


@scenario("LAND-1", encoding="landing-stays")
def an_overland_attack_waits_for_the_combat_move(t: Table) -> None:
    t.require("walkers-land" not in t.clause.encodings, "troops can walk in the Landings step")
    tank, (home, target, sea) = t.role("tank"), t.find.path("own", "enemy", "sea")
    t.put(home, tank)
    t.put(sea, t.role("transport"))
    t.put(target, t.role("infantry", t.enemy))
    t.advance("landing", "combat move")
    early = t.allows(lambda: t.move(tank, home, target))
    t.advance("combat move")
    later = t.allows(lambda: t.move(tank, home, target))
    t.move(tank, home, target)
    t.expect(early, False, control=later)
    t.expect(t.fight(target).attack(tank), [t.stats(tank).number("attack")])


@scenario("LAND-1", encoding="landing-stays")
def the_step_is_announced_to_a_power_with_ships_and_spared_one_without(t: Table) -> None:
    def visit() -> tuple[bool, bool]:
        told = t.advance("landing", "combat move").said("amphibious assaults")
        return told, t.is_skipped

    tank, (port, sea, _) = t.role("tank"), t.find.coast()
    t.clear(*(name for name, place in t.game.territories.items() if place.water))
    t.put(port, tank)
    without_ships = t.imagine(visit)
    t.put(sea, t.role("transport"))
    t.expect(without_ships, (False, True), control=t.imagine(visit))
    t.expect(t.imagine(visit), (True, False))
    t.clear(sea)
    t.advance("combat move")
    t.expect(t.is_skipped, False)


@scenario("LAND-1", encoding="landing-stays")
def a_computer_power_lands_in_the_usual_move_as_the_appendix_says(t: Table) -> None:
    tank, (port, sea, target) = t.role("tank"), t.find.coast()
    t.put(port, tank)
    t.put(sea, t.role("transport"))

    def land() -> None:
        t.advance("combat move")
        t.move(tank, port, sea)
        t.move(tank, sea, target)

    by_a_person = t.allows(land)
    t.seat_computer()
    t.expect(t.allows(land), True, control=by_a_person)


def support_waits_a_round(t: Table, giver: str, receiver: str, *others: Attack) -> list[Log]:
    """The giver lands, alone and beside one that comes overland. Returns the other attacks."""
    alone, overland, landing, mixed, *fights = fight_out(
        t,
        Attack(overland=[receiver]),
        Attack(overland=[receiver, giver]),
        Attack(landed=[giver], overland=[receiver]),
        Attack(landed=[giver], overland=[receiver, giver]),
        *others,
    )
    plain, lifted = alone.attack(receiver), overland.attack(receiver)
    t.require(plain != lifted, f"{giver} does not support {receiver}")
    t.expect(landing.attack(receiver, 1), plain, control=lifted)
    t.expect(landing.attack(receiver, 2), lifted)
    t.expect(mixed.attack(receiver), lifted if is_counted(t) else plain)
    return fights


@scenario("LAND-1", encoding="landing-stays")
def a_landing_takes_a_coast_that_holds_only_a_factory_and_leaves_no_marker(t: Table) -> None:
    tank, factory = t.role("tank"), t.role("factory", t.enemy)
    target, held = launch(t, Attack(landed=[tank], defenders=[factory]), Attack(landed=[tank]))
    t.expect(t.fight(held, then="win").attack(tank), [t.params["tank_attack"]])
    t.end_step()
    t.expect((t.owner(target), t.units(target)[tank], t.units(target).total()), (t.power, 1, 2))


@scenario("LAND-3")
def a_gun_supports_nobody_until_it_is_ashore(t: Table) -> None:
    gun = t.role("artillery" if t.roles("artillery") else "self-propelled-artillery")
    support_waits_a_round(t, gun, t.role("infantry"))


@scenario("LAND-3", needs="airborne")
def a_drop_beside_the_landing_keeps_its_bonus(t: Table) -> None:
    airborne, gun, infantry = t.params_of("airborne"), t.role("artillery"), t.role("infantry")
    alone, fight = fight_out(
        t, Attack(overland=[infantry]), Attack(landed=[gun, infantry], dropped=[airborne["unit"]])
    )
    t.expect(fight.attack(infantry), alone.attack(infantry))
    t.expect(fight.attack(airborne["unit"]), [airborne["attack"] + airborne["drop_bonus"]])


@scenario("LAND-4")
def a_tactical_bomber_has_its_bonus_from_a_fighter_only(t: Table) -> None:
    tank, bomber = t.role("tank"), t.role("tactical-bomber")
    flight = [bomber, bomber, t.role("fighter")]
    with_tank, without = support_waits_a_round(
        t, tank, bomber, Attack(landed=[tank], overland=flight), Attack(overland=flight)
    )
    t.expect(with_tank.attack(bomber), without.attack(bomber))


def research_everything(t: Table) -> None:
    for technology in t.technologies():
        t.give_technology(technology)


@scenario("LAND-5")
def no_tank_lifts_improved_mechanized_infantry_beside_a_landing(t: Table) -> None:
    tank, mechanized = t.role("tank"), t.role("mechanized-infantry")
    research_everything(t)
    alone, overland, *landings = fight_out(
        t,
        Attack(overland=[mechanized]),
        Attack(overland=[mechanized, tank]),
        Attack(landed=[tank], overland=[mechanized]),
        Attack(landed=[t.role("infantry")], overland=[mechanized, tank]),
    )
    plain, lifted = alone.attack(mechanized), overland.attack(mechanized)
    t.require(plain != lifted, f"{tank} does not support {mechanized}")
    t.expect([rounds(fight, mechanized) for fight in landings], [[plain, lifted]] * 2)


@scenario("LAND-5")
def improved_artillery_waits_a_round_too(t: Table) -> None:
    gun, infantry = t.role("artillery"), t.role("infantry")
    research_everything(t)
    alone, overland, landing, beside = fight_out(
        t,
        Attack(overland=[infantry] * 2),
        Attack(overland=[gun, infantry, infantry]),
        Attack(landed=[gun, infantry, infantry]),
        Attack(landed=[infantry] * 2, overland=[gun]),
    )
    plain, improved = alone.attack(infantry), overland.attack(infantry)
    t.require(improved[0] > plain[0], "no technology lets a gun support two")
    t.expect(landing.attack(infantry, 1), plain, control=improved)
    t.expect(landing.attack(infantry, 2), improved)
    t.expect(beside.attack(infantry, 1) == improved, "still-doubles" in t.clause.encodings)
