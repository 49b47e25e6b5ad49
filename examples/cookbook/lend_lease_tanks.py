from houserules import rules as r


@r.ruleset("lend-lease-tanks", written_for="revised")
def rules():
    """Units that change hands."""
    gift = r.Convert(r.TANK | r.ARTILLERY, whose="Americans")
    return [
        r.Clause(
            "LLT-1",
            "American tanks and artillery in Russia's own land are Russian from its next turn.",
            r.Event("Lend-lease", gift, powers="Russians", places=r.OriginalLand("Russians")),
        )
    ]
