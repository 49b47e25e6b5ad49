"""The base games that have a short name, and the maps that hold them."""

from typing import NamedTuple


class Official(NamedTuple):
    map_name: str
    """Also the name of its repository in the GitHub organisation triplea-maps."""
    game_file: str
    game_name: str


OFFICIAL = {
    "classic": Official("world_war_ii_classic", "classic.xml", "World War II Classic"),
    "revised": Official("world_war_ii_revised", "ww2v2.xml", "World War II Revised"),
    "global": Official(
        "world_war_ii_global",
        "ww2global40_2nd_edition.xml",
        "World War II Global 1940 2nd Edition",
    ),
}


def ways_to_get(name: str) -> str:
    title = OFFICIAL[name].map_name.replace("_", " ").title().replace("Ii", "II")
    return f"run `houserules fetch {name}`, or get '{title}' from Download Maps in TripleA"
