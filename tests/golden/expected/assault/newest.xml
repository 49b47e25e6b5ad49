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
  AB-6: approximate, plane-present, opening-marker
  DIV-1: triggers, numbered
  DIV-2: approximate, split-reminder
  DIV-3: approximate, numbered
  DIV-4: native, numbered
  DIV-5: triggers, numbered
  DIV-6: approximate, numbered
  DIV-7: note
  DIV-8: note
  LAND-1: approximate, beach, landing-stays
  LAND-2: approximate, beach, landing-stays
  LAND-3: approximate, beach, landing-stays
  LAND-4: approximate, beach, landing-stays
  LAND-5: approximate, beach, landing-stays
  LAND-6: not-applicable
  MAR-1: native, new-unit
  MAR-2: native, marine-bonus
  MAR-3: approximate, joins-support, support-withheld
  MAR-4: approximate, joins-support, beach, landing-stays, support-withheld
  MAR-5: approximate, beach, landing-stays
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
    <unit name="first_round"/>
    <unit name="surf"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <sequence>
      <!-- unchanged up to <step name="russiansPurchase"> -->
      <step name="russiansLandingCombatMove" delegate="move" player="Russians" display="Landings">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="russiansCombatMove" delegate="move" player="Russians">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansLandingCombatMove" delegate="move" player="Germans" display="Landings">
        <stepProperty name="airborneMove" value="true"/>
        <stepProperty name="fireRockets" value="false"/>
      </step>
      <step name="germansCombatMove" delegate="move" player="Germans">
        <stepProperty name="repairUnits" value="false"/>
        <stepProperty name="giveBonusMovement" value="false"/>
      </step>
    </sequence>
  </gamePlay>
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
      <option name="targetsAA" value="fighter:tactical_bomber:bomber:air_transport"/>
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
    <attachment name="unitAttachment" attachTo="airfield" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="givesMovement" value="1:bomber"> -->
      <option name="givesMovement" value="air_transport" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="harbour"> -->
    <attachment name="supportAttachmentInfantry" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <!-- removed: <option name="unitType" value="infantry:mech_infantry"> -->
      <option name="unitType" value="infantry:mech_infantry:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5"/>
    </attachment>
    <!-- unchanged up to <attachment name="territoryAttachment" attachTo="Russia"> -->
    <attachment name="territoryAttachment" attachTo="Karelia" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="production" value="3"> -->
      <option name="territoryEffect" value="Coast"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Germany" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="victoryCity" value="1"> -->
      <option name="territoryEffect" value="Coast"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Norway" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <!-- unchanged up to <option name="victoryCity" value="1"> -->
      <option name="territoryEffect" value="Coast"/>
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
    <attachment name="unitAttachment" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_AB_6_airborne_2" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-1"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AB_6_airborne_2"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_AB_6_airborne_3" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AB_6_airborne_2"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_AB_6_airborne_4" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AB_6_airborne_4"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_LAND_1_armour" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="armour"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="LAND_1_armour"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_2_artillery" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="artillery"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="LAND_2_artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_MAR_5_marine" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="marine:marine_2:marine_3:marine_4:marine_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="MAR_5_marine"/>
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
    <attachment name="territoryEffectAttachment" attachTo="Coast" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="supportAttachment_LAND_3_blocks_artillery" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_3_blocks_artillery_2" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery_repaid"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_3_spares_air_transport" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery_beside_surf"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_3_spares_air_transport_2" attachTo="air_transport" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery_beside_surf_gate"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_3_spares_air_transport_3" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="0"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery_beside_surf_gate"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_4_blocks_combined_arms" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="combined_arms"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_4_blocks_combined_arms_2" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="combined_arms_repaid"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_4_spares_fighter" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="combined_arms_beside_surf"/>
      <option name="players" value="Russians:Germans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_4_spares_fighter_2" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="combined_arms_beside_surf_gate"/>
      <option name="players" value="Russians:Germans"/>
    </attachment>
    <attachment name="supportAttachment_LAND_4_spares_fighter_3" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="tactical_bomber"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="0"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="combined_arms_beside_surf_gate"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movementCostModifier" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="when" value="before:germansLandingCombatMove"/>
      <option name="territoryEffects" value="Coast"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="movementCostModifier" count="-reset-99:infantry:mech_infantry:artillery:armour:aaGun:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movementCostModifier_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="territoryEffects" value="Coast"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="movementCostModifier" count="-reset-0:infantry:mech_infantry:artillery:armour:aaGun:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="when" value="before:germansLandingCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber:air_transport"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber:air_transport"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="special_forces"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="infantry:marine:marine_2:marine_3:marine_4:marine_5:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="when" value="before:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="12"/>
    </attachment>
    <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansNonCombatMove"/>
      <option name="when" value="after:germansNonCombatMove"/>
      <option name="unitType" value="air_transport"/>
      <option name="unitProperty" value="transportCapacity" count="8"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="-reset-"/>
    </attachment>
    <attachment name="conditionAttachment_Has_dug_in_airborne_drop__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dug_in_airborne_drop" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Take_dug_in_airborne_drop__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_dug_in_airborne_drop__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="all:dug_in_airborne_drop" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_dug_in_airborne_drop__Germans; players=Germans -->
    <attachment name="triggerAttachment_Put_dug_in_airborne_drop" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_dug_in_airborne_drop_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_airborne_drop"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_air_transport__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
      <option name="battle" value="@hr_side@:any:any:currentRound:@hr_place@"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Dug_in__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport__@hr_side@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_airborne_drop"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:dug_in_airborne_drop"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_airborne_drop:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_air_transport_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne:airborne_2:airborne_3:airborne_4:airborne_5" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_airborne_drop_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport_2__Germans; activateTrigger=triggerAttachment_Put_dug_in_airborne_drop_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Dug_in__Germans__Russia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Dug_in__Germans__Karelia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Dug_in__Germans__Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Dug_in__Germans__Norway:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Dug_in__Germans__America:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="first_round:surf" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:first_round:surf" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_dug_in_airborne_drop__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=after:germansBattle; activateTrigger=triggerAttachment_Take_dug_in_airborne_drop__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Dug_in_2__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_air_transport_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:marine:marine_2:marine_3:marine_4:marine_5:artillery"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport_3__Germans -->
    <attachment name="conditionAttachment_Has_airborne__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_airborne_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_airborne_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_airborne_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_airborne_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="airborne_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Airborne_division_is_split__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne__Russians:conditionAttachment_Has_airborne_2__Russians:conditionAttachment_Has_airborne_3__Russians:conditionAttachment_Has_airborne_4__Russians:conditionAttachment_Has_airborne_5__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Airborne_division_is_split"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne__Germans:conditionAttachment_Has_airborne_2__Germans:conditionAttachment_Has_airborne_3__Germans:conditionAttachment_Has_airborne_4__Germans:conditionAttachment_Has_airborne_5__Germans; players=Germans -->
    <attachment name="conditionAttachment_Has_marine__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Marine_division_is_split__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine__Russians:conditionAttachment_Has_marine_2__Russians:conditionAttachment_Has_marine_3__Russians:conditionAttachment_Has_marine_4__Russians:conditionAttachment_Has_marine_5__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Marine_division_is_split"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine__Germans:conditionAttachment_Has_marine_2__Germans:conditionAttachment_Has_marine_3__Germans:conditionAttachment_Has_marine_4__Germans:conditionAttachment_Has_marine_5__Germans; players=Germans -->
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Airborne_division_is_split__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Marine_division_is_split__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansNonCombatMove: when=before:germansNonCombatMove; activateTrigger=triggerAttachment_Set_isAirTransportable_4__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Airborne_division_is_split__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Marine_division_is_split__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Not_Computer__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="isAI" value="true"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_transport__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_submarine__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="submarine" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_special_forces__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_All_Has_submarine__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_submarine__Russians:conditionAttachment_Has_special_forces__Russians"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_submarine__Germans:conditionAttachment_Has_special_forces__Germans -->
    <attachment name="conditionAttachment_Has_units_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Any_Has_transport__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport__Russians:conditionAttachment_All_Has_submarine__Russians:conditionAttachment_Has_units_2__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport__Germans:conditionAttachment_All_Has_submarine__Germans:conditionAttachment_Has_units_2__Germans -->
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians:conditionAttachment_Any_Has_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans:conditionAttachment_Any_Has_transport__Germans -->
    <attachment name="triggerAttachment_House_rules_3__Russians__russiansCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canInvadeOnlyFrom_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansCombatMove: when=before:germansCombatMove; activateTrigger=triggerAttachment_Set_canInvadeOnlyFrom_2__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_surf" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_surf_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_surf"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_side$^$hr_place_2$" name="conditionAttachment_Has_units_3__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Faces_units__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="enemyPresenceTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place_2$" name="triggerAttachment_Landings__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_3__@hr_side@__@hr_place_2@:conditionAttachment_Faces_units__@hr_side@__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_surf"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:surf"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=after:germansLandingCombatMove; activateTrigger=triggerAttachment_Put_surf_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Landings__Germans__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Landings__Germans__Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Landings__Germans__Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_first_round_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_first_round"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_air_transport_4__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_First_round__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_4__@hr_side@__@hr_place@:conditionAttachment_Faces_units__@hr_side@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_first_round"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:first_round"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_air_transport_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_First_round_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_air_transport_5__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_air_transport_5__Germans; activateTrigger=triggerAttachment_Put_first_round_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_First_round__Germans__Russia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_First_round__Germans__Karelia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_First_round__Germans__Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_First_round__Germans__Norway:1:false:false:true:false; activateTrigger[6]=triggerAttachment_First_round__Germans__America:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_5__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_First_round_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_First_round_2__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="placement" value="Russia:surf:first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:surf:first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_The_usual_purchases" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_House_rules_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_The_usual_purchases:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_transport_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_submarine_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="submarine" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_special_forces_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_All_Has_submarine_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_submarine_2__Russians:conditionAttachment_Has_special_forces_2__Russians"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_submarine_2__Germans:conditionAttachment_Has_special_forces_2__Germans -->
    <attachment name="conditionAttachment_Has_units_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Landings_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_All_Has_submarine_2__Russians:conditionAttachment_Has_units_4__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Landings"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport_2__Germans:conditionAttachment_All_Has_submarine_2__Germans:conditionAttachment_Has_units_4__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_All_Has_submarine_2__Russians:conditionAttachment_Has_units_4__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:airborne:airborne_2:airborne_3:airborne_4:airborne_5:marine:marine_2:marine_3:marine_4:marine_5:special_forces"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport_2__Germans:conditionAttachment_All_Has_submarine_2__Germans:conditionAttachment_Has_units_4__Germans -->
    <attachment name="triggerAttachment_Landings_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Landings_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_4__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_8__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_3__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=before:germansLandingCombatMove; activateTrigger=triggerAttachment_Landings_3__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Not_Has_airborne__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_off_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyAirborne"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne__Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_2" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_2_off_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne_2__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyAirborne_2"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_3" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_airborne__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne__Russians:conditionAttachment_Not_Has_airborne_2__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne__Germans:conditionAttachment_Not_Has_airborne_2__Germans -->
    <attachment name="triggerAttachment_buyAirborne_3_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne_3__Russians:conditionAttachment_Not_Any_Not_Has_airborne__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_3"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne_3__Germans:conditionAttachment_Not_Any_Not_Has_airborne__Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_4" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_airborne_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne__Russians:conditionAttachment_Not_Has_airborne_2__Russians:conditionAttachment_Not_Has_airborne_3__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne__Germans:conditionAttachment_Not_Has_airborne_2__Germans:conditionAttachment_Not_Has_airborne_3__Germans -->
    <attachment name="triggerAttachment_buyAirborne_4_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne_4__Russians:conditionAttachment_Not_Any_Not_Has_airborne_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_4"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne_4__Germans:conditionAttachment_Not_Any_Not_Has_airborne_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_5" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_airborne_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne__Russians:conditionAttachment_Not_Has_airborne_2__Russians:conditionAttachment_Not_Has_airborne_3__Russians:conditionAttachment_Not_Has_airborne_4__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne__Germans:conditionAttachment_Not_Has_airborne_2__Germans:conditionAttachment_Not_Has_airborne_3__Germans:conditionAttachment_Not_Has_airborne_4__Germans -->
    <attachment name="triggerAttachment_buyAirborne_5_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_airborne_5__Russians:conditionAttachment_Not_Any_Not_Has_airborne_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_5"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_airborne_5__Germans:conditionAttachment_Not_Any_Not_Has_airborne_3__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_off_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyMarine"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_2_off_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_2__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyMarine_2"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans -->
    <attachment name="triggerAttachment_buyMarine_3_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_3__Russians:conditionAttachment_Not_Any_Not_Has_marine__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_3"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_3__Germans:conditionAttachment_Not_Any_Not_Has_marine__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians:conditionAttachment_Not_Has_marine_3__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans:conditionAttachment_Not_Has_marine_3__Germans -->
    <attachment name="triggerAttachment_buyMarine_4_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_4__Russians:conditionAttachment_Not_Any_Not_Has_marine_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_4"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_4__Germans:conditionAttachment_Not_Any_Not_Has_marine_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians:conditionAttachment_Not_Has_marine_3__Russians:conditionAttachment_Not_Has_marine_4__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans:conditionAttachment_Not_Has_marine_3__Germans:conditionAttachment_Not_Has_marine_4__Germans -->
    <attachment name="triggerAttachment_buyMarine_5_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_5__Russians:conditionAttachment_Not_Any_Not_Has_marine_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_5"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_5__Germans:conditionAttachment_Not_Any_Not_Has_marine_3__Germans -->
    <attachment name="conditionAttachment_Has_airborne_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborneReplacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_6__Russians:conditionAttachment_Not_Has_airborne_6__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborneReplacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_6__Germans:conditionAttachment_Not_Has_airborne_6__Germans -->
    <attachment name="conditionAttachment_Has_airborne_2_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_2_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_2" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_2Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_2_2__Russians:conditionAttachment_Not_Has_airborne_2_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_2Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_2_2__Germans:conditionAttachment_Not_Has_airborne_2_2__Germans -->
    <attachment name="conditionAttachment_Has_airborne_3_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_3_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_3" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_3Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_3_2__Russians:conditionAttachment_Not_Has_airborne_3_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_3Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_3_2__Germans:conditionAttachment_Not_Has_airborne_3_2__Germans -->
    <attachment name="conditionAttachment_Has_airborne_4_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_4_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_4" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_4Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_4_2__Russians:conditionAttachment_Not_Has_airborne_4_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_4Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_4_2__Germans:conditionAttachment_Not_Has_airborne_4_2__Germans -->
    <attachment name="conditionAttachment_Has_airborne_5_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_airborne_5_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="airborne_5" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyAirborne_5Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airborne_5_2__Russians:conditionAttachment_Not_Has_airborne_5_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyAirborne_5Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_airborne_5_2__Germans:conditionAttachment_Not_Has_airborne_5_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarineReplacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_6__Russians:conditionAttachment_Not_Has_marine_6__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarineReplacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_6__Germans:conditionAttachment_Not_Has_marine_6__Germans -->
    <attachment name="conditionAttachment_Has_marine_2_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_2_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_2Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_2_2__Russians:conditionAttachment_Not_Has_marine_2_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_2Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_2_2__Germans:conditionAttachment_Not_Has_marine_2_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_3_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_3_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_3Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_3_2__Russians:conditionAttachment_Not_Has_marine_3_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_3Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_3_2__Germans:conditionAttachment_Not_Has_marine_3_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_4_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_4_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_4Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_4_2__Russians:conditionAttachment_Not_Has_marine_4_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_4Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_4_2__Germans:conditionAttachment_Not_Has_marine_4_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_5_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_5_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_5Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_5_2__Russians:conditionAttachment_Not_Has_marine_5_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_5Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_5_2__Germans:conditionAttachment_Not_Has_marine_5_2__Germans -->
    <attachment name="triggerAttachment_House_rules_9__Russians__russiansPurchase" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborneReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_5Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarineReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_5Replacement_on_sale__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansPurchase: when=before:germansPurchase; activateTrigger=triggerAttachment_buyAirborne_off_sale__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_buyAirborne_2_off_sale__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_buyAirborne_3_on_sale__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_buyAirborne_4_on_sale__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_buyAirborne_5_on_sale__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_buyMarine_off_sale__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_buyMarine_2_off_sale__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_buyMarine_3_on_sale__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_buyMarine_4_on_sale__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_buyMarine_5_on_sale__Germans:1:false:false:true:false; activateTrigger[11]=triggerAttachment_buyAirborneReplacement_on_sale__Germans:1:false:false:true:false; activateTrigger[12]=triggerAttachment_buyAirborne_2Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[13]=triggerAttachment_buyAirborne_3Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[14]=triggerAttachment_buyAirborne_4Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[15]=triggerAttachment_buyAirborne_5Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[16]=triggerAttachment_buyMarineReplacement_on_sale__Germans:1:false:false:true:false; activateTrigger[17]=triggerAttachment_buyMarine_2Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[18]=triggerAttachment_buyMarine_3Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[19]=triggerAttachment_buyMarine_4Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[20]=triggerAttachment_buyMarine_5Replacement_on_sale__Germans:1:false:false:true:false -->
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
    <property name="Land Battle Rounds" value="999" editable="false">
      <number min="-1" max="999"/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <territoryEffectList>
    <territoryEffect name="Coast"/>
  </territoryEffectList>
  <variableList>
    <variable name="hr_side">
      <element name="Germans"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_place">
      <element name="America"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_place_2">
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
    </variable>
  </variableList>
</game>
