from readings import assault

from houserules.proof import scenario


@scenario("PAC-1")
def only_the_first_attack_counts(t):
    def infantry_after_an_attack():
        assault(t, "Japanese", "infantry", "Manchuria", "Russians", "infantry", "Yakut S.S.R.")
        t.next_turn()
        return t.units("Russia")["infantry"]

    t.next_turn("Americans")
    t.expect(
        [t.units("Russia")["infantry"], *(infantry_after_an_attack() for _ in "12")], [4, 8, 8]
    )
