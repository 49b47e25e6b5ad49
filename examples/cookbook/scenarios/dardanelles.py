from readings import walks

from houserules.proof import scenario


@scenario("DAR-1")
def only_the_holder_of_turkey_passes(t):
    t.clear("15 Sea Zone", "16 Sea Zone")
    closed = walks(t, "Germans", "destroyer", "15 Sea Zone", "16 Sea Zone")
    t.set_owner("Turkey", "Germans")
    t.next_turn()
    t.expect(
        (closed, walks(t, "Germans", "destroyer", "15 Sea Zone", "16 Sea Zone")), (False, True)
    )
