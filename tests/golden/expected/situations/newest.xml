<!-- What differs from the base.
  UNITS: native, new-unit, air-drop
  POWERS: native, self-support
  OPENING: triggers, opening-marker
  AT-SEA: triggers, opening-marker
  SUPPORT: native, support
  ASHORE: triggers, marine-bonus
  COVER: note
  SURPRISE: approximate, plane-support, opening-marker
  VICTORY: approximate, victory-marker
  BEACHHEAD: note
  UNAIDED: note
  SILENT: approximate, plane-present
  SEASICK: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="ranger"/>
    <unit name="guard"/>
    <unit name="officer"/>
    <unit name="jumper"/>
    <unit name="veteran"/>
    <unit name="raider"/>
    <unit name="wespe"/>
    <unit name="first_round"/>
    <unit name="dug_in_veteran"/>
  </unitList>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buyRanger">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="ranger" quantity="1"/>
    </productionRule>
    <productionRule name="buyGuard">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="guard" quantity="1"/>
    </productionRule>
    <productionRule name="buyOfficer">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="officer" quantity="1"/>
    </productionRule>
    <productionRule name="buyJumper">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="jumper" quantity="1"/>
    </productionRule>
    <productionRule name="buyVeteran">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="veteran" quantity="1"/>
    </productionRule>
    <productionRule name="buyRaider">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="raider" quantity="1"/>
    </productionRule>
    <productionRule name="buyWespe">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="wespe" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairFrontier name="repair"> -->
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buyRanger"/>
      <frontierRules name="buyGuard"/>
      <frontierRules name="buyOfficer"/>
      <frontierRules name="buyJumper"/>
      <frontierRules name="buyVeteran"/>
      <frontierRules name="buyRaider"/>
      <frontierRules name="buyWespe"/>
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
      <!-- unchanged up to <option name="isInfantry" value="true"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="armour"> -->
    <attachment name="unitAttachment" attachTo="aaGun" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canNotMoveDuringCombatMove" value="true"> -->
      <option name="targetsAA" value="fighter:tactical_bomber:bomber"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="tactical_bomber"> -->
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <option name="transportCapacity" value="2"/>
      <option name="isAirTransport" value="true"/>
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
    <attachment name="unitAttachment" attachTo="ranger" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="guard" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="officer" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="jumper" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
      <option name="isAirTransportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="veteran" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="raider" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="wespe" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="3"/>
      <option name="transportCost" value="2"/>
    </attachment>
    <attachment name="supportAttachment_SUPPORT_offence" attachTo="officer" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="guard"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="2"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SUPPORT_offence"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SUPPORT_defence" attachTo="officer" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="guard"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="2"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SUPPORT_defence"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_POWERS_armour" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="armour"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="POWERS_armour"/>
      <option name="players" value="Russians"/>
    </attachment>
    <attachment name="supportAttachment_POWERS_armour_2" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="armour"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="POWERS_armour_2"/>
      <option name="players" value="Russians"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_OPENING_ranger" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="ranger"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="OPENING_ranger"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_OPENING_ranger_2" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="ranger"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-1"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="OPENING_ranger_2"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_AT_SEA_battleship" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="battleship"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="AT_SEA_battleship"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SURPRISE_jumper" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="jumper"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SURPRISE_jumper"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SURPRISE_jumper_2" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="jumper"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SURPRISE_jumper_2"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SURPRISE_jumper_3" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="jumper"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="3"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SURPRISE_jumper_2"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SURPRISE_jumper_4" attachTo="first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="jumper"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-3"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SURPRISE_jumper_4"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="dug_in_veteran" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="supportAttachment_VICTORY_veteran" attachTo="dug_in_veteran" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="veteran"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="VICTORY_veteran"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SILENT_blocks_artillery" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SILENT_blocks_artillery_2" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery_repaid"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isMarine" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="unitType" value="raider"/>
      <option name="unitProperty" value="isMarine" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isMarine_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="unitType" value="raider"/>
      <option name="unitProperty" value="isMarine" count="0"/>
    </attachment>
    <attachment name="conditionAttachment_Has_dug_in_veteran__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dug_in_veteran" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Take_dug_in_veteran__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_dug_in_veteran__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="all:dug_in_veteran" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_dug_in_veteran__Germans; players=Germans -->
    <attachment name="triggerAttachment_Put_dug_in_veteran" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_dug_in_veteran_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_veteran"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_veteran__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="veteran" count="1"/>
      <option name="battle" value="@hr_side@:any:any:currentRound:@hr_place@"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Dug_in__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_veteran__@hr_side@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_veteran"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:dug_in_veteran"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_veteran:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_veteran_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="veteran" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_veteran_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_veteran_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in__Russians__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_veteran_2__Germans; activateTrigger=triggerAttachment_Put_dug_in_veteran_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Dug_in__Germans__Russia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Dug_in__Germans__Karelia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Dug_in__Germans__Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Dug_in__Germans__Norway:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Dug_in__Germans__America:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_first_round"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:first_round" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_dug_in_veteran__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=after:germansBattle; activateTrigger=triggerAttachment_Take_dug_in_veteran__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Dug_in_2__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_first_round_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_first_round"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_side$^$hr_place_2$" name="conditionAttachment_Has_units__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place_2$" name="conditionAttachment_Faces_units__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="enemyPresenceTerritories" value="@hr_place_2@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place_2$" name="triggerAttachment_First_round__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__@hr_side@__@hr_place_2@:conditionAttachment_Faces_units__@hr_side@__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_first_round"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:first_round"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Baltic Sea Zone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_Put_first_round_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_First_round__Germans__Russia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_First_round__Germans__Karelia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_First_round__Germans__Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_First_round__Germans__Norway:1:false:false:true:false; activateTrigger[6]=triggerAttachment_First_round__Germans__America:1:false:false:true:false; activateTrigger[7]=triggerAttachment_First_round__Germans__Baltic Sea Zone:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_first_round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="placement" value="Russia:first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_first_round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_first_round_2:1:false:false:false:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Land Battle Rounds" value="999" editable="false">
      <number min="-1" max="999"/>
    </property>
    <property name="Sea Battle Rounds" value="999" editable="false">
      <number min="-1" max="999"/>
    </property>
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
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
      <element name="America"/>
      <element name="Baltic Sea Zone"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
  </variableList>
</game>
