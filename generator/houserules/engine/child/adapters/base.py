"""What an adapter provides. The defaults are those of 2.5, which stands between the others."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import ClassVar, NamedTuple

from houserules.engine.child import java
from houserules.engine.child.java import Object
from houserules.engine.faults import Refused
from houserules.engine.records import Ai, FireKind


class MoveOrder(NamedTuple):
    units: Object
    route: Object
    ships: Object
    """The ships that the units may board."""
    passengers: Object
    """For each plane, the units that it carries."""


class Shots(NamedTuple):
    unit: Object
    strength: int
    rolls: int


class Firing(NamedTuple):
    """The group that is firing now, as the engine itself rates it."""

    kind: FireKind
    shots: list[Shots]


class Adapter(ABC):
    player_interface = "games.strategy.engine.player.Player"
    display_interface = "games.strategy.engine.display.IDisplay"
    sound_interface = "org.triplea.sound.ISound"
    integer_map_class = "org.triplea.java.collections.IntegerMap"
    casualties_class = "games.strategy.triplea.delegate.data.CasualtyDetails"
    scramble_class = "games.strategy.triplea.delegate.battle.ScrambleLogic"
    ai_classes: ClassVar = {"weak": "triplea.ai.weak.WeakAi", "fast": "triplea.ai.fast.FastAi"}
    flag_getter = "getIs{}"

    resources: Object = None
    """The engine's loader for the texts of the game in play."""

    # Files

    @abstractmethod
    def parse(self, game_file: Path) -> Object:
        """The game's data, validated. Throws if the engine refuses the file."""

    @abstractmethod
    def use_texts(self, folder: Path) -> None:
        """Makes the engine read its `.properties` files from this folder."""

    def save(self, data: Object, stream: Object) -> None:
        """A saved game less its gzip, which the engine would read back a byte at a time."""
        with closing(java.named("java.io.ObjectOutputStream")(stream)) as objects:
            objects.writeObject(data)
            java.call_static(saved_games(), "writeDelegates", data, objects)

    def restore(self, stream: Object) -> Object:
        objects = java.named("java.io.ObjectInputStream")(stream)
        # Called directly, it would not look among the engine's classes.
        data = java.call(objects, "readObject")
        data.postDeSerialize()
        java.call_static(saved_games(), "loadDelegates", objects, data)
        return data

    # Reading the game

    def units(self, holder: Object) -> list[Object]:
        return list(holder.getUnitCollection().getUnits())

    def unit_is(self, unit: Object, quality: str) -> bool:
        """A flag of the unit's type, such as `Air` or `AirTransportable`."""
        return bool(getattr(abilities(unit), self.flag_getter.format(quality))())

    def delegates(self, data: Object) -> Iterable[Object]:
        return list(data.getDelegates())

    def action_texts(self) -> Object:
        return java.engine("triplea.ui.UserActionText").getInstance()

    def integer_map(self, pairs: Iterable[tuple[Object, int]]) -> Object:
        result = java.named(self.integer_map_class)()
        for key, number in pairs:
            result.put(key, number)
        return result

    # Changing it

    def hits_change(self, hits: Object, territory: Object) -> Object:
        return changes().unitsHit(hits, java.array_list([territory]))

    def damage_change(self, damage: Object, territory: Object) -> Object:
        return changes().bombingUnitDamage(damage)

    def move(self, delegate: Object, move: MoveOrder) -> Object:
        """Makes the move, and returns the reason for refusing it, if any."""
        boarding = java.hash_map()
        if not move.ships.isEmpty():
            boarding = transport_utils().mapTransports(move.route, move.units, move.ships)
        description = java.engine("engine.data.MoveDescription")
        return delegate.performMove(description(move.units, move.route, boarding, move.passengers))

    # Battles

    def pending_battles(self, delegate: Object) -> Object:
        """Territories by type of battle."""
        return delegate.getBattles().getBattles()

    @abstractmethod
    def firing(self, battle: Object) -> Firing | None:
        """Who is rolling in this battle now. None for fire in the style of anti-aircraft guns."""

    def attacker_fires(self, battle: Object, caption: str) -> bool:
        """Whose volley it is, given what the history calls it."""
        return caption.startswith(f"{battle.getAttacker().getName()} roll")

    def retreat_answer(self, territory: Object) -> Object:
        return territory

    # Computer players

    def computer(self, ai: Ai, name: str) -> Object:
        """Some constructors take a label as well as the name."""
        player = java.engine(self.ai_classes[ai])
        fewest = min(each.getParameterCount() for each in player.class_.getConstructors())
        return player(*(name, "AI")[:fewest])

    def player_bridge(self, data: Object, step: Callable[[], Object]) -> Object:
        """What a computer player reaches the game through."""
        return java.implement(
            java.engine("engine.player.IPlayerBridge"), **player_bridge_methods(data, step)
        )

    def announce_step(self, data: Object) -> None:  # noqa: B027
        """Tells the player bridges that a step has begun."""


def abilities(unit: Object) -> Object:
    return unit.getType().getAttachment("unitAttachment")


def saved_games() -> Object:
    return java.engine("engine.framework.GameDataManager")


def changes() -> Object:
    return java.engine("engine.data.changefactory.ChangeFactory")


def transport_utils() -> Object:
    return java.engine("triplea.util.TransportUtils")


def player_bridge_methods(
    data: Object, step: Callable[[], Object]
) -> dict[str, Callable[..., Object]]:
    return {
        "getGameData": lambda: data,
        "getRemoteDelegate": lambda: step().getDelegate(),
        "getStepName": lambda: step().getName(),
        "getStepProperties": lambda: step().getProperties(),
    }


def has_rounds(battle: Object) -> bool:
    """False for a bombing raid, and for the air battle before one."""
    return bool(battle.getClass().getSimpleName() == "MustFightBattle")


def fire_kind(step_name: str) -> FireKind:
    """The kind of fire, from what the engine calls its step or its group."""
    name = step_name.lower()
    if "naval bombard" in name:
        return "bombardment"
    return "first strike" if "first strike" in name or " sub casualties" in name else "normal"


def enclosing_fire(executable: Object) -> Object:
    """Before 2.6, ordinary fire is rolled by an inner class of `Fire`."""
    outer = executable.getClass().getEnclosingClass()
    is_fire = outer is not None and outer.getSimpleName() == "Fire"
    return java.outer(executable) if is_fire else None


def use_own_settings() -> None:
    """Keeps 2.5 and newer away from the player's settings, and stops the AI from pausing."""
    settings = java.engine("triplea.settings.ClientSetting")
    settings.setPreferences(java.named("java.util.prefs.Preferences").userRoot().node("houserules"))
    for pause in (settings.aiMovePauseDuration, settings.aiCombatStepPauseDuration):
        pause.setValue(java.named("java.lang.Integer")(0))


def validated(data: Object) -> Object:
    """Since 2.5 it is the game chooser, not the parser, that validates."""
    errors = java.engine("engine.data.gameparser.GameParsingValidation")(data).validate()
    if not errors.isEmpty():
        raise Refused("; ".join(errors))
    return data
