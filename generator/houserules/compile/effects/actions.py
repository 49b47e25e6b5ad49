"""Actions: a button for each power and place, all leading to one set of triggers."""

from collections.abc import Iterator
from functools import partial

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.wiring import NEVER, after, before
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.agenda import Agenda
from houserules.compile.mechanisms.menus import Menu, Menus
from houserules.compile.mechanisms.notices import button
from houserules.compile.mechanisms.routines import Calls, Routines, counted_call
from houserules.compile.mechanisms.scenes import Case, Scene, await_scene, filled, without_blanks
from houserules.compile.mechanisms.sides import Sides
from houserules.compile.mechanisms.switches import Switch
from houserules.compile.mechanisms.targets import Targets
from houserules.rules.actions import Action, Aim, Only, When
from houserules.rules.roles import SHIPS, Place
from houserules.wording import counted

encodes(Aim, Phase.EVENTS)(await_scene)
encodes(Only, Phase.EVENTS)(await_scene)
encodes(When, Phase.EVENTS)(await_scene)


@encodes(Action, Phase.EVENTS)
def action(effect: Action, draft: Draft) -> None:
    units = [None] if effect.by is None else draft.names.units(effect.by)
    limit = _Limit(draft, effect)
    failures = []
    for unit in units:
        scene = Scene(draft, effect, without_blanks(effect.button), unit)
        try:
            _Buttons(scene, effect, limit).write(name_unit=len(units) > 1)
        except Missing as missing:
            failures.append(missing)
    if len(failures) == len(units):
        raise failures[0]
    draft.ai_warnings.append(
        "Computer players never take the actions that these rules offer with a button. What "
        "others do to them, and what happens by itself, works as usual."
    )


class _Limit:
    """Counts the clicks of a turn over all of an action's buttons."""

    def __init__(self, draft: Draft, effect: Action) -> None:
        self._draft, self._effect = draft, effect
        self._steps: set[str] = set()
        self._refill: Calls = []
        self.conditions: list[str] = []
        self.spend: Calls = []

    def watch(self, menu: Menu) -> None:
        if self._effect.per_turn is None:
            return
        if not self.conditions:
            self._wire(self._effect.per_turn)
        self._draft.shared(Agenda).on(before(sorted({*menu.names} - self._steps)), self._refill)
        self._steps.update(menu.names)

    def _wire(self, times: int) -> None:
        draft, label = self._draft, without_blanks(self._effect.button)
        left = Switch(draft, f"{label} is left")
        self.conditions = [left.name]
        self.spend, self._refill = [left.turn(False)], [left.turn(True)]
        if times > 1:
            # Only a trigger with a `when` loses a use at once.
            again = draft.wiring.trigger(
                f"{label} again", when=[NEVER], activateTrigger=self._refill
            )
            self.spend.append(counted_call(again, spending=True))
            refilled = draft.shared(Routines).rewrite(f"{label} anew", again, uses=times - 1)
            self._refill = [*self._refill, refilled]


