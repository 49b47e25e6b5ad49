<!-- What differs from newest.xml.
  RAID-1: triggers, withdrawal, action
  RAID-2: triggers, condition
  RAID-3: approximate, ordinary-combat-move, condition
  RAID-4: triggers, target
  RAID-5: approximate, dice-table, consequence, planes-stay-aloft
  RAID-6: triggers, dice-table, consequence
  RAID-7: approximate, placed-at-factories, consequence
  RAID-8: triggers, consequence
  SF-1: native, new-unit
  SF-2: approximate, counted-drop
  SF-3: native, air-drop, deep-drops
  SF-4: triggers, embark-steps
  SF-5: native, ship-hold
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="special_forces"> -->
    <unit name="dropped_special_forces"/>
    <unit name="mass_drop_special_forces"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="houseRuleActions"> -->
    <sequence>
      <!-- unchanged up to <step name="russiansPurchase"> -->
      <step name="russiansEmbarkCombatMove" delegate="move" player="Russians" display="Embark (Combat Move)">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="russiansDropCombatMove" delegate="move" player="Russians" display="Air Drops">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="russiansCombatMove" delegate="move" player="Russians">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
      <!-- unchanged up to <step name="russiansBattle"> -->
      <step name="russiansEmbarkLaterNonCombatMove" delegate="move" player="Russians" display="Embark (Non Combat Move)">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="removeAirThatCanNotLand" value="false"/>
        <stepProperty name="resetUnitStateAtEnd" value="false"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansEmbarkCombatMove" delegate="move" player="Germans" display="Embark (Combat Move)">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="germansDropCombatMove" delegate="move" player="Germans" display="Air Drops">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="germansCombatMove" delegate="move" player="Germans">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
      <!-- unchanged up to <step name="germansBattle"> -->
      <step name="germansEmbarkLaterNonCombatMove" delegate="move" player="Germans" display="Embark (Non Combat Move)">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="removeAirThatCanNotLand" value="false"/>
        <stepProperty name="resetUnitStateAtEnd" value="false"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="armour"> -->
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="willNotFireIfPresent" value="no_battle"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="battleship"> -->
    <attachment name="unitAttachment" attachTo="factory_minor" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canOnlyBePlacedInTerritoryValuedAtX" value="2"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_major" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_upgrade" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="special_forces" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="transportCost" value="7"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <!-- removed: <attachment name="supportAttachment_SF_2_special_forces" attachTo="bomber"> -->
    <attachment name="unitAttachment" attachTo="dropped_special_forces" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mass_drop_special_forces" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="supportAttachment_SF_2_special_forces" attachTo="dropped_special_forces" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SF_2_special_forces"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SF_2_special_forces_2" attachTo="mass_drop_special_forces" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SF_2_special_forces"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="industrial_raid_target"> -->
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEmbarkCombatMove"/>
      <option name="when" value="after:germansEmbarkCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:bomber:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansEmbarkCombatMove"/>
      <option name="when" value="before:germansEmbarkCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEmbarkCombatMove"/>
      <option name="when" value="after:germansEmbarkCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="tactical_bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="tactical_bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCost" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEmbarkCombatMove"/>
      <option name="when" value="after:russiansEmbarkLaterNonCombatMove"/>
      <option name="when" value="after:germansEmbarkCombatMove"/>
      <option name="when" value="after:germansEmbarkLaterNonCombatMove"/>
      <option name="unitType" value="infantry"/>
      <option name="unitProperty" value="transportCost" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCost_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEmbarkCombatMove"/>
      <option name="when" value="after:russiansEmbarkLaterNonCombatMove"/>
      <option name="when" value="after:germansEmbarkCombatMove"/>
      <option name="when" value="after:germansEmbarkLaterNonCombatMove"/>
      <option name="unitType" value="mech_infantry:artillery:armour:aaGun"/>
      <option name="unitProperty" value="transportCost" count="12"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="when" value="after:germansBattle"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="transport:submarine"/>
      <option name="unitProperty" value="transportCapacity" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="transport"/>
      <option name="unitProperty" value="transportCapacity" count="20"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="submarine"/>
      <option name="unitProperty" value="transportCapacity" count="7"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="movement" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isStrategicBomber" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isStrategicBomber" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isStrategicBomber_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isStrategicBomber" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCost_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="transportCost" count="7"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Has_sabotage_target_2__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_no_battle__Germans__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_no_battle__Russians__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_power$^$hr_place$" name="triggerAttachment_Put_no_battle__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="placement" value="@hr_place@:no_battle" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Some_wait__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_Take_units__@hr_victim@__@hr_target@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_special_forces__Germans__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_special_forces__Russians__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_power$^$hr_place$" name="triggerAttachment_Take_special_forces__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="removeUnits" value="@hr_place@:special_forces" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Has_sabotage_target_2_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_4__Germans__@hr_target_5@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_4__Russians__@hr_target_5@" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_units_4__Germans__battleship" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="sabotage_target_2" count="1"/>
      <option name="unitPresence" value="battleship" count="1"/>
    </attachment>
    <!-- likewise Russians__battleship: players=Russians:Neutral -->
    <!-- likewise Germans__carrier: players=Germans:Neutral; unitPresence[2]=carrier -->
    <!-- likewise Russians__carrier: players=Russians:Neutral -->
    <!-- likewise Germans__submarine: players=Germans:Neutral; unitPresence[2]=submarine -->
    <!-- likewise Russians__submarine: players=Russians:Neutral -->
    <!-- likewise Germans__transport: players=Germans:Neutral; unitPresence[2]=transport -->
    <!-- likewise Russians__transport: players=Russians:Neutral -->
    <!-- unchanged up to <attachment name="conditionAttachment_Has_sabotage_origin__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_no_battle_2__Germans__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_no_battle_2__Russians__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_power$^$hr_place$" name="triggerAttachment_Put_no_battle_2__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="placement" value="@hr_place@:no_battle" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Sabotage_row_1_3_is_told_2__@hr_target_5@__Baltic Sea Zone" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Sabotage_row_1_3_is_told_2__battleship__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_1_3_is_told_2__battleship__Baltic Sea Zone"/>
    </attachment>
    <!-- likewise carrier__Baltic Sea Zone: notification=HR_Sabotage_row_1_3_is_told_2__carrier__Baltic Sea Zone -->
    <!-- likewise submarine__Baltic Sea Zone: notification=HR_Sabotage_row_1_3_is_told_2__submarine__Baltic Sea Zone -->
    <!-- likewise transport__Baltic Sea Zone: notification=HR_Sabotage_row_1_3_is_told_2__transport__Baltic Sea Zone -->
    <!-- unchanged up to <attachment name="triggerAttachment_Sabotage_3__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_special_forces_2__Germans__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_special_forces_2__Russians__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_power$^$hr_place$" name="triggerAttachment_Take_special_forces_2__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_origin__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="removeUnits" value="@hr_place@:special_forces" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians__Germans__carrier" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Sabotage_row_4_5_is_told_2__@hr_target_5@__Baltic Sea Zone" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Sabotage_row_4_5_is_told_2__battleship__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_4_5_is_told_2__battleship__Baltic Sea Zone"/>
    </attachment>
    <!-- likewise carrier__Baltic Sea Zone: notification=HR_Sabotage_row_4_5_is_told_2__carrier__Baltic Sea Zone -->
    <!-- likewise submarine__Baltic Sea Zone: notification=HR_Sabotage_row_4_5_is_told_2__submarine__Baltic Sea Zone -->
    <!-- likewise transport__Baltic Sea Zone: notification=HR_Sabotage_row_4_5_is_told_2__transport__Baltic Sea Zone -->
    <!-- unchanged up to <attachment name="triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__@hr_victim_3@__@hr_target_4@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Sabotage_row_6_is_told_2__@hr_target_5@__Baltic Sea Zone" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Sabotage_row_6_is_told_2__battleship__Baltic Sea Zone" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_3__Baltic Sea Zone"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Sabotage_row_6_is_told_2__battleship__Baltic Sea Zone"/>
    </attachment>
    <!-- likewise carrier__Baltic Sea Zone: notification=HR_Sabotage_row_6_is_told_2__carrier__Baltic Sea Zone -->
    <!-- likewise submarine__Baltic Sea Zone: notification=HR_Sabotage_row_6_is_told_2__submarine__Baltic Sea Zone -->
    <!-- likewise transport__Baltic Sea Zone: notification=HR_Sabotage_row_6_is_told_2__transport__Baltic Sea Zone -->
    <!-- unchanged up to <attachment name="triggerAttachment_Sabotage_B_is_6__@hr_victim_3@__@hr_target_4@" attachTo="Russians"> -->
    <!-- removed: <attachment name="userActionAttachment_Sabotage_2__Germans__Russians__@hr_target_5@" attachTo="Germans"> -->
    <!-- removed: <attachment name="userActionAttachment_Sabotage_2__Russians__Germans__@hr_target_5@" attachTo="Russians"> -->
    <attachment name="userActionAttachment_Sabotage_2__Germans__Russians__battleship" attachTo="Germans" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Sabotage_2__Russians__battleship"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians__battleship"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_2__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Some_wait_2__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans__Russians__battleship:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans__battleship:1:false:false:true:true"/>
      <option name="activateTrigger" value="triggerAttachment_Sabotage_B_is_6__Germans__battleship:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__Russians__carrier: text=HR_Sabotage_2__Russians__carrier; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians__carrier; activateTrigger[3]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans__Russians__carrier:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans__carrier:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Sabotage_B_is_6__Germans__carrier:1:false:false:true:false -->
    <!-- likewise Germans__Russians__submarine: text=HR_Sabotage_2__Russians__submarine; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians__submarine; activateTrigger[3]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans__Russians__submarine:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans__submarine:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Sabotage_B_is_6__Germans__submarine:1:false:false:true:false -->
    <!-- likewise Germans__Russians__transport: text=HR_Sabotage_2__Russians__transport; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Russians__transport; activateTrigger[3]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Germans__Russians__transport:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Germans__transport:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Sabotage_B_is_6__Germans__transport:1:false:false:true:false -->
    <!-- likewise Russians__Germans__battleship: attachTo=Russians; text=HR_Sabotage_2__Germans__battleship; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans__battleship; activateTrigger=triggerAttachment_Sabotage_2__Russians:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Some_wait_2__Russians:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians__Germans__battleship:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians__battleship:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Sabotage_B_is_6__Russians__battleship:1:false:false:true:false -->
    <!-- likewise Russians__Germans__carrier: text=HR_Sabotage_2__Germans__carrier; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans__carrier; activateTrigger[3]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians__Germans__carrier:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians__carrier:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Sabotage_B_is_6__Russians__carrier:1:false:false:true:false -->
    <!-- likewise Russians__Germans__submarine: text=HR_Sabotage_2__Germans__submarine; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans__submarine; activateTrigger[3]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians__Germans__submarine:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians__submarine:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Sabotage_B_is_6__Russians__submarine:1:false:false:true:false -->
    <!-- likewise Russians__Germans__transport: text=HR_Sabotage_2__Germans__transport; conditions=conditionAttachment_Has_sabotage_target_2_2:conditionAttachment_Has_units_4__Germans__transport; activateTrigger[3]=triggerAttachment_Sabotage_B_odds_3_in_6_of_a_1_to_3_roll__Russians__Germans__transport:1:false:false:false:true; activateTrigger[4]=triggerAttachment_Sabotage_B_odds_2_in_3_of_a_4_to_5_roll__Russians__transport:1:false:false:true:true; activateTrigger[5]=triggerAttachment_Sabotage_B_is_6__Russians__transport:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="conditionAttachment_Not_Any_Has_sabotage_target" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_special_forces_3__Germans__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_special_forces_3__Russians__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Has_units_2__Germans__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Not_Has_units_2__Russians__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Has_special_forces_3__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place$" name="conditionAttachment_Not_Has_units_2__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- unchanged up to <attachment name="userActionAttachment_Sabotage_4__Germans__Norway__Baltic Sea Zone" attachTo="Germans"> -->
    <attachment name="conditionAttachment_Has_units_9__Germans__factory_minor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="industrial_raid_target" count="1"/>
      <option name="unitPresence" value="factory_minor" count="1"/>
    </attachment>
    <!-- likewise Russians__factory_minor: players=Russians:Neutral -->
    <!-- likewise Germans__factory_major: players=Germans:Neutral; unitPresence[2]=factory_major -->
    <!-- likewise Russians__factory_major: players=Russians:Neutral -->
    <!-- likewise Germans__factory_upgrade: players=Germans:Neutral; unitPresence[2]=factory_upgrade -->
    <!-- likewise Russians__factory_upgrade: players=Russians:Neutral -->
    <!-- unchanged up to <attachment name="conditionAttachment_Has_units_9__Americans__factory_minor" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_9__Germans__factory_minor" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_9__Germans__factory_major" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_9__Germans__factory_upgrade" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_9__Russians__factory_minor" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_9__Russians__factory_major" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_9__Russians__factory_upgrade" attachTo="Russians"> -->
    <!-- unchanged up to <attachment name="conditionAttachment_Has_industrial_raid_target_2__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_no_battle_3__Germans__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_no_battle_3__Russians__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_power$^$hr_place$" name="triggerAttachment_Put_no_battle_3__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="placement" value="@hr_place@:no_battle" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Lose_8_IPCs__Americans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_special_forces_3__Germans__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_special_forces_3__Russians__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_power$^$hr_place$" name="triggerAttachment_Take_special_forces_3__@hr_power@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_industrial_raid_target_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="@hr_power@"/>
      <option name="removeUnits" value="@hr_place@:special_forces" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_House_rules_2__Germans__germansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_no_battle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_no_battle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Not_Computer__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="isAI" value="true"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_transportCost_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun"/>
      <option name="unitProperty" value="transportCost" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans -->
    <attachment name="conditionAttachment_Has_special_forces_61__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Embark_Combat_Move__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_61__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Embark_Combat_Move"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_61__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces_61__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces_61__Germans -->
    <attachment name="triggerAttachment_Embark_Combat_Move_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Embark_Combat_Move__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Embark_Combat_Move__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_7__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_3__Russians__russiansEmbarkCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansEmbarkCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_transportCost_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Embark_Combat_Move_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansEmbarkCombatMove: when=before:germansEmbarkCombatMove; activateTrigger=triggerAttachment_Set_transportCost_4__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Embark_Combat_Move_2__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Embark_Non_Combat_Move__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Embark_Non_Combat_Move"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; players=Germans -->
    <attachment name="triggerAttachment_House_rules_4__Russians__russiansEmbarkLaterNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansEmbarkLaterNonCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_transportCost_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Embark_Non_Combat_Move__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansEmbarkLaterNonCombatMove: when=before:germansEmbarkLaterNonCombatMove; activateTrigger=triggerAttachment_Set_transportCost_4__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Embark_Non_Combat_Move__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Set_transportCost_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="transportCost" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans -->
    <attachment name="triggerAttachment_House_rules_5__Germans__germansCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_transportCost_5__Germans:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansNonCombatMove: when=before:germansNonCombatMove -->
    <!-- likewise Russians__russiansCombatMove: when=before:russiansCombatMove; activateTrigger=triggerAttachment_Set_transportCost_5__Russians:1:false:false:true:false -->
    <!-- likewise Russians__russiansNonCombatMove: when=before:russiansNonCombatMove -->
    <attachment name="triggerAttachment_Put_dropped_special_forces" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_dropped_special_forces_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dropped_special_forces"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_power$^$hr_place_2$" name="conditionAttachment_Has_bomber__@hr_power@__@hr_place_2@__2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
      <option name="unitPresence" value="bomber" count="2"/>
    </attachment>
    <!-- likewise @hr_power@__@hr_place_2@__3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise @hr_power@__@hr_place_2@__4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise @hr_power@__@hr_place_2@__5: unitPresence.count=5; unitPresence[2].count=5 -->
    <attachment foreach="$hr_power$^$hr_place_2$" name="triggerAttachment_Count_special_forces__@hr_power@__@hr_place_2@__2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber__@hr_power@__@hr_place_2@__2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:dropped_special_forces"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:false:false:false"/>
    </attachment>
    <!-- likewise @hr_power@__@hr_place_2@__3: conditions=conditionAttachment_Has_bomber__@hr_power@__@hr_place_2@__3 -->
    <!-- likewise @hr_power@__@hr_place_2@__4: conditions=conditionAttachment_Has_bomber__@hr_power@__@hr_place_2@__4 -->
    <!-- likewise @hr_power@__@hr_place_2@__5: conditions=conditionAttachment_Has_bomber__@hr_power@__@hr_place_2@__5; playerProperty.count=-reset-1:@hr_place_2@:mass_drop_special_forces -->
    <attachment foreach="$hr_power$^$hr_place_2$" name="conditionAttachment_Has_bomber_2__@hr_power@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place_2$" name="conditionAttachment_Faces_units_2__@hr_power@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_power@"/>
      <option name="enemyPresenceTerritories" value="@hr_place_2@" count="1"/>
    </attachment>
    <attachment foreach="$hr_power$^$hr_place_2$" name="triggerAttachment_Air_Drops__@hr_power@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_2__@hr_power@__@hr_place_2@:conditionAttachment_Faces_units_2__@hr_power@__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dropped_special_forces"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:dropped_special_forces"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dropped_special_forces:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_special_forces__@hr_power@__@hr_place_2@__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_special_forces__@hr_power@__@hr_place_2@__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_special_forces__@hr_power@__@hr_place_2@__4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_special_forces__@hr_power@__@hr_place_2@__5:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_6__Russians__russiansDropCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dropped_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansDropCombatMove: when=after:germansDropCombatMove; activateTrigger=triggerAttachment_Put_dropped_special_forces_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Air_Drops__Germans__Russia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Air_Drops__Germans__Karelia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Air_Drops__Germans__Germany:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Air_Drops__Germans__Norway:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Air_Drops__Germans__America:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="placement" value="Russia:dropped_special_forces:mass_drop_special_forces" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:dropped_special_forces:mass_drop_special_forces" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_6:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_bomber_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Air_Drops_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Air_Drops"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_bomber_3__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_3__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:bomber:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_bomber_3__Germans -->
    <attachment name="triggerAttachment_Air_Drops_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_8__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Air_Drops_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_8__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_8__Russians__russiansDropCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_3__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansDropCombatMove: when=before:germansDropCombatMove; activateTrigger=triggerAttachment_Air_Drops_3__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_units_12" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dropped_special_forces:mass_drop_special_forces:no_battle" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_12"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:dropped_special_forces:mass_drop_special_forces:no_battle" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_9" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_7:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="Paratroopers Can Attack Deep Into Enemy Territory"> -->
    <property name="Land Battle Rounds" value="999" editable="false">
      <number min="-1" max="999"/>
    </property>
  </propertyList>
  <variableList>
    <!-- unchanged up to <variable name="hr_place"> -->
    <variable name="hr_power">
      <element name="Germans"/>
      <element name="Russians"/>
    </variable>
    <!-- unchanged up to <variable name="hr_target_3"> -->
    <!-- removed: <variable name="hr_target_5"> -->
  </variableList>
</game>
