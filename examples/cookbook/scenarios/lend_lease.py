from houserules.proof import scenario


@scenario("LEN-1")
def five_can_be_sent_and_no_more(t):
    t.advance("beforePurchase", power="Americans")
    usa, russia = t.ipcs("Americans"), t.ipcs("Russians")
    for _ in range(5):
        t.act("Send")
    t.expect((t.ipcs("Americans") - usa, t.ipcs("Russians") - russia, t.actions()), (-5, 5, []))
