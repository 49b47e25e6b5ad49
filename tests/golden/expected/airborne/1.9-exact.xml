<!-- What differs from 1.9.xml.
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
  AB-6: approximate, drop-marker, every-round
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
    <unit name="air_drop"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <sequence>
      <!-- unchanged up to <step name="russiansPurchase"> -->
      <step name="russiansDropCombatMove" delegate="move" player="Russians" display="Air Drops">
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="russiansCombatMove" delegate="move" player="Russians">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansDropCombatMove" delegate="move" player="Germans" display="Air Drops">
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="germansCombatMove" delegate="move" player="Germans">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="armour"> -->
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canNotMoveDuringCombatMove" value="true"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber:air_transport"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="battleship"> -->
    <attachment name="unitAttachment" attachTo="factory_minor" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canOnlyBePlacedInTerritoryValuedAtX" value="2"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber:air_transport"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_major" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber:air_transport"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory_upgrade" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="whenCapturedChangesInto" value="any:any:true:factory_minor:1"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber:air_transport"/>
    </attachment>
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
    <attachment name="unitAttachment" attachTo="air_drop" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="supportAttachment_AB_6_airborne" attachTo="air_drop" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AB_6_airborne"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Always" attachTo="Americans"> -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:air_transport:airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="when" value="after:germansBattle"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5:infantry:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="movement" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Put_dug_in_airborne_drop_is_set__Germans" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Russia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Karelia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Germany" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Norway" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_America" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Russia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Karelia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Germany" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Norway" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_America" attachTo="Americans"> -->
    <attachment name="conditionAttachment_Has_dropped_airborne__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="dropped_airborne" count="1"/>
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
    <attachment name="triggerAttachment_Dug_in__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Russians_Russia"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Russians_Russia"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Russians_Karelia"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Russians_Karelia"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Russians_Germany" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Russians_Germany"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Russians_Germany"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Russians_Norway" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Russians_Norway"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Russians_Norway"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Russians_America" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Russians_America"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Russians_America"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Germans_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Germans_Russia"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Germans_Russia"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Germans_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Germans_Karelia"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Germans_Karelia"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Germans_Germany" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Germans_Germany"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Germans_Germany"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Germans_Norway" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Germans_Norway"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Germans_Norway"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in__Germans_America" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport__Germans_America"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne__Germans_America"/>
    </attachment>
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Germans" attachTo="Americans"> -->
    <attachment name="conditionAttachment_Has_dropped_airborne_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="dropped_airborne" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne_2__Russians"/>
    </attachment>
    <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_2__Germans"> -->
      <option name="conditions" value="conditionAttachment_Has_dropped_airborne_2__Germans"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dropped_airborne:mass_drop_airborne:air_drop" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:dropped_airborne:mass_drop_airborne:air_drop" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_2__Russians:1:false:false:true:false"> -->
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Germans_GermansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_2__Germans:1:false:false:true:false"> -->
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_3__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_3__Germans" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_2__Russians" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_Set_isAirTransportable_2__Germans" attachTo="Germans"> -->
    <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5:infantry:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport__Germans -->
    <!-- unchanged up to <attachment name="triggerAttachment_Airborne_division_is_split__Germans" attachTo="Germans"> -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussiansNonCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"> -->
      <!-- removed: <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_isAirTransportable_2__Russians:1:false:false:true:false"> -->
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_isAirTransportable_4__Russians:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2__Germans_GermansNonCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"> -->
      <!-- removed: <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_isAirTransportable_2__Germans:1:false:false:true:false"> -->
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_isAirTransportable_4__Germans:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_2"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units_is_set_3__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:dropped_airborne:air_drop"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-1:Karelia:dropped_airborne:air_drop -->
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:dropped_airborne:air_drop -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:dropped_airborne:air_drop -->
    <!-- likewise America: playerProperty.count=-reset-1:America:dropped_airborne:air_drop -->
    <attachment name="conditionAttachment_Has_air_transport_2__Russians_Russia_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="2"/>
      <option name="unitPresence" value="air_transport" count="2"/>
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
    <attachment name="triggerAttachment_Count_airborne__Russians_Russia_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians_Russia_2"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_2"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:dropped_airborne"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Russia_3: conditions=conditionAttachment_Has_air_transport_2__Russians_Russia_3 -->
    <!-- likewise Russians_Russia_4: conditions=conditionAttachment_Has_air_transport_2__Russians_Russia_4 -->
    <!-- likewise Russians_Russia_5: conditions=conditionAttachment_Has_air_transport_2__Russians_Russia_5; playerProperty.count=-reset-1:Russia:mass_drop_airborne -->
    <!-- likewise Russians_Karelia_2: conditions=conditionAttachment_Has_air_transport_2__Russians_Karelia_2; playerProperty.count=-reset-1:Karelia:dropped_airborne -->
    <!-- likewise Russians_Karelia_3: conditions=conditionAttachment_Has_air_transport_2__Russians_Karelia_3 -->
    <!-- likewise Russians_Karelia_4: conditions=conditionAttachment_Has_air_transport_2__Russians_Karelia_4 -->
    <!-- likewise Russians_Karelia_5: conditions=conditionAttachment_Has_air_transport_2__Russians_Karelia_5; playerProperty.count=-reset-1:Karelia:mass_drop_airborne -->
    <!-- likewise Russians_Germany_2: conditions=conditionAttachment_Has_air_transport_2__Russians_Germany_2; playerProperty.count=-reset-1:Germany:dropped_airborne -->
    <!-- likewise Russians_Germany_3: conditions=conditionAttachment_Has_air_transport_2__Russians_Germany_3 -->
    <!-- likewise Russians_Germany_4: conditions=conditionAttachment_Has_air_transport_2__Russians_Germany_4 -->
    <!-- likewise Russians_Germany_5: conditions=conditionAttachment_Has_air_transport_2__Russians_Germany_5; playerProperty.count=-reset-1:Germany:mass_drop_airborne -->
    <!-- likewise Russians_Norway_2: conditions=conditionAttachment_Has_air_transport_2__Russians_Norway_2; playerProperty.count=-reset-1:Norway:dropped_airborne -->
    <!-- likewise Russians_Norway_3: conditions=conditionAttachment_Has_air_transport_2__Russians_Norway_3 -->
    <!-- likewise Russians_Norway_4: conditions=conditionAttachment_Has_air_transport_2__Russians_Norway_4 -->
    <!-- likewise Russians_Norway_5: conditions=conditionAttachment_Has_air_transport_2__Russians_Norway_5; playerProperty.count=-reset-1:Norway:mass_drop_airborne -->
    <!-- likewise Russians_America_2: conditions=conditionAttachment_Has_air_transport_2__Russians_America_2; playerProperty.count=-reset-1:America:dropped_airborne -->
    <!-- likewise Russians_America_3: conditions=conditionAttachment_Has_air_transport_2__Russians_America_3 -->
    <!-- likewise Russians_America_4: conditions=conditionAttachment_Has_air_transport_2__Russians_America_4 -->
    <!-- likewise Russians_America_5: conditions=conditionAttachment_Has_air_transport_2__Russians_America_5; playerProperty.count=-reset-1:America:mass_drop_airborne -->
    <!-- likewise Germans_Russia_2: conditions=conditionAttachment_Has_air_transport_2__Germans_Russia_2; playerProperty.count=-reset-1:Russia:dropped_airborne -->
    <!-- likewise Germans_Russia_3: conditions=conditionAttachment_Has_air_transport_2__Germans_Russia_3 -->
    <!-- likewise Germans_Russia_4: conditions=conditionAttachment_Has_air_transport_2__Germans_Russia_4 -->
    <!-- likewise Germans_Russia_5: conditions=conditionAttachment_Has_air_transport_2__Germans_Russia_5; playerProperty.count=-reset-1:Russia:mass_drop_airborne -->
    <!-- likewise Germans_Karelia_2: conditions=conditionAttachment_Has_air_transport_2__Germans_Karelia_2; playerProperty.count=-reset-1:Karelia:dropped_airborne -->
    <!-- likewise Germans_Karelia_3: conditions=conditionAttachment_Has_air_transport_2__Germans_Karelia_3 -->
    <!-- likewise Germans_Karelia_4: conditions=conditionAttachment_Has_air_transport_2__Germans_Karelia_4 -->
    <!-- likewise Germans_Karelia_5: conditions=conditionAttachment_Has_air_transport_2__Germans_Karelia_5; playerProperty.count=-reset-1:Karelia:mass_drop_airborne -->
    <!-- likewise Germans_Germany_2: conditions=conditionAttachment_Has_air_transport_2__Germans_Germany_2; playerProperty.count=-reset-1:Germany:dropped_airborne -->
    <!-- likewise Germans_Germany_3: conditions=conditionAttachment_Has_air_transport_2__Germans_Germany_3 -->
    <!-- likewise Germans_Germany_4: conditions=conditionAttachment_Has_air_transport_2__Germans_Germany_4 -->
    <!-- likewise Germans_Germany_5: conditions=conditionAttachment_Has_air_transport_2__Germans_Germany_5; playerProperty.count=-reset-1:Germany:mass_drop_airborne -->
    <!-- likewise Germans_Norway_2: conditions=conditionAttachment_Has_air_transport_2__Germans_Norway_2; playerProperty.count=-reset-1:Norway:dropped_airborne -->
    <!-- likewise Germans_Norway_3: conditions=conditionAttachment_Has_air_transport_2__Germans_Norway_3 -->
    <!-- likewise Germans_Norway_4: conditions=conditionAttachment_Has_air_transport_2__Germans_Norway_4 -->
    <!-- likewise Germans_Norway_5: conditions=conditionAttachment_Has_air_transport_2__Germans_Norway_5; playerProperty.count=-reset-1:Norway:mass_drop_airborne -->
    <!-- likewise Germans_America_2: conditions=conditionAttachment_Has_air_transport_2__Germans_America_2; playerProperty.count=-reset-1:America:dropped_airborne -->
    <!-- likewise Germans_America_3: conditions=conditionAttachment_Has_air_transport_2__Germans_America_3 -->
    <!-- likewise Germans_America_4: conditions=conditionAttachment_Has_air_transport_2__Germans_America_4 -->
    <!-- likewise Germans_America_5: conditions=conditionAttachment_Has_air_transport_2__Germans_America_5; playerProperty.count=-reset-1:America:mass_drop_airborne -->
    <attachment name="conditionAttachment_Has_air_transport_3__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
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
      <option name="conditions" value="conditionAttachment_Has_air_transport_3__Russians_Russia:conditionAttachment_Faces_units__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_units_is_set_3__Russia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_airborne__Russians_Russia_2:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_airborne__Russians_Russia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_airborne__Russians_Russia_4:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_airborne__Russians_Russia_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_air_transport_3__Russians_Karelia:conditionAttachment_Faces_units__Russians_Karelia; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Karelia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Russians_Karelia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Russians_Karelia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Russians_Karelia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Russians_Karelia_5:1:false:false:true:false -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_air_transport_3__Russians_Germany:conditionAttachment_Faces_units__Russians_Germany; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Germany:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Russians_Germany_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Russians_Germany_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Russians_Germany_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Russians_Germany_5:1:false:false:true:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_air_transport_3__Russians_Norway:conditionAttachment_Faces_units__Russians_Norway; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Norway:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Russians_Norway_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Russians_Norway_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Russians_Norway_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Russians_Norway_5:1:false:false:true:false -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_air_transport_3__Russians_America:conditionAttachment_Faces_units__Russians_America; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__America:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Russians_America_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Russians_America_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Russians_America_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Russians_America_5:1:false:false:true:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Has_air_transport_3__Germans_Russia:conditionAttachment_Faces_units__Germans_Russia; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Russia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Germans_Russia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Germans_Russia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Germans_Russia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Germans_Russia_5:1:false:false:true:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_air_transport_3__Germans_Karelia:conditionAttachment_Faces_units__Germans_Karelia; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Karelia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Germans_Karelia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Germans_Karelia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Germans_Karelia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Germans_Karelia_5:1:false:false:true:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_air_transport_3__Germans_Germany:conditionAttachment_Faces_units__Germans_Germany; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Germany:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Germans_Germany_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Germans_Germany_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Germans_Germany_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Germans_Germany_5:1:false:false:true:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_air_transport_3__Germans_Norway:conditionAttachment_Faces_units__Germans_Norway; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Norway:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Germans_Norway_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Germans_Norway_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Germans_Norway_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Germans_Norway_5:1:false:false:true:false -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_air_transport_3__Germans_America:conditionAttachment_Faces_units__Germans_America; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__America:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_airborne__Germans_America_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_airborne__Germans_America_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_airborne__Germans_America_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_airborne__Germans_America_5:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_3__Russians_RussiansDropCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_units_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units_is_set_2__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_Russia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_Karelia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_Norway:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansDropCombatMove: when=after:germansDropCombatMove; playerProperty.count=-reset-triggerAttachment_Put_units_is_set__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Put_units_is_set_2__Germans:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Air_Drops__Germans_Russia:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Air_Drops__Germans_Karelia:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Air_Drops__Germans_Germany:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Air_Drops__Germans_Norway:1:false:false:true:false; playerProperty[7].count=triggerAttachment_Air_Drops__Germans_America:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_The_usual_purchases" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3" attachTo="Americans"> -->
    <attachment name="triggerAttachment_House_rules_4" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_The_usual_purchases:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Ticked__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="The computer plays Russians"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: gameProperty=The computer plays Germans -->
    <attachment name="conditionAttachment_Has_air_transport_4__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Air_Drops_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Has_air_transport_4__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Air_Drops"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Has_air_transport_4__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Has_air_transport_4__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:air_transport:airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Has_air_transport_4__Germans -->
    <attachment name="triggerAttachment_House_rules_5__Russians_RussiansDropCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Air_Drops_2__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansDropCombatMove: when=before:germansDropCombatMove; playerProperty.count=-reset-triggerAttachment_Air_Drops_2__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Set_canNotMoveDuringCombatMove_4__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_buyAirborne_5Replacement_on_sale__Germans" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_4__Russians_RussiansPurchase" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_4__Germans_GermansPurchase" attachTo="Americans"> -->
    <attachment name="triggerAttachment_House_rules_6__Russians_RussiansPurchase" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_buyAirborne_off_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborneReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_5Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansPurchase: when=before:germansPurchase; playerProperty.count=-reset-triggerAttachment_buyAirborne_off_sale__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_buyAirborne_2_off_sale__Germans:1:false:false:true:false; playerProperty[3].count=triggerAttachment_buyAirborne_3_on_sale__Germans:1:false:false:true:false; playerProperty[4].count=triggerAttachment_buyAirborne_4_on_sale__Germans:1:false:false:true:false; playerProperty[5].count=triggerAttachment_buyAirborne_5_on_sale__Germans:1:false:false:true:false; playerProperty[6].count=triggerAttachment_buyAirborneReplacement_on_sale__Germans:1:false:false:true:false; playerProperty[7].count=triggerAttachment_buyAirborne_2Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[8].count=triggerAttachment_buyAirborne_3Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[9].count=triggerAttachment_buyAirborne_4Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[10].count=triggerAttachment_buyAirborne_5Replacement_on_sale__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="Paratroopers Can Attack Deep Into Enemy Territory"> -->
    <property name="The computer plays Russians" value="false" editable="true">
      <boolean/>
    </property>
    <property name="The computer plays Germans" value="false" editable="true">
      <boolean/>
    </property>
  </propertyList>
</game>
