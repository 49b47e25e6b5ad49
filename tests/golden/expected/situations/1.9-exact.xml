<!-- What differs from 1.9.xml.
  UNITS: native, new-unit, air-drop
  POWERS: native, self-support
  OPENING: note
  AT-SEA: note
  SUPPORT: native, support
  ASHORE: triggers, marine-bonus
  COVER: approximate, beach, landing-stays, walkers-land
  SURPRISE: approximate, counted-drop, every-round
  VICTORY: approximate, victory-marker
  BEACHHEAD: approximate, landing-stays, walkers-land, beach, victory-marker
  UNAIDED: approximate, counted-landing, landing-stays, walkers-land
  SILENT: approximate, drop-marker
  SEASICK: approximate, landing-stays, walkers-land, counted-landing
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="wespe"> -->
    <unit name="beachhead"/>
    <unit name="dropped_jumper"/>
    <unit name="mass_drop_jumper"/>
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
      <!-- unchanged up to <step name="germansPurchase"> -->
      <step name="germansLandingCombatMove" delegate="move" player="Germans" display="Landings">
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
    <!-- unchanged up to <attachment name="supportAttachment_POWERS_armour_2" attachTo="armour"> -->
    <!-- removed: <attachment name="supportAttachment_SURPRISE_jumper" attachTo="bomber"> -->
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
    <attachment name="unitAttachment" attachTo="dropped_jumper" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mass_drop_jumper" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
    </attachment>
    <attachment name="supportAttachment_SURPRISE_jumper" attachTo="dropped_jumper" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="jumper"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="SURPRISE_jumper"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_SURPRISE_jumper_2" attachTo="mass_drop_jumper" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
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
    <!-- unchanged up to <attachment name="conditionAttachment_Always" attachTo="Americans"> -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:ranger:guard:officer:jumper:veteran:raider:wespe"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:bomber:transport:submarine:carrier:battleship:ranger:guard:officer:jumper:veteran:raider:wespe"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Set_isMarine_2" attachTo="Americans"> -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="when" value="before:germansLandingCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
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
    <attachment name="triggerAttachment_Set_isAirTransportable" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="when" value="before:germansBattle"/>
      <option name="unitType" value="jumper"/>
      <option name="unitProperty" value="isAirTransportable" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="when" value="after:germansBattle"/>
      <option name="unitType" value="jumper"/>
      <option name="unitProperty" value="isAirTransportable" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="when" value="before:germansDropCombatMove"/>
      <option name="unitType" value="jumper"/>
      <option name="unitProperty" value="movement" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movement_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="when" value="after:germansDropCombatMove"/>
      <option name="unitType" value="jumper"/>
      <option name="unitProperty" value="movement" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="unitType" value="jumper:infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:veteran:raider:wespe"/>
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
    <!-- unchanged up to <attachment name="triggerAttachment_Take_dug_in_veteran__Germans" attachTo="Germans"> -->
    <attachment name="conditionAttachment_Has_dug_in_raider_landing__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="dug_in_raider_landing" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Take_dug_in_raider_landing__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_dug_in_raider_landing__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="removeUnits" value="all:dug_in_raider_landing" count="9999"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_dug_in_raider_landing__Germans; players=Germans -->
    <!-- unchanged up to <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Germans"> -->
    <attachment name="triggerAttachment_Put_dug_in_raider_landing" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_dug_in_raider_landing_is_set__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_raider_landing"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="conditionAttachment_Has_beachhead__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="raider" count="1"/>
      <option name="unitPresence" value="beachhead" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Karelia: players=Germans; directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="triggerAttachment_Dug_in_3__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_beachhead__Russians_Karelia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_dug_in_raider_landing"/>
      <option name="playerProperty" value="placement" count="-reset-1:Karelia:dug_in_raider_landing"/>
      <option name="activateTrigger" value="triggerAttachment_Put_dug_in_raider_landing:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_beachhead__Russians_Germany; playerProperty.count=-reset-1:Germany:dug_in_raider_landing -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_beachhead__Russians_Norway; playerProperty.count=-reset-1:Norway:dug_in_raider_landing -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_beachhead__Germans_Karelia; playerProperty.count=-reset-1:Karelia:dug_in_raider_landing -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_beachhead__Germans_Germany; playerProperty.count=-reset-1:Germany:dug_in_raider_landing -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_beachhead__Germans_Norway; playerProperty.count=-reset-1:Norway:dug_in_raider_landing -->
    <attachment name="conditionAttachment_Has_beachhead_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="raider" count="1"/>
      <option name="unitPresence" value="beachhead" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Dug_in_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_beachhead_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_dug_in_raider_landing_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_3__Russians_Karelia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_3__Russians_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_3__Russians_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_beachhead_2__Germans; playerProperty.count=-reset-triggerAttachment_Put_dug_in_raider_landing_is_set__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Dug_in_3__Germans_Karelia:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Dug_in_3__Germans_Germany:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Dug_in_3__Germans_Norway:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_units" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="beachhead:dropped_jumper:mass_drop_jumper:landed_infantry:air_drop:idle_officer_2_ashore_low:idle_officer_2_ashore_high" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:beachhead:dropped_jumper:mass_drop_jumper:landed_infantry:air_drop:idle_officer_2_ashore_low:idle_officer_2_ashore_high" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_dug_in_veteran__Russians:1:false:false:true:false"> -->
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_dug_in_raider_landing__Russians:1:false:false:true:false"/>
      <!-- unchanged up to <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_2__Russians:1:false:false:true:false"> -->
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_4__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Germans_GermansBattle" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Take_dug_in_veteran__Germans:1:false:false:true:false"> -->
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_dug_in_raider_landing__Germans:1:false:false:true:false"/>
      <!-- unchanged up to <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_2__Germans:1:false:false:true:false"> -->
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Dug_in_4__Germans:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units:1:false:false:true:false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Ticked__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="gameProperty" value="The computer plays Russians"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: gameProperty=The computer plays Germans -->
    <attachment name="conditionAttachment_Has_transport__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_units_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:jumper:veteran:raider:wespe" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Any_Has_transport__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport__Russians:conditionAttachment_Has_units_2__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport__Germans:conditionAttachment_Has_units_2__Germans -->
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Any_Has_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="jumper:infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:veteran:raider:wespe"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Any_Has_transport__Germans -->
    <attachment name="conditionAttachment_Has_bomber__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="jumper" count="1"/>
      <option name="unitPresence" value="bomber" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Air_Drops__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Has_bomber__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Air_Drops"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Has_bomber__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Has_bomber__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:bomber:transport:submarine:carrier:battleship:ranger:guard:officer:jumper:veteran:raider:wespe"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Has_bomber__Germans -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussiansDropCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansDropCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_canInvadeOnlyFrom_2__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Set_canNotMoveDuringCombatMove_7__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansDropCombatMove: when=before:germansDropCombatMove; playerProperty.count=-reset-triggerAttachment_Set_canInvadeOnlyFrom_2__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Air_Drops__Germans:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Set_canNotMoveDuringCombatMove_7__Germans:1:false:false:true:false -->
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
      <option name="playerProperty" value="placement" count="-reset-1:Russia:dropped_jumper:air_drop"/>
    </attachment>
    <!-- likewise Karelia: playerProperty.count=-reset-1:Karelia:dropped_jumper:air_drop -->
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:dropped_jumper:air_drop -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:dropped_jumper:air_drop -->
    <!-- likewise America: playerProperty.count=-reset-1:America:dropped_jumper:air_drop -->
    <attachment name="conditionAttachment_Has_bomber_2__Russians_Russia_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="jumper" count="2"/>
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
    <attachment name="triggerAttachment_Count_jumper__Russians_Russia_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_2__Russians_Russia_2"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_2"/>
      <option name="playerProperty" value="placement" count="-reset-1:Russia:dropped_jumper"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_2:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Russia_3: conditions=conditionAttachment_Has_bomber_2__Russians_Russia_3 -->
    <!-- likewise Russians_Russia_4: conditions=conditionAttachment_Has_bomber_2__Russians_Russia_4 -->
    <!-- likewise Russians_Russia_5: conditions=conditionAttachment_Has_bomber_2__Russians_Russia_5; playerProperty.count=-reset-1:Russia:mass_drop_jumper -->
    <!-- likewise Russians_Karelia_2: conditions=conditionAttachment_Has_bomber_2__Russians_Karelia_2; playerProperty.count=-reset-1:Karelia:dropped_jumper -->
    <!-- likewise Russians_Karelia_3: conditions=conditionAttachment_Has_bomber_2__Russians_Karelia_3 -->
    <!-- likewise Russians_Karelia_4: conditions=conditionAttachment_Has_bomber_2__Russians_Karelia_4 -->
    <!-- likewise Russians_Karelia_5: conditions=conditionAttachment_Has_bomber_2__Russians_Karelia_5; playerProperty.count=-reset-1:Karelia:mass_drop_jumper -->
    <!-- likewise Russians_Germany_2: conditions=conditionAttachment_Has_bomber_2__Russians_Germany_2; playerProperty.count=-reset-1:Germany:dropped_jumper -->
    <!-- likewise Russians_Germany_3: conditions=conditionAttachment_Has_bomber_2__Russians_Germany_3 -->
    <!-- likewise Russians_Germany_4: conditions=conditionAttachment_Has_bomber_2__Russians_Germany_4 -->
    <!-- likewise Russians_Germany_5: conditions=conditionAttachment_Has_bomber_2__Russians_Germany_5; playerProperty.count=-reset-1:Germany:mass_drop_jumper -->
    <!-- likewise Russians_Norway_2: conditions=conditionAttachment_Has_bomber_2__Russians_Norway_2; playerProperty.count=-reset-1:Norway:dropped_jumper -->
    <!-- likewise Russians_Norway_3: conditions=conditionAttachment_Has_bomber_2__Russians_Norway_3 -->
    <!-- likewise Russians_Norway_4: conditions=conditionAttachment_Has_bomber_2__Russians_Norway_4 -->
    <!-- likewise Russians_Norway_5: conditions=conditionAttachment_Has_bomber_2__Russians_Norway_5; playerProperty.count=-reset-1:Norway:mass_drop_jumper -->
    <!-- likewise Russians_America_2: conditions=conditionAttachment_Has_bomber_2__Russians_America_2; playerProperty.count=-reset-1:America:dropped_jumper -->
    <!-- likewise Russians_America_3: conditions=conditionAttachment_Has_bomber_2__Russians_America_3 -->
    <!-- likewise Russians_America_4: conditions=conditionAttachment_Has_bomber_2__Russians_America_4 -->
    <!-- likewise Russians_America_5: conditions=conditionAttachment_Has_bomber_2__Russians_America_5; playerProperty.count=-reset-1:America:mass_drop_jumper -->
    <!-- likewise Germans_Russia_2: conditions=conditionAttachment_Has_bomber_2__Germans_Russia_2; playerProperty.count=-reset-1:Russia:dropped_jumper -->
    <!-- likewise Germans_Russia_3: conditions=conditionAttachment_Has_bomber_2__Germans_Russia_3 -->
    <!-- likewise Germans_Russia_4: conditions=conditionAttachment_Has_bomber_2__Germans_Russia_4 -->
    <!-- likewise Germans_Russia_5: conditions=conditionAttachment_Has_bomber_2__Germans_Russia_5; playerProperty.count=-reset-1:Russia:mass_drop_jumper -->
    <!-- likewise Germans_Karelia_2: conditions=conditionAttachment_Has_bomber_2__Germans_Karelia_2; playerProperty.count=-reset-1:Karelia:dropped_jumper -->
    <!-- likewise Germans_Karelia_3: conditions=conditionAttachment_Has_bomber_2__Germans_Karelia_3 -->
    <!-- likewise Germans_Karelia_4: conditions=conditionAttachment_Has_bomber_2__Germans_Karelia_4 -->
    <!-- likewise Germans_Karelia_5: conditions=conditionAttachment_Has_bomber_2__Germans_Karelia_5; playerProperty.count=-reset-1:Karelia:mass_drop_jumper -->
    <!-- likewise Germans_Germany_2: conditions=conditionAttachment_Has_bomber_2__Germans_Germany_2; playerProperty.count=-reset-1:Germany:dropped_jumper -->
    <!-- likewise Germans_Germany_3: conditions=conditionAttachment_Has_bomber_2__Germans_Germany_3 -->
    <!-- likewise Germans_Germany_4: conditions=conditionAttachment_Has_bomber_2__Germans_Germany_4 -->
    <!-- likewise Germans_Germany_5: conditions=conditionAttachment_Has_bomber_2__Germans_Germany_5; playerProperty.count=-reset-1:Germany:mass_drop_jumper -->
    <!-- likewise Germans_Norway_2: conditions=conditionAttachment_Has_bomber_2__Germans_Norway_2; playerProperty.count=-reset-1:Norway:dropped_jumper -->
    <!-- likewise Germans_Norway_3: conditions=conditionAttachment_Has_bomber_2__Germans_Norway_3 -->
    <!-- likewise Germans_Norway_4: conditions=conditionAttachment_Has_bomber_2__Germans_Norway_4 -->
    <!-- likewise Germans_Norway_5: conditions=conditionAttachment_Has_bomber_2__Germans_Norway_5; playerProperty.count=-reset-1:Norway:mass_drop_jumper -->
    <!-- likewise Germans_America_2: conditions=conditionAttachment_Has_bomber_2__Germans_America_2; playerProperty.count=-reset-1:America:dropped_jumper -->
    <!-- likewise Germans_America_3: conditions=conditionAttachment_Has_bomber_2__Germans_America_3 -->
    <!-- likewise Germans_America_4: conditions=conditionAttachment_Has_bomber_2__Germans_America_4 -->
    <!-- likewise Germans_America_5: conditions=conditionAttachment_Has_bomber_2__Germans_America_5; playerProperty.count=-reset-1:America:mass_drop_jumper -->
    <attachment name="conditionAttachment_Has_bomber_3__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="jumper" count="1"/>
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
    <attachment name="conditionAttachment_Faces_units__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="enemyPresenceTerritories" value="Karelia" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: enemyPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: enemyPresenceTerritories=Norway -->
    <!-- likewise Germans_Karelia: players=Germans; enemyPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: enemyPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: enemyPresenceTerritories=Norway -->
    <!-- likewise Russians_Russia: players=Russians; enemyPresenceTerritories=Russia -->
    <!-- likewise Russians_America: enemyPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; enemyPresenceTerritories=Russia -->
    <!-- likewise Germans_America: enemyPresenceTerritories=America -->
    <attachment name="triggerAttachment_Air_Drops_2__Russians_Russia" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_bomber_3__Russians_Russia:conditionAttachment_Faces_units__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_units_is_set_3__Russia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_jumper__Russians_Russia_2:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_jumper__Russians_Russia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_jumper__Russians_Russia_4:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_jumper__Russians_Russia_5:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: conditions=conditionAttachment_Has_bomber_3__Russians_Karelia:conditionAttachment_Faces_units__Russians_Karelia; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Karelia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Russians_Karelia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Russians_Karelia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Russians_Karelia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Russians_Karelia_5:1:false:false:true:false -->
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_bomber_3__Russians_Germany:conditionAttachment_Faces_units__Russians_Germany; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Germany:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Russians_Germany_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Russians_Germany_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Russians_Germany_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Russians_Germany_5:1:false:false:true:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_bomber_3__Russians_Norway:conditionAttachment_Faces_units__Russians_Norway; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Norway:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Russians_Norway_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Russians_Norway_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Russians_Norway_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Russians_Norway_5:1:false:false:true:false -->
    <!-- likewise Russians_America: conditions=conditionAttachment_Has_bomber_3__Russians_America:conditionAttachment_Faces_units__Russians_America; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__America:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Russians_America_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Russians_America_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Russians_America_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Russians_America_5:1:false:false:true:false -->
    <!-- likewise Germans_Russia: conditions=conditionAttachment_Has_bomber_3__Germans_Russia:conditionAttachment_Faces_units__Germans_Russia; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Russia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Germans_Russia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Germans_Russia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Germans_Russia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Germans_Russia_5:1:false:false:true:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_bomber_3__Germans_Karelia:conditionAttachment_Faces_units__Germans_Karelia; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Karelia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Germans_Karelia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Germans_Karelia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Germans_Karelia_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Germans_Karelia_5:1:false:false:true:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_bomber_3__Germans_Germany:conditionAttachment_Faces_units__Germans_Germany; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Germany:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Germans_Germany_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Germans_Germany_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Germans_Germany_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Germans_Germany_5:1:false:false:true:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_bomber_3__Germans_Norway:conditionAttachment_Faces_units__Germans_Norway; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__Norway:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Germans_Norway_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Germans_Norway_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Germans_Norway_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Germans_Norway_5:1:false:false:true:false -->
    <!-- likewise Germans_America: conditions=conditionAttachment_Has_bomber_3__Germans_America:conditionAttachment_Faces_units__Germans_America; playerProperty.count=-reset-triggerAttachment_Put_units_is_set_3__America:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_jumper__Germans_America_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_jumper__Germans_America_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_jumper__Germans_America_4:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_jumper__Germans_America_5:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_3__Russians_RussiansDropCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansDropCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_units_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units_is_set_2__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops_2__Russians_Russia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops_2__Russians_Karelia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops_2__Russians_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops_2__Russians_Norway:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Air_Drops_2__Russians_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansDropCombatMove: when=after:germansDropCombatMove; playerProperty.count=-reset-triggerAttachment_Put_units_is_set__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Put_units_is_set_2__Germans:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Air_Drops_2__Germans_Russia:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Air_Drops_2__Germans_Karelia:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Air_Drops_2__Germans_Germany:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Air_Drops_2__Germans_Norway:1:false:false:true:false; playerProperty[7].count=triggerAttachment_Air_Drops_2__Germans_America:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_beachhead" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_beachhead_is_set__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_beachhead"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set_4__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_3"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_units_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Put_units_is_set_5__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_4"/>
      <option name="playerProperty" value="players" count="-reset-Russians"/>
    </attachment>
    <!-- likewise Germans: playerProperty.count=-reset-Germans -->
    <attachment name="triggerAttachment_Put_beachhead_is_set_2__Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_beachhead"/>
      <option name="playerProperty" value="placement" count="-reset-1:Karelia:beachhead"/>
    </attachment>
    <!-- likewise Germany: playerProperty.count=-reset-1:Germany:beachhead -->
    <!-- likewise Norway: playerProperty.count=-reset-1:Norway:beachhead -->
    <attachment name="conditionAttachment_Has_infantry__Russians_Karelia_1" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="infantry" count="1"/>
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
    <attachment name="triggerAttachment_Count_infantry__Russians_Karelia_1" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_infantry__Russians_Karelia_1"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_3"/>
      <option name="playerProperty" value="placement" count="-reset-1:Karelia:landed_infantry"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_3:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia_2: conditions=conditionAttachment_Has_infantry__Russians_Karelia_2 -->
    <!-- likewise Russians_Karelia_3: conditions=conditionAttachment_Has_infantry__Russians_Karelia_3 -->
    <!-- likewise Russians_Karelia_4: conditions=conditionAttachment_Has_infantry__Russians_Karelia_4 -->
    <!-- likewise Russians_Karelia_5: conditions=conditionAttachment_Has_infantry__Russians_Karelia_5 -->
    <!-- likewise Russians_Karelia_6: conditions=conditionAttachment_Has_infantry__Russians_Karelia_6 -->
    <!-- likewise Russians_Germany_1: conditions=conditionAttachment_Has_infantry__Russians_Germany_1; playerProperty.count=-reset-1:Germany:landed_infantry -->
    <!-- likewise Russians_Germany_2: conditions=conditionAttachment_Has_infantry__Russians_Germany_2 -->
    <!-- likewise Russians_Germany_3: conditions=conditionAttachment_Has_infantry__Russians_Germany_3 -->
    <!-- likewise Russians_Germany_4: conditions=conditionAttachment_Has_infantry__Russians_Germany_4 -->
    <!-- likewise Russians_Germany_5: conditions=conditionAttachment_Has_infantry__Russians_Germany_5 -->
    <!-- likewise Russians_Germany_6: conditions=conditionAttachment_Has_infantry__Russians_Germany_6 -->
    <!-- likewise Russians_Norway_1: conditions=conditionAttachment_Has_infantry__Russians_Norway_1; playerProperty.count=-reset-1:Norway:landed_infantry -->
    <!-- likewise Russians_Norway_2: conditions=conditionAttachment_Has_infantry__Russians_Norway_2 -->
    <!-- likewise Russians_Norway_3: conditions=conditionAttachment_Has_infantry__Russians_Norway_3 -->
    <!-- likewise Russians_Norway_4: conditions=conditionAttachment_Has_infantry__Russians_Norway_4 -->
    <!-- likewise Russians_Norway_5: conditions=conditionAttachment_Has_infantry__Russians_Norway_5 -->
    <!-- likewise Russians_Norway_6: conditions=conditionAttachment_Has_infantry__Russians_Norway_6 -->
    <!-- likewise Germans_Karelia_1: conditions=conditionAttachment_Has_infantry__Germans_Karelia_1; playerProperty.count=-reset-1:Karelia:landed_infantry -->
    <!-- likewise Germans_Karelia_2: conditions=conditionAttachment_Has_infantry__Germans_Karelia_2 -->
    <!-- likewise Germans_Karelia_3: conditions=conditionAttachment_Has_infantry__Germans_Karelia_3 -->
    <!-- likewise Germans_Karelia_4: conditions=conditionAttachment_Has_infantry__Germans_Karelia_4 -->
    <!-- likewise Germans_Karelia_5: conditions=conditionAttachment_Has_infantry__Germans_Karelia_5 -->
    <!-- likewise Germans_Karelia_6: conditions=conditionAttachment_Has_infantry__Germans_Karelia_6 -->
    <!-- likewise Germans_Germany_1: conditions=conditionAttachment_Has_infantry__Germans_Germany_1; playerProperty.count=-reset-1:Germany:landed_infantry -->
    <!-- likewise Germans_Germany_2: conditions=conditionAttachment_Has_infantry__Germans_Germany_2 -->
    <!-- likewise Germans_Germany_3: conditions=conditionAttachment_Has_infantry__Germans_Germany_3 -->
    <!-- likewise Germans_Germany_4: conditions=conditionAttachment_Has_infantry__Germans_Germany_4 -->
    <!-- likewise Germans_Germany_5: conditions=conditionAttachment_Has_infantry__Germans_Germany_5 -->
    <!-- likewise Germans_Germany_6: conditions=conditionAttachment_Has_infantry__Germans_Germany_6 -->
    <!-- likewise Germans_Norway_1: conditions=conditionAttachment_Has_infantry__Germans_Norway_1; playerProperty.count=-reset-1:Norway:landed_infantry -->
    <!-- likewise Germans_Norway_2: conditions=conditionAttachment_Has_infantry__Germans_Norway_2 -->
    <!-- likewise Germans_Norway_3: conditions=conditionAttachment_Has_infantry__Germans_Norway_3 -->
    <!-- likewise Germans_Norway_4: conditions=conditionAttachment_Has_infantry__Germans_Norway_4 -->
    <!-- likewise Germans_Norway_5: conditions=conditionAttachment_Has_infantry__Germans_Norway_5 -->
    <!-- likewise Germans_Norway_6: conditions=conditionAttachment_Has_infantry__Germans_Norway_6 -->
    <attachment name="conditionAttachment_Has_officer__Russians_Karelia_1" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="officer" count="1"/>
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
    <attachment name="triggerAttachment_Count_officer__Russians_Karelia_1" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_officer__Russians_Karelia_1"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_units_4"/>
      <option name="playerProperty" value="placement" count="-reset-1:Karelia:idle_officer_2_ashore_low:idle_officer_2_ashore_low:idle_officer_2_ashore_high:idle_officer_2_ashore_high"/>
      <option name="activateTrigger" value="triggerAttachment_Put_units_4:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia_2: conditions=conditionAttachment_Has_officer__Russians_Karelia_2 -->
    <!-- likewise Russians_Karelia_3: conditions=conditionAttachment_Has_officer__Russians_Karelia_3 -->
    <!-- likewise Russians_Karelia_4: conditions=conditionAttachment_Has_officer__Russians_Karelia_4 -->
    <!-- likewise Russians_Karelia_5: conditions=conditionAttachment_Has_officer__Russians_Karelia_5 -->
    <!-- likewise Russians_Karelia_6: conditions=conditionAttachment_Has_officer__Russians_Karelia_6 -->
    <!-- likewise Russians_Germany_1: conditions=conditionAttachment_Has_officer__Russians_Germany_1; playerProperty.count=-reset-1:Germany:idle_officer_2_ashore_low:idle_officer_2_ashore_low:idle_officer_2_ashore_high:idle_officer_2_ashore_high -->
    <!-- likewise Russians_Germany_2: conditions=conditionAttachment_Has_officer__Russians_Germany_2 -->
    <!-- likewise Russians_Germany_3: conditions=conditionAttachment_Has_officer__Russians_Germany_3 -->
    <!-- likewise Russians_Germany_4: conditions=conditionAttachment_Has_officer__Russians_Germany_4 -->
    <!-- likewise Russians_Germany_5: conditions=conditionAttachment_Has_officer__Russians_Germany_5 -->
    <!-- likewise Russians_Germany_6: conditions=conditionAttachment_Has_officer__Russians_Germany_6 -->
    <!-- likewise Russians_Norway_1: conditions=conditionAttachment_Has_officer__Russians_Norway_1; playerProperty.count=-reset-1:Norway:idle_officer_2_ashore_low:idle_officer_2_ashore_low:idle_officer_2_ashore_high:idle_officer_2_ashore_high -->
    <!-- likewise Russians_Norway_2: conditions=conditionAttachment_Has_officer__Russians_Norway_2 -->
    <!-- likewise Russians_Norway_3: conditions=conditionAttachment_Has_officer__Russians_Norway_3 -->
    <!-- likewise Russians_Norway_4: conditions=conditionAttachment_Has_officer__Russians_Norway_4 -->
    <!-- likewise Russians_Norway_5: conditions=conditionAttachment_Has_officer__Russians_Norway_5 -->
    <!-- likewise Russians_Norway_6: conditions=conditionAttachment_Has_officer__Russians_Norway_6 -->
    <!-- likewise Germans_Karelia_1: conditions=conditionAttachment_Has_officer__Germans_Karelia_1; playerProperty.count=-reset-1:Karelia:idle_officer_2_ashore_low:idle_officer_2_ashore_low:idle_officer_2_ashore_high:idle_officer_2_ashore_high -->
    <!-- likewise Germans_Karelia_2: conditions=conditionAttachment_Has_officer__Germans_Karelia_2 -->
    <!-- likewise Germans_Karelia_3: conditions=conditionAttachment_Has_officer__Germans_Karelia_3 -->
    <!-- likewise Germans_Karelia_4: conditions=conditionAttachment_Has_officer__Germans_Karelia_4 -->
    <!-- likewise Germans_Karelia_5: conditions=conditionAttachment_Has_officer__Germans_Karelia_5 -->
    <!-- likewise Germans_Karelia_6: conditions=conditionAttachment_Has_officer__Germans_Karelia_6 -->
    <!-- likewise Germans_Germany_1: conditions=conditionAttachment_Has_officer__Germans_Germany_1; playerProperty.count=-reset-1:Germany:idle_officer_2_ashore_low:idle_officer_2_ashore_low:idle_officer_2_ashore_high:idle_officer_2_ashore_high -->
    <!-- likewise Germans_Germany_2: conditions=conditionAttachment_Has_officer__Germans_Germany_2 -->
    <!-- likewise Germans_Germany_3: conditions=conditionAttachment_Has_officer__Germans_Germany_3 -->
    <!-- likewise Germans_Germany_4: conditions=conditionAttachment_Has_officer__Germans_Germany_4 -->
    <!-- likewise Germans_Germany_5: conditions=conditionAttachment_Has_officer__Germans_Germany_5 -->
    <!-- likewise Germans_Germany_6: conditions=conditionAttachment_Has_officer__Germans_Germany_6 -->
    <!-- likewise Germans_Norway_1: conditions=conditionAttachment_Has_officer__Germans_Norway_1; playerProperty.count=-reset-1:Norway:idle_officer_2_ashore_low:idle_officer_2_ashore_low:idle_officer_2_ashore_high:idle_officer_2_ashore_high -->
    <!-- likewise Germans_Norway_2: conditions=conditionAttachment_Has_officer__Germans_Norway_2 -->
    <!-- likewise Germans_Norway_3: conditions=conditionAttachment_Has_officer__Germans_Norway_3 -->
    <!-- likewise Germans_Norway_4: conditions=conditionAttachment_Has_officer__Germans_Norway_4 -->
    <!-- likewise Germans_Norway_5: conditions=conditionAttachment_Has_officer__Germans_Norway_5 -->
    <!-- likewise Germans_Norway_6: conditions=conditionAttachment_Has_officer__Germans_Norway_6 -->
    <attachment name="conditionAttachment_Has_units_3__Russians_Karelia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Karelia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:jumper:veteran:raider:wespe" count="1"/>
    </attachment>
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_Karelia: players=Germans; directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="triggerAttachment_Landings__Russians_Karelia" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_3__Russians_Karelia:conditionAttachment_Faces_units__Russians_Karelia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_beachhead_is_set_2__Karelia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_beachhead:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_infantry__Russians_Karelia_1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_infantry__Russians_Karelia_2:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_infantry__Russians_Karelia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_infantry__Russians_Karelia_4:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_infantry__Russians_Karelia_5:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_infantry__Russians_Karelia_6:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_officer__Russians_Karelia_1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_officer__Russians_Karelia_2:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_officer__Russians_Karelia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_officer__Russians_Karelia_4:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_officer__Russians_Karelia_5:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Count_officer__Russians_Karelia_6:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Germany: conditions=conditionAttachment_Has_units_3__Russians_Germany:conditionAttachment_Faces_units__Russians_Germany; playerProperty.count=-reset-triggerAttachment_Put_beachhead_is_set_2__Germany:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_infantry__Russians_Germany_1:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_infantry__Russians_Germany_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_infantry__Russians_Germany_3:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_infantry__Russians_Germany_4:1:false:false:true:false; playerProperty[7].count=triggerAttachment_Count_infantry__Russians_Germany_5:1:false:false:true:false; playerProperty[8].count=triggerAttachment_Count_infantry__Russians_Germany_6:1:false:false:true:false; playerProperty[9].count=triggerAttachment_Count_officer__Russians_Germany_1:1:false:false:true:false; playerProperty[10].count=triggerAttachment_Count_officer__Russians_Germany_2:1:false:false:true:false; playerProperty[11].count=triggerAttachment_Count_officer__Russians_Germany_3:1:false:false:true:false; playerProperty[12].count=triggerAttachment_Count_officer__Russians_Germany_4:1:false:false:true:false; playerProperty[13].count=triggerAttachment_Count_officer__Russians_Germany_5:1:false:false:true:false; playerProperty[14].count=triggerAttachment_Count_officer__Russians_Germany_6:1:false:false:true:false -->
    <!-- likewise Russians_Norway: conditions=conditionAttachment_Has_units_3__Russians_Norway:conditionAttachment_Faces_units__Russians_Norway; playerProperty.count=-reset-triggerAttachment_Put_beachhead_is_set_2__Norway:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_infantry__Russians_Norway_1:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_infantry__Russians_Norway_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_infantry__Russians_Norway_3:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_infantry__Russians_Norway_4:1:false:false:true:false; playerProperty[7].count=triggerAttachment_Count_infantry__Russians_Norway_5:1:false:false:true:false; playerProperty[8].count=triggerAttachment_Count_infantry__Russians_Norway_6:1:false:false:true:false; playerProperty[9].count=triggerAttachment_Count_officer__Russians_Norway_1:1:false:false:true:false; playerProperty[10].count=triggerAttachment_Count_officer__Russians_Norway_2:1:false:false:true:false; playerProperty[11].count=triggerAttachment_Count_officer__Russians_Norway_3:1:false:false:true:false; playerProperty[12].count=triggerAttachment_Count_officer__Russians_Norway_4:1:false:false:true:false; playerProperty[13].count=triggerAttachment_Count_officer__Russians_Norway_5:1:false:false:true:false; playerProperty[14].count=triggerAttachment_Count_officer__Russians_Norway_6:1:false:false:true:false -->
    <!-- likewise Germans_Karelia: conditions=conditionAttachment_Has_units_3__Germans_Karelia:conditionAttachment_Faces_units__Germans_Karelia; playerProperty.count=-reset-triggerAttachment_Put_beachhead_is_set_2__Karelia:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_infantry__Germans_Karelia_1:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_infantry__Germans_Karelia_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_infantry__Germans_Karelia_3:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_infantry__Germans_Karelia_4:1:false:false:true:false; playerProperty[7].count=triggerAttachment_Count_infantry__Germans_Karelia_5:1:false:false:true:false; playerProperty[8].count=triggerAttachment_Count_infantry__Germans_Karelia_6:1:false:false:true:false; playerProperty[9].count=triggerAttachment_Count_officer__Germans_Karelia_1:1:false:false:true:false; playerProperty[10].count=triggerAttachment_Count_officer__Germans_Karelia_2:1:false:false:true:false; playerProperty[11].count=triggerAttachment_Count_officer__Germans_Karelia_3:1:false:false:true:false; playerProperty[12].count=triggerAttachment_Count_officer__Germans_Karelia_4:1:false:false:true:false; playerProperty[13].count=triggerAttachment_Count_officer__Germans_Karelia_5:1:false:false:true:false; playerProperty[14].count=triggerAttachment_Count_officer__Germans_Karelia_6:1:false:false:true:false -->
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Has_units_3__Germans_Germany:conditionAttachment_Faces_units__Germans_Germany; playerProperty.count=-reset-triggerAttachment_Put_beachhead_is_set_2__Germany:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_infantry__Germans_Germany_1:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_infantry__Germans_Germany_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_infantry__Germans_Germany_3:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_infantry__Germans_Germany_4:1:false:false:true:false; playerProperty[7].count=triggerAttachment_Count_infantry__Germans_Germany_5:1:false:false:true:false; playerProperty[8].count=triggerAttachment_Count_infantry__Germans_Germany_6:1:false:false:true:false; playerProperty[9].count=triggerAttachment_Count_officer__Germans_Germany_1:1:false:false:true:false; playerProperty[10].count=triggerAttachment_Count_officer__Germans_Germany_2:1:false:false:true:false; playerProperty[11].count=triggerAttachment_Count_officer__Germans_Germany_3:1:false:false:true:false; playerProperty[12].count=triggerAttachment_Count_officer__Germans_Germany_4:1:false:false:true:false; playerProperty[13].count=triggerAttachment_Count_officer__Germans_Germany_5:1:false:false:true:false; playerProperty[14].count=triggerAttachment_Count_officer__Germans_Germany_6:1:false:false:true:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Has_units_3__Germans_Norway:conditionAttachment_Faces_units__Germans_Norway; playerProperty.count=-reset-triggerAttachment_Put_beachhead_is_set_2__Norway:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Count_infantry__Germans_Norway_1:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Count_infantry__Germans_Norway_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Count_infantry__Germans_Norway_3:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Count_infantry__Germans_Norway_4:1:false:false:true:false; playerProperty[7].count=triggerAttachment_Count_infantry__Germans_Norway_5:1:false:false:true:false; playerProperty[8].count=triggerAttachment_Count_infantry__Germans_Norway_6:1:false:false:true:false; playerProperty[9].count=triggerAttachment_Count_officer__Germans_Norway_1:1:false:false:true:false; playerProperty[10].count=triggerAttachment_Count_officer__Germans_Norway_2:1:false:false:true:false; playerProperty[11].count=triggerAttachment_Count_officer__Germans_Norway_3:1:false:false:true:false; playerProperty[12].count=triggerAttachment_Count_officer__Germans_Norway_4:1:false:false:true:false; playerProperty[13].count=triggerAttachment_Count_officer__Germans_Norway_5:1:false:false:true:false; playerProperty[14].count=triggerAttachment_Count_officer__Germans_Norway_6:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_4__Russians_RussiansLandingCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Put_beachhead_is_set__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units_is_set_4__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Put_units_is_set_5__Russians:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Landings__Russians_Karelia:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Landings__Russians_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Landings__Russians_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansLandingCombatMove: when=after:germansLandingCombatMove; playerProperty.count=-reset-triggerAttachment_Put_beachhead_is_set__Germans:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Put_units_is_set_4__Germans:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Put_units_is_set_5__Germans:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Landings__Germans_Karelia:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Landings__Germans_Germany:1:false:false:true:false; playerProperty[6].count=triggerAttachment_Landings__Germans_Norway:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_transport_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_units_4__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:ranger:guard:officer:jumper:veteran:raider:wespe" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Any_Has_transport_2__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_4__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_4__Germans -->
    <attachment name="triggerAttachment_Landings_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Any_Has_transport_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Landings"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Any_Has_transport_2__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_8__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Ticked__Russians:conditionAttachment_Any_Has_transport_2__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:ranger:guard:officer:jumper:veteran:raider:wespe"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Ticked__Germans:conditionAttachment_Any_Has_transport_2__Germans -->
    <attachment name="triggerAttachment_House_rules_5__Russians_RussiansLandingCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Landings_2__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Set_canNotMoveDuringCombatMove_8__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansLandingCombatMove: when=before:germansLandingCombatMove; playerProperty.count=-reset-triggerAttachment_Landings_2__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Set_canNotMoveDuringCombatMove_8__Germans:1:false:false:true:false -->
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="The computer plays Russians" value="false" editable="true">
      <boolean/>
    </property>
    <property name="The computer plays Germans" value="false" editable="true">
      <boolean/>
    </property>
  </propertyList>
</game>
