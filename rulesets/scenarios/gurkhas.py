from fractions import Fraction

from houserules.proof import HIT, MISS, Table, scenario


def as_british(t: Table) -> str:
    t.play_as(t.params["power"])
    return str(t.params["unit"])


def attack(t: Table, squads: int, defenders: int) -> str:
    """Moves Gurkhas in against infantry, and returns where."""
    gurkha = as_british(t)
    home, target = t.find.border()
    t.put(home, {gurkha: squads})
    t.put(target, {t.role("infantry", t.enemy): defenders})
    t.advance("combat move")
    t.move({gurkha: squads}, home, target)
    t.dice(HIT)  # Where there are flares, they go unseen.
    return target


@scenario("GUR-1")
def only_the_british_buy_them(t: Table) -> None:
    gurkha, prices = t.params["unit"], {}
    for power in t.powers:
        if t.has_step("purchase", power):
            t.advance("purchase", power=power)
            prices[power] = t.price(gurkha, power)
    t.expect(
        {p: price for p, price in prices.items() if price}, {t.params["power"]: t.params["cost"]}
    )


@scenario("GUR-1")
def no_more_than_the_limit_are_bought(t: Table) -> None:
    gurkha = as_british(t)
    t.advance("purchase")
    t.expect(gurkha in t.for_sale(), True)
    for territory in t.game.territories:
        if t.units(territory)[gurkha]:
            t.clear(territory)
    t.put(t.find.land(), {gurkha: t.params["limit"] - 1})
    t.set_ipcs(2 * t.params["cost"])
    t.expect(t.allows(lambda: t.buy({gurkha: 2})), False)
    t.buy(gurkha)


@scenario("GUR-1")
def they_move_and_fight_at_their_values(t: Table) -> None:
    gurkha = as_british(t)
    t.advance("purchase")
    t.expect(gurkha in t.for_sale(), True)
    row = t.find.chain(t.params["movement"] + 2)
    t.put(row[0], gurkha)
    target = attack(t, 1, 1)
    t.expect(t.allows(lambda: t.move(gurkha, *row)), False)
    t.move(gurkha, *row[:-1])
    t.expect(t.fight(target).attack(gurkha), [t.params["attack"]])


@scenario("GUR-2")
def what_they_kill_first_does_not_fire_back(t: Table) -> None:
    target = attack(t, 2, 3)
    battle = t.fight(target, attacker=[HIT, HIT])
    t.expect(battle.anti_aircraft("attacker"), [t.params["attack"]] * 2)
    t.expect(len(battle.defense(t.role("infantry", t.enemy))), 1)


@scenario("GUR-2")
def each_strikes_though_they_outnumber_the_enemy_and_a_clean_kill_takes_the_land(t: Table) -> None:
    target = attack(t, 3, 1)
    battle = t.fight(target, attacker=[MISS, MISS, HIT], defender=HIT)
    t.expect(battle.anti_aircraft("attacker"), [t.params["attack"]] * 3)
    t.expect((t.owner(target), t.units(target)[t.params["unit"]]), (t.power, 3))


@scenario("GUR-2")
def a_strike_is_not_wasted_on_what_would_be_captured(t: Table) -> None:
    gurkha = as_british(t)
    home, target = t.find.border()
    spoils = {t.role("factory", t.enemy): 1, t.role("anti-aircraft", t.enemy): 1}
    spoils = {unit: 1 for unit in spoils if t.stats(unit).flag("isInfrastructure")}
    t.put(home, {gurkha: 3})
    t.put(target, {t.role("infantry", t.enemy): 1, **spoils})
    t.advance("combat move")
    t.move({gurkha: 3}, home, target)
    t.dice(HIT)
    t.expect(len(t.fight(target, attacker=HIT).anti_aircraft("attacker")), 3)
    t.expect(t.units(target, t.power).total(), 3 + len(spoils))


@scenario("GUR-2")
def they_do_not_strike_first_in_defence(t: Table) -> None:
    gurkha = t.params["unit"]
    target = attack(t, 1, 1)
    t.expect(len(t.fight(target).anti_aircraft("attacker")), 1)
    t.play_as(t.enemy, against=t.power)
    home, target = t.find.border()
    t.put(home, t.role("infantry"))
    t.put(target, gurkha)
    t.advance("combat move")
    t.move(t.role("infantry"), home, target)
    t.expect(t.fight(target).anti_aircraft("defender"), [])


@scenario("GUR-3")
def after_a_failed_strike_the_rounds_are_ordinary(t: Table) -> None:
    gurkha = t.params["unit"]
    battle = t.fight(attack(t, 1, 1), rounds=2)
    t.expect(battle.anti_aircraft("attacker", 2), [], control=battle.anti_aircraft("attacker", 1))
    for round in (1, 2):
        t.expect(battle.attack(gurkha, round), [t.params["attack"]])
        t.expect(len(battle.defense(t.role("infantry", t.enemy), round)), 1)


def play_out(t: Table) -> list[str]:
    """Who has won when the last round is over. Nobody may have won before."""
    while t.round < t.params["turns"]:
        t.next_turn("British")
    t.advance("end turn", power="Germans")
    t.expect(t.winners(), [])
    t.advance("end round")
    return t.winners()


