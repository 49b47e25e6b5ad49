"""Events and reminders: calls that are made at a moment of the turn."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.wiring import call
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.agenda import Agenda
from houserules.compile.mechanisms.notices import notice
from houserules.compile.mechanisms.routines import Calls, Routines
from houserules.compile.mechanisms.scenes import Case, Scene, await_scene, filled, without_blanks
from houserules.compile.mechanisms.sides import Sides
from houserules.compile.mechanisms.switches import Switch
from houserules.rules.events import Event, Moment, Reminder, Repeat

_WHOSE_TURN = {
    "own": "",
    "holder": ", in the turn of the enemy that holds the place",
    "both": ", in your turn and in that of the enemy that holds the place",
}

encodes(Repeat, Phase.EVENTS)(await_scene)


@encodes(Event, Phase.EVENTS)
def event(effect: Event, draft: Draft) -> None:
    scene = Scene(draft, effect, without_blanks(effect.title))
    _Happenings(scene, effect).write()
    scene.settle()
    when = effect.at.value + _WHOSE_TURN[effect.turn]
    draft.account.triggers("event", f"{scene.label}: TripleA plays this by itself {when}.")


class _Happenings:
    def __init__(self, scene: Scene, effect: Event) -> None:
        self._scene, self._draft, self._effect = scene, scene.draft, effect
        self._agenda = scene.draft.shared(Agenda)
        self._routines = scene.draft.shared(Routines)
        self._sides = scene.draft.shared(Sides)
        self._able = tuple(self._agenda.powers(effect.at))
        self._was_hostile = cache(self._watch)
        self._bodies: list[Calls] = []
        self._repeat: tuple[Repeat, list[str]] | None = None

    def write(self) -> None:
        scene, effect = self._scene, self._effect
        cases = scene.narrow(list(self._cases()))
        for account, repeat in scene.additions(Repeat, effect):
            scene.require_place(repeat)
            if self._repeat:
                raise repeat.error("is the second for this event")
            with scene.on_behalf_of(account, repeat, "repeat"):
                self._repeat = repeat, self._draft.names.units(repeat.per)
        times = self._repeat[0].at_most if self._repeat else 1
        beats = min(self._agenda.beats(effect.at, power) for power in {c.power for c in cases})
        beats = max(min(beats, times), 1) if effect.turn == "own" else 1
        # Triggers that look at the board can serve again once the engine has looked afresh.
        self._bodies = [scene.body(effect.then) for _ in range(max(-(-times // beats), 1))]
        calls: dict[tuple[str, bool, int], Calls] = defaultdict(list)
        for case, conditions in cases.items():
            plays = self._play(case, self._timely(case) + conditions, times, beats)
            for beat, made in enumerate(plays):
                calls[case.power, case.hosted, beat] += made
        for (power, hosted, beat), made in calls.items():
            self._schedule(power, hosted, beat, [*scene.late.bind_power(power), *made])

    def _cases(self) -> Iterator[Case]:
        effect, sides = self._effect, self._sides
        able = self._able
        places = self._draft.names.places(effect.places) if effect.places else [""]
        for power in (power for power in self._draft.names.powers(effect.powers) if power in able):
            for place in places:
                foes = set(sides.foes(power)) & set(sides.holders(place))
                if effect.turn != "holder" and (foes or effect.at is not Moment.CAPTURE):
                    yield Case(power, place, place)
                if effect.turn != "own" and foes & set(able):
                    yield Case(power, place, place, hosted=True)

    def _timely(self, case: Case) -> list[str]:
        if case.hosted:
            return [self._sides.mover_holds(case.place, self._able)]
        if self._effect.at is not Moment.CAPTURE:
            return []
        hostile = self._sides.enemy_holds(case.power, case.place) or ""
        lost = self._draft.wiring.condition(f"{case.place} fell", conditions=hostile, invert=True)
        was, routines = self._was_hostile(case.place), self._routines
        watching = [
            was.turn(False),
            *routines.of(f"Watch {case.place}", [was.turn(True)], [hostile]),
        ]
        self._agenda.at(Moment.BEFORE_COMBAT_MOVE, case.power, watching)
        return [was.name, lost]

    def _watch(self, place: str) -> Switch:
        return Switch(self._draft, f"{place} was hostile")

    def _play(self, case: Case, conditions: list[str], times: int, beats: int) -> Iterator[Calls]:
        """The calls of each beat. It counts down, so that no repeat can cancel a later one."""
        scene, label = self._scene, f"{self._scene.label} {case.place}"
        values = {"power": case.power, "place": case.place, "origin": case.origin}
        going_on = Switch(self._draft, f"{label} goes on") if beats > 1 else None
        per_beat = len(self._bodies)
        for beat in range(beats):
            calls = list(scene.afterwards) if beat == 0 else []
            counts = range(times - beat * per_beat, 0, -1)
            for count, body in zip(counts, self._bodies, strict=False):
                calls += self._routines.of(f"{label} {count}", body, self._enough(case, count))
            calls = scene.late.bind(values, calls)
            if going_on and beat in (0, beats - 1):
                calls.append(going_on.turn(beat == 0))
            yield self._routines.of(
                label, calls, [going_on.name] if going_on and beat else conditions
            )

    def _enough(self, case: Case, count: int) -> list[str]:
        if self._repeat is None:
            return []
        repeat, units = self._repeat
        return [self._sides.has(case.power, case.place, units, count, repeat.whose)]

    def _schedule(self, power: str, hosted: bool, beat: int, calls: Calls) -> None:
        at, label = self._effect.at, f"{self._scene.label} {power}"
        guards = [guard(power) for guard in self._scene.guards] if beat == 0 else []
        if not hosted:
            self._agenda.at(at, power, self._routines.of(label, calls, guards), beat)
            return
        calls = self._routines.of(label, calls, [self._sides.fights_mover(power), *guards])
        for host in self._agenda.powers(at):
            if host in self._sides.foes(power):
                self._agenda.at(at, host, calls)


@encodes(Reminder, Phase.EVENTS)
def reminder(effect: Reminder, draft: Draft) -> None:
    scene = Scene(draft, effect, f"Reminder of {draft.account.clause.id}")
    sides = draft.shared(Sides)
    if scene.blanks(effect, effect.text) - {"power"}:
        raise effect.error("is shown once for all its places, and so cannot name one")
    able = draft.shared(Agenda).powers(effect.at)
    powers = [power for power in draft.names.powers(effect.powers) if power in able]
    places = draft.names.places(effect.places) if effect.places else [""]
    cases = scene.narrow([Case(power, place, place) for power in powers for place in places])
    if scene.afterwards:
        raise effect.error("cannot keep count", "Use an Event with Tell(...).")
    for power in dict.fromkeys(case.power for case in cases):
        label = f"{scene.label} {power}"
        tests = [conditions for case, conditions in cases.items() if case.power == power]
        ways = [sides.all_of(label, each) for each in tests] if all(tests) else []
        due = sides.any_of(label, ways)
        key = notice(draft, filled(effect.text, power=power))
        shown = draft.wiring.trigger(
            label, power, conditions=[due] if due else [], notification=key
        )
        draft.shared(Agenda).at(effect.at, power, [call(shown, test_conditions=bool(due))])
    draft.account.remarks.append(f"TripleA reminds you of it {effect.at.value}.")
