from functools import partial

from houserules.proof import Table, scenario

MOVE_STEPS = ("extended", "non-combat move")


def line(t: Table, unit: str, *, yard: bool = True) -> list[str]:
    """A row of territories one longer than the unit can go by rail, with it in the first."""
    row = t.find.chain(t.stats(unit).number("movement") + t.params["spaces"] + 2)
    t.put(row[0], {unit: 1, t.params["unit"]: int(yard)})
    return row


def reach(t: Table, unit: str, row: list[str]) -> int:
    """How many spaces the unit can move along the row now."""
    longest_first = range(len(row) - 1, 0, -1)
    return next((n for n in longest_first if t.allows(partial(t.move, unit, *row[: n + 1]))), 0)


@scenario("RY-1")
def land_units_at_a_yard_go_farther(t: Table) -> None:
    units = (t.role("infantry"), t.role("tank"))
    rows = {unit: line(t, unit) for unit in units}
    t.advance(*MOVE_STEPS)
    for unit, row in rows.items():
        t.expect(reach(t, unit, row), len(row) - 2)


@scenario("RY-1")
def units_elsewhere_do_not(t: Table) -> None:
    infantry = t.role("infantry")
    with_yard, without = line(t, infantry), line(t, infantry, yard=False)
    t.advance(*MOVE_STEPS)
    t.expect(reach(t, infantry, with_yard) - reach(t, infantry, without), t.params["spaces"])


@scenario("RY-1", encoding=["extra-move", "ordinary-move"])
def the_combat_move_gains_nothing_this_turn_or_the_next(t: Table) -> None:
    infantry = t.role("infantry")
    row = line(t, infantry)
    for _ in range(2):
        t.advance("combat move")
        in_combat = reach(t, infantry, row)
        t.advance(*MOVE_STEPS)
        t.expect(reach(t, infantry, row) - in_combat, t.params["spaces"])


@scenario("RY-1", encoding="whole-turn")
def with_no_extra_step_the_combat_move_gains_too(t: Table) -> None:
    infantry = t.role("infantry")
    row = line(t, infantry)
    t.advance("combat move")
    t.expect(reach(t, infantry, row), len(row) - 2)


@scenario("RY-1", encoding=["extra-move", "ordinary-move"])
def a_unit_that_arrives_at_a_yard_moves_on_only_where_the_notes_say_so(t: Table) -> None:
    infantry = t.role("infantry")
    row = line(t, infantry)
    start = t.find.beside(row[0])
    t.put(start, t.role("tank"))
    t.advance("non-combat move" if t.has_step("extended") else "combat move")
    t.move(t.role("tank"), start, row[0])
    t.advance(*MOVE_STEPS)
    t.expect(reach(t, infantry, row), len(row) - 2)
    t.expect(reach(t, t.role("tank"), row) > 0, "arrivals-move-on" in t.clause.encodings)


@scenario("RY-1", encoding="extra-move")
def aircraft_keep_their_air_base_bonus_and_get_no_second_one(t: Table) -> None:
    infantry, fighter, base = t.role("infantry"), t.role("fighter"), t.role("air-base")
    row = line(t, infantry)
    flight = t.find.chain(t.stats(fighter).number("movement") + 2)
    t.put(flight[0], {fighter: 1, base: 1})
    t.put(flight[-1], base)
    for route in (flight, flight[::-1]):
        t.advance("non-combat move")
        t.move(fighter, *route)
        t.advance(*MOVE_STEPS)
        with t.refused():
            t.move(fighter, route[-1], route[-2])
        t.expect(reach(t, infantry, row), len(row) - 2)
        t.next_turn()


@scenario("RY-1")
def a_yard_that_is_out_of_action_gives_nothing(t: Table) -> None:
    yard, infantry = t.params["unit"], t.role("infantry")
    t.require(t.stats(yard).flag("canBeDamaged"), "a rail yard takes no damage in this game")
    works_at = t.stats(yard).number("maxOperationalDamage")
    working, broken = line(t, infantry), line(t, infantry)
    t.set_damage(working[0], yard, works_at)
    t.set_damage(broken[0], yard, works_at + 1)
    t.advance(*MOVE_STEPS)
    t.expect(reach(t, infantry, working) - reach(t, infantry, broken), t.params["spaces"])


@scenario("RY-2")
def one_yard_can_be_built_in_any_territory(t: Table) -> None:
    yard, bases = t.params["unit"], t.roles("air-base")
    t.expect(
        t.price(yard), t.price(bases[0]) if bases and t.params["cost"] == 15 else t.params["cost"]
    )
    site = t.find.land()
    t.advance("purchase")
    t.set_ipcs(2 * (t.price(yard) or 0))
    t.buy({yard: 2})
    t.advance("place")
    t.place(site, yard)
    with t.refused():
        t.place(site, yard)


@scenario("RY-2", encoding="built-like")
def a_yard_is_bombed_and_repaired_as_an_air_base_is(t: Table) -> None:
    yard, base = t.params["unit"], t.role("air-base")
    t.expect(yard in t.for_sale(), True)

    def raid(structure: str, bomber: str) -> tuple[int, int, int]:
        home, target = t.find.border()
        t.put(target, structure)
        t.put(home, {bomber: 2})
        t.advance("bombing raid", "combat move")
        t.bomb({bomber: 2}, home, target, target=structure)
        dice = len(t.fight().rolls)
        damage = t.damage(target, structure)
        t.play_as(t.enemy)
        t.advance("purchase")
        t.set_ipcs(20)
        t.repair(target, structure, damage)
        return dice, damage, t.ipcs()

    for bomber in (*t.roles("bomber"), *t.roles("tactical-bomber")):
        yards, bases = (t.imagine(partial(raid, s, bomber)) for s in (yard, base))
        t.expect(yards, bases)
