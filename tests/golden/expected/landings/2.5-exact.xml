<!-- What differs from 2.5.xml.
  LAND-1: approximate, counted-landing, landing-stays
  LAND-2: approximate, counted-landing, landing-stays
  LAND-3: approximate, landing-stays, counted-landing
  LAND-4: approximate, landing-stays, counted-landing
  LAND-5: approximate, beach, landing-stays, still-doubles
  LAND-6: not-applicable
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="landing_armour"/>
    <unit name="landing_artillery"/>
    <unit name="idle_artillery_low"/>
    <unit name="idle_artillery_high"/>
    <unit name="idle_artillery_tech_low"/>
    <unit name="idle_artillery_tech_high"/>
    <unit name="idle_armour_low"/>
    <unit name="idle_armour_high"/>
  </unitList>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="harbour"> -->
    <attachment name="supportAttachmentInfantry" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <!-- removed: <option name="unitType" value="infantry:mech_infantry"> -->
      <option name="unitType" value="infantry:mech_infantry:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high"/>
    </attachment>
    <attachment name="supportAttachmentTacticalBomber" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <!-- removed: <option name="unitType" value="tactical_bomber"> -->
      <option name="unitType" value="tactical_bomber:idle_armour_low:idle_armour_high"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="landing_armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_LAND_1_armour" attachTo="landing_armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="armour"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="LAND_1_armour"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="landing_artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_LAND_2_artillery" attachTo="landing_artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="artillery"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="LAND_2_artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="idle_artillery_low" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="attackRolls" value="0"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="idle_artillery_high" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="attack" value="6"/>
      <option name="attackRolls" value="0"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_Decoy" attachTo="idle_artillery_low" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="idle_artillery_low"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="0"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="Decoy"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="idle_artillery_tech_low" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="attackRolls" value="0"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="idle_artillery_tech_high" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="attack" value="6"/>
      <option name="attackRolls" value="0"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_Decoy_2" attachTo="idle_artillery_tech_low" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="idle_artillery_tech_low"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="0"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="Decoy_2"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="idle_armour_low" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="attackRolls" value="0"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="idle_armour_high" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="attack" value="6"/>
      <option name="attackRolls" value="0"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_Decoy_3" attachTo="idle_armour_low" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="idle_armour_low"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="0"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="Decoy_3"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="surf"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_1_armour" attachTo="surf"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_2_artillery" attachTo="surf"> -->
    <!-- unchanged up to <attachment name="territoryEffectAttachment" attachTo="Coast"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_3_blocks_artillery" attachTo="surf"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_3_blocks_artillery_2" attachTo="surf"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_4_blocks_combined_arms" attachTo="surf"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_4_blocks_combined_arms_2" attachTo="surf"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_4_spares_fighter" attachTo="fighter"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_4_spares_fighter_2" attachTo="fighter"> -->
    <!-- removed: <attachment name="supportAttachment_LAND_4_spares_fighter_3" attachTo="surf"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_House_rules__Germans_GermansCombatMove" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_units_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="idle_artillery_tech_low:idle_artillery_tech_high" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Knows_improvedArtillerySupport__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="techs" value="improvedArtillerySupport" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: attachTo=Germans -->
    <attachment name="triggerAttachment_Take_units__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__Russians:conditionAttachment_Not_Knows_improvedArtillerySupport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="all:idle_artillery_tech_low:idle_artillery_tech_high" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_units_2__Germans:conditionAttachment_Not_Knows_improvedArtillerySupport__Germans; players=Germans -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_Take_units__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_Put_surf_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_2__Russians_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_2__Russians_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_2__Russians_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_2__Germans_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_2__Germans_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_2__Germans_Norway" attachTo="Russians"> -->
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
    <attachment name="conditionAttachment_Has_armour__Russians_Karelia_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia_2: unitPresence.count=2 -->
    <!-- likewise Russians_Karelia_3: unitPresence.count=3 -->
    <!-- likewise Russians_Karelia_4: unitPresence.count=4 -->
    <!-- likewise Russians_Karelia_5: unitPresence.count=5 -->
    <!-- likewise Russians_Karelia_6: unitPresence.count=6 -->
    <!-- likewise Russians_Germany_1: directPresenceTerritories=Germany; unitPresence.count=1 -->
    <!-- likewise Russians_Germany_2: unitPresence.count=2 -->
    <!-- likewise Russians_Germany_3: unitPresence.count=3 -->
    <!-- likewise Russians_Germany_4: unitPresence.count=4 -->
    <!-- likewise Russians_Germany_5: unitPresence.count=5 -->
    <!-- likewise Russians_Germany_6: unitPresence.count=6 -->
    <!-- likewise Russians_Norway_1: directPresenceTerritories=Norway; unitPresence.count=1 -->
    <!-- likewise Russians_Norway_2: unitPresence.count=2 -->
    <!-- likewise Russians_Norway_3: unitPresence.count=3 -->
    <!-- likewise Russians_Norway_4: unitPresence.count=4 -->
    <!-- likewise Russians_Norway_5: unitPresence.count=5 -->
    <!-- likewise Russians_Norway_6: unitPresence.count=6 -->
    <!-- likewise Germans_Karelia_1: players=Germans; directPresenceTerritories=Karelia; unitPresence.count=1 -->
    <!-- likewise Germans_Karelia_2: unitPresence.count=2 -->
    <!-- likewise Germans_Karelia_3: unitPresence.count=3 -->
    <!-- likewise Germans_Karelia_4: unitPresence.count=4 -->
    <!-- likewise Germans_Karelia_5: unitPresence.count=5 -->
    <!-- likewise Germans_Karelia_6: unitPresence.count=6 -->
    <!-- likewise Germans_Germany_1: directPresenceTerritories=Germany; unitPresence.count=1 -->
    <!-- likewise Germans_Germany_2: unitPresence.count=2 -->
    <!-- likewise Germans_Germany_3: unitPresence.count=3 -->
    <!-- likewise Germans_Germany_4: unitPresence.count=4 -->
    <!-- likewise Germans_Germany_5: unitPresence.count=5 -->
    <!-- likewise Germans_Germany_6: unitPresence.count=6 -->
    <!-- likewise Germans_Norway_1: directPresenceTerritories=Norway; unitPresence.count=1 -->
    <!-- likewise Germans_Norway_2: unitPresence.count=2 -->
    <!-- likewise Germans_Norway_3: unitPresence.count=3 -->
    <!-- likewise Germans_Norway_4: unitPresence.count=4 -->
    <!-- likewise Germans_Norway_5: unitPresence.count=5 -->
    <!-- likewise Germans_Norway_6: unitPresence.count=6 -->
    <attachment name="triggerAttachment_Count_armour__Russians_Karelia_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_armour__Russians_Karelia_1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:Karelia:landing_armour:idle_armour_low:idle_armour_high"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia_2: conditions=conditionAttachment_Has_armour__Russians_Karelia_2 -->
    <!-- likewise Russians_Karelia_3: conditions=conditionAttachment_Has_armour__Russians_Karelia_3 -->
    <!-- likewise Russians_Karelia_4: conditions=conditionAttachment_Has_armour__Russians_Karelia_4 -->
    <!-- likewise Russians_Karelia_5: conditions=conditionAttachment_Has_armour__Russians_Karelia_5 -->
    <!-- likewise Russians_Karelia_6: conditions=conditionAttachment_Has_armour__Russians_Karelia_6 -->
    <!-- likewise Russians_Germany_1: conditions=conditionAttachment_Has_armour__Russians_Germany_1; playerProperty.count=-reset-1:Germany:landing_armour:idle_armour_low:idle_armour_high -->
    <!-- likewise Russians_Germany_2: conditions=conditionAttachment_Has_armour__Russians_Germany_2 -->
    <!-- likewise Russians_Germany_3: conditions=conditionAttachment_Has_armour__Russians_Germany_3 -->
    <!-- likewise Russians_Germany_4: conditions=conditionAttachment_Has_armour__Russians_Germany_4 -->
    <!-- likewise Russians_Germany_5: conditions=conditionAttachment_Has_armour__Russians_Germany_5 -->
    <!-- likewise Russians_Germany_6: conditions=conditionAttachment_Has_armour__Russians_Germany_6 -->
    <!-- likewise Russians_Norway_1: conditions=conditionAttachment_Has_armour__Russians_Norway_1; playerProperty.count=-reset-1:Norway:landing_armour:idle_armour_low:idle_armour_high -->
    <!-- likewise Russians_Norway_2: conditions=conditionAttachment_Has_armour__Russians_Norway_2 -->
    <!-- likewise Russians_Norway_3: conditions=conditionAttachment_Has_armour__Russians_Norway_3 -->
    <!-- likewise Russians_Norway_4: conditions=conditionAttachment_Has_armour__Russians_Norway_4 -->
    <!-- likewise Russians_Norway_5: conditions=conditionAttachment_Has_armour__Russians_Norway_5 -->
    <!-- likewise Russians_Norway_6: conditions=conditionAttachment_Has_armour__Russians_Norway_6 -->
    <!-- likewise Germans_Karelia_1: conditions=conditionAttachment_Has_armour__Germans_Karelia_1; playerProperty.count=-reset-1:Karelia:landing_armour:idle_armour_low:idle_armour_high -->
    <!-- likewise Germans_Karelia_2: conditions=conditionAttachment_Has_armour__Germans_Karelia_2 -->
    <!-- likewise Germans_Karelia_3: conditions=conditionAttachment_Has_armour__Germans_Karelia_3 -->
    <!-- likewise Germans_Karelia_4: conditions=conditionAttachment_Has_armour__Germans_Karelia_4 -->
    <!-- likewise Germans_Karelia_5: conditions=conditionAttachment_Has_armour__Germans_Karelia_5 -->
    <!-- likewise Germans_Karelia_6: conditions=conditionAttachment_Has_armour__Germans_Karelia_6 -->
    <!-- likewise Germans_Germany_1: conditions=conditionAttachment_Has_armour__Germans_Germany_1; playerProperty.count=-reset-1:Germany:landing_armour:idle_armour_low:idle_armour_high -->
    <!-- likewise Germans_Germany_2: conditions=conditionAttachment_Has_armour__Germans_Germany_2 -->
    <!-- likewise Germans_Germany_3: conditions=conditionAttachment_Has_armour__Germans_Germany_3 -->
    <!-- likewise Germans_Germany_4: conditions=conditionAttachment_Has_armour__Germans_Germany_4 -->
    <!-- likewise Germans_Germany_5: conditions=conditionAttachment_Has_armour__Germans_Germany_5 -->
    <!-- likewise Germans_Germany_6: conditions=conditionAttachment_Has_armour__Germans_Germany_6 -->
    <!-- likewise Germans_Norway_1: conditions=conditionAttachment_Has_armour__Germans_Norway_1; playerProperty.count=-reset-1:Norway:landing_armour:idle_armour_low:idle_armour_high -->
    <!-- likewise Germans_Norway_2: conditions=conditionAttachment_Has_armour__Germans_Norway_2 -->
    <!-- likewise Germans_Norway_3: conditions=conditionAttachment_Has_armour__Germans_Norway_3 -->
    <!-- likewise Germans_Norway_4: conditions=conditionAttachment_Has_armour__Germans_Norway_4 -->
    <!-- likewise Germans_Norway_5: conditions=conditionAttachment_Has_armour__Germans_Norway_5 -->
    <!-- likewise Germans_Norway_6: conditions=conditionAttachment_Has_armour__Germans_Norway_6 -->
    <attachment name="conditionAttachment_Has_artillery__Russians_Karelia_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="artillery" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia_2: unitPresence.count=2 -->
    <!-- likewise Russians_Karelia_3: unitPresence.count=3 -->
    <!-- likewise Russians_Karelia_4: unitPresence.count=4 -->
    <!-- likewise Russians_Karelia_5: unitPresence.count=5 -->
    <!-- likewise Russians_Karelia_6: unitPresence.count=6 -->
    <!-- likewise Russians_Germany_1: directPresenceTerritories=Germany; unitPresence.count=1 -->
    <!-- likewise Russians_Germany_2: unitPresence.count=2 -->
    <!-- likewise Russians_Germany_3: unitPresence.count=3 -->
    <!-- likewise Russians_Germany_4: unitPresence.count=4 -->
    <!-- likewise Russians_Germany_5: unitPresence.count=5 -->
    <!-- likewise Russians_Germany_6: unitPresence.count=6 -->
    <!-- likewise Russians_Norway_1: directPresenceTerritories=Norway; unitPresence.count=1 -->
    <!-- likewise Russians_Norway_2: unitPresence.count=2 -->
    <!-- likewise Russians_Norway_3: unitPresence.count=3 -->
    <!-- likewise Russians_Norway_4: unitPresence.count=4 -->
    <!-- likewise Russians_Norway_5: unitPresence.count=5 -->
    <!-- likewise Russians_Norway_6: unitPresence.count=6 -->
    <!-- likewise Germans_Karelia_1: players=Germans; directPresenceTerritories=Karelia; unitPresence.count=1 -->
    <!-- likewise Germans_Karelia_2: unitPresence.count=2 -->
    <!-- likewise Germans_Karelia_3: unitPresence.count=3 -->
    <!-- likewise Germans_Karelia_4: unitPresence.count=4 -->
    <!-- likewise Germans_Karelia_5: unitPresence.count=5 -->
    <!-- likewise Germans_Karelia_6: unitPresence.count=6 -->
    <!-- likewise Germans_Germany_1: directPresenceTerritories=Germany; unitPresence.count=1 -->
    <!-- likewise Germans_Germany_2: unitPresence.count=2 -->
    <!-- likewise Germans_Germany_3: unitPresence.count=3 -->
    <!-- likewise Germans_Germany_4: unitPresence.count=4 -->
    <!-- likewise Germans_Germany_5: unitPresence.count=5 -->
    <!-- likewise Germans_Germany_6: unitPresence.count=6 -->
    <!-- likewise Germans_Norway_1: directPresenceTerritories=Norway; unitPresence.count=1 -->
    <!-- likewise Germans_Norway_2: unitPresence.count=2 -->
    <!-- likewise Germans_Norway_3: unitPresence.count=3 -->
    <!-- likewise Germans_Norway_4: unitPresence.count=4 -->
    <!-- likewise Germans_Norway_5: unitPresence.count=5 -->
    <!-- likewise Germans_Norway_6: unitPresence.count=6 -->
    <attachment name="triggerAttachment_Count_artillery__Russians_Karelia_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_artillery__Russians_Karelia_1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_2"/>
      <option name="playerProperty" value="placement" count="-reset-1:Karelia:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia_2: conditions=conditionAttachment_Has_artillery__Russians_Karelia_2 -->
    <!-- likewise Russians_Karelia_3: conditions=conditionAttachment_Has_artillery__Russians_Karelia_3 -->
    <!-- likewise Russians_Karelia_4: conditions=conditionAttachment_Has_artillery__Russians_Karelia_4 -->
    <!-- likewise Russians_Karelia_5: conditions=conditionAttachment_Has_artillery__Russians_Karelia_5 -->
    <!-- likewise Russians_Karelia_6: conditions=conditionAttachment_Has_artillery__Russians_Karelia_6 -->
    <!-- likewise Russians_Germany_1: conditions=conditionAttachment_Has_artillery__Russians_Germany_1; playerProperty.count=-reset-1:Germany:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high -->
    <!-- likewise Russians_Germany_2: conditions=conditionAttachment_Has_artillery__Russians_Germany_2 -->
    <!-- likewise Russians_Germany_3: conditions=conditionAttachment_Has_artillery__Russians_Germany_3 -->
    <!-- likewise Russians_Germany_4: conditions=conditionAttachment_Has_artillery__Russians_Germany_4 -->
    <!-- likewise Russians_Germany_5: conditions=conditionAttachment_Has_artillery__Russians_Germany_5 -->
    <!-- likewise Russians_Germany_6: conditions=conditionAttachment_Has_artillery__Russians_Germany_6 -->
    <!-- likewise Russians_Norway_1: conditions=conditionAttachment_Has_artillery__Russians_Norway_1; playerProperty.count=-reset-1:Norway:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high -->
    <!-- likewise Russians_Norway_2: conditions=conditionAttachment_Has_artillery__Russians_Norway_2 -->
    <!-- likewise Russians_Norway_3: conditions=conditionAttachment_Has_artillery__Russians_Norway_3 -->
    <!-- likewise Russians_Norway_4: conditions=conditionAttachment_Has_artillery__Russians_Norway_4 -->
    <!-- likewise Russians_Norway_5: conditions=conditionAttachment_Has_artillery__Russians_Norway_5 -->
    <!-- likewise Russians_Norway_6: conditions=conditionAttachment_Has_artillery__Russians_Norway_6 -->
    <!-- likewise Germans_Karelia_1: conditions=conditionAttachment_Has_artillery__Germans_Karelia_1; playerProperty.count=-reset-1:Karelia:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high -->
    <!-- likewise Germans_Karelia_2: conditions=conditionAttachment_Has_artillery__Germans_Karelia_2 -->
    <!-- likewise Germans_Karelia_3: conditions=conditionAttachment_Has_artillery__Germans_Karelia_3 -->
    <!-- likewise Germans_Karelia_4: conditions=conditionAttachment_Has_artillery__Germans_Karelia_4 -->
    <!-- likewise Germans_Karelia_5: conditions=conditionAttachment_Has_artillery__Germans_Karelia_5 -->
    <!-- likewise Germans_Karelia_6: conditions=conditionAttachment_Has_artillery__Germans_Karelia_6 -->
    <!-- likewise Germans_Germany_1: conditions=conditionAttachment_Has_artillery__Germans_Germany_1; playerProperty.count=-reset-1:Germany:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high -->
    <!-- likewise Germans_Germany_2: conditions=conditionAttachment_Has_artillery__Germans_Germany_2 -->
    <!-- likewise Germans_Germany_3: conditions=conditionAttachment_Has_artillery__Germans_Germany_3 -->
    <!-- likewise Germans_Germany_4: conditions=conditionAttachment_Has_artillery__Germans_Germany_4 -->
    <!-- likewise Germans_Germany_5: conditions=conditionAttachment_Has_artillery__Germans_Germany_5 -->
    <!-- likewise Germans_Germany_6: conditions=conditionAttachment_Has_artillery__Germans_Germany_6 -->
    <!-- likewise Germans_Norway_1: conditions=conditionAttachment_Has_artillery__Germans_Norway_1; playerProperty.count=-reset-1:Norway:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high -->
    <!-- likewise Germans_Norway_2: conditions=conditionAttachment_Has_artillery__Germans_Norway_2 -->
    <!-- likewise Germans_Norway_3: conditions=conditionAttachment_Has_artillery__Germans_Norway_3 -->
    <!-- likewise Germans_Norway_4: conditions=conditionAttachment_Has_artillery__Germans_Norway_4 -->
    <!-- likewise Germans_Norway_5: conditions=conditionAttachment_Has_artillery__Germans_Norway_5 -->
    <!-- likewise Germans_Norway_6: conditions=conditionAttachment_Has_artillery__Germans_Norway_6 -->
    <attachment name="conditionAttachment_Has_units_3__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Karelia: players=Germans; directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- unchanged up to <attachment name="conditionAttachment_Faces_units__Germans_Norway" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Landings__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_units_2__Russians_Karelia:conditionAttachment_Faces_units__Russians_Karelia"> -->
      <option name="conditions" value="conditionAttachment_Has_units_3__Russians_Karelia:conditionAttachment_Faces_units__Russians_Karelia"/>
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Karelia_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Karelia_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Karelia_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Karelia_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Karelia_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Karelia_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Karelia_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Karelia_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Karelia_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Karelia_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Karelia_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Karelia_6:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Landings__Russians_Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_units_2__Russians_Germany:conditionAttachment_Faces_units__Russians_Germany"> -->
      <option name="conditions" value="conditionAttachment_Has_units_3__Russians_Germany:conditionAttachment_Faces_units__Russians_Germany"/>
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Germany_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Germany_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Germany_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Germany_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Germany_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Germany_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Germany_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Germany_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Germany_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Germany_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Germany_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Germany_6:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Landings__Russians_Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_units_2__Russians_Norway:conditionAttachment_Faces_units__Russians_Norway"> -->
      <option name="conditions" value="conditionAttachment_Has_units_3__Russians_Norway:conditionAttachment_Faces_units__Russians_Norway"/>
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Norway_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Norway_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Norway_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Norway_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Norway_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Russians_Norway_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Norway_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Norway_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Norway_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Norway_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Norway_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Russians_Norway_6:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Landings__Germans_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_units_2__Germans_Karelia:conditionAttachment_Faces_units__Germans_Karelia"> -->
      <option name="conditions" value="conditionAttachment_Has_units_3__Germans_Karelia:conditionAttachment_Faces_units__Germans_Karelia"/>
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Karelia_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Karelia_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Karelia_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Karelia_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Karelia_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Karelia_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Karelia_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Karelia_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Karelia_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Karelia_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Karelia_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Karelia_6:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Landings__Germans_Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_units_2__Germans_Germany:conditionAttachment_Faces_units__Germans_Germany"> -->
      <option name="conditions" value="conditionAttachment_Has_units_3__Germans_Germany:conditionAttachment_Faces_units__Germans_Germany"/>
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Germany_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Germany_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Germany_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Germany_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Germany_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Germany_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Germany_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Germany_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Germany_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Germany_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Germany_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Germany_6:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Landings__Germans_Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_units_2__Germans_Norway:conditionAttachment_Faces_units__Germans_Norway"> -->
      <option name="conditions" value="conditionAttachment_Has_units_3__Germans_Norway:conditionAttachment_Faces_units__Germans_Norway"/>
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Norway_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Norway_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Norway_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Norway_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Norway_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__Germans_Norway_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Norway_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Norway_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Norway_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Norway_4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Norway_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__Germans_Norway_6:1:false:false:true:false"/>
    </attachment>
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians_RussiansLandingCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans_GermansLandingCombatMove" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_3__Russians_RussiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians_Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansLandingCombatMove: when=after:germansLandingCombatMove; activateTrigger=triggerAttachment_Put_surf_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set_2__Germans:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Landings__Germans_Karelia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Landings__Germans_Germany:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Landings__Germans_Norway:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="conditionAttachment_Has_transport_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_3__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_3__Germans" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_units_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Any_Has_transport_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_3__Russians"> -->
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_4__Russians"/>
    </attachment>
    <attachment name="conditionAttachment_Any_Has_transport_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_3__Germans"> -->
      <option name="conditions" value="conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_4__Germans"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Russians_RussiansLandingCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Germans_GermansLandingCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_surf" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_surf" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_4" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_4__Russians_RussiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansLandingCombatMove: when=before:germansLandingCombatMove; activateTrigger=triggerAttachment_Landings_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_4__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_units_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="landing_armour:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high:idle_armour_low:idle_armour_high:surf" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_5"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:landing_armour:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high:idle_armour_low:idle_armour_high:surf" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
</game>
