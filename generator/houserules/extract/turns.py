"""Turns and phases. A step is known by its power and its phase, since its name may change."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from houserules import rules
from houserules.diff.options import scalar
from houserules.extract.findings import Rewriting, Topic, grouped, one_or_all, said
from houserules.game import Game, Step
from houserules.game.phases import PHASES, phase_of, turns_of
from houserules.wording import spoken

_MOST_PHASES_MOVED = 3


class StepPosition(NamedTuple):
    power: str | None
    phase: str
    nth: int


def slots(game: Game) -> dict[StepPosition, Step]:
    seen = Counter[tuple[str | None, str]]()
    found = {}
    for step in game.steps:
        seen[key := (step.player, phase_of(step))] += 1
        found[StepPosition(*key, seen[key])] = step
    return found


def same_order(now: Game, want: Game) -> bool:
    old, new = slots(now), slots(want)
    return [slot for slot in old if slot in new] == [slot for slot in new if slot in old]


def phases(now: Game, want: Game) -> Iterator[Rewriting]:
    old, new = slots(now), slots(want)
    gone = grouped(
        (slot.phase, slot.power)
        for slot in old
        if slot.nth == 1 and slot not in new and slot.phase in PHASES
        if slot.power and slot.power in want.players
    )
    for phase, powers in gone.items():
        effect = rules.RemovePhase(phase, powers=one_or_all(powers))
        yield Rewriting(Topic.TURNS, f"The {said(powers)} have no {phase} phase.", [effect])
    added: dict[tuple[str, str], list[str]] = {}
    for power in want.players:
        own = [slot for slot in new if slot.power == power]
        for before, slot in pairwise(own):
            is_plain = before.nth == slot.nth == 1 and {before.phase, slot.phase} <= {*PHASES}
            if slot not in old and is_plain and before in old and "bid" not in before.phase:
                added.setdefault((slot.phase, before.phase), []).append(power)
    for (phase, after), powers in added.items():
        sentence = f"The {said(powers)} have a {phase} phase after the {after}."
        yield Rewriting(
            Topic.TURNS, sentence, [rules.AddPhase(phase, after=after, powers=one_or_all(powers))]
        )


def order(now: Game, want: Game) -> Iterator[Rewriting]:
    yield from _turn_order(now, want, bids=False)
    yield from _turn_order(now, want, bids=True)
    yield from _phase_order(now, want)


def _turn_order(now: Game, want: Game, *, bids: bool) -> Iterator[Rewriting]:
    old, new = (
        [*dict.fromkeys(turn[0].player or "" for turn in turns_of(game.steps, bids=bids))]
        for game in (now, want)
    )
    old, new = [p for p in old if p in new and p], [p for p in new if p in old and p]
    if old == new:
        return
    more: dict[str, Any] = {"bids": True} if bids else {}
    act = "bid" if bids else "play"
    for at, power in enumerate(new):
        if [p for p in old if p != power] == [p for p in new if p != power]:
            side, other = ("after", new[at - 1]) if at else ("before", new[1])
            more[side] = other
            effect = rules.TurnOrder(power, **more)
            sentence = f"The {spoken(power)} {act} {side} the {spoken(other)}."
            yield Rewriting(Topic.TURNS, sentence, [effect])
            return
    sentence = f"The powers {act} in this order: {', '.join(map(spoken, new))}."
    yield Rewriting(Topic.TURNS, sentence, [rules.TurnOrder(new, **more)])


def _phase_order(now: Game, want: Game) -> Iterator[Rewriting]:
    old = {turn[0].player: turn for turn in turns_of(now.steps)}
    moves: dict[tuple[str, str, str], list[str]] = {}
    stays: list[set[str]] = []
    for turn in turns_of(want.steps):
        before = [(step.player, phase_of(step)) for step in old.get(turn[0].player, ())]
        after = [(step.player, phase_of(step)) for step in turn]
        before, after = [s for s in before if s in after], [s for s in after if s in before]
        own = list(_moves(before, after))
        for move in own:
            moves.setdefault(move, []).extend(
                {p: p for p, phase in after if p and phase == move[0]}
            )
        stays.append({phase for _, phase in after} - {move[0] for move in own})
    for (phase, side, other), powers in moves.items():
        is_general = sum(move[0] == phase for move in moves) == 1 and not any(
            {phase, other} <= unmoved for unmoved in stays
        )
        more: dict[str, Any] = {side: other} | (
            {} if is_general else {"powers": one_or_all(powers)}
        )
        whose = "" if is_general else f" of the {said(powers)}"
        sentence = f"The {phase} phase{whose} comes {side} the {other} phase."
        yield Rewriting(Topic.TURNS, sentence, [rules.PhaseOrder(phase, **more)])


def _moves(
    before: Sequence[tuple[str | None, str]], after: Sequence[tuple[str | None, str]]
) -> Iterator[tuple[str, str, str]]:
    """The fewest phases to move, each with the side and the phase where it goes."""
    phases = [*dict.fromkeys(phase for _, phase in after)]
    movable = [phase for phase in phases if phase in PHASES and phase != "combat move"]
    for size in range(_MOST_PHASES_MOVED + 1):
        for moved in combinations(movable, size):
            if [s for s in before if s[1] not in moved] == [s for s in after if s[1] not in moved]:
                for phase in moved:
                    if at := phases.index(phase):
                        other = phases[at - 1]
                        yield phase, "after", "combat move" if other == "airborne move" else other
                    else:
                        yield phase, "before", next(p for p in phases if p not in moved)
                return


def details(now: Game, want: Game) -> Iterator[Rewriting]:
    old = slots(now)
    changes: dict[tuple[str, tuple[tuple[str, Any], ...]], list[str]] = {}
    for slot, step in slots(want).items():
        if slot in old and slot.power:
            was = _settings(old[slot], now)
            changed = tuple((k, v) for k, v in _settings(step, want).items() if v != was[k])
            is_alone = slot.phase in PHASES and slot.nth == 1 and slot._replace(nth=2) not in old
            if changed:
                phase = slot.phase if is_alone else old[slot].name
                changes.setdefault((phase, changed), []).append(slot.power)
    for (phase, changed), powers in changes.items():
        is_general = len(powers) == sum(slot.phase == phase for slot in old) > 1
        more: dict[str, Any] = {} if is_general else {"powers": one_or_all(powers)}
        whose = "" if is_general else f" of the {said(powers)}"
        what, part = _told(*changed[0])
        effect = rules.ChangePhase(phase, **more | dict(changed))
        yield Rewriting(Topic.PHASES, f"The {phase} phase{whose} {what}.", [effect], phase, part)


def _told(setting: str, value: Any) -> tuple[str, str]:
    """What a phase does, and the kind of setting that says so."""
    match setting:
        case "name":
            return f"is called {value} in the game file", "names in the game file"
        case "title":
            return f"is called “{value}”" if value else "has its usual title", "titles"
        case "posted":
            what = f"{'offers' if value else 'does not offer'} to post the turn"
        case "shared_with":
            what = f"is played as one by the {said(value)}" if value else "is not shared"
        case _:
            what = f"posts the turns of the {said(value)}" if value else "posts only its own turn"
    return what, "settings for play by forum"


def _settings(step: Step, game: Game) -> dict[str, Any]:
    def powers(name: str) -> tuple[str, ...]:
        return tuple(filter(None, step.properties.get(name, "").split(":")))

    return {
        "name": step.name,
        "title": title_of(step, game),
        "shared_with": powers("combinedTurns"),
        "posted": scalar(step.properties.get("skipPosting", "")) != "true",
        "summary_of": powers("turnSummaryPlayers"),
    }


def title_of(step: Step, game: Game) -> str:
    """Empty where the step is called as its delegate is."""
    title, delegate = step.element.get("display", "").strip(), game.delegates.get(step.delegate)
    return "" if delegate and title == (delegate.element.get("display") or delegate.name) else title
