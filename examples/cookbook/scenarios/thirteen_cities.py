from houserules.proof import scenario

EIGHT_MORE = [
    "France",
    "Novgorod",
    "Volgograd",
    "Egypt",
    "India",
    "Kwangtung",
    "Philippines",
    "Iraq",
]


@scenario("CIT-1")
def thirteen_must_be_kept_for_a_round(t):
    def winners_after_a_round():
        t.advance("end round")
        t.end_step()
        return sorted(t.winners())

    def lost_for_a_while():
        t.set_owner("Iraq", "British")
        t.advance("purchase", power="Russians")
        t.set_owner("Iraq", "Germans")
        return winners_after_a_round()

    t.clear(*EIGHT_MORE)
    for city in EIGHT_MORE:
        t.set_owner(city, "Germans")
    seen = winners_after_a_round(), t.imagine(lost_for_a_while), winners_after_a_round()
    t.expect(seen, ([], [], ["Germans", "Italians", "Japanese"]))
