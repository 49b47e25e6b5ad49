from functools import partial
from math import ceil

from houserules.proof import HIT, Log, Spot, Table, scenario

EXACT, LIGHT = "defenders-fire", "structure-fires"


def garrison(t: Table) -> dict[str, int]:
    return {t.role("infantry", t.enemy): 2, t.role("tank", t.enemy): 1}


def shots(t: Table, defenders: dict[str, int]) -> list[int]:
    """The dice that the rule gives them, or as many dice at 1 where the fort does the firing."""
    strengths = sorted(
        ceil(t.stats(unit).number("defense") / t.params_of("coastal-forts")["divisor"])
        for unit, number in defenders.items()
        for _ in range(number)
    )
    fire = t.clause_of("CF-3")
    return [1] * sum(strengths) if fire and LIGHT in fire.encodings else strengths


def storm(
    t: Table,
    troops: dict[str, int] | None = None,
    *,
    forts: int = 1,
    damage: int = 0,
    defenders: dict[str, int] | None = None,
    help: dict[str, int] | None = None,
) -> str:
    """Lands troops on a defended coast, and returns it. `help` comes overland or by air."""
    fort, troops = t.params_of("coastal-forts")["unit"], troops or {t.role("infantry"): 2}
    home, sea, target = t.find.coast()
    t.put(home, troops)
    t.put(sea, {t.role("transport"): sum(troops.values())})
    t.put(target, {**(defenders or garrison(t)), fort: forts})
    if damage:
        t.set_damage(target, fort, damage)
    if help:
        t.put(near := t.find.beside(target), help)
    t.advance("landing", "combat move")
    t.move(troops, home, sea)
    t.move(troops, sea, target)
    if help:
        t.advance("combat move")
        t.move(help, near, target)
    return target


def fire_at_landing(t: Table, *, forts: int = 1, damage: int = 0) -> list[int]:
    return t.imagine(lambda: t.fight(storm(t, forts=forts, damage=damage)).anti_aircraft())


def march(t: Table) -> Log:
    home, target = t.find.border()
    t.put(home, t.role("infantry"))
    t.put(target, {**garrison(t), t.params["unit"]: 1})
    t.advance("combat move")
    t.move(t.role("infantry"), home, target)
    return t.fight(target)


def buy_forts(t: Table, number: int) -> str:
    fort = t.params["unit"]
    t.advance("purchase")
    t.set_ipcs(number * t.params["cost"])
    t.buy({fort: number})
    t.expect(t.ipcs(), 0)
    t.advance("place")
    return str(fort)


@scenario("CF-1")
def forts_are_built_on_any_coast_and_nowhere_else(t: Table) -> None:
    t.expect(t.price(t.params["unit"]), t.params["cost"])
    coast, inland = t.find.land(coastal=True), t.find.land(coastal=False)
    fort = buy_forts(t, 2)
    with t.refused():
        t.place(inland, fort)
    t.place(coast, fort)


@scenario("CF-1")
def an_island_takes_one_too(t: Table) -> None:
    t.expect(t.price(t.params["unit"]), t.params["cost"])
    game = t.game
    (island,) = t.find.path(
        Spot(
            coastal=True,
            where=lambda name: all(game.territories[n].water for n in game.neighbours[name]),
        )
    )
    t.place(island, buy_forts(t, 1))


@scenario("CF-2")
def a_territory_holds_its_limit_and_no_more(t: Table) -> None:
    full, empty = t.find.land(coastal=True), t.find.land(coastal=True)
    t.put(full, {t.params["unit"]: t.params["per_territory"] - 1})
    fort = buy_forts(t, 2)
    t.place(full, fort)
    for _ in range(2):
        more = t.allows(lambda: t.place(full, fort))
        t.expect(more, False, control=t.allows(lambda: t.place(empty, fort)))
        buy_forts(t, 1)


@scenario("CF-2")
def a_fort_goes_nowhere_by_land_or_sea(t: Table) -> None:
    fort, infantry = t.params["unit"], t.role("infantry")
    land, home, sea = t.find.path("own", "own", "sea")
    t.put(home, {fort: 1, infantry: 1})
    t.put(sea, t.role("transport"))
    t.advance("non-combat move")
    for to in (land, sea):
        moves = [t.allows(partial(t.move, unit, home, to)) for unit in (fort, infantry)]
        t.expect(moves[0], False, control=moves[1])


@scenario("CF-3")
def defenders_fire_once_at_a_landing(t: Table) -> None:
    battle = t.fight(storm(t), rounds=2, then="lose")
    t.expect(battle.anti_aircraft(round=1), shots(t, garrison(t)))
    t.expect(battle.anti_aircraft(round=2), [])


@scenario("CF-3")
def with_no_fort_they_do_not(t: Table) -> None:
    t.expect((bool(fire_at_landing(t)), fire_at_landing(t, forts=0)), (True, []))


@scenario("CF-3", encoding=EXACT)
def they_hold_their_fire_against_an_attack_overland(t: Table) -> None:
    t.expect(t.imagine(lambda: march(t).anti_aircraft()), [])
    t.expect(t.fight(storm(t)).anti_aircraft(), shots(t, garrison(t)))


@scenario("CF-3", encoding=LIGHT)
def with_no_landing_step_they_fire_at_an_attack_overland_too(t: Table) -> None:
    t.expect(march(t).anti_aircraft(), shots(t, garrison(t)))


