"""What a map's `map.yml` calls the map and its games. The current release goes by these names."""

from collections.abc import Mapping
from typing import NamedTuple

from houserules.game.source import MapSource


class Description(NamedTuple):
    map_name: str = ""
    games: Mapping[str, str] = {}
    """Each game's name, by the name of its file without the folder."""


def describe(source: MapSource) -> Description:
    """Empty if there is no usable `map.yml`. It is for `check` to say what is wrong with one."""
    if (file := source.description()) is None:
        return Description()
    import yaml

    try:
        top = yaml.load(file[1], yaml.BaseLoader)
        games = {each["file_name"]: each["game_name"].strip() for each in top["games"]}
        return Description(top["map_name"].strip(), games)
    except (yaml.YAMLError, TypeError, LookupError, AttributeError, ValueError, RecursionError):
        return Description()
