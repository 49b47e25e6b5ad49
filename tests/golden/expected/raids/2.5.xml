<!-- What differs from the base.
  RAID-1: triggers, withdrawal, action
  RAID-2: triggers, condition
  RAID-3: approximate, ordinary-combat-move, one-ship-in-battle, bombardment-offered, condition
  RAID-4: triggers, target
  RAID-5: approximate, dice-table, consequence, planes-stay-aloft
  RAID-6: triggers, dice-table, consequence
  RAID-7: approximate, placed-at-factories, consequence
  RAID-8: triggers, consequence
  SF-1: approximate, new-unit, blitzes
  SF-2: approximate, plane-support
  SF-3: native, air-drop, deep-drops
  SF-4: approximate, shares-transports
  SF-5: native, ship-hold
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="special_forces"/>
    <unit name="no_battle"/>
    <unit name="special_forces_waiting"/>
    <unit name="sabotage_target"/>
    <unit name="sabotage_target_2"/>
    <unit name="sabotage_origin"/>
    <unit name="industrial_raid_target"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <delegate name="houseRuleActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Actions"/>
    <sequence>
      <!-- unchanged up to <step name="russiansCombatMove"> -->
      <step name="russiansBeforeBattleUserActions" delegate="houseRuleActions" player="Russians" display="Actions before battle"/>
      <!-- unchanged up to <step name="germansCombatMove"> -->
      <step name="germansBeforeBattleUserActions" delegate="houseRuleActions" player="Germans" display="Actions before battle"/>
    </sequence>
  </gamePlay>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buySpecial_forces">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="special_forces" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairFrontier name="repair"> -->
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buySpecial_forces"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <attachment name="techAttachment" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TechAttachment" type="player">
      <!-- unchanged up to <option name="longRangeAir" value="false"> -->
      <option name="paratroopers" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="techAttachment" attachTo="Americans"> -->
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="transportCost" value="2"> -->
      <option name="transportCost" value="8"/>
      <!-- unchanged up to <option name="isInfantry" value="true"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="mech_infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="2"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="12"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="12"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="2"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="12"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="12"/>
      <!-- unchanged up to <option name="canNotMoveDuringCombatMove" value="true"> -->
      <option name="willNotFireIfPresent" value="no_battle"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="tactical_bomber"> -->
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <option name="transportCapacity" value="7"/>
      <option name="isAirTransport" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isSea" value="true"> -->
      <!-- removed: <option name="transportCapacity" value="5"> -->
      <option name="transportCapacity" value="20"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="submarine" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isSub" value="true"> -->
      <option name="transportCapacity" value="7"/>
      <option name="isCombatTransport" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="special_forces" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="transportCost" value="7"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="supportAttachment_SF_2_special_forces" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SF_2_special_forces"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="no_battle" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isAir" value="true"/>
    </attachment>
    <attachment name="supportAttachment_No_battle" attachTo="no_battle" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber:transport:submarine:carrier:battleship:factory_minor:factory_major:factory_upgrade:airfield:harbour:special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-999"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="No_battle"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_No_battle_2" attachTo="no_battle" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber:transport:submarine:carrier:battleship:factory_minor:factory_major:factory_upgrade:airfield:harbour:special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-999"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="No_battle_2"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="special_forces_waiting" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="sabotage_target" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="sabotage_target_2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="sabotage_origin" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="industrial_raid_target" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_sabotage_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units__Germans_Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
    </attachment>
    <!-- likewise Germans_MechInfantry: unitPresence[2]=mech_infantry -->
    <!-- likewise Germans_Artillery: unitPresence[2]=artillery -->
    <!-- likewise Germans_Armour: unitPresence[2]=armour -->
    <!-- likewise Germans_AaGun: unitPresence[2]=aaGun -->
    <!-- likewise Germans_Fighter: unitPresence[2]=fighter -->
    <!-- likewise Germans_TacticalBomber: unitPresence[2]=tactical_bomber -->
    <!-- likewise Germans_Bomber: unitPresence[2]=bomber -->
    <!-- likewise Germans_Airfield: unitPresence[2]=airfield -->
    <!-- likewise Germans_Harbour: unitPresence[2]=harbour -->
    <!-- likewise Germans_SpecialForces: unitPresence[2]=special_forces -->
    <!-- likewise Russians_Infantry: players=Russians:Neutral; unitPresence[2]=infantry -->
    <!-- likewise Russians_MechInfantry: unitPresence[2]=mech_infantry -->
    <!-- likewise Russians_Artillery: unitPresence[2]=artillery -->
    <!-- likewise Russians_Armour: unitPresence[2]=armour -->
    <!-- likewise Russians_AaGun: unitPresence[2]=aaGun -->
    <!-- likewise Russians_Fighter: unitPresence[2]=fighter -->
    <!-- likewise Russians_TacticalBomber: unitPresence[2]=tactical_bomber -->
    <!-- likewise Russians_Bomber: unitPresence[2]=bomber -->
    <!-- likewise Russians_Airfield: unitPresence[2]=airfield -->
    <!-- likewise Russians_Harbour: unitPresence[2]=harbour -->
    <!-- likewise Russians_SpecialForces: unitPresence[2]=special_forces -->
    <!-- likewise Americans_SpecialForces: players=Americans:Neutral -->
    <attachment name="triggerAttachment_Take_units__Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise MechInfantry:  -->
    <!-- likewise Artillery:  -->
    <!-- likewise Armour:  -->
    <!-- likewise AaGun:  -->
    <!-- likewise Fighter:  -->
    <!-- likewise TacticalBomber:  -->
    <!-- likewise Bomber:  -->
    <!-- likewise Airfield:  -->
    <!-- likewise Harbour:  -->
    <!-- likewise SpecialForces:  -->
    <attachment name="triggerAttachment_Take_units_is_set__Germans_Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units__Infantry"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
    </attachment>
    <!-- likewise Germans_MechInfantry: playerAttachmentName.count=triggerAttachment_Take_units__MechInfantry -->
    <!-- likewise Germans_Artillery: playerAttachmentName.count=triggerAttachment_Take_units__Artillery -->
    <!-- likewise Germans_Armour: playerAttachmentName.count=triggerAttachment_Take_units__Armour -->
    <!-- likewise Germans_AaGun: playerAttachmentName.count=triggerAttachment_Take_units__AaGun -->
    <!-- likewise Germans_Fighter: playerAttachmentName.count=triggerAttachment_Take_units__Fighter -->
    <!-- likewise Germans_TacticalBomber: playerAttachmentName.count=triggerAttachment_Take_units__TacticalBomber -->
    <!-- likewise Germans_Bomber: playerAttachmentName.count=triggerAttachment_Take_units__Bomber -->
    <!-- likewise Germans_Airfield: playerAttachmentName.count=triggerAttachment_Take_units__Airfield -->
    <!-- likewise Germans_Harbour: playerAttachmentName.count=triggerAttachment_Take_units__Harbour -->
    <!-- likewise Germans_SpecialForces: playerAttachmentName.count=triggerAttachment_Take_units__SpecialForces -->
    <!-- likewise Russians_Infantry: playerAttachmentName.count=triggerAttachment_Take_units__Infantry; playerProperty.count=-reset-Russians -->
    <!-- likewise Russians_MechInfantry: playerAttachmentName.count=triggerAttachment_Take_units__MechInfantry -->
    <!-- likewise Russians_Artillery: playerAttachmentName.count=triggerAttachment_Take_units__Artillery -->
    <!-- likewise Russians_Armour: playerAttachmentName.count=triggerAttachment_Take_units__Armour -->
    <!-- likewise Russians_AaGun: playerAttachmentName.count=triggerAttachment_Take_units__AaGun -->
    <!-- likewise Russians_Fighter: playerAttachmentName.count=triggerAttachment_Take_units__Fighter -->
    <!-- likewise Russians_TacticalBomber: playerAttachmentName.count=triggerAttachment_Take_units__TacticalBomber -->
    <!-- likewise Russians_Bomber: playerAttachmentName.count=triggerAttachment_Take_units__Bomber -->
    <!-- likewise Russians_Airfield: playerAttachmentName.count=triggerAttachment_Take_units__Airfield -->
    <!-- likewise Russians_Harbour: playerAttachmentName.count=triggerAttachment_Take_units__Harbour -->
    <!-- likewise Russians_SpecialForces: playerAttachmentName.count=triggerAttachment_Take_units__SpecialForces -->
    <!-- likewise Americans_SpecialForces: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_The_transport_is_free_to_retreat" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_The_transport_is_free_to_retreat_is_set__BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_The_transport_is_free_to_retreat"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Baltic Sea Zone:transport"/>
      <option name="playerProperty" value="placement" count="-reset-1:Baltic Sea Zone:transport"/>
    </attachment>
    <attachment name="conditionAttachment_Faces_units__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="enemyPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine:carrier:battleship" count="1"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: players=Germans -->
    <attachment name="conditionAttachment_Has_units_2__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Faces_units__Russians_BalticSeaZone"/>
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine" count="1"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: conditions=conditionAttachment_Faces_units__Germans_BalticSeaZone; players=Germans -->
    <attachment name="conditionAttachment_Has_transport__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport" count="1"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: players=Germans -->
    <attachment name="triggerAttachment_Sabotage__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Russians_BalticSeaZone:conditionAttachment_Has_transport__Russians_BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_The_transport_is_free_to_retreat"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
      <option name="activateTrigger" value="triggerAttachment_The_transport_is_free_to_retreat_is_set__BalticSeaZone:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_transport_is_free_to_retreat:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_BalticSeaZone:conditionAttachment_Has_transport__Germans_BalticSeaZone; playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_The_submarine_is_free_to_retreat" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_The_submarine_is_free_to_retreat_is_set__BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_The_submarine_is_free_to_retreat"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Baltic Sea Zone:submarine"/>
      <option name="playerProperty" value="placement" count="-reset-1:Baltic Sea Zone:submarine"/>
    </attachment>
    <attachment name="conditionAttachment_Has_submarine__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="submarine" count="1"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: players=Germans -->
    <attachment name="triggerAttachment_Sabotage_2__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Russians_BalticSeaZone:conditionAttachment_Has_submarine__Russians_BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_The_submarine_is_free_to_retreat"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
      <option name="activateTrigger" value="triggerAttachment_The_submarine_is_free_to_retreat_is_set__BalticSeaZone:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_submarine_is_free_to_retreat:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_BalticSeaZone:conditionAttachment_Has_submarine__Germans_BalticSeaZone; playerProperty.count=-reset-Germans -->
    <attachment name="conditionAttachment_Has_sabotage_target_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <attachment name="triggerAttachment_Sabotage_3__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_3__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage__Russians_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_2__Russians_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway -->
    <attachment name="triggerAttachment_Sabotage_3__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_3__Germans_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage__Germans_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_2__Germans_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway -->
    <attachment name="conditionAttachment_Never" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_finds_its_place__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Has_units_2__Russians_BalticSeaZone"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_3__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_3__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_3__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_3__Russians_Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_Has_units_2__Germans_BalticSeaZone; activateTrigger=triggerAttachment_Sabotage_3__Germans_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_3__Germans_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_3__Germans_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_3__Germans_Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_no_battle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_no_battle_is_set__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_no_battle"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:no_battle"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:no_battle -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:no_battle -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:no_battle -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Sabotage_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_no_battle"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_units_3__Germans; playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_special_forces_waiting__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:special_forces_waiting" count="1"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; placement=Karelia:special_forces_waiting -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; placement=Germany:special_forces_waiting -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; placement=Norway:special_forces_waiting -->
    <attachment name="conditionAttachment_Has_special_forces__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Some_wait_finds_its_place__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces__Germans -->
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_later__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansTech"/>
    </attachment>
    <!-- likewise Germans: when=before:germansTech -->
    <attachment name="triggerAttachment_Receive_special_forces__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="purchase" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Sabotage_later_is_due__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-"/>
      <option name="activateTrigger" value="triggerAttachment_Receive_special_forces__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; activateTrigger=triggerAttachment_Receive_special_forces__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_row_1_3_is_told__Infantry_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_1_3_is_told__Infantry_Russia"/>
    </attachment>
    <!-- likewise Infantry_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__Infantry_Karelia -->
    <!-- likewise Infantry_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__Infantry_Germany -->
    <!-- likewise Infantry_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__Infantry_Norway -->
    <!-- likewise MechInfantry_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__MechInfantry_Russia -->
    <!-- likewise MechInfantry_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__MechInfantry_Karelia -->
    <!-- likewise MechInfantry_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__MechInfantry_Germany -->
    <!-- likewise MechInfantry_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__MechInfantry_Norway -->
    <!-- likewise Artillery_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__Artillery_Russia -->
    <!-- likewise Artillery_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__Artillery_Karelia -->
    <!-- likewise Artillery_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__Artillery_Germany -->
    <!-- likewise Artillery_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__Artillery_Norway -->
    <!-- likewise Armour_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__Armour_Russia -->
    <!-- likewise Armour_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__Armour_Karelia -->
    <!-- likewise Armour_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__Armour_Germany -->
    <!-- likewise Armour_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__Armour_Norway -->
    <!-- likewise AaGun_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__AaGun_Russia -->
    <!-- likewise AaGun_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__AaGun_Karelia -->
    <!-- likewise AaGun_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__AaGun_Germany -->
    <!-- likewise AaGun_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__AaGun_Norway -->
    <!-- likewise Fighter_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__Fighter_Russia -->
    <!-- likewise Fighter_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__Fighter_Karelia -->
    <!-- likewise Fighter_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__Fighter_Germany -->
    <!-- likewise Fighter_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__Fighter_Norway -->
    <!-- likewise TacticalBomber_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__TacticalBomber_Russia -->
    <!-- likewise TacticalBomber_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__TacticalBomber_Karelia -->
    <!-- likewise TacticalBomber_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__TacticalBomber_Germany -->
    <!-- likewise TacticalBomber_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__TacticalBomber_Norway -->
    <!-- likewise Bomber_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__Bomber_Russia -->
    <!-- likewise Bomber_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__Bomber_Karelia -->
    <!-- likewise Bomber_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__Bomber_Germany -->
    <!-- likewise Bomber_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__Bomber_Norway -->
    <!-- likewise Airfield_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__Airfield_Russia -->
    <!-- likewise Airfield_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__Airfield_Karelia -->
    <!-- likewise Airfield_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__Airfield_Germany -->
    <!-- likewise Airfield_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__Airfield_Norway -->
    <!-- likewise Harbour_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__Harbour_Russia -->
    <!-- likewise Harbour_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__Harbour_Karelia -->
    <!-- likewise Harbour_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__Harbour_Germany -->
    <!-- likewise Harbour_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__Harbour_Norway -->
    <!-- likewise SpecialForces_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_1_3_is_told__SpecialForces_Russia -->
    <!-- likewise SpecialForces_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_1_3_is_told__SpecialForces_Karelia -->
    <!-- likewise SpecialForces_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_1_3_is_told__SpecialForces_Germany -->
    <!-- likewise SpecialForces_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_1_3_is_told__SpecialForces_Norway -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_3__Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told__Infantry_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told__Infantry_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told__Infantry_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told__Infantry_Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise MechInfantry: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__MechInfantry_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__MechInfantry_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__MechInfantry_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__MechInfantry_Norway:1:false:false:true:false -->
    <!-- likewise Artillery: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__Artillery_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__Artillery_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__Artillery_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__Artillery_Norway:1:false:false:true:false -->
    <!-- likewise Armour: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__Armour_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__Armour_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__Armour_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__Armour_Norway:1:false:false:true:false -->
    <!-- likewise AaGun: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__AaGun_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__AaGun_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__AaGun_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__AaGun_Norway:1:false:false:true:false -->
    <!-- likewise Fighter: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__Fighter_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__Fighter_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__Fighter_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__Fighter_Norway:1:false:false:true:false -->
    <!-- likewise TacticalBomber: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__TacticalBomber_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__TacticalBomber_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__TacticalBomber_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__TacticalBomber_Norway:1:false:false:true:false -->
    <!-- likewise Bomber: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__Bomber_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__Bomber_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__Bomber_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__Bomber_Norway:1:false:false:true:false -->
    <!-- likewise Airfield: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__Airfield_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__Airfield_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__Airfield_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__Airfield_Norway:1:false:false:true:false -->
    <!-- likewise Harbour: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__Harbour_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__Harbour_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__Harbour_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__Harbour_Norway:1:false:false:true:false -->
    <!-- likewise SpecialForces: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told__SpecialForces_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_1_3_is_told__SpecialForces_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_1_3_is_told__SpecialForces_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_1_3_is_told__SpecialForces_Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Take_units_is_set_2__Infantry_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units__Infantry"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:infantry"/>
    </attachment>
    <!-- likewise Infantry_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:infantry -->
    <!-- likewise Infantry_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:infantry -->
    <!-- likewise Infantry_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:infantry -->
    <!-- likewise MechInfantry_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__MechInfantry; playerProperty.count=-reset-1:Russia:mech_infantry -->
    <!-- likewise MechInfantry_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:mech_infantry -->
    <!-- likewise MechInfantry_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:mech_infantry -->
    <!-- likewise MechInfantry_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:mech_infantry -->
    <!-- likewise Artillery_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__Artillery; playerProperty.count=-reset-1:Russia:artillery -->
    <!-- likewise Artillery_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:artillery -->
    <!-- likewise Artillery_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:artillery -->
    <!-- likewise Artillery_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:artillery -->
    <!-- likewise Armour_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__Armour; playerProperty.count=-reset-1:Russia:armour -->
    <!-- likewise Armour_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:armour -->
    <!-- likewise Armour_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:armour -->
    <!-- likewise Armour_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:armour -->
    <!-- likewise AaGun_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__AaGun; playerProperty.count=-reset-1:Russia:aaGun -->
    <!-- likewise AaGun_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:aaGun -->
    <!-- likewise AaGun_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:aaGun -->
    <!-- likewise AaGun_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:aaGun -->
    <!-- likewise Fighter_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__Fighter; playerProperty.count=-reset-1:Russia:fighter -->
    <!-- likewise Fighter_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:fighter -->
    <!-- likewise Fighter_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:fighter -->
    <!-- likewise Fighter_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:fighter -->
    <!-- likewise TacticalBomber_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__TacticalBomber; playerProperty.count=-reset-1:Russia:tactical_bomber -->
    <!-- likewise TacticalBomber_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:tactical_bomber -->
    <!-- likewise TacticalBomber_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:tactical_bomber -->
    <!-- likewise TacticalBomber_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:tactical_bomber -->
    <!-- likewise Bomber_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__Bomber; playerProperty.count=-reset-1:Russia:bomber -->
    <!-- likewise Bomber_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:bomber -->
    <!-- likewise Bomber_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:bomber -->
    <!-- likewise Bomber_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:bomber -->
    <!-- likewise Airfield_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__Airfield; playerProperty.count=-reset-1:Russia:airfield -->
    <!-- likewise Airfield_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:airfield -->
    <!-- likewise Airfield_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:airfield -->
    <!-- likewise Airfield_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:airfield -->
    <!-- likewise Harbour_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__Harbour; playerProperty.count=-reset-1:Russia:harbour -->
    <!-- likewise Harbour_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:harbour -->
    <!-- likewise Harbour_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:harbour -->
    <!-- likewise Harbour_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:harbour -->
    <!-- likewise SpecialForces_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; playerAttachmentName.count=triggerAttachment_Take_units__SpecialForces; playerProperty.count=-reset-1:Russia:special_forces -->
    <!-- likewise SpecialForces_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:special_forces -->
    <!-- likewise SpecialForces_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:special_forces -->
    <!-- likewise SpecialForces_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:special_forces -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_4__Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_2__Infantry_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_2__Infantry_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_2__Infantry_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_2__Infantry_Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise MechInfantry: activateTrigger=triggerAttachment_Take_units_is_set_2__MechInfantry_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__MechInfantry_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__MechInfantry_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__MechInfantry_Norway:1:false:false:true:false -->
    <!-- likewise Artillery: activateTrigger=triggerAttachment_Take_units_is_set_2__Artillery_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Artillery_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__Artillery_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__Artillery_Norway:1:false:false:true:false -->
    <!-- likewise Armour: activateTrigger=triggerAttachment_Take_units_is_set_2__Armour_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Armour_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__Armour_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__Armour_Norway:1:false:false:true:false -->
    <!-- likewise AaGun: activateTrigger=triggerAttachment_Take_units_is_set_2__AaGun_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__AaGun_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__AaGun_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__AaGun_Norway:1:false:false:true:false -->
    <!-- likewise Fighter: activateTrigger=triggerAttachment_Take_units_is_set_2__Fighter_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Fighter_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__Fighter_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__Fighter_Norway:1:false:false:true:false -->
    <!-- likewise TacticalBomber: activateTrigger=triggerAttachment_Take_units_is_set_2__TacticalBomber_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__TacticalBomber_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__TacticalBomber_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__TacticalBomber_Norway:1:false:false:true:false -->
    <!-- likewise Bomber: activateTrigger=triggerAttachment_Take_units_is_set_2__Bomber_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Bomber_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__Bomber_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__Bomber_Norway:1:false:false:true:false -->
    <!-- likewise Airfield: activateTrigger=triggerAttachment_Take_units_is_set_2__Airfield_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Airfield_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__Airfield_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__Airfield_Norway:1:false:false:true:false -->
    <!-- likewise Harbour: activateTrigger=triggerAttachment_Take_units_is_set_2__Harbour_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__Harbour_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__Harbour_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__Harbour_Norway:1:false:false:true:false -->
    <!-- likewise SpecialForces: activateTrigger=triggerAttachment_Take_units_is_set_2__SpecialForces_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_is_set_2__SpecialForces_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_units_is_set_2__SpecialForces_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_units_is_set_2__SpecialForces_Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Take_special_forces" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Take_special_forces_is_set_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:special_forces"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; playerProperty.count=-reset-1:Karelia:special_forces -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; playerProperty.count=-reset-1:Germany:special_forces -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; playerProperty.count=-reset-1:Norway:special_forces -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_2__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_2__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_2__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_2__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_sabotage_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:sabotage_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_3__Infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_4__Infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units__Infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_sabotage_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_MechInfantry: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__MechInfantry:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__MechInfantry:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__MechInfantry:1:false:false:false:false -->
    <!-- likewise Russians_Artillery: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Artillery:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Artillery:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Artillery:1:false:false:false:false -->
    <!-- likewise Russians_Armour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Armour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Armour:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Armour:1:false:false:false:false -->
    <!-- likewise Russians_AaGun: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__AaGun:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__AaGun:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__AaGun:1:false:false:false:false -->
    <!-- likewise Russians_Fighter: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Fighter:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Fighter:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Fighter:1:false:false:false:false -->
    <!-- likewise Russians_TacticalBomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__TacticalBomber:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__TacticalBomber:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__TacticalBomber:1:false:false:false:false -->
    <!-- likewise Russians_Bomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Bomber:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Bomber:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Bomber:1:false:false:false:false -->
    <!-- likewise Russians_Airfield: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Airfield:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Airfield:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Airfield:1:false:false:false:false -->
    <!-- likewise Russians_Harbour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Harbour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Harbour:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Harbour:1:false:false:false:false -->
    <!-- likewise Russians_SpecialForces: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__SpecialForces:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__SpecialForces:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__SpecialForces:1:false:false:false:false -->
    <!-- likewise Germans_Infantry: playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false; activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Infantry:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Infantry:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Infantry:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Take_special_forces_is_set__Germans:1:false:false:false:false -->
    <!-- likewise Germans_MechInfantry: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__MechInfantry:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__MechInfantry:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__MechInfantry:1:false:false:false:false -->
    <!-- likewise Germans_Artillery: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Artillery:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Artillery:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Artillery:1:false:false:false:false -->
    <!-- likewise Germans_Armour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Armour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Armour:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Armour:1:false:false:false:false -->
    <!-- likewise Germans_AaGun: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__AaGun:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__AaGun:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__AaGun:1:false:false:false:false -->
    <!-- likewise Germans_Fighter: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Fighter:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Fighter:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Fighter:1:false:false:false:false -->
    <!-- likewise Germans_TacticalBomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__TacticalBomber:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__TacticalBomber:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__TacticalBomber:1:false:false:false:false -->
    <!-- likewise Germans_Bomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Bomber:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Bomber:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Bomber:1:false:false:false:false -->
    <!-- likewise Germans_Airfield: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Airfield:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Airfield:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Airfield:1:false:false:false:false -->
    <!-- likewise Germans_Harbour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__Harbour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__Harbour:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__Harbour:1:false:false:false:false -->
    <!-- likewise Germans_SpecialForces: activateTrigger=triggerAttachment_Sabotage_finds_its_place_3__SpecialForces:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_4__SpecialForces:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units__SpecialForces:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_row_4_5_is_told__Infantry_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_4_5_is_told__Infantry_Russia"/>
    </attachment>
    <!-- likewise Infantry_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__Infantry_Karelia -->
    <!-- likewise Infantry_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__Infantry_Germany -->
    <!-- likewise Infantry_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__Infantry_Norway -->
    <!-- likewise MechInfantry_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__MechInfantry_Russia -->
    <!-- likewise MechInfantry_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__MechInfantry_Karelia -->
    <!-- likewise MechInfantry_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__MechInfantry_Germany -->
    <!-- likewise MechInfantry_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__MechInfantry_Norway -->
    <!-- likewise Artillery_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__Artillery_Russia -->
    <!-- likewise Artillery_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__Artillery_Karelia -->
    <!-- likewise Artillery_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__Artillery_Germany -->
    <!-- likewise Artillery_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__Artillery_Norway -->
    <!-- likewise Armour_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__Armour_Russia -->
    <!-- likewise Armour_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__Armour_Karelia -->
    <!-- likewise Armour_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__Armour_Germany -->
    <!-- likewise Armour_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__Armour_Norway -->
    <!-- likewise AaGun_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__AaGun_Russia -->
    <!-- likewise AaGun_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__AaGun_Karelia -->
    <!-- likewise AaGun_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__AaGun_Germany -->
    <!-- likewise AaGun_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__AaGun_Norway -->
    <!-- likewise Fighter_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__Fighter_Russia -->
    <!-- likewise Fighter_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__Fighter_Karelia -->
    <!-- likewise Fighter_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__Fighter_Germany -->
    <!-- likewise Fighter_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__Fighter_Norway -->
    <!-- likewise TacticalBomber_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__TacticalBomber_Russia -->
    <!-- likewise TacticalBomber_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__TacticalBomber_Karelia -->
    <!-- likewise TacticalBomber_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__TacticalBomber_Germany -->
    <!-- likewise TacticalBomber_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__TacticalBomber_Norway -->
    <!-- likewise Bomber_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__Bomber_Russia -->
    <!-- likewise Bomber_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__Bomber_Karelia -->
    <!-- likewise Bomber_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__Bomber_Germany -->
    <!-- likewise Bomber_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__Bomber_Norway -->
    <!-- likewise Airfield_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__Airfield_Russia -->
    <!-- likewise Airfield_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__Airfield_Karelia -->
    <!-- likewise Airfield_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__Airfield_Germany -->
    <!-- likewise Airfield_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__Airfield_Norway -->
    <!-- likewise Harbour_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__Harbour_Russia -->
    <!-- likewise Harbour_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__Harbour_Karelia -->
    <!-- likewise Harbour_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__Harbour_Germany -->
    <!-- likewise Harbour_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__Harbour_Norway -->
    <!-- likewise SpecialForces_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_4_5_is_told__SpecialForces_Russia -->
    <!-- likewise SpecialForces_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_4_5_is_told__SpecialForces_Karelia -->
    <!-- likewise SpecialForces_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_4_5_is_told__SpecialForces_Germany -->
    <!-- likewise SpecialForces_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_4_5_is_told__SpecialForces_Norway -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_6__Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told__Infantry_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told__Infantry_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told__Infantry_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told__Infantry_Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise MechInfantry: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__MechInfantry_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__MechInfantry_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__MechInfantry_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__MechInfantry_Norway:1:false:false:true:false -->
    <!-- likewise Artillery: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__Artillery_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__Artillery_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__Artillery_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__Artillery_Norway:1:false:false:true:false -->
    <!-- likewise Armour: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__Armour_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__Armour_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__Armour_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__Armour_Norway:1:false:false:true:false -->
    <!-- likewise AaGun: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__AaGun_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__AaGun_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__AaGun_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__AaGun_Norway:1:false:false:true:false -->
    <!-- likewise Fighter: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__Fighter_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__Fighter_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__Fighter_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__Fighter_Norway:1:false:false:true:false -->
    <!-- likewise TacticalBomber: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__TacticalBomber_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__TacticalBomber_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__TacticalBomber_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__TacticalBomber_Norway:1:false:false:true:false -->
    <!-- likewise Bomber: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__Bomber_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__Bomber_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__Bomber_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__Bomber_Norway:1:false:false:true:false -->
    <!-- likewise Airfield: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__Airfield_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__Airfield_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__Airfield_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__Airfield_Norway:1:false:false:true:false -->
    <!-- likewise Harbour: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__Harbour_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__Harbour_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__Harbour_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__Harbour_Norway:1:false:false:true:false -->
    <!-- likewise SpecialForces: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told__SpecialForces_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_4_5_is_told__SpecialForces_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_4_5_is_told__SpecialForces_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_4_5_is_told__SpecialForces_Norway:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_sabotage_target_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_3"/>
      <option name="when" value="before:never"/>
      <option name="chance" value="80:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_6__Infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_sabotage_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_MechInfantry: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__MechInfantry:1:false:false:false:false -->
    <!-- likewise Russians_Artillery: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Artillery:1:false:false:false:false -->
    <!-- likewise Russians_Armour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Armour:1:false:false:false:false -->
    <!-- likewise Russians_AaGun: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__AaGun:1:false:false:false:false -->
    <!-- likewise Russians_Fighter: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Fighter:1:false:false:false:false -->
    <!-- likewise Russians_TacticalBomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__TacticalBomber:1:false:false:false:false -->
    <!-- likewise Russians_Bomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Bomber:1:false:false:false:false -->
    <!-- likewise Russians_Airfield: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Airfield:1:false:false:false:false -->
    <!-- likewise Russians_Harbour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Harbour:1:false:false:false:false -->
    <!-- likewise Russians_SpecialForces: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__SpecialForces:1:false:false:false:false -->
    <!-- likewise Germans_Infantry: playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false; activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Infantry:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set__Germans:1:false:false:false:false -->
    <!-- likewise Germans_MechInfantry: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__MechInfantry:1:false:false:false:false -->
    <!-- likewise Germans_Artillery: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Artillery:1:false:false:false:false -->
    <!-- likewise Germans_Armour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Armour:1:false:false:false:false -->
    <!-- likewise Germans_AaGun: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__AaGun:1:false:false:false:false -->
    <!-- likewise Germans_Fighter: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Fighter:1:false:false:false:false -->
    <!-- likewise Germans_TacticalBomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__TacticalBomber:1:false:false:false:false -->
    <!-- likewise Germans_Bomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Bomber:1:false:false:false:false -->
    <!-- likewise Germans_Airfield: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Airfield:1:false:false:false:false -->
    <!-- likewise Germans_Harbour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__Harbour:1:false:false:false:false -->
    <!-- likewise Germans_SpecialForces: activateTrigger=triggerAttachment_Sabotage_finds_its_place_6__SpecialForces:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_row_6_is_told__Infantry_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_6_is_told__Infantry_Russia"/>
    </attachment>
    <!-- likewise Infantry_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__Infantry_Karelia -->
    <!-- likewise Infantry_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__Infantry_Germany -->
    <!-- likewise Infantry_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__Infantry_Norway -->
    <!-- likewise MechInfantry_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__MechInfantry_Russia -->
    <!-- likewise MechInfantry_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__MechInfantry_Karelia -->
    <!-- likewise MechInfantry_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__MechInfantry_Germany -->
    <!-- likewise MechInfantry_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__MechInfantry_Norway -->
    <!-- likewise Artillery_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__Artillery_Russia -->
    <!-- likewise Artillery_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__Artillery_Karelia -->
    <!-- likewise Artillery_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__Artillery_Germany -->
    <!-- likewise Artillery_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__Artillery_Norway -->
    <!-- likewise Armour_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__Armour_Russia -->
    <!-- likewise Armour_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__Armour_Karelia -->
    <!-- likewise Armour_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__Armour_Germany -->
    <!-- likewise Armour_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__Armour_Norway -->
    <!-- likewise AaGun_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__AaGun_Russia -->
    <!-- likewise AaGun_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__AaGun_Karelia -->
    <!-- likewise AaGun_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__AaGun_Germany -->
    <!-- likewise AaGun_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__AaGun_Norway -->
    <!-- likewise Fighter_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__Fighter_Russia -->
    <!-- likewise Fighter_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__Fighter_Karelia -->
    <!-- likewise Fighter_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__Fighter_Germany -->
    <!-- likewise Fighter_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__Fighter_Norway -->
    <!-- likewise TacticalBomber_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__TacticalBomber_Russia -->
    <!-- likewise TacticalBomber_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__TacticalBomber_Karelia -->
    <!-- likewise TacticalBomber_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__TacticalBomber_Germany -->
    <!-- likewise TacticalBomber_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__TacticalBomber_Norway -->
    <!-- likewise Bomber_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__Bomber_Russia -->
    <!-- likewise Bomber_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__Bomber_Karelia -->
    <!-- likewise Bomber_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__Bomber_Germany -->
    <!-- likewise Bomber_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__Bomber_Norway -->
    <!-- likewise Airfield_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__Airfield_Russia -->
    <!-- likewise Airfield_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__Airfield_Karelia -->
    <!-- likewise Airfield_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__Airfield_Germany -->
    <!-- likewise Airfield_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__Airfield_Norway -->
    <!-- likewise Harbour_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__Harbour_Russia -->
    <!-- likewise Harbour_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__Harbour_Karelia -->
    <!-- likewise Harbour_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__Harbour_Germany -->
    <!-- likewise Harbour_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__Harbour_Norway -->
    <!-- likewise SpecialForces_Russia: conditions=conditionAttachment_Has_sabotage_target_2__Russia; notification=HR_Sabotage_row_6_is_told__SpecialForces_Russia -->
    <!-- likewise SpecialForces_Karelia: conditions=conditionAttachment_Has_sabotage_target_2__Karelia; notification=HR_Sabotage_row_6_is_told__SpecialForces_Karelia -->
    <!-- likewise SpecialForces_Germany: conditions=conditionAttachment_Has_sabotage_target_2__Germany; notification=HR_Sabotage_row_6_is_told__SpecialForces_Germany -->
    <!-- likewise SpecialForces_Norway: conditions=conditionAttachment_Has_sabotage_target_2__Norway; notification=HR_Sabotage_row_6_is_told__SpecialForces_Norway -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_7__Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told__Infantry_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told__Infantry_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told__Infantry_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told__Infantry_Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise MechInfantry: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__MechInfantry_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__MechInfantry_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__MechInfantry_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__MechInfantry_Norway:1:false:false:true:false -->
    <!-- likewise Artillery: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__Artillery_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__Artillery_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__Artillery_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__Artillery_Norway:1:false:false:true:false -->
    <!-- likewise Armour: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__Armour_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__Armour_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__Armour_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__Armour_Norway:1:false:false:true:false -->
    <!-- likewise AaGun: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__AaGun_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__AaGun_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__AaGun_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__AaGun_Norway:1:false:false:true:false -->
    <!-- likewise Fighter: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__Fighter_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__Fighter_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__Fighter_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__Fighter_Norway:1:false:false:true:false -->
    <!-- likewise TacticalBomber: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__TacticalBomber_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__TacticalBomber_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__TacticalBomber_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__TacticalBomber_Norway:1:false:false:true:false -->
    <!-- likewise Bomber: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__Bomber_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__Bomber_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__Bomber_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__Bomber_Norway:1:false:false:true:false -->
    <!-- likewise Airfield: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__Airfield_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__Airfield_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__Airfield_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__Airfield_Norway:1:false:false:true:false -->
    <!-- likewise Harbour: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__Harbour_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__Harbour_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__Harbour_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__Harbour_Norway:1:false:false:true:false -->
    <!-- likewise SpecialForces: activateTrigger=triggerAttachment_Sabotage_row_6_is_told__SpecialForces_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_row_6_is_told__SpecialForces_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_row_6_is_told__SpecialForces_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_row_6_is_told__SpecialForces_Norway:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_sabotage_target_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_is_6__Russians_Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_4"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_7__Infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_sabotage_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_MechInfantry: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__MechInfantry:1:false:false:false:false -->
    <!-- likewise Russians_Artillery: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Artillery:1:false:false:false:false -->
    <!-- likewise Russians_Armour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Armour:1:false:false:false:false -->
    <!-- likewise Russians_AaGun: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__AaGun:1:false:false:false:false -->
    <!-- likewise Russians_Fighter: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Fighter:1:false:false:false:false -->
    <!-- likewise Russians_TacticalBomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__TacticalBomber:1:false:false:false:false -->
    <!-- likewise Russians_Bomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Bomber:1:false:false:false:false -->
    <!-- likewise Russians_Airfield: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Airfield:1:false:false:false:false -->
    <!-- likewise Russians_Harbour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Harbour:1:false:false:false:false -->
    <!-- likewise Russians_SpecialForces: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__SpecialForces:1:false:false:false:false -->
    <!-- likewise Germans_Infantry: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Infantry:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set__Germans:1:false:false:false:false -->
    <!-- likewise Germans_MechInfantry: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__MechInfantry:1:false:false:false:false -->
    <!-- likewise Germans_Artillery: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Artillery:1:false:false:false:false -->
    <!-- likewise Germans_Armour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Armour:1:false:false:false:false -->
    <!-- likewise Germans_AaGun: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__AaGun:1:false:false:false:false -->
    <!-- likewise Germans_Fighter: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Fighter:1:false:false:false:false -->
    <!-- likewise Germans_TacticalBomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__TacticalBomber:1:false:false:false:false -->
    <!-- likewise Germans_Bomber: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Bomber:1:false:false:false:false -->
    <!-- likewise Germans_Airfield: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Airfield:1:false:false:false:false -->
    <!-- likewise Germans_Harbour: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__Harbour:1:false:false:false:false -->
    <!-- likewise Germans_SpecialForces: activateTrigger=triggerAttachment_Sabotage_finds_its_place_7__SpecialForces:1:false:false:false:false -->
    <attachment name="userActionAttachment_Sabotage__Russians_Germans_Infantry" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage__Germans_Infantry"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_Infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set__Germans_Infantry:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Some_wait_finds_its_place__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_Infantry:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_Infantry:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_is_6__Russians_Infantry:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germans_MechInfantry: text=HR_Sabotage__Germans_MechInfantry; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_MechInfantry; activateTrigger=triggerAttachment_Take_units_is_set__Germans_MechInfantry:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_MechInfantry:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_MechInfantry:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_MechInfantry:1:false:false:true:false -->
    <!-- likewise Russians_Germans_Artillery: text=HR_Sabotage__Germans_Artillery; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_Artillery; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Artillery:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_Artillery:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_Artillery:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_Artillery:1:false:false:true:false -->
    <!-- likewise Russians_Germans_Armour: text=HR_Sabotage__Germans_Armour; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_Armour; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Armour:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_Armour:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_Armour:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_Armour:1:false:false:true:false -->
    <!-- likewise Russians_Germans_AaGun: text=HR_Sabotage__Germans_AaGun; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_AaGun; activateTrigger=triggerAttachment_Take_units_is_set__Germans_AaGun:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_AaGun:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_AaGun:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_AaGun:1:false:false:true:false -->
    <!-- likewise Russians_Germans_Fighter: text=HR_Sabotage__Germans_Fighter; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_Fighter; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Fighter:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_Fighter:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_Fighter:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_Fighter:1:false:false:true:false -->
    <!-- likewise Russians_Germans_TacticalBomber: text=HR_Sabotage__Germans_TacticalBomber; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_TacticalBomber; activateTrigger=triggerAttachment_Take_units_is_set__Germans_TacticalBomber:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_TacticalBomber:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_TacticalBomber:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_TacticalBomber:1:false:false:true:false -->
    <!-- likewise Russians_Germans_Bomber: text=HR_Sabotage__Germans_Bomber; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_Bomber; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Bomber:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_Bomber:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_Bomber:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_Bomber:1:false:false:true:false -->
    <!-- likewise Russians_Germans_Airfield: text=HR_Sabotage__Germans_Airfield; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_Airfield; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Airfield:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_Airfield:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_Airfield:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_Airfield:1:false:false:true:false -->
    <!-- likewise Russians_Germans_Harbour: text=HR_Sabotage__Germans_Harbour; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_Harbour; activateTrigger=triggerAttachment_Take_units_is_set__Germans_Harbour:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_Harbour:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_Harbour:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_Harbour:1:false:false:true:false -->
    <!-- likewise Russians_Germans_SpecialForces: text=HR_Sabotage__Germans_SpecialForces; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Germans_SpecialForces; activateTrigger=triggerAttachment_Take_units_is_set__Germans_SpecialForces:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Russians_SpecialForces:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Russians_SpecialForces:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Russians_SpecialForces:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Infantry: attachTo=Germans; text=HR_Sabotage__Russians_Infantry; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_Infantry; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Infantry:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_4__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Some_wait_finds_its_place__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_Infantry:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_Infantry:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_Infantry:1:false:false:true:false -->
    <!-- likewise Germans_Russians_MechInfantry: text=HR_Sabotage__Russians_MechInfantry; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_MechInfantry; activateTrigger=triggerAttachment_Take_units_is_set__Russians_MechInfantry:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_MechInfantry:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_MechInfantry:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_MechInfantry:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Artillery: text=HR_Sabotage__Russians_Artillery; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_Artillery; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Artillery:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_Artillery:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_Artillery:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_Artillery:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Armour: text=HR_Sabotage__Russians_Armour; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_Armour; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Armour:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_Armour:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_Armour:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_Armour:1:false:false:true:false -->
    <!-- likewise Germans_Russians_AaGun: text=HR_Sabotage__Russians_AaGun; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_AaGun; activateTrigger=triggerAttachment_Take_units_is_set__Russians_AaGun:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_AaGun:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_AaGun:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_AaGun:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Fighter: text=HR_Sabotage__Russians_Fighter; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_Fighter; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Fighter:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_Fighter:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_Fighter:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_Fighter:1:false:false:true:false -->
    <!-- likewise Germans_Russians_TacticalBomber: text=HR_Sabotage__Russians_TacticalBomber; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_TacticalBomber; activateTrigger=triggerAttachment_Take_units_is_set__Russians_TacticalBomber:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_TacticalBomber:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_TacticalBomber:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_TacticalBomber:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Bomber: text=HR_Sabotage__Russians_Bomber; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_Bomber; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Bomber:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_Bomber:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_Bomber:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_Bomber:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Airfield: text=HR_Sabotage__Russians_Airfield; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_Airfield; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Airfield:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_Airfield:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_Airfield:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_Airfield:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Harbour: text=HR_Sabotage__Russians_Harbour; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_Harbour; activateTrigger=triggerAttachment_Take_units_is_set__Russians_Harbour:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_Harbour:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_Harbour:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_Harbour:1:false:false:true:false -->
    <!-- likewise Germans_Russians_SpecialForces: text=HR_Sabotage__Russians_SpecialForces; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Russians_SpecialForces; activateTrigger=triggerAttachment_Take_units_is_set__Russians_SpecialForces:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__Germans_SpecialForces:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__Germans_SpecialForces:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_is_6__Germans_SpecialForces:1:false:false:true:false -->
    <!-- likewise Germans_Americans_SpecialForces: text=HR_Sabotage__Americans_SpecialForces; conditions=conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__Americans_SpecialForces; activateTrigger=triggerAttachment_Take_units_is_set__Americans_SpecialForces:1:false:false:false:false -->
    <attachment name="userActionAttachment_Go_back__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Go_back"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_sabotage_target"/>
      <option name="activateTrigger" value="triggerAttachment_Take_sabotage_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="conditionAttachment_Has_sabotage_target_2_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_4__Germans_Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
      <option name="unitPresence" value="transport" count="1"/>
    </attachment>
    <!-- likewise Germans_Submarine: unitPresence[2]=submarine -->
    <!-- likewise Germans_Carrier: unitPresence[2]=carrier -->
    <!-- likewise Germans_Battleship: unitPresence[2]=battleship -->
    <!-- likewise Russians_Transport: players=Russians:Neutral; unitPresence[2]=transport -->
    <!-- likewise Russians_Submarine: unitPresence[2]=submarine -->
    <!-- likewise Russians_Carrier: unitPresence[2]=carrier -->
    <!-- likewise Russians_Battleship: unitPresence[2]=battleship -->
    <attachment name="triggerAttachment_Take_units_2__Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise Submarine:  -->
    <!-- likewise Carrier:  -->
    <!-- likewise Battleship:  -->
    <attachment name="triggerAttachment_Take_units_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_sabotage_target_2_3__BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_is_set_3__BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_3"/>
      <option name="playerProperty" value="removeUnits" count="-reset-9999:Baltic Sea Zone:infantry:mech_infantry:artillery:armour:aaGun:special_forces"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_finds_its_place_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_3__BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_5__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians: players=Russians:Americans:Neutral -->
    <attachment name="conditionAttachment_Not_Has_units__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
      <option name="unitPresence" value="transport:submarine" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians: players=Russians:Americans:Neutral -->
    <attachment name="triggerAttachment_Sabotage_6__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_5__Germans:conditionAttachment_Not_Has_units__Germans"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_8:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_3:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians: conditions=conditionAttachment_Has_units_5__Russians:conditionAttachment_Not_Has_units__Russians -->
    <attachment name="triggerAttachment_Sabotage_is_set__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_5"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Sabotage_6__Germans:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-triggerAttachment_Sabotage_6__Russians:1:false:false:true:false -->
    <attachment name="triggerAttachment_Take_units_is_set_4__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_3"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_is_set__Germans:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-Russians:Americans; activateTrigger=triggerAttachment_Sabotage_is_set__Russians:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_units_is_set_5__Germans_Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2__Transport"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_4__Germans:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_Submarine: playerAttachmentName.count=triggerAttachment_Take_units_2__Submarine -->
    <!-- likewise Germans_Carrier: playerAttachmentName.count=triggerAttachment_Take_units_2__Carrier -->
    <!-- likewise Germans_Battleship: playerAttachmentName.count=triggerAttachment_Take_units_2__Battleship -->
    <!-- likewise Russians_Transport: playerAttachmentName.count=triggerAttachment_Take_units_2__Transport; playerProperty.count=-reset-Russians; activateTrigger=triggerAttachment_Take_units_is_set_4__Russians:1:false:false:false:false -->
    <!-- likewise Russians_Submarine: playerAttachmentName.count=triggerAttachment_Take_units_2__Submarine -->
    <!-- likewise Russians_Carrier: playerAttachmentName.count=triggerAttachment_Take_units_2__Carrier -->
    <!-- likewise Russians_Battleship: playerAttachmentName.count=triggerAttachment_Take_units_2__Battleship -->
    <attachment name="conditionAttachment_Has_sabotage_origin__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="sabotage_origin" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <attachment name="triggerAttachment_Sabotage_7__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__Russia"/>
      <option name="when" value="before:never"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_7__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage__Russians_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_2__Russians_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_sabotage_origin__Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_sabotage_origin__Norway -->
    <attachment name="triggerAttachment_Sabotage_7__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__Russia"/>
      <option name="when" value="before:never"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_7__Germans_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage__Germans_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_2__Germans_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_sabotage_origin__Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_sabotage_origin__Norway -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_9__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Has_units_2__Russians_BalticSeaZone"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_7__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_7__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_7__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_7__Russians_Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_Has_units_2__Germans_BalticSeaZone; activateTrigger=triggerAttachment_Sabotage_7__Germans_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Sabotage_7__Germans_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_7__Germans_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Sabotage_7__Germans_Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_no_battle_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_no_battle_is_set_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_no_battle_2"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:no_battle"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_sabotage_origin__Karelia; playerProperty.count=-reset-1:Karelia:no_battle -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_sabotage_origin__Germany; playerProperty.count=-reset-1:Germany:no_battle -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_sabotage_origin__Norway; playerProperty.count=-reset-1:Norway:no_battle -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_10" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set_2__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set_2__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set_2__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set_2__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_origin" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Sabotage_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_6__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_no_battle_2"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_10:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_2:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_units_6__Germans; playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_special_forces_waiting_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:special_forces_waiting" count="1"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_sabotage_origin__Karelia; placement=Karelia:special_forces_waiting -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_sabotage_origin__Germany; placement=Germany:special_forces_waiting -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_sabotage_origin__Norway; placement=Norway:special_forces_waiting -->
    <attachment name="conditionAttachment_Has_special_forces_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_origin" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Some_wait_finds_its_place_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_2__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_2__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_2__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_2__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_2__Germans -->
    <attachment name="triggerAttachment_Sabotage_row_1_3_is_told_2__Transport_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_1_3_is_told_2__Transport_BalticSeaZone"/>
    </attachment>
    <!-- likewise Submarine_BalticSeaZone: notification=HR_Sabotage_row_1_3_is_told_2__Submarine_BalticSeaZone -->
    <!-- likewise Carrier_BalticSeaZone: notification=HR_Sabotage_row_1_3_is_told_2__Carrier_BalticSeaZone -->
    <!-- likewise Battleship_BalticSeaZone: notification=HR_Sabotage_row_1_3_is_told_2__Battleship_BalticSeaZone -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_11__Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told_2__Transport_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Submarine: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__Submarine_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Carrier: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__Carrier_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Battleship: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__Battleship_BalticSeaZone:1:false:false:true:false -->
    <attachment name="triggerAttachment_Take_units_is_set_6__Transport_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units_2__Transport"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Baltic Sea Zone:transport"/>
    </attachment>
    <!-- likewise Submarine_BalticSeaZone: playerAttachmentName.count=triggerAttachment_Take_units_2__Submarine; playerProperty.count=-reset-1:Baltic Sea Zone:submarine -->
    <!-- likewise Carrier_BalticSeaZone: playerAttachmentName.count=triggerAttachment_Take_units_2__Carrier; playerProperty.count=-reset-1:Baltic Sea Zone:carrier -->
    <!-- likewise Battleship_BalticSeaZone: playerAttachmentName.count=triggerAttachment_Take_units_2__Battleship; playerProperty.count=-reset-1:Baltic Sea Zone:battleship -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_12__Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_6__Transport_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Submarine: activateTrigger=triggerAttachment_Take_units_is_set_6__Submarine_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Carrier: activateTrigger=triggerAttachment_Take_units_is_set_6__Carrier_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Battleship: activateTrigger=triggerAttachment_Take_units_is_set_6__Battleship_BalticSeaZone:1:false:false:true:false -->
    <attachment name="triggerAttachment_Take_special_forces_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_2"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Take_special_forces_is_set_4__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_2"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:special_forces"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_sabotage_origin__Karelia; playerProperty.count=-reset-1:Karelia:special_forces -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_sabotage_origin__Germany; playerProperty.count=-reset-1:Germany:special_forces -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_sabotage_origin__Norway; playerProperty.count=-reset-1:Norway:special_forces -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_13" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_4__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_4__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_4__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_4__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:sabotage_target_2:sabotage_origin" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians_Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_11__Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_12__Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2__Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_3__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_13:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Submarine: activateTrigger=triggerAttachment_Sabotage_finds_its_place_11__Submarine:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_12__Submarine:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_2__Submarine:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians_Carrier" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_11__Carrier:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_12__Carrier:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2__Carrier:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_3__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_13:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Battleship: activateTrigger=triggerAttachment_Sabotage_finds_its_place_11__Battleship:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_12__Battleship:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_2__Battleship:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans_Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Germans"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_11__Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_12__Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2__Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_3__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_13:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_Submarine: activateTrigger=triggerAttachment_Sabotage_finds_its_place_11__Submarine:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_12__Submarine:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_2__Submarine:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans_Carrier" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Germans"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_11__Carrier:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_12__Carrier:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2__Carrier:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_3__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_13:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_Battleship: activateTrigger=triggerAttachment_Sabotage_finds_its_place_11__Battleship:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_12__Battleship:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_units_2__Battleship:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_row_4_5_is_told_2__Transport_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_4_5_is_told_2__Transport_BalticSeaZone"/>
    </attachment>
    <!-- likewise Submarine_BalticSeaZone: notification=HR_Sabotage_row_4_5_is_told_2__Submarine_BalticSeaZone -->
    <!-- likewise Carrier_BalticSeaZone: notification=HR_Sabotage_row_4_5_is_told_2__Carrier_BalticSeaZone -->
    <!-- likewise Battleship_BalticSeaZone: notification=HR_Sabotage_row_4_5_is_told_2__Battleship_BalticSeaZone -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_14__Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told_2__Transport_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Submarine: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told_2__Submarine_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Carrier: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told_2__Carrier_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Battleship: activateTrigger=triggerAttachment_Sabotage_row_4_5_is_told_2__Battleship_BalticSeaZone:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_sabotage_target_2_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians_Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_4"/>
      <option name="when" value="before:never"/>
      <option name="chance" value="80:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_14__Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_3__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_13:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Submarine: activateTrigger=triggerAttachment_Sabotage_finds_its_place_14__Submarine:1:false:false:false:false -->
    <!-- likewise Russians_Carrier: activateTrigger=triggerAttachment_Sabotage_finds_its_place_14__Carrier:1:false:false:false:false -->
    <!-- likewise Russians_Battleship: activateTrigger=triggerAttachment_Sabotage_finds_its_place_14__Battleship:1:false:false:false:false -->
    <!-- likewise Germans_Transport: playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false; activateTrigger=triggerAttachment_Sabotage_finds_its_place_14__Transport:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Germans:1:false:false:false:false -->
    <!-- likewise Germans_Submarine: activateTrigger=triggerAttachment_Sabotage_finds_its_place_14__Submarine:1:false:false:false:false -->
    <!-- likewise Germans_Carrier: activateTrigger=triggerAttachment_Sabotage_finds_its_place_14__Carrier:1:false:false:false:false -->
    <!-- likewise Germans_Battleship: activateTrigger=triggerAttachment_Sabotage_finds_its_place_14__Battleship:1:false:false:false:false -->
    <attachment name="triggerAttachment_Sabotage_row_6_is_told_2__Transport_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_6_is_told_2__Transport_BalticSeaZone"/>
    </attachment>
    <!-- likewise Submarine_BalticSeaZone: notification=HR_Sabotage_row_6_is_told_2__Submarine_BalticSeaZone -->
    <!-- likewise Carrier_BalticSeaZone: notification=HR_Sabotage_row_6_is_told_2__Carrier_BalticSeaZone -->
    <!-- likewise Battleship_BalticSeaZone: notification=HR_Sabotage_row_6_is_told_2__Battleship_BalticSeaZone -->
    <attachment name="triggerAttachment_Sabotage_finds_its_place_15__Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told_2__Transport_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Submarine: activateTrigger=triggerAttachment_Sabotage_row_6_is_told_2__Submarine_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Carrier: activateTrigger=triggerAttachment_Sabotage_row_6_is_told_2__Carrier_BalticSeaZone:1:false:false:true:false -->
    <!-- likewise Battleship: activateTrigger=triggerAttachment_Sabotage_row_6_is_told_2__Battleship_BalticSeaZone:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_sabotage_target_2_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_B_is_6__Russians_Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_5"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_15__Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_3__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_13:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Submarine: activateTrigger=triggerAttachment_Sabotage_finds_its_place_15__Submarine:1:false:false:false:false -->
    <!-- likewise Russians_Carrier: activateTrigger=triggerAttachment_Sabotage_finds_its_place_15__Carrier:1:false:false:false:false -->
    <!-- likewise Russians_Battleship: activateTrigger=triggerAttachment_Sabotage_finds_its_place_15__Battleship:1:false:false:false:false -->
    <!-- likewise Germans_Transport: activateTrigger=triggerAttachment_Sabotage_finds_its_place_15__Transport:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_3__Germans:1:false:false:false:false -->
    <!-- likewise Germans_Submarine: activateTrigger=triggerAttachment_Sabotage_finds_its_place_15__Submarine:1:false:false:false:false -->
    <!-- likewise Germans_Carrier: activateTrigger=triggerAttachment_Sabotage_finds_its_place_15__Carrier:1:false:false:false:false -->
    <!-- likewise Germans_Battleship: activateTrigger=triggerAttachment_Sabotage_finds_its_place_15__Battleship:1:false:false:false:false -->
    <attachment name="userActionAttachment_Sabotage_2__Russians_Germans_Transport" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage_2__Germans_Transport"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans_Transport"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_is_set_5__Germans_Transport:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_finds_its_place_9__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_8__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Some_wait_finds_its_place_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians_Transport:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians_Transport:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_is_6__Russians_Transport:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germans_Submarine: text=HR_Sabotage_2__Germans_Submarine; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans_Submarine; activateTrigger=triggerAttachment_Take_units_is_set_5__Germans_Submarine:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians_Submarine:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians_Submarine:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_B_is_6__Russians_Submarine:1:false:false:true:false -->
    <!-- likewise Russians_Germans_Carrier: text=HR_Sabotage_2__Germans_Carrier; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans_Carrier; activateTrigger=triggerAttachment_Take_units_is_set_5__Germans_Carrier:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians_Carrier:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians_Carrier:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_B_is_6__Russians_Carrier:1:false:false:true:false -->
    <!-- likewise Russians_Germans_Battleship: text=HR_Sabotage_2__Germans_Battleship; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans_Battleship; activateTrigger=triggerAttachment_Take_units_is_set_5__Germans_Battleship:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians_Battleship:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians_Battleship:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_B_is_6__Russians_Battleship:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Transport: attachTo=Germans; text=HR_Sabotage_2__Russians_Transport; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians_Transport; activateTrigger=triggerAttachment_Take_units_is_set_5__Russians_Transport:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Sabotage_finds_its_place_9__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_8__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Some_wait_finds_its_place_2__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans_Transport:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans_Transport:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_B_is_6__Germans_Transport:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Submarine: text=HR_Sabotage_2__Russians_Submarine; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians_Submarine; activateTrigger=triggerAttachment_Take_units_is_set_5__Russians_Submarine:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans_Submarine:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans_Submarine:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_B_is_6__Germans_Submarine:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Carrier: text=HR_Sabotage_2__Russians_Carrier; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians_Carrier; activateTrigger=triggerAttachment_Take_units_is_set_5__Russians_Carrier:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans_Carrier:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans_Carrier:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_B_is_6__Germans_Carrier:1:false:false:true:false -->
    <!-- likewise Germans_Russians_Battleship: text=HR_Sabotage_2__Russians_Battleship; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians_Battleship; activateTrigger=triggerAttachment_Take_units_is_set_5__Russians_Battleship:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans_Battleship:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans_Battleship:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Sabotage_B_is_6__Germans_Battleship:1:false:false:true:false -->
    <attachment name="userActionAttachment_Go_back_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Go_back"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_2"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="conditionAttachment_Has_industrial_raid_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Any_Has_sabotage_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target:conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_industrial_raid_target"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_special_forces_3__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="conditionAttachment_Not_Has_units_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="conditionAttachment_Holds__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directOwnershipTerritories=Karelia -->
    <!-- likewise Russians_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Russians_Norway: directOwnershipTerritories=Norway -->
    <!-- likewise Germans_Russia: players=Russians:Americans; directOwnershipTerritories=Russia -->
    <!-- likewise Germans_Karelia: directOwnershipTerritories=Karelia -->
    <!-- likewise Germans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Norway: directOwnershipTerritories=Norway -->
    <attachment name="conditionAttachment_Has_units_7__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine:infantry:mech_infantry:artillery:armour:aaGun:special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: players=Germans -->
    <attachment name="conditionAttachment_All_Has_units__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Russians_BalticSeaZone:conditionAttachment_Has_units_7__Russians_BalticSeaZone"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_BalticSeaZone:conditionAttachment_Has_units_7__Germans_BalticSeaZone -->
    <attachment name="conditionAttachment_Not_Any_Has_units__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_All_Has_units__Russians_BalticSeaZone"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Germany:  -->
    <!-- likewise Russians_Norway:  -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Never:conditionAttachment_All_Has_units__Germans_BalticSeaZone -->
    <!-- likewise Germans_Germany:  -->
    <!-- likewise Germans_Norway:  -->
    <!-- likewise Russians_Russia: conditions=conditionAttachment_Never -->
    <!-- likewise Germans_Russia:  -->
    <attachment name="conditionAttachment_Has_units_8__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber:airfield:harbour:special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Russia: players=Russians:Americans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="triggerAttachment_Put_sabotage_target__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:sabotage_target" count="1"/>
    </attachment>
    <!-- likewise Karelia: placement=Karelia:sabotage_target -->
    <!-- likewise Germany: placement=Germany:sabotage_target -->
    <!-- likewise Norway: placement=Norway:sabotage_target -->
    <attachment name="userActionAttachment_Sabotage_3__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage_3__Russia"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Russia:conditionAttachment_Not_Has_units_2__Russians_Russia:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Any_Has_units__Russians_Russia:conditionAttachment_Has_units_8__Russians_Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Put_sabotage_target__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: text=HR_Sabotage_3__Karelia; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Karelia:conditionAttachment_Not_Has_units_2__Russians_Karelia:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Not_Any_Has_units__Russians_Karelia:conditionAttachment_Has_units_8__Russians_Karelia; activateTrigger=triggerAttachment_Put_sabotage_target__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: text=HR_Sabotage_3__Germany; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Germany:conditionAttachment_Not_Has_units_2__Russians_Germany:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Any_Has_units__Russians_Germany:conditionAttachment_Has_units_8__Russians_Germany; activateTrigger=triggerAttachment_Put_sabotage_target__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: text=HR_Sabotage_3__Norway; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Norway:conditionAttachment_Not_Has_units_2__Russians_Norway:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Not_Any_Has_units__Russians_Norway:conditionAttachment_Has_units_8__Russians_Norway; activateTrigger=triggerAttachment_Put_sabotage_target__Norway:1:false:false:false:false -->
    <!-- likewise Germans_Russia: attachTo=Germans; text=HR_Sabotage_3__Russia; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Russia:conditionAttachment_Not_Has_units_2__Germans_Russia:conditionAttachment_Holds__Germans_Russia:conditionAttachment_Not_Any_Has_units__Germans_Russia:conditionAttachment_Has_units_8__Germans_Russia; activateTrigger=triggerAttachment_Put_sabotage_target__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: text=HR_Sabotage_3__Karelia; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Karelia:conditionAttachment_Not_Has_units_2__Germans_Karelia:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Not_Any_Has_units__Germans_Karelia:conditionAttachment_Has_units_8__Germans_Karelia; activateTrigger=triggerAttachment_Put_sabotage_target__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: text=HR_Sabotage_3__Germany; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Germany:conditionAttachment_Not_Has_units_2__Germans_Germany:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Any_Has_units__Germans_Germany:conditionAttachment_Has_units_8__Germans_Germany; activateTrigger=triggerAttachment_Put_sabotage_target__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: text=HR_Sabotage_3__Norway; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Norway:conditionAttachment_Not_Has_units_2__Germans_Norway:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Any_Has_units__Germans_Norway:conditionAttachment_Has_units_8__Germans_Norway; activateTrigger=triggerAttachment_Put_sabotage_target__Norway:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_units_9__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine:carrier:battleship" count="1"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: players=Russians:Americans -->
    <attachment name="triggerAttachment_Put_sabotage_target_2__BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Baltic Sea Zone:sabotage_target_2" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_sabotage_origin__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Karelia:sabotage_origin" count="1"/>
    </attachment>
    <!-- likewise Germany: placement=Germany:sabotage_origin -->
    <!-- likewise Norway: placement=Norway:sabotage_origin -->
    <attachment name="userActionAttachment_Sabotage_4__Russians_Karelia_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage_4__Karelia_BalticSeaZone"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Karelia:conditionAttachment_Not_Has_units_2__Russians_Karelia:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Not_Any_Has_units__Russians_Karelia:conditionAttachment_Has_units_9__Russians_BalticSeaZone"/>
      <option name="activateTrigger" value="triggerAttachment_Put_sabotage_target_2__BalticSeaZone:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_sabotage_origin__Karelia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germany_BalticSeaZone: text=HR_Sabotage_4__Germany_BalticSeaZone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Germany:conditionAttachment_Not_Has_units_2__Russians_Germany:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Any_Has_units__Russians_Germany:conditionAttachment_Has_units_9__Russians_BalticSeaZone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway_BalticSeaZone: text=HR_Sabotage_4__Norway_BalticSeaZone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Norway:conditionAttachment_Not_Has_units_2__Russians_Norway:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Not_Any_Has_units__Russians_Norway:conditionAttachment_Has_units_9__Russians_BalticSeaZone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Norway:1:false:false:false:false -->
    <!-- likewise Germans_Karelia_BalticSeaZone: attachTo=Germans; text=HR_Sabotage_4__Karelia_BalticSeaZone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Karelia:conditionAttachment_Not_Has_units_2__Germans_Karelia:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Not_Any_Has_units__Germans_Karelia:conditionAttachment_Has_units_9__Germans_BalticSeaZone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany_BalticSeaZone: text=HR_Sabotage_4__Germany_BalticSeaZone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Germany:conditionAttachment_Not_Has_units_2__Germans_Germany:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Any_Has_units__Germans_Germany:conditionAttachment_Has_units_9__Germans_BalticSeaZone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway_BalticSeaZone: text=HR_Sabotage_4__Norway_BalticSeaZone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Norway:conditionAttachment_Not_Has_units_2__Germans_Norway:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Any_Has_units__Germans_Norway:conditionAttachment_Has_units_9__Germans_BalticSeaZone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Norway:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_units_10__Germans_FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
      <option name="unitPresence" value="factory_minor" count="1"/>
    </attachment>
    <!-- likewise Germans_FactoryMajor: unitPresence[2]=factory_major -->
    <!-- likewise Germans_FactoryUpgrade: unitPresence[2]=factory_upgrade -->
    <!-- likewise Russians_FactoryMinor: players=Russians:Neutral; unitPresence[2]=factory_minor -->
    <!-- likewise Americans_FactoryMinor: players=Americans:Neutral -->
    <!-- likewise Russians_FactoryMajor: players=Russians:Neutral; unitPresence[2]=factory_major -->
    <!-- likewise Russians_FactoryUpgrade: unitPresence[2]=factory_upgrade -->
    <attachment name="triggerAttachment_Lose_8_IPCs" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-8"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_6_IPCs" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-6"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_6_IPCs_is_set__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_6_IPCs"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-Russians -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_Lose_4_IPCs" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-4"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_4_IPCs_is_set__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_4_IPCs"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-Russians -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans -->
    <attachment name="triggerAttachment_Lose_8_IPCs_is_set__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Lose_8_IPCs"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_6_IPCs_is_set__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_4_IPCs_is_set__Germans:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians: playerProperty.count=-reset-Russians; activateTrigger=triggerAttachment_Lose_6_IPCs_is_set__Russians:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_4_IPCs_is_set__Russians:1:false:false:false:false -->
    <!-- likewise Americans: playerProperty.count=-reset-Americans; activateTrigger=triggerAttachment_Lose_6_IPCs_is_set__Americans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Lose_4_IPCs_is_set__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Russians_BalticSeaZone:conditionAttachment_Has_transport__Russians_BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_The_transport_is_free_to_retreat"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
      <option name="activateTrigger" value="triggerAttachment_The_transport_is_free_to_retreat_is_set__BalticSeaZone:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_transport_is_free_to_retreat:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_BalticSeaZone:conditionAttachment_Has_transport__Germans_BalticSeaZone; playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Industrial_raid_2__Russians_BalticSeaZone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Russians_BalticSeaZone:conditionAttachment_Has_submarine__Russians_BalticSeaZone"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_The_submarine_is_free_to_retreat"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
      <option name="activateTrigger" value="triggerAttachment_The_submarine_is_free_to_retreat_is_set__BalticSeaZone:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_submarine_is_free_to_retreat:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_BalticSeaZone: conditions=conditionAttachment_Has_units_2__Germans_BalticSeaZone:conditionAttachment_Has_submarine__Germans_BalticSeaZone; playerProperty.count=-reset-Germans -->
    <attachment name="conditionAttachment_Has_industrial_raid_target_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <attachment name="triggerAttachment_Industrial_raid_3__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_3__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid__Russians_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_2__Russians_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway -->
    <attachment name="triggerAttachment_Industrial_raid_3__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_3__Germans_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid__Germans_BalticSeaZone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_2__Germans_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway -->
    <attachment name="triggerAttachment_Industrial_raid_finds_its_place__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Has_units_2__Russians_BalticSeaZone"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_3__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_3__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_3__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_3__Russians_Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_Has_units_2__Germans_BalticSeaZone; activateTrigger=triggerAttachment_Industrial_raid_3__Germans_Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Industrial_raid_3__Germans_Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Industrial_raid_3__Germans_Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Industrial_raid_3__Germans_Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_no_battle_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_no_battle_is_set_3__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_no_battle_3"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:no_battle"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_industrial_raid_target_2__Karelia; playerProperty.count=-reset-1:Karelia:no_battle -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany; playerProperty.count=-reset-1:Germany:no_battle -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway; playerProperty.count=-reset-1:Norway:no_battle -->
    <attachment name="triggerAttachment_Industrial_raid_finds_its_place_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set_3__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set_3__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set_3__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_is_set_3__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_11__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Industrial_raid_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_11__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_no_battle_3"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_finds_its_place_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_3:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_units_11__Germans; playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_special_forces_waiting_3__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:special_forces_waiting" count="1"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_industrial_raid_target_2__Karelia; placement=Karelia:special_forces_waiting -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany; placement=Germany:special_forces_waiting -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway; placement=Norway:special_forces_waiting -->
    <attachment name="conditionAttachment_Has_special_forces_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Some_wait_finds_its_place_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_4__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_3__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_3__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_3__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_3__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_4__Germans -->
    <attachment name="triggerAttachment_Industrial_raid_later__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansTech"/>
    </attachment>
    <!-- likewise Germans: when=before:germansTech -->
    <attachment name="triggerAttachment_Industrial_raid_later_is_due__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-"/>
      <option name="activateTrigger" value="triggerAttachment_Receive_special_forces__Russians:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; activateTrigger=triggerAttachment_Receive_special_forces__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_6_is_told__Russia"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_industrial_raid_target_2__Karelia; notification=HR_Industrial_raid_on_the_factory_row_6_is_told__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany; notification=HR_Industrial_raid_on_the_factory_row_6_is_told__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway; notification=HR_Industrial_raid_on_the_factory_row_6_is_told__Norway -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_3"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Take_special_forces_is_set_6__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_3"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:special_forces"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_industrial_raid_target_2__Karelia; playerProperty.count=-reset-1:Karelia:special_forces -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany; playerProperty.count=-reset-1:Germany:special_forces -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway; playerProperty.count=-reset-1:Norway:special_forces -->
    <attachment name="triggerAttachment_Industrial_raid_finds_its_place_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_6__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_6__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_6__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_6__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_industrial_raid_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_3_of_a_6_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_8_IPCs:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_5__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_finds_its_place_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_special_forces_is_set_5__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_5_is_told__Russia"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_industrial_raid_target_2__Karelia; notification=HR_Industrial_raid_on_the_factory_row_5_is_told__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany; notification=HR_Industrial_raid_on_the_factory_row_5_is_told__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway; notification=HR_Industrial_raid_on_the_factory_row_5_is_told__Norway -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_industrial_raid_target_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_2_of_a_5_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_3"/>
      <option name="when" value="before:never"/>
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_6_IPCs:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_5__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_finds_its_place_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_special_forces_is_set_5__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_4_is_told__Russia"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_industrial_raid_target_2__Karelia; notification=HR_Industrial_raid_on_the_factory_row_4_is_told__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany; notification=HR_Industrial_raid_on_the_factory_row_4_is_told__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway; notification=HR_Industrial_raid_on_the_factory_row_4_is_told__Norway -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_industrial_raid_target_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_is_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_4_IPCs:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_5__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_finds_its_place_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Take_special_forces_is_set_5__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_odds_3_in_6_of_a_4_to_6_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_3_of_a_6_roll__Russians:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_2_of_a_5_roll__Russians:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_is_4__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: activateTrigger=triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_3_of_a_6_roll__Germans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_2_of_a_5_roll__Germans:1:false:false:true:true; activateTrigger[3]=triggerAttachment_Industrial_raid_on_the_factory_is_4__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_2_3_is_told__Russia"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_industrial_raid_target_2__Karelia; notification=HR_Industrial_raid_on_the_factory_row_2_3_is_told__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany; notification=HR_Industrial_raid_on_the_factory_row_2_3_is_told__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway; notification=HR_Industrial_raid_on_the_factory_row_2_3_is_told__Norway -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_industrial_raid_target_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_odds_2_in_3_of_a_2_to_3_roll__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_5"/>
      <option name="when" value="before:never"/>
      <option name="chance" value="80:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place_4:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_5__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_finds_its_place_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_5__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_1_is_told__Russia"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_industrial_raid_target_2__Karelia; notification=HR_Industrial_raid_on_the_factory_row_1_is_told__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_industrial_raid_target_2__Germany; notification=HR_Industrial_raid_on_the_factory_row_1_is_told__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_industrial_raid_target_2__Norway; notification=HR_Industrial_raid_on_the_factory_row_1_is_told__Norway -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Norway:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_industrial_raid_target_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_is_1__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_6"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_finds_its_place_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_5__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_finds_its_place_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: activateTrigger[2]=triggerAttachment_Take_special_forces_is_set_5__Germans:1:false:false:false:false -->
    <attachment name="userActionAttachment_Industrial_raid__Russians_Germans_FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Industrial_raid__Germans_FactoryMinor"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_10__Germans_FactoryMinor"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_8_IPCs_is_set__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_finds_its_place__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Some_wait_finds_its_place_3__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_odds_3_in_6_of_a_4_to_6_roll__Russians:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_odds_2_in_3_of_a_2_to_3_roll__Russians:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_is_1__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Germans_FactoryMajor: text=HR_Industrial_raid__Germans_FactoryMajor; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_10__Germans_FactoryMajor -->
    <!-- likewise Russians_Germans_FactoryUpgrade: text=HR_Industrial_raid__Germans_FactoryUpgrade; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_10__Germans_FactoryUpgrade -->
    <!-- likewise Germans_Russians_FactoryMinor: attachTo=Germans; text=HR_Industrial_raid__Russians_FactoryMinor; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_10__Russians_FactoryMinor; activateTrigger=triggerAttachment_Lose_8_IPCs_is_set__Russians:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Industrial_raid_finds_its_place__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Industrial_raid_4__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Some_wait_finds_its_place_3__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Industrial_raid_on_the_factory_odds_3_in_6_of_a_4_to_6_roll__Germans:1:false:false:false:true; activateTrigger[6]=triggerAttachment_Industrial_raid_on_the_factory_odds_2_in_3_of_a_2_to_3_roll__Germans:1:false:false:true:true; activateTrigger[7]=triggerAttachment_Industrial_raid_on_the_factory_is_1__Germans:1:false:false:true:false -->
    <!-- likewise Germans_Americans_FactoryMinor: text=HR_Industrial_raid__Americans_FactoryMinor; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_10__Americans_FactoryMinor; activateTrigger=triggerAttachment_Lose_8_IPCs_is_set__Americans:1:false:false:false:false -->
    <!-- likewise Germans_Russians_FactoryMajor: text=HR_Industrial_raid__Russians_FactoryMajor; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_10__Russians_FactoryMajor; activateTrigger=triggerAttachment_Lose_8_IPCs_is_set__Russians:1:false:false:false:false -->
    <!-- likewise Germans_Russians_FactoryUpgrade: text=HR_Industrial_raid__Russians_FactoryUpgrade; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_10__Russians_FactoryUpgrade -->
    <attachment name="userActionAttachment_Go_back_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Go_back"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="conditionAttachment_Not_Any_Has_units_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Never:conditionAttachment_All_Has_units__Russians_BalticSeaZone -->
    <!-- likewise Russians_Germany:  -->
    <!-- likewise Russians_Norway:  -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Never -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Never:conditionAttachment_All_Has_units__Germans_BalticSeaZone -->
    <!-- likewise Germans_Germany:  -->
    <!-- likewise Germans_Norway:  -->
    <attachment name="conditionAttachment_Has_units_12__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="factory_minor:factory_major:factory_upgrade" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Russia: players=Russians:Americans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="triggerAttachment_Put_industrial_raid_target__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:industrial_raid_target" count="1"/>
    </attachment>
    <!-- likewise Karelia: placement=Karelia:industrial_raid_target -->
    <!-- likewise Germany: placement=Germany:industrial_raid_target -->
    <!-- likewise Norway: placement=Norway:industrial_raid_target -->
    <attachment name="userActionAttachment_Industrial_raid_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Industrial_raid_2__Russia"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Russia:conditionAttachment_Not_Has_units_2__Russians_Russia:conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Any_Has_units_2__Russians_Russia:conditionAttachment_Has_units_12__Russians_Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Put_industrial_raid_target__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: text=HR_Industrial_raid_2__Karelia; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Karelia:conditionAttachment_Not_Has_units_2__Russians_Karelia:conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Not_Any_Has_units_2__Russians_Karelia:conditionAttachment_Has_units_12__Russians_Karelia; activateTrigger=triggerAttachment_Put_industrial_raid_target__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: text=HR_Industrial_raid_2__Germany; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Germany:conditionAttachment_Not_Has_units_2__Russians_Germany:conditionAttachment_Holds__Russians_Germany:conditionAttachment_Not_Any_Has_units_2__Russians_Germany:conditionAttachment_Has_units_12__Russians_Germany; activateTrigger=triggerAttachment_Put_industrial_raid_target__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: text=HR_Industrial_raid_2__Norway; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians_Norway:conditionAttachment_Not_Has_units_2__Russians_Norway:conditionAttachment_Holds__Russians_Norway:conditionAttachment_Not_Any_Has_units_2__Russians_Norway:conditionAttachment_Has_units_12__Russians_Norway; activateTrigger=triggerAttachment_Put_industrial_raid_target__Norway:1:false:false:false:false -->
    <!-- likewise Germans_Russia: attachTo=Germans; text=HR_Industrial_raid_2__Russia; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Russia:conditionAttachment_Not_Has_units_2__Germans_Russia:conditionAttachment_Holds__Germans_Russia:conditionAttachment_Not_Any_Has_units_2__Germans_Russia:conditionAttachment_Has_units_12__Germans_Russia; activateTrigger=triggerAttachment_Put_industrial_raid_target__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: text=HR_Industrial_raid_2__Karelia; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Karelia:conditionAttachment_Not_Has_units_2__Germans_Karelia:conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Not_Any_Has_units_2__Germans_Karelia:conditionAttachment_Has_units_12__Germans_Karelia; activateTrigger=triggerAttachment_Put_industrial_raid_target__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: text=HR_Industrial_raid_2__Germany; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Germany:conditionAttachment_Not_Has_units_2__Germans_Germany:conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Any_Has_units_2__Germans_Germany:conditionAttachment_Has_units_12__Germans_Germany; activateTrigger=triggerAttachment_Put_industrial_raid_target__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: text=HR_Industrial_raid_2__Norway; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans_Norway:conditionAttachment_Not_Has_units_2__Germans_Norway:conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Any_Has_units_2__Germans_Norway:conditionAttachment_Has_units_12__Germans_Norway; activateTrigger=triggerAttachment_Put_industrial_raid_target__Norway:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_sabotage_target_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:sabotage_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_2"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:sabotage_target_2:sabotage_origin" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_industrial_raid_target_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBeforeBattleUserActions"/>
      <option name="when" value="after:germansBeforeBattleUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Take_sabotage_target_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target_2:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_A_raider_that_did_not_strike_withdraws_to" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_A_raider_that_did_not_strike_withdraws_to"/>
    </attachment>
    <attachment name="conditionAttachment_Has_special_forces_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_5__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_5__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_6__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_6__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_7__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="3"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_7__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_7__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="4"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_8__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_8__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_9__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="5"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_9__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_9__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_10__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="6"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_10__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_10__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_11__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="7"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_7__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_11__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_11__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_12__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="8"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_12__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_12__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_13__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="9"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_9__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_13__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_13__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_14__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="10"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_10__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_14__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_14__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_15__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_11__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_15__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_15__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_16__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_12__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_16__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_16__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_17__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="3"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_13__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_17__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_17__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_18__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="4"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_14__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_18__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_18__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_19__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="5"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_15__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_19__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_19__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_20__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="3"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_16__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_20__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_20__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_21__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="3"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_17__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_21__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_21__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_22__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="3"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="3"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_18__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_22__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_22__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_23__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="4"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_19__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_23__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_23__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_24__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="4"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_20__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_24__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_24__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_25__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="5"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_21__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_25__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_25__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_26__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="5"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_22__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_26__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_26__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_27__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="6"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_23__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_27__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_27__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_28__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="7"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_24__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_28__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_28__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_29__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="8"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_25__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_29__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_29__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_30__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="9"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_26__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_30__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_30__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_31__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="10"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_27__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_31__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_31__Germans; playerAttachmentName.count=triggerAttachment_Sabotage_later__Germans; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_special_forces_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_7__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_4"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="conditionAttachment_Has_special_forces_waiting__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_Those_left_withdraw_28__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_waiting__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_4"/>
      <option name="playerProperty" value="removeUnits" count="-reset-9999:Russia:special_forces"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_special_forces_waiting__Karelia; playerProperty.count=-reset-9999:Karelia:special_forces -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_special_forces_waiting__Germany; playerProperty.count=-reset-9999:Germany:special_forces -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_special_forces_waiting__Norway; playerProperty.count=-reset-9999:Norway:special_forces -->
    <!-- likewise America: conditions=conditionAttachment_Has_special_forces_waiting__America; playerProperty.count=-reset-9999:America:special_forces -->
    <attachment name="conditionAttachment_Has_special_forces_32__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_29__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_32__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_3__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_5__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_6__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_7__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_8__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_9__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_10__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_11__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_12__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_13__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_14__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_15__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_16__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_17__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_18__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_19__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_20__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_21__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_22__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_23__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_24__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_25__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_26__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_27__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_7__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_32__Germans; activateTrigger=triggerAttachment_Those_left_withdraw__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Those_left_withdraw_2__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Those_left_withdraw_3__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Those_left_withdraw_4__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Those_left_withdraw_5__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Those_left_withdraw_6__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Those_left_withdraw_7__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Those_left_withdraw_8__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Those_left_withdraw_9__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Those_left_withdraw_10__Germans:1:false:false:true:false; activateTrigger[11]=triggerAttachment_Those_left_withdraw_11__Germans:1:false:false:true:false; activateTrigger[12]=triggerAttachment_Those_left_withdraw_12__Germans:1:false:false:true:false; activateTrigger[13]=triggerAttachment_Those_left_withdraw_13__Germans:1:false:false:true:false; activateTrigger[14]=triggerAttachment_Those_left_withdraw_14__Germans:1:false:false:true:false; activateTrigger[15]=triggerAttachment_Those_left_withdraw_15__Germans:1:false:false:true:false; activateTrigger[16]=triggerAttachment_Those_left_withdraw_16__Germans:1:false:false:true:false; activateTrigger[17]=triggerAttachment_Those_left_withdraw_17__Germans:1:false:false:true:false; activateTrigger[18]=triggerAttachment_Those_left_withdraw_18__Germans:1:false:false:true:false; activateTrigger[19]=triggerAttachment_Those_left_withdraw_19__Germans:1:false:false:true:false; activateTrigger[20]=triggerAttachment_Those_left_withdraw_20__Germans:1:false:false:true:false; activateTrigger[21]=triggerAttachment_Those_left_withdraw_21__Germans:1:false:false:true:false; activateTrigger[22]=triggerAttachment_Those_left_withdraw_22__Germans:1:false:false:true:false; activateTrigger[23]=triggerAttachment_Those_left_withdraw_23__Germans:1:false:false:true:false; activateTrigger[24]=triggerAttachment_Those_left_withdraw_24__Germans:1:false:false:true:false; activateTrigger[25]=triggerAttachment_Those_left_withdraw_25__Germans:1:false:false:true:false; activateTrigger[26]=triggerAttachment_Those_left_withdraw_26__Germans:1:false:false:true:false; activateTrigger[27]=triggerAttachment_Those_left_withdraw_27__Germans:1:false:false:true:false; activateTrigger[28]=triggerAttachment_Take_special_forces_is_set_7__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_special_forces_waiting" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:special_forces_waiting" count="9999"/>
    </attachment>
    <attachment name="conditionAttachment_Has_special_forces_waiting_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Those_left_withdraw_30__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_waiting_2"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_29__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_waiting:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: activateTrigger=triggerAttachment_Those_left_withdraw_29__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_special_forces_33__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_31__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_33__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_33__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_34__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_32__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_34__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_34__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_35__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="3"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_33__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_35__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_35__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_36__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="4"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_34__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_36__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_36__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_37__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="5"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_35__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_37__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_37__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_38__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="6"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_36__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_38__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_38__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_39__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="7"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_37__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_39__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_39__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_40__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="8"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_38__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_40__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_40__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_41__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="9"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_39__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_41__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_41__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_42__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="10"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_40__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_42__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_42__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_43__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_41__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_43__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_43__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_44__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_42__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_44__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_44__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_45__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="3"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_43__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_45__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_45__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_46__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="4"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_44__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_46__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_46__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_47__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="5"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_45__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_47__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_47__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_48__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="3"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_46__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_48__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_48__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_49__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="3"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_47__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_49__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_49__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_50__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="3"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="3"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_48__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_50__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_50__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_51__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="4"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_49__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_51__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_51__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_52__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="4"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_50__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_52__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_52__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_53__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="5"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_51__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_53__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_53__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_54__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="5"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_52__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_54__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_54__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_55__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="6"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_53__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_55__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_55__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_56__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="7"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_54__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_56__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_56__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_57__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="8"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_55__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_57__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_57__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_58__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="9"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_56__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_58__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_58__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_59__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="10"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_57__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_59__Russians"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_A_raider_that_did_not_strike_withdraws_to:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_59__Germans; playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_special_forces_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_special_forces_is_set_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_5"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="conditionAttachment_Has_special_forces_waiting_3__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_Those_left_withdraw_58__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_waiting_3__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_5"/>
      <option name="playerProperty" value="removeUnits" count="-reset-9999:Russia:special_forces"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_5:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_special_forces_waiting_3__Karelia; playerProperty.count=-reset-9999:Karelia:special_forces -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_special_forces_waiting_3__Germany; playerProperty.count=-reset-9999:Germany:special_forces -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_special_forces_waiting_3__Norway; playerProperty.count=-reset-9999:Norway:special_forces -->
    <!-- likewise America: conditions=conditionAttachment_Has_special_forces_waiting_3__America; playerProperty.count=-reset-9999:America:special_forces -->
    <attachment name="conditionAttachment_Has_special_forces_60__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Those_left_withdraw_59__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_60__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_31__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_32__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_33__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_34__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_35__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_36__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_37__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_38__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_39__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_40__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_41__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_42__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_43__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_44__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_45__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_46__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_47__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_48__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_49__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_50__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_51__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_52__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_53__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_54__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_55__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_56__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_57__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_8__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_60__Germans; activateTrigger=triggerAttachment_Those_left_withdraw_31__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Those_left_withdraw_32__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Those_left_withdraw_33__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Those_left_withdraw_34__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Those_left_withdraw_35__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Those_left_withdraw_36__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Those_left_withdraw_37__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Those_left_withdraw_38__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Those_left_withdraw_39__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Those_left_withdraw_40__Germans:1:false:false:true:false; activateTrigger[11]=triggerAttachment_Those_left_withdraw_41__Germans:1:false:false:true:false; activateTrigger[12]=triggerAttachment_Those_left_withdraw_42__Germans:1:false:false:true:false; activateTrigger[13]=triggerAttachment_Those_left_withdraw_43__Germans:1:false:false:true:false; activateTrigger[14]=triggerAttachment_Those_left_withdraw_44__Germans:1:false:false:true:false; activateTrigger[15]=triggerAttachment_Those_left_withdraw_45__Germans:1:false:false:true:false; activateTrigger[16]=triggerAttachment_Those_left_withdraw_46__Germans:1:false:false:true:false; activateTrigger[17]=triggerAttachment_Those_left_withdraw_47__Germans:1:false:false:true:false; activateTrigger[18]=triggerAttachment_Those_left_withdraw_48__Germans:1:false:false:true:false; activateTrigger[19]=triggerAttachment_Those_left_withdraw_49__Germans:1:false:false:true:false; activateTrigger[20]=triggerAttachment_Those_left_withdraw_50__Germans:1:false:false:true:false; activateTrigger[21]=triggerAttachment_Those_left_withdraw_51__Germans:1:false:false:true:false; activateTrigger[22]=triggerAttachment_Those_left_withdraw_52__Germans:1:false:false:true:false; activateTrigger[23]=triggerAttachment_Those_left_withdraw_53__Germans:1:false:false:true:false; activateTrigger[24]=triggerAttachment_Those_left_withdraw_54__Germans:1:false:false:true:false; activateTrigger[25]=triggerAttachment_Those_left_withdraw_55__Germans:1:false:false:true:false; activateTrigger[26]=triggerAttachment_Those_left_withdraw_56__Germans:1:false:false:true:false; activateTrigger[27]=triggerAttachment_Those_left_withdraw_57__Germans:1:false:false:true:false; activateTrigger[28]=triggerAttachment_Take_special_forces_is_set_8__Germans:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_special_forces_waiting_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Those_left_withdraw_60__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_waiting_4"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_59__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_waiting:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: activateTrigger=triggerAttachment_Those_left_withdraw_59__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_30__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_60__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_Those_left_withdraw_30__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Those_left_withdraw_60__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_no_battle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="no_battle" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_no_battle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_no_battle"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:no_battle" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_no_battle:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Paratroopers Can Attack Deep Into Enemy Territory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
