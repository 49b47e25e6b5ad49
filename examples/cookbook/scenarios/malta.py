from readings import income

from houserules.proof import scenario


@scenario("MAL-1")
def each_condition_counts(t):
    def with_change(change):
        return t.imagine(lambda: (change(), income(t, "British"))[1])

    t.clear("96 Sea Zone", "97 Sea Zone")
    t.advance("non-combat move", power="British")
    changes = [
        lambda: t.clear("Malta"),
        lambda: t.put("96 Sea Zone", "submarine", "Germans"),
        lambda: t.set_relationship("British", "Italians", "Neutrality"),
    ]
    lower = [with_change(change) for change in changes]
    usual = income(t, "British")
    t.expect([usual - each for each in lower], [3, 3, 3])
