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
  DIV-1: approximate, cap, unit-cap
  DIV-2: note
  DIV-3: note
  DIV-4: note
  DIV-5: approximate, single-units
  DIV-6: approximate, sold-to-owners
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
  SF-1: native, new-unit
  SF-2: approximate, plane-support
  SF-3: native, air-drop, deep-drops
  SF-4: approximate, whole-ship
  SF-5: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="air_transport"/>
    <unit name="airborne"/>
    <unit name="marine"/>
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
    <productionRule name="buyMarine">
      <cost resource="PUs" quantity="16"/>
      <result resourceOrUnit="marine" quantity="4"/>
    </productionRule>
    <productionRule name="buySpecial_forces">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="special_forces" quantity="1"/>
    </productionRule>
    <productionRule name="buyAirborneReplacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="airborne" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarineReplacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairFrontier name="repair"> -->
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buyAir_transport"/>
      <frontierRules name="buyAirborne"/>
      <frontierRules name="buyMarine"/>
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
      <option name="transportCost" value="4"/>
      <!-- unchanged up to <option name="isInfantry" value="true"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="mech_infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="2"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="6"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="6"/>
      <option name="isMarine" value="-2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="2"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="6"/>
      <!-- unchanged up to <option name="canBlitz" value="true"> -->
      <option name="isMarine" value="-2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="movement" value="1"> -->
      <!-- removed: <option name="transportCost" value="3"> -->
      <option name="transportCost" value="6"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="bomber"> -->
    <attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isSea" value="true"> -->
      <!-- removed: <option name="transportCapacity" value="5"> -->
      <option name="transportCapacity" value="10"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="factory_upgrade"> -->
    <attachment name="unitAttachment" attachTo="airfield" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="givesMovement" value="1:bomber"> -->
      <option name="givesMovement" value="air_transport" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="harbour"> -->
    <attachment name="supportAttachmentInfantry" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <!-- removed: <option name="unitType" value="infantry:mech_infantry"> -->
      <option name="unitType" value="infantry:mech_infantry:airborne:marine"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="America"> -->
    <attachment name="unitAttachment" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="4"/>
      <option name="isAir" value="true"/>
      <option name="isInfrastructure" value="true"/>
      <option name="destroyedWhenCapturedBy" value="Russians:Germans:Americans"/>
      <option name="transportCapacity" value="7"/>
      <option name="isAirTransport" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="airborne" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="4"/>
      <option name="maxBuiltPerPlayer" value="20"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="4"/>
      <option name="maxBuiltPerPlayer" value="20"/>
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
      <option name="unitType" value="airborne"/>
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
      <option name="unitType" value="airborne"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AB_5_airborne"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_AB_6_airborne" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne"/>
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
    <attachment name="conditionAttachment_Has_airborne" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_buyAirborneReplacement_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="productionRule" value="production:buyAirborneReplacement"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_buyAirborneReplacement_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="productionRule" value="production:-buyAirborneReplacement"/>
    </attachment>
    <attachment name="conditionAttachment_Has_airborne_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_buyAirborneReplacement_on_sale_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_2"/>
      <option name="when" value="before:germansPurchase"/>
      <option name="productionRule" value="production:buyAirborneReplacement"/>
    </attachment>
    <attachment name="triggerAttachment_buyAirborneReplacement_off_sale_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="productionRule" value="production:-buyAirborneReplacement"/>
    </attachment>
    <attachment name="conditionAttachment_Has_marine" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_buyMarineReplacement_on_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="productionRule" value="production:buyMarineReplacement"/>
    </attachment>
    <attachment name="triggerAttachment_buyMarineReplacement_off_sale" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="productionRule" value="production:-buyMarineReplacement"/>
    </attachment>
    <attachment name="conditionAttachment_Has_marine_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_buyMarineReplacement_on_sale_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_2"/>
      <option name="when" value="before:germansPurchase"/>
      <option name="productionRule" value="production:buyMarineReplacement"/>
    </attachment>
    <attachment name="triggerAttachment_buyMarineReplacement_off_sale_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="productionRule" value="production:-buyMarineReplacement"/>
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
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="infantry:marine:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_4" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="infantry:marine:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="6"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="7"/>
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
      <option name="unitPresence" value="airborne" count="1"/>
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
      <option name="unitPresence" value="airborne" count="1"/>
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
