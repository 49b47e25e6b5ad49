"""Tokens. TripleA's piece belongs to whoever holds its territory, so that it blocks no move."""

import re
from functools import cache, partial

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.wiring import call
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.agenda import Agenda
from houserules.compile.mechanisms.bindings import Bindings
from houserules.compile.mechanisms.features import switch_on
from houserules.compile.mechanisms.markers import Markers
from houserules.compile.mechanisms.routines import Calls, Routines
from houserules.compile.mechanisms.scenes import Scene, mistake
from houserules.compile.mechanisms.sides import Sides
from houserules.rules.events import Moment
from houserules.rules.roles import Place
from houserules.rules.tokens import Recover, Token
from houserules.wording import spoken

_MOST_RECOVERED = 5


class Tokens:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.limits: dict[str, int] = {}
        """The number of a token in one place at which some condition stops more from coming."""
        self.markers: dict[str, dict[str, str]] = {}
        """The unit that stands for each token of each power."""

    def marker(self, token: Token, power: str) -> str:
        markers = self.markers.setdefault(token.name, {})
        if power not in markers:
            description = (
                f"{token.description} It shows in the colours of whoever holds the territory, but "
                f"belongs to {spoken(power)}."
            )
            name = f"{token.name}_of_{re.sub('[^A-Za-z0-9]+', '_', power)}"
            while name in markers.values():
                name += "_"
            markers[power] = self._draft.shared(Markers).add(name, description, icon=token.icon)
        return markers[power]

    def lies_in(self, token: Token, power: str, place: str, at_least: int, *, invert: bool) -> str:
        marker = self.marker(token, power)
        there = _lies(self._draft, marker, place, at_least)
        if not invert:
            return there
        self.limits[token.name] = max(at_least, self.limits.get(token.name, 0))
        return self._draft.shared(Sides).condition(
            f"No {marker} in {place}", conditions=there, invert=True
        )

    def lies_anywhere(self, token: Token, power: str) -> str:
        return _lies(self._draft, self.marker(token, power), "map")

    def put(self, token: Token, scene: Scene, count: int) -> Calls:
        if sea := [c.place for c in scene.cases if self._draft.base.territories[c.place].water]:
            raise token.error(f"can only lie on land, not in {sea[0]}")
        trigger = scene.late.trigger(
            f"Put {token.name}",
            players=lambda holder: holder,
            placement=lambda power, place: f"{count}:{place}:{self.marker(token, power)}",
        )
        return [call(trigger)]

    def remove(self, token: Token, scene: Scene, count: int) -> Calls:
        trigger = scene.late.trigger(
            f"Take {token.name}",
            players=":".join(self._draft.base.players),
            removeUnits=lambda power, place: f"{count}:{place}:{self.marker(token, power)}",
        )
        return [call(trigger)]


@encodes(Recover, Phase.EVENTS)
def recover(effect: Recover, draft: Draft) -> None:
    draft.names.units(effect.unit)
    draft.later(Phase.EVENTS, partial(_recover, effect, draft))


def _recover(effect: Recover, draft: Draft) -> None:
    """A capture can change a piece, but gives it to the ally for whom the territory is freed.

    So the token changes into a marker, which a trigger trades for the unit after the battles.
    """
    tokens, name = draft.shared(Tokens), effect.token.name
    if name not in tokens.markers:
        raise mistake(draft, effect, "is for a token that no clause puts on the board")
    units, sides = draft.names.units(effect.unit), draft.shared(Sides)
    switch_on(draft, "Units Can Be Changed On Capture", "whenCapturedChangesInto")
    description = f"Becomes {draft.spoken(*units, joiner='or')} once the battles are over."
    relieved = draft.shared(Markers).add(f"relieved_{name}", description, icon=effect.token.icon)
    most = tokens.limits.get(name, _MOST_RECOVERED)
    trades = cache(partial(_trades, draft, relieved, most))
    for power, marker in tokens.markers[name].items():
        draft.set_unit(marker, whenCapturedChangesInto=f"any:{power}:false:{relieved}:1")
        late, calls = trades(next((u for u in units if power in sides.fielders(u)), units[0]))
        draft.shared(Agenda).at(Moment.AFTER_BATTLE, power, [*late.bind_power(power), *calls])
    limit = "" if name in tokens.limits else f", up to {most} in a territory"
    draft.account.triggers(
        "changes-on-capture", f"TripleA makes the exchange once your battles are over{limit}."
    )


def _trades(draft: Draft, marker: str, most: int, unit: str) -> tuple[Bindings, Calls]:
    late, routines = Bindings(draft, f"{marker} returns"), draft.shared(Routines)
    put = late.trigger(
        "Put", players=lambda power: power, placement=lambda place: f"1:{place}:{unit}"
    )
    calls = [
        name
        for place in draft.names.places(Place.LAND)
        for count in range(1, most + 1)
        for name in routines.of(
            f"{marker} {place}",
            late.bind({"place": place}, [call(put)]),
            [_lies(draft, marker, place, count)],
        )
    ]
    everyone = ":".join(draft.base.players)
    sweep = draft.wiring.trigger(
        f"{marker} goes", players=everyone, removeUnits=(f"all:{marker}", 99)
    )
    return late, routines.of(
        f"{marker} returns", [*calls, call(sweep)], [_lies(draft, marker, "map")]
    )


def _lies(draft: Draft, marker: str, place: str, at_least: int = 1) -> str:
    """A condition: the marker is in the place, or anywhere on the `map`, whoever holds it."""
    owners = draft.base.players if place == "map" else draft.shared(Sides).holders(place)
    return draft.shared(Sides).condition(
        f"{marker} in {place}",
        players=":".join(owners),
        directPresenceTerritories=(place, 1),
        unitPresence=(marker, at_least),
    )
