from readings import walks

from houserules.proof import scenario


@scenario("RUS-1")
def russia_waits_a_round_and_germany_does_not(t):
    front = "Karelia S.S.R.", "East Europe"
    turns = [("Russians", front), ("Germans", front[::-1]), ("Russians", front)]
    seen = [walks(t, power, "infantry", *path, step="combat move") for power, path in turns]
    t.expect(seen, [False, True, True])
