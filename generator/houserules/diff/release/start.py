"""The board and the start of the game: connections, units, money and relationships."""

from collections import Counter
from collections.abc import Iterator, Sequence

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Added, Changed, Difference
from houserules.diff.facts import NOBODY, OFF_THE_BOARD, Kind, Subject
from houserules.diff.release.entry import Remark
from houserules.game import Game
from houserules.meaning.words.phrase import Noun, Phrase, Slot, chain, name, number, phrase, slot
from houserules.meaning.words.speaker import spaced

_FEW_PLACES = 1


def connections(differences: Sequence[Difference], new: Game) -> Iterator[Remark]:
    """Each is told of the end that has more of them, so that a new territory takes one line."""
    own = [each for each in differences if each.subject.kind is Kind.CONNECTION]
    counts = Counter(end for each in own for end in each.subject[1:])
    for each in own:
        first, second = sorted(
            each.subject[1:], key=lambda end: (end in new.territories, -counts[end])
        )
        if first not in new.territories:
            said = phrase("the connections of {} go too", slot(Noun.PLACE, first, open=True))
            yield Remark(REMOVED, said, "", [each])
            continue
        action, adverb = (ADDED, "now") if isinstance(each, Added) else (REMOVED, "no longer")
        ends = slot(Noun.PLACE, first), slot(Noun.PLACE, second, open=True)
        yield Remark(
            action,
            phrase(f"{{}} is {adverb} next to {{}}", *ends),
            "connection",
            [each],
            f"{first} - {second}",
        )


def units(differences: Sequence[Difference]) -> Iterator[Remark]:
    by_unit: dict[tuple[str, str], list[Changed]] = {}
    for each in _changes(differences, Kind.STARTING_UNITS):
        by_unit.setdefault((each.subject.name, each.field.name), []).append(each)
    yield from _replacements(by_unit)
    forces: dict[tuple[str, str], list[Changed]] = {}
    for each in (change for changes in by_unit.values() for change in changes):
        forces.setdefault((each.subject.name, each.field.key), []).append(each)
    for (power, place), changes in sorted(forces.items()):
        gains = [(int(str(each.new)) - int(str(each.old)), each.field.name) for each in changes]
        amounts = (
            f"{abs(n)} {'more' if n > 0 else 'fewer'} {spaced(unit)}"
            for n, unit in sorted(gains, key=lambda gain: gain[0] < 0)
        )
        who = (
            phrase("{!} [starts|start]", slot(Noun.POWER, power))
            if power != NOBODY
            else "the board starts, unowned,"
        )
        where = (
            " to place"
            if place == OFF_THE_BOARD
            else phrase(" in {}", slot(Noun.PLACE, place, "each", True))
        )
        signs = {n > 0 for n, _ in gains}
        action = CHANGED if len(signs) > 1 else ADDED if True in signs else REMOVED
        said = chain(who, phrase(" with {}", slot(Noun.TEXT, amounts)), where)
        yield Remark(action, said, "starting position", changes, place)


def _replacements(by_unit: dict[tuple[str, str], list[Changed]]) -> Iterator[Remark]:
    """Takes out the units that a power has traded for another type, wherever they changed."""
    gone = {
        (power, tuple((each.field.key, each.old) for each in changes)): unit
        for (power, unit), changes in by_unit.items()
        if len(changes) > _FEW_PLACES and all(each.new == "0" for each in changes)
    }
    for (power, unit), changes in list(by_unit.items()):
        came = tuple((each.field.key, each.new) for each in changes if each.old == "0")
        if len(came) == len(changes) and (replaced := gone.pop((power, came), None)):
            covered = by_unit.pop((power, unit)) + by_unit.pop((power, replaced))
            who, new, old = (
                slot(Noun.POWER, power, open=True),
                slot(Noun.UNIT, unit),
                slot(Noun.UNIT, replaced),
            )
            places = slot(Noun.PLACE, (place for place, _ in came))
            said = phrase("{!} [starts|start] with {} in place of {} in {}", who, new, old, places)
            yield Remark(CHANGED, said, "starting position", covered)


def resources(differences: Sequence[Difference]) -> Iterator[Remark]:
    for each in _changes(differences, Kind.STARTING_RESOURCES):
        power, amount = slot(Noun.POWER, each.subject.name, open=True), number(str(each.new))
        said = phrase(
            "{!} [starts|start] with {} {} (was {})",
            power,
            amount,
            name(each.field.name),
            number(str(each.old)),
        )
        yield Remark(CHANGED, said, "starting treasury", [each], spaced(each.subject.name))


def relationships(differences: Sequence[Difference], old: Game, new: Game) -> Iterator[Remark]:
    own = _changes(differences, Kind.RELATIONSHIP)
    counts = Counter(end for each in own for end in each.subject[1:])
    pairs: dict[Subject, list[Changed]] = {}
    for each in own:
        pairs.setdefault(each.subject, []).append(each)
    for subject, changes in pairs.items():
        ends = sorted(
            subject[1:], key=lambda end: (end in new.players, end in old.players, -counts[end])
        )
        first, second = (slot(Noun.POWER, end, open=True) for end in ends)
        pair = " - ".join(map(spaced, ends))
        if ends[0] not in new.players:
            yield Remark(REMOVED, phrase("the relationships of {} go too", first), "", changes)
        elif ends[0] not in old.players:
            terms = name(new.starting_relationships.get(frozenset(ends), ""))
            said = phrase("{!} [starts|start] on {} terms with {}", first, terms, second)
            yield Remark(ADDED, said, "", changes)
        else:
            for each in changes:
                yield Remark(
                    CHANGED, _terms(each, first, second), "starting relationship", [each], pair
                )


def _terms(change: Changed, first: Slot, second: Slot) -> Phrase:
    if change.field.name != "type":
        since = Slot(Noun.NUMBER, (str(change.new),), was=(str(change.old),))
        return phrase("the terms of {} with {} date from round {}", first, second, since)
    now, was = (
        name("their alliances'" if value == change.field.default else str(value))
        for value in (change.new, change.old)
    )
    return phrase("{!} [starts|start] on {} terms with {} (was {})", first, now, second, was)


def _changes(differences: Sequence[Difference], kind: Kind) -> list[Changed]:
    return [each for each in differences if isinstance(each, Changed) and each.subject.kind is kind]
