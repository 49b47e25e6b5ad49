"""TripleA 2.5, the release of 2020."""

from contextlib import closing
from pathlib import Path

from houserules.engine.child import java
from houserules.engine.child.adapters import base
from houserules.engine.child.adapters.base import Adapter, Firing, Shots
from houserules.engine.child.java import Object

_CALCULATOR = "triplea.delegate.power.calculator"


class V2_5(Adapter):
    def __init__(self) -> None:
        base.use_own_settings()
        self._version = java.named("org.triplea.config.product.ProductVersionReader")().getVersion()
        injections = java.named("org.triplea.injection.Injections")
        injections.init(injections.builder().engineVersion(self._version).build())

    def parse(self, game_file: Path) -> Object:
        # The public entry logs the reason for a refusal and returns nothing.
        mapper = java.engine("engine.data.gameparser.XmlGameElementMapper")()
        parser_class = java.engine("engine.data.gameparser.GameParser")
        parser = java.construct(parser_class, game_file.name, mapper, self._version)
        with closing(java.named("java.io.FileInputStream")(str(game_file))) as stream:
            return base.validated(java.call(parser, "parse", stream))

    def use_texts(self, folder: Path) -> None:
        paths = java.named("java.lang.String")[:]([str(folder)])
        self.resources = java.construct(java.engine("triplea.ResourceLoader"), folder.name, paths)
        java.set_static(java.engine("triplea.ui.UiContext"), "resourceLoader", self.resources)
        java.set_static(java.engine("triplea.ui.UserActionText"), "text", None)
        java.static(java.engine("triplea.ui.PropertyFile"), "cache").invalidateAll()

    def firing(self, battle: Object) -> Firing | None:
        fire = base.enclosing_fire(java.field(java.field(battle, "stack"), "currentStep"))
        if fire is None:
            return None
        units = java.array_list(java.field(fire, "firingUnits"))
        defending = bool(java.field(fire, "defending"))
        java.engine("triplea.delegate.DiceRoll").sortByStrength(units, defending)
        value = java.engine(f"{_CALCULATOR}.CombatValue").buildMainCombatValue(
            java.field(fire, "allEnemyUnitsAliveOrWaitingToDie"),
            java.field(fire, "allFriendlyUnitsAliveOrWaitingToDie"),
            defending,
            battle.getGameData(),
            battle.getTerritory(),
            java.field(fire, "territoryEffects"),
        )
        totals = java.engine(f"{_CALCULATOR}.TotalPowerAndTotalRolls")
        rated = totals.getUnitPowerAndRollsForNormalBattles(units, value)
        shots = [Shots(u, rated[u].getTotalPower(), rated[u].getTotalRolls()) for u in units]
        return Firing(base.fire_kind(str(java.field(fire, "stepName"))), shots)
