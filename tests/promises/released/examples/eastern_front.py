from houserules.rules import Clause, Objective, ruleset


@ruleset("eastern-front", written_for="classic")
def eastern_front(bonus: int = 5) -> list[Clause]:
    """A national objective for Germany."""
    return [
        Clause(
            "EF-1",
            f"Germany gains {bonus} IPCs a turn while it holds Ukraine, Karelia and the Caucasus.",
            Objective("Germans", ["Ukraine S.S.R.", "Karelia S.S.R.", "Caucasus"], bonus=bonus),
        ),
    ]
