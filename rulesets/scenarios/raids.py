import re
from collections import Counter
from collections.abc import Callable
from fractions import Fraction

from houserules.proof import HIT, Log, Spot, Table, scenario

STEP = "beforeBattle"
SABOTAGE, INDUSTRIAL = "Sabotage", "Industrial raid"
BEST = (HIT,) * 3
"""Dice for a table's best row. With none given, they show its worst."""
MOST_ENTRIES = 20


def raider(t: Table) -> str:
    return t.role("commando")


def kind(t: Table) -> str:
    return SABOTAGE if t.params["sabotage"] else INDUSTRIAL


def defend(t: Table, territory: str) -> None:
    """Something for either kind of raid to hit, and enough that it is not simply captured."""
    t.put(territory, {t.role("infantry", t.enemy): 2, t.role("factory", t.enemy): 1})


def walk_in(t: Table, raiders: int = 1, *others: str) -> str:
    home, target = t.find.border()
    party = {raider(t): raiders} | dict.fromkeys(others, 1)
    t.put(home, party)
    defend(t, target)
    t.advance("combat move")
    for unit, number in party.items():
        t.move({unit: number}, home, target)
    t.advance(STEP)
    return target


def targets(t: Table) -> list[str]:
    return [label for label in t.actions() if label != "Go back"]


def button(unit: str, owner: str) -> str:
    return f": {unit} ({owner})".replace("_", " ")


def raid(t: Table, territory: str, how: str | None = None) -> Log:
    how = how or kind(t)
    t.act(f"{how} in {territory}".replace("_", " "))
    return t.act(button(t.role("infantry" if how == SABOTAGE else "factory", t.enemy), t.enemy))


def load_dice(t: Table, *, escapes: bool) -> None:
    if kind(t) == SABOTAGE:
        t.require(0 < t.params["escapes_up_to"] < 6, "the table lacks an escape or a death")
    else:
        t.require(t.params["killed_up_to"], "the table lacks a death")
    t.dice(*BEST * escapes)


def offered(t: Table, territory: str) -> bool:
    return f"{kind(t)} in {territory}".replace("_", " ") in t.actions()


def returns(t: Table) -> int:
    t.next_turn()
    t.advance("purchase")
    return t.in_hand()[raider(t)]


def sixths(faces: int) -> Fraction:
    return Fraction(faces, 6)


@scenario("RAID-1")
def each_raider_raids_once_and_no_battle_follows(t: Table) -> None:
    target = walk_in(t, raiders=2)
    for _ in range(2):
        t.expect(offered(t, target), True)
        t.dice()
        raid(t, target)
    t.expect(sum(kind(t) in text and "a roll of" in text for text in t.log.messages), 2)
    t.expect(offered(t, target), False)
    t.expect(t.fight(target).rounds, 0)
    t.expect(t.owner(target), t.enemy)


@scenario("RAID-1")
def a_raid_that_is_called_off_costs_nothing(t: Table) -> None:
    target = walk_in(t)
    before = t.units(target)
    t.act(f"{kind(t)} in {target}".replace("_", " "))
    t.act("Go back")
    t.expect((t.units(target), offered(t, target)), (before, True))
    t.act(f"{kind(t)} in {target}".replace("_", " "))
    t.end_step()
    t.expect(t.units(target), before)
    t.expect(t.fight(target).rounds, 1)


@scenario("RAID-1")
def raiders_that_do_not_strike_withdraw_and_return(t: Table) -> None:
    parties = {t.find.border(): size for size in (3, 2)}
    for (home, target), size in parties.items():
        t.put(home, {raider(t): size})
        defend(t, target)
    t.advance("combat move")
    for (home, target), size in parties.items():
        t.move({raider(t): size}, home, target)
    t.advance(STEP)
    for _, target in parties:
        t.expect(offered(t, target), True)
        load_dice(t, escapes=False)
        raid(t, target)
    after = t.advance("non-combat move")
    t.expect((after.rounds, t.units(owner=t.power)[raider(t)]), (0, 0))
    t.expect((after.said("withdraws"), returns(t)), (True, 3))


