from houserules import rules as r


@r.ruleset("wolf-packs", written_for="revised")
def rules():
    """German submarines hunt in packs."""
    pack = r.Strength(r.SUBMARINE, attack=3, powers="Germans", at_least=3)
    return [r.Clause("WLF-1", "Three or more German submarines together attack at 3.", pack)]
