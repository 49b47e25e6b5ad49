"""Full rounds by one of the engine's AIs, to catch what fails only in play."""

from collections.abc import Callable, Iterable

from houserules.engine import TripleA
from houserules.engine.faults import Crashed
from houserules.engine.records import Ai
from houserules.game import Game
from houserules.model.report import Compilation, NewUnit
from houserules.proof.geography import Geography
from houserules.proof.results import ComputerPlay
from houserules.wording import counted

_STRUCTURES_AND_SHIPS, _OTHERS = 1, 2


def play_rounds(
    triplea: TripleA,
    game: Game,
    compilation: Compilation | None,
    ai: Ai,
    rounds: int,
    on_round: Callable[[int], None],
) -> ComputerPlay:
    """Plays the game that is loaded. The AI buys few new units, so every power is given some."""
    driver = triplea.driver
    extra = compilation.steps if compilation else ()
    to_skip = {n for step in extra if step.computer_skips for ns in step.steps.values() for n in ns}
    for unit in _samples(compilation.units if compilation else ()):
        for power, territory, number in _deployment(game, unit):
            driver.board.put(territory, {unit: number}, power)
    driver.seat_computers(ai)
    position = driver.match.position()
    first = position.round
    stumbles: list[str] = []
    for done in range(rounds):
        on_round(done + 1)
        while position.round == first + done:
            step = game.steps[position.step].name
            moment = f"in round {done + 1}, step {step}"
            try:
                position, played = driver.play_step()
            except Crashed as crash:
                return ComputerPlay(done, f"{moment}: {crash}", tuple(stumbles))
            if played.moves and step in to_skip:
                fault = f"it made {counted(played.moves, 'move')} in a step that it should skip"
                return ComputerPlay(done, f"{moment}: {fault}", tuple(stumbles))
            if played.stumble:
                stumbles.append(f"{moment}: {played.stumble}")
    return ComputerPlay(rounds, None, tuple(stumbles))


def _samples(units: Iterable[NewUnit]) -> list[str]:
    """Of numbered divisions, two will do."""
    return [u.name for u in units if u.domain != "marker" and u.badge in (None, "1", "2")]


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
