"""TripleA 1.9 reads a game through its DTD, which collapses the spaces in some attributes."""

from collections.abc import Iterator

from houserules.game import Game, GameDocument
from houserules.game.document import Element

_COLLAPSED = {
    **dict.fromkeys(
        (
            *("resource", "unit", "relationshipType", "player", "territoryEffect", "delegate"),
            *("productionRule", "repairRule", "productionFrontier", "repairFrontier"),
            *("frontierRules", "repairRules", "techname", "tech"),
        ),
        ("name",),
    ),
    **dict.fromkeys(("playerProduction", "playerRepair"), ("player", "frontier")),
    **dict.fromkeys(("alliance", "playerTech"), ("player",)),
    "step": ("name", "delegate", "player"),
    "cost": ("resource",),
    "result": ("resourceOrUnit",),
    "attachment": ("type",),
    "territoryOwner": ("owner",),
    "unitPlacement": ("unitType", "owner"),
    "heldUnits": ("unitType", "player"),
    "resourceGiven": ("player", "resource"),
    "relationship": ("player1", "player2", "type"),
}
"""The attributes that are identifiers, references to them, or fixed words."""


def has_doctype(document: GameDocument) -> bool:
    return bool(document.root.getroottree().docinfo.doctype)


def as_1_9_reads(game: Game) -> Game:
    if not has_doctype(game.document) or not any(_padded(game.document)):
        return game
    document = game.document.copy()
    document.head = game.document.head
    for element, name, collapsed in _padded(document):
        element.set(name, collapsed)
    return Game(document)


def _padded(document: GameDocument) -> Iterator[tuple[Element, str, str]]:
    for element in document.root.iter(*_COLLAPSED):
        for name in _COLLAPSED[str(element.tag)]:
            value = element.get(name, "")
            if " " in value and (collapsed := " ".join(filter(None, value.split(" ")))) != value:
                yield element, name, collapsed
