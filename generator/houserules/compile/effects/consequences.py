"""Messages, IPCs, and units that come and go."""

from functools import cache

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Part
from houserules.compile.draft.wiring import call
from houserules.compile.effects.tokens import Tokens
from houserules.compile.mechanisms.agenda import Agenda
from houserules.compile.mechanisms.bindings import Late
from houserules.compile.mechanisms.notices import notice
from houserules.compile.mechanisms.picks import Candidate, Picks, cheapest_first
from houserules.compile.mechanisms.routines import Calls, Routines
from houserules.compile.mechanisms.scenes import Scene, carries_out, filled, mistake, without_blanks
from houserules.compile.mechanisms.sides import Sides
from houserules.game import MONEY
from houserules.rules.consequences import Cue, DestroyTarget, Gain, Lose, Put, Receive, Remove, Tell
from houserules.rules.declaration import Declaration
from houserules.rules.events import Moment
from houserules.rules.pieces import Units
from houserules.rules.tokens import Token

_SHARED_PAST = 1500
"""Pick lists with more entries in all than this are shared by allies, unless `--exact`."""


@carries_out(Cue)
def cue(consequence: Cue, scene: Scene) -> Calls:
    return scene.draft.shared(Routines).of(consequence.name, scene.follow(consequence))


@carries_out(Tell)
def tell(consequence: Tell, scene: Scene) -> Calls:
    return [tell_all(consequence, scene, consequence.text)]


def tell_all(source: Declaration, scene: Scene, text: str) -> str:
    draft, blanks = scene.draft, scene.blanks(source, text)

    def key(**values: str) -> str:
        return notice(draft, filled(text, **values))

    wording: str | Late
    if not blanks:
        wording = key()
    elif blanks == {"power"}:
        wording = lambda power: key(power=power)  # noqa: E731
    elif blanks == {"place"}:
        wording = lambda place: key(place=place)  # noqa: E731
    else:
        wording = lambda power, place, origin: key(power=power, place=place, origin=origin)  # noqa: E731
    label = " ".join(without_blanks(text).partition(":")[0].split()[:8])
    return call(
        scene.late.trigger(label, players=":".join(draft.base.players), notification=wording)
    )


@carries_out(Lose)
@carries_out(Gain)
def change_treasury(consequence: Gain, scene: Scene) -> Calls:
    scene.require_money()
    amount = -consequence.ipcs if isinstance(consequence, Lose) else consequence.ipcs
    label = f"{'Lose' if amount < 0 else 'Gain'} {consequence.ipcs} IPCs"
    whose: Late = lambda power: power  # noqa: E731
    if consequence.whose == "enemy" and scene.targets:
        whose = lambda victim: victim  # noqa: E731
    elif consequence.whose == "enemy":
        scene.require_place(consequence)
        return [_from_the_holder(scene, label, amount)]
    return [call(scene.late.trigger(label, players=whose, resource=MONEY, resourceCount=amount))]


def _from_the_holder(scene: Scene, label: str, amount: int) -> str:
    draft, sides = scene.draft, scene.draft.shared(Sides)

    @cache
    def pay(foe: str) -> Calls:
        return [call(draft.wiring.trigger(label, foe, resource=MONEY, resourceCount=amount))]

    def if_held(power: str, place: str) -> Calls:
        return [
            name
            for foe in sides.foes(power)
            if foe in sides.holders(place)
            for name in draft.shared(Routines).of(
                f"{label} {place}", pay(foe), [sides.holds(foe, place), *sides.at_war(power, foe)]
            )
        ]

    return scene.late.choose(label, if_held)


@carries_out(Remove)
def remove(consequence: Remove, scene: Scene) -> Calls:
    draft, count = scene.draft, consequence.count
    scene.require_place(consequence)
    if isinstance(consequence.units, Token):
        return draft.shared(Tokens).remove(consequence.units, scene, count)
    if consequence.units is None:
        unit = scene.require_unit(consequence)
        where: Late = lambda origin: f"{count}:{origin}:{unit}"  # noqa: E731
    else:
        unit, *dearer = units = cheapest_first(draft, draft.names.units(consequence.units))
        if dearer or consequence.whose == "enemy":
            return [_pick(scene, units, consequence) for _ in range(count)]
        where = lambda place: f"{count}:{place}:{unit}"  # noqa: E731
    return [
        call(scene.late.trigger(f"Take {unit}", players=lambda power: power, removeUnits=where))
    ]