def cross(t: Table, tanks: int) -> None:
    """From the set-up, by moves that any player could make and with kind dice."""
    gurkha = t.params["unit"]
    t.play_as("British", against="Germans")
    t.expect(t.units(owner="British")[gurkha], t.params["squads"])
    t.require(
        t.params["turns"] >= 4 and t.params["squads"] >= 6, "this plan needs more time or men"
    )
    squads = {gurkha: t.units("North Wood")[gurkha]}
    waders = {gurkha: t.units("Orchard")[gurkha]}
    armour = {"armour": min(tanks, 3), "churchill": max(tanks - 3, 0)}
    turns: list[list[tuple[dict[str, int], *tuple[str, ...]]]] = [
        [
            (squads, "North Wood", "Near Bank North"),
            (waders, "Orchard", "Near Bank Centre"),
            (armour, "British HQ", "North Wood", "Near Bank North"),
        ],
        [
            (squads, "Near Bank North", "North Bridge"),
            (waders, "Near Bank Centre", "Middle Stream"),
        ],
        [
            (squads, "North Bridge", "Far Bank North"),
            (waders, "Middle Stream", "Far Bank Centre"),
            (armour, "Near Bank North", "North Bridge", "Far Bank North"),
        ],
    ]
    if t.params["far_bank"] > 2:
        turns.append([({gurkha: 1}, "Far Bank Centre", "Far Bank South")])
    for moves in turns:
        t.advance("combat move")
        for units, *path in moves:
            if any(units.values()):
                t.move({unit: number for unit, number in units.items() if number}, *path)
        t.fight(attacker=HIT, then="win")
        t.next_turn()


@scenario("GUR-4")
def the_british_win_by_crossing(t: Table) -> None:
    cross(t, t.params["tanks"])
    t.expect(play_out(t), ["British"])


@scenario("GUR-4")
def the_germans_win_if_a_tank_is_missing(t: Table) -> None:
    cross(t, t.params["tanks"] - 1)
    t.expect(play_out(t), ["Germans"])


@scenario("GUR-4")
def the_germans_win_by_retaking_the_bridge(t: Table) -> None:
    cross(t, t.params["tanks"])
    t.require(t.round < t.params["turns"], "no time is left for a counter-attack")
    t.play_as("Germans", against="British")
    t.advance("combat move")
    t.move("infantry", "South Bridge", "Middle Stream")
    t.next_turn()
    t.advance("combat move")
    t.move("infantry", "Middle Stream", "North Bridge")
    t.expect(play_out(t), ["Germans"])


def stalk(t: Table, home: str, target: str) -> dict[int, Fraction]:
    """The odds of each number of first strikes by two squads."""
    gurkha = as_british(t)

    def play() -> int:
        t.put(home, {gurkha: 2})
        t.advance("combat move")
        t.move({gurkha: 2}, home, target)
        strikes = len(t.fight(target).anti_aircraft("attacker"))
        t.advance("non-combat move")
        t.expect(t.units()["flare"], 0)
        return strikes

    return t.odds(play)


@scenario("GUR-5")
def one_flare_spots_all_or_none_in_the_open(t: Table) -> None:
    spotted = Fraction(t.params["spotted_moving"], 100)
    t.expect(stalk(t, "Near Bank North", "North Bridge"), {0: spotted, 2: 1 - spotted})


@scenario("GUR-5")
def in_cover_they_freeze(t: Table) -> None:
    spotted = Fraction(t.params["spotted_frozen"], 100)
    t.clear("North Bridge")
    t.set_owner("North Bridge", "British")
    t.expect(stalk(t, "North Bridge", "Far Bank North"), {0: spotted, 2: 1 - spotted})


def bridgehead(t: Table) -> None:
    """The British hold the northern crossings, and have one of everything on the near bank."""
    gurkha = as_british(t)
    for territory in ("Upper Stream", "North Bridge", "Far Bank North"):
        t.clear(territory)
        t.set_owner(territory, "British")
    units = ("infantry", gurkha, "churchill", "crocodile", "armour", "artillery")
    t.put("Near Bank North", dict.fromkeys(units, 1))
    t.advance("non-combat move")


def goes(t: Table, unit: str, *path: str) -> bool:
    return t.allows(lambda: t.move(unit, "Near Bank North", *path))


@scenario("GUR-6")
def only_infantry_and_churchills_ford_the_stream(t: Table) -> None:
    bridgehead(t)
    units = set(t.units("Near Bank North"))
    t.expect({unit for unit in units if goes(t, unit, "North Bridge")}, units)
    t.expect({unit for unit in units if not goes(t, unit, "Upper Stream")}, {"armour", "artillery"})


@scenario("GUR-6")
def the_stream_slows_a_tank_except_where_the_notes_say_so(t: Table) -> None:
    bridgehead(t)
    t.expect(goes(t, "armour", "Upper Stream"), False)
    t.expect(goes(t, "churchill", "North Bridge", "Far Bank North"), True)
    free = "no-movement-cost" in t.clause.encodings or not t.params["stream_cost"]
    t.expect(goes(t, "churchill", "Upper Stream", "Far Bank North"), free)


@scenario("GUR-6")
def the_banks_give_cover(t: Table) -> None:
    as_british(t)
    t.clear("Middle Stream")
    t.set_owner("Middle Stream", "British")
    t.put("Middle Stream", {"infantry": 2})

    def defence(target: str) -> int:
        t.advance("combat move")
        t.move("infantry", "Middle Stream", target)
        return t.fight(target).defense("infantry")[0]

    on_the_bank = t.imagine(lambda: defence("Far Bank Centre"))
    t.expect(on_the_bank - defence("North Bridge"), t.params["bank_defense"])