@scenario("CF-3", needs="marines")
def marines_are_fired_on_and_keep_their_bonus(t: Table) -> None:
    marine = t.params_of("marines")["unit"]
    bare = t.imagine(lambda: t.fight(storm(t, {marine: 2}, forts=0)).attack(marine))
    battle = t.fight(storm(t, {marine: 2}), defender=[HIT])
    t.expect(battle.attack(marine), bare[:1])
    t.expect(bare[0] > t.stats(marine).number("attack"), True)


@scenario("CF-3", needs="marines")
def marines_in_a_fort_fire_at_half_their_plain_defence(t: Table) -> None:
    marines = {t.params_of("marines")["unit"]: 2}
    (marine,) = marines
    bare = t.imagine(lambda: t.fight(storm(t, defenders=marines, forts=0)).defense(marine))
    battle = t.fight(storm(t, defenders=marines))
    t.expect(battle.anti_aircraft(), shots(t, marines))
    t.expect(battle.defense(marine), bare)


@scenario("CF-3", needs="gurkhas")
def gurkhas_in_a_fort_fire_like_any_defender(t: Table) -> None:
    gurkhas = {t.params_of("gurkhas")["unit"]: 2}
    t.expect(t.fight(storm(t, defenders=gurkhas)).anti_aircraft(), shots(t, gurkhas))


@scenario("CF-3", needs="gurkhas", encoding=EXACT)
def a_defender_whom_gurkhas_hit_first_has_one_shot_behind_a_fort_and_else_none(t: Table) -> None:
    t.play_as(t.params_of("gurkhas")["power"])
    gurkhas, sentry = {t.params_of("gurkhas")["unit"]: 2}, {t.role("infantry", t.enemy): 1}

    def answer(forts: int) -> list[int]:
        target = storm(t, gurkhas, forts=forts, defenders=sentry)
        t.dice(HIT)  # Where there are flares, they go unseen.
        battle = t.fight(target, attacker=HIT)
        t.expect(len(battle.anti_aircraft("attacker")), 2)
        return battle.anti_aircraft()

    t.expect(t.imagine(lambda: answer(0)), [])
    t.expect(answer(1), shots(t, sentry))


@scenario("CF-4")
def a_unit_that_is_hit_does_not_fire(t: Table) -> None:
    infantry = t.role("infantry")
    unhit = t.imagine(lambda: len(t.fight(storm(t)).attack(infantry)))
    battle = t.fight(storm(t), defender=[HIT])
    t.expect(len(battle.attack(infantry)), 1, control=unhit)


@scenario("CF-5")
def aircraft_can_be_hit_but_not_by_the_defenders_choice(t: Table) -> None:
    fighter, infantry, tank = t.role("fighter"), t.role("infantry"), t.role("tank")
    target = storm(t, {infantry: 1}, help={fighter: 1, tank: 1})
    wiped_out = t.imagine(lambda: t.fight(target, defender=HIT).volleys)
    t.expect({volley.kind for volley in wiped_out}, {"anti-aircraft"})
    battle = t.fight(target, defender=[HIT], casualties=fighter)
    if "owner-chooses" in t.clause.encodings:
        choice = battle.choices[0]
        t.expect((choice.chooser, set(choice.among)), (t.power, {infantry, fighter, tank}))
        t.expect(battle.attack(fighter), [])
    else:
        t.expect(battle.choices, [])


@scenario("CF-5")
def a_bombarding_ship_is_never_hit(t: Table) -> None:
    fighter, infantry = t.role("fighter"), t.role("infantry")
    ship = next(s for s in t.roles("warship") if t.stats(s).flag("canBombard"))
    target = storm(t, {infantry: 1}, help={fighter: 1})
    seas = [sea for sea in t.game.neighbours[target] if t.units(sea, t.power)[t.role("transport")]]
    for sea in filter(t.find.taken.__contains__, seas):
        t.put(sea, ship)
    ships = t.units(owner=t.power)[ship]
    battle = t.fight(target, defender=HIT)
    t.expect([volley.kind for volley in battle.volleys if volley.kind == "normal"], [])
    t.expect(t.units(owner=t.power)[ship], ships)


@scenario("CF-6")
def either_kind_of_bomber_damages_it_up_to_its_limit(t: Table) -> None:
    fort, limit = t.params["unit"], t.params["fails_at"]
    raids = {
        bomber: t.find.border() for bomber in (*t.roles("bomber"), *t.roles("tactical-bomber"))
    }
    planes = limit // 6 + 1
    for bomber, (home, target) in raids.items():
        t.put(target, fort)
        t.put(home, {bomber: planes})
    t.advance("bombing", "combat move")
    for bomber, (home, target) in raids.items():
        t.bomb({bomber: planes}, home, target, target=fort)
    t.fight()
    for raid in raids.values():
        t.expect(t.damage(raid.target, fort), limit)


@scenario("CF-6")
def at_full_damage_nobody_fires(t: Table) -> None:
    fire = t.clause_of("CF-3")
    t.require(fire and fire.status.enforced, "this TripleA leaves the fire to the players")
    limit = t.params["fails_at"]
    battered, wrecked = fire_at_landing(t, damage=limit - 1), fire_at_landing(t, damage=limit)
    t.expect((battered, wrecked), (shots(t, garrison(t)), []))


@scenario("CF-7")
def repairs_are_paid_by_the_marker(t: Table) -> None:
    fort, site = t.params["unit"], t.find.land(coastal=True)
    t.put(site, fort)
    t.set_damage(site, fort, 1)
    t.advance("purchase")
    t.set_ipcs(t.params["repair_cost"] + 1)
    t.repair(site, fort, 1)
    t.expect((t.damage(site, fort), t.ipcs()), (0, 1))
