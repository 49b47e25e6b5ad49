from readings import assault

from houserules.proof import scenario


@scenario("FLK-1")
def one_shot_at_two_planes(t):
    here, there = t.find.path("sea", "sea")
    fleet = {"carrier": 1, "fighter": 2}
    t.expect(assault(t, "Germans", fleet, here, "British", "cruiser", there).anti_aircraft(), [1])
