"""New powers, alliances and relationships."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from houserules import rules
from houserules.extract.findings import Rewriting, Topic, grouped, one_or_all, said
from houserules.game import Game
from houserules.game.attachments import to_number
from houserules.game.phases import PHASES, phase_of
from houserules.wording import spoken


def new_powers(now: Game, want: Game) -> Iterator[Rewriting]:
    for name, player in want.players.items():
        if name in now.players:
            continue
        more: dict[str, Any] = {}
        if like := _most_like(name, now, want):
            more["like"] = like
        if {*player.alliances} != {*(now.players[like].alliances if like else ())}:
            more["alliance"] = one_or_all(player.alliances)
        stems = Counter(
            step.name.removesuffix(PHASES[phase].suffix)
            for step in want.steps
            if step.player == name and (phase := phase_of(step)) in PHASES
        )
        for stem, _ in stems.most_common(1):
            if stem and stem != name[0].lower() + name[1:]:
                more["steps_named"] = stem
        side = f", on the side of the {said(player.alliances)}" if player.alliances else ""
        sentence = f"The {spoken(name)} are a new power{side}."
        yield Rewriting(Topic.POWERS, sentence, [rules.AddPower(name, **more)], spoken(name))


def _most_like(name: str, now: Game, want: Game) -> str | None:
    def traits(game: Game, power: str) -> set[object]:
        steps = [(phase_of(step), step.delegate) for step in game.steps if step.player == power]
        return {*steps, game.player_frontiers.get(power), game.players[power].alliances}

    own = traits(want, name)
    closest = min(now.players, key=lambda power: len(traits(now, power) ^ own), default=None)
    return closest if any(step.player == name for step in want.steps) else None


def alliances(now: Game, want: Game) -> Iterator[Rewriting]:
    changed = grouped(
        (player.alliances, name)
        for name, player in want.players.items()
        if name in now.players and {*player.alliances} != {*now.players[name].alliances}
    )
    for names, powers in changed.items():
        side = f"the alliance {said(names)}" if names else "no alliance"
        effect = rules.JoinAlliance(one_or_all(powers), one_or_all(names))
        yield Rewriting(
            Topic.ALLIANCES, f"The {said(powers)} are in {side}.", [effect], said(powers)
        )


def relationships(now: Game, want: Game) -> Iterator[Rewriting]:
    old, order = relationships_of(now), list(want.players)
    changed = {p: how for p, how in relationships_of(want).items() if how != old.get(p)}
    often = Counter(power for pair in changed for power in pair)
    groups = grouped(
        ((first, *how), second)
        for pair, how in changed.items()
        if len(pair) == 2 and pair <= {*order}
        for first, second in [sorted(pair, key=lambda power: (-often[power], order.index(power)))]
    )
    for (power, kind, since), others in groups.items():
        more = {} if since == 1 else {"since": since}
        effect = rules.StartingRelationship(power, one_or_all(others), kind, **more)
        sentence = f"The {spoken(power)} start on {spoken(kind)} terms with the {said(others)}."
        yield Rewriting(Topic.RELATIONSHIPS, sentence, [effect], spoken(power))


def relationships_of(game: Game) -> dict[frozenset[str], tuple[str, int]]:
    return {
        frozenset((e.get("player1", ""), e.get("player2", ""))): (
            e.get("type", ""),
            to_number(e.get("roundValue")),
        )
        for e in game.document.find_all("initialize/relationshipInitialize/relationship")
    }