@scenario("RAID-1")
def a_raider_with_nothing_left_to_hit_withdraws(t: Table) -> None:
    t.require(t.params["sabotage"] and t.params["destroys_up_to"], "sabotage never succeeds")
    home, target = t.find.border()
    t.put(home, {raider(t): 2})
    t.put(target, t.role("infantry", t.enemy))
    t.advance("combat move")
    t.move({raider(t): 2}, home, target)
    t.advance(STEP)
    t.expect(offered(t, target), True)
    t.dice(*BEST)
    raid(t, target)
    t.advance("non-combat move")
    t.expect((t.owner(target), t.units(target), returns(t)), (t.enemy, {}, 2))


@scenario("RAID-1")
def the_history_has_few_entries_for_a_raid_and_none_without_one(t: Table) -> None:
    t.require(t.engine == "newest" and len(t.game.territories) < 150, "it is wordier here")
    target = walk_in(t)
    t.expect(offered(t, target), True)
    before = len(t.log.history)
    t.dice(1, 2, 2)  # The row that takes most rolls to find.
    raid(t, target, INDUSTRIAL if t.params["industrial"] else SABOTAGE)
    t.expect(len(t.log.history) - before <= MOST_ENTRIES, True)
    t.advance("combat move", power=t.enemy)
    before = len(t.log.history)
    t.advance(STEP, power=t.enemy)
    t.end_step()
    # Other rule sets may have action steps too, so those of raids are told by their switches.
    raids = filter(None, (t.clause_of(f"RAID-{number}") for number in range(1, 9)))
    own = {key.name for clause in raids for key in clause.attachments if "_step" in key.name}
    lines = t.log.history[before:]
    t.expect([line for line in lines if re.search("(?i)raid|sabotage|withdraw", line)], [])
    t.expect([line for line in lines if own.intersection(line.split())], [])


@scenario("RAID-2")
def no_raid_is_offered_where_others_attack(t: Table) -> None:
    target = walk_in(t)
    t.expect(offered(t, target), True)
    for unit in (t.role("infantry"), t.role("fighter")):
        t.put(target, unit, t.power)
        t.expect(offered(t, target), False)
        t.remove(target, unit, t.power)


@scenario("RAID-2")
def a_bomber_that_came_to_attack_gives_that_up_unless_the_notes_say_so(t: Table) -> None:
    bomber, fighter = t.role("bomber"), t.role("fighter")
    target = walk_in(t, 1, bomber)
    t.put(target, fighter, t.power)
    t.expect(offered(t, target), False)
    t.remove(target, fighter, t.power)
    raid(t, target)
    before = t.units(target, t.enemy)
    t.fight(target, attacker=HIT, defender=HIT)
    t.advance("non-combat move")
    unharmed = (t.units(target, t.enemy), t.units(target, t.power)) == (before, {bomber: 1})
    t.expect(unharmed, "some-may-attack" not in t.clause.encodings)


@scenario("RAID-2")
def a_bombing_raid_there_goes_ahead_under_fire(t: Table) -> None:
    bomber, factory, (home, target) = t.role("bomber"), t.role("factory", t.enemy), t.find.border()
    t.put(home, {raider(t): 1, bomber: 1})
    defend(t, target)
    t.put(target, t.role("anti-aircraft", t.enemy))
    t.advance("bombing", "combat move")
    t.bomb(bomber, home, target)
    t.advance("combat move")
    t.move(raider(t), home, target)
    t.advance(STEP)
    t.put(target, t.role("infantry"), t.power)
    t.expect(offered(t, target), False)
    t.remove(target, t.role("infantry"), t.power)
    raid(t, target)
    before = t.ipcs(t.enemy) - t.damage(target, factory)
    t.expect(len(t.fight(target).anti_aircraft()), 1)
    t.expect(t.ipcs(t.enemy) - t.damage(target, factory) < before, True)
    t.expect(t.units(target, t.power)[bomber], 1)


@scenario("RAID-3")
def a_raider_at_home_cannot_raid_whatever_is_in_reach(t: Table) -> None:
    home, sea = t.find.path("own", "sea")
    t.put(home, raider(t))
    t.put(sea, t.role("warship", t.enemy), t.enemy)
    t.advance(STEP)
    t.put(home, t.role("factory", t.enemy), t.enemy)
    t.expect([label for label in t.actions() if kind(t) in label], [])


@scenario("RAID-3")
def an_undefended_territory_is_captured_instead(t: Table) -> None:
    home, target = t.find.border()
    t.put(home, raider(t))
    t.put(target, t.role("factory", t.enemy))
    t.advance("combat move")
    t.move(raider(t), home, target)
    t.advance(STEP)
    here = offered(t, target)
    t.next_turn()
    t.expect(here, False, control=offered(t, walk_in(t)))


