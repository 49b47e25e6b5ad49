"""What the shell offers for a half-typed recipe or setting. No user's rule file is run."""

from contextlib import suppress

from houserules.errors import HouseRulesError


def complete_base(incomplete: str) -> list[str]:
    from houserules.game.official import OFFICIAL

    return [name for name in OFFICIAL if name.startswith(incomplete.lower())]


def complete_recipe(incomplete: str) -> list[str]:
    from houserules.game.bases import base_names
    from houserules.recipes.library import ALL, shipped_names
    from houserules.recipes.variants import read_project

    *done, last = incomplete.split("+")
    names = [*shipped_names(), ALL] if done else base_names()
    if not done:
        with suppress(HouseRulesError):
            project = read_project(None)
            names += (*project.variants, *project.maps)
    fresh = (name for name in names if name.startswith(last.lower()) and name not in done)
    return ["+".join((*done, name)) for name in fresh]


def complete_setting(incomplete: str) -> list[str]:
    from houserules.recipes.library import shipped_rulesets

    names = (f"{rules.name}.{name}=" for rules in shipped_rulesets() for name in rules.defaults)
    return [name for name in names if name.startswith(incomplete.lower())]
