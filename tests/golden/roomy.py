"""The tiny game on a larger board, for scenarios that lay out several battles side by side."""

from itertools import pairwise

from lxml import etree
from lxml.builder import E

_LANDS = 20
_TERRITORY = "games.strategy.triplea.attachments.TerritoryAttachment"


def roomy(tiny):
    """Adds a road from Karelia: six lands inland, then a coast with a sea zone for every three."""
    game = etree.parse(tiny)
    lands = [f"Land {number}" for number in range(_LANDS)]
    shores = {f"{start} Sea Zone": lands[start : start + 3] for start in range(6, _LANDS, 3)}
    seas = list(shores)
    borders = [
        *pairwise(["Karelia", *lands]),
        *pairwise(["Baltic Sea Zone", *seas]),
        *((sea, land) for sea, shore in shores.items() for land in shore),
    ]
    board = game.find("map")
    board[:0] = [E.territory(name=name, water=str(name in seas).lower()) for name in lands + seas]
    board.extend(E.connection(t1=first, t2=second) for first, second in borders)
    for number, land in enumerate(lands):
        owner = ("Russians", "Germans")[number // 2 % 2]
        game.find("attachmentList").append(
            E.attachment(
                E.option(name="production", value="3"),
                name="territoryAttachment",
                attachTo=land,
                javaClass=_TERRITORY,
                type="territory",
            )
        )
        game.find("initialize/ownerInitialize").append(
            E.territoryOwner(territory=land, owner=owner)
        )
        if number % 5 == 0:
            game.find("initialize/unitInitialize").append(
                E.unitPlacement(unitType="factory_minor", territory=land, quantity="1", owner=owner)
            )
    return etree.tostring(game, xml_declaration=True, encoding="UTF-8")