def arrive(t: Table, target: str, bring: Callable[[], object]) -> Log:
    """The raid is offered only where the raider has come, and leaves the territory as it was."""
    elsewhere = t.find.land("enemy")
    defend(t, target)
    defend(t, elsewhere)
    bring()
    t.advance(STEP)
    t.expect(offered(t, target), True, control=offered(t, elsewhere))
    raid(t, target)
    battle = t.fight(target, attacker=HIT, defender=HIT)
    t.expect((t.owner(target), t.units(target)[raider(t)]), (t.enemy, 0))
    return battle


def arrive_by_sea(t: Table, ship: str) -> None:
    home, sea, target = t.find.coast()
    t.put(home, raider(t))
    t.put(sea, ship)

    def land() -> None:
        t.advance("embark", "combat move")
        t.move(raider(t), home, sea)
        t.advance("landing", "combat move")
        t.move(raider(t), sea, target)

    arrive(t, target, land)


@scenario("RAID-3")
def a_raider_lands_from_a_transport(t: Table) -> None:
    arrive_by_sea(t, t.role("transport"))


@scenario("RAID-3")
def a_raider_lands_from_a_submarine(t: Table) -> None:
    carried = t.clause_of("SF-5")
    t.require(carried and carried.status.enforced, "submarines carry nobody in this build")
    arrive_by_sea(t, t.role("submarine"))


@scenario("RAID-3")
def the_plane_that_drops_a_raider_does_not_fight_and_flies_home(t: Table) -> None:
    t.require(t.engine != "1.9", "it cannot come by air in this TripleA")
    plane = t.role("air-transport" if t.roles("air-transport") else "bomber")
    home, target = t.find.border()
    t.put(home, {raider(t): 1, plane: 1})
    t.put(target, t.role("anti-aircraft", t.enemy))

    def drop() -> None:
        t.advance("drop", "combat move")
        t.airlift(plane, raider(t), home, target)

    battle = arrive(t, target, drop)
    t.expect((battle.hits("attacker"), battle.hits("defender"), battle.anti_aircraft()), (0, 0, []))
    t.advance("non-combat move")
    t.move(plane, target, home)
    t.expect((t.units(home), t.units(target, t.power)), ({plane: 1}, {}))


def land_under_fire(t: Table, *fleet: str) -> tuple[str, str, str]:
    """The ships sail into a sea battle and land a raider. Gives where from, where, and on what."""
    home, near, sea, target = t.find.path("own", "sea", "sea", "enemy")
    t.put(home, raider(t))
    t.put(near, Counter(fleet))
    t.put(sea, t.role("warship", t.enemy), t.enemy)
    defend(t, target)
    t.advance("embark", "combat move")
    t.move(raider(t), home, near, onto=fleet[0])
    t.advance("landing", "combat move")
    t.move(Counter(fleet), near, sea)
    t.move(raider(t), sea, target)
    t.advance(STEP)
    return near, sea, target


@scenario("RAID-3")
def the_ship_that_landed_a_raider_can_retreat_and_does_not_take_it_back(t: Table) -> None:
    transports = 1 if "one-ship-in-battle" in t.clause.encodings else 2
    fleet = *[t.role("transport")] * transports, t.role("warship")
    near, sea, target = land_under_fire(t, *fleet)
    elsewhere = t.find.land("enemy")
    t.put(elsewhere, raider(t), t.power)
    t.expect(offered(t, target), True, control=offered(t, elsewhere))
    t.clear(elsewhere)
    raid(t, target)
    t.fight(sea, then="retreat")
    t.advance("non-combat move")
    t.expect((t.units(near), t.units(owner=t.power)[raider(t)]), (Counter(fleet), 0))


@scenario("RAID-3", encoding="one-ship-in-battle")
def a_second_transport_in_the_sea_battle_rules_the_raid_out(t: Table) -> None:
    transport = t.role("transport")
    _, sea, target = land_under_fire(t, transport, t.role("warship"))
    t.expect(offered(t, target), True)
    t.put(sea, transport)
    t.expect(offered(t, target), False)


