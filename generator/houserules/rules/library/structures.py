"""Structures that are upgraded by war, or wrecked by bombers."""

from houserules.rules.clause import Effect, Effects
from houserules.rules.core.changes import Put, Remove, Tell
from houserules.rules.core.conditions import AtWar, Is, Once, Present, Wrecked
from houserules.rules.core.control import If
from houserules.rules.core.events import Event
from houserules.rules.core.moments import Moment
from houserules.rules.core.notes import Differs
from houserules.rules.core.reading import BaseGame, FromGame
from houserules.rules.pieces import Units
from houserules.rules.roles import HERE, STURDY, AnyOf, NextTo, Place, StartingWith
from houserules.wording import listed, spoken


def UpgradeAtWar(power: str, structures: Units, *, into: Units) -> Effect:
    """The structures that a power starts with turn into better ones as soon as it is at war."""

    def upgrade(game: BaseGame) -> Effect:
        (name,) = game.powers(AnyOf([power]))
        fighting = set(game.at_war(name)) & set(game.powers())
        game.require(not fighting, f"The {spoken(name)} start this game at war.")
        return Event(
            "The upgrade for war",
            [Remove(structures), Put(into)],
            at=Moment.DECLARATION,
            powers=name,
            places=StartingWith(structures, name),
            only=[AtWar("own", game.powers()), Present(structures), Once()],
        )

    return FromGame(upgrade)


def CollateralDamage(structures: Units, victims: Units) -> Effect:
    """When a raid or a rocket does full damage to a structure, one of `victims` takes a hit.

    Ships are hit in the sea zones next to it, and other units in its own territory.
    """

    def hit(game: BaseGame) -> Effects:
        what = listed(map(spoken, game.units(structures)), "or")
        news = f"The {what} in {{place}} has taken full damage, so a unit takes a hit."
        loss = [
            Remove(victims - STURDY, whose="enemy", where=HERE | NextTo(HERE) & Place.SEA),
            Tell(f"{news} TripleA takes off the cheapest that one hit destroys, if there is one."),
        ]
        by_hand = Tell(f"{news} Take it in Edit Mode, if there is a unit to take it.")
        effects: list[Effect] = [
            Event(
                "Collateral damage",
                loss if game.exact else If(Is(HERE, StartingWith(structures)), loss, by_hand),
                at=Moment.AFTER_BATTLE,
                places=Place.LAND,
                only=Wrecked(structures),
            ),
            Differs("TripleA takes the cheapest unit, after all of that turn's battles."),
        ]
        if sturdy := game.units(victims & STURDY):
            text = (
                f"A trigger cannot damage a {listed(map(spoken, sturdy), 'or')}, so TripleA passes "
                "over those. To let one take the hit, use Change Unit Hit Damage in Edit Mode."
            )
            effects.append(Differs(text, encoding="sturdy-units-spared"))
        if not game.exact:
            text = (
                "TripleA takes the unit only where the game starts with that structure. Elsewhere "
                "it shows a message, and you take the unit off in Edit Mode."
            )
            effects.append(Differs(text, encoding="listed-territories", better_with="--exact"))
        return effects

    return FromGame(hit)
