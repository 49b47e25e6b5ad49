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
    <attachment name="conditionAttachment_Has_units__Russians_FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Neutral"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
      <option name="unitPresence" value="factory_minor" count="1"/>
    </attachment>
    <!-- likewise Russians_FactoryMajor: unitPresence[2]=factory_major -->
    <!-- likewise Russians_FactoryUpgrade: unitPresence[2]=factory_upgrade -->
    <!-- likewise Russians_Airfield: unitPresence[2]=airfield -->
    <!-- likewise Russians_Harbour: unitPresence[2]=harbour -->
    <!-- likewise Germans_FactoryMinor: players=Germans:Neutral; unitPresence[2]=factory_minor -->
    <!-- likewise Germans_FactoryMajor: unitPresence[2]=factory_major -->
    <!-- likewise Germans_FactoryUpgrade: unitPresence[2]=factory_upgrade -->
    <!-- likewise Germans_Airfield: unitPresence[2]=airfield -->
    <!-- likewise Germans_Harbour: unitPresence[2]=harbour -->
    <attachment name="conditionAttachment_Burnt__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise FactoryMajor:  -->
    <!-- likewise FactoryUpgrade:  -->
    <!-- likewise Airfield:  -->
    <!-- likewise Harbour:  -->
    <attachment name="conditionAttachment_Not_Burnt__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Burnt__FactoryMinor"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise FactoryMajor: conditions=conditionAttachment_Burnt__FactoryMajor -->
    <!-- likewise FactoryUpgrade: conditions=conditionAttachment_Burnt__FactoryUpgrade -->
    <!-- likewise Airfield: conditions=conditionAttachment_Burnt__Airfield -->
    <!-- likewise Harbour: conditions=conditionAttachment_Burnt__Harbour -->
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
    <attachment name="conditionAttachment_Burnt_2__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise FactoryMajor:  -->
    <!-- likewise FactoryUpgrade:  -->
    <!-- likewise Airfield:  -->
    <!-- likewise Harbour:  -->
    <attachment name="triggerAttachment_Burnt_on__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt__FactoryMinor"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=conditionAttachment_Burnt__FactoryMajor -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=conditionAttachment_Burnt__FactoryUpgrade -->
    <!-- likewise Airfield: playerAttachmentName.count=conditionAttachment_Burnt__Airfield -->
    <!-- likewise Harbour: playerAttachmentName.count=conditionAttachment_Burnt__Harbour -->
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
    <attachment name="triggerAttachment_Damage_6__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_6__FactoryMinor"/>
    </attachment>
    <!-- likewise FactoryMajor: notification=HR_Damage_6__FactoryMajor -->
    <!-- likewise FactoryUpgrade: notification=HR_Damage_6__FactoryUpgrade -->
    <!-- likewise Airfield: notification=HR_Damage_6__Airfield -->
    <!-- likewise Harbour: notification=HR_Damage_6__Harbour -->
    <attachment name="triggerAttachment_Damage_is_6__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_minor"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="6"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_6__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: unitType=factory_major; activateTrigger=triggerAttachment_Damage_6__FactoryMajor:1:false:false:false:false -->
    <!-- likewise FactoryUpgrade: unitType=factory_upgrade; activateTrigger=triggerAttachment_Damage_6__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Airfield: unitType=airfield; activateTrigger=triggerAttachment_Damage_6__Airfield:1:false:false:false:false -->
    <!-- likewise Harbour: unitType=harbour; activateTrigger=triggerAttachment_Damage_6__Harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="5"/>
    </attachment>
    <!-- likewise FactoryUpgrade: unitType=factory_upgrade -->
    <!-- likewise FactoryMinor: unitType=factory_minor -->
    <!-- likewise Airfield: unitType=airfield -->
    <!-- likewise Harbour: unitType=harbour -->
    <attachment name="triggerAttachment_Damage_5__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_5__FactoryMinor"/>
    </attachment>
    <!-- likewise FactoryMajor: notification=HR_Damage_5__FactoryMajor -->
    <!-- likewise FactoryUpgrade: notification=HR_Damage_5__FactoryUpgrade -->
    <!-- likewise Airfield: notification=HR_Damage_5__Airfield -->
    <!-- likewise Harbour: notification=HR_Damage_5__Harbour -->
    <attachment name="triggerAttachment_Damage_odds_1_in_2_of_a_5_roll__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_6__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage__FactoryMinor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_5__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_6__FactoryMajor; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage__FactoryMajor:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_5__FactoryMajor:1:false:false:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_6__FactoryUpgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_5__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_6__Airfield; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage__Airfield:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_5__Airfield:1:false:false:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_6__Harbour; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage__Harbour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_5__Harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_is_5_to_6__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_6__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_1_in_2_of_a_5_roll__FactoryMinor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_6__FactoryMinor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_6__FactoryMajor; activateTrigger=triggerAttachment_Damage_odds_1_in_2_of_a_5_roll__FactoryMajor:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_6__FactoryMajor:1:false:true:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_6__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_odds_1_in_2_of_a_5_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_6__FactoryUpgrade:1:false:true:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_6__Airfield; activateTrigger=triggerAttachment_Damage_odds_1_in_2_of_a_5_roll__Airfield:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_6__Airfield:1:false:true:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_6__Harbour; activateTrigger=triggerAttachment_Damage_odds_1_in_2_of_a_5_roll__Harbour:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_6__Harbour:1:false:true:false:false -->
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="4"/>
    </attachment>
    <!-- likewise FactoryUpgrade: unitType=factory_upgrade -->
    <!-- likewise FactoryMinor: unitType=factory_minor -->
    <!-- likewise Airfield: unitType=airfield -->
    <!-- likewise Harbour: unitType=harbour -->
    <attachment name="triggerAttachment_Damage_4__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_4__FactoryMinor"/>
    </attachment>
    <!-- likewise FactoryMajor: notification=HR_Damage_4__FactoryMajor -->
    <!-- likewise FactoryUpgrade: notification=HR_Damage_4__FactoryUpgrade -->
    <!-- likewise Airfield: notification=HR_Damage_4__Airfield -->
    <!-- likewise Harbour: notification=HR_Damage_4__Harbour -->
    <attachment name="triggerAttachment_Damage_odds_1_in_3_of_a_4_roll__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_5_to_6__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_2__FactoryMinor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_4__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_5_to_6__FactoryMajor; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_2__FactoryMajor:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_4__FactoryMajor:1:false:false:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_5_to_6__FactoryUpgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_2__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_4__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_5_to_6__Airfield; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_2__Airfield:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_4__Airfield:1:false:false:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_5_to_6__Harbour; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_2__Harbour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_4__Harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_is_4_to_6__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_5_to_6__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_1_in_3_of_a_4_roll__FactoryMinor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_5_to_6__FactoryMinor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_5_to_6__FactoryMajor; activateTrigger=triggerAttachment_Damage_odds_1_in_3_of_a_4_roll__FactoryMajor:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_5_to_6__FactoryMajor:1:false:true:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_5_to_6__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_odds_1_in_3_of_a_4_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_5_to_6__FactoryUpgrade:1:false:true:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_5_to_6__Airfield; activateTrigger=triggerAttachment_Damage_odds_1_in_3_of_a_4_roll__Airfield:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_5_to_6__Airfield:1:false:true:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_5_to_6__Harbour; activateTrigger=triggerAttachment_Damage_odds_1_in_3_of_a_4_roll__Harbour:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_5_to_6__Harbour:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_3__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_3__FactoryMinor"/>
    </attachment>
    <!-- likewise FactoryMajor: notification=HR_Damage_3__FactoryMajor -->
    <!-- likewise FactoryUpgrade: notification=HR_Damage_3__FactoryUpgrade -->
    <!-- likewise Airfield: notification=HR_Damage_3__Airfield -->
    <!-- likewise Harbour: notification=HR_Damage_3__Harbour -->
    <attachment name="triggerAttachment_Damage_is_3__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_minor"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="3"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_3__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: unitType=factory_major; activateTrigger=triggerAttachment_Damage_3__FactoryMajor:1:false:false:false:false -->
    <!-- likewise FactoryUpgrade: unitType=factory_upgrade; activateTrigger=triggerAttachment_Damage_3__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Airfield: unitType=airfield; activateTrigger=triggerAttachment_Damage_3__Airfield:1:false:false:false:false -->
    <!-- likewise Harbour: unitType=harbour; activateTrigger=triggerAttachment_Damage_3__Harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage_3__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="2"/>
    </attachment>
    <!-- likewise FactoryUpgrade: unitType=factory_upgrade -->
    <!-- likewise FactoryMinor: unitType=factory_minor -->
    <!-- likewise Airfield: unitType=airfield -->
    <!-- likewise Harbour: unitType=harbour -->
    <attachment name="triggerAttachment_Damage_2__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_2__FactoryMinor"/>
    </attachment>
    <!-- likewise FactoryMajor: notification=HR_Damage_2__FactoryMajor -->
    <!-- likewise FactoryUpgrade: notification=HR_Damage_2__FactoryUpgrade -->
    <!-- likewise Airfield: notification=HR_Damage_2__Airfield -->
    <!-- likewise Harbour: notification=HR_Damage_2__Harbour -->
    <attachment name="triggerAttachment_Damage_odds_1_in_2_of_a_2_roll__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_3__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_3__FactoryMinor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_2__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_3__FactoryMajor; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_3__FactoryMajor:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_2__FactoryMajor:1:false:false:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_3__FactoryUpgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_3__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_2__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_3__Airfield; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_3__Airfield:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_2__Airfield:1:false:false:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_3__Harbour; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_3__Harbour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_2__Harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_is_2_to_3__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_3__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_1_in_2_of_a_2_roll__FactoryMinor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_3__FactoryMinor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_3__FactoryMajor; activateTrigger=triggerAttachment_Damage_odds_1_in_2_of_a_2_roll__FactoryMajor:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_3__FactoryMajor:1:false:true:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_3__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_odds_1_in_2_of_a_2_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_3__FactoryUpgrade:1:false:true:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_3__Airfield; activateTrigger=triggerAttachment_Damage_odds_1_in_2_of_a_2_roll__Airfield:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_3__Airfield:1:false:true:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_3__Harbour; activateTrigger=triggerAttachment_Damage_odds_1_in_2_of_a_2_roll__Harbour:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_3__Harbour:1:false:true:false:false -->
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage_4__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="1"/>
    </attachment>
    <!-- likewise FactoryUpgrade: unitType=factory_upgrade -->
    <!-- likewise FactoryMinor: unitType=factory_minor -->
    <!-- likewise Airfield: unitType=airfield -->
    <!-- likewise Harbour: unitType=harbour -->
    <attachment name="triggerAttachment_Damage_1__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_1__FactoryMinor"/>
    </attachment>
    <!-- likewise FactoryMajor: notification=HR_Damage_1__FactoryMajor -->
    <!-- likewise FactoryUpgrade: notification=HR_Damage_1__FactoryUpgrade -->
    <!-- likewise Airfield: notification=HR_Damage_1__Airfield -->
    <!-- likewise Harbour: notification=HR_Damage_1__Harbour -->
    <attachment name="triggerAttachment_Damage_odds_1_in_3_of_a_1_roll__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_2_to_3__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_4__FactoryMinor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_1__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_2_to_3__FactoryMajor; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_4__FactoryMajor:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_1__FactoryMajor:1:false:false:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_2_to_3__FactoryUpgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_4__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_1__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_2_to_3__Airfield; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_4__Airfield:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_1__Airfield:1:false:false:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_2_to_3__Harbour; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_4__Harbour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_1__Harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_is_rolled__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_2_to_3__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_1_in_3_of_a_1_roll__FactoryMinor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_2_to_3__FactoryMinor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_2_to_3__FactoryMajor; activateTrigger=triggerAttachment_Damage_odds_1_in_3_of_a_1_roll__FactoryMajor:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_2_to_3__FactoryMajor:1:false:true:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_2_to_3__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_odds_1_in_3_of_a_1_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_2_to_3__FactoryUpgrade:1:false:true:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_2_to_3__Airfield; activateTrigger=triggerAttachment_Damage_odds_1_in_3_of_a_1_roll__Airfield:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_2_to_3__Airfield:1:false:true:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_2_to_3__Harbour; activateTrigger=triggerAttachment_Damage_odds_1_in_3_of_a_1_roll__Harbour:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_2_to_3__Harbour:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_odds_3_in_6_of_a_1_to_3_roll__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_4_to_6__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_rolled__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_4_to_6__FactoryMajor; activateTrigger=triggerAttachment_Damage_is_rolled__FactoryMajor:1:false:false:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_4_to_6__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_is_rolled__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_4_to_6__Airfield; activateTrigger=triggerAttachment_Damage_is_rolled__Airfield:1:false:false:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_4_to_6__Harbour; activateTrigger=triggerAttachment_Damage_is_rolled__Harbour:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_is_rolled_2__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_is_4_to_6__FactoryMinor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_odds_3_in_6_of_a_1_to_3_roll__FactoryMinor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_4_to_6__FactoryMinor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=triggerAttachment_Damage_is_4_to_6__FactoryMajor; activateTrigger=triggerAttachment_Damage_odds_3_in_6_of_a_1_to_3_roll__FactoryMajor:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_4_to_6__FactoryMajor:1:false:true:false:false -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_is_4_to_6__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_odds_3_in_6_of_a_1_to_3_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_4_to_6__FactoryUpgrade:1:false:true:false:false -->
    <!-- likewise Airfield: playerAttachmentName.count=triggerAttachment_Damage_is_4_to_6__Airfield; activateTrigger=triggerAttachment_Damage_odds_3_in_6_of_a_1_to_3_roll__Airfield:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_4_to_6__Airfield:1:false:true:false:false -->
    <!-- likewise Harbour: playerAttachmentName.count=triggerAttachment_Damage_is_4_to_6__Harbour; activateTrigger=triggerAttachment_Damage_odds_3_in_6_of_a_1_to_3_roll__Harbour:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_is_4_to_6__Harbour:1:false:true:false:false -->
    <attachment name="conditionAttachment_Has_burn_target_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="burn_target" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_Fire__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="Russia"/>
      <option name="territoryProperty" value="capital" count="-reset-"/>
      <option name="changeOwnership" value="Russia:Russians:Neutral:true"/>
      <option name="changeOwnership" value="Russia:Neutral:Russians:false"/>
      <option name="changeOwnership" value="Russia:Germans:Neutral:true"/>
      <option name="changeOwnership" value="Russia:Neutral:Germans:false"/>
    </attachment>
    <attachment name="triggerAttachment_Fire__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="changeOwnership" value="Karelia:Russians:Neutral:true"/>
      <option name="changeOwnership" value="Karelia:Neutral:Russians:false"/>
      <option name="changeOwnership" value="Karelia:Germans:Neutral:true"/>
      <option name="changeOwnership" value="Karelia:Neutral:Germans:false"/>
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
    <attachment name="triggerAttachment_Fire__Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Norway"/>
      <option name="when" value="before:never"/>
      <option name="changeOwnership" value="Norway:Russians:Neutral:true"/>
      <option name="changeOwnership" value="Norway:Neutral:Russians:false"/>
      <option name="changeOwnership" value="Norway:Germans:Neutral:true"/>
      <option name="changeOwnership" value="Norway:Neutral:Germans:false"/>
    </attachment>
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
    <attachment name="triggerAttachment_Burn_finds_its_place" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Fire__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__America:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_minor:factory_major:factory_upgrade:airfield:harbour"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="Russia"/>
      <option name="territoryProperty" value="capital" count="Russians"/>
      <option name="changeOwnership" value="Russia:Russians:Russians:true"/>
      <option name="changeOwnership" value="Russia:Germans:Germans:true"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Karelia"/>
      <option name="when" value="before:never"/>
      <option name="changeOwnership" value="Karelia:Russians:Russians:true"/>
      <option name="changeOwnership" value="Karelia:Germans:Germans:true"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Germany"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="Germany"/>
      <option name="territoryProperty" value="capital" count="Germans"/>
      <option name="changeOwnership" value="Germany:Russians:Russians:true"/>
      <option name="changeOwnership" value="Germany:Germans:Germans:true"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__Norway"/>
      <option name="when" value="before:never"/>
      <option name="changeOwnership" value="Norway:Russians:Russians:true"/>
      <option name="changeOwnership" value="Norway:Germans:Germans:true"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_burn_target_2__America"/>
      <option name="when" value="before:never"/>
      <option name="territories" value="America"/>
      <option name="territoryProperty" value="capital" count="Americans"/>
      <option name="changeOwnership" value="America:Russians:Russians:true"/>
      <option name="changeOwnership" value="America:Americans:Americans:true"/>
    </attachment>
    <attachment name="triggerAttachment_Burn_finds_its_place_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__America:1:false:false:true:false"/>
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
      <option name="activateTrigger" value="triggerAttachment_Burn_finds_its_place:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Burn_finds_its_place_2:1:false:false:false:false"/>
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
    <attachment name="triggerAttachment_Damage_6_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_6_2__FactoryMajor"/>
    </attachment>
    <!-- likewise FactoryUpgrade: notification=HR_Damage_6_2__FactoryUpgrade -->
    <attachment name="triggerAttachment_Damage_B_is_6__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="6"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_6_2__FactoryMajor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: unitType=factory_upgrade; activateTrigger=triggerAttachment_Damage_6_2__FactoryUpgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_5_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_5_2__FactoryMajor"/>
    </attachment>
    <!-- likewise FactoryUpgrade: notification=HR_Damage_5_2__FactoryUpgrade -->
    <attachment name="triggerAttachment_Damage_B_odds_1_in_2_of_a_5_roll__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_6__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage__FactoryMajor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_5_2__FactoryMajor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_6__FactoryUpgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_5_2__FactoryUpgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_5_to_6__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_6__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_1_in_2_of_a_5_roll__FactoryMajor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_6__FactoryMajor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_6__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_B_odds_1_in_2_of_a_5_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_6__FactoryUpgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_4_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_4_2__FactoryMajor"/>
    </attachment>
    <!-- likewise FactoryUpgrade: notification=HR_Damage_4_2__FactoryUpgrade -->
    <attachment name="triggerAttachment_Damage_B_odds_1_in_3_of_a_4_roll__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_5_to_6__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_2__FactoryMajor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_4_2__FactoryMajor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_5_to_6__FactoryUpgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_2__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_4_2__FactoryUpgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_4_to_6__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_5_to_6__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_1_in_3_of_a_4_roll__FactoryMajor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_5_to_6__FactoryMajor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_5_to_6__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_B_odds_1_in_3_of_a_4_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_5_to_6__FactoryUpgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_3_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_3_2__FactoryMajor"/>
    </attachment>
    <!-- likewise FactoryUpgrade: notification=HR_Damage_3_2__FactoryUpgrade -->
    <attachment name="triggerAttachment_Damage_B_is_3__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="3"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_3_2__FactoryMajor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: unitType=factory_upgrade; activateTrigger=triggerAttachment_Damage_3_2__FactoryUpgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_2_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_2_2__FactoryMajor"/>
    </attachment>
    <!-- likewise FactoryUpgrade: notification=HR_Damage_2_2__FactoryUpgrade -->
    <attachment name="triggerAttachment_Damage_B_odds_1_in_2_of_a_2_roll__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_3__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_3__FactoryMajor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_2_2__FactoryMajor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_3__FactoryUpgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_3__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_2_2__FactoryUpgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_2_to_3__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_3__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_1_in_2_of_a_2_roll__FactoryMajor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_3__FactoryMajor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_3__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_B_odds_1_in_2_of_a_2_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_3__FactoryUpgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_1_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_Damage_1_2__FactoryMajor"/>
    </attachment>
    <!-- likewise FactoryUpgrade: notification=HR_Damage_1_2__FactoryUpgrade -->
    <attachment name="triggerAttachment_Damage_B_odds_1_in_3_of_a_1_roll__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="40:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_2_to_3__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_4__FactoryMajor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_1_2__FactoryMajor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_2_to_3__FactoryUpgrade; activateTrigger=triggerAttachment_Set_whenCapturedSustainsDamage_4__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Damage_1_2__FactoryUpgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_rolled__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_2_to_3__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_1_in_3_of_a_1_roll__FactoryMajor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_2_to_3__FactoryMajor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_2_to_3__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_B_odds_1_in_3_of_a_1_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_2_to_3__FactoryUpgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Damage_B_odds_3_in_6_of_a_1_to_3_roll__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="60:120"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_4_to_6__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_rolled__FactoryMajor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_4_to_6__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_B_is_rolled__FactoryUpgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Damage_B_is_rolled_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Damage_B_is_4_to_6__FactoryMajor"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_odds_3_in_6_of_a_1_to_3_roll__FactoryMajor:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_4_to_6__FactoryMajor:1:false:true:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=triggerAttachment_Damage_B_is_4_to_6__FactoryUpgrade; activateTrigger=triggerAttachment_Damage_B_odds_3_in_6_of_a_1_to_3_roll__FactoryUpgrade:1:false:false:false:true; activateTrigger[2]=triggerAttachment_Damage_B_is_4_to_6__FactoryUpgrade:1:false:true:false:false -->
    <attachment name="triggerAttachment_Scorch_finds_its_place" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Fire__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Fire__America:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Scorch_finds_its_place_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__America:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Burnt_on_2__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt_2__FactoryMinor"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_on__FactoryMinor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_rolled_2__FactoryMinor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Burn:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Burnt_on_2__FactoryMajor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt_2__FactoryMajor"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_on__FactoryMajor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_rolled_2__FactoryMajor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Burn:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_B_is_rolled_2__FactoryMajor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch_finds_its_place:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_5:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch_finds_its_place_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_back:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=conditionAttachment_Burnt_2__FactoryUpgrade; activateTrigger=triggerAttachment_Burnt_on__FactoryUpgrade:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Damage_is_rolled_2__FactoryUpgrade:1:false:false:false:false; activateTrigger[6]=triggerAttachment_Damage_B_is_rolled_2__FactoryUpgrade:1:false:false:false:false -->
    <attachment name="triggerAttachment_Burnt_on_2__Airfield" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt_2__Airfield"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_on__Airfield:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Damage_is_rolled_2__Airfield:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Burn:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Harbour: playerAttachmentName.count=conditionAttachment_Burnt_2__Harbour; activateTrigger=triggerAttachment_Burnt_on__Harbour:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Damage_is_rolled_2__Harbour:1:false:false:false:false -->
    <attachment name="userActionAttachment_Burn__Russians_FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Burn__FactoryMinor"/>
      <option name="attemptsPerTurn" value="999"/>
      <option name="conditions" value="conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Russians_FactoryMinor:conditionAttachment_Not_Burnt__FactoryMinor:conditionAttachment_Any_Not_Fires_1__Russians:conditionAttachment_Any_Not_Fires_2__Russians:conditionAttachment_Any_Not_Fires_3__Russians:conditionAttachment_Any_Not_Fires_4__Russians:conditionAttachment_Any_Not_Fires_5__Russians:conditionAttachment_Any_Not_Fires_6__Russians:conditionAttachment_Any_Not_Fires_7__Russians:conditionAttachment_Any_Not_Fires_8__Russians"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_on_2__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_FactoryMajor: text=HR_Burn__FactoryMajor; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Russians_FactoryMajor:conditionAttachment_Not_Burnt__FactoryMajor:conditionAttachment_Any_Not_Fires_1__Russians:conditionAttachment_Any_Not_Fires_2__Russians:conditionAttachment_Any_Not_Fires_3__Russians:conditionAttachment_Any_Not_Fires_4__Russians:conditionAttachment_Any_Not_Fires_5__Russians:conditionAttachment_Any_Not_Fires_6__Russians:conditionAttachment_Any_Not_Fires_7__Russians:conditionAttachment_Any_Not_Fires_8__Russians; activateTrigger=triggerAttachment_Burnt_on_2__FactoryMajor:1:false:false:false:false -->
    <!-- likewise Russians_FactoryUpgrade: text=HR_Burn__FactoryUpgrade; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Russians_FactoryUpgrade:conditionAttachment_Not_Burnt__FactoryUpgrade:conditionAttachment_Any_Not_Fires_1__Russians:conditionAttachment_Any_Not_Fires_2__Russians:conditionAttachment_Any_Not_Fires_3__Russians:conditionAttachment_Any_Not_Fires_4__Russians:conditionAttachment_Any_Not_Fires_5__Russians:conditionAttachment_Any_Not_Fires_6__Russians:conditionAttachment_Any_Not_Fires_7__Russians:conditionAttachment_Any_Not_Fires_8__Russians; activateTrigger=triggerAttachment_Burnt_on_2__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Russians_Airfield: text=HR_Burn__Airfield; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Russians_Airfield:conditionAttachment_Not_Burnt__Airfield:conditionAttachment_Any_Not_Fires_1__Russians:conditionAttachment_Any_Not_Fires_2__Russians:conditionAttachment_Any_Not_Fires_3__Russians:conditionAttachment_Any_Not_Fires_4__Russians:conditionAttachment_Any_Not_Fires_5__Russians:conditionAttachment_Any_Not_Fires_6__Russians:conditionAttachment_Any_Not_Fires_7__Russians:conditionAttachment_Any_Not_Fires_8__Russians; activateTrigger=triggerAttachment_Burnt_on_2__Airfield:1:false:false:false:false -->
    <!-- likewise Russians_Harbour: text=HR_Burn__Harbour; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Russians_Harbour:conditionAttachment_Not_Burnt__Harbour:conditionAttachment_Any_Not_Fires_1__Russians:conditionAttachment_Any_Not_Fires_2__Russians:conditionAttachment_Any_Not_Fires_3__Russians:conditionAttachment_Any_Not_Fires_4__Russians:conditionAttachment_Any_Not_Fires_5__Russians:conditionAttachment_Any_Not_Fires_6__Russians:conditionAttachment_Any_Not_Fires_7__Russians:conditionAttachment_Any_Not_Fires_8__Russians; activateTrigger=triggerAttachment_Burnt_on_2__Harbour:1:false:false:false:false -->
    <!-- likewise Germans_FactoryMinor: attachTo=Germans; text=HR_Burn__FactoryMinor; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Germans_FactoryMinor:conditionAttachment_Not_Burnt__FactoryMinor:conditionAttachment_Any_Not_Fires_1__Germans:conditionAttachment_Any_Not_Fires_2__Germans:conditionAttachment_Any_Not_Fires_3__Germans:conditionAttachment_Any_Not_Fires_4__Germans:conditionAttachment_Any_Not_Fires_5__Germans:conditionAttachment_Any_Not_Fires_6__Germans:conditionAttachment_Any_Not_Fires_7__Germans:conditionAttachment_Any_Not_Fires_8__Germans; activateTrigger=triggerAttachment_Burnt_on_2__FactoryMinor:1:false:false:false:false -->
    <!-- likewise Germans_FactoryMajor: text=HR_Burn__FactoryMajor; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Germans_FactoryMajor:conditionAttachment_Not_Burnt__FactoryMajor:conditionAttachment_Any_Not_Fires_1__Germans:conditionAttachment_Any_Not_Fires_2__Germans:conditionAttachment_Any_Not_Fires_3__Germans:conditionAttachment_Any_Not_Fires_4__Germans:conditionAttachment_Any_Not_Fires_5__Germans:conditionAttachment_Any_Not_Fires_6__Germans:conditionAttachment_Any_Not_Fires_7__Germans:conditionAttachment_Any_Not_Fires_8__Germans; activateTrigger=triggerAttachment_Burnt_on_2__FactoryMajor:1:false:false:false:false -->
    <!-- likewise Germans_FactoryUpgrade: text=HR_Burn__FactoryUpgrade; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Germans_FactoryUpgrade:conditionAttachment_Not_Burnt__FactoryUpgrade:conditionAttachment_Any_Not_Fires_1__Germans:conditionAttachment_Any_Not_Fires_2__Germans:conditionAttachment_Any_Not_Fires_3__Germans:conditionAttachment_Any_Not_Fires_4__Germans:conditionAttachment_Any_Not_Fires_5__Germans:conditionAttachment_Any_Not_Fires_6__Germans:conditionAttachment_Any_Not_Fires_7__Germans:conditionAttachment_Any_Not_Fires_8__Germans; activateTrigger=triggerAttachment_Burnt_on_2__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Germans_Airfield: text=HR_Burn__Airfield; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Germans_Airfield:conditionAttachment_Not_Burnt__Airfield:conditionAttachment_Any_Not_Fires_1__Germans:conditionAttachment_Any_Not_Fires_2__Germans:conditionAttachment_Any_Not_Fires_3__Germans:conditionAttachment_Any_Not_Fires_4__Germans:conditionAttachment_Any_Not_Fires_5__Germans:conditionAttachment_Any_Not_Fires_6__Germans:conditionAttachment_Any_Not_Fires_7__Germans:conditionAttachment_Any_Not_Fires_8__Germans; activateTrigger=triggerAttachment_Burnt_on_2__Airfield:1:false:false:false:false -->
    <!-- likewise Germans_Harbour: text=HR_Burn__Harbour; conditions=conditionAttachment_Has_burn_target:conditionAttachment_Has_units__Germans_Harbour:conditionAttachment_Not_Burnt__Harbour:conditionAttachment_Any_Not_Fires_1__Germans:conditionAttachment_Any_Not_Fires_2__Germans:conditionAttachment_Any_Not_Fires_3__Germans:conditionAttachment_Any_Not_Fires_4__Germans:conditionAttachment_Any_Not_Fires_5__Germans:conditionAttachment_Any_Not_Fires_6__Germans:conditionAttachment_Any_Not_Fires_7__Germans:conditionAttachment_Any_Not_Fires_8__Germans; activateTrigger=triggerAttachment_Burnt_on_2__Harbour:1:false:false:false:false -->
    <attachment name="conditionAttachment_Holds__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directOwnershipTerritories=Karelia -->
    <!-- likewise Russians_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Russians_Norway: directOwnershipTerritories=Norway -->
    <!-- likewise Russians_America: directOwnershipTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; directOwnershipTerritories=Russia -->
    <!-- likewise Germans_Karelia: directOwnershipTerritories=Karelia -->
    <!-- likewise Germans_Germany: directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Norway: directOwnershipTerritories=Norway -->
    <attachment name="conditionAttachment_Has_units_10__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="factory_minor:factory_major:factory_upgrade:airfield:harbour" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <attachment name="conditionAttachment_Has_units_11__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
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
    <attachment name="triggerAttachment_Burnt_off__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt_2__FactoryMinor"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=conditionAttachment_Burnt_2__FactoryMajor -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=conditionAttachment_Burnt_2__FactoryUpgrade -->
    <!-- likewise Airfield: playerAttachmentName.count=conditionAttachment_Burnt_2__Airfield -->
    <!-- likewise Harbour: playerAttachmentName.count=conditionAttachment_Burnt_2__Harbour -->
    <attachment name="triggerAttachment_Burnt_off_2__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Burnt__FactoryMinor"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise FactoryMajor: playerAttachmentName.count=conditionAttachment_Burnt__FactoryMajor -->
    <!-- likewise FactoryUpgrade: playerAttachmentName.count=conditionAttachment_Burnt__FactoryUpgrade -->
    <!-- likewise Airfield: playerAttachmentName.count=conditionAttachment_Burnt__Airfield -->
    <!-- likewise Harbour: playerAttachmentName.count=conditionAttachment_Burnt__Harbour -->
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Scorch__FactoryMinor" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Burnt_2__FactoryMinor"/>
      <option name="when" value="before:never"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_off__FactoryMinor:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Burnt_off_2__FactoryMinor:1:false:false:false:false"/>
    </attachment>
    <!-- likewise FactoryMajor: conditions=conditionAttachment_Always:conditionAttachment_Burnt_2__FactoryMajor; activateTrigger=triggerAttachment_Burnt_off__FactoryMajor:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Burnt_off_2__FactoryMajor:1:false:false:false:false -->
    <!-- likewise FactoryUpgrade: conditions=conditionAttachment_Always:conditionAttachment_Burnt_2__FactoryUpgrade; activateTrigger=triggerAttachment_Burnt_off__FactoryUpgrade:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Burnt_off_2__FactoryUpgrade:1:false:false:false:false -->
    <!-- likewise Airfield: conditions=conditionAttachment_Always:conditionAttachment_Burnt_2__Airfield; activateTrigger=triggerAttachment_Burnt_off__Airfield:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Burnt_off_2__Airfield:1:false:false:false:false -->
    <!-- likewise Harbour: conditions=conditionAttachment_Always:conditionAttachment_Burnt_2__Harbour; activateTrigger=triggerAttachment_Burnt_off__Harbour:1:false:false:false:false; activateTrigger[2]=triggerAttachment_Burnt_off_2__Harbour:1:false:false:false:false -->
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
      <option name="activateTrigger" value="triggerAttachment_Scorch__FactoryMinor:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__FactoryMajor:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__FactoryUpgrade:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__Airfield:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch__Harbour:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_burn_target:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Put_burn_target__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:burn_target" count="1"/>
    </attachment>
    <!-- likewise Karelia: placement=Karelia:burn_target -->
    <!-- likewise Germany: placement=Germany:burn_target -->
    <!-- likewise Norway: placement=Norway:burn_target -->
    <!-- likewise America: placement=America:burn_target -->
    <attachment name="userActionAttachment_Scorch__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
      <option name="text" value="HR_Scorch__Russia"/>
      <option name="attemptsPerTurn" value="1"/>
      <option name="conditions" value="conditionAttachment_Holds__Russians_Russia:conditionAttachment_Has_units_10__Russians_Russia:conditionAttachment_Has_units_11__Russians_Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Scorch_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Put_burn_target__Russia:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Karelia: text=HR_Scorch__Karelia; conditions=conditionAttachment_Holds__Russians_Karelia:conditionAttachment_Has_units_10__Russians_Karelia:conditionAttachment_Has_units_11__Russians_Karelia; activateTrigger[2]=triggerAttachment_Put_burn_target__Karelia:1:false:false:false:false -->
    <!-- likewise Russians_Germany: text=HR_Scorch__Germany; conditions=conditionAttachment_Holds__Russians_Germany:conditionAttachment_Has_units_10__Russians_Germany:conditionAttachment_Has_units_11__Russians_Germany; activateTrigger[2]=triggerAttachment_Put_burn_target__Germany:1:false:false:false:false -->
    <!-- likewise Russians_Norway: text=HR_Scorch__Norway; conditions=conditionAttachment_Holds__Russians_Norway:conditionAttachment_Has_units_10__Russians_Norway:conditionAttachment_Has_units_11__Russians_Norway; activateTrigger[2]=triggerAttachment_Put_burn_target__Norway:1:false:false:false:false -->
    <!-- likewise Russians_America: text=HR_Scorch__America; conditions=conditionAttachment_Holds__Russians_America:conditionAttachment_Has_units_10__Russians_America:conditionAttachment_Has_units_11__Russians_America; activateTrigger[2]=triggerAttachment_Put_burn_target__America:1:false:false:false:false -->
    <!-- likewise Germans_Russia: attachTo=Germans; text=HR_Scorch__Russia; conditions=conditionAttachment_Holds__Germans_Russia:conditionAttachment_Has_units_10__Germans_Russia:conditionAttachment_Has_units_11__Germans_Russia; activateTrigger[2]=triggerAttachment_Put_burn_target__Russia:1:false:false:false:false -->
    <!-- likewise Germans_Karelia: text=HR_Scorch__Karelia; conditions=conditionAttachment_Holds__Germans_Karelia:conditionAttachment_Has_units_10__Germans_Karelia:conditionAttachment_Has_units_11__Germans_Karelia; activateTrigger[2]=triggerAttachment_Put_burn_target__Karelia:1:false:false:false:false -->
    <!-- likewise Germans_Germany: text=HR_Scorch__Germany; conditions=conditionAttachment_Holds__Germans_Germany:conditionAttachment_Has_units_10__Germans_Germany:conditionAttachment_Has_units_11__Germans_Germany; activateTrigger[2]=triggerAttachment_Put_burn_target__Germany:1:false:false:false:false -->
    <!-- likewise Germans_Norway: text=HR_Scorch__Norway; conditions=conditionAttachment_Holds__Germans_Norway:conditionAttachment_Has_units_10__Germans_Norway:conditionAttachment_Has_units_11__Germans_Norway; activateTrigger[2]=triggerAttachment_Put_burn_target__Norway:1:false:false:false:false -->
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
</game>
