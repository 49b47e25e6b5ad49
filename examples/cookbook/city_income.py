from houserules import rules as r


@r.ruleset("city-income", written_for="revised")
def rules():
    """An objective that pays for each territory."""
    cities = r.Objective(["Axis", "Allies"], r.Place.VICTORY_CITIES, bonus=2, each=True)
    return [
        r.Clause("INC-1", "A power collects 2 IPCs for each victory city that it holds.", cities)
    ]
