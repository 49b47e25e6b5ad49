"""Tokens. TripleA's piece belongs to whoever holds its territory, so that it blocks no move."""

import re

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.wiring import call
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.features import switch_on
from houserules.compile.mechanisms.markers import Markers
from houserules.compile.mechanisms.routines import Calls
from houserules.compile.mechanisms.scenes import Scene, mistake
from houserules.compile.mechanisms.sides import Sides
from houserules.rules.tokens import Recover, Token
from houserules.wording import spoken


class Tokens:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._sides = draft.shared(Sides)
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
        there = self._draft.wiring.condition(
            f"{marker} in {place}",
            players=":".join(self._sides.holders(place)),
            directPresenceTerritories=(place, 1),
            unitPresence=(marker, at_least),
        )
        if not invert:
            return there
        return self._draft.wiring.condition(
            f"No {marker} in {place}", conditions=there, invert=True
        )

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


@encodes(Recover, Phase.STEPS)
def recover(effect: Recover, draft: Draft) -> None:
    units, sides = draft.names.units(effect.unit), draft.shared(Sides)
    markers = draft.shared(Tokens).markers.get(effect.token.name)
    if not markers:
        raise mistake(draft, effect, "is for a token that no clause puts on the board")
    switch_on(draft, "Units Can Be Changed On Capture", "whenCapturedChangesInto")
    for power, marker in markers.items():
        unit = next((unit for unit in units if power in sides.fielders(unit)), units[0])
        draft.set_unit(marker, whenCapturedChangesInto=f"any:{power}:false:{unit}:1")
    draft.account.triggers("changes-on-capture")
