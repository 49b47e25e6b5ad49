from houserules.proof import HIT, Log, Table, scenario


def front(t: Table, attackers: dict[str, int], defender: str | None = None) -> tuple[str, str]:
    home, target = t.find.border()
    t.put(home, attackers)
    t.put(target, defender or t.role("infantry", t.enemy))
    return home, target


def assault(
    t: Table, *, dropped: int = 0, beside: dict[str, int] | None = None, on: str | None = None
) -> tuple[str, str]:
    """Drops some Airborne, and then moves other units into the same battle."""
    troops, plane, beside = t.params["unit"], t.role("air-transport"), beside or {}
    home, target = front(t, beside, on)
    if dropped:
        t.put(home, {troops: dropped, plane: dropped})
        t.advance("drop", "combat move")
        t.airlift({plane: dropped}, {troops: dropped}, home, target)
    t.advance("combat move")
    for unit, number in beside.items():
        t.move({unit: number}, home, target)
    return home, target


def battle(
    t: Table, *, dropped: int = 0, beside: dict[str, int] | None = None, on: str | None = None
) -> Log:
    """Two rounds of such an assault. Afterwards the game is as it was."""
    return t.imagine(
        lambda: t.fight(assault(t, dropped=dropped, beside=beside, on=on)[1], rounds=2)
    )


@scenario("AB-1")
def a_division_is_bought_whole_and_fights_at_its_values(t: Table) -> None:
    troops, size = t.params["unit"], t.params["division"]
    t.expect(t.price(troops, lot=size), t.params["cost"])
    t.advance("purchase")
    t.set_ipcs(t.params["cost"])
    t.buy({troops: size})
    t.expect((t.in_hand()[troops], t.ipcs()), (size, 0))
    t.next_turn()
    fight = battle(t, beside={troops: 1}, on=troops)
    t.expect(fight.attack(troops), [t.params["attack"]])
    t.expect(fight.defense(troops), [t.params["defense"]])


@scenario("AB-2")
def only_those_dropped_attack_harder_in_every_round(t: Table) -> None:
    troops, usual = t.params["unit"], t.params["attack"]
    fight = battle(t, dropped=2, beside={troops: 1})
    strengths = [usual, *[usual + t.params["drop_bonus"]] * 2]
    t.expect([fight.attack(troops, round) for round in (1, 2)], [strengths, strengths])


@scenario("AB-2")
def a_plane_drops_one(t: Table) -> None:
    troops, plane = t.params["unit"], t.role("air-transport")
    home, target = front(t, {troops: 2, plane: 1})
    t.advance("drop", "combat move")
    with t.refused():
        t.airlift(plane, {troops: 2}, home, target)
    t.airlift(plane, troops, home, target)


@scenario("AB-2", encoding="plane-support")
def an_empty_plane_lifts_one_that_walked(t: Table) -> None:
    troops = t.params["unit"]
    fight = battle(t, beside={troops: 1, t.role("air-transport"): 1})
    t.expect(fight.attack(troops), [t.params["attack"] + t.params["drop_bonus"]])


@scenario("AB-2", encoding="counted-drop")
def drops_are_counted_up_to_four_and_empty_planes_are_not(t: Table) -> None:
    troops, usual = t.params["unit"], t.params["attack"]
    lifted, walker = usual + t.params["drop_bonus"], {troops: 1, t.role("air-transport"): 1}
    t.expect(battle(t, dropped=4, beside=walker).attack(troops), [usual, *[lifted] * 4])
    t.expect(battle(t, dropped=5, beside=walker).attack(troops), [lifted] * 6)


