from houserules.proof import Table, scenario


def sizes(t: Table) -> dict[str, int]:
    """How many units one purchase gives, for each type of division."""
    rules = t.game.production_rules.values()
    return {unit: max(rule.results.get(unit, 0) for rule in rules) for unit in t.roles("division")}


def can_buy(t: Table, unit: str, number: int) -> bool:
    return t.allows(lambda: t.buy({unit: number}))


@scenario("DIV-1")
def each_type_stops_at_its_own_limit_of_units(t: Table) -> None:
    t.require(t.params["limit"], "no division is allowed")
    home = t.find.land()
    t.advance("purchase")
    t.set_ipcs(999)
    for unit, size in sizes(t).items():
        # In whatever divisions: as the appendix says, only the units are counted.
        t.put(home, {unit: (t.params["limit"] - 1) * size})
        t.expect(can_buy(t, unit, size), True)
        t.put(home, unit)
        t.expect(can_buy(t, unit, size), False)


@scenario("DIV-3", encoding="purchase-tokens")
def lost_divisions_are_not_bought_again(t: Table) -> None:
    limit, home = t.params["limit"], t.find.factory()
    unit, size = next(iter(sizes(t).items()))
    for _ in range(limit):
        t.advance("purchase")
        t.set_ipcs(999)
        t.buy({unit: size})
        t.advance("place")
        t.place(home, {unit: size})
        t.remove(home, {unit: size})
    t.advance("purchase")
    t.set_ipcs(999)
    t.expect(can_buy(t, unit, size), False)


@scenario("DIV-5")
def a_single_unit_is_sold_even_to_a_full_division(t: Table) -> None:
    t.put(t.find.land(), sizes(t))
    t.advance("purchase")
    for unit in sizes(t):
        t.set_ipcs(t.params["replacement_cost"])
        t.expect(t.price(unit), t.params["replacement_cost"])
        t.expect(can_buy(t, unit, 1), True)


@scenario("DIV-6")
def replacements_are_sold_only_for_a_type_that_is_on_the_board(t: Table) -> None:
    kinds = [unit for unit, size in sizes(t).items() if size > 1]
    t.require(kinds, "every division is a single unit")

    def on_sale(owned: list[str]) -> list[str]:
        t.put(t.find.land(), dict.fromkeys(owned, 1))
        t.advance("purchase")
        return [unit for unit in kinds if t.price(unit) is not None]

    t.expect(t.imagine(lambda: on_sale([])), [])
    t.expect(on_sale(kinds[:1]), kinds[:1])
