"""Territories, capitals and starting units that the engine's first steps fail on."""

from collections import defaultdict
from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted, shown
from houserules.check.subject import NEUTRAL, Subject
from houserules.game import StepKind
from houserules.game.parts import Placement

_CLASSIC_POWERS = {"Russians", "Germans", "British", "Japanese", "Americans"}


def faults(subject: Subject) -> Iterator[Fault]:
    yield from _bare_territories(subject)
    yield from _capitals(subject)
    afloat: dict[str, list[Placement]] = defaultdict(list)
    for placement in subject.game.placements:
        territory = subject.game.territories.get(placement.territory)
        if territory and territory.water and placement.quantity > 0:
            afloat[territory.name].append(placement)
    for placements in afloat.values():
        yield from _stranded(subject, placements)


def _bare_territories(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    for name, territory in game.territories.items():
        is_needed = not territory.water or game.owners.get(name, NEUTRAL) != NEUTRAL
        if is_needed and game.territory(name) is None:
            yield Fault(
                Code.BARE_TERRITORY,
                f"{quoted(name)} has no territoryAttachment, so TripleA cannot start the game",
                "Give it one, if only with a production of 0.",
                territory.element,
            )


def _capitals(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    playing = {step.player for step in game.steps}
    needs_all = _is_won_by_capitals(subject)
    for name, player in game.players.items():
        if not subject.capitals[name] and (needs_all or (name in playing and not player.optional)):
            fix = f'Give one of its territories <option name="capital" value="{shown(name)}"/>'
            yield Fault(
                Code.MISSING_CAPITAL,
                f"the player {quoted(name)} has no capital, so TripleA crashes in the first round",
                f"{fix}." if needs_all else f'{fix}, or give the player optional="true".',
                player.element,
            )


def _is_won_by_capitals(subject: Subject) -> bool:
    """TripleA applies Classic's victory to any game of its five powers under the oldest rules."""
    game = subject.game
    return (
        game.players.keys() == _CLASSIC_POWERS
        and not (game.is_on("WW2V2") or game.is_on("WW2V3"))
        and any(step.kind is StepKind.END_ROUND for step in game.steps)
    )


def _stranded(subject: Subject, placements: list[Placement]) -> Iterator[Fault]:
    units = [(p, unit) for p in placements if (unit := subject.game.unit(p.unit)) is not None]
    room = sum(
        p.quantity * max(unit.number("transportCapacity"), 0)
        for p, unit in units
        if unit.flag("isSea")
    )
    for placement, unit in units:
        if unit.flag("isSea") or unit.flag("isAir"):
            continue
        room -= placement.quantity * (cost := unit.number("transportCost"))
        if cost < 0 or room < 0:
            yield Fault(
                Code.STRANDED_UNIT,
                f"no transport can hold the {quoted(placement.unit)} that starts in "
                f"{quoted(placement.territory)}, so TripleA cannot start the game",
                "Place it on land, or give it a transportCost and a transport with room.",
                placement.element,
            )
            return
