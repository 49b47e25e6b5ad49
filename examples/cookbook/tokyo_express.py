from houserules import rules as r


@r.ruleset("tokyo-express", written_for="revised")
def rules():
    """Japanese destroyers carry troops."""
    carry = r.Carry(r.INFANTRY, by="destroyer", powers="Japanese")
    return [r.Clause("TOK-1", "A Japanese destroyer can carry one infantry.", carry)]
