"""The second click of an action: picking one enemy unit.

The first click puts a marker where the target is. One condition for each owner and kind of unit
then asks whether such a unit stands with the marker, wherever on the map that is.
"""

from collections.abc import Iterator, Sequence

from houserules.compile.draft.parts import Counted
from houserules.compile.draft.wiring import call
from houserules.compile.mechanisms.markers import Markers
from houserules.compile.mechanisms.menus import Menu, Menus
from houserules.compile.mechanisms.notices import button
from houserules.compile.mechanisms.routines import Calls, Routines
from houserules.compile.mechanisms.scenes import Case, Scene
from houserules.compile.mechanisms.sides import Sides
from houserules.compile.mechanisms.switches import Switch
from houserules.rules.actions import Aim
from houserules.wording import spoken

_NOBODY = "Neutral"
"""The engine's own player. With the marker in its hands, no power's units are counted with it."""
_ALL = 99


class Targets:
    def __init__(self, scene: Scene, aim: Aim) -> None:
        self._scene, self._draft = scene, scene.draft
        self._account = scene.draft.account
        self._sides = scene.draft.shared(Sides)
        scene.require_place(aim)
        names = scene.draft.names
        self._offshore = names.units_if_any(aim.offshore)
        if aim.units is None:
            markers = {u.name for u in scene.draft.new_units.values() if u.domain == "marker"}
            game = scene.draft.game
            units = [unit for unit in game.units if unit not in markers and game.unit(unit)]
        else:
            units = (names.units_if_any if self._offshore else names.units)(aim.units)
        ships = [unit for unit in units if scene.draft.unit(unit).flag("isSea")]
        self._units = {False: [unit for unit in units if unit not in ships], True: units}
        scene.targets_in[True] += self._offshore
        for at_sea in {scene.draft.base.territories[case.place].water for case in scene.cases}:
            scene.targets_in[at_sea] += self._units[at_sea]
        self._marker = scene.draft.shared(Markers).add(
            "target",
            "Shows where you are picking a target. It goes once you have.",
            icon="crosshair",
        )
        self._aiming = Switch(scene.draft, f"{scene.label} is aimed")
        self._put = scene.late.trigger(
            "Mark", players=_NOBODY, placement=lambda spot: f"1:{spot}:{self._marker}"
        )
        self._lift = scene.late.trigger(
            "Lift the mark", players=_NOBODY, removeUnits=f"{_ALL}:all:{self._marker}"
        )
        scene.closing += [call(self._lift), self._aiming.turn(False)]

    def spots(self, case: Case) -> Iterator[tuple[str, str]]:
        """Where a target could be, each with the condition that one is."""
        base = self._draft.base
        seas = [name for name in base.neighbours[case.place] if base.territories[name].water]
        here = self._units[base.territories[case.place].water]
        for spot, units in [(case.place, here), *((sea, self._offshore) for sea in seas)]:
            if units:
                with self._draft.booked_to(self._account):
                    there = self._sides.has(case.power, spot, units, whose="enemy")
                yield spot, there

    def take_aim(self, menu: Menu) -> Calls:
        calls = [call(self._put), menu.open.turn(False), self._aiming.turn(True)]
        return self._draft.shared(Routines).of(f"{self._scene.label} takes aim", calls)

    def offer(self, menu: Menu, powers: Sequence[str], body: Calls, cost: int) -> None:
        draft, scene, menus = self._draft, self._scene, self._draft.shared(Menus)
        with draft.booked_to(self._account):
            back = [call(self._lift), self._aiming.turn(False), menu.open.turn(True)]
            back = draft.shared(Routines).of(f"{scene.label} has aimed", back)
            for power in powers:
                for victim, unit in self._pairs(power):
                    label = f"{scene.label}: {draft.spoken(unit)} ({spoken(victim)})"
                    conditions = [self._aiming.name, self._marked(victim, unit)]
                    conditions += self._sides.at_war(power, victim)
                    calls = scene.late.bind({"victim": victim, "target": unit}, [*back, *body])
                    text = button(draft, label, "Make this the target.", to_others=label)
                    menus.offer(power, f"Aim {label}", text, conditions, calls, cost)
                text = button(draft, "Go back", "Pick no target. Nothing happens.")
                menus.offer(power, "Go back", text, [self._aiming.name], back)

    def _pairs(self, power: str) -> Iterator[tuple[str, str]]:
        for unit in self._scene.targets:
            owners = self._sides.fielders(unit)
            yield from ((victim, unit) for victim in self._sides.foes(power) if victim in owners)

    def _marked(self, victim: str, unit: str) -> str:
        together: list[Counted] = [(self._marker, 1), (unit, 1)]
        return self._draft.wiring.condition(
            f"{victim} {unit} marked",
            players=f"{victim}:{_NOBODY}",
            directPresenceTerritories=("map", 1),
            unitPresence=together,
        )
