"""Parts of the board that no unit can get to."""

from collections.abc import Iterator, Mapping, Sequence

from houserules.check.findings import Code, Fault, quoted, some
from houserules.check.subject import Subject


def faults(subject: Subject) -> Iterator[Fault]:
    game = subject.game
    islands = sorted(_islands(game.neighbours), key=len, reverse=True)[1:]
    scripted = _named_by_rules(subject) if islands else set()
    for island in islands:
        # Map makers cut territories off on purpose, as scenery or as counters for their triggers.
        if all(name in scripted or _is_impassable(subject, name) for name in island):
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


def _is_impassable(subject: Subject, name: str) -> bool:
    attachment = subject.game.territory(name)
    return attachment is not None and attachment.flag("isImpassable")


def _named_by_rules(subject: Subject) -> set[str]:
    return {
        name
        for trigger in subject.game.attachments_of("TriggerAttachment")
        for option in ("placement", "removeUnits", "changeOwnership", "territories")
        for name in subject.named_in(trigger, option)
    }
