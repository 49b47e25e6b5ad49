from readings import assault

from houserules.proof import scenario


@scenario("WLF-1")
def it_takes_three_and_they_must_be_german(t):
    def attack(power, number):
        boats = {"submarine": number}
        log = assault(t, power, boats, "12 Sea Zone", "British", "destroyer", "8 Sea Zone")
        return log.attack("submarine")

    cases = [("Germans", 2), ("Germans", 4), ("Japanese", 3)]
    seen = [t.imagine(lambda case=case: attack(*case)) for case in cases]
    t.expect(seen, [[2, 2], [3, 3, 3, 3], [2, 2, 2]])
