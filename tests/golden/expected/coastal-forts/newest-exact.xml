<!-- What differs from newest.xml.
  CF-1: native, new-unit, placement
  CF-2: native, per-territory
  CF-3: approximate, landing-stays, radar, defenders-fire
  CF-4: native, early-casualties
  CF-5: approximate, early-casualties, owner-chooses, no-ships
  CF-6: native, damage-limit
  CF-7: native, repair-cost
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="coastal_fort"> -->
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
  <attachmentList>
    <!-- unchanged up to <attachment name="techAttachment" attachTo="Americans"> -->
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="isAirTransportable" value="true"> -->
      <option name="isAAforCombatOnly" value="true"/>
      <option name="typeAA" value="Coastal fort"/>
      <option name="maxAAattacks" value="1"/>
      <option name="mayOverStackAA" value="true"/>
      <option name="damageableAA" value="true"/>
      <option name="targetsAA" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber"/>
      <option name="attackAAmaxDieSides" value="6"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mech_infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="transportCost" value="3"> -->
      <option name="isAAforCombatOnly" value="true"/>
      <option name="typeAA" value="Coastal fort"/>
      <option name="maxAAattacks" value="1"/>
      <option name="mayOverStackAA" value="true"/>
      <option name="damageableAA" value="true"/>
      <option name="targetsAA" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber"/>
      <option name="attackAAmaxDieSides" value="6"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="transportCost" value="3"> -->
      <option name="isAAforCombatOnly" value="true"/>
      <option name="typeAA" value="Coastal fort"/>
      <option name="maxAAattacks" value="1"/>
      <option name="mayOverStackAA" value="true"/>
      <option name="damageableAA" value="true"/>
      <option name="targetsAA" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber"/>
      <option name="attackAAmaxDieSides" value="6"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="canBlitz" value="true"> -->
      <option name="isAAforCombatOnly" value="true"/>
      <option name="typeAA" value="Coastal fort"/>
      <option name="maxAAattacks" value="1"/>
      <option name="mayOverStackAA" value="true"/>
      <option name="damageableAA" value="true"/>
      <option name="targetsAA" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber"/>
      <option name="attackAAmaxDieSides" value="6"/>
    </attachment>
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
    <attachment name="unitAttachment" attachTo="coastal_fort" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <!-- unchanged up to <option name="maxOperationalDamage" value="5"> -->
      <!-- removed: <option name="isAAforCombatOnly" value="true"> -->
      <!-- removed: <option name="typeAA" value="Coastal fort"> -->
      <!-- removed: <option name="maxAAattacks" value="1"> -->
      <!-- removed: <option name="mayOverStackAA" value="true"> -->
      <!-- removed: <option name="damageableAA" value="true"> -->
      <!-- removed: <option name="targetsAA" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber"> -->
      <!-- removed: <option name="attackAAmaxDieSides" value="6"> -->
    </attachment>
    <attachment name="unitAttachment" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_coastal_fort_gate" attachTo="coastal_fort" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <!-- removed: <option name="unitType" value="coastal_fort"> -->
      <option name="unitType" value="infantry:mech_infantry:artillery:armour"/>
      <!-- unchanged up to <option name="side" value="defence"> -->
      <!-- removed: <option name="bonus" value="-1"> -->
      <!-- removed: <option name="number" value="1"> -->
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <!-- unchanged up to <option name="dice" value="AAroll"> -->
      <!-- removed: <option name="bonusType" value="CF_3_coastal_fort_gate"> -->
      <option name="bonusType" value="CF-3 fire structure"/>
    </attachment>
    <!-- removed: <attachment name="supportAttachment_CF_3_infantry_fires" attachTo="infantry"> -->
    <!-- removed: <attachment name="supportAttachment_CF_3_mech_infantry_fires" attachTo="mech_infantry"> -->
    <!-- removed: <attachment name="supportAttachment_CF_3_artillery_fires" attachTo="artillery"> -->
    <!-- removed: <attachment name="supportAttachment_CF_3_armour_fires" attachTo="armour"> -->
    <attachment name="supportAttachment_CF_3_infantry_gate" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="CF_3_infantry_gate"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_mech_infantry_gate" attachTo="mech_infantry" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="mech_infantry"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="CF_3_mech_infantry_gate"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_artillery_gate" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="artillery"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="CF_3_artillery_gate"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_armour_gate" attachTo="armour" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="armour"/>
      <option name="side" value="defence"/>
      <option name="bonus" value="-2"/>
      <option name="number" value="1"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="CF_3_armour_gate"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_CF_3_fire" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry:mech_infantry:artillery:armour"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="1"/>
      <option name="number" value="999"/>
      <option name="faction" value="enemy"/>
      <option name="dice" value="AAroll"/>
      <option name="bonusType" value="CF_3_fire"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="Coast" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movementCostModifier" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="when" value="before:germansLandingCombatMove"/>
      <option name="territoryEffects" value="Coast"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="movementCostModifier" count="-reset-99:infantry:mech_infantry:artillery:armour:aaGun"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movementCostModifier_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="territoryEffects" value="Coast"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="movementCostModifier" count="-reset-0:infantry:mech_infantry:artillery:armour:aaGun"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="when" value="before:germansLandingCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="unitType" value="tactical_bomber:bomber"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansCombatMove"/>
      <option name="when" value="after:germansCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="-reset-"/>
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
    <attachment name="conditionAttachment_Has_units__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Any_Has_transport__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport__Russians:conditionAttachment_Has_units__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport__Germans:conditionAttachment_Has_units__Germans -->
    <attachment name="triggerAttachment_Set_canInvadeOnlyFrom_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians:conditionAttachment_Any_Has_transport__Russians"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans:conditionAttachment_Any_Has_transport__Germans -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_units_2__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Faces_units__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="enemyPresenceTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_Landings__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units_2__@hr_side@__@hr_place@:conditionAttachment_Faces_units__@hr_side@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_surf"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:surf"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Landings__Russians__Norway:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=after:germansLandingCombatMove; activateTrigger=triggerAttachment_Put_surf_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Landings__Germans__Karelia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Landings__Germans__Germany:1:false:false:true:false; activateTrigger[4]=triggerAttachment_Landings__Germans__Norway:1:false:false:true:false -->
    <attachment name="triggerAttachment_Put_surf_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="placement" value="Russia:surf" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_surf" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:surf" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_surf:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_transport_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_units_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Landings_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_3__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Landings"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_3__Germans; players=Germans -->
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_transport_2__Russians:conditionAttachment_Has_units_3__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship"/>
      <option name="unitProperty" value="canNotMoveDuringCombatMove" count="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_transport_2__Germans:conditionAttachment_Has_units_3__Germans -->
    <attachment name="triggerAttachment_Landings_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Computer__Russians"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canNotMoveDuringCombatMove_4__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans; activateTrigger=triggerAttachment_Landings_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Set_canNotMoveDuringCombatMove_4__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules_4__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_3__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=before:germansLandingCombatMove; activateTrigger=triggerAttachment_Landings_3__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_surf" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="surf" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_surf_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_surf"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:surf" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_surf_2:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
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
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
    </variable>
  </variableList>
</game>
