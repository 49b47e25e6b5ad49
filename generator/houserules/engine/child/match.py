"""One game in play: its data, its steps in order, and the bridge that its delegates use."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Protocol

from houserules.engine.child import java
from houserules.engine.child.adapters.base import Adapter
from houserules.engine.child.java import Object
from houserules.engine.faults import BadOrder, Refused, unknown
from houserules.engine.records import Position
from houserules.game import MONEY


class Players(Protocol):
    """Whoever sits at the table: they roll the dice, answer the engine and watch the display."""

    display: Object
    history: Object

    def seat(self, power: Object) -> Object: ...

    def roll(self, sides: int, count: int, power: Object, kind: str, purpose: str) -> list[int]:
        """Faces counted from 1."""

    def play_step(self) -> None:
        """Does what must be done in the current step before it can end."""


class Match:
    def __init__(self, adapter: Adapter, data: Object, players: Callable[["Match"], Players]):
        self.adapter = adapter
        self.data = data
        self.started = False
        self.players = players(self)
        self._player_was_asked = False
        self.bridge = self._bridge()
        for delegate in adapter.delegates(data):
            if isinstance(delegate, java.engine("engine.delegate.IPersistentDelegate")):
                delegate.setDelegateBridgeAndPlayer(self.bridge)
                delegate.start()

    def close(self) -> None:
        """Java's proxies and these objects hold each other, which neither collector can see."""
        vars(self.players).clear()
        vars(self).clear()

    # The sequence of steps

    def step(self) -> Object:
        return self.data.getSequence().getStep()

    def position(self) -> Position:
        sequence = self.data.getSequence()
        return Position(int(sequence.getRound()), int(sequence.getStepIndex()), self.started)

    def start_step(self) -> None:
        self.rejoin_step()
        self.step().getDelegate().start()

    def rejoin_step(self) -> None:
        """Takes up the step that was under way when the game was saved."""
        self.started = True
        self._player_was_asked = False
        self.adapter.announce_step(self.data)
        self.step().getDelegate().setDelegateBridgeAndPlayer(self.bridge)

    def finish_step(self) -> None:
        """Plays what is left of the current step, and stops before the next that is due."""
        if not self.started:
            self.start_step()
        self.players.play_step()
        step = self.step()
        step.getDelegate().end()
        step.incrementRunCount()
        self.started = False
        sequence = self.data.getSequence()
        for _ in range(sequence.size()):
            sequence.next()
            if not self.step().hasReachedMaxRunCount():
                return

    def run_to(self, index: int) -> None:
        """Plays on until the step with this index is the next to start."""
        for _ in range(self.data.getSequence().size() + 1):
            if self.position().step == index and not self.started:
                return
            self.finish_step()
        raise BadOrder("that step does not come again in this game")

    def asks_player(self) -> bool:
        return bool(self.step().getDelegate().delegateCurrentlyRequiresUserInput())

    def delegate(self, interface: str, deed: str) -> Object:
        """The current step's delegate, if a player could do `deed` in it."""
        step = self.step()
        delegate = step.getDelegate()
        wanted = java.engine(f"triplea.delegate.remote.{interface}")
        if not self.started or not isinstance(delegate, wanted):
            moment = "in" if self.started else "before"
            raise BadOrder(f"nobody can {deed} {moment} the step {step.getName()}")
        if not self._player_was_asked and not self.asks_player():
            raise Refused(f"TripleA finds nothing to do in {step.getName()}, and skips it")
        self._player_was_asked = True
        return delegate

    # Things by name

    def power(self, name: str) -> Object:
        return look_up("power", name, self.powers)

    def territory(self, name: str) -> Object:
        return look_up("territory", name, self._territories)

    def unit_type(self, name: str) -> Object:
        return look_up("unit", name, self._unit_types)

    @cached_property
    def money(self) -> Object:
        return look_up("resource", MONEY, by_name(self.data.getResourceList().getResources()))

    @cached_property
    def powers(self) -> dict[str, Object]:
        return by_name(self.data.getPlayerList().getPlayers())

    @cached_property
    def _territories(self) -> dict[str, Object]:
        return by_name(self.data.getMap().getTerritories())

    @cached_property
    def _unit_types(self) -> dict[str, Object]:
        return by_name(self.data.getUnitTypeList())

    # The bridge

    def change(self, change: Object) -> None:
        if not change.isEmpty():
            self.data.performChange(change)

    def _bridge(self) -> Object:
        def current_power() -> Object:
            return self.step().getPlayerId()

        def random(sides: int, *args: Object) -> Object:
            *count, power, kind, purpose = args
            faces = self.players.roll(sides, count[0] if count else 1, power, kind.name(), purpose)
            values = [face - 1 for face in faces]
            return java.int_array(values) if count else values[0]

        sound = java.implement(java.named(self.adapter.sound_interface))
        return java.implement(
            java.engine("engine.delegate.IDelegateBridge"),
            getData=lambda: self.data,
            addChange=self.change,
            getRandom=random,
            getPlayerId=current_power,
            getGamePlayer=current_power,
            getStepName=lambda: self.step().getName(),
            getStepProperties=lambda: self.step().getProperties(),
            getRemotePlayer=lambda power=None: self.players.seat(power or current_power()),
            getHistoryWriter=lambda: self.players.history,
            getDisplayChannelBroadcaster=lambda: self.players.display,
            getSoundChannelBroadcaster=lambda: sound,
            getResourceLoader=lambda: java.named("java.util.Optional").of(self.adapter.resources),
        )


def by_name(things: Iterable[Object]) -> dict[str, Object]:
    return {thing.getName(): thing for thing in things}


def type_name(unit: Object) -> str:
    return str(unit.getType().getName())


def require_accepted(refusal: Object) -> None:
    """The delegates answer an order with nothing, or with the reason for refusing it."""
    if isinstance(refusal, java.named("java.util.Optional")):
        refusal = refusal.orElse(None)
    if refusal is not None:
        raise Refused(str(refusal))


def look_up(what: str, name: str, known: dict[str, Object]) -> Object:
    if name not in known:
        raise BadOrder(unknown(what, name, known))
    return known[name]