def _pick(scene: Scene, units: list[str], consequence: Remove) -> str:
    draft, sides = scene.draft, scene.draft.shared(Sides)
    scene.looks += 1

    def owners(power: str, place: str) -> tuple[str, ...]:
        return (power,) if consequence.whose == "own" else tuple(sides.garrisons(power, place))

    pairs = {(case.power, case.place) for case in scene.cases}
    entries = len(units) * sum(len(owners(*pair)) for pair in pairs)
    # Where one power acts at a time and wars never change, allies lose nothing by sharing a list.
    overlap = any(case.hosted for case in scene.cases)
    faithful = draft.exact or entries <= _SHARED_PAST or consequence.whose == "own"
    if not faithful and overlap:
        scene.differs(
            "shared-pick-list",
            "Where this happens for two powers in one place at the same moment, both take from "
            "the same enemy. If the first took its last such unit, the second takes none, even if "
            "another enemy has one there.",
            better_with="--exact",
        )
    if not faithful and sides.shifting:
        scene.differs(
            "shared-pick-list",
            "The unit can be taken from any power outside your alliance that has one there, even "
            "if you are not yet at war with it.",
            better_with="--exact",
        )

    @cache
    def pick_list(place: str, among: tuple[str, ...], power: str | None) -> Calls:
        def at_war(owner: str) -> list[str]:
            return sides.at_war(power, owner) if power and owner != power else []

        candidates = [
            Candidate(owner, unit, place, at_war(owner))
            for unit in units
            for owner in among
            if owner in sides.fielders(unit)
        ]
        return draft.shared(Picks).remove_first(f"A unit in {place}", candidates)

    own_list = faithful and (overlap or sides.shifting)
    return scene.late.choose(
        "Pick",
        lambda power, place: pick_list(place, owners(power, place), power if own_list else None),
    )


@carries_out(DestroyTarget)
def destroy_target(consequence: DestroyTarget, scene: Scene) -> Calls:
    draft = scene.draft
    if not scene.targets:
        raise mistake(draft, consequence, "has no target: give its action an Aim(...)")

    def destroyer(unit: str) -> Calls:
        def at(spot: str) -> str | None:
            water = draft.base.territories[spot].water
            return f"1:{spot}:{unit}" if unit in scene.targets_in[water] else None

        label = f"Destroy {unit}"
        return [call(scene.late.trigger(label, players=lambda victim: victim, removeUnits=at))]

    destroyers = {unit: destroyer(unit) for unit in scene.targets}
    if any(draft.unit(unit).number("transportCapacity") > 0 for unit in scene.targets_in[True]):
        scene.claim(
            lambda account: account.by_hand.append(
                "When a loaded ship is destroyed, TripleA leaves its cargo afloat. Choose Enable "
                "Edit Mode in the Game menu, select the cargo and click Remove Selected Units."
            )
        )
    return [scene.late.choose("Destroy the target", lambda target: destroyers[target])]


@carries_out(Put)
def put(consequence: Put, scene: Scene) -> Calls:
    scene.require_place(consequence)
    count = consequence.count
    if isinstance(consequence.unit, Token):
        return scene.draft.shared(Tokens).put(consequence.unit, scene, count)
    kinds = _kind_for_each_power(scene, consequence.unit)
    at_sea = {scene.draft.unit(unit).flag("isSea") for unit in kinds.values()}
    flies = all(scene.draft.unit(unit).flag("isAir") for unit in kinds.values())
    for case in scene.cases:
        if not flies and at_sea != {scene.draft.base.territories[case.place].water}:
            raise consequence.error(
                f"would put {kinds[case.power]} in {case.place}, where it cannot be"
            )
    where: Late = lambda power, place: f"{count}:{place}:{kinds[power]}"  # noqa: E731
    if len(only := set(kinds.values())) == 1:
        where = lambda place: f"{count}:{place}:{min(only)}"  # noqa: E731
    return [call(scene.late.trigger("Put", players=lambda power: power, placement=where))]


@carries_out(Receive)
def receive(consequence: Receive, scene: Scene) -> Calls:
    draft = scene.draft
    kinds = _kind_for_each_power(scene, consequence.unit or scene.require_unit(consequence))
    kept = draft.game.is_on("Unplaced units live when not placed")
    scene.differs(
        "placed-at-factories",
        "The free units are placed as bought ones are: at a factory, where they use up its "
        f"capacity. Any that you do not place {'wait for a later turn' if kept else 'are lost'}.",
    )

    def given(power: str) -> str:
        return f"{consequence.count}:{kinds[power]}"

    if not consequence.next_turn:
        return [call(scene.late.trigger("Receive", players=lambda power: power, purchase=given))]
    scene.remark("They wait among your units to place from the start of your next turn.")
    post = draft.shared(_NextTurn)
    return [scene.late.choose("Next turn", lambda power: [post.send(power, given(power))])]


def _kind_for_each_power(scene: Scene, wanted: Units) -> dict[str, str]:
    """Where several units fill a role, each power gets the first that it can have."""
    units, sides = scene.draft.names.units(wanted), scene.draft.shared(Sides)
    return {
        power: next((unit for unit in units if power in sides.fielders(unit)), units[0])
        for power in dict.fromkeys(case.power for case in scene.cases)
    }


class _NextTurn:
    """For each power, a trigger that collects units and hands them over as its turn starts."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._queues: dict[str, Part] = {}

    def send(self, power: str, units: str) -> str:
        routines = self._draft.shared(Routines)
        if power not in self._queues:
            queue = self._queues[power] = routines.blank(f"{power} get units", power)
            emptied = routines.rewrite(f"{power} got units", queue, purchase=[])
            self._draft.shared(Agenda).at(
                Moment.TURN_START, power, [call(queue), emptied], first=True
            )
        label = f"{power} await {units}"
        return routines.rewrite(label, self._queues[power], adding=True, purchase=units)
