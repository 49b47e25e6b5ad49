from houserules.proof import Table, scenario


def divisions(t: Table) -> list[list[str]]:
    """For each type, its divisions in the order of their numbers."""
    units = t.roles("division")
    firsts = [unit for unit in units if unit.rpartition("_")[0] not in units]
    t.require(t.params["limit"] > 1, "a power has too few divisions to compare")
    return [[first, *(f"{first}_{n + 1}" for n in range(1, t.params["limit"]))] for first in firsts]


def size(t: Table, unit: str) -> int:
    return max(rule.results.get(unit, 0) for rule in t.game.production_rules.values())


def worn(t: Table) -> tuple[str, str, int]:
    """The first two divisions of a type that can lose two units and live, and their size."""
    large = [numbers for numbers in divisions(t) if size(t, numbers[0]) > 2]
    t.require(large, "the divisions are too small to wear down")
    return large[0][0], large[0][1], size(t, large[0][0])


def go_shopping(t: Table) -> None:
    t.advance("purchase")
    t.set_ipcs(999)


def can_buy(t: Table, unit: str, number: int) -> bool:
    return t.allows(lambda: t.buy({unit: number}))


def whole_on_sale(t: Table, numbers: list[str]) -> list[str]:
    return [unit for unit in numbers if t.price(unit, lot=size(t, unit)) is not None]


@scenario("DIV-1")
def the_first_free_numbers_are_on_sale_until_none_is_left(t: Table) -> None:
    home, shown = t.find.land(), t.params["on_sale"]
    first, *other_types = divisions(t)
    # One unit keeps a number in use, and a gap is filled first.
    for standing in ([], first[1:2], first[:-1], first):
        t.clear(home)
        t.put(home, dict.fromkeys(standing, 1))
        go_shopping(t)
        t.expect(whole_on_sale(t, first), [unit for unit in first if unit not in standing][:shown])
        for numbers in other_types:
            t.expect(whole_on_sale(t, numbers), numbers[:shown])
        t.end_step()


@scenario("DIV-1")
def a_number_is_bought_once_and_a_worn_division_leaves_no_room(t: Table) -> None:
    *standing, last = divisions(t)[0]
    t.put(t.find.land(), dict.fromkeys(standing, 1))
    go_shopping(t)
    t.expect(whole_on_sale(t, [*standing, last]), [last])
    t.expect([unit for unit in (*standing, last) if can_buy(t, unit, size(t, unit))], [last])
    t.expect(can_buy(t, last, 2 * size(t, last)), False)


@scenario("DIV-1", encoding="two-buyers")
def a_power_that_buys_for_another_takes_the_last_numbers(t: Table) -> None:
    gifts = (a for a in t.game.attachments_of("PlayerAttachment") if a.names("giveUnitControl"))
    gift, numbers = next(gifts), divisions(t)[0]
    t.play_as(gift.names("giveUnitControl")[0])
    t.put(t.find.land(), numbers[-1])
    t.advance("purchase", power=gift.target)
    t.play_as(gift.target)
    t.expect(whole_on_sale(t, numbers), numbers[:-1][-t.params["on_sale"] :])


@scenario("DIV-2")
def the_owner_of_a_split_division_is_reminded(t: Table) -> None:
    first, second, _ = worn(t)
    here, there = t.find.land(), t.find.land()

    def reminded(elsewhere: str) -> bool:
        t.put(here, {second: 2})
        t.put(there, elsewhere)
        return t.advance("non-combat move").said("more than one territory")

    t.expect(t.imagine(lambda: reminded(second)), True, control=t.imagine(lambda: reminded(first)))


@scenario("DIV-3")
def a_dead_division_takes_no_replacement(t: Table) -> None:
    (unit, _, _), home = worn(t), t.find.land()
    t.put(home, unit)
    go_shopping(t)
    while_it_lives = can_buy(t, unit, 1)
    t.remove(home, unit)
    t.end_step()
    go_shopping(t)
    t.expect(can_buy(t, unit, 1), False, control=while_it_lives)


@scenario("DIV-3", encoding="purchase-tokens")
def lost_divisions_are_not_bought_again(t: Table) -> None:
    limit, home = t.params["limit"], t.find.factory()
    first, second, *_ = divisions(t)[0]
    for _ in range(limit):
        go_shopping(t)
        t.buy(division := {first: size(t, first)})
        t.advance("place")
        t.place(home, division)
        t.remove(home, division)
    go_shopping(t)
    t.expect([can_buy(t, unit, size(t, unit)) for unit in (first, second)], [False, False])


@scenario("DIV-4")
def a_neighbour_does_not_fill_a_division(t: Table) -> None:
    first, second, full = worn(t)
    go_shopping(t)
    t.expect(t.for_sale() >= {first, second} or t.params["on_sale"] < 2, True)
    t.put(t.find.land(), {first: full - 1, second: 1})
    t.end_step()
    go_shopping(t)
    t.expect([can_buy(t, first, 1), can_buy(t, first, 2)], [True, False])
    t.expect(can_buy(t, second, full - 1), True)


@scenario("DIV-5")
def replacements_fill_a_division_and_no_more(t: Table) -> None:
    _, unit, full = worn(t)
    t.put(t.find.land(), {unit: full - 2})
    go_shopping(t)
    t.expect(t.price(unit), t.params["replacement_cost"])
    t.expect([can_buy(t, unit, number) for number in (1, 2, 3)], [True, True, False])


@scenario("DIV-6")
def replacements_are_sold_only_for_a_division_that_needs_them(t: Table) -> None:
    whole, short, full = worn(t)
    t.put(t.find.land(), {whole: full, short: full - 1})
    go_shopping(t)
    single = [
        unit for unit in t.roles("division") if size(t, unit) > 1 and t.price(unit) is not None
    ]
    t.expect(single, [short])
    t.expect(t.price(whole), None, control=t.price(short))


@scenario("AB-AI", "MAR-AI")
def a_computer_power_buys_a_division_when_it_has_none(t: Table) -> None:
    unit, cost = t.params["unit"], t.params["cost"]
    t.require(t.power in " ".join(t.clause.instructions), "this power is too poor")

    def bought() -> tuple[int, int]:
        t.set_ipcs(500)
        t.advance("purchase")
        return t.in_hand()[unit], t.ipcs()

    def bought_with_one() -> tuple[int, int]:
        t.put(t.find.land(), [each for each in t.roles("division") if each.startswith(unit)][-1])
        return bought()

    t.expect(t.imagine(bought), (0, 500))
    t.seat_computer()
    number, left = t.imagine(bought_with_one)
    t.expect([number, t.imagine(bought)], [0, (t.params["division"], left - cost)])
