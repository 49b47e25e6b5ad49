"""Who is on whose side, as far as the game file tells."""

from houserules.game import Game

STANDARD = {"war": "default_war_relation", "allied": "default_allied_relation"}
"""The engine's own relationships, which every game has."""


def foes(game: Game, power: str) -> tuple[str, ...]:
    """Those who share no alliance with the power."""
    own = set(game.players[power].alliances)
    return tuple(
        p.name for p in game.players.values() if p.name != power and own.isdisjoint(p.alliances)
    )


def friends(game: Game, power: str) -> tuple[str, ...]:
    others = foes(game, power)
    return tuple(player for player in game.players if player not in others)


def relationships(game: Game, kind: str) -> list[str]:
    """The game's own relationships of one kind: `war`, `allied` or `neutral`."""
    attachments = game.attachments_of("RelationshipTypeAttachment")
    return [each.target for each in attachments if each.text("archeType") == kind]


def at_war_at_first(game: Game, power: str) -> list[str]:
    """A game that sets no relationships has everyone at war with the other side."""
    if not game.starting_relationships:
        return list(foes(game, power))
    wars = {STANDARD["war"], *relationships(game, "war")}
    starting = game.starting_relationships
    return [other for other in game.players if starting.get(frozenset((power, other))) in wars]


def commanders(game: Game, power: str) -> tuple[str, ...]:
    """The power, and any to which it hands its units to move."""
    gifts = (a for a in game.attachments_of("PlayerAttachment") if a.target == power)
    return (power, *(taker for gift in gifts for taker in gift.names("giveUnitControl")))
