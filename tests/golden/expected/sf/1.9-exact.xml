<!-- What differs from 1.9.xml.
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
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="russiansDropCombatMove" delegate="move" player="Russians" display="Air Drops">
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
        <stepProperty name="removeAirThatCanNotLand" value="false"/>
        <stepProperty name="resetUnitStateAtEnd" value="false"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansEmbarkCombatMove" delegate="move" player="Germans" display="Embark (Combat Move)">
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="germansDropCombatMove" delegate="move" player="Germans" display="Air Drops">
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
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEmbarkCombatMove"/>
      <option name="when" value="after:germansEmbarkCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:bomber:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansEmbarkCombatMove"/>
      <option name="when" value="before:germansEmbarkCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEmbarkCombatMove"/>
      <option name="when" value="after:germansEmbarkCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_5" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="tactical_bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_6" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="tactical_bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCost" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEmbarkCombatMove"/>
      <option name="when" value="after:russiansEmbarkLaterNonCombatMove"/>
      <option name="when" value="after:germansEmbarkCombatMove"/>
      <option name="when" value="after:germansEmbarkLaterNonCombatMove"/>
      <option name="unitType" value="infantry"/>
      <option name="unitProperty" value="transportCost" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCost_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansEmbarkCombatMove"/>
      <option name="when" value="after:russiansEmbarkLaterNonCombatMove"/>
      <option name="when" value="after:germansEmbarkCombatMove"/>
      <option name="when" value="after:germansEmbarkLaterNonCombatMove"/>
      <option name="unitType" value="mech_infantry:artillery:armour:aaGun"/>
      <option name="unitProperty" value="transportCost" count="12"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="when" value="after:germansBattle"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="transport:submarine"/>
      <option name="unitProperty" value="transportCapacity" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="transport"/>
      <option name="unitProperty" value="transportCapacity" count="20"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="submarine"/>
      <option name="unitProperty" value="transportCapacity" count="7"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="movement" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="movement" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isStrategicBomber" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isStrategicBomber" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isStrategicBomber_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="bomber"/>
      <option name="unitProperty" value="isStrategicBomber" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCost_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="transportCost" count="7"/>
    </attachment>
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Ticked__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="The computer plays Russians"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: gameProperty=The computer plays Germans -->
    <attachment name="triggerAttachment_Set_transportCost_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun"/>
      <option name="unitProperty" value="transportCost" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans -->
    <attachment name="conditionAttachment_Has_special_forces__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Embark_Combat_Move__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Has_special_forces__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Embark_Combat_Move"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Has_special_forces__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Has_special_forces__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Has_special_forces__Germans -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansEmbarkCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansEmbarkCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_transportCost_4__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Embark_Combat_Move__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansEmbarkCombatMove: when=before:germansEmbarkCombatMove; playerProperty.count=-reset-triggerAttachment_Set_transportCost_4__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Embark_Combat_Move__Germans:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Set_canNotMoveDuringCombatMove_7__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Embark_Non_Combat_Move__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Embark_Non_Combat_Move"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans; players=Germans -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussiansEmbarkLaterNonCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansEmbarkLaterNonCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_transportCost_4__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Embark_Non_Combat_Move__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansEmbarkLaterNonCombatMove: when=before:germansEmbarkLaterNonCombatMove; playerProperty.count=-reset-triggerAttachment_Set_transportCost_4__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Embark_Non_Combat_Move__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Set_transportCost_5__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="transportCost" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans -->
    <attachment name="triggerAttachment_House_rules_3__Russians_RussiansCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_transportCost_5__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_RussiansNonCombatMove: when=before:russiansNonCombatMove -->
    <!-- likewise Germans_GermansCombatMove: when=before:germansCombatMove; playerProperty.count=-reset-triggerAttachment_Set_transportCost_5__Germans:1:false:false:true:false -->
    <!-- likewise Germans_GermansNonCombatMove: when=before:germansNonCombatMove -->
    <attachment name="triggerAttachment_Put_dropped_special_forces" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_dropped_special_forces_is_set__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dropped_special_forces"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_dropped_special_forces_is_set_2__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dropped_special_forces"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:dropped_special_forces"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-1:Karelia:dropped_special_forces -->
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:dropped_special_forces -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:dropped_special_forces -->
    <!-- likewise America: playerProperty.count=-reset-1:America:dropped_special_forces -->
    <attachment name="conditionAttachment_Has_bomber__Russians_Russia_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="special_forces" count="2"/>
      <option name="unitPresence" value="bomber" count="2"/>
    </attachment>
    <!-- likewise Russians_Russia_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Russians_Russia_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Russians_Russia_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Russians_Karelia_2: directPresenceTerritories=Karelia; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Russians_Karelia_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Russians_Karelia_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Russians_Karelia_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Russians_Germany_2: directPresenceTerritories=Germany; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Russians_Germany_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Russians_Germany_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Russians_Germany_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Russians_Norway_2: directPresenceTerritories=Norway; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Russians_Norway_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Russians_Norway_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Russians_Norway_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Russians_America_2: directPresenceTerritories=America; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Russians_America_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Russians_America_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Russians_America_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Germans_Russia_2: players=Germans; directPresenceTerritories=Russia; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Germans_Russia_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Germans_Russia_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Germans_Russia_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Germans_Karelia_2: directPresenceTerritories=Karelia; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Germans_Karelia_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Germans_Karelia_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Germans_Karelia_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Germans_Germany_2: directPresenceTerritories=Germany; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Germans_Germany_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Germans_Germany_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Germans_Germany_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Germans_Norway_2: directPresenceTerritories=Norway; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Germans_Norway_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Germans_Norway_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Germans_Norway_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <!-- likewise Germans_America_2: directPresenceTerritories=America; unitPresence.count=2; unitPresence[2].count=2 -->
    <!-- likewise Germans_America_3: unitPresence.count=3; unitPresence[2].count=3 -->
    <!-- likewise Germans_America_4: unitPresence.count=4; unitPresence[2].count=4 -->
    <!-- likewise Germans_America_5: unitPresence.count=5; unitPresence[2].count=5 -->
    <attachment name="triggerAttachment_Count_special_forces__Russians_Russia_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber__Russians_Russia_2"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:dropped_special_forces"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Russia_3: conditions=conditionAttachment_Has_bomber__Russians_Russia_3 -->
    <!-- likewise Russians_Russia_4: conditions=conditionAttachment_Has_bomber__Russians_Russia_4 -->
    <!-- likewise Russians_Russia_5: conditions=conditionAttachment_Has_bomber__Russians_Russia_5; playerProperty.count=-reset-1:Russia:mass_drop_special_forces -->
    <!-- likewise Russians_Karelia_2: conditions=conditionAttachment_Has_bomber__Russians_Karelia_2; playerProperty.count=-reset-1:Karelia:dropped_special_forces -->
    <!-- likewise Russians_Karelia_3: conditions=conditionAttachment_Has_bomber__Russians_Karelia_3 -->
    <!-- likewise Russians_Karelia_4: conditions=conditionAttachment_Has_bomber__Russians_Karelia_4 -->
    <!-- likewise Russians_Karelia_5: conditions=conditionAttachment_Has_bomber__Russians_Karelia_5; playerProperty.count=-reset-1:Karelia:mass_drop_special_forces -->
    <!-- likewise Russians_Germany_2: conditions=conditionAttachment_Has_bomber__Russians_Germany_2; playerProperty.count=-reset-1:Germany:dropped_special_forces -->
    <!-- likewise Russians_Germany_3: conditions=conditionAttachment_Has_bomber__Russians_Germany_3 -->
    <!-- likewise Russians_Germany_4: conditions=conditionAttachment_Has_bomber__Russians_Germany_4 -->
    <!-- likewise Russians_Germany_5: conditions=conditionAttachment_Has_bomber__Russians_Germany_5; playerProperty.count=-reset-1:Germany:mass_drop_special_forces -->
    <!-- likewise Russians_Norway_2: conditions=conditionAttachment_Has_bomber__Russians_Norway_2; playerProperty.count=-reset-1:Norway:dropped_special_forces -->
    <!-- likewise Russians_Norway_3: conditions=conditionAttachment_Has_bomber__Russians_Norway_3 -->
    <!-- likewise Russians_Norway_4: conditions=conditionAttachment_Has_bomber__Russians_Norway_4 -->
    <!-- likewise Russians_Norway_5: conditions=conditionAttachment_Has_bomber__Russians_Norway_5; playerProperty.count=-reset-1:Norway:mass_drop_special_forces -->
    <!-- likewise Russians_America_2: conditions=conditionAttachment_Has_bomber__Russians_America_2; playerProperty.count=-reset-1:America:dropped_special_forces -->
    <!-- likewise Russians_America_3: conditions=conditionAttachment_Has_bomber__Russians_America_3 -->
    <!-- likewise Russians_America_4: conditions=conditionAttachment_Has_bomber__Russians_America_4 -->
    <!-- likewise Russians_America_5: conditions=conditionAttachment_Has_bomber__Russians_America_5; playerProperty.count=-reset-1:America:mass_drop_special_forces -->
    <!-- likewise Germans_Russia_2: conditions=conditionAttachment_Has_bomber__Germans_Russia_2; playerProperty.count=-reset-1:Russia:dropped_special_forces -->
    <!-- likewise Germans_Russia_3: conditions=conditionAttachment_Has_bomber__Germans_Russia_3 -->
    <!-- likewise Germans_Russia_4: conditions=conditionAttachment_Has_bomber__Germans_Russia_4 -->
    <!-- likewise Germans_Russia_5: conditions=conditionAttachment_Has_bomber__Germans_Russia_5; playerProperty.count=-reset-1:Russia:mass_drop_special_forces -->
    <!-- likewise Germans_Karelia_2: conditions=conditionAttachment_Has_bomber__Germans_Karelia_2; playerProperty.count=-reset-1:Karelia:dropped_special_forces -->
    <!-- likewise Germans_Karelia_3: conditions=conditionAttachment_Has_bomber__Germans_Karelia_3 -->
    <!-- likewise Germans_Karelia_4: conditions=conditionAttachment_Has_bomber__Germans_Karelia_4 -->
    <!-- likewise Germans_Karelia_5: conditions=conditionAttachment_Has_bomber__Germans_Karelia_5; playerProperty.count=-reset-1:Karelia:mass_drop_special_forces -->
    <!-- likewise Germans_Germany_2: conditions=conditionAttachment_Has_bomber__Germans_Germany_2; playerProperty.count=-reset-1:Germany:dropped_special_forces -->
    <!-- likewise Germans_Germany_3: conditions=conditionAttachment_Has_bomber__Germans_Germany_3 -->
    <!-- likewise Germans_Germany_4: conditions=conditionAttachment_Has_bomber__Germans_Germany_4 -->
    <!-- likewise Germans_Germany_5: conditions=conditionAttachment_Has_bomber__Germans_Germany_5; playerProperty.count=-reset-1:Germany:mass_drop_special_forces -->
    <!-- likewise Germans_Norway_2: conditions=conditionAttachment_Has_bomber__Germans_Norway_2; playerProperty.count=-reset-1:Norway:dropped_special_forces -->
    <!-- likewise Germans_Norway_3: conditions=conditionAttachment_Has_bomber__Germans_Norway_3 -->
    <!-- likewise Germans_Norway_4: conditions=conditionAttachment_Has_bomber__Germans_Norway_4 -->
    <!-- likewise Germans_Norway_5: conditions=conditionAttachment_Has_bomber__Germans_Norway_5; playerProperty.count=-reset-1:Norway:mass_drop_special_forces -->
    <!-- likewise Germans_America_2: conditions=conditionAttachment_Has_bomber__Germans_America_2; playerProperty.count=-reset-1:America:dropped_special_forces -->
    <!-- likewise Germans_America_3: conditions=conditionAttachment_Has_bomber__Germans_America_3 -->
    <!-- likewise Germans_America_4: conditions=conditionAttachment_Has_bomber__Germans_America_4 -->
    <!-- likewise Germans_America_5: conditions=conditionAttachment_Has_bomber__Germans_America_5; playerProperty.count=-reset-1:America:mass_drop_special_forces -->
    <attachment name="conditionAttachment_Has_bomber_2__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_Faces_units__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="enemyPresenceTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: enemyPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: enemyPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: enemyPresenceTerritories=Norway -->
    <!-- likewise Russians_America: enemyPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; enemyPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: enemyPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: enemyPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: enemyPresenceTerritories=Norway -->
    <!-- likewise Germans_America: enemyPresenceTerritories=America -->
    <attachment name="triggerAttachment_Air_Drops__Russians_Russia" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_2__Russians_Russia:conditionAttachment_Faces_units__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__Russia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_dropped_special_forces:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_special_forces__Russians_Russia_2:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_special_forces__Russians_Russia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_special_forces__Russians_Russia_4:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_special_forces__Russians_Russia_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_bomber_2__Russians_Karelia:conditionAttachment_Faces_units__Russians_Karelia; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__Karelia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Russians_Karelia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Russians_Karelia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Russians_Karelia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Russians_Karelia_5:1:false:false:true:false -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_bomber_2__Russians_Germany:conditionAttachment_Faces_units__Russians_Germany; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__Germany:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Russians_Germany_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Russians_Germany_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Russians_Germany_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Russians_Germany_5:1:false:false:true:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_bomber_2__Russians_Norway:conditionAttachment_Faces_units__Russians_Norway; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__Norway:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Russians_Norway_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Russians_Norway_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Russians_Norway_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Russians_Norway_5:1:false:false:true:false -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_bomber_2__Russians_America:conditionAttachment_Faces_units__Russians_America; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__America:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Russians_America_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Russians_America_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Russians_America_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Russians_America_5:1:false:false:true:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Has_bomber_2__Germans_Russia:conditionAttachment_Faces_units__Germans_Russia; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__Russia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Germans_Russia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Germans_Russia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Germans_Russia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Germans_Russia_5:1:false:false:true:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_bomber_2__Germans_Karelia:conditionAttachment_Faces_units__Germans_Karelia; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__Karelia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Germans_Karelia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Germans_Karelia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Germans_Karelia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Germans_Karelia_5:1:false:false:true:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_bomber_2__Germans_Germany:conditionAttachment_Faces_units__Germans_Germany; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__Germany:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Germans_Germany_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Germans_Germany_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Germans_Germany_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Germans_Germany_5:1:false:false:true:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_bomber_2__Germans_Norway:conditionAttachment_Faces_units__Germans_Norway; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__Norway:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Germans_Norway_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Germans_Norway_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Germans_Norway_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Germans_Norway_5:1:false:false:true:false -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_bomber_2__Germans_America:conditionAttachment_Faces_units__Germans_America; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set_2__America:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_special_forces__Germans_America_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_special_forces__Germans_America_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_special_forces__Germans_America_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_special_forces__Germans_America_5:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_4__Russians_RussiansDropCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_dropped_special_forces_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_Russia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_Karelia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_Norway:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansDropCombatMove: when=after:germansDropCombatMove; playerProperty.count=-reset-triggerAttachment_Put_dropped_special_forces_is_set__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Put_units_is_set__Germans:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Air_Drops__Germans_Russia:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Air_Drops__Germans_Karelia:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Air_Drops__Germans_Germany:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Air_Drops__Germans_Norway:1:false:false:true:false; playerProperty[7].count=triggerAttachment_Air_Drops__Germans_America:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_bomber_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Air_Drops_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Has_bomber_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Air_Drops"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Has_bomber_3__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_8__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Has_bomber_3__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:bomber:transport:submarine:carrier:battleship:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Has_bomber_3__Germans -->
    <attachment name="triggerAttachment_House_rules_5__Russians_RussiansDropCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Air_Drops_2__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Set_canNotMoveDuringCombatMove_8__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansDropCombatMove: when=before:germansDropCombatMove; playerProperty.count=-reset-triggerAttachment_Air_Drops_2__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Set_canNotMoveDuringCombatMove_8__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_units" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dropped_special_forces:mass_drop_special_forces" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:dropped_special_forces:mass_drop_special_forces" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_6" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_units:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="The computer plays Russians" value="false" editable="true">
      <boolean/>
    </property>
    <property name="The computer plays Germans" value="false" editable="true">
      <boolean/>
    </property>
    <!-- unchanged up to <property name="Paratroopers Can Attack Deep Into Enemy Territory"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