class _Buttons:
    def __init__(self, scene: Scene, effect: Action, limit: _Limit) -> None:
        self._scene, self._draft, self._effect, self._limit = scene, scene.draft, effect, limit
        self._sides = scene.draft.shared(Sides)

    def write(self, *, name_unit: bool) -> None:
        scene, draft, effect = self._scene, self._draft, self._effect
        if effect.cost:
            scene.require_money()
        scene.blanks(effect, effect.button)
        scene.blanks(effect, effect.description)
        cases = scene.narrow(list(self._cases()))
        targets = self._targets()
        body = scene.body(effect.then)
        powers = list(dict.fromkeys(case.power for case in cases))
        menu = draft.shared(Menus).at(effect.at, powers)
        self._limit.watch(menu)
        body = [*self._limit.spend, *scene.afterwards, *body]
        body = draft.shared(Routines).of(f"{scene.label} is done", body)
        self._open_and_close(menu)
        suffix = f" ({draft.spoken(scene.unit or '')})" if name_unit else ""
        for case, conditions in cases.items():
            conditions = [menu.open.name, *self._limit.conditions, *self._able(case), *conditions]
            if targets is None:
                self._offer(case, case.place, suffix, conditions, body, effect.cost)
                continue
            for spot, there in targets.spots(case):
                offshore = "" if spot == case.place else f", against a ship in {spot}"
                aim = targets.take_aim(menu)
                self._offer(case, spot, suffix + offshore, [*conditions, there], aim, cost=0)
        if targets:
            targets.offer(menu, powers, body, effect.cost)
        scene.settle()
        draft.account.triggers("action")
        self._instruct(aims=targets is not None)

    def _open_and_close(self, menu: Menu) -> None:
        agenda = self._draft.shared(Agenda)
        for power, steps in menu.steps.items():
            # After any event of the same moment, which may be another power's.
            calls = self._scene.late.bind_power(power)
            self._draft.later(Phase.STEPS, partial(agenda.on, before(steps), calls))
        agenda.on(after(menu.names), self._scene.closing)

    def _cases(self) -> Iterator[Case]:
        draft, effect, unit = self._draft, self._effect, self._scene.unit
        able = draft.shared(Agenda).powers(effect.at)
        powers = [power for power in draft.names.powers(effect.powers) if power in able]
        if not self._scene.has_place:
            yield from map(Case, powers)
            return
        at_sea = unit is not None and draft.unit(unit).flag("isSea")
        places = draft.names.places(effect.places or (Place.SEA if at_sea else Place.LAND))
        if unit is None:
            yield from (Case(power, place, place) for power in powers for place in places)
            return
        routes = list(self._routes(places))
        for power in (power for power in powers if power in self._sides.fielders(unit)):
            for place, origin in routes:
                if self._sides.may_enter(power, place) and self._sides.may_enter(power, origin):
                    yield Case(power, place, origin)

    def _routes(self, places: list[str]) -> Iterator[tuple[str, str]]:
        """Each place, with each territory from which the unit can reach it."""
        reach, neighbours = self._effect.reach, self._draft.base.neighbours
        if reach == "here":
            return zip(places, places, strict=True)
        ground = set(self._draft.names.places(Place.LAND if reach == "overland" else Place.SEA))
        return ((place, name) for place in places for name in neighbours[place] if name in ground)

    def _able(self, case: Case) -> list[str]:
        """The unit is there, and if on a ship, in a sea zone without enemies."""
        if (unit := self._scene.unit) is None:
            return []
        conditions = [self._sides.has(case.power, case.origin, [unit])]
        if self._effect.reach == "ashore":
            ships = self._draft.names.units(SHIPS)
            conditions.append(
                self._sides.has(case.power, case.origin, ships, 1, "enemy", invert=True)
            )
        return conditions

    def _targets(self) -> Targets | None:
        targets = None
        for account, aim in self._scene.additions(Aim, self._effect):
            if targets is not None:
                raise aim.error("is the second for this action", "List all its targets in one.")
            with self._scene.on_behalf_of(account, aim, "target"):
                targets = Targets(self._scene, aim)
                self._scene.claim(
                    lambda account: account.instructions.append(
                        "After the first click a mark shows on the map, and the list holds the "
                        "enemy units under it. Click one, or Go back."
                    )
                )
            if targets is None:
                raise Missing(f'This game has no target for "{self._scene.label}".')
        return targets

    def _offer(
        self, case: Case, spot: str, suffix: str, conditions: list[str], calls: Calls, cost: int
    ) -> None:
        values = {"power": case.power, "place": case.place, "origin": case.origin}
        label = filled(self._effect.button, **values) + suffix
        words = [filled(self._effect.description, **values)]
        words += (caution(case) for caution in self._scene.cautions)
        text = button(self._draft, label, "\n".join(filter(None, words)), to_others=label)
        calls = self._scene.late.bind(values | {"spot": spot}, calls)
        self._draft.shared(Menus).offer(case.power, label, text, conditions, calls, cost)

    def _instruct(self, *, aims: bool) -> None:
        effect = self._effect
        shown = filled(effect.button, power="...", place="...", origin="...")
        opening, said = f"In the action step {effect.at.value}, ", self._draft.account.instructions
        words = f'click "{shown}"'
        words += " and then the target." if aims else "."
        if effect.cost:
            words += f" It costs {counted(effect.cost, 'IPC')}."
        if effect.per_turn is not None:
            times = "once" if effect.per_turn == 1 else f"{effect.per_turn} times"
            words += f" You may do so {times} a turn."
        if effect.reach == "ashore":
            words += " The unit must be aboard a ship, in a sea zone without enemy ships."
        if not said or not said[-1].startswith(opening):
            said.append(opening + words)
        elif words not in said[-1]:
            said[-1] += f" Or {words}"
