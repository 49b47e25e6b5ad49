<!-- What differs from the base.
  RAID-1: triggers, withdrawal, action
  RAID-2: triggers, condition
  RAID-3: approximate, ordinary-combat-move, condition
  RAID-4: triggers, target
  RAID-5: approximate, dice-table, consequence, planes-stay-aloft
  RAID-6: triggers, dice-table, consequence
  RAID-7: approximate, placed-at-factories, consequence
  RAID-8: triggers, consequence
  SF-1: native, new-unit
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
    <attachment foreach="$hr_target_2$" name="conditionAttachment_Has_units__Germans__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
      <option name="unitPresence" value="@hr_target_2@" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_target_2@: players=Russians:Neutral -->
    <attachment name="conditionAttachment_Has_units__Americans__special_forces" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Americans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_sabotage_target_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_no_battle__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="placement" value="@hr_place@:no_battle" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Russians -->
    <attachment name="conditionAttachment_Has_units_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Never" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Faces_units__Russians__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="enemyPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine:carrier:battleship" count="1"/>
    </attachment>
    <!-- likewise Germans__Baltic Sea Zone: players=Germans -->
    <attachment name="conditionAttachment_Has_units_3__Russians__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Faces_units__Russians__Baltic Sea Zone"/>
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine" count="1"/>
    </attachment>
    <!-- likewise Germans__Baltic Sea Zone: conditions=conditionAttachment_Faces_units__Germans__Baltic Sea Zone; players=Germans -->
    <attachment name="conditionAttachment_Any_Has_units__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Never:conditionAttachment_Has_units_3__Russians__Baltic Sea Zone"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Never:conditionAttachment_Has_units_3__Germans__Baltic Sea Zone -->
    <attachment name="triggerAttachment_Sabotage__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Russians:conditionAttachment_Any_Has_units__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_units_2__Germans:conditionAttachment_Any_Has_units__Germans; activateTrigger=triggerAttachment_Put_no_battle__Germans__Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Put_no_battle__Germans__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Put_no_battle__Germans__Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Put_no_battle__Germans__Norway:1:false:false:true:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_special_forces_waiting__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="@hr_place@:special_forces_waiting" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_special_forces__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Some_wait__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment foreach="$hr_target_2$^$hr_place$" name="triggerAttachment_Sabotage_row_1_3_is_told__@hr_target_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_1_3_is_told__@hr_target_2@__@hr_place@"/>
    </attachment>
    <attachment foreach="$hr_victim$:$hr_target$^$hr_place$" name="triggerAttachment_Take_units__@hr_victim@__@hr_target@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_victim@"/>
      <option name="removeUnits" value="@hr_place@:@hr_target@" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Take_special_forces__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="removeUnits" value="@hr_place@:special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Russians -->
    <attachment name="triggerAttachment_Take_sabotage_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:sabotage_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_power_2$:$hr_victim_2$:$hr_target$" name="triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__@hr_power_2@__@hr_victim_2@__@hr_target@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__@hr_power_2@"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__@hr_power_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told__@hr_target@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told__@hr_target@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told__@hr_target@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told__@hr_target@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units__@hr_victim_2@__@hr_target@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units__@hr_victim_2@__@hr_target@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units__@hr_victim_2@__@hr_target@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units__@hr_victim_2@__@hr_target@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_2@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_2@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_2@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_2@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_sabotage_target:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$^$hr_place$" name="triggerAttachment_Sabotage_row_4_5_is_told__@hr_target_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_4_5_is_told__@hr_target_2@__@hr_place@"/>
    </attachment>
    <attachment name="conditionAttachment_Has_sabotage_target_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_power_3$:$hr_target_3$" name="triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__@hr_power_3@__@hr_target_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_3"/>
      <option name="when" value="before:never"/>
      <option name="chance" value="80:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__@hr_power_3@"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__@hr_power_3@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told__@hr_target_3@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told__@hr_target_3@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told__@hr_target_3@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told__@hr_target_3@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_3@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_3@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_3@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_3@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_sabotage_target:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$^$hr_place$" name="triggerAttachment_Sabotage_row_6_is_told__@hr_target_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_6_is_told__@hr_target_2@__@hr_place@"/>
    </attachment>
    <attachment name="conditionAttachment_Has_sabotage_target_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_power_3$:$hr_target_3$" name="triggerAttachment_Sabotage_is_6__@hr_power_3@__@hr_target_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_4"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told__@hr_target_3@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told__@hr_target_3@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told__@hr_target_3@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told__@hr_target_3@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_3@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_3@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_3@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces__@hr_power_3@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_sabotage_target:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_power_2$:$hr_victim_2$:$hr_target$" name="userActionAttachment_Sabotage__@hr_power_2@__@hr_victim_2@__@hr_target@" attachTo="@hr_power_2@" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage__@hr_victim_2@__@hr_target@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_sabotage_target:conditionAttachment_Has_units__@hr_victim_2@__@hr_target@"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage__@hr_power_2@:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Some_wait__@hr_power_2@:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_odds_3_in_6_of_a_1_to_3_roll__@hr_power_2@__@hr_victim_2@__@hr_target@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_odds_2_in_3_of_a_4_to_5_roll__@hr_power_2@__@hr_target@:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_is_6__@hr_power_2@__@hr_target@:1:false:false:true:false"/>
    </attachment>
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
    <attachment foreach="$hr_target_5$" name="conditionAttachment_Has_units_4__Germans__@hr_target_5@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
      <option name="unitPresence" value="@hr_target_5@" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_target_5@: players=Russians:Neutral -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_sabotage_origin__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="sabotage_origin" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_no_battle_2__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="placement" value="@hr_place@:no_battle" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Russians -->
    <attachment name="conditionAttachment_Has_units_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_origin" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Sabotage_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_5__Russians:conditionAttachment_Any_Has_units__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_2__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_2__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_2__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_2__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_units_5__Germans:conditionAttachment_Any_Has_units__Germans; activateTrigger=triggerAttachment_Put_no_battle_2__Germans__Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Put_no_battle_2__Germans__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Put_no_battle_2__Germans__Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Put_no_battle_2__Germans__Norway:1:false:false:true:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_special_forces_waiting_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="@hr_place@:special_forces_waiting" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_special_forces_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_origin" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Some_wait_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_2__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_2__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_2__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_special_forces_waiting_2__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_2__Germans -->
    <attachment name="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
    </attachment>
    <attachment foreach="$hr_target_5$" name="triggerAttachment_Sabotage_row_1_3_is_told_2__@hr_target_5@__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_1_3_is_told_2__@hr_target_5@__Baltic Sea Zone"/>
    </attachment>
    <attachment foreach="$hr_victim_3$:$hr_target_4$" name="triggerAttachment_Take_units_2__@hr_victim_3@__@hr_target_4@__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_victim_3@"/>
      <option name="removeUnits" value="Baltic Sea Zone:@hr_target_4@" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_3__Germans__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="removeUnits" value="Baltic Sea Zone:infantry:mech_infantry:artillery:armour:aaGun:special_forces" count="9999"/>
    </attachment>
    <!-- likewise Russians__Baltic Sea Zone: players=Russians:Americans -->
    <attachment name="conditionAttachment_Has_units_6__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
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
    <attachment name="triggerAttachment_Sabotage_3__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_6__Germans:conditionAttachment_Not_Has_units__Germans"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_3__Germans__Baltic Sea Zone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians: conditions=conditionAttachment_Has_units_6__Russians:conditionAttachment_Not_Has_units__Russians; activateTrigger=triggerAttachment_Take_units_3__Russians__Baltic Sea Zone:1:false:false:true:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Take_special_forces_2__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="removeUnits" value="@hr_place@:special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Russians -->
    <attachment name="triggerAttachment_Take_units_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:sabotage_target_2:sabotage_origin" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans__Russians__submarine" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Germans"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told_2__submarine__Baltic Sea Zone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2__Russians__submarine__Baltic Sea Zone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_3__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__Germans__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__Germans__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__Germans__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__Germans__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__Russians__transport: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__transport__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_2__Russians__transport__Baltic Sea Zone:1:false:false:true:false -->
    <!-- likewise Russians__Germans__submarine: playerAttachmentName.count=triggerAttachment_Sabotage_later__Russians; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false; activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__submarine__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_2__Germans__submarine__Baltic Sea Zone:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_3__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_special_forces_2__Russians__Russia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Take_special_forces_2__Russians__Karelia:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Take_special_forces_2__Russians__Germany:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Take_special_forces_2__Russians__Norway:1:false:false:true:false -->
    <!-- likewise Russians__Germans__transport: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__transport__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_2__Germans__transport__Baltic Sea Zone:1:false:false:true:false -->
    <attachment name="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans__Russians__battleship" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__Germans"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_1_3_is_told_2__battleship__Baltic Sea Zone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2__Russians__battleship__Baltic Sea Zone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__Germans__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__Germans__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__Germans__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__Germans__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__Russians__carrier: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__carrier__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_2__Russians__carrier__Baltic Sea Zone:1:false:false:true:false -->
    <!-- likewise Russians__Germans__battleship: playerAttachmentName.count=triggerAttachment_Sabotage_later__Russians; playerProperty.count=triggerAttachment_Sabotage_later_is_due__Russians:1:false:false:false:false; activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__battleship__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_2__Germans__battleship__Baltic Sea Zone:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Take_special_forces_2__Russians__Russia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Take_special_forces_2__Russians__Karelia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Take_special_forces_2__Russians__Germany:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Take_special_forces_2__Russians__Norway:1:false:false:true:false -->
    <!-- likewise Russians__Germans__carrier: activateTrigger=triggerAttachment_Sabotage_row_1_3_is_told_2__carrier__Baltic Sea Zone:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Take_units_2__Germans__carrier__Baltic Sea Zone:1:false:false:true:false -->
    <attachment foreach="$hr_target_5$" name="triggerAttachment_Sabotage_row_4_5_is_told_2__@hr_target_5@__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_4_5_is_told_2__@hr_target_5@__Baltic Sea Zone"/>
    </attachment>
    <attachment name="conditionAttachment_Has_sabotage_target_2_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
    </attachment>
    <attachment foreach="$hr_victim_3$:$hr_target_4$" name="triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__@hr_victim_3@__@hr_target_4@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_4"/>
      <option name="when" value="before:never"/>
      <option name="chance" value="80:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Sabotage_later__@hr_victim_3@"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Sabotage_later_is_due__@hr_victim_3@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_4_5_is_told_2__@hr_target_4@__Baltic Sea Zone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__@hr_victim_3@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__@hr_victim_3@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__@hr_victim_3@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__@hr_victim_3@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_5$" name="triggerAttachment_Sabotage_row_6_is_told_2__@hr_target_5@__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_6_is_told_2__@hr_target_5@__Baltic Sea Zone"/>
    </attachment>
    <attachment name="conditionAttachment_Has_sabotage_target_2_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
    </attachment>
    <attachment foreach="$hr_victim_3$:$hr_target_4$" name="triggerAttachment_Sabotage_B_is_6__@hr_victim_3@__@hr_target_4@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_5"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_row_6_is_told_2__@hr_target_4@__Baltic Sea Zone:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__@hr_victim_3@__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__@hr_victim_3@__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__@hr_victim_3@__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_2__@hr_victim_3@__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_4:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_5$" name="userActionAttachment_Sabotage_2__Germans__Russians__@hr_target_5@" attachTo="Germans" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage_2__Russians__@hr_target_5@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians__@hr_target_5@"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_2__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Some_wait_2__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans__Russians__@hr_target_5@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans__@hr_target_5@:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_is_6__Germans__@hr_target_5@:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians__Germans__@hr_target_5@: attachTo=Russians; text=HR_Sabotage_2__Germans__@hr_target_5@; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans__@hr_target_5@; activateTrigger=triggerAttachment_Sabotage_2__Russians:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Some_wait_2__Russians:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians__Germans__@hr_target_5@:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians__@hr_target_5@:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Sabotage_B_is_6__Russians__@hr_target_5@:1:false:false:true:false -->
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
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_special_forces_3__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Russians -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_Has_units_2__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Russians -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Holds__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Americans"/>
      <option name="directOwnershipTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Germans -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_units_7__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber:airfield:harbour:special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Germans -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_sabotage_target__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="@hr_place@:sabotage_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="userActionAttachment_Sabotage_3__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage_3__@hr_place@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians__@hr_place@:conditionAttachment_Not_Has_units_2__Russians__@hr_place@:conditionAttachment_Holds__Russians__@hr_place@:conditionAttachment_Has_units_7__Russians__@hr_place@"/>
      <option name="activateTrigger" value="triggerAttachment_Put_sabotage_target__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: attachTo=Germans; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans__@hr_place@:conditionAttachment_Not_Has_units_2__Germans__@hr_place@:conditionAttachment_Holds__Germans__@hr_place@:conditionAttachment_Has_units_7__Germans__@hr_place@ -->
    <attachment name="conditionAttachment_Has_units_8__Russians__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="transport:submarine:carrier:battleship" count="1"/>
    </attachment>
    <!-- likewise Germans__Baltic Sea Zone: players=Russians:Americans -->
    <attachment name="triggerAttachment_Put_sabotage_target_2__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Baltic Sea Zone:sabotage_target_2" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_sabotage_origin__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Karelia:sabotage_origin" count="1"/>
    </attachment>
    <!-- likewise Germany: placement=Germany:sabotage_origin -->
    <!-- likewise Norway: placement=Norway:sabotage_origin -->
    <attachment name="userActionAttachment_Sabotage_4__Russians__Germany__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage_4__Germany__Baltic Sea Zone"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians__Germany:conditionAttachment_Not_Has_units_2__Russians__Germany:conditionAttachment_Holds__Russians__Germany:conditionAttachment_Has_units_8__Russians__Baltic Sea Zone"/>
      <option name="activateTrigger" value="triggerAttachment_Put_sabotage_target_2__Baltic Sea Zone:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_sabotage_origin__Germany:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians__Karelia__Baltic Sea Zone: text=HR_Sabotage_4__Karelia__Baltic Sea Zone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians__Karelia:conditionAttachment_Not_Has_units_2__Russians__Karelia:conditionAttachment_Holds__Russians__Karelia:conditionAttachment_Has_units_8__Russians__Baltic Sea Zone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Karelia:1:false:false:false:false -->
    <!-- likewise Russians__Norway__Baltic Sea Zone: text=HR_Sabotage_4__Norway__Baltic Sea Zone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians__Norway:conditionAttachment_Not_Has_units_2__Russians__Norway:conditionAttachment_Holds__Russians__Norway:conditionAttachment_Has_units_8__Russians__Baltic Sea Zone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Norway:1:false:false:false:false -->
    <!-- likewise Germans__Germany__Baltic Sea Zone: attachTo=Germans; text=HR_Sabotage_4__Germany__Baltic Sea Zone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans__Germany:conditionAttachment_Not_Has_units_2__Germans__Germany:conditionAttachment_Holds__Germans__Germany:conditionAttachment_Has_units_8__Germans__Baltic Sea Zone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Germany:1:false:false:false:false -->
    <!-- likewise Germans__Karelia__Baltic Sea Zone: text=HR_Sabotage_4__Karelia__Baltic Sea Zone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans__Karelia:conditionAttachment_Not_Has_units_2__Germans__Karelia:conditionAttachment_Holds__Germans__Karelia:conditionAttachment_Has_units_8__Germans__Baltic Sea Zone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Karelia:1:false:false:false:false -->
    <!-- likewise Germans__Norway__Baltic Sea Zone: text=HR_Sabotage_4__Norway__Baltic Sea Zone; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans__Norway:conditionAttachment_Not_Has_units_2__Germans__Norway:conditionAttachment_Holds__Germans__Norway:conditionAttachment_Has_units_8__Germans__Baltic Sea Zone; activateTrigger[2]=triggerAttachment_Put_sabotage_origin__Norway:1:false:false:false:false -->
    <attachment name="conditionAttachment_Has_units_9__Americans__factory_minor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Americans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
      <option name="unitPresence" value="factory_minor" count="1"/>
    </attachment>
    <!-- likewise Germans__factory_minor: players=Germans:Neutral -->
    <!-- likewise Germans__factory_major: unitPresence[2]=factory_major -->
    <!-- likewise Germans__factory_upgrade: unitPresence[2]=factory_upgrade -->
    <!-- likewise Russians__factory_minor: players=Russians:Neutral; unitPresence[2]=factory_minor -->
    <!-- likewise Russians__factory_major: unitPresence[2]=factory_major -->
    <!-- likewise Russians__factory_upgrade: unitPresence[2]=factory_upgrade -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_industrial_raid_target_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_no_battle_3__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="placement" value="@hr_place@:no_battle" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Russians -->
    <attachment name="conditionAttachment_Has_units_10__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Industrial_raid__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_10__Russians:conditionAttachment_Any_Has_units__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_3__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_no_battle_3__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_units_10__Germans:conditionAttachment_Any_Has_units__Germans; activateTrigger=triggerAttachment_Put_no_battle_3__Germans__Russia:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Put_no_battle_3__Germans__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Put_no_battle_3__Germans__Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Put_no_battle_3__Germans__Norway:1:false:false:true:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_special_forces_waiting_3__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="@hr_place@:special_forces_waiting" count="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_special_forces_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="triggerAttachment_Some_wait_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment foreach="$hr_place$" name="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_6_is_told__@hr_place@"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_8_IPCs__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-8"/>
    </attachment>
    <!-- likewise Russians: players=Russians -->
    <!-- likewise Americans: players=Americans -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Take_special_forces_3__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Germans"/>
      <option name="removeUnits" value="@hr_place@:special_forces" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Russians -->
    <attachment name="triggerAttachment_Take_industrial_raid_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_3_of_a_6_roll__Russians__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_6_is_told__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_8_IPCs__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__Russians: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Lose_8_IPCs__Russians:1:false:false:false:false; activateTrigger[6]=triggerAttachment_Take_special_forces_3__Germans__Russia:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Take_special_forces_3__Germans__Karelia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Take_special_forces_3__Germans__Germany:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Take_special_forces_3__Germans__Norway:1:false:false:true:false -->
    <!-- likewise Germans__Americans: activateTrigger[5]=triggerAttachment_Lose_8_IPCs__Americans:1:false:false:false:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_5_is_told__@hr_place@"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_6_IPCs__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-6"/>
    </attachment>
    <!-- likewise Russians: players=Russians -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="conditionAttachment_Has_industrial_raid_target_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_2_of_a_5_roll__Russians__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_3"/>
      <option name="when" value="before:never"/>
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_5_is_told__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_6_IPCs__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__Russians: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Lose_6_IPCs__Russians:1:false:false:false:false; activateTrigger[6]=triggerAttachment_Take_special_forces_3__Germans__Russia:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Take_special_forces_3__Germans__Karelia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Take_special_forces_3__Germans__Germany:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Take_special_forces_3__Germans__Norway:1:false:false:true:false -->
    <!-- likewise Germans__Americans: activateTrigger[5]=triggerAttachment_Lose_6_IPCs__Americans:1:false:false:false:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_4_is_told__@hr_place@"/>
    </attachment>
    <attachment name="triggerAttachment_Lose_4_IPCs__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="resource" value="PUs"/>
      <option name="resourceCount" value="-4"/>
    </attachment>
    <!-- likewise Russians: players=Russians -->
    <!-- likewise Americans: players=Americans -->
    <attachment name="conditionAttachment_Has_industrial_raid_target_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_is_4__Russians__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Industrial_raid_later__Russians"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Industrial_raid_later_is_due__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_4_is_told__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Lose_4_IPCs__Germans:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__Russians: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Lose_4_IPCs__Russians:1:false:false:false:false; activateTrigger[6]=triggerAttachment_Take_special_forces_3__Germans__Russia:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Take_special_forces_3__Germans__Karelia:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Take_special_forces_3__Germans__Germany:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Take_special_forces_3__Germans__Norway:1:false:false:true:false -->
    <!-- likewise Germans__Americans: activateTrigger[5]=triggerAttachment_Lose_4_IPCs__Americans:1:false:false:false:false -->
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_odds_3_in_6_of_a_4_to_6_roll__Russians__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_3_of_a_6_roll__Russians__Germans:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_2_of_a_5_roll__Russians__Germans:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_is_4__Russians__Germans:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__Russians: activateTrigger=triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_3_of_a_6_roll__Germans__Russians:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_2_of_a_5_roll__Germans__Russians:1:false:false:true:true; activateTrigger[3]=triggerAttachment_Industrial_raid_on_the_factory_is_4__Germans__Russians:1:false:false:true:false -->
    <!-- likewise Germans__Americans: activateTrigger=triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_3_of_a_6_roll__Germans__Americans:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Industrial_raid_on_the_factory_odds_1_in_2_of_a_5_roll__Germans__Americans:1:false:false:true:true; activateTrigger[3]=triggerAttachment_Industrial_raid_on_the_factory_is_4__Germans__Americans:1:false:false:true:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_2_3_is_told__@hr_place@"/>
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
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_2_3_is_told__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: playerAttachmentName.count=triggerAttachment_Industrial_raid_later__Germans; playerProperty.count=triggerAttachment_Industrial_raid_later_is_due__Germans:1:false:false:false:false; activateTrigger[5]=triggerAttachment_Take_special_forces_3__Germans__Russia:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Take_special_forces_3__Germans__Karelia:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Take_special_forces_3__Germans__Germany:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Take_special_forces_3__Germans__Norway:1:false:false:true:false -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Industrial_raid_on_the_factory_row_1_is_told__@hr_place@"/>
    </attachment>
    <attachment name="conditionAttachment_Has_industrial_raid_target_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Industrial_raid_on_the_factory_is_1__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_6"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_row_1_is_told__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_3__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: activateTrigger[5]=triggerAttachment_Take_special_forces_3__Germans__Russia:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Take_special_forces_3__Germans__Karelia:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Take_special_forces_3__Germans__Germany:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Take_special_forces_3__Germans__Norway:1:false:false:true:false -->
    <attachment name="userActionAttachment_Industrial_raid__Germans__Americans__factory_minor" attachTo="Germans" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Industrial_raid__Americans__factory_minor"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_9__Americans__factory_minor"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Some_wait_3__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_odds_3_in_6_of_a_4_to_6_roll__Germans__Americans:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_odds_2_in_3_of_a_2_to_3_roll__Germans:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Industrial_raid_on_the_factory_is_1__Germans:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__Russians__factory_minor: text=HR_Industrial_raid__Russians__factory_minor; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_9__Russians__factory_minor; activateTrigger[3]=triggerAttachment_Industrial_raid_on_the_factory_odds_3_in_6_of_a_4_to_6_roll__Germans__Russians:1:false:false:false:true -->
    <!-- likewise Germans__Russians__factory_major: text=HR_Industrial_raid__Russians__factory_major; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_9__Russians__factory_major -->
    <!-- likewise Germans__Russians__factory_upgrade: text=HR_Industrial_raid__Russians__factory_upgrade; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_9__Russians__factory_upgrade -->
    <!-- likewise Russians__Germans__factory_major: attachTo=Russians; text=HR_Industrial_raid__Germans__factory_major; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_9__Germans__factory_major; activateTrigger=triggerAttachment_Industrial_raid__Russians:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Some_wait_3__Russians:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Industrial_raid_on_the_factory_odds_3_in_6_of_a_4_to_6_roll__Russians__Germans:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Industrial_raid_on_the_factory_odds_2_in_3_of_a_2_to_3_roll__Russians:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Industrial_raid_on_the_factory_is_1__Russians:1:false:false:true:false -->
    <!-- likewise Russians__Germans__factory_minor: text=HR_Industrial_raid__Germans__factory_minor; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_9__Germans__factory_minor -->
    <!-- likewise Russians__Germans__factory_upgrade: text=HR_Industrial_raid__Germans__factory_upgrade; conditions=conditionAttachment_Has_industrial_raid_target:conditionAttachment_Has_units_9__Germans__factory_upgrade -->
    <attachment name="userActionAttachment_Go_back_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Go_back"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target"/>
      <option name="activateTrigger" value="triggerAttachment_Take_industrial_raid_target:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_units_11__Germans__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="factory_minor:factory_major:factory_upgrade" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_place@: players=Germans -->
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_industrial_raid_target__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="@hr_place@:industrial_raid_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="userActionAttachment_Industrial_raid_2__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Industrial_raid_2__@hr_place@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Russians__@hr_place@:conditionAttachment_Not_Has_units_2__Russians__@hr_place@:conditionAttachment_Holds__Russians__@hr_place@:conditionAttachment_Has_units_11__Russians__@hr_place@"/>
      <option name="activateTrigger" value="triggerAttachment_Put_industrial_raid_target__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place@: attachTo=Germans; conditions=conditionAttachment_Not_Any_Has_sabotage_target:conditionAttachment_Has_special_forces_3__Germans__@hr_place@:conditionAttachment_Not_Has_units_2__Germans__@hr_place@:conditionAttachment_Holds__Germans__@hr_place@:conditionAttachment_Has_units_11__Germans__@hr_place@ -->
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
    <attachment name="triggerAttachment_Take_special_forces_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_4"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_place_2$" name="conditionAttachment_Has_special_forces_waiting__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Those_left_withdraw_28__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_waiting__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_4"/>
      <option name="playerProperty" value="removeUnits" count="-reset-9999:@hr_place_2@:special_forces"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_4:1:false:false:false:false"/>
    </attachment>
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
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_28__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_32__Germans; activateTrigger=triggerAttachment_Those_left_withdraw__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Those_left_withdraw_2__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Those_left_withdraw_3__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Those_left_withdraw_4__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Those_left_withdraw_5__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Those_left_withdraw_6__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Those_left_withdraw_7__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Those_left_withdraw_8__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Those_left_withdraw_9__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Those_left_withdraw_10__Germans:1:false:false:true:false; activateTrigger[11]=triggerAttachment_Those_left_withdraw_11__Germans:1:false:false:true:false; activateTrigger[12]=triggerAttachment_Those_left_withdraw_12__Germans:1:false:false:true:false; activateTrigger[13]=triggerAttachment_Those_left_withdraw_13__Germans:1:false:false:true:false; activateTrigger[14]=triggerAttachment_Those_left_withdraw_14__Germans:1:false:false:true:false; activateTrigger[15]=triggerAttachment_Those_left_withdraw_15__Germans:1:false:false:true:false; activateTrigger[16]=triggerAttachment_Those_left_withdraw_16__Germans:1:false:false:true:false; activateTrigger[17]=triggerAttachment_Those_left_withdraw_17__Germans:1:false:false:true:false; activateTrigger[18]=triggerAttachment_Those_left_withdraw_18__Germans:1:false:false:true:false; activateTrigger[19]=triggerAttachment_Those_left_withdraw_19__Germans:1:false:false:true:false; activateTrigger[20]=triggerAttachment_Those_left_withdraw_20__Germans:1:false:false:true:false; activateTrigger[21]=triggerAttachment_Those_left_withdraw_21__Germans:1:false:false:true:false; activateTrigger[22]=triggerAttachment_Those_left_withdraw_22__Germans:1:false:false:true:false; activateTrigger[23]=triggerAttachment_Those_left_withdraw_23__Germans:1:false:false:true:false; activateTrigger[24]=triggerAttachment_Those_left_withdraw_24__Germans:1:false:false:true:false; activateTrigger[25]=triggerAttachment_Those_left_withdraw_25__Germans:1:false:false:true:false; activateTrigger[26]=triggerAttachment_Those_left_withdraw_26__Germans:1:false:false:true:false; activateTrigger[27]=triggerAttachment_Those_left_withdraw_27__Germans:1:false:false:true:false; activateTrigger[28]=triggerAttachment_Take_special_forces_is_set__Germans:1:false:false:false:false -->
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
    <attachment name="triggerAttachment_Take_special_forces_is_set_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_5"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_place_2$" name="conditionAttachment_Has_special_forces_waiting_3__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="special_forces_waiting" count="1"/>
    </attachment>
    <attachment foreach="$hr_place_2$" name="triggerAttachment_Those_left_withdraw_58__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_waiting_3__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_special_forces_5"/>
      <option name="playerProperty" value="removeUnits" count="-reset-9999:@hr_place_2@:special_forces"/>
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_5:1:false:false:false:false"/>
    </attachment>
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
      <option name="activateTrigger" value="triggerAttachment_Take_special_forces_is_set_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_58__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_60__Germans; activateTrigger=triggerAttachment_Those_left_withdraw_31__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Those_left_withdraw_32__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Those_left_withdraw_33__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Those_left_withdraw_34__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Those_left_withdraw_35__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Those_left_withdraw_36__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Those_left_withdraw_37__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_Those_left_withdraw_38__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_Those_left_withdraw_39__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_Those_left_withdraw_40__Germans:1:false:false:true:false; activateTrigger[11]=triggerAttachment_Those_left_withdraw_41__Germans:1:false:false:true:false; activateTrigger[12]=triggerAttachment_Those_left_withdraw_42__Germans:1:false:false:true:false; activateTrigger[13]=triggerAttachment_Those_left_withdraw_43__Germans:1:false:false:true:false; activateTrigger[14]=triggerAttachment_Those_left_withdraw_44__Germans:1:false:false:true:false; activateTrigger[15]=triggerAttachment_Those_left_withdraw_45__Germans:1:false:false:true:false; activateTrigger[16]=triggerAttachment_Those_left_withdraw_46__Germans:1:false:false:true:false; activateTrigger[17]=triggerAttachment_Those_left_withdraw_47__Germans:1:false:false:true:false; activateTrigger[18]=triggerAttachment_Those_left_withdraw_48__Germans:1:false:false:true:false; activateTrigger[19]=triggerAttachment_Those_left_withdraw_49__Germans:1:false:false:true:false; activateTrigger[20]=triggerAttachment_Those_left_withdraw_50__Germans:1:false:false:true:false; activateTrigger[21]=triggerAttachment_Those_left_withdraw_51__Germans:1:false:false:true:false; activateTrigger[22]=triggerAttachment_Those_left_withdraw_52__Germans:1:false:false:true:false; activateTrigger[23]=triggerAttachment_Those_left_withdraw_53__Germans:1:false:false:true:false; activateTrigger[24]=triggerAttachment_Those_left_withdraw_54__Germans:1:false:false:true:false; activateTrigger[25]=triggerAttachment_Those_left_withdraw_55__Germans:1:false:false:true:false; activateTrigger[26]=triggerAttachment_Those_left_withdraw_56__Germans:1:false:false:true:false; activateTrigger[27]=triggerAttachment_Those_left_withdraw_57__Germans:1:false:false:true:false; activateTrigger[28]=triggerAttachment_Take_special_forces_is_set_2__Germans:1:false:false:false:false -->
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
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_30__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Those_left_withdraw_60__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_Those_left_withdraw_30__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Those_left_withdraw_60__Germans:1:false:false:true:false -->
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
  <variableList>
    <variable name="hr_target_2">
      <element name="aaGun"/>
      <element name="airfield"/>
      <element name="armour"/>
      <element name="artillery"/>
      <element name="bomber"/>
      <element name="fighter"/>
      <element name="harbour"/>
      <element name="infantry"/>
      <element name="mech_infantry"/>
      <element name="special_forces"/>
      <element name="tactical_bomber"/>
    </variable>
    <variable name="hr_place">
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_victim">
      <element name="Americans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_target">
      <element name="special_forces"/>
      <element name="aaGun"/>
      <element name="airfield"/>
      <element name="armour"/>
      <element name="artillery"/>
      <element name="bomber"/>
      <element name="fighter"/>
      <element name="harbour"/>
      <element name="infantry"/>
      <element name="mech_infantry"/>
      <element name="special_forces"/>
      <element name="tactical_bomber"/>
      <element name="aaGun"/>
      <element name="airfield"/>
      <element name="armour"/>
      <element name="artillery"/>
      <element name="bomber"/>
      <element name="fighter"/>
      <element name="harbour"/>
      <element name="infantry"/>
      <element name="mech_infantry"/>
      <element name="special_forces"/>
      <element name="tactical_bomber"/>
    </variable>
    <variable name="hr_power_2">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_victim_2">
      <element name="Americans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
    </variable>
    <variable name="hr_power_3">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_target_3">
      <element name="aaGun"/>
      <element name="airfield"/>
      <element name="armour"/>
      <element name="artillery"/>
      <element name="bomber"/>
      <element name="fighter"/>
      <element name="harbour"/>
      <element name="infantry"/>
      <element name="mech_infantry"/>
      <element name="special_forces"/>
      <element name="tactical_bomber"/>
      <element name="aaGun"/>
      <element name="airfield"/>
      <element name="armour"/>
      <element name="artillery"/>
      <element name="bomber"/>
      <element name="fighter"/>
      <element name="harbour"/>
      <element name="infantry"/>
      <element name="mech_infantry"/>
      <element name="special_forces"/>
      <element name="tactical_bomber"/>
    </variable>
    <variable name="hr_target_5">
      <element name="battleship"/>
      <element name="carrier"/>
      <element name="submarine"/>
      <element name="transport"/>
    </variable>
    <variable name="hr_victim_3">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_target_4">
      <element name="battleship"/>
      <element name="carrier"/>
      <element name="submarine"/>
      <element name="transport"/>
      <element name="battleship"/>
      <element name="carrier"/>
      <element name="submarine"/>
      <element name="transport"/>
    </variable>
    <variable name="hr_place_2">
      <element name="America"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
  </variableList>
</game>
