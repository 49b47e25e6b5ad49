"""TripleA's current release."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from houserules.engine.child import java
from houserules.engine.child.adapters import base
from houserules.engine.child.adapters.base import Adapter, Firing, Shots
from houserules.engine.child.java import Object
from houserules.engine.faults import Crashed

_CALCULATOR = "triplea.delegate.power.calculator"


class Newest(Adapter):
    flag_getter = "is{}"

    def __init__(self) -> None:
        base.use_own_settings()

    def parse(self, game_file: Path) -> Object:
        # The public entry logs the reason for a refusal and returns nothing.
        path = _path(game_file)
        mapper = java.engine("engine.data.gameparser.XmlGameElementMapper")()
        parser_class = java.engine("engine.data.gameparser.GameParser")
        parser = java.construct(parser_class, path, mapper, java.named("java.lang.Boolean").FALSE)
        with closing(java.named("java.io.FileInputStream")(str(game_file))) as stream:
            return base.validated(java.call(parser, "parse", path, stream))

    def use_texts(self, folder: Path) -> None:
        self.resources = java.engine("triplea.ResourceLoader")(java.array_list([_path(folder)]))

    def save(self, data: Object, stream: Object) -> None:
        options = java.engine("engine.framework.GameDataManager$Options").forSaveGame()
        base.saved_games().saveGameUncompressed(stream, data, options)

    def restore(self, stream: Object) -> Object:
        data = base.saved_games().loadGameUncompressed(stream).orElse(None)
        if data is None:
            raise Crashed("TripleA cannot load the game that it saved")
        return data

    def action_texts(self) -> Object:
        return java.engine("triplea.ui.UserActionText")(self.resources)

    def damage_change(self, damage: Object, territory: Object) -> Object:
        return base.changes().bombingUnitDamage(damage, java.array_list([territory]))

    def pending_battles(self, delegate: Object) -> Object:
        return delegate.getBattleListing().getBattlesMap()

    def firing(self, battle: Object) -> Firing | None:
        step = java.field(java.field(battle, "stack"), "currentStep")
        roller = java.field(step, "rollDice").getClass().getSimpleName()
        if roller == "AaDiceRoller":
            return None
        data, side, group = battle.getGameData(), step.getSide(), step.getFiringGroup()
        builders = java.engine(f"{_CALCULATOR}.CombatValueBuilder")
        filters = java.engine("triplea.delegate.battle.BattleState$UnitBattleFilter")
        if roller == "BombardmentDiceRoller":
            builder, counted = builders.navalBombardmentCombatValue(), filters.ALIVE
        else:
            builder = builders.mainCombatValue().side(side).gameSequence(data.getSequence())
            counted = filters.ACTIVE
        heavy_bombers = java.engine("triplea.Properties").getLhtrHeavyBombers(data.getProperties())
        value = (
            builder.enemyUnits(battle.filterUnits(counted, side.getOpposite()))
            .friendlyUnits(battle.filterUnits(counted, side))
            .supportAttachments(data.getUnitTypeList().getSupportRules())
            .lhtrHeavyBombers(heavy_bombers)
            .gameDiceSides(data.getDiceSides())
            .territoryEffects(battle.getTerritoryEffects())
            .build()
        )
        units = group.getFiringUnits()
        rated = java.engine(f"{_CALCULATOR}.PowerStrengthAndRolls").build(units, value)
        shots = [Shots(unit, rated.getStrength(unit), rated.getRolls(unit)) for unit in units]
        kind = base.fire_kind(f"{group.getGroupName()} {group.getDisplayName()}")
        return Firing(kind, shots)

    def retreat_answer(self, territory: Object) -> Object:
        return java.named("java.util.Optional").ofNullable(territory)

    def player_bridge(self, data: Object, step: Callable[[], Object]) -> Object:
        def remote(_name: Object) -> Object:
            delegate = step().getDelegate()
            return java.forward(delegate.getRemoteType(), delegate)

        messenger = java.implement(java.engine("engine.message.IRemoteMessenger"), getRemote=remote)
        messengers = java.engine("net.Messengers")(None, messenger, None)
        game = java.implement(
            java.engine("engine.framework.IGame"),
            getData=lambda: data,
            getMessengers=lambda: messengers,
        )
        return java.engine("engine.player.PlayerBridge")(game)

    def announce_step(self, data: Object) -> None:
        data.fireGameDataEvent(java.engine("engine.data.GameDataEvent").GAME_STEP_CHANGED)


def _path(path: Path) -> Object:
    return java.named("java.io.File")(str(path)).toPath()
