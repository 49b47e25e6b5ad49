from contextlib import nullcontext

from houserules.proof import Table, scenario

MOVE_STEPS = ("extended", "non-combat move")


def line(t: Table, unit: str, *, yard: bool = True) -> list[str]:
    """A row of territories one longer than the unit can go by rail, with it in the first."""
    row = t.find.chain(t.stats(unit).number("movement") + t.params["spaces"] + 2)
    t.put(row[0], {unit: 1, t.params["unit"]: int(yard)})
    return row


def goes(t: Table, unit: str, row: list[str], *, extra: int) -> None:
    """The unit can move this much farther than usual along the row, and no more."""
    spaces = t.stats(unit).number("movement") + extra
    with t.refused():
        t.move(unit, *row[: spaces + 2])
    t.move(unit, *row[: spaces + 1])


@scenario("RY-1")
def land_units_at_a_yard_go_farther_and_others_do_not(t: Table) -> None:
    infantry, tank = t.role("infantry"), t.role("tank")
    on_foot, rows = (
        line(t, infantry, yard=False),
        {unit: line(t, unit) for unit in (infantry, tank)},
    )
    t.advance(*MOVE_STEPS)
    goes(t, infantry, on_foot, extra=0)
    for unit, row in rows.items():
        goes(t, unit, row, extra=t.params["spaces"])


@scenario("RY-1", encoding=["extra-move", "ordinary-move"])
def the_combat_move_gains_nothing_this_turn_or_the_next(t: Table) -> None:
    infantry = t.role("infantry")
    row = line(t, infantry)
    t.put(row[0], {infantry: 3})
    for _ in range(2):
        t.advance("combat move")
        goes(t, infantry, row, extra=0)
        t.advance(*MOVE_STEPS)
        goes(t, infantry, row, extra=t.params["spaces"])


@scenario("RY-1", encoding="whole-turn")
def with_no_extra_step_the_combat_move_gains_too(t: Table) -> None:
    row = line(t, infantry := t.role("infantry"))
    t.advance("combat move")
    goes(t, infantry, row, extra=t.params["spaces"])


@scenario("RY-1", encoding=["extra-move", "ordinary-move"])
def a_unit_that_arrives_at_a_yard_moves_on_only_where_the_notes_say_so(t: Table) -> None:
    infantry, tank = t.role("infantry"), t.role("tank")
    row = line(t, infantry)
    t.put(start := t.find.beside(row[0]), tank)
    t.advance("non-combat move" if t.has_step("extended") else "combat move")
    t.move(tank, start, row[0])
    t.advance(*MOVE_STEPS)
    goes(t, infantry, row, extra=t.params["spaces"])
    with nullcontext() if "arrivals-move-on" in t.clause.encodings else t.refused():
        t.move(tank, *row[:2])


@scenario("RY-1", encoding="extra-move")
def aircraft_keep_their_air_base_bonus_and_get_no_second_one(t: Table) -> None:
    infantry, fighter, base = t.role("infantry"), t.role("fighter"), t.role("air-base")
    row = line(t, infantry)
    flight = t.find.chain(t.stats(fighter).number("movement") + 2)
    t.put(row[0], infantry)
    t.put(flight[0], {fighter: 1, base: 1})
    t.put(flight[-1], base)
    for route in (flight, flight[::-1]):
        t.advance("non-combat move")
        t.move(fighter, *route)
        t.advance(*MOVE_STEPS)
        with t.refused():
            t.move(fighter, route[-1], route[-2])
        goes(t, infantry, row, extra=t.params["spaces"])
        t.end_step()


@scenario("RY-1", encoding=["extra-move", "whole-turn"])
def a_yard_that_is_out_of_action_gives_nothing(t: Table) -> None:
    yard, infantry = t.params["unit"], t.role("infantry")
    t.require(t.stats(yard).flag("canBeDamaged"), "a rail yard takes no damage in this game")
    works_at = t.stats(yard).number("maxOperationalDamage")
    working, broken = line(t, infantry), line(t, infantry)
    t.set_damage(working[0], yard, works_at)
    t.set_damage(broken[0], yard, works_at + 1)
    t.advance(*MOVE_STEPS)
    goes(t, infantry, working, extra=t.params["spaces"])
    goes(t, infantry, broken, extra=0)


@scenario("RY-1", encoding=["extra-move", "ordinary-move"])
def troops_that_have_just_taken_a_yard_stay_unless_the_notes_say_otherwise(t: Table) -> None:
    tank, row = t.role("tank"), line(t, t.role("infantry"))
    home, target = t.find.border()
    t.put(home, tank)
    t.put(target, {t.role("infantry", t.enemy): 1, t.params["unit"]: 1})
    t.advance("combat move")
    t.move(tank, home, target)
    t.fight(target, then="win")
    t.advance(*MOVE_STEPS)
    goes(t, t.role("infantry"), row, extra=t.params["spaces"])
    if "arrivals-move-on" not in t.clause.encodings:
        t.expect(t.allows(lambda: t.move(tank, target, home)), False)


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
    bombers = (*t.roles("bomber"), *t.roles("tactical-bomber"))
    raids = {
        (structure, bomber): t.find.border() for structure in (yard, base) for bomber in bombers
    }
    for (structure, bomber), (home, target) in raids.items():
        t.put(target, structure)
        t.put(home, {bomber: 2})
    t.advance("bombing", "combat move")
    for (structure, bomber), (home, target) in raids.items():
        t.bomb({bomber: 2}, home, target, target=structure)
    volleys = t.fight().volleys
    t.play_as(t.enemy)
    t.advance("purchase")

    def outcome(structure: str, bomber: str) -> tuple[object, int, int]:
        """The fire at the bombers, the damage, and the IPCs left after mending it."""
        target = raids[structure, bomber].target
        damage = t.damage(target, structure)
        t.set_ipcs(20)
        t.repair(target, structure, damage)
        return [v.rolled_at for v in volleys if v.territory == target], damage, t.ipcs()

    for bomber in bombers:
        t.expect(outcome(yard, bomber), outcome(base, bomber))