@scenario("RAID-3")
def no_ship_bombards_for_a_raider_unless_the_notes_say_so(t: Table) -> None:
    home, sea, target = t.find.coast()
    t.put(home, {raider(t): 1, t.role("bomber"): 1})
    t.require(t.engine != "1.9", "a plane that is there fights in this TripleA")
    gunships = [ship for ship in t.roles("warship") if t.stats(ship).flag("canBombard")]
    t.require(gunships, "no ship bombards")
    t.put(sea, {t.role("transport"): 1, gunships[0]: 1})

    def land() -> None:
        t.advance("embark", "combat move")
        t.move(raider(t), home, sea)
        t.advance("landing", "combat move")
        t.move(raider(t), sea, target)
        t.advance("combat move")
        t.move(t.role("bomber"), home, sea, target)

    battle = arrive(t, target, land)
    bombards = "bombardment-offered" in t.clause.encodings
    t.expect((bool(battle.hits("attacker")), battle.hits("defender")), (bombards, 0))


@scenario("RAID-4")
def the_second_list_holds_the_units_that_are_there_but_no_factory(t: Table) -> None:
    t.require(t.params["sabotage"], "sabotage is switched off")
    home, target, sea = t.find.path("own", "enemy", "sea")
    ally = next((p for p in t.allies(t.enemy) if p in t.enemies() and p in t.powers), t.enemy)
    ashore = {t.role("infantry", t.enemy): t.enemy, t.role("fighter", ally): ally}
    for unit, owner in ashore.items():
        t.put(target, unit, owner)
    t.put(target, factory := t.role("factory", t.enemy))
    ship = t.role("warship", t.enemy)
    t.put(sea, ship, t.enemy)
    t.put(home, raider(t))
    t.advance("combat move")
    t.move(raider(t), home, target)
    t.advance(STEP)
    t.act(f"{SABOTAGE} in {target}".replace("_", " "))
    t.expect(set(targets(t)), {SABOTAGE + button(*pair) for pair in ashore.items()})
    t.act("Go back")
    t.act(f"{SABOTAGE} in {target}, against a ship in {sea}".replace("_", " "))
    t.expect(targets(t), [SABOTAGE + button(ship, t.enemy)])
    t.require(t.params["destroys_up_to"], "sabotage never succeeds")
    t.dice(*BEST)
    t.act(button(ship, t.enemy))
    t.expect(t.units(sea), {})
    t.expect(t.units(target) - t.units(target, t.power), dict.fromkeys([*ashore, factory], 1))


@scenario("RAID-4")
def an_industrial_raid_needs_a_factory(t: Table) -> None:
    t.require(t.params["industrial"], "industrial raids are switched off")
    target, factory = walk_in(t), t.role("factory", t.enemy)
    t.act(INDUSTRIAL)
    t.expect(targets(t), [INDUSTRIAL + button(factory, t.enemy)])
    t.act("Go back")
    t.remove(target, factory)
    t.expect([label for label in t.actions() if INDUSTRIAL in label], [])


@scenario("RAID-5")
def sabotage_has_the_odds_of_its_table(t: Table) -> None:
    target, infantry = walk_in(t), t.role("infantry", t.enemy)
    t.act(f"{SABOTAGE} in {target}".replace("_", " "))

    def play() -> tuple[int, int]:
        t.act(button(infantry, t.enemy))
        return 2 - t.units(target)[infantry], returns(t)

    destroys, escapes = t.params["destroys_up_to"], t.params["escapes_up_to"]
    odds = {(1, 1): destroys, (0, 1): escapes - destroys, (0, 0): 6 - escapes}
    t.expect(t.odds(play), {outcome: sixths(faces) for outcome, faces in odds.items()})


@scenario("RAID-5")
def cargo_goes_down_with_the_last_transport(t: Table) -> None:
    t.require(t.params["destroys_up_to"], "sabotage never succeeds")
    home, target, sea = t.find.path("own", "enemy", "sea")
    transport, infantry = t.role("transport", t.enemy), t.role("infantry", t.enemy)
    t.put(home, {raider(t): 2})
    defend(t, target)
    t.put(sea, {transport: 2, infantry: 1}, t.enemy)
    t.advance("combat move")
    t.move({raider(t): 2}, home, target)
    t.advance(STEP)
    for left in ({transport: 1, infantry: 1}, {}):
        t.act(f"{SABOTAGE} in {target}, against a ship in {sea}".replace("_", " "))
        t.dice(*BEST)
        t.act(button(transport, t.enemy))
        t.expect(t.units(sea), left)


