from fractions import Fraction

from houserules.proof import HIT, MISS, Spot, Table, scenario

SEND, LAND = "beforeCombatMove", "beforeBattle"


def spies_in(t: Table, territory: str) -> int:
    return sum(n for unit, n in t.units(territory).items() if unit.startswith("spy_of_"))


def label(home: str, target: str) -> str:
    return f"Send a spy from {home} into {target}".replace("_", " ")


def muster(t: Table, spare: int = 1, garrison: int = 3) -> tuple[str, str]:
    """A border with infantry to spare on one side, and some to lose on the other."""
    t.require(0 < t.params["killed_up_to"] < 6, "no die is rolled")
    home, target = t.find.path(Spot(worth=1), "enemy")
    t.put(home, {t.role("infantry"): t.value(home) + spare})
    t.put(target, {t.role("infantry", t.enemy): garrison})
    return home, target


def ally_of(t: Table, power: str) -> str:
    """One with an army that can go anywhere."""
    tanks = set(t.roles("tank"))
    allies = [p for p in t.allies(power) if t.has_step("combat move", p) and tanks & t.for_sale(p)]
    t.require(allies, f"the {power} have no ally")
    return allies[0]


def send(t: Table, home: str, target: str) -> None:
    t.advance(SEND)
    t.act(label(home, target))


@scenario("SPY-1")
def an_infantry_goes_under_cover_and_starts_no_battle(t: Table) -> None:
    home, target = muster(t)
    send(t, home, target)
    t.expect((t.units(home)[t.role("infantry")], spies_in(t, target)), (t.value(home), 1))
    t.expect(t.fight(target).rounds, 0)
    t.expect((t.owner(target), spies_in(t, target)), (t.enemy, 1))


@scenario("SPY-1")
def spies_go_only_into_enemy_land_and_only_in_their_step(t: Table) -> None:
    home, target = muster(t)
    t.advance(SEND)
    t.expect(label(home, target) in t.actions(), True)
    t.set_owner(target, t.power)
    t.expect(label(home, target) in t.actions(), False)
    t.set_owner(target, t.enemy)
    t.advance(LAND)
    t.expect(label(home, target) in t.actions(), False)


@scenario("SPY-1")
def a_lone_spy_stops_a_blitz_only_where_the_notes_say_so(t: Table) -> None:
    home, target, beyond = t.find.path(Spot(worth=1), "enemy", "enemy")
    t.put(home, {t.role("infantry"): t.value(home) + 1, t.role("tank"): 1})
    send(t, home, target)
    t.advance("combat move")
    t.expect(spies_in(t, target), 1)
    blitzes = t.allows(lambda: t.move(t.role("tank"), home, target, beyond))
    t.expect(blitzes, "token-stops-blitz" not in t.clause.encodings)


@scenario("SPY-2")
def a_second_spy_is_not_offered(t: Table) -> None:
    home, target = muster(t, spare=2)
    send(t, home, target)
    t.expect(label(home, target) in t.actions(), False)


@scenario("SPY-3")
def the_territory_keeps_its_value_in_infantry_as_the_spy_leaves(t: Table) -> None:
    home, target = muster(t, spare=0)
    t.advance(SEND)
    t.expect(label(home, target) in t.actions(), False)
    t.put(home, t.role("infantry"))
    t.act(label(home, target))
    # The stated difference.
    t.advance("combat move")
    t.move({t.role("infantry"): t.value(home)}, home, target)


@scenario("SPY-4")
def the_host_rolls_in_both_turns_and_in_no_other(t: Table) -> None:
    home, target = muster(t)
    send(t, home, target)
    lives = 1 - Fraction(t.params["killed_up_to"], 6)

    def alive_after_a_round() -> tuple[int, int]:
        t.advance("combat move")
        first = spies_in(t, target)
        t.next_turn()
        return first, spies_in(t, target)

    odds = {(0, 0): 1 - lives, (1, 0): lives * (1 - lives), (1, 1): lives * lives}
    t.expect(t.odds(alive_after_a_round), odds)


@scenario("SPY-5")
def a_survivor_removes_infantry_and_nothing_else(t: Table) -> None:
    victims, tank = t.params["victims"], t.role("tank", t.enemy)
    infantry = t.role("infantry", t.enemy)
    home, target = muster(t, garrison=victims + 1)
    t.put(target, tank)
    send(t, home, target)

    def garrison_after(face: int, power: str) -> tuple[int, int]:
        t.dice(face)
        t.advance("combat move", power=power)
        return t.units(target)[infantry], t.units(target)[tank]

    t.expect(t.imagine(lambda: garrison_after(HIT, t.power)), (victims + 1, 1))
    t.expect(garrison_after(MISS, t.power), (1, 1))
    t.expect(garrison_after(MISS, t.enemy), (0, 1))
    t.expect(garrison_after(MISS, t.power), (0, 1))


@scenario("SPY-5")
def two_spies_strike_at_a_mixed_garrison(t: Table) -> None:
    t.require(t.params["victims"] == 1, "each spy takes several")
    first, host = t.power, t.enemy
    second, guest = ally_of(t, first), ally_of(t, host)
    home, target = muster(t, garrison=0)
    for attacker in (first, second):
        for defender in (guest, host):
            t.play_as(attacker, against=defender)
        t.advance(SEND)
        t.put(home, {t.role("infantry"): t.value(home) + 1}, attacker)
        t.act(label(home, target))
    t.next_turn(host)
    for owner in (host, guest):
        t.put(target, t.role("infantry", owner), owner)
    t.advance("combat move", power=host)
    left = sum(t.units(target)[unit] for unit in t.roles("infantry"))
    t.expect(left, int("shared-pick-list" in t.clause.encodings))


