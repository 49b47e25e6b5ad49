"""Fires the triggers that bear on battles through two rounds in which nobody does anything.

That is how a game gives an option to one power only, or ties it to a tick-box or a condition. The
battles are those of the first round; the second shows what would be different by then.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from copy import copy
from functools import cache
from typing import NamedTuple

from houserules.game import Attachment, AttachmentKey, Game, Step, StepKind, vocabulary
from houserules.game.attachments import WrittenOption, spelled_out, to_number
from houserules.meaning.reading.predicates import tests_of
from houserules.odds.battle import NoOddsError
from houserules.odds.setup.start import StartingBoard
from houserules.odds.setup.technologies import at_the_start
from houserules.odds.setup.triggers import SUPPORT, Setting, Triggers, bears_on_battles

_MOST_CALLS = 100_000
_SETTLED_AT_LOAD = ("artillery", "artillerySupportable", "unitSupportCount")
"""The engine turns these into supports as it loads, so what a trigger does to them is not known."""

# A trigger without `when` has each of its effects in the step that is usual for that effect.
_WITH_TECHNOLOGY = frozenset(["unitType", "support", "tech"])
_WITH_COMBAT_MOVE = frozenset(["player", "territory", "territoryEffect"])
_WITH_END_OF_ROUND = frozenset(["activateTrigger"])
_ALL_EFFECTS = _WITH_TECHNOLOGY | _WITH_COMBAT_MOVE | _WITH_END_OF_ROUND

_Answers = dict[AttachmentKey, bool | None]


class StateAtBattle(NamedTuple):
    """How things stand as a power's battles begin."""

    rewritten: Mapping[AttachmentKey, Attachment]
    technologies: Mapping[str, frozenset[str]]
    unsettled: frozenset[Setting]
    """What may be otherwise at another time, or in another game."""


