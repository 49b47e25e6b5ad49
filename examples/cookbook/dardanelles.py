from houserules import rules as r


@r.ruleset("dardanelles", written_for="revised")
def rules():
    """A new canal."""
    return [
        r.Clause(
            "DAR-1",
            "Ships pass the Dardanelles only if their side holds Turkey, which may be invaded.",
            r.Canal("Dardanelles", ("15 Sea Zone", "16 Sea Zone"), held_by="Turkey"),
            r.Impassable("Turkey", False),
        )
    ]
