"""The exact odds of one battle."""

from collections import Counter
from collections.abc import Mapping, Sequence

from houserules.api.theatres import Loaded, load
from houserules.errors import HouseRulesError
from houserules.model.options import Options
from houserules.odds.battle import Loss
from houserules.odds.fight import BattleEnd, Outcome, lasting, orders_of_losses
from houserules.odds.results import Odds, SideOdds
from houserules.odds.setup.muster import Muster, Question

_DIGITS = 9
"""Positions too unlikely to follow may add up to the digit after these."""


def odds(
    *recipes: str,
    options: Options | None = None,
    attack: str | Mapping[str, int] = "",
    defend: str | Mapping[str, int] | None = None,
    landed: str | Mapping[str, int] = "",
    dropped: str | Mapping[str, int] = "",
    bombard: str | Mapping[str, int] = "",
    attacker: str | None = None,
    defender: str | None = None,
    attacker_technologies: Sequence[str] = (),
    defender_technologies: Sequence[str] = (),
    territory: str | None = None,
    low_luck: bool | None = None,
    attacker_losses: str = "",
    defender_losses: str = "",
    keep_land_unit: bool = False,
    retreat_after: int | None = None,
) -> list[Odds]:
    """The odds of the same battle under each recipe or game.

    Units are written as `"3 infantry, 1 artillery"` or `{"infantry": 3, "artillery": 1}`. Without
    `defend`, those that start in `territory` defend. Without `low_luck`, the game's own option
    holds. A battle that is too large, or needs an option that is not modelled, is refused.
    """
    if not recipes:
        raise HouseRulesError("there is no game to fight in", hint="Give one, such as classic+sf.")
    question = Question(
        attack,
        defend,
        landed,
        dropped,
        bombard,
        attacker,
        defender,
        _several(attacker_technologies),
        _several(defender_technologies),
        territory,
        low_luck,
        attacker_losses,
        defender_losses,
        keep_land_unit,
        retreat_after,
    )
    answers = []
    for loaded in load(recipes, options or Options()):
        try:
            answers.append(_answer(loaded, question))
        except HouseRulesError as error:
            if len(recipes) > 1:
                error.message = f"under {loaded.recipe}, {error.message}"
            raise
    return answers


def _several(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _answer(loaded: Loaded, question: Question) -> Odds:
    muster = Muster(loaded.theatre, question)
    outcome = Outcome(muster.battle)
    chances = outcome.chances
    orders = list(orders_of_losses(muster.battle))
    attacker, defender = (
        _side(loaded, muster, outcome, attacking, order)
        for attacking, order in zip((True, False), orders, strict=True)
    )
    notes = muster.caveats()
    if muster.markers and orders != list(orders_of_losses(lasting(muster.battle))):
        notes.append(
            "TripleA offers casualties by their strength in the first round, which a marker "
            "changes here. An order of losses of your own may do better."
        )
    if chances[BattleEnd.WIN] > defender.units_left[0] + 1e-6:
        notes.append("TripleA counts it as a win when the last defenders submerge.")
    return Odds(
        recipe=loaded.recipe,
        game_name=loaded.game_name,
        territory=muster.territory or None,
        at_sea=muster.battle.at_sea,
        low_luck=muster.battle.rules.low_luck,
        attacker_wins=_rounded(chances[BattleEnd.WIN]),
        draw=_rounded(chances[BattleEnd.BOTH_DESTROYED] + chances[BattleEnd.STALEMATE]),
        defender_wins=_rounded(chances[BattleEnd.LOSS] + chances[BattleEnd.RETREAT]),
        takes_territory=_rounded(outcome.takes_territory),
        stalemate=_rounded(chances[BattleEnd.STALEMATE]),
        retreats=_rounded(chances[BattleEnd.RETREAT]),
        ipc_swing=_rounded(defender.ipc_lost - attacker.ipc_lost),
        attacker=attacker,
        defender=defender,
        markers=muster.markers,
        notes=tuple(notes),
        messages=loaded.messages,
    )


def _side(
    loaded: Loaded, muster: Muster, outcome: Outcome, attacking: bool, order: Sequence[Loss]
) -> SideOdds:
    battle = muster.battle
    power, army = (
        (muster.attacker, battle.attacker) if attacking else (muster.defender, battle.defender)
    )
    units: Counter[str] = Counter()
    for troop in army.troops:
        units[troop.unit.name] += troop.number
    survivors = outcome.survivors(attacking=attacking)
    advances = loaded.theatre.game.advances
    return SideOdds(
        power=power.name,
        technologies=tuple(name for name, key in advances.items() if key in power.technologies),
        units=dict(units),
        order_of_losses=tuple((unit, number or 0) for unit, number in order),
        survivors={name: _rounded(number) for name, number in survivors.expected.items()},
        units_left=tuple(map(_rounded, survivors.by_number)),
        ipc_lost=_rounded(survivors.ipc_lost),
    )


def _rounded(number: float) -> float:
    return round(number, _DIGITS) + 0.0
