from readings import walks

from houserules.proof import scenario


@scenario("MOV-1")
def russias_move_and_germanys_do_not(t):
    east = walks(t, "Russians", "factory", "Novosibirsk", "Evenki National Okrug")
    t.expect((east, walks(t, "Germans", "factory", "Balkans", "Eastern Europe")), (True, False))
