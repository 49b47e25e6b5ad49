<!-- What differs from newest.xml.
  UNITS: native, new-unit, air-drop
  POWERS: native, self-support
  OPENING: triggers, opening-marker
  AT-SEA: triggers, opening-marker
  SUPPORT: native, support
  ASHORE: triggers, marine-bonus
  COVER: approximate, beach, landing-stays
  SURPRISE: approximate, counted-drop
  VICTORY: approximate, victory-marker
  BEACHHEAD: approximate, landing-stays, beach, victory-marker
  UNAIDED: approximate, counted-landing, landing-stays
  SILENT: approximate, drop-marker
  SEASICK: approximate, landing-stays, counted-landing
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="first_round"> -->
    <unit name="beachhead"/>
    <unit name="dropped_jumper_first_round"/>
    <unit name="mass_drop_jumper_first_round"/>
    <!-- unchanged up to <unit name="dug_in_veteran"> -->
    <unit name="dug_in_raider_landing"/>
    <unit name="landed_infantry"/>
    <unit name="air_drop"/>
    <unit name="idle_officer_2_ashore_low"/>
    <unit name="idle_officer_2_ashore_high"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <sequence>
      <!-- unchanged up to <step name="russiansPurchase"> -->
      <step name="russiansLandingCombatMove" delegate="move" player="Russians" display="Landings">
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
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansLandingCombatMove" delegate="move" player="Germans" display="Landings">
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
    </sequence>
  </gamePlay>
  <attachmentList>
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
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="officer"> -->
    <attachment name="unitAttachment" attachTo="jumper" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="transportCost" value="2"> -->
      <!-- removed: <option name="isAirTransportable" value="true"> -->
    </attachment>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="wespe"> -->
    <attachment name="supportAttachment_SUPPORT_offence" attachTo="officer" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <!-- removed: <option name="unitType" value="guard"> -->
      <option name="unitType" value="guard:idle_officer_2_ashore_low:idle_officer_2_ashore_high"/>
    </attachment>
    <!-- unchanged up to <attachment name="supportAttachment_AT_SEA_battleship" attachTo="first_round"> -->
    <!-- removed: <attachment name="supportAttachment_SURPRISE_jumper" attachTo="bomber"> -->
    <!-- removed: <attachment name="supportAttachment_SURPRISE_jumper_2" attachTo="bomber"> -->
    <!-- removed: <attachment name="supportAttachment_SURPRISE_jumper_3" attachTo="first_round"> -->
    <!-- removed: <attachment name="supportAttachment_SURPRISE_jumper_4" attachTo="first_round"> -->
    <attachment name="unitAttachment" attachTo="beachhead" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="supportAttachment_COVER_fighter" attachTo="beachhead" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="fighter"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="COVER_fighter"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="dropped_jumper_first_round" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mass_drop_jumper_first_round" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_SURPRISE_jumper" attachTo="dropped_jumper_first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="jumper"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SURPRISE_jumper"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SURPRISE_jumper_2" attachTo="mass_drop_jumper_first_round" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="jumper"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SURPRISE_jumper"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <!-- unchanged up to <attachment name="supportAttachment_VICTORY_veteran" attachTo="dug_in_veteran"> -->
    <!-- removed: <attachment name="supportAttachment_SILENT_blocks_artillery" attachTo="bomber"> -->
    <!-- removed: <attachment name="supportAttachment_SILENT_blocks_artillery_2" attachTo="bomber"> -->
    <attachment name="unitAttachment" attachTo="dug_in_raider_landing" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="supportAttachment_BEACHHEAD_raider" attachTo="dug_in_raider_landing" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="raider"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="BEACHHEAD_raider"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="landed_infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="air_drop" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="idle_officer_2_ashore_low" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="attackRolls" value="0"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="idle_officer_2_ashore_high" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="attack" value="6"/>
      <option name="attackRolls" value="0"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="supportAttachment_Decoy" attachTo="idle_officer_2_ashore_low" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="idle_officer_2_ashore_low"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="0"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="Decoy"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="Coast" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="supportAttachment_UNAIDED_blocks_artillery" attachTo="landed_infantry" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_UNAIDED_blocks_artillery_2" attachTo="landed_infantry" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery_repaid"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SILENT_blocks_artillery" attachTo="air_drop" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SILENT_blocks_artillery_2" attachTo="air_drop" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery_repaid"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Set_movementCostModifier" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="when" value="before:germansLandingCombatMove"/>
      <option name="territoryEffects" value="Coast"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="movementCostModifier" count="-reset-99:infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:jumper:veteran:raider:wespe"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movementCostModifier_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="territoryEffects" value="Coast"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="movementCostModifier" count="-reset-0:infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:jumper:veteran:raider:wespe"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:ranger:guard:officer:jumper:veteran:raider:wespe"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:bomber:transport:submarine:carrier:battleship:ranger:guard:officer:jumper:veteran:raider:wespe"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Set_isMarine_2" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="when" value="before:germansLandingCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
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
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="unitType" value="jumper"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="when" value="after:germansBattle"/>
      <option name="unitType" value="jumper"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="jumper"/>
      <option name="unitProperty" value="movement" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="jumper"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="unitType" value="jumper:infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:veteran:raider:wespe"/>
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
    <!-- unchanged up to <attachment name="triggerAttachment_Take_dug_in_veteran__Germans" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_dug_in_raider_landing__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dug_in_raider_landing" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Take_dug_in_raider_landing__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_dug_in_raider_landing__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="all:dug_in_raider_landing" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_dug_in_raider_landing__Germans; players=Germans -->
    <!-- unchanged up to <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Put_dug_in_raider_landing" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_dug_in_raider_landing_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_raider_landing"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_side$^$hr_place_2$" name="conditionAttachment_Has_beachhead__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="raider" count="1"/>
      <option name="unitPresence" value="beachhead" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place_2$" name="triggerAttachment_Dug_in_3__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_beachhead__@hr_side@__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_raider_landing"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:dug_in_raider_landing"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_raider_landing:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_beachhead_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="raider" count="1"/>
      <option name="unitPresence" value="beachhead" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Dug_in_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_beachhead_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_raider_landing_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Dug_in_3__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_beachhead_2__Germans; activateTrigger=triggerAttachment_Put_dug_in_raider_landing_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Dug_in_3__Germans__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Dug_in_3__Germans__Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Dug_in_3__Germans__Norway:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="first_round:beachhead:dropped_jumper_first_round:mass_drop_jumper_first_round:landed_infantry:air_drop:idle_officer_2_ashore_low:idle_officer_2_ashore_high" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:first_round:beachhead:dropped_jumper_first_round:mass_drop_jumper_first_round:landed_infantry:air_drop:idle_officer_2_ashore_low:idle_officer_2_ashore_high" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Take_dug_in_veteran__Russians:1:false:false:true:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Take_dug_in_raider_landing__Russians:1:false:false:true:false"/>
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Dug_in_2__Russians:1:false:false:true:false"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:true:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Dug_in_4__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Germans__germansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Take_dug_in_veteran__Germans:1:false:false:true:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Take_dug_in_raider_landing__Germans:1:false:false:true:false"/>
      <!-- unchanged up to <option name="activateTrigger" value="triggerAttachment_Dug_in_2__Germans:1:false:false:true:false"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:true:false"> -->
      <option name="activateTrigger" value="triggerAttachment_Dug_in_4__Germans:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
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
    <attachment name="conditionAttachment_Has_units_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:jumper:veteran:raider:wespe" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Any_Has_transport__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport__Russians:conditionAttachment_Has_units_2__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport__Germans:conditionAttachment_Has_units_2__Germans -->
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians:conditionAttachment_Any_Has_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="jumper:infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:veteran:raider:wespe"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans:conditionAttachment_Any_Has_transport__Germans -->
    <attachment name="conditionAttachment_Has_bomber__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="jumper" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Air_Drops__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Air_Drops"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_bomber__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:bomber:transport:submarine:carrier:battleship:ranger:guard:officer:jumper:veteran:raider:wespe"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_bomber__Germans -->
    <attachment name="triggerAttachment_Air_Drops_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Air_Drops__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_7__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansDropCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canInvadeOnlyFrom_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansDropCombatMove: when=before:germansDropCombatMove; activateTrigger=triggerAttachment_Set_canInvadeOnlyFrom_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Air_Drops_2__Germans:1:false:false:true:false -->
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
    <attachment foreach="$hr_side_2$:$hr_number$^$hr_place$" name="conditionAttachment_Has_bomber_2__@hr_side_2@__@hr_place@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side_2@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="jumper" count="@hr_number@"/>
      <option name="unitPresence" value="bomber" count="@hr_number@"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Count_jumper__@hr_side@__@hr_place@__2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_2__@hr_side@__@hr_place@__2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_2"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:dropped_jumper_first_round"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2:1:false:false:false:false"/>
    </attachment>
    <!-- likewise @hr_side@__@hr_place@__3: conditions=conditionAttachment_Has_bomber_2__@hr_side@__@hr_place@__3 -->
    <!-- likewise @hr_side@__@hr_place@__4: conditions=conditionAttachment_Has_bomber_2__@hr_side@__@hr_place@__4 -->
    <!-- likewise @hr_side@__@hr_place@__5: conditions=conditionAttachment_Has_bomber_2__@hr_side@__@hr_place@__5; playerProperty.count=-reset-1:@hr_place@:mass_drop_jumper_first_round -->
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_bomber_3__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="jumper" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place_3$" name="conditionAttachment_Faces_units__@hr_side@__@hr_place_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="enemyPresenceTerritories" value="@hr_place_3@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Air_Drops_3__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_3__@hr_side@__@hr_place@:conditionAttachment_Faces_units__@hr_side@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:dropped_jumper_first_round:air_drop"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_jumper__@hr_side@__@hr_place@__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_jumper__@hr_side@__@hr_place@__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_jumper__@hr_side@__@hr_place@__4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_jumper__@hr_side@__@hr_place@__5:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3__Russians__russiansDropCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set_2__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_3__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_3__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_3__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_3__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Air_Drops_3__Russians__America:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansDropCombatMove: when=after:germansDropCombatMove; activateTrigger=triggerAttachment_Put_units_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_units_is_set_2__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Air_Drops_3__Germans__Russia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Air_Drops_3__Germans__Karelia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Air_Drops_3__Germans__Germany:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Air_Drops_3__Germans__Norway:1:false:false:true:false; activateTrigger[7]=triggerAttachment_Air_Drops_3__Germans__America:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_beachhead" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_beachhead_is_set__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_beachhead"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_3"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_4"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment foreach="$hr_side_3$:$hr_number_2$^$hr_place_2$" name="conditionAttachment_Has_infantry__@hr_side_3@__@hr_place_2@__@hr_number_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side_3@"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="infantry" count="@hr_number_2@"/>
    </attachment>
    <attachment foreach="$hr_side_3$:$hr_number_2$^$hr_place_2$" name="triggerAttachment_Count_infantry__@hr_side_3@__@hr_place_2@__@hr_number_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_infantry__@hr_side_3@__@hr_place_2@__@hr_number_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_3"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:landed_infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_3:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_side_3$:$hr_number_2$^$hr_place_2$" name="conditionAttachment_Has_officer__@hr_side_3@__@hr_place_2@__@hr_number_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side_3@"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="officer" count="@hr_number_2@"/>
    </attachment>
    <attachment foreach="$hr_side_3$:$hr_number_2$^$hr_place_2$" name="triggerAttachment_Count_officer__@hr_side_3@__@hr_place_2@__@hr_number_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_officer__@hr_side_3@__@hr_place_2@__@hr_number_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_4"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:idle_officer_2_ashore_low:idle_officer_2_ashore_low:idle_officer_2_ashore_high:idle_officer_2_ashore_high"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_4:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place_2$" name="conditionAttachment_Has_units_3__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place_2@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:jumper:veteran:raider:wespe" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place_2$" name="triggerAttachment_Landings__@hr_side@__@hr_place_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_3__@hr_side@__@hr_place_2@:conditionAttachment_Faces_units__@hr_side@__@hr_place_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_beachhead"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_2@:beachhead"/>
      <option name="activateTrigger" value="triggerAttachment_Put_beachhead:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_infantry__@hr_side@__@hr_place_2@__1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_infantry__@hr_side@__@hr_place_2@__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_infantry__@hr_side@__@hr_place_2@__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_infantry__@hr_side@__@hr_place_2@__4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_infantry__@hr_side@__@hr_place_2@__5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_infantry__@hr_side@__@hr_place_2@__6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_officer__@hr_side@__@hr_place_2@__1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_officer__@hr_side@__@hr_place_2@__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_officer__@hr_side@__@hr_place_2@__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_officer__@hr_side@__@hr_place_2@__4:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_officer__@hr_side@__@hr_place_2@__5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Count_officer__@hr_side@__@hr_place_2@__6:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Put_beachhead_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set_3__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_is_set_4__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=after:germansLandingCombatMove; activateTrigger=triggerAttachment_Put_beachhead_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Put_units_is_set_3__Germans:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Put_units_is_set_4__Germans:1:false:false:false:false; activateTrigger[4]=triggerAttachment_Landings__Germans__Karelia:1:false:false:true:false; activateTrigger[5]=triggerAttachment_Landings__Germans__Germany:1:false:false:true:false; activateTrigger[6]=triggerAttachment_Landings__Germans__Norway:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_Put_first_round_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units__@hr_side@__@hr_place_2@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Faces_units__@hr_side@__@hr_place_2@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_First_round__@hr_side@__@hr_place_2@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians__russiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans__germansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_first_round_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3" attachTo="Russians"> -->
    <attachment foreach="$hr_side$^$hr_place_3$" name="conditionAttachment_Has_units_4__@hr_side@__@hr_place_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place_3@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place_3$" name="triggerAttachment_First_round__@hr_side@__@hr_place_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_4__@hr_side@__@hr_place_3@:conditionAttachment_Faces_units__@hr_side@__@hr_place_3@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_first_round"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place_3@:first_round"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_5__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_Put_units_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="placement" value="Russia:beachhead:dropped_jumper_first_round:mass_drop_jumper_first_round:landed_infantry:air_drop:idle_officer_2_ashore_low:idle_officer_2_ashore_high:first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:beachhead:dropped_jumper_first_round:mass_drop_jumper_first_round:landed_infantry:air_drop:idle_officer_2_ashore_low:idle_officer_2_ashore_high:first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_transport_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_units_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:jumper:veteran:raider:wespe" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Landings_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_5__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Landings"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_5__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_5__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:ranger:guard:officer:jumper:veteran:raider:wespe"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_5__Germans -->
    <attachment name="triggerAttachment_Landings_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_8__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Landings_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_8__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_7__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_3__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=before:germansLandingCombatMove; activateTrigger=triggerAttachment_Landings_3__Germans:1:false:false:true:false -->
  </attachmentList>
  <territoryEffectList>
    <territoryEffect name="Coast"/>
  </territoryEffectList>
  <variableList>
    <!-- unchanged up to <variable name="hr_place"> -->
    <variable name="hr_place_2">
      <!-- removed: <element name="America"> -->
      <!-- removed: <element name="Baltic Sea Zone"> -->
      <!-- unchanged up to <element name="Norway"> -->
      <!-- removed: <element name="Russia"> -->
    </variable>
    <variable name="hr_side_2">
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
    <variable name="hr_place_3">
      <element name="America"/>
      <element name="Baltic Sea Zone"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
    <variable name="hr_side_3">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_number_2">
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
  </variableList>
</game>
