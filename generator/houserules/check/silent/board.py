"""Parts of the board that no unit can get to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from houserules.check.findings import Code, Fault, quoted, some
from houserules.check.subject import Subject

_MOVES_MARKERS = ("removeUnits", "changeOwnership")


def faults(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    placed = Counter(placement.territory for placement in game.placements)
    islands = sorted(
        _islands(game.neighbours), key=partial(_importance, subject, placed), reverse=True
    )[1:]
    counters = _counter_territories(subject) if islands else set()
    for island in islands:
        if all(name in counters or _is_scenery(subject, name) for name in island):
            continue
        if len(island) == 1:
            message = f"{quoted(island[0])} has no connection"
        else:
            message = f"{some([quoted(name) for name in island])} connect only to each other"
        yield Fault(
            Code.UNREACHABLE_TERRITORY,
            f"{message}, so no unit can get there from the rest of the board",
            "Add the missing <connection>, or set isImpassable if it is only scenery.",
            game.territories[island[0]].element,
        )


def _importance(subject: Subject, placed: Counter[str], island: list[str]) -> tuple[int, int, int]:
    """The playing board has the most units and production. A score track may have more spaces."""
    attachments = filter(None, map(subject.game.territory, island))
    units = sum(placed[name] for name in island)
    return units, sum(each.number("production") for each in attachments), len(island)


def _islands(neighbours: Mapping[str, Sequence[str]]) -> Iterator[list[str]]:
    seen: set[str] = set()
    for start in neighbours:
        if start in seen:
            continue
        seen.add(start)
        island = [start]
        for name in island:
            fresh = [other for other in neighbours[name] if other not in seen]
            seen.update(fresh)
            island += fresh
        yield island


def _is_scenery(subject: Subject, name: str) -> bool:
    attachment = subject.game.territory(name)
    if attachment is None:
        return False
    is_land = not subject.game.territories[name].water
    return attachment.flag("isImpassable") or (is_land and not attachment.number("production"))


def _counter_territories(subject: Subject) -> set[str]:
    """Territories that rules use as counters, and empty capitals kept out of any enemy's reach."""
    game = subject.game
    capitals = {a.target for a in game.attachments_of("TerritoryAttachment") if a.text("capital")}
    return (capitals - {placement.territory for placement in game.placements}) | {
        name
        for kind in ("TriggerAttachment", "RulesAttachment")
        for attachment in game.attachments_of(kind)
        for option in attachment.options
        if option.name in _MOVES_MARKERS or option.name.endswith("PresenceTerritories")
        for name in option.value.split(":")
    }