@scenario("SPY-6")
def a_spy_outstays_the_enemy_and_is_infantry_again_when_its_owner_comes(t: Table) -> None:
    home, target = muster(t, spare=2, garrison=0)
    infantry = t.role("infantry")
    send(t, home, target)
    t.next_turn()
    t.advance("combat move")
    t.expect(spies_in(t, target), 1)
    t.move(infantry, home, target)
    t.advance("non-combat move")
    t.expect((t.units(target), t.units(target, t.power)), ({infantry: 2},) * 2)


@scenario("SPY-6")
def a_spy_stays_its_owners_when_the_territory_is_freed_for_an_ally(t: Table) -> None:
    allies = {ally for ally in t.allies() if ally in t.powers}
    lost = Spot("enemy", where=lambda name: t.game.owners.get(name) in allies)
    (home, target), infantry = t.find.path("own", lost), t.role("infantry")
    t.put(home, {infantry: t.value(home) + 2})
    send(t, home, target)
    t.advance("combat move")
    t.move(infantry, home, target)
    t.advance("non-combat move")
    t.expect((t.owner(target), t.units(target, t.power)), (t.game.owners[target], {infantry: 2}))


@scenario("SPY-7")
def a_transport_lands_two_spies_on_different_coasts(t: Table) -> None:
    home, sea, target = t.find.coast()
    other, infantry = t.find.beside(sea, "enemy"), t.role("infantry")
    t.put(home, {infantry: 2})
    t.put(sea, t.role("transport"))
    t.advance("combat move")
    t.move({infantry: 2}, home, sea)
    t.advance(LAND)
    t.put(sea, t.role("warship", t.enemy), t.enemy)
    t.expect([text for text in t.actions() if "Land a spy" in text], [])
    t.remove(sea, t.role("warship", t.enemy), t.enemy)
    for coast in (target, other):
        t.act(f"Land a spy from {sea} in {coast}".replace("_", " "))
    t.expect((spies_in(t, target), spies_in(t, other), t.cargo(sea)), (1, 1, {}))
    # The stated difference: no roll until the host's turn.
    t.expect(len(t.advance("place").rolls), 0)
    t.expect(len(t.advance("combat move", power=t.enemy).rolls), 2)


def board(t: Table, infantry: int) -> tuple[str, int]:
    """Puts as many spies aboard a bomber as TripleA offers. Gives where, and how many."""
    (home,), aboard = t.find.path(Spot(worth=1)), 0
    t.put(home, {t.role("bomber"): 1, t.role("infantry"): t.value(home) + infantry})
    t.advance(SEND)
    while (button := f"Put a spy aboard the bomber in {home}".replace("_", " ")) in t.actions():
        t.act(button)
        aboard += 1
    return home, aboard


def offers(t: Table, words: str) -> bool:
    return any(words in text for text in t.actions())


@scenario("SPY-8")
def a_bomber_takes_its_load_and_more_with_long_range(t: Table) -> None:
    room, long_range = t.params["per_bomber"], t.params["long_range"]
    t.expect(t.imagine(lambda: board(t, room + 1)[1]), room)
    t.require("longRangeAir" in t.technologies(), "this game has no long range")
    t.give_technology("longRangeAir")
    t.expect(board(t, long_range + 1)[1], long_range)


@scenario("SPY-8")
def one_jumps_in_each_territory_and_the_rest_land_with_the_bomber(t: Table) -> None:
    t.require(t.params["per_bomber"] >= 3, "a bomber takes too few")
    targets = t.find.land("enemy"), t.find.land("enemy")
    home, aboard = board(t, 3)
    t.expect(aboard, 3)
    t.advance(LAND)
    # The stated difference: the bomber has not moved.
    for target in targets:
        t.act(button := f"Drop a spy in {target}".replace("_", " "))
        t.expect((spies_in(t, target), button in t.actions()), (1, False))
    t.advance("beforePlacement")
    t.act(f"Set a spy down in {home}".replace("_", " "))
    t.expect(t.units(home)[t.role("infantry")], t.value(home) + 1)
    t.expect(offers(t, "Set a spy down"), False)


@scenario("SPY-8")
def unless_one_jumps_none_comes_home(t: Table) -> None:
    t.expect(board(t, 1)[1], 1)
    t.advance("beforePlacement")
    t.expect(offers(t, "Set a spy down"), False)
    t.advance(LAND, power=t.enemy)
    t.expect(offers(t, "Drop a spy"), False)


@scenario("SPY-9")
def a_gun_on_the_way_fires(t: Table) -> None:
    bomber = t.role("bomber")
    home, passed, target = t.find.path("own", "enemy", "enemy")
    t.put(home, bomber)
    t.put(target, t.role("infantry", t.enemy))
    t.advance("combat move")

    def shots() -> int:
        return len(t.move(bomber, home, passed, target).anti_aircraft())

    without_a_gun = t.imagine(shots)
    t.put(passed, t.role("anti-aircraft"))
    t.expect(shots(), 1, control=without_a_gun)
