"""Territories, borders, canals and owners."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from houserules import rules
from houserules.extract.findings import Rewriting, Topic, grouped, one_or_all, said, verb
from houserules.game import Game
from houserules.wording import counted, spoken


def territories(now: Game, want: Game) -> Iterator[Rewriting]:
    if gone := [name for name in now.territories if name not in want.territories]:
        sentence = f"{verb(gone, 'is', 'are')} gone."
        yield Rewriting(
            Topic.TERRITORIES, sentence, [rules.RemoveTerritory(one_or_all(gone))], part="gone"
        )
    for name, territory in want.territories.items():
        if name not in now.territories:
            neighbours = [other for other in want.neighbours[name] if other != name]
            value = _number(want, name, "production")
            more: dict[str, Any] = {"value": value, "water": territory.water}
            effect = rules.AddTerritory(name, neighbours, **{k: v for k, v in more.items() if v})
            yield Rewriting(
                Topic.TERRITORIES,
                f"{name} is new, beside {said(neighbours) or 'nothing'}.",
                [effect],
                name,
            )


def borders(now: Game, want: Game) -> Iterator[Rewriting]:
    for effect, has, lacks, words in (
        (rules.Connect, want, now, "borders on"),
        (rules.Disconnect, now, want, "no longer borders on"),
    ):
        shared = [name for name in want.territories if name in now.territories]
        pairs = [
            (name, other)
            for name in shared
            for other in has.neighbours[name]
            if name < other and other in lacks.territories and other not in lacks.neighbours[name]
        ]
        often = Counter(name for pair in pairs for name in pair)
        by_hub = grouped((b, a) if often[b] > often[a] else (a, b) for a, b in pairs)
        for name, others in by_hub.items():
            sentence = f"{name} {words} {said(others)}."
            yield Rewriting(Topic.BORDERS, sentence, [effect(name, one_or_all(others))], name)


def values(now: Game, want: Game) -> Iterator[Rewriting]:
    for value, names in sorted(_changed_numbers(now, want, "production").items()):
        if value >= 0:
            sentence = f"{verb(names, 'is', 'are')} worth {counted(value, 'IPC')}."
            effect = rules.TerritoryValue(one_or_all(names), value)
            yield Rewriting(Topic.VALUES, sentence, [effect], f"{value} for {said(names)}")


def places(now: Game, want: Game) -> Iterator[Rewriting]:
    for power, names in _changed(now, want, "capital").items():
        for name in names:
            whose = f"a capital of the {spoken(power)}" if power else "no capital"
            yield Rewriting(
                Topic.PLACES, f"{name} is {whose}.", [rules.Capital(power or None, name)], name
            )
    for cities, names in _changed_numbers(now, want, "victoryCity").items():
        count = counted(cities, "victory city", "victory cities") if cities else "no victory city"
        effect = rules.VictoryCity(one_or_all(names), *[max(cities, 0)] * (cities != 1))
        yield Rewriting(
            Topic.PLACES, f"{verb(names, 'has', 'each have')} {count}.", [effect], part="cities"
        )
    for closed, names in _changed_numbers(now, want, "isImpassable").items():
        sentence = f"{verb(names, 'is', 'are')} {'' if closed else 'no longer '}impassable."
        closing = rules.Impassable(one_or_all(names), *[False] * (not closed))
        yield Rewriting(Topic.PLACES, sentence, [closing], part="closed")


def canals(now: Game, want: Game) -> Iterator[Rewriting]:
    old, new = (
        grouped((end.text("canalName"), end) for end in game.attachments_of("CanalAttachment"))
        for game in (now, want)
    )
    for name in old:
        if name not in new:
            yield Rewriting(Topic.CANALS, f"There is no {name}.", [rules.RemoveCanal(name)])
    for name, ends in new.items():
        # Raw edits would have to write a canal under any other name all over again.
        plain = all(
            end.name == "canalAttachment"
            and end.settings.keys() == {"canalName", "landTerritories"}
            for end in ends
        )
        if len(ends) == 2 and plain and name not in old:
            zones, land = (ends[0].target, ends[1].target), ends[0].names("landTerritories")
            sentence = f"Ships pass between {said(zones)} only if their side holds {said(land)}."
            yield Rewriting(
                Topic.CANALS, sentence, [rules.Canal(name, zones, held_by=one_or_all(land))]
            )


def owners(now: Game, want: Game) -> Iterator[Rewriting]:
    changed = grouped(
        (want.owners.get(name), name)
        for name in want.territories
        if want.owners.get(name) != now.owners.get(name)
    )
    for power, names in changed.items():
        who = f"The {spoken(power)} start" if power else "Nobody starts"
        effect = rules.StartingOwner(power, one_or_all(names))
        sentence = f"{who} with {said(names)}."
        yield Rewriting(Topic.OWNERS, sentence, [effect], spoken(power or "neutrals"))
    for first, names in _changed(now, want, "originalOwner").items():
        whom = f"the {spoken(first)}" if first else "whoever starts there"
        sentence = f"When liberated, {verb(names, 'goes', 'go')} to {whom}."
        back = rules.OriginalOwner(first or None, one_or_all(names))
        yield Rewriting(Topic.ORIGINAL_OWNERS, sentence, [back], spoken(first or "first owners"))


def _changed(now: Game, want: Game, option: str) -> dict[str, list[str]]:
    def text(game: Game, name: str) -> str:
        return options.text(option) if (options := game.territory(name)) else ""

    return grouped((text(want, n), n) for n in want.territories if text(want, n) != text(now, n))


def _changed_numbers(now: Game, want: Game, option: str) -> dict[int, list[str]]:
    pairs = ((_number(want, name, option), name) for name in want.territories)
    return grouped((number, name) for number, name in pairs if number != _number(now, name, option))


def _number(game: Game, name: str, option: str) -> int:
    return options.number(option) if (options := game.territory(name)) else 0
