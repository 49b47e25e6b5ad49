<!-- What differs from the base.
  UNITS: native, new-unit, air-drop
  POWERS: native, self-support
  OPENING: note
  AT-SEA: note
  SUPPORT: native, support
  ASHORE: triggers, marine-bonus
  COVER: note
  SURPRISE: approximate, plane-support, every-round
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
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="tactical_bomber"> -->
    <attachment name="unitAttachment" attachTo="bomber" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isStrategicBomber" value="true"> -->
      <option name="transportCapacity" value="2"/>
      <option name="isAirTransport" value="true"/>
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
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isMarine" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="unitType" value="raider"/>
      <option name="unitProperty" value="isMarine" count="2"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isMarine_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="unitType" value="raider"/>
      <option name="unitProperty" value="isMarine" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_dug_in_veteran__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dug_in_veteran" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Take_dug_in_veteran__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_dug_in_veteran__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="all:dug_in_veteran" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_dug_in_veteran__Germans; players=Germans -->
    <attachment name="triggerAttachment_Put_dug_in_veteran" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_dug_in_veteran_is_set__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_veteran"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="conditionAttachment_Has_veteran__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="veteran" count="1"/>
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
      <option name="conditions" value="conditionAttachment_Has_veteran__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_veteran"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:dug_in_veteran"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_veteran:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_veteran__Russians_Karelia; playerProperty.count=-reset-1:Karelia:dug_in_veteran -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_veteran__Russians_Germany; playerProperty.count=-reset-1:Germany:dug_in_veteran -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_veteran__Russians_Norway; playerProperty.count=-reset-1:Norway:dug_in_veteran -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_veteran__Russians_America; playerProperty.count=-reset-1:America:dug_in_veteran -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Has_veteran__Germans_Russia; playerProperty.count=-reset-1:Russia:dug_in_veteran -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_veteran__Germans_Karelia; playerProperty.count=-reset-1:Karelia:dug_in_veteran -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_veteran__Germans_Germany; playerProperty.count=-reset-1:Germany:dug_in_veteran -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_veteran__Germans_Norway; playerProperty.count=-reset-1:Norway:dug_in_veteran -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_veteran__Germans_America; playerProperty.count=-reset-1:America:dug_in_veteran -->
    <attachment name="conditionAttachment_Has_veteran_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="veteran" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_veteran_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_dug_in_veteran_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_Russia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_Karelia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_Norway:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in__Russians_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_veteran_2__Germans; playerProperty.count=-reset-triggerAttachment_Put_dug_in_veteran_is_set__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Dug_in__Germans_Russia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Dug_in__Germans_Karelia:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Dug_in__Germans_Germany:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Dug_in__Germans_Norway:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Dug_in__Germans_America:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_dug_in_veteran__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=after:germansBattle; playerProperty.count=-reset-triggerAttachment_Take_dug_in_veteran__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Dug_in_2__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
