"""TripleA 1.9, as Debian packages it."""

import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import ClassVar

from houserules.engine.child import java
from houserules.engine.child.adapters import base
from houserules.engine.child.adapters.base import Adapter, Firing, MoveOrder, Shots
from houserules.engine.child.java import Object


class V1_9(Adapter):
    player_interface = "games.strategy.triplea.player.ITripleAPlayer"
    display_interface = "games.strategy.triplea.ui.display.ITripleADisplay"
    sound_interface = "games.strategy.sound.ISound"
    integer_map_class = "games.strategy.util.IntegerMap"
    casualties_class = "games.strategy.triplea.delegate.dataObjects.CasualtyDetails"
    scramble_class = "games.strategy.triplea.delegate.BattleDelegate"
    ai_classes: ClassVar = {"weak": "triplea.ai.weakAI.WeakAI", "fast": "triplea.ai.fastAI.FastAI"}

    def __init__(self) -> None:
        # Elsewhere Java keeps settings in the system's store, where they are the player's own.
        if sys.platform == "linux":
            java.engine("triplea.settings.ClientSetting").AI_PAUSE_DURATION.save("0")
        self._named_things = _read_names_first()

    def parse(self, game_file: Path) -> Object:
        parser = java.engine("engine.data.GameParser")(game_file.name)
        with closing(java.named("java.io.FileInputStream")(str(game_file))) as stream:
            return parser.parse(stream, None, False)

    def use_texts(self, folder: Path) -> None:
        paths = java.named("java.lang.String")[:]([str(folder)])
        self.resources = java.construct(java.engine("triplea.ResourceLoader"), folder.name, paths)
        java.set_static(
            java.engine("triplea.ui.AbstractUIContext"), "resourceLoader", self.resources
        )
        java.set_static(java.engine("triplea.ui.NotificationMessages"), "nm", None)
        java.set_static(java.engine("triplea.ui.UserActionText"), "text", None)

    def units(self, holder: Object) -> list[Object]:
        return list(holder.getUnits().getUnits())

    def delegates(self, data: Object) -> Iterable[Object]:
        return list(data.getDelegateList())

    def hits_change(self, hits: Object, territory: Object) -> Object:
        return base.changes().unitsHit(hits)

    def move(self, delegate: Object, move: MoveOrder) -> Object:
        return delegate.move(*move)

    def firing(self, battle: Object) -> Firing | None:
        fire = base.enclosing_fire(_current_step(battle))
        if fire is None:
            return None
        dice_roll = java.engine("triplea.delegate.DiceRoll")
        units = java.array_list(java.field(fire, "m_firingUnits"))
        defending = bool(java.field(fire, "m_defending"))
        dice_roll.sortByStrength(units, defending)
        rated = dice_roll.getUnitPowerAndRollsForNormalBattles(
            units,
            java.field(fire, "m_allEnemyUnitsAliveOrWaitingToDie"),
            defending,
            False,
            battle.getTerritory().getData(),
            battle.getTerritory(),
            java.field(fire, "m_territoryEffects"),
            battle.isAmphibious(),
            battle.getAmphibiousLandAttackers(),
        )
        shots = [Shots(u, int(rated[u].getFirst()), int(rated[u].getSecond())) for u in units]
        return Firing(base.fire_kind(str(java.field(fire, "m_stepName"))), shots)

    def attacker_fires(self, battle: Object, caption: str) -> bool:
        if not base.has_rounds(battle):
            return super().attacker_fires(battle, caption)
        # The caption of anti-aircraft fire names no power.
        return not java.field(java.outer(_current_step(battle)), "m_defending")

    def player_bridge(self, data: Object, step: Callable[[], Object]) -> Object:
        interface = java.engine("engine.gamePlayer.IPlayerBridge")
        return java.implement(interface, **base.player_bridge_methods(data, step))


def _current_step(battle: Object) -> Object:
    return java.field(java.field(battle, "m_stack"), "m_current")


def _read_names_first() -> Object:
    """Lets 1.9 read its own saved games on a Java later than 8.

    It hashes objects by name while they are still being read. Later Javas set an object's fields
    only once all are read, unless one of its classes has a hook for reading, so one is given a
    hook that is never called. Java forgets it unless the result is kept.
    """
    named_thing = java.engine("engine.data.DefaultNamed").class_
    description = java.named("java.io.ObjectStreamClass").lookup(named_thing)
    java.set_field(description, "readObjectNoDataMethod", named_thing.getMethod("getName"))
    return description
