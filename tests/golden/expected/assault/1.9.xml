<!-- What differs from the base.
  AT-1: native, new-unit
  AT-2: native, deep-drops
  AT-3: native, under-fire
  AT-4: approximate, infrastructure
  AT-5: triggers, airlift
  AB-1: native, new-unit
  AB-2: approximate, air-drop, plane-support
  AB-3: native, joins-support
  AB-4: native, bonus-takes-its-place
  AB-5: approximate, victory-marker
  AB-6: approximate, plane-present, every-round
  DIV-1: triggers, numbered
  DIV-2: approximate, split-reminder
  DIV-3: approximate, numbered
  DIV-4: native, numbered
  DIV-5: triggers, numbered
  DIV-6: approximate, numbered
  DIV-7: note
  DIV-8: note
  LAND-1: approximate, marine-bonus, every-round
  LAND-2: approximate, marine-bonus, every-round
  LAND-3: note
  LAND-4: note
  LAND-5: note
  LAND-6: not-applicable
  MAR-1: native, new-unit
  MAR-2: native, marine-bonus
  MAR-3: native, joins-support
  MAR-4: approximate, joins-support
  MAR-5: note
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
    <unit name="air_transport"/>
    <unit name="airborne"/>
    <unit name="airborne_2"/>
    <unit name="airborne_3"/>
    <unit name="airborne_4"/>
    <unit name="airborne_5"/>
    <unit name="marine"/>
    <unit name="marine_2"/>
    <unit name="marine_3"/>
    <unit name="marine_4"/>
    <unit name="marine_5"/>
    <unit name="special_forces"/>
    <unit name="dug_in_airborne_drop"/>
  </unitList>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buyAir_transport">
      <cost resource="PUs" quantity="2"/>
      <result resourceOrUnit="air_transport" quantity="1"/>
    </productionRule>
    <productionRule name="buyAirborne">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="airborne" quantity="4"/>
    </productionRule>
    <productionRule name="buyAirborne_2">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="airborne_2" quantity="4"/>
    </productionRule>
    <productionRule name="buyAirborne_3">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="airborne_3" quantity="4"/>
    </productionRule>
    <productionRule name="buyAirborne_4">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="airborne_4" quantity="4"/>
    </productionRule>
    <productionRule name="buyAirborne_5">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="airborne_5" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="marine" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine_2">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="marine_2" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine_3">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="marine_3" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine_4">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="marine_4" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine_5">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="marine_5" quantity="4"/>
    </productionRule>
    <productionRule name="buySpecial_forces">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="special_forces" quantity="1"/>
    </productionRule>
    <productionRule name="buyAirborneReplacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="airborne" quantity="1"/>
    </productionRule>
    <productionRule name="buyAirborne_2Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="airborne_2" quantity="1"/>
    </productionRule>
    <productionRule name="buyAirborne_3Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="airborne_3" quantity="1"/>
    </productionRule>
    <productionRule name="buyAirborne_4Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="airborne_4" quantity="1"/>
    </productionRule>
    <productionRule name="buyAirborne_5Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="airborne_5" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarineReplacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarine_2Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine_2" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarine_3Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine_3" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarine_4Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine_4" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarine_5Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine_5" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairFrontier name="repair"> -->
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buyAir_transport"/>
      <frontierRules name="buyAirborne"/>
      <frontierRules name="buyAirborne_2"/>
      <frontierRules name="buyMarine"/>
      <frontierRules name="buyMarine_2"/>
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
      <option name="isMarine" value="-2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="2"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="12"/>
      <!-- unchanged up to <option name="canBlitz" value="true"> -->
      <option name="isMarine" value="-2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="12"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="bomber"> -->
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
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="factory_upgrade"> -->
    <attachment name="unitAttachment" attachTo="airfield" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="givesMovement" value="1:bomber"> -->
      <option name="givesMovement" value="air_transport" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="harbour"> -->
    <attachment name="supportAttachmentInfantry" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <!-- removed: <option name="unitType" value="infantry:mech_infantry"> -->
      <option name="unitType" value="infantry:mech_infantry:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="4"/>
      <option name="isAir" value="true"/>
      <option name="isInfrastructure" value="true"/>
      <option name="destroyedWhenCapturedBy" value="Russians:Germans:Americans"/>
      <option name="transportCapacity" value="8"/>
      <option name="isAirTransport" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne_2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne_3" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne_4" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne_5" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine_2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine_3" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine_4" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine_5" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="8"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="special_forces" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="3"/>
      <option name="defense" value="3"/>
      <option name="transportCost" value="7"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="supportAttachment_AB_2_airborne" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="dug_in_airborne_drop" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="supportAttachment_AB_5_airborne" attachTo="dug_in_airborne_drop" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AB_5_airborne"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_AB_6_airborne" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AB_6_airborne"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SF_2_special_forces" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="special_forces"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SF_2_special_forces"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="infantry:marine:marine_2:marine_3:marine_4:marine_5:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="12"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_dug_in_airborne_drop__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dug_in_airborne_drop" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Take_dug_in_airborne_drop__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_dug_in_airborne_drop__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="all:dug_in_airborne_drop" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_dug_in_airborne_drop__Germans; players=Germans -->
    <attachment name="triggerAttachment_Put_dug_in_airborne_drop" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_dug_in_airborne_drop_is_set__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_airborne_drop"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="conditionAttachment_Has_air_transport__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
      <option name="battle" value="Russians:any:any:currentRound:Russia"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia; battle=Russians:any:any:currentRound:Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany; battle=Russians:any:any:currentRound:Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway; battle=Russians:any:any:currentRound:Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America; battle=Russians:any:any:currentRound:America -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia; battle=Germans:any:any:currentRound:Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia; battle=Germans:any:any:currentRound:Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany; battle=Germans:any:any:currentRound:Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway; battle=Germans:any:any:currentRound:Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America; battle=Germans:any:any:currentRound:America -->
    <attachment name="triggerAttachment_Dug_in__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_airborne_drop"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:dug_in_airborne_drop"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_airborne_drop:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_air_transport__Russians_Karelia; playerProperty.count=-reset-1:Karelia:dug_in_airborne_drop -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_air_transport__Russians_Germany; playerProperty.count=-reset-1:Germany:dug_in_airborne_drop -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_air_transport__Russians_Norway; playerProperty.count=-reset-1:Norway:dug_in_airborne_drop -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_air_transport__Russians_America; playerProperty.count=-reset-1:America:dug_in_airborne_drop -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Has_air_transport__Germans_Russia; playerProperty.count=-reset-1:Russia:dug_in_airborne_drop -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_air_transport__Germans_Karelia; playerProperty.count=-reset-1:Karelia:dug_in_airborne_drop -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_air_transport__Germans_Germany; playerProperty.count=-reset-1:Germany:dug_in_airborne_drop -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_air_transport__Germans_Norway; playerProperty.count=-reset-1:Norway:dug_in_airborne_drop -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_air_transport__Germans_America; playerProperty.count=-reset-1:America:dug_in_airborne_drop -->
    <attachment name="conditionAttachment_Has_air_transport_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_dug_in_airborne_drop_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_Russia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_Karelia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_Norway:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport_2__Germans; playerProperty.count=-reset-triggerAttachment_Put_dug_in_airborne_drop_is_set__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Dug_in__Germans_Russia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Dug_in__Germans_Karelia:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Dug_in__Germans_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Dug_in__Germans_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Dug_in__Germans_America:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_dug_in_airborne_drop__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=after:germansBattle; playerProperty.count=-reset-triggerAttachment_Take_dug_in_airborne_drop__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Dug_in_2__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_air_transport_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:marine:marine_2:marine_3:marine_4:marine_5:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport_3__Germans -->
    <attachment name="conditionAttachment_Has_airborne__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_airborne_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_airborne_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_airborne_4__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_airborne_5__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Airborne_division_is_split__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne__Russians:conditionAttachment_Has_airborne_2__Russians:conditionAttachment_Has_airborne_3__Russians:conditionAttachment_Has_airborne_4__Russians:conditionAttachment_Has_airborne_5__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Airborne_division_is_split"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne__Germans:conditionAttachment_Has_airborne_2__Germans:conditionAttachment_Has_airborne_3__Germans:conditionAttachment_Has_airborne_4__Germans:conditionAttachment_Has_airborne_5__Germans; players=Germans -->
    <attachment name="conditionAttachment_Has_marine__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_4__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_5__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Marine_division_is_split__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine__Russians:conditionAttachment_Has_marine_2__Russians:conditionAttachment_Has_marine_3__Russians:conditionAttachment_Has_marine_4__Russians:conditionAttachment_Has_marine_5__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Marine_division_is_split"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine__Germans:conditionAttachment_Has_marine_2__Germans:conditionAttachment_Has_marine_3__Germans:conditionAttachment_Has_marine_4__Germans:conditionAttachment_Has_marine_5__Germans; players=Germans -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussiansNonCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_isAirTransportable_4__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Airborne_division_is_split__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Marine_division_is_split__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansNonCombatMove: when=before:germansNonCombatMove; playerProperty.count=-reset-triggerAttachment_Set_isAirTransportable_4__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Airborne_division_is_split__Germans:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Marine_division_is_split__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_The_usual_purchases" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="productionRule" value="production:buyAirborne"/>
      <option name="productionRule" value="production:buyAirborne_2"/>
      <option name="productionRule" value="production:-buyAirborne_3"/>
      <option name="productionRule" value="production:-buyAirborne_4"/>
      <option name="productionRule" value="production:-buyAirborne_5"/>
      <option name="productionRule" value="production:buyMarine"/>
      <option name="productionRule" value="production:buyMarine_2"/>
      <option name="productionRule" value="production:-buyMarine_3"/>
      <option name="productionRule" value="production:-buyMarine_4"/>
      <option name="productionRule" value="production:-buyMarine_5"/>
      <option name="productionRule" value="production:-buyAirborneReplacement"/>
      <option name="productionRule" value="production:-buyAirborne_2Replacement"/>
      <option name="productionRule" value="production:-buyAirborne_3Replacement"/>
      <option name="productionRule" value="production:-buyAirborne_4Replacement"/>
      <option name="productionRule" value="production:-buyAirborne_5Replacement"/>
      <option name="productionRule" value="production:-buyMarineReplacement"/>
      <option name="productionRule" value="production:-buyMarine_2Replacement"/>
      <option name="productionRule" value="production:-buyMarine_3Replacement"/>
      <option name="productionRule" value="production:-buyMarine_4Replacement"/>
      <option name="productionRule" value="production:-buyMarine_5Replacement"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_The_usual_purchases:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Has_airborne__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_off_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyAirborne"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne__Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_2" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_2_off_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne_2__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyAirborne_2"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_3" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_airborne__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne__Russians:conditionAttachment_Not_Has_airborne_2__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne__Germans:conditionAttachment_Not_Has_airborne_2__Germans -->
    <attachment name="triggerAttachment_buyAirborne_3_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne_3__Russians:conditionAttachment_Not_Any_Not_Has_airborne__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_3"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne_3__Germans:conditionAttachment_Not_Any_Not_Has_airborne__Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_4__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_4" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_airborne_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne__Russians:conditionAttachment_Not_Has_airborne_2__Russians:conditionAttachment_Not_Has_airborne_3__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne__Germans:conditionAttachment_Not_Has_airborne_2__Germans:conditionAttachment_Not_Has_airborne_3__Germans -->
    <attachment name="triggerAttachment_buyAirborne_4_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne_4__Russians:conditionAttachment_Not_Any_Not_Has_airborne_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_4"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne_4__Germans:conditionAttachment_Not_Any_Not_Has_airborne_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_5__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_5" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_airborne_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne__Russians:conditionAttachment_Not_Has_airborne_2__Russians:conditionAttachment_Not_Has_airborne_3__Russians:conditionAttachment_Not_Has_airborne_4__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne__Germans:conditionAttachment_Not_Has_airborne_2__Germans:conditionAttachment_Not_Has_airborne_3__Germans:conditionAttachment_Not_Has_airborne_4__Germans -->
    <attachment name="triggerAttachment_buyAirborne_5_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne_5__Russians:conditionAttachment_Not_Any_Not_Has_airborne_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_5"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne_5__Germans:conditionAttachment_Not_Any_Not_Has_airborne_3__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_off_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyMarine"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_2_off_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_2__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyMarine_2"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans -->
    <attachment name="triggerAttachment_buyMarine_3_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_3__Russians:conditionAttachment_Not_Any_Not_Has_marine__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_3"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_3__Germans:conditionAttachment_Not_Any_Not_Has_marine__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_4__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians:conditionAttachment_Not_Has_marine_3__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans:conditionAttachment_Not_Has_marine_3__Germans -->
    <attachment name="triggerAttachment_buyMarine_4_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_4__Russians:conditionAttachment_Not_Any_Not_Has_marine_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_4"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_4__Germans:conditionAttachment_Not_Any_Not_Has_marine_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_5__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine_3__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians:conditionAttachment_Not_Has_marine_3__Russians:conditionAttachment_Not_Has_marine_4__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans:conditionAttachment_Not_Has_marine_3__Germans:conditionAttachment_Not_Has_marine_4__Germans -->
    <attachment name="triggerAttachment_buyMarine_5_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_5__Russians:conditionAttachment_Not_Any_Not_Has_marine_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_5"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_5__Germans:conditionAttachment_Not_Any_Not_Has_marine_3__Germans -->
    <attachment name="conditionAttachment_Has_airborne_6__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_6__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborneReplacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_6__Russians:conditionAttachment_Not_Has_airborne_6__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborneReplacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_6__Germans:conditionAttachment_Not_Has_airborne_6__Germans -->
    <attachment name="conditionAttachment_Has_airborne_2_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_2_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_2" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_2Replacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_2_2__Russians:conditionAttachment_Not_Has_airborne_2_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_2Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_2_2__Germans:conditionAttachment_Not_Has_airborne_2_2__Germans -->
    <attachment name="conditionAttachment_Has_airborne_3_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_3_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_3" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_3Replacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_3_2__Russians:conditionAttachment_Not_Has_airborne_3_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_3Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_3_2__Germans:conditionAttachment_Not_Has_airborne_3_2__Germans -->
    <attachment name="conditionAttachment_Has_airborne_4_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_4_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_4" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_4Replacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_4_2__Russians:conditionAttachment_Not_Has_airborne_4_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_4Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_4_2__Germans:conditionAttachment_Not_Has_airborne_4_2__Germans -->
    <attachment name="conditionAttachment_Has_airborne_5_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_5_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_5" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_5Replacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_5_2__Russians:conditionAttachment_Not_Has_airborne_5_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_5Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_5_2__Germans:conditionAttachment_Not_Has_airborne_5_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_6__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_6__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarineReplacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_6__Russians:conditionAttachment_Not_Has_marine_6__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarineReplacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_6__Germans:conditionAttachment_Not_Has_marine_6__Germans -->
    <attachment name="conditionAttachment_Has_marine_2_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_2_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_2Replacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_2_2__Russians:conditionAttachment_Not_Has_marine_2_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_2Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_2_2__Germans:conditionAttachment_Not_Has_marine_2_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_3_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_3_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_3Replacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_3_2__Russians:conditionAttachment_Not_Has_marine_3_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_3Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_3_2__Germans:conditionAttachment_Not_Has_marine_3_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_4_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_4_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_4Replacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_4_2__Russians:conditionAttachment_Not_Has_marine_4_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_4Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_4_2__Germans:conditionAttachment_Not_Has_marine_4_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_5_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_5_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_5Replacement_on_sale__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_5_2__Russians:conditionAttachment_Not_Has_marine_5_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_5Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_5_2__Germans:conditionAttachment_Not_Has_marine_5_2__Germans -->
    <attachment name="triggerAttachment_House_rules_4__Russians_RussiansPurchase" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_buyAirborne_off_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_off_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborneReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_5Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarineReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyMarine_5Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansPurchase: when=before:germansPurchase; playerProperty.count=-reset-triggerAttachment_buyAirborne_off_sale__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_buyAirborne_2_off_sale__Germans:1:false:false:true:false; playerProperty[3].count=triggerAttachment_buyAirborne_3_on_sale__Germans:1:false:false:true:false; playerProperty[4].count=triggerAttachment_buyAirborne_4_on_sale__Germans:1:false:false:true:false; playerProperty[5].count=triggerAttachment_buyAirborne_5_on_sale__Germans:1:false:false:true:false; playerProperty[6].count=triggerAttachment_buyMarine_off_sale__Germans:1:false:false:true:false; playerProperty[7].count=triggerAttachment_buyMarine_2_off_sale__Germans:1:false:false:true:false; playerProperty[8].count=triggerAttachment_buyMarine_3_on_sale__Germans:1:false:false:true:false; playerProperty[9].count=triggerAttachment_buyMarine_4_on_sale__Germans:1:false:false:true:false; playerProperty[10].count=triggerAttachment_buyMarine_5_on_sale__Germans:1:false:false:true:false; playerProperty[11].count=triggerAttachment_buyAirborneReplacement_on_sale__Germans:1:false:false:true:false; playerProperty[12].count=triggerAttachment_buyAirborne_2Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[13].count=triggerAttachment_buyAirborne_3Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[14].count=triggerAttachment_buyAirborne_4Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[15].count=triggerAttachment_buyAirborne_5Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[16].count=triggerAttachment_buyMarineReplacement_on_sale__Germans:1:false:false:true:false; playerProperty[17].count=triggerAttachment_buyMarine_2Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[18].count=triggerAttachment_buyMarine_3Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[19].count=triggerAttachment_buyMarine_4Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[20].count=triggerAttachment_buyMarine_5Replacement_on_sale__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Units Can Be Destroyed Instead Of Captured" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Paratroopers Can Move During Non Combat" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Paratroopers Can Attack Deep Into Enemy Territory" value="true" editable="false">
      <boolean/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