@scenario("RAID-5")
def the_result_names_the_place_the_target_and_the_outcome(t: Table) -> None:
    t.require(t.params["destroys_up_to"], "sabotage never succeeds")
    target = walk_in(t)
    t.dice(*BEST)
    result = " ".join(text for text in raid(t, target, SABOTAGE).messages if "Rolled" not in text)
    words = (target, t.role("infantry", t.enemy), "is destroyed")
    t.expect([word for word in words if word.replace("_", " ") not in result], [])


@scenario("RAID-6")
def an_industrial_raid_has_the_odds_of_its_table(t: Table) -> None:
    losses = [t.params[f"{size}_loss"] for size in ("small", "medium", "large")]
    walk_in(t)
    t.set_ipcs(max(losses), t.enemy)
    t.act(INDUSTRIAL)

    def play() -> tuple[int, int]:
        t.act(INDUSTRIAL, t.enemy.replace("_", " "))
        return max(losses) - t.ipcs(t.enemy), returns(t)

    faces = Counter((loss, 1) for loss in losses)
    faces.update({(0, 0): t.params["killed_up_to"], (0, 1): 3 - t.params["killed_up_to"]})
    t.expect(t.odds(play), {outcome: sixths(count) for outcome, count in faces.items()})


@scenario("RAID-6")
def a_treasury_stops_at_nothing(t: Table) -> None:
    t.require(t.params["large_loss"] > 1, "the largest loss is too small")
    target = walk_in(t)
    t.set_ipcs(1, t.enemy)
    t.dice(*BEST)
    raid(t, target, INDUSTRIAL)
    t.expect(t.ipcs(t.enemy), 0)


@scenario("RAID-7")
def raiders_return_next_turn_even_in_a_game_that_was_saved(t: Table) -> None:
    factory, target = t.find.factory(), walk_in(t, raiders=2)
    for _ in range(2):
        load_dice(t, escapes=True)
        raid(t, target)
    t.expect(t.units(owner=t.power)[raider(t)], 0)
    t.advance("place")
    t.expect(t.in_hand(), {})
    t.save_and_reload()
    t.next_turn()
    t.advance("place")
    t.place(factory, {raider(t): 2})
    t.next_turn()
    t.advance("place")
    t.expect((t.units(factory)[raider(t)], t.in_hand()), (2, {}))


@scenario("RAID-7")
def a_raider_that_is_not_placed_fares_as_a_bought_unit_does(t: Table) -> None:
    target = walk_in(t)
    load_dice(t, escapes=True)
    raid(t, target)
    t.expect(returns(t), 1)
    t.expect(returns(t), int(t.game.is_on("Unplaced units live when not placed")))


@scenario("RAID-8")
def a_killed_raider_is_gone_and_another_can_be_bought(t: Table) -> None:
    target = walk_in(t)
    load_dice(t, escapes=False)
    raid(t, target)
    t.expect(t.units(owner=t.power)[raider(t)], 0)
    t.expect(returns(t), 0)
    t.set_ipcs(t.price(raider(t)) or 0)
    t.buy(raider(t))
    t.expect(t.in_hand(), {raider(t): 1})


def next_door(t: Table, *garrison: str) -> tuple[str, str]:
    home, target = t.find.border()
    t.put(home, raider(t))
    t.put(target, Counter(garrison))
    for other in set(t.game.neighbours[home]) - t.find.taken:
        t.clear(other)
    return home, target


@scenario("RAID-AI")
def a_computer_power_sabotages_before_it_raids_a_factory(t: Table) -> None:
    t.require(t.params["sabotage"], "sabotage is switched off")
    fighter = t.role("fighter", t.enemy)
    home, target = next_door(t, fighter, t.role("factory", t.enemy), t.role("infantry", t.enemy))

    def play() -> tuple[int, int, int]:
        t.advance("combat move")
        left = t.units(target)[fighter], t.units(home)[raider(t)]
        t.next_turn()
        t.advance("purchase")
        return *left, t.in_hand()[raider(t)]

    t.expect(t.imagine(play), (1, 1, 0))
    t.seat_computer()
    destroys, escapes = t.params["destroys_up_to"], t.params["escapes_up_to"]
    odds = {(0, 0, 1): destroys, (1, 0, 1): escapes - destroys, (1, 0, 0): 6 - escapes}
    t.expect(t.odds(play), {outcome: sixths(faces) for outcome, faces in odds.items()})


