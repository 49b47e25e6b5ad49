<!-- What differs from newest.xml.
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
    <!-- unchanged up to <delegate name="endRound"> -->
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
      <!-- unchanged up to <option name="canNotMoveDuringCombatMove" value="true"> -->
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
    <attachment name="conditionAttachment_Has_special_forces__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Embark_Combat_Move__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Embark_Combat_Move"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_special_forces__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_special_forces__Germans -->
    <attachment name="triggerAttachment_Embark_Combat_Move_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Embark_Combat_Move__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Embark_Combat_Move__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_7__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansEmbarkCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansEmbarkLaterNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_House_rules_3__Germans__germansCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment foreach="$hr_side$:$hr_number$^$hr_place$" name="conditionAttachment_Has_bomber__@hr_side@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="special_forces" count="@hr_number@"/>
      <option name="unitPresence" value="bomber" count="@hr_number@"/>
    </attachment>
    <attachment foreach="$hr_side$:$hr_number$:$hr_value$^$hr_place$" name="triggerAttachment_Count_special_forces__@hr_side@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber__@hr_side@__@hr_place@__@hr_number@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:@hr_value@"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_side_2$^$hr_place$" name="conditionAttachment_Has_bomber_2__@hr_side_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side_2@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <attachment foreach="$hr_side_2$^$hr_place$" name="conditionAttachment_Faces_units__@hr_side_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side_2@"/>
      <option name="enemyPresenceTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side_2$^$hr_place$" name="triggerAttachment_Air_Drops__@hr_side_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_2__@hr_side_2@__@hr_place@:conditionAttachment_Faces_units__@hr_side_2@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dropped_special_forces"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:dropped_special_forces"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dropped_special_forces:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_special_forces__@hr_side_2@__@hr_place@__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_special_forces__@hr_side_2@__@hr_place@__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_special_forces__@hr_side_2@__@hr_place@__4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_special_forces__@hr_side_2@__@hr_place@__5:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4__Russians__russiansDropCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:dropped_special_forces:mass_drop_special_forces" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:false:false:false"/>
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
    <attachment name="triggerAttachment_House_rules_6__Russians__russiansDropCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_3__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansDropCombatMove: when=before:germansDropCombatMove; activateTrigger=triggerAttachment_Air_Drops_3__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dropped_special_forces:mass_drop_special_forces" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:dropped_special_forces:mass_drop_special_forces" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="Paratroopers Can Attack Deep Into Enemy Territory"> -->
    <property name="Land Battle Rounds" value="999" editable="false">
      <number min="-1" max="999"/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <variableList>
    <variable name="hr_side">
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
    <variable name="hr_place">
      <element name="America"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_value">
      <element name="dropped_special_forces"/>
      <element name="dropped_special_forces"/>
      <element name="dropped_special_forces"/>
      <element name="mass_drop_special_forces"/>
      <element name="dropped_special_forces"/>
      <element name="dropped_special_forces"/>
      <element name="dropped_special_forces"/>
      <element name="mass_drop_special_forces"/>
    </variable>
    <variable name="hr_side_2">
      <element name="Germans"/>
      <element name="Russians"/>
    </variable>
  </variableList>
</game>