class DryRun:
    def __init__(
        self,
        game: Game,
        triggers: Triggers,
        board: StartingBoard,
        learned: Collection[tuple[str, str]],
    ) -> None:
        """`learned` are powers, each with a technology that it is to have had for a turn."""
        self._game, self._triggers, self._board, self._learned = game, triggers, board, learned
        self._technologies = {power: at_the_start(game, power) for power in game.players}
        self._rewritten: dict[AttachmentKey, Attachment] = {}
        self._doubtful: set[Setting] = set()
        self._spent: set[Attachment] = set()
        self._round = self._calls = 0
        self._tests = cache(tests_of)
        self._bearing = set(triggers.bearing)
        self._due: dict[str, list[Attachment]] = defaultdict(list)
        for trigger in triggers.bearing:
            for when in trigger.values("when") or [""]:
                self._due[when].append(trigger)

    def states(self) -> dict[str, StateAtBattle]:
        """For each power that has a battle step."""
        try:
            self._learn()
            first, second = self._play_round(), self._play_round()
        except RecursionError:
            raise self._endless() from None
        return {
            power: state._replace(
                unsettled=state.unsettled
                | self._doubtful
                | self._differences(state, second.get(power, state))
            )
            for power, state in first.items()
        }

    def _learn(self) -> None:
        self._round = 1
        for power, technology in self._learned:
            self._grant(power, [technology])
        asked = self._triggers.technologies_asked
        due = [t for t in self._due[""] if not (asked(t) or set()).isdisjoint(self._learned)]
        self._fire_those_due(due, _ALL_EFFECTS)
        self._round = 0

    def _play_round(self) -> dict[str, StateAtBattle]:
        self._round += 1
        states: dict[str, StateAtBattle] = {}
        for step in self._game.steps:
            if (step.max_run_count or self._round) < self._round:
                continue
            self._fire_those_due(self._due[f"before:{step.name}"], _ALL_EFFECTS)
            if effects := self._usual_effects(step):
                due = [t for t in self._due[""] if step.player in (t.target, None)]
                self._fire_those_due(due, effects)
            if step.kind is StepKind.BATTLE and step.player and step.player not in states:
                rewritten = {k: a for k, a in self._rewritten.items() if k.target_type != "player"}
                technologies = dict(self._technologies)
                states[step.player] = StateAtBattle(
                    rewritten, technologies, self._triggers.unsettled
                )
            self._fire_those_due(self._due[f"after:{step.name}"], _ALL_EFFECTS)
        while self._spent:
            self._use(self._spent.pop())
        return states

    def _usual_effects(self, step: Step) -> frozenset[str]:
        delegate = self._game.delegates.get(step.delegate)
        if delegate and delegate.kind == "TechActivationDelegate":
            return _WITH_TECHNOLOGY
        usual = {StepKind.COMBAT_MOVE: _WITH_COMBAT_MOVE, StepKind.END_ROUND: _WITH_END_OF_ROUND}
        return usual.get(step.kind, frozenset())

    def _fire_those_due(self, triggers: Iterable[Attachment], effects: frozenset[str]) -> None:
        """All are tested before any fires, and no condition is asked twice."""
        answers: _Answers = {}
        able = (trigger for trigger in map(self._now, triggers) if trigger.number("uses"))
        due = [t for t in able if self._holds(t, answers) and _needs_no_luck(t)]
        for trigger in due:
            self._change(trigger, effects)
        for trigger in due:
            if "activateTrigger" in effects:
                self._call_others(trigger, answers)
            if trigger.values("when"):
                self._use(trigger)
            elif effects & self._effects_of(trigger):
                self._spent.add(self._game.attachments[trigger.key])

    def _effects_of(self, trigger: Attachment) -> set[str]:
        changed = (key for c in self._triggers.changes(trigger) for key in c.attachments)
        return {key.target_type for key in changed} | trigger.settings.keys()

    def _call_others(self, caller: Attachment, answers: _Answers) -> None:
        for call in self._now(caller).values("activateTrigger"):
            called = self._triggers.called(call)
            if called is None or called not in self._bearing or call.count(":") != 5:
                continue
            _, times, *flags = call.split(":")
            uses_up, needs_uses, needs_conditions, needs_luck = (
                flag.lower() == "true" for flag in flags
            )
            if needs_conditions and not self._holds(self._now(called), answers):
                continue
            for _ in range(to_number(times)):
                self._calls += 1
                if self._calls > _MOST_CALLS:
                    raise self._endless()
                now = self._now(called)
                if (now.number("uses") or not needs_uses) and (
                    _needs_no_luck(now) or not needs_luck
                ):
                    self._change(now, _ALL_EFFECTS)
                    self._call_others(now, answers)
                    if uses_up:
                        self._use(now)

    def _holds(self, rule: Attachment, answers: _Answers) -> bool | None:
        """Of a trigger or a condition. None where it cannot be told."""
        if rule.key not in answers:
            answers[rule.key] = None
            parts = [self._holds(self._now(c), answers) for c in self._triggers.conditions_of(rule)]
            found = [_combined(parts, rule.text("conditionType"))]
            if rule.kind == "RulesAttachment":
                found = found if parts else []
                found += [rule.flag("switch"), _needs_no_luck(rule) or None]
                found += [
                    self._board.passes(test, self._round, self._technologies)
                    for test in self._tests(rule)
                ]
            elif not parts:
                found = [False]  # To a trigger, an empty list is false.
            if (answer := _combined(found, "AND")) is not None:
                answers[rule.key] = answer != rule.flag("invert")
        return answers[rule.key]

    def _change(self, trigger: Attachment, effects: frozenset[str]) -> None:
        for change in self._triggers.changes(trigger):
            for key in change.attachments:
                if change.option in _SETTLED_AT_LOAD:
                    self._doubtful.add((key, change.option))
                elif key.target_type in effects and (
                    key.target_type == "player" or bears_on_battles(change)
                ):
                    self._set(key, change.option, change.value, resets=change.resets)
        if "tech" in effects:
            for power in trigger.names("players") or [trigger.target]:
                self._grant(power, trigger.names("tech"))
                for name in trigger.names("support"):
                    self._lend(name.removeprefix("-"), power, gives=not name.startswith("-"))

    def _grant(self, power: str, names: Iterable[str]) -> None:
        keys = {self._game.advances.get(name, name) for name in names}
        self._technologies[power] = self._technologies.get(power, frozenset()) | keys

    def _lend(self, name: str, power: str, *, gives: bool) -> None:
        if support := self._triggers.named(SUPPORT, name):
            others = set(self._now(support).names("players")) - {power}
            powers = ":".join(sorted(others | {power} if gives else others))
            self._set(support.key, "players", powers, resets=True)

    def _use(self, trigger: Attachment) -> None:
        if (uses := self._now(trigger).number("uses")) > 0:
            self._set(trigger.key, "uses", str(uses - 1), resets=True)

    def _set(self, key: AttachmentKey, option: str, value: str, *, resets: bool) -> None:
        if key not in self._game.attachments:
            return
        old = self._now(self._game.attachments[key])
        specs, settings = vocabulary.options().get(old.kind, {}), dict(old.settings)
        for name, new in spelled_out(WrittenOption(option, value, old.element)):
            adds = not resets and name in specs and specs[name].repeat != "replaces"
            kept = [each for each in settings.pop(name, ()) if adds and each != new]
            if values := [*kept, new] if new else kept:
                settings[name] = values
        if settings != old.settings:
            self._rewritten[key] = copy(old)
            self._rewritten[key].settings = settings

    def _now(self, attachment: Attachment) -> Attachment:
        return self._rewritten.get(attachment.key, attachment)

    def _differences(self, one: StateAtBattle, other: StateAtBattle) -> set[Setting]:
        found: set[Setting] = set()
        for key in one.rewritten.keys() | other.rewritten.keys():
            first, second = (
                s.rewritten.get(key, self._game.attachments[key]) for s in (one, other)
            )
            options = first.settings.keys() | second.settings.keys()
            found.update((key, each) for each in options if _differ(first, second, each))
        return found

    def _endless(self) -> NoOddsError:
        return NoOddsError(
            f"the triggers that change battles in {self._game.name} call each other without end",
            hint="Use TripleA's battle calculator.",
        )


def _differ(one: Attachment, other: Attachment, option: str) -> bool:
    return set(one.names(option) or [one.text(option)]) != set(
        other.names(option) or [other.text(option)]
    )


def _needs_no_luck(rule: Attachment) -> bool:
    hits, _, sides = rule.text("chance").partition(":")
    return to_number(hits) >= to_number(sides)


def _combined(parts: list[bool | None], how: str) -> bool | None:
    """By a `conditionType`: all, any, or a number or range of them."""
    first, _, last = how.upper().partition("-")
    least, most = {"AND": (len(parts),) * 2, "OR": (1, len(parts))}.get(
        first, (to_number(first), to_number(last or first))
    )
    certain, unknown = parts.count(True), parts.count(None)
    answers = {least <= number <= most for number in range(certain, certain + unknown + 1)}
    return answers.pop() if len(answers) == 1 else None
