"""The starting units and money, and the game options."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from houserules import rules
from houserules.compile.edits.setup import properties_of, range_of
from houserules.diff.options import scalar
from houserules.diff.reading import NOT_RULES
from houserules.extract.findings import Rewriting, Topic
from houserules.game import MONEY, Game
from houserules.game.attachments import integer, to_number
from houserules.wording import listed, spoken

Stack = tuple[str | None, str | None]
"""An owner and a territory. Units with no territory are in hand."""
Piece = tuple[str, int, int]
"""A kind of unit, with its hits and its damage."""


def stacks_of(game: Game) -> dict[Stack, Counter[Piece]]:
    stacks: dict[Stack, Counter[Piece]] = defaultdict(Counter)
    for unit, territory, quantity, owner, element in game.placements:
        harm = to_number(element.get("hitsTaken")), to_number(element.get("unitDamage"))
        stacks[owner, territory][unit, *harm] += quantity
    for held in game.document.find_all("initialize/unitInitialize/heldUnits"):
        piece = held.get("unitType", ""), 0, 0
        stacks[held.get("player"), None][piece] += to_number(held.get("quantity"))
    return {stack: +pieces for stack, pieces in stacks.items() if +pieces}


def starting_units(now: Game, want: Game) -> Iterator[Rewriting]:
    old, new = stacks_of(now), stacks_of(want)
    for power, territory in {**new, **old}:
        pieces = new.get((power, territory), Counter())
        if pieces == old.get((power, territory)) or (power and power not in want.players):
            continue
        whole: dict[Any, int] = {
            unit: count for (unit, *harm), count in pieces.items() if not any(harm)
        }
        effects = [rules.StartingUnits(power, territory, whole, exactly=True)]
        for (unit, hits, damage), count in pieces.items():
            if harm_ := {word: n for word, n in (("hits", hits), ("damage", damage)) if n}:
                more: dict[str, Any] = harm_
                effects.append(rules.StartingUnits(power, territory, {unit: count}, **more))
        who = f"the {spoken(power)}" if power else "the neutrals"
        force = listed(f"{count} {spoken(unit)}" for (unit, _, _), count in pieces.items())
        sentence = f"T{who[1:]} start with {force or 'nothing'} in {territory or 'hand'}."
        yield Rewriting(Topic.SET_UP, sentence, effects, territory or "hand", who)


def money(now: Game, want: Game) -> Iterator[Rewriting]:
    for power, resource in {**want.starting_resources, **now.starting_resources}:
        total = want.starting_resources.get((power, resource), 0)
        is_there = power in want.players and resource in want.resources
        if is_there and 0 <= total != now.starting_resources.get((power, resource), 0):
            more: dict[str, Any] = {} if resource == MONEY else {"resource": resource}
            sum_ = f"{total} {'IPCs' if resource == MONEY else spoken(resource)}"
            effect = rules.StartingMoney(power, total=total, **more)
            yield Rewriting(
                Topic.MONEY,
                f"The {spoken(power)} start with {sum_}.",
                [effect],
                f"{spoken(power)} {sum_.removesuffix(' IPCs')}",
            )


class PropertyState(NamedTuple):
    value: str
    editable: bool
    between: tuple[int, int] | None


def changed_settings(now: Game, want: Game) -> dict[str, PropertyState]:
    """The variant's game options, where they differ."""
    specs = properties_of(now) | properties_of(want)

    def setting(game: Game, name: str) -> PropertyState:
        if (given := game.properties.get(name)) is None:
            return PropertyState(specs[name].default if name in specs else "false", False, None)
        is_number = integer(given.value) is not None
        return PropertyState(
            scalar(given.value), given.editable, range_of(name, game) if is_number else None
        )

    names = (name for name in {**want.properties, **now.properties} if name not in NOT_RULES)
    in_one_only = {
        name
        for name in now.properties.keys() ^ want.properties.keys()
        if scalar((now if name in now.properties else want).setting(name)) != "false"
    }
    return {
        name: new
        for name in names
        if (new := setting(want, name)) != setting(now, name) or name in in_one_only
    }


def options(now: Game, want: Game, known: Collection[str]) -> Iterator[Rewriting]:
    """`known` are the names that `GameProperty` takes."""
    for name, (text, editable, between) in changed_settings(now, want).items():
        number = integer(text)
        value = {"true": True, "false": False}.get(text, text if number is None else number)
        has_range = number is None or (between and between[0] <= number <= between[1])
        if name not in known or (editable and not has_range):
            continue
        more: dict[str, Any] = {"editable": True} if editable else {}
        if between and between != range_of(name, now):
            more["between"] = between
        effect = rules.GameProperty(name, value if name in want.properties else None, **more)
        state = {"true": "on", "false": "off"}.get(text)
        choice = " by default" * editable
        sentence = f"{name} is {state or text or 'blank'}{choice}."
        about, part = (name, state + choice) if state else (f"{name} to {text}", f"set{choice}")
        if name not in want.properties:
            about, part = name, "left out, and so as TripleA has them"
        yield Rewriting(Topic.OPTIONS, sentence, [effect], about, part)
