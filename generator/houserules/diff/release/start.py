"""The board and the start of the game: connections, units, money and relationships."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Added, Changed, Difference
from houserules.diff.facts import NOBODY, OFF_THE_BOARD, SubjectKind, Thing
from houserules.diff.release.entry import LoneBullet
from houserules.game import Game
from houserules.meaning.words.phrase import (
    Blank,
    Noun,
    Phrase,
    chain,
    name,
    number,
    phrase,
    slot,
    text,
)
from houserules.meaning.words.speaker import spaced

_FEW_PLACES = 1


def renamings(names: Mapping[str, str]) -> Iterator[LoneBullet]:
    for old, new in sorted(names.items()):
        both = text(old), text(new)
        as_item = phrase("renamed:"), phrase("{} to {}", *both)
        yield LoneBullet(CHANGED, phrase("{} is now called {}", *both), "name", (), new, as_item)


def connections(differences: Sequence[Difference], new: Game) -> Iterator[LoneBullet]:
    """Each is told of the end that has more of them, so that a new territory takes one line."""
    own = [each for each in differences if each.subject.kind is SubjectKind.CONNECTION]
    counts = Counter(end for each in own for end in each.subject[1:])
    for each in own:
        first, second = sorted(
            each.subject[1:], key=lambda end: (end in new.territories, -counts[end])
        )
        if first not in new.territories:
            said = phrase("the connections of {} go too", slot(Noun.PLACE, first, open=True))
            yield LoneBullet(REMOVED, said, "", [each])
            continue
        action, adverb = (ADDED, "now") if isinstance(each, Added) else (REMOVED, "no longer")
        ends = slot(Noun.PLACE, first), slot(Noun.PLACE, second, open=True)
        said = phrase(f"{{}} is {adverb} next to {{}}", *ends)
        as_item = phrase(f"{adverb} adjacent:"), phrase("{} to {}", *ends)
        yield LoneBullet(action, said, "connection", [each], f"{first} - {second}", as_item)


def units(differences: Sequence[Difference], new: Game) -> Iterator[LoneBullet]:
    by_unit: dict[tuple[str, str], list[Changed]] = {}
    places = {*new.territories, OFF_THE_BOARD}
    for each in _changes(differences, SubjectKind.STARTING_UNITS):
        if each.new == "0" and each.field.key not in places:
            said = phrase("the units in {} go too", slot(Noun.PLACE, each.field.key, open=True))
            yield LoneBullet(REMOVED, said, "", [each])
        else:
            by_unit.setdefault((each.subject.name, each.field.name), []).append(each)
    yield from _replacements(by_unit)
    forces: dict[tuple[str, str], list[Changed]] = {}
    for each in (change for changes in by_unit.values() for change in changes):
        forces.setdefault((each.subject.name, each.field.key), []).append(each)
    yield from _handovers(forces, new)
    for (power, place), changes in sorted(forces.items()):
        gains = sorted(_gains(changes), key=lambda gain: gain[0] < 0)
        amounts = (f"{abs(n)} {'more' if n > 0 else 'fewer'} {spaced(unit)}" for n, unit in gains)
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
        opening = phrase("{}:", slot(Noun.POWER, "unowned" if power == NOBODY else power))
        item = phrase(
            "{} {}",
            slot(Noun.PLACE, "to place" if place == OFF_THE_BOARD else place, "named", True),
            text(", ".join(f"{n:+} {spaced(unit)}" for n, unit in gains)),
        )
        yield LoneBullet(action, said, "starting position", changes, place, (opening, item))


def _gains(changes: list[Changed]) -> list[tuple[int, str]]:
    return [(int(str(each.new)) - int(str(each.old)), each.field.name) for each in changes]


def _handovers(forces: dict[tuple[str, str], list[Changed]], new: Game) -> Iterator[LoneBullet]:
    """Takes out the places in which all of one power's units have gone to another."""
    present = {(each.owner or NOBODY, each.territory) for each in new.placements}
    lost = {
        (place, frozenset((-n, unit) for n, unit in _gains(changes))): power
        for (power, place), changes in forces.items()
        if (power, place) not in present and place != OFF_THE_BOARD
    }
    for power, place in sorted(forces.keys() & present):
        if loser := lost.pop((place, frozenset(_gains(forces[power, place]))), None):
            covered = forces.pop((power, place)) + forces.pop((loser, place))
            said = phrase(
                "{!} [starts|start] with the units that {} had in {}",
                slot(Noun.POWER, power),
                slot(Noun.POWER, loser),
                slot(Noun.PLACE, place, open=True),
            )
            yield LoneBullet(CHANGED, said, "starting position", covered, place)


def _replacements(by_unit: dict[tuple[str, str], list[Changed]]) -> Iterator[LoneBullet]:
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
            yield LoneBullet(CHANGED, said, "starting position", covered)


def resources(differences: Sequence[Difference]) -> Iterator[LoneBullet]:
    for each in _changes(differences, SubjectKind.STARTING_RESOURCES):
        power, was = slot(Noun.POWER, each.subject.name, open=True), number(str(each.old))
        amount = slot(Noun.FORCE, f"{each.new}:{each.field.name}")
        said = phrase("{!} [starts|start] with {} (was {})", power, amount, was)
        as_item = phrase("at the start:"), phrase("{} {} (was {})", power, amount, was)
        yield LoneBullet(
            CHANGED, said, "starting treasury", [each], spaced(each.subject.name), as_item
        )


def relationships(differences: Sequence[Difference], old: Game, new: Game) -> Iterator[LoneBullet]:
    own = _changes(differences, SubjectKind.RELATIONSHIP)
    counts = Counter(end for each in own for end in each.subject[1:])
    pairs: dict[Thing, list[Changed]] = {}
    for each in own:
        pairs.setdefault(each.subject, []).append(each)
    for subject, changes in pairs.items():
        ends = sorted(
            subject[1:], key=lambda end: (end in new.players, end in old.players, -counts[end])
        )
        first, second = (slot(Noun.POWER, end, open=True) for end in ends)
        pair = " - ".join(map(spaced, ends))
        if ends[0] not in new.players:
            yield LoneBullet(REMOVED, phrase("the relationships of {} go too", first), "", changes)
        elif ends[0] not in old.players:
            terms = name(new.starting_relationships.get(frozenset(ends), ""))
            said = phrase("{!} [starts|start] on {} terms with {}", first, terms, second)
            as_item = (
                phrase("{!} [starts|start] on", first),
                phrase("{} terms with {}", terms, second),
            )
            yield LoneBullet(ADDED, said, "", changes, as_item=as_item)
        else:
            for each in changes:
                yield LoneBullet(
                    CHANGED, _terms(each, first, second), "starting relationship", [each], pair
                )


def _terms(change: Changed, first: Blank, second: Blank) -> Phrase:
    if change.field.name != "type":
        since = Blank(Noun.NUMBER, (str(change.new),), was=(str(change.old),))
        return phrase("the terms of {} with {} date from round {}", first, second, since)
    now, was = (
        name("their alliances'" if value == change.field.default else str(value))
        for value in (change.new, change.old)
    )
    return phrase("{!} [starts|start] on {} terms with {} (was {})", first, now, second, was)


def _changes(differences: Sequence[Difference], kind: SubjectKind) -> list[Changed]:
    return [each for each in differences if isinstance(each, Changed) and each.subject.kind is kind]
