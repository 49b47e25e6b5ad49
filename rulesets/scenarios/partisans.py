from fractions import Fraction
from math import comb

from houserules.proof import HIT, Table, scenario


def occupy(t: Table, garrison: dict[str, int]) -> str:
    """The enemy holds one of the power's cities."""
    enemy, city = t.enemy, t.find.capital()
    t.set_owner(city, enemy)
    t.put(city, garrison)
    return city


def dice_of_a_turn(t: Table, *faces: int, power: str | None = None) -> int:
    """Plays the start of the power's next turn, and counts the dice."""
    t.dice(*faces)
    rolled = len(t.advance("combat move", power=power).rolls)
    t.end_step()
    t.dice()
    return rolled


def can_miss(t: Table) -> None:
    t.require(0 < t.params["hit_on"] < 6 and t.params["attacks"], "no die is rolled")


@scenario("PAR-1")
def every_attack_hits_with_the_stated_odds(t: Table) -> None:
    attacks, hit = t.params["attacks"], Fraction(t.params["hit_on"], 6)
    t.require(attacks < 7, "there are too many ways for the dice to fall")
    infantry = t.role("infantry", t.enemy)
    city = occupy(t, {infantry: attacks + 1})

    def losses() -> int:
        t.advance("combat move")
        return int(attacks) + 1 - t.units(city)[infantry]

    odds = {n: comb(attacks, n) * hit**n * (1 - hit) ** (attacks - n) for n in range(attacks + 1)}
    t.expect(t.odds(losses), odds)


@scenario("PAR-1")
def a_capture_in_battle_brings_them_out(t: Table) -> None:
    can_miss(t)
    victim, conqueror, city = t.power, t.enemy, t.find.capital()
    t.put(city, t.role("infantry"))
    t.play_as(conqueror, against=victim)
    base, infantry = t.find.beside(city), t.role("infantry")
    t.put(base, infantry)
    t.advance("combat move")
    t.move(infantry, base, city)
    t.fight(city, then="win")
    dice_of_a_turn(t, HIT, power=victim)
    t.expect((t.owner(city), t.units(city), t.log.said("Partisans in")), (conqueror, {}, True))


@scenario("PAR-1")
def they_rise_for_a_power_that_buys_but_does_not_move(t: Table) -> None:
    can_miss(t)
    idle = [p for p in t.powers if t.has_step("purchase", p) and not t.has_step("combat move", p)]
    t.require(idle, "every power moves its own units")
    occupier = t.power
    t.play_as(idle[0], against=occupier)
    city = occupy(t, {t.role("infantry", occupier): 1})
    t.expect(t.advance("place").said(f"Partisans in {city}"), True)


@scenario("PAR-2")
def one_attack_for_each_unit_up_to_the_limit(t: Table) -> None:
    can_miss(t)
    most, fighter = t.params["attacks"], t.role("fighter", t.enemy)

    def attacks_on(units: int) -> int:
        occupy(t, {fighter: units})
        return dice_of_a_turn(t)

    for units in sorted({most - 1, most + 1}):
        t.expect(t.imagine(lambda: attacks_on(units)), min(units, most))  # noqa: B023


@scenario("PAR-2")
def the_cheapest_land_units_die_whoever_owns_them(t: Table) -> None:
    can_miss(t)
    most = t.params["attacks"]
    infantry, tank, fighter = (t.role(role, t.enemy) for role in ("infantry", "tank", "fighter"))
    armies = [p for p in t.enemies() if t.has_step("combat move", p) and tank in t.for_sale(p)]
    ally = next((p for p in t.allies(t.enemy) if p in armies), t.enemy)
    city = occupy(t, {tank: most, fighter: 1})
    t.put(city, infantry, ally)
    dice_of_a_turn(t, *[HIT] * most)
    t.expect(t.units(city), {tank: 1, fighter: 1})


@scenario("PAR-2")
def structures_draw_no_attack_and_aircraft_come_to_no_harm(t: Table) -> None:
    can_miss(t)
    garrison = {t.role("factory", t.enemy): 1, t.role("fighter", t.enemy): 2}
    city = occupy(t, garrison)
    t.expect((dice_of_a_turn(t, HIT), t.units(city)), (min(2, t.params["attacks"]), garrison))
    t.expect(t.log.said("a land unit, if they have one"), True)


@scenario("PAR-3")
def they_rise_in_their_next_turn_and_never_again(t: Table) -> None:
    can_miss(t)
    city = occupy(t, {t.role("infantry", t.enemy): 1})
    t.expect([dice_of_a_turn(t), dice_of_a_turn(t)], [1, 0])
    t.set_owner(city, t.power)
    dice_of_a_turn(t)
    t.set_owner(city, t.enemy)
    t.expect(dice_of_a_turn(t), 0)


@scenario("PAR-4")
def none_rise_for_the_conqueror_or_against_a_liberator(t: Table) -> None:
    can_miss(t)
    city = occupy(t, {})
    dice_of_a_turn(t)
    t.set_owner(city, next((ally for ally in t.allies() if ally in t.powers), t.power))
    t.put(city, t.role("infantry", t.owner(city)))
    t.advance("combat move", power=t.enemy)
    t.expect(t.log.said(f"Partisans in {city}"), False)


@scenario("PAR-4")
def a_city_that_is_freed_in_time_does_not_rise(t: Table) -> None:
    can_miss(t)
    city, infantry = occupy(t, {}), t.role("infantry")
    t.set_owner(city, t.power)
    t.put(city, infantry)
    freed = dice_of_a_turn(t)
    t.clear(city)
    t.set_owner(city, t.enemy)
    t.put(city, t.role("infantry", t.enemy))
    t.expect(freed, 0, control=dice_of_a_turn(t))


@scenario("PAR-5")
def a_city_occupied_from_the_start_must_first_be_freed(t: Table) -> None:
    can_miss(t)
    cities = [
        (name, owner, facts.text("originalOwner"))
        for name, owner in t.game.owners.items()
        if (facts := t.game.territory(name)) and facts.number("victoryCity")
        if facts.text("originalOwner") in t.enemies(owner)
    ]
    t.require(cities, "no victory city starts in the hands of an enemy at war")
    city, occupier, native = cities[0]
    t.play_as(native, against=occupier)
    t.expect(dice_of_a_turn(t), 0)
    t.clear(city)
    t.set_owner(city, native)
    t.put(city, t.role("infantry"))
    t.expect(dice_of_a_turn(t), 0)
    t.clear(city)
    t.set_owner(city, occupier)
    t.put(city, t.role("infantry", occupier))
    t.expect(dice_of_a_turn(t), 1)
