<!-- What differs from the base.
  SE-1: approximate, action, listed-territories
  SE-2: triggers, condition, consequence
  SE-3: triggers, consequence
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="burn_target"/>
  </unitList>
  <gamePlay>
    <!-- unchanged up to <delegate name="endRound"> -->
    <delegate name="houseRuleActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Actions"/>
    <sequence>
      <!-- unchanged up to <step name="russiansPlace"> -->
      <step name="russiansAfterPlacementUserActions" delegate="houseRuleActions" player="Russians" display="Actions after place"/>
      <!-- unchanged up to <step name="germansPlace"> -->
      <step name="germansAfterPlacementUserActions" delegate="houseRuleActions" player="Germans" display="Actions after place"/>
    </sequence>
  </gamePlay>
  <attachmentList>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="burn_target" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_burn_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_power$:$hr_target$:$hr_value$" name="conditionAttachment_Has_units__@hr_power@__@hr_target@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_value@"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="@hr_target@" count="1"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="conditionAttachment_Burnt__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="conditionAttachment_Not_Burnt__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Burnt__@hr_target_2@"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Fires_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Fires_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="2"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Any_Not_Fires_1__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Fires_1:conditionAttachment_Has_units_2__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Fires_1:conditionAttachment_Has_units_2__Germans -->
    <attachment name="conditionAttachment_Fires_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Fires_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_2"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="3"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Any_Not_Fires_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Fires_2:conditionAttachment_Has_units_3__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Fires_2:conditionAttachment_Has_units_3__Germans -->
    <attachment name="conditionAttachment_Fires_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Fires_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_3"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="4"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Any_Not_Fires_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Fires_3:conditionAttachment_Has_units_4__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Fires_3:conditionAttachment_Has_units_4__Germans -->
    <attachment name="conditionAttachment_Fires_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Fires_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_4"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="5"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Any_Not_Fires_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Fires_4:conditionAttachment_Has_units_5__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Fires_4:conditionAttachment_Has_units_5__Germans -->
    <attachment name="conditionAttachment_Fires_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Fires_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_5"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="6"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Any_Not_Fires_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Fires_5:conditionAttachment_Has_units_6__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Fires_5:conditionAttachment_Has_units_6__Germans -->
    <attachment name="conditionAttachment_Fires_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Fires_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_6"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_7__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="7"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Any_Not_Fires_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Fires_6:conditionAttachment_Has_units_7__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Fires_6:conditionAttachment_Has_units_7__Germans -->
    <attachment name="conditionAttachment_Fires_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Fires_7" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_7"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="8"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Any_Not_Fires_7__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Fires_7:conditionAttachment_Has_units_8__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Fires_7:conditionAttachment_Has_units_8__Germans -->
    <attachment name="conditionAttachment_Fires_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Fires_8" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_8"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_9__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="9"/>
    </attachment>
    <!-- likewise Germans: players=Germans:Neutral -->
    <attachment name="conditionAttachment_Any_Not_Fires_8__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Fires_8:conditionAttachment_Has_units_9__Russians"/>
      <option name="conditionType" value="OR"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Fires_8:conditionAttachment_Has_units_9__Germans -->
    <attachment foreach="$hr_target_2$" name="conditionAttachment_Burnt_2__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Burnt_on__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt__@hr_target_2@"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_whenCapturedChangesInto" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major:factory_upgrade"/>
      <option name="unitProperty" value="whenCapturedChangesInto" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isInfrastructure" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="burn_target"/>
      <option name="unitProperty" value="isInfrastructure" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Capture_rules_are_held_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_minor:factory_major:factory_upgrade:airfield:harbour"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedChangesInto:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_isInfrastructure:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_6__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_6__@hr_target_2@"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_is_6__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="@hr_target_2@"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="6"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_6__@hr_target_2@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Set_whenCapturedSustainsDamage__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="@hr_target_2@"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="5"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_5__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_5__@hr_target_2@"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_odds_1_in_2_of_a_5_roll__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_6__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage__@hr_target_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_5__@hr_target_2@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_is_5_to_6__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_6__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_1_in_2_of_a_5_roll__@hr_target_2@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_6__@hr_target_2@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Set_whenCapturedSustainsDamage_2__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="@hr_target_2@"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="4"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_4__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_4__@hr_target_2@"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_odds_1_in_3_of_a_4_roll__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_5_to_6__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_2__@hr_target_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_4__@hr_target_2@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_is_4_to_6__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_5_to_6__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_1_in_3_of_a_4_roll__@hr_target_2@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_5_to_6__@hr_target_2@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_3__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_3__@hr_target_2@"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_is_3__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="@hr_target_2@"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="3"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_3__@hr_target_2@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Set_whenCapturedSustainsDamage_3__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="@hr_target_2@"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="2"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_2__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_2__@hr_target_2@"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_odds_1_in_2_of_a_2_roll__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_3__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_3__@hr_target_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_2__@hr_target_2@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_is_2_to_3__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_3__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_1_in_2_of_a_2_roll__@hr_target_2@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_3__@hr_target_2@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Set_whenCapturedSustainsDamage_4__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="@hr_target_2@"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="1"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_1__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_1__@hr_target_2@"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_odds_1_in_3_of_a_1_roll__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_2_to_3__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_4__@hr_target_2@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_1__@hr_target_2@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_is_rolled__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_2_to_3__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_1_in_3_of_a_1_roll__@hr_target_2@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_2_to_3__@hr_target_2@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_odds_3_in_6_of_a_1_to_3_roll__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_4_to_6__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_rolled__@hr_target_2@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Damage_is_rolled_2__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_4_to_6__@hr_target_2@"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_3_in_6_of_a_1_to_3_roll__@hr_target_2@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_4_to_6__@hr_target_2@:1:false:true:false:false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_burn_target_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Fire__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Germany"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="Germany"/>
      <option name="territoryProperty" value="capital" count="-reset-"/>
      <option name="changeOwnership" value="Germany:Russians:Neutral:true"/>
      <option name="changeOwnership" value="Germany:Neutral:Russians:false"/>
      <option name="changeOwnership" value="Germany:Germans:Neutral:true"/>
      <option name="changeOwnership" value="Germany:Neutral:Germans:false"/>
    </attachment>
    <!-- likewise Russia: conditions=conditionAttachment_Has_burn_target_2__Russia; territories=Russia; changeOwnership=Russia:Russians:Neutral:true; changeOwnership[2]=Russia:Neutral:Russians:false; changeOwnership[3]=Russia:Germans:Neutral:true; changeOwnership[4]=Russia:Neutral:Germans:false -->
    <attachment name="triggerAttachment_Fire__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="changeOwnership" value="Karelia:Russians:Neutral:true"/>
      <option name="changeOwnership" value="Karelia:Neutral:Russians:false"/>
      <option name="changeOwnership" value="Karelia:Germans:Neutral:true"/>
      <option name="changeOwnership" value="Karelia:Neutral:Germans:false"/>
    </attachment>
    <!-- likewise Norway: conditions=conditionAttachment_Has_burn_target_2__Norway; changeOwnership=Norway:Russians:Neutral:true; changeOwnership[2]=Norway:Neutral:Russians:false; changeOwnership[3]=Norway:Germans:Neutral:true; changeOwnership[4]=Norway:Neutral:Germans:false -->
    <attachment name="triggerAttachment_Fire__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__America"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="America"/>
      <option name="territoryProperty" value="capital" count="-reset-"/>
      <option name="changeOwnership" value="America:Russians:Neutral:true"/>
      <option name="changeOwnership" value="America:Neutral:Russians:false"/>
      <option name="changeOwnership" value="America:Americans:Neutral:true"/>
      <option name="changeOwnership" value="America:Neutral:Americans:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_minor:factory_major:factory_upgrade:airfield:harbour"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Germany"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="Germany"/>
      <option name="territoryProperty" value="capital" count="Germans"/>
      <option name="changeOwnership" value="Germany:Russians:Russians:true"/>
      <option name="changeOwnership" value="Germany:Germans:Germans:true"/>
    </attachment>
    <!-- likewise Russia: conditions=conditionAttachment_Has_burn_target_2__Russia; territories=Russia; territoryProperty.count=Russians; changeOwnership=Russia:Russians:Russians:true; changeOwnership[2]=Russia:Germans:Germans:true -->
    <attachment name="triggerAttachment_The_structures_return__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="changeOwnership" value="Karelia:Russians:Russians:true"/>
      <option name="changeOwnership" value="Karelia:Germans:Germans:true"/>
    </attachment>
    <!-- likewise Norway: conditions=conditionAttachment_Has_burn_target_2__Norway; changeOwnership=Norway:Russians:Russians:true; changeOwnership[2]=Norway:Germans:Germans:true -->
    <attachment name="triggerAttachment_The_structures_return__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__America"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="America"/>
      <option name="territoryProperty" value="capital" count="Americans"/>
      <option name="changeOwnership" value="America:Russians:Russians:true"/>
      <option name="changeOwnership" value="America:Americans:Americans:true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_whenCapturedChangesInto_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major:factory_upgrade"/>
      <option name="unitProperty" value="whenCapturedChangesInto" count="-reset-any:any:true:factory_minor:1"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isInfrastructure_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="burn_target"/>
      <option name="unitProperty" value="isInfrastructure" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Capture_rules_are_back" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_minor:factory_major:factory_upgrade:airfield:harbour"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedChangesInto_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_isInfrastructure_2:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_8_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_7"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_8"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_7_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_6"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_7"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_6_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_5"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_6"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_5_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_5"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_4_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_3"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_4"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_3_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_3"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_2_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_2"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_1_on" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_1"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Burn" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Fire__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_back:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_8_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_7_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_6_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_5_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_4_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_3_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_2_on:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_1_on:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Damage_6_2__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_6_2__factory_major"/>
    </attachment>
    <!-- likewise factory_upgrade: notification=HR_Damage_6_2__factory_upgrade -->
    <attachment name="triggerAttachment_Damage_B_is_6__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="6"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_6_2__factory_major:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: unitType=factory_upgrade; activateTrigger=triggerAttachment_Damage_6_2__factory_upgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_5_2__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_5_2__factory_major"/>
    </attachment>
    <!-- likewise factory_upgrade: notification=HR_Damage_5_2__factory_upgrade -->
    <attachment name="triggerAttachment_Damage_B_odds_1_in_2_of_a_5_roll__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_6__factory_major"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage__factory_major:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_5_2__factory_major:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_6__factory_upgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage__factory_upgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_5_2__factory_upgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_5_to_6__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_6__factory_major"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_1_in_2_of_a_5_roll__factory_major:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_6__factory_major:1:false:true:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_6__factory_upgrade; activateTrigger=triggerAttachment_Damage_B_odds_1_in_2_of_a_5_roll__factory_upgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_6__factory_upgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_4_2__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_4_2__factory_major"/>
    </attachment>
    <!-- likewise factory_upgrade: notification=HR_Damage_4_2__factory_upgrade -->
    <attachment name="triggerAttachment_Damage_B_odds_1_in_3_of_a_4_roll__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_5_to_6__factory_major"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_2__factory_major:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_4_2__factory_major:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_5_to_6__factory_upgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_2__factory_upgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_4_2__factory_upgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_4_to_6__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_5_to_6__factory_major"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_1_in_3_of_a_4_roll__factory_major:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_5_to_6__factory_major:1:false:true:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_5_to_6__factory_upgrade; activateTrigger=triggerAttachment_Damage_B_odds_1_in_3_of_a_4_roll__factory_upgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_5_to_6__factory_upgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_3_2__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_3_2__factory_major"/>
    </attachment>
    <!-- likewise factory_upgrade: notification=HR_Damage_3_2__factory_upgrade -->
    <attachment name="triggerAttachment_Damage_B_is_3__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="3"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_3_2__factory_major:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: unitType=factory_upgrade; activateTrigger=triggerAttachment_Damage_3_2__factory_upgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_2_2__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_2_2__factory_major"/>
    </attachment>
    <!-- likewise factory_upgrade: notification=HR_Damage_2_2__factory_upgrade -->
    <attachment name="triggerAttachment_Damage_B_odds_1_in_2_of_a_2_roll__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_3__factory_major"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_3__factory_major:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_2_2__factory_major:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_3__factory_upgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_3__factory_upgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_2_2__factory_upgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_2_to_3__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_3__factory_major"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_1_in_2_of_a_2_roll__factory_major:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_3__factory_major:1:false:true:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_3__factory_upgrade; activateTrigger=triggerAttachment_Damage_B_odds_1_in_2_of_a_2_roll__factory_upgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_3__factory_upgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_1_2__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_1_2__factory_major"/>
    </attachment>
    <!-- likewise factory_upgrade: notification=HR_Damage_1_2__factory_upgrade -->
    <attachment name="triggerAttachment_Damage_B_odds_1_in_3_of_a_1_roll__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_2_to_3__factory_major"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_4__factory_major:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_1_2__factory_major:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_2_to_3__factory_upgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_4__factory_upgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_1_2__factory_upgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_rolled__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_2_to_3__factory_major"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_1_in_3_of_a_1_roll__factory_major:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_2_to_3__factory_major:1:false:true:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_2_to_3__factory_upgrade; activateTrigger=triggerAttachment_Damage_B_odds_1_in_3_of_a_1_roll__factory_upgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_2_to_3__factory_upgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_B_odds_3_in_6_of_a_1_to_3_roll__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_4_to_6__factory_major"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_rolled__factory_major:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_4_to_6__factory_upgrade; activateTrigger=triggerAttachment_Damage_B_is_rolled__factory_upgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_rolled_2__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_4_to_6__factory_major"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_3_in_6_of_a_1_to_3_roll__factory_major:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_4_to_6__factory_major:1:false:true:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_4_to_6__factory_upgrade; activateTrigger=triggerAttachment_Damage_B_odds_3_in_6_of_a_1_to_3_roll__factory_upgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_4_to_6__factory_upgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Burnt_on_2__airfield" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt_2__airfield"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_on__airfield:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_rolled_2__airfield:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Burn:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_minor: playerAttachmentName.count=conditionAttachment_Burnt_2__factory_minor; activateTrigger=triggerAttachment_Burnt_on__factory_minor:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Damage_is_rolled_2__factory_minor:1:false:false:false:false -->
    <!-- likewise harbour: playerAttachmentName.count=conditionAttachment_Burnt_2__harbour; activateTrigger=triggerAttachment_Burnt_on__harbour:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Damage_is_rolled_2__harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Burnt_on_2__factory_major" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt_2__factory_major"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_on__factory_major:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_rolled_2__factory_major:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Burn:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_rolled_2__factory_major:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_back:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_upgrade: playerAttachmentName.count=conditionAttachment_Burnt_2__factory_upgrade; activateTrigger=triggerAttachment_Burnt_on__factory_upgrade:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Damage_is_rolled_2__factory_upgrade:1:false:false:false:false; activateTrigger[6]=triggerAttachment_Damage_B_is_rolled_2__factory_upgrade:1:false:false:false:false -->
    <attachment foreach="$hr_power$:$hr_target$" name="userActionAttachment_Burn__@hr_power@__@hr_target@" attachTo="@hr_power@" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Burn__@hr_target@"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_burn_target:conditionAttachment_Has_units__@hr_power@__@hr_target@:conditionAttachment_Not_Burnt__@hr_target@:conditionAttachment_Any_Not_Fires_1__@hr_power@:conditionAttachment_Any_Not_Fires_2__@hr_power@:conditionAttachment_Any_Not_Fires_3__@hr_power@:conditionAttachment_Any_Not_Fires_4__@hr_power@:conditionAttachment_Any_Not_Fires_5__@hr_power@:conditionAttachment_Any_Not_Fires_6__@hr_power@:conditionAttachment_Any_Not_Fires_7__@hr_power@:conditionAttachment_Any_Not_Fires_8__@hr_power@"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_on_2__@hr_target@:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Holds__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <!-- likewise Germans__@hr_place_2@: foreach=$hr_place_2$; players=Germans; directOwnershipTerritories=@hr_place_2@ -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_units_10__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="factory_minor:factory_major:factory_upgrade:airfield:harbour" count="1"/>
    </attachment>
    <!-- likewise Germans__@hr_place_2@: foreach=$hr_place_2$; players=Germans; directPresenceTerritories=@hr_place_2@ -->
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_units_11__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Germans__@hr_place_2@: foreach=$hr_place_2$; players=Germans; directPresenceTerritories=@hr_place_2@ -->
    <attachment name="triggerAttachment_Fires_1_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_1"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_2_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_2"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_2"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_3_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_3"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_3"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_4_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_4"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_4"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_5_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_5"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_5"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_6_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_6"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_6"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_7_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_7"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_7"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Fires_8_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Fires_8"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fires_8"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Burnt_off__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt_2__@hr_target_2@"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment foreach="$hr_target_2$" name="triggerAttachment_Burnt_off_2__@hr_target_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt__@hr_target_2@"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Scorch__factory_minor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Burnt_2__factory_minor"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_off__factory_minor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_off_2__factory_minor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise factory_major: conditions=conditionAttachment_Always:conditionAttachment_Burnt_2__factory_major; activateTrigger=triggerAttachment_Burnt_off__factory_major:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Burnt_off_2__factory_major:1:false:false:false:false -->
    <!-- likewise factory_upgrade: conditions=conditionAttachment_Always:conditionAttachment_Burnt_2__factory_upgrade; activateTrigger=triggerAttachment_Burnt_off__factory_upgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Burnt_off_2__factory_upgrade:1:false:false:false:false -->
    <!-- likewise airfield: conditions=conditionAttachment_Always:conditionAttachment_Burnt_2__airfield; activateTrigger=triggerAttachment_Burnt_off__airfield:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Burnt_off_2__airfield:1:false:false:false:false -->
    <!-- likewise harbour: conditions=conditionAttachment_Always:conditionAttachment_Burnt_2__harbour; activateTrigger=triggerAttachment_Burnt_off__harbour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Burnt_off_2__harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Take_burn_target" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="removeUnits" value="all:burn_target" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Scorch_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Fires_1_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_2_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_3_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_4_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_5_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_6_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_7_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fires_8_off:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__factory_minor:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__factory_major:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__factory_upgrade:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__airfield:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__harbour:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_burn_target:1:false:false:true:false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_Put_burn_target__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="@hr_place@:burn_target" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="userActionAttachment_Scorch__Russians__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Scorch__@hr_place@"/>
      <option name="attemptsPerTurn" value="1"/>
      <option name="conditions" value="conditionAttachment_Holds__Russians__@hr_place@:conditionAttachment_Has_units_10__Russians__@hr_place@:conditionAttachment_Has_units_11__Russians__@hr_place@"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_burn_target__@hr_place@:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans__@hr_place_2@: foreach=$hr_place_2$; attachTo=Germans; text=HR_Scorch__@hr_place_2@; conditions=conditionAttachment_Holds__Germans__@hr_place_2@:conditionAttachment_Has_units_10__Germans__@hr_place_2@:conditionAttachment_Has_units_11__Germans__@hr_place_2@; activateTrigger[2]=triggerAttachment_Put_burn_target__@hr_place_2@:1:false:false:false:false -->
    <attachment name="triggerAttachment_House_rules" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansAfterPlacementUserActions"/>
      <option name="when" value="after:germansAfterPlacementUserActions"/>
      <option name="activateTrigger" value="triggerAttachment_Take_burn_target:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <variableList>
    <variable name="hr_power">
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
    </variable>
    <variable name="hr_target">
      <element name="airfield"/>
      <element name="factory_major"/>
      <element name="factory_minor"/>
      <element name="factory_upgrade"/>
      <element name="harbour"/>
      <element name="airfield"/>
      <element name="factory_major"/>
      <element name="factory_minor"/>
      <element name="factory_upgrade"/>
      <element name="harbour"/>
    </variable>
    <variable name="hr_value">
      <element name="Germans:Neutral"/>
      <element name="Germans:Neutral"/>
      <element name="Germans:Neutral"/>
      <element name="Germans:Neutral"/>
      <element name="Germans:Neutral"/>
      <element name="Russians:Neutral"/>
      <element name="Russians:Neutral"/>
      <element name="Russians:Neutral"/>
      <element name="Russians:Neutral"/>
      <element name="Russians:Neutral"/>
    </variable>
    <variable name="hr_target_2">
      <element name="airfield"/>
      <element name="factory_major"/>
      <element name="factory_minor"/>
      <element name="factory_upgrade"/>
      <element name="harbour"/>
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
      <element name="Russia"/>
    </variable>
  </variableList>
</game>
