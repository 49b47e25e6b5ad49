from readings import assault

from houserules.proof import scenario


@scenario("RAD-1")
def british_guns_hit_on_two(t):
    def fire(owner):
        planes, guns = {"fighter": 1, "infantry": 1}, {"aaGun": 1, "infantry": 1}
        t.set_owner("Anglo Egypt", owner)
        return assault(t, "Germans", planes, "Libya", owner, guns, "Anglo Egypt").anti_aircraft()

    t.expect((t.imagine(lambda: fire("British")), fire("Americans")), ([2], [1]))
