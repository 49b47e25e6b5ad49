"""Finds the territories of a terrain."""

from houserules.compile.draft import Draft, Missing
from houserules.rules.roles import Places
from houserules.rules.terrain import Terrain


def territories_of(wanted: Places | Terrain, draft: Draft) -> list[str]:
    if not isinstance(wanted, Terrain):
        return draft.names.places(wanted)
    found = [
        territory.target
        for territory in draft.base.attachments_of("TerritoryAttachment")
        if wanted.name in territory.names("territoryEffect")
    ]
    if not found:
        raise Missing(f"This game has no terrain called {wanted.name}.")
    return found
