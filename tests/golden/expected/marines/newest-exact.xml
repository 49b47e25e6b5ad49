<!-- What differs from newest.xml.
  DIV-1: triggers, numbered
  DIV-2: approximate, split-reminder
  DIV-3: approximate, numbered
  DIV-4: native, numbered
  DIV-5: triggers, numbered
  DIV-6: approximate, numbered
  DIV-7: note
  DIV-8: note
  MAR-1: native, new-unit
  MAR-2: native, marine-bonus
  MAR-3: approximate, joins-support, support-withheld
  MAR-4: approximate, joins-support, beach, landing-stays, support-withheld
  MAR-5: approximate, beach, landing-stays
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="marine_5"> -->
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
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="marine_5"> -->
    <attachment name="unitAttachment" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
      <option name="isAir" value="true"/>
      <option name="isKamikaze" value="true"/>
      <option name="isSuicideOnAttack" value="true"/>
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
    <attachment name="territoryEffectAttachment" attachTo="Coast" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect"/>
    <attachment name="supportAttachment_MAR_4_blocks_artillery" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="marine:marine_2:marine_3:marine_4:marine_5"/>
      <option name="side" value="offence"/>
      <option name="bonus" value="2"/>
      <option name="number" value="999"/>
      <option name="faction" value="allied"/>
      <option name="dice" value="strength"/>
      <option name="bonusType" value="artillery"/>
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="supportAttachment_MAR_4_blocks_artillery_2" attachTo="surf" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="marine:marine_2:marine_3:marine_4:marine_5"/>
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
    <attachment name="triggerAttachment_Set_movementCostModifier" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="when" value="before:germansLandingCombatMove"/>
      <option name="territoryEffects" value="Coast"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="movementCostModifier" count="-reset-99:infantry:mech_infantry:artillery:armour:aaGun:marine:marine_2:marine_3:marine_4:marine_5"/>
    </attachment>
    <attachment name="triggerAttachment_Set_movementCostModifier_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="territoryEffects" value="Coast"/>
      <option name="territoryEffectAttachmentName" value="TerritoryEffectAttachment" count="territoryEffectAttachment"/>
      <option name="territoryEffectProperty" value="movementCostModifier" count="-reset-0:infantry:mech_infantry:artillery:armour:aaGun:marine:marine_2:marine_3:marine_4:marine_5"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canNotMoveDuringCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansLandingCombatMove"/>
      <option name="when" value="after:germansLandingCombatMove"/>
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:marine:marine_2:marine_3:marine_4:marine_5"/>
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
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun:marine:marine_2:marine_3:marine_4:marine_5"/>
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
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:marine:marine_2:marine_3:marine_4:marine_5" count="1"/>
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
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:aaGun:marine:marine_2:marine_3:marine_4:marine_5"/>
      <option name="unitProperty" value="canInvadeOnlyFrom" count="none"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Computer__Germans:conditionAttachment_Any_Has_transport__Germans -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_canInvadeOnlyFrom_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansCombatMove: when=before:germansCombatMove; activateTrigger=triggerAttachment_Set_canInvadeOnlyFrom_2__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_Marine_division_is_split__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Always" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians__russiansNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans__germansNonCombatMove" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Marine_division_is_split__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansNonCombatMove: when=before:germansNonCombatMove; activateTrigger=triggerAttachment_Marine_division_is_split__Germans:1:false:false:true:false -->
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
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:marine:marine_2:marine_3:marine_4:marine_5" count="1"/>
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
    <attachment name="triggerAttachment_House_rules_3__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="triggerAttachment_House_rules_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_surf_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_surf:1:false:false:false:false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_The_usual_purchases" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <attachment name="conditionAttachment_Has_units_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Baltic Sea Zone" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:marine:marine_2:marine_3:marine_4:marine_5" count="1"/>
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
      <option name="unitType" value="infantry:mech_infantry:artillery:armour:fighter:transport:submarine:carrier:battleship:marine:marine_2:marine_3:marine_4:marine_5"/>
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
    <attachment name="triggerAttachment_House_rules_6__Russians__russiansLandingCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansLandingCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Landings_3__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansLandingCombatMove: when=before:germansLandingCombatMove; activateTrigger=triggerAttachment_Landings_3__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_buyMarine_5Replacement_on_sale__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Russians__russiansPurchase" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Germans__germansPurchase" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_7__Russians__russiansPurchase" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarineReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_5Replacement_on_sale__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansPurchase: when=before:germansPurchase; activateTrigger=triggerAttachment_buyMarine_off_sale__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_buyMarine_2_off_sale__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_buyMarine_3_on_sale__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_buyMarine_4_on_sale__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_buyMarine_5_on_sale__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_buyMarineReplacement_on_sale__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_buyMarine_2Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_buyMarine_3Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_buyMarine_4Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_buyMarine_5Replacement_on_sale__Germans:1:false:false:true:false -->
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
    <attachment name="triggerAttachment_House_rules_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