@scenario("AB-2", encoding="counted-drop")
def the_markers_draw_no_fire_take_no_land_and_leave(t: Table) -> None:
    troops, fighter, before = t.params["unit"], t.role("fighter"), set(t.units())
    _, target = assault(t, dropped=1, beside={fighter: 1})
    gun = t.role("anti-aircraft", t.enemy)
    t.put(target, gun)
    script = {2: HIT}
    fight = t.fight(target, rounds=2, defender=script, casualties=[troops, gun], then="win")
    t.expect(len(fight.anti_aircraft(round=1)), 2)
    t.expect((t.units(target)[troops], t.owner(target)), (0, t.enemy))
    t.expect(set(t.units()) - before - {fighter, gun, t.role("air-transport")}, set())


@scenario("AB-3")
def artillery_supports_them_overland(t: Table) -> None:
    troops, infantry, gun = t.params["unit"], t.role("infantry"), t.role("artillery")
    alone, supported = (battle(t, beside={infantry: 1, **guns}) for guns in ({}, {gun: 1}))
    lift = sum(supported.attack(infantry)) - sum(alone.attack(infantry))
    t.require(lift, "this artillery does not support this infantry")
    t.expect(battle(t, beside={troops: 1, gun: 1}).attack(troops), [t.params["attack"] + lift])


@scenario("AB-4")
def a_gun_adds_nothing_to_a_drop_and_stays_free_for_infantry(t: Table) -> None:
    troops, infantry, gun = t.params["unit"], t.role("infantry"), t.role("artillery")
    dropped = [t.params["attack"] + t.params["drop_bonus"]]
    t.expect(battle(t, dropped=1, beside={gun: 1}).attack(troops), dropped)
    mixed, overland = (battle(t, dropped=n, beside={gun: 1, infantry: 1}) for n in (1, 0))
    t.expect((mixed.attack(troops), mixed.attack(infantry)), (dropped, overland.attack(infantry)))


def defence_after_victory(t: Table, *, dropped: int, walked: int, turns: int) -> list[int]:
    """How the winners defend against the enemy's next counter-attack, or a later one."""
    troops, power, enemy = t.params["unit"], t.power, t.enemy
    _, won = assault(t, dropped=dropped, beside={troops: walked} if walked else None)
    t.fight(won, then="win")
    base, infantry = t.find.beside(won, "enemy"), t.role("infantry", enemy)
    for _ in range(turns):
        t.next_turn(enemy)
    t.put(base, infantry)
    t.play_as(enemy, against=power)
    t.advance("combat move")
    t.move(infantry, base, won)
    return t.fight(won).defense(troops)


@scenario("AB-5")
def winners_of_a_drop_dig_in_for_one_round(t: Table) -> None:
    def defence(dropped: int, walked: int, turns: int = 1) -> list[int]:
        return t.imagine(
            lambda: defence_after_victory(t, dropped=dropped, walked=walked, turns=turns)
        )

    usual, dug_in = t.params["defense"], t.params["dug_in_defense"]
    t.expect(defence(1, 0), [dug_in])
    t.expect(defence(1, 0, turns=2), [usual])
    t.expect(defence(0, 1), [usual])
    # As the appendix says, one that walked in beside them digs in too.
    t.expect(defence(1, 1), [dug_in, dug_in])


@scenario("AB-6")
def they_are_ready_for_a_drop(t: Table) -> None:
    troops, usual, alert = t.params["unit"], t.params["defense"], t.params["alert_defense"]

    def defence(fight: Log) -> list[int]:
        return [*fight.defense(troops, 1), *fight.defense(troops, 2)]

    against_drop = [alert, alert if "every-round" in t.clause.encodings else usual]
    t.expect(defence(battle(t, dropped=1, on=troops)), against_drop)
    # With a plane somewhere else.
    t.put(t.find.land(), t.role("air-transport"))
    t.expect(defence(battle(t, beside={troops: 1}, on=troops)), [usual, usual])
    empty_plane = battle(t, beside={troops: 1, t.role("air-transport"): 1}, on=troops)
    fooled = "plane-present" in t.clause.encodings
    t.expect(defence(empty_plane), against_drop if fooled else [usual, usual])
