"""A power damages its own structures: one click for the territory, and one for each structure."""

from collections.abc import Mapping, Sequence

from houserules.rules.clause import Effect, Effects
from houserules.rules.core.actions import Action, Only, When
from houserules.rules.core.changes import MOST_DICE, Cue, Damage
from houserules.rules.core.conditions import HeldBy, Is, Present
from houserules.rules.core.control import Choose, ForEach, If
from houserules.rules.core.flags import Flag
from houserules.rules.core.moments import Moment
from houserules.rules.core.notes import Differs, HouseNote, Instruction
from houserules.rules.core.reading import BaseGame, FromGame
from houserules.rules.declaration import caller
from houserules.rules.library.tally import Tally
from houserules.rules.pieces import Unit, Units
from houserules.rules.roles import (
    AIRCRAFT,
    DAMAGEABLE,
    HERE,
    LAND_UNITS,
    TARGET,
    Place,
    Role,
    StartingLand,
    StartingWith,
)
from houserules.wording import counted, listed, spoken

_SITE, _LIT, _FIRE = (Cue(name, of="Scorch") for name in ("the site", "the torch", "the fire"))
_MOST_FIRES = 8
_DAMAGE_MARKERS = "Damage From Bombing Done To Units Instead Of Territories"


def Scorch(structures: Units) -> Effect:
    """After placing its units, a power may damage any of its own structures, each once a turn."""
    kinds, burnt = structures & DAMAGEABLE, Flag("Burnt", per="target")
    burn = Choose(
        "Burn the {unit}",
        [burnt.set(), Damage(TARGET, dice=1)],
        units=kinds,
        whose="command",
        only=~burnt,
        again=True,
        description="Damages it in the territory that is marked. It cannot be undone.",
        cue=_FIRE,
    )

    def action(game: BaseGame) -> Effects:
        if note := _by_hand(game, "After placing, name each structure that you burn and roll."):
            return note
        listed_sites = [] if game.exact else [Is(HERE, StartingLand() | StartingWith(kinds))]
        scorch = Action(
            "Scorch {place}",
            [_LIT, ForEach(If(burnt, burnt.clear()), units=kinds), burn],
            at=Moment.AFTER_PLACEMENT,
            places=Place.LAND,
            only=[HeldBy("own"), Present(kinds, whose="command"), *listed_sites],
            per_turn=None,
            per_button=1,
            description="Then choose what to burn there. This burns nothing.",
            cue=_SITE,
        )
        in_turn = "Finish one territory before you choose the next."
        if game.exact:
            return [scorch, Instruction(in_turn, encoding="any-territory")]
        elsewhere = (
            "A power can burn only in the territories that it starts with, and in those that start "
            "with such a structure. Elsewhere roll yourself, and add the damage in Edit Mode with "
            "Change Unit Bombing Damage."
        )
        limit = Differs(elsewhere, encoding="listed-territories", better_with="--exact")
        return [scorch, Instruction(in_turn), limit]

    return FromGame(action)


def ScorchTerms(
    *, crew: int | None = None, dice: Mapping[str | Role | Unit, int] = {}
) -> list[Effect]:
    """What it takes to `Scorch`, and what it does: by default no units, and one die of damage.

    `crew` is how many of its own units a power needs there for each structure. `dice` gives the
    number of dice by kind of structure.
    """
    if crew is None and not dice:
        raise caller().error("ScorchTerms changes nothing", "Give crew= or dice=.")
    for number in dice.values():
        if not 1 <= number <= MOST_DICE:
            raise caller().error(f"ScorchTerms rolls from 1 to {MOST_DICE} dice, not {number}")
    return [*([] if crew is None else [_crew(crew)]), *([_dice(dice)] if dice else [])]


def _crew(crew: int) -> Effect:
    fires = Tally("Fires", up_to=_MOST_FIRES)
    crews = [
        Present(LAND_UNITS | AIRCRAFT, crew * number, whose="command")
        for number in range(1, _MOST_FIRES + 2)
    ]
    spare = [~fires.at_least(lit) | crews[lit] for lit in range(1, _MOST_FIRES + 1)]
    terms = [
        Only(_SITE, crews[0]),
        Only(_FIRE, spare),
        When(_LIT, fires.reset()),
        When(_FIRE, fires.add()),
    ]
    counting = "Count your own land and air units there before you roll."
    return FromGame(lambda game: _by_hand(game, counting) or terms)


def _dice(dice: Mapping[str | Role | Unit, int]) -> Effect:
    def more_dice(game: BaseGame) -> Effects:
        by_unit = {unit: number for kind, number in dice.items() for unit in game.units(kind)}
        game.require(by_unit, "None of these can be scorched in this game.")
        alike = {n: [u for u in by_unit if by_unit[u] == n] for n in sorted(set(by_unit.values()))}
        rolls = [
            f"{counted(number, 'die', 'dice')} for the {listed(map(spoken, units), 'or')}"
            for number, units in alike.items()
        ]
        if note := _by_hand(game, f"Roll {listed(rolls)}."):
            return note
        # `Scorch` itself rolls the first die.
        more = [If(Is(TARGET, us), Damage(TARGET, dice=n - 1)) for n, us in alike.items() if n > 1]
        return [When(_FIRE, more), Instruction(f"TripleA rolls {listed(rolls)}.")]

    return FromGame(more_dice)


def _by_hand(game: BaseGame, step: str) -> Sequence[Effect]:
    lack = "This game has no damage markers: bombing takes IPCs, and harms no structure."
    game.require(game.is_on(_DAMAGE_MARKERS), lack)
    if game.engine != "1.9":
        return []
    steps = [step, "In Edit Mode, add to a structure's damage with Change Unit Bombing Damage."]
    why = "In TripleA 1.9 only bombers and rockets can damage a structure."
    return [HouseNote(why, steps=steps, enforced_from="2.5")]
