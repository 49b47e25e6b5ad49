"""Real variants with their bases, and a test for words that only the engine uses."""

import re

VARIANTS = {
    "classic": ("classic_3rd_edition", "iron_blitz"),
    "ww2v2": ("lhtr", "AA_Enhanced_Revised_1.4", "pact_of_steel", "six_army_free_for_all"),
    "pact_of_steel": ("PactOfSteelChina",),
    "World_At_War": ("WAW40",),
    "ww2global40": ("ww2global40_2nd_edition",),
    "ww2global40_2nd_edition": (
        *("ww2global40_2ndEd_move1st", "ww2global42_2nd_edition", "Ozteas_1941_Global_Setup"),
        *("oztea_1942", "ww2global40_balanced", "Oztea_1939_Global", "Global_40_House_Rules"),
    ),
    "ww2global40_balanced": ("ww2global40_balanced_move1st", "ParisianRebalance1940"),
    "ww2global40_balanced_move1st": ("G40CanadianMod",),
}
_ENGINE_NAME = re.compile(r"\b[a-z]+[A-Z]\w*|\w+_\w+|\w*(?:Attachment|Delegate)\w*|\w+\[|\w:\w+:")


def game_file(shared, name):
    return next(
        iter([*shared.glob(f"maps/*/map/games/{name}.xml"), *shared.glob(f"corpus/{name}.xml")])
    )


def pairs(shared):
    return [
        (game_file(shared, base), game_file(shared, variant))
        for base, variants in VARIANTS.items()
        for variant in variants
    ]


def engine_names(line):
    """Words in camelCase or with underscores, classes, `option[key]` and `a:b:c`."""
    return set(_ENGINE_NAME.findall(line))
