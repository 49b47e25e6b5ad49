<!-- What differs from newest.xml.
  AT-1: native, new-unit
  AT-2: native, deep-drops
  AT-3: native, under-fire
  AT-4: approximate, infrastructure
  AT-5: triggers, airlift
  AB-1: native, new-unit
  AB-2: approximate, air-drop, counted-drop
  AB-3: native, joins-support
  AB-4: native, bonus-takes-its-place
  AB-5: approximate, victory-marker
  AB-6: approximate, drop-marker
  DIV-1: triggers, numbered
  DIV-2: approximate, split-reminder
  DIV-3: approximate, numbered
  DIV-4: native, numbered
  DIV-5: triggers, numbered
  DIV-6: approximate, numbered
  DIV-7: note
  DIV-8: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="airborne_5"> -->
    <unit name="dropped_airborne"/>
    <unit name="mass_drop_airborne"/>
    <!-- unchanged up to <unit name="dug_in_airborne_drop"> -->
    <!-- removed: <unit name="first_round"> -->
    <unit name="air_drop_first_round"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <sequence>
      <!-- unchanged up to <step name="russiansPurchase"> -->
      <step name="russiansDropCombatMove" delegate="move" player="Russians" display="Air Drops">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="russiansCombatMove" delegate="move" player="Russians">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansDropCombatMove" delegate="move" player="Germans" display="Air Drops">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="germansCombatMove" delegate="move" player="Germans">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="air_transport"> -->
    <attachment name="unitAttachment" attachTo="airborne" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="maxBuiltPerPlayer" value="4"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne_2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="maxBuiltPerPlayer" value="4"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne_3" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="maxBuiltPerPlayer" value="4"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne_4" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="maxBuiltPerPlayer" value="4"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne_5" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="maxBuiltPerPlayer" value="4"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <!-- removed: <attachment name="supportAttachment_AB_2_airborne" attachTo="air_transport"> -->
    <attachment name="unitAttachment" attachTo="dropped_airborne" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mass_drop_airborne" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="supportAttachment_AB_2_airborne" attachTo="dropped_airborne" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_AB_2_airborne_2" attachTo="mass_drop_airborne" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <!-- unchanged up to <attachment name="supportAttachment_AB_5_airborne" attachTo="dug_in_airborne_drop"> -->
    <!-- removed: <attachment name="supportAttachment_AB_6_airborne" attachTo="air_transport"> -->
    <!-- removed: <attachment name="unitAttachment" attachTo="first_round"> -->
    <!-- removed: <attachment name="supportAttachment_AB_6_airborne_2" attachTo="air_transport"> -->
    <!-- removed: <attachment name="supportAttachment_AB_6_airborne_3" attachTo="first_round"> -->
    <!-- removed: <attachment name="supportAttachment_AB_6_airborne_4" attachTo="first_round"> -->
    <attachment name="unitAttachment" attachTo="air_drop_first_round" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_AB_6_airborne" attachTo="air_drop_first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AB_6_airborne"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:air_transport:airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="conditions" value="conditionAttachment_Always"> -->
      <!-- removed: <option name="when" value="after:russiansNonCombatMove"> -->
      <!-- removed: <option name="when" value="after:germansNonCombatMove"> -->
      <!-- removed: <option name="unitType" value="infantry:artillery"> -->
      <!-- removed: <option name="unitProperty" value="isAirTransportable" count="false"> -->
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="when" value="after:germansBattle"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5:infantry:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="movement" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Put_dug_in_airborne_drop_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_dropped_airborne__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="dropped_airborne" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Dug_in__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__@hr_side@__@hr_place@"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__@hr_side@__@hr_place@"/>
    </attachment>
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Germans" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_dropped_airborne_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="dropped_airborne" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne_2__Russians"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_2__Germans"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne_2__Germans"/>
    </attachment>
    <!-- removed: <attachment name="conditionAttachment_Has_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dropped_airborne:mass_drop_airborne:air_drop_first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:dropped_airborne:mass_drop_airborne:air_drop_first_round" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Dug_in_2__Russians:1:false:false:true:false"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:true:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Germans__germansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Dug_in_2__Germans:1:false:false:true:false"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:true:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_3__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_3__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_2__Germans" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5:infantry:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport__Germans -->
    <!-- unchanged up to <attachment name="triggerAttachment_Airborne_division_is_split__Germans" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="when" value="before:russiansNonCombatMove"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_2__Russians:1:false:false:true:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_4__Russians:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2__Germans__germansNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="when" value="before:germansNonCombatMove"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_2__Germans:1:false:false:true:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_4__Germans:1:false:false:true:false"/>
    </attachment>
    <!-- removed: <attachment name="triggerAttachment_Put_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_first_round_is_set__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_first_round_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Put_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_2"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_side_2$:$hr_number$^$hr_place$" name="conditionAttachment_Has_air_transport_2__@hr_side_2@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side_2@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="@hr_number@"/>
      <option name="unitPresence" value="air_transport" count="@hr_number@"/>
    </attachment>
    <attachment foreach="$hr_side_2$:$hr_number$:$hr_value$^$hr_place$" name="triggerAttachment_Count_airborne__@hr_side_2@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__@hr_side_2@__@hr_place@__@hr_number@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_2"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:@hr_value@"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_air_transport_3__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Faces_units__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_First_round__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_5__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_5__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_First_round_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_First_round_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Russians__russiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Germans__germansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_first_round_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round_2" attachTo="Russians"> -->
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Air_Drops__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_3__@hr_side@__@hr_place@:conditionAttachment_Faces_units__@hr_side@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:dropped_airborne:air_drop_first_round"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_airborne__@hr_side@__@hr_place@__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_airborne__@hr_side@__@hr_place@__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_airborne__@hr_side@__@hr_place@__4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_airborne__@hr_side@__@hr_place@__5:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3__Russians__russiansDropCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansDropCombatMove: when=after:germansDropCombatMove; activateTrigger=triggerAttachment_Put_units_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Air_Drops__Germans__Russia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Air_Drops__Germans__Karelia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Air_Drops__Germans__Germany:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Air_Drops__Germans__Norway:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Air_Drops__Germans__America:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_units_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="placement" value="Russia:dropped_airborne:mass_drop_airborne:air_drop_first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:dropped_airborne:mass_drop_airborne:air_drop_first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="when" value="before:gameInitDelegate"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Put_first_round_2:1:false:false:false:false"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Take_first_round_2:1:false:false:false:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Put_units_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:false:false:false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_House_rules_5" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_air_transport_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Air_Drops_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_4__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Air_Drops"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport_4__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_4__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:air_transport:airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport_4__Germans -->
    <attachment name="conditionAttachment_Not_Computer__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="isAI" value="true"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Air_Drops_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Air_Drops_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_4__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_6__Russians__russiansDropCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_3__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansDropCombatMove: when=before:germansDropCombatMove; activateTrigger=triggerAttachment_Air_Drops_3__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_buyAirborne_5Replacement_on_sale__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_6__Russians__russiansPurchase" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_6__Germans__germansPurchase" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_7__Russians__russiansPurchase" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborneReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_5Replacement_on_sale__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansPurchase: when=before:germansPurchase; activateTrigger=triggerAttachment_buyAirborne_off_sale__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_buyAirborne_2_off_sale__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_buyAirborne_3_on_sale__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_buyAirborne_4_on_sale__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_buyAirborne_5_on_sale__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_buyAirborneReplacement_on_sale__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_buyAirborne_2Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_buyAirborne_3Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_buyAirborne_4Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_buyAirborne_5Replacement_on_sale__Germans:1:false:false:true:false -->
  </attachmentList>
  <variableList>
    <!-- unchanged up to <variable name="hr_place"> -->
    <variable name="hr_side_2">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_number">
      <element name="2"/>
      <element name="3"/>
      <element name="4"/>
      <element name="5"/>
      <element name="2"/>
      <element name="3"/>
      <element name="4"/>
      <element name="5"/>
    </variable>
    <variable name="hr_value">
      <element name="dropped_airborne"/>
      <element name="dropped_airborne"/>
      <element name="dropped_airborne"/>
      <element name="mass_drop_airborne"/>
      <element name="dropped_airborne"/>
      <element name="dropped_airborne"/>
      <element name="dropped_airborne"/>
      <element name="mass_drop_airborne"/>
    </variable>
  </variableList>
</game>
