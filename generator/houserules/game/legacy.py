"""Old spellings, rewritten as TripleA 2.5 and newer rewrite them while parsing."""

from functools import lru_cache

NAMING_ATTACHMENTS = frozenset({"conditions", "trigger", "activateTrigger", "support"})
"""The options whose values refer to other attachments."""

_OPTIONS = {
    "isparatroop": "isAirTransportable",
    "isinfantry": "isLandTransportable",
    "ismechanized": "isLandTransportable",
    "occupiedterrof": "originalOwner",
    "isimpassible": "isImpassable",
    "turns": "rounds",
}
_VALUES = {
    "victoryCity": {"true": "1", "false": "0"},
    "conditionType": {"xor": "1"},
}
_PROPERTIES = {
    "battleships repair at end of round": "Units Repair Hits End Turn",
    "units repair at end of round": "Units Repair Hits End Turn",
    "battleships repair at beginning of round": "Units Repair Hits Start Turn",
    "units repair at beginning of round": "Units Repair Hits Start Turn",
}


@lru_cache(maxsize=1024)
def option_name(written: str) -> str:
    return _OPTIONS.get(written.lower(), decapitalised(written))


def decapitalised(written: str) -> str:
    """All that 1.9 forgives in an option's name."""
    return written[:1].lower() + written[1:]


def option_value(name: str, written: str) -> str:
    if name in NAMING_ATTACHMENTS or name.endswith("AttachmentName"):
        return respelled(written)
    return _VALUES[name].get(written.lower(), written) if name in _VALUES else written


def is_ignored(name: str, value: str) -> bool:
    return name == "takeUnitControl" or (name == "giveUnitControl" and value in ("true", "false"))


def property_name(written: str) -> str:
    return _PROPERTIES.get(written.lower(), written)


def respelled(written: str) -> str:
    """Mends `attatchment` in an element's or an attachment's name."""
    return written.replace("ttatchment", "ttachment")