@scenario("RAID-AI")
def it_raids_a_factory_and_leaves_mere_infantry_alone(t: Table) -> None:
    t.require(t.params["industrial"], "industrial raids are switched off")
    infantry = t.role("infantry", t.enemy)
    next_door(t, infantry)
    next_door(t, infantry, t.role("factory", t.enemy))
    t.set_ipcs(t.params["large_loss"], t.enemy)
    t.seat_computer()
    t.dice(*BEST)
    t.advance("combat move")
    t.expect((t.units(owner=t.power)[raider(t)], t.ipcs(t.enemy)), (1, 0))


# The author's examples. Each die is given as the yes-or-no rolls by which TripleA finds its row.


def land_in(t: Table, power: str, enemy: str, target: str, ship: str | None = None) -> str:
    """Brings a raider by sea to a territory as the game starts it, and gives the sea zone."""
    t.require(t.game.owners.get(target) == enemy and power in t.powers, f"it needs {target}")
    table = [t.params[name] for name in ("destroys_up_to", "escapes_up_to", "killed_up_to")]
    t.require(table == [3, 5, 1], "the tables are not the author's")
    t.play_as(power, against=enemy)
    t.find.taken.add(target)
    off_the_coast = Spot("sea", where=t.game.neighbours[target].__contains__)
    home, near, sea = t.find.path("own", "sea", off_the_coast)
    t.put(home, raider(t))
    t.put(near, t.role("transport"))
    t.put(target, t.role("infantry", enemy))
    if ship:
        t.put(sea, ship, enemy)
    t.advance("embark", "combat move")
    t.move(raider(t), home, near)
    t.advance("landing", "combat move")
    t.move(t.role("transport"), near, sea)
    t.move(raider(t), sea, target)
    t.advance(STEP)
    return sea


def to_place_now_and_next_turn(t: Table) -> list[int]:
    t.advance("place")
    now = t.in_hand()[raider(t)]
    t.next_turn()
    t.advance("place")
    return [now, t.in_hand()[raider(t)]]


@scenario("RAID-5")
def britain_sabotages_a_bomber_and_rolls_2(t: Table) -> None:
    land_in(t, "British", "Germans", "West Europe")
    t.put("West Europe", "bomber")
    t.act("Sabotage in West Europe")
    t.dice(2)
    t.expect(t.act("bomber (Germans)").said("a roll of 1-3"), True)
    t.expect((t.units("West Europe")["bomber"], to_place_now_and_next_turn(t)), (0, [0, 1]))


@scenario("RAID-6")
def germany_raids_the_united_kingdom_and_rolls_5(t: Table) -> None:
    land_in(t, "Germans", "British", "United Kingdom")
    before = t.ipcs("British")
    t.act("Industrial raid in United Kingdom")
    t.dice(1, 2, 1)
    t.expect(t.act("factory", "(British)").said("a roll of 5"), True)
    t.expect(before - t.ipcs("British"), min(before, t.params["medium_loss"]))
    t.expect(to_place_now_and_next_turn(t), [0, 1])


@scenario("RAID-5")
def the_usa_sabotages_a_battleship_and_rolls_5(t: Table) -> None:
    sea = land_in(t, "Americans", "Japanese", "Wake Island", "battleship")
    t.act(f"Sabotage in Wake Island, against a ship in {sea}")
    t.dice(5, 1)
    t.expect(t.act("battleship (Japanese)").said("a roll of 4-5"), True)
    # The stated difference of RAID-3: the transport still has to fight.
    t.expect((t.fight(sea, defender=HIT).rounds, t.units(sea)["battleship"]), (1, 1))
    t.expect(to_place_now_and_next_turn(t), [0, 1])


@scenario("RAID-6")
def japan_raids_the_western_us_and_rolls_1(t: Table) -> None:
    land_in(t, "Japanese", "Americans", "West US")
    before = t.ipcs("Americans")
    t.act("Industrial raid in West US")
    t.dice(6, 3)
    t.expect(t.act("factory", "(Americans)").said("a roll of 1:"), True)
    t.expect((t.ipcs("Americans"), t.units(owner="Japanese")[raider(t)]), (before, 0))
    t.expect(to_place_now_and_next_turn(t), [0, 0])
