"""Full rounds by the engine's weak AI, to catch what fails only in play."""

from collections.abc import Callable, Iterable

from houserules.engine import TripleA
from houserules.engine.faults import Crashed
from houserules.game import Game
from houserules.proof.geography import Geography
from houserules.proof.results import ComputerPlay

_STRUCTURES_AND_SHIPS, _OTHERS = 1, 2


def play_rounds(
    triplea: TripleA,
    game: Game,
    new_units: Iterable[str],
    rounds: int,
    on_round: Callable[[int], None],
) -> ComputerPlay:
    """Plays the game that is loaded. The AI buys few new units, so every power is given some."""
    driver = triplea.driver
    for unit in new_units:
        for power, territory, number in _deployment(game, unit):
            driver.board.put(territory, {unit: number}, power)
    driver.seat_computers()
    position = driver.match.position()
    first = position.round
    stumbles: list[str] = []
    for played in range(rounds):
        on_round(played + 1)
        while position.round == first + played:
            moment = f"in round {played + 1}, step {game.steps[position.step].name}"
            try:
                position, stumble = driver.play_step()
            except Crashed as crash:
                return ComputerPlay(played, f"{moment}: {crash}", tuple(stumbles))
            if stumble:
                stumbles.append(f"{moment}: {stumble}")
    return ComputerPlay(rounds, None, tuple(stumbles))


def _deployment(game: Game, unit: str) -> Iterable[tuple[str, str, int]]:
    """For each power, its start position with most foreign units around, on land or at sea."""
    geography, abilities = Geography(game), game.unit(unit)
    at_sea = bool(abilities and abilities.flag("isSea"))
    fixed = bool(abilities and abilities.flag("isConstruction"))
    barred = set(abilities.names("unitPlacementRestrictions")) if abilities else set()
    present: dict[str, set[str]] = {}
    for placed in game.placements:
        if placed.owner:
            present.setdefault(placed.territory, set()).add(placed.owner)
    for power, player in game.players.items():
        friends = {p.name for p in game.players.values() if {*p.alliances} & {*player.alliances}}
        held = [
            name
            for name, owners in present.items()
            if power in owners and geography.is_sea(name) == at_sea and name not in barred
            if at_sea or game.owners.get(name) == power
        ]
        threats = {
            name: sum(
                bool(present.get(other, friends) - friends) for other in game.neighbours[name]
            )
            for name in held
        }
        if threats and not player.optional:
            front = max(threats, key=threats.__getitem__)
            yield power, front, _STRUCTURES_AND_SHIPS if at_sea or fixed else _OTHERS
