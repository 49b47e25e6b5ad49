<!-- What differs from newest.xml.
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
    <!-- unchanged up to <attachment name="triggerAttachment_House_rules__Germans__germansCombatMove" attachTo="Russians"> -->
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
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_Take_units__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_Put_surf_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_2__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Faces_units__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Landings__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians__russiansLandingCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans__germansLandingCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_surf_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_surf" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3" attachTo="Russians"> -->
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
    <attachment foreach="$hr_side$:$hr_number$^$hr_place$" name="conditionAttachment_Has_armour__@hr_side@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="armour" count="@hr_number@"/>
    </attachment>
    <attachment foreach="$hr_side$:$hr_number$^$hr_place$" name="triggerAttachment_Count_armour__@hr_side@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_armour__@hr_side@__@hr_place@__@hr_number@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:landing_armour:idle_armour_low:idle_armour_high"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_side$:$hr_number$^$hr_place$" name="conditionAttachment_Has_artillery__@hr_side@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="artillery" count="@hr_number@"/>
    </attachment>
    <attachment foreach="$hr_side$:$hr_number$^$hr_place$" name="triggerAttachment_Count_artillery__@hr_side@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_artillery__@hr_side@__@hr_place@__@hr_number@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_2"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_side_2$^$hr_place$" name="conditionAttachment_Has_units_3__@hr_side_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side_2@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun" count="1"/>
    </attachment>
    <attachment foreach="$hr_side_2$^$hr_place$" name="conditionAttachment_Faces_units__@hr_side_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side_2@"/>
      <option name="enemyPresenceTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side_2$^$hr_place$" name="triggerAttachment_Landings__@hr_side_2@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_3__@hr_side_2@__@hr_place@:conditionAttachment_Faces_units__@hr_side_2@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_surf"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:surf"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__@hr_side_2@__@hr_place@__1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__@hr_side_2@__@hr_place@__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__@hr_side_2@__@hr_place@__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__@hr_side_2@__@hr_place@__4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__@hr_side_2@__@hr_place@__5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_armour__@hr_side_2@__@hr_place@__6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__@hr_side_2@__@hr_place@__1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__@hr_side_2@__@hr_place@__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__@hr_side_2@__@hr_place@__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__@hr_side_2@__@hr_place@__4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__@hr_side_2@__@hr_place@__5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_artillery__@hr_side_2@__@hr_place@__6:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=after:germansLandingCombatMove; activateTrigger=triggerAttachment_Put_surf_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_units_is_set__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set_2__Germans:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Landings__Germans__Karelia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Landings__Germans__Germany:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Landings__Germans__Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_units_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="placement" value="Russia:landing_armour:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high:idle_armour_low:idle_armour_high:surf" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:landing_armour:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high:idle_armour_low:idle_armour_high:surf" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:false:false:false"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Has_transport_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_3__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units_3__Germans" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_units_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Landings_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_3__Russians"> -->
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_4__Russians"/>
    </attachment>
    <attachment name="triggerAttachment_Landings_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_3__Germans"> -->
      <option name="conditions" value="conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_4__Germans"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_3__Russians"> -->
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_4__Russians"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_3__Germans"> -->
      <option name="conditions" value="conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_4__Germans"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Landings_3__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_4__Russians__russiansLandingCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_4__Germans__germansLandingCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_surf" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_surf_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_5" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_5__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_3__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=before:germansLandingCombatMove; activateTrigger=triggerAttachment_Landings_3__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_units_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="landing_armour:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high:idle_armour_low:idle_armour_high:surf" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_5"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:landing_armour:landing_artillery:idle_artillery_low:idle_artillery_high:idle_artillery_tech_low:idle_artillery_tech_high:idle_armour_low:idle_armour_high:surf" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_3:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <variableList>
    <variable name="hr_side">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <!-- unchanged up to <element name="Russians"> -->
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_number">
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
      <element name="4"/>
      <element name="5"/>
      <element name="6"/>
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
      <element name="4"/>
      <element name="5"/>
      <element name="6"/>
    </variable>
    <!-- unchanged up to <variable name="hr_place"> -->
    <variable name="hr_side_2">
      <element name="Germans"/>
      <element name="Russians"/>
    </variable>
  </variableList>
</game>
