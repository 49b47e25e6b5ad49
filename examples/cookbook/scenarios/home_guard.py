from readings import assault

from houserules.proof import scenario


@scenario("HOM-1")
def only_russian_tanks_and_only_at_home(t):
    def defence(owner, place):
        t.set_owner(place, owner)
        return assault(t, "Germans", "infantry", "Belorussia", owner, "armour", place).defense(
            "armour"
        )

    cases = [
        ("Russians", "Karelia S.S.R."),
        ("Russians", "West Russia"),
        ("British", "Karelia S.S.R."),
    ]
    t.expect([t.imagine(lambda case=case: defence(*case)) for case in cases], [[4], [3], [3]])
