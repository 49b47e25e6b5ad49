<!-- What differs from the base.
  CD-1: approximate, any-raid-to-the-limit, event, stated-difference, listed-territories
  CD-2: approximate, any-raid-to-the-limit, event, stated-difference, listed-territories
  CD-3: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment foreach="$hr_place$" name="conditionAttachment_There_was_a_airfield__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_airfield__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="airfield" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_There_was_a_airfield__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__@hr_place@"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_There_was_a_airfield_on__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airfield__@hr_place@:conditionAttachment_Not_There_was_a_airfield__@hr_place@"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_There_was_a_airfield__@hr_place@"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_Has_airfield__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="airfield" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_There_was_a_airfield_off__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__@hr_place@:conditionAttachment_Not_Has_airfield__@hr_place@"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_There_was_a_airfield__@hr_place@"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_There_was_a_harbour__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Has_harbour__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="harbour" count="1"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_There_was_a_harbour__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__@hr_place@"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_There_was_a_harbour_on__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_harbour__@hr_place@:conditionAttachment_Not_There_was_a_harbour__@hr_place@"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_There_was_a_harbour__@hr_place@"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_Has_harbour__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="harbour" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_There_was_a_harbour_off__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__@hr_place@:conditionAttachment_Not_Has_harbour__@hr_place@"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_There_was_a_harbour__@hr_place@"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canDieFromReachingMaxDamage" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="unitType" value="airfield"/>
      <option name="unitProperty" value="canDieFromReachingMaxDamage" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canDieFromReachingMaxDamage_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="unitType" value="airfield"/>
      <option name="unitProperty" value="canDieFromReachingMaxDamage" count="false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canDieFromReachingMaxDamage_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="unitType" value="harbour"/>
      <option name="unitProperty" value="canDieFromReachingMaxDamage" count="true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_canDieFromReachingMaxDamage_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="unitType" value="harbour"/>
      <option name="unitProperty" value="canDieFromReachingMaxDamage" count="false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_Has_airfield_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="airfield" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__@hr_place@:conditionAttachment_Not_Has_airfield_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_airfield_has_taken_full_damage_so_a__@hr_place@"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_Has_harbour_2__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="harbour" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__@hr_place@:conditionAttachment_Not_Has_harbour_2__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_harbour_has_taken_full_damage_so_a__@hr_place@"/>
    </attachment>
    <attachment name="triggerAttachment_Set_whenCapturedChangesInto" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major:factory_upgrade"/>
      <option name="unitProperty" value="whenCapturedChangesInto" count="-reset-"/>
    </attachment>
    <attachment name="triggerAttachment_Capture_rules_are_held_off" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_minor:factory_major:factory_upgrade:airfield:harbour"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedChangesInto:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="airfield"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="territories" value="Germany"/>
      <option name="territoryProperty" value="capital" count="Germans"/>
      <option name="changeOwnership" value="Germany:Russians:Russians:true"/>
      <option name="changeOwnership" value="Germany:Germans:Germans:true"/>
    </attachment>
    <!-- likewise Russia: territories=Russia; territoryProperty.count=Russians; changeOwnership=Russia:Russians:Russians:true; changeOwnership[2]=Russia:Germans:Germans:true -->
    <attachment name="triggerAttachment_The_structures_return__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="changeOwnership" value="Karelia:Russians:Russians:true"/>
      <option name="changeOwnership" value="Karelia:Germans:Germans:true"/>
    </attachment>
    <!-- likewise Norway: changeOwnership=Norway:Russians:Russians:true; changeOwnership[2]=Norway:Germans:Germans:true -->
    <attachment name="triggerAttachment_The_structures_return__America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="territories" value="America"/>
      <option name="territoryProperty" value="capital" count="Americans"/>
      <option name="changeOwnership" value="America:Russians:Russians:true"/>
      <option name="changeOwnership" value="America:Americans:Americans:true"/>
    </attachment>
    <attachment name="triggerAttachment_Set_whenCapturedChangesInto_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_major:factory_upgrade"/>
      <option name="unitProperty" value="whenCapturedChangesInto" count="-reset-any:any:true:factory_minor:1"/>
    </attachment>
    <attachment name="triggerAttachment_Capture_rules_are_back" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="factory_minor:factory_major:factory_upgrade:airfield:harbour"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedChangesInto_2:1:false:false:false:false"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_Has_airfield_3__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="airfield" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_The_airfield_is_wrecked__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__@hr_place@:conditionAttachment_Not_Has_airfield_3__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="@hr_place@:airfield" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__@hr_place@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_back:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="harbour"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="9999"/>
    </attachment>
    <attachment foreach="$hr_place$" name="conditionAttachment_Not_Has_harbour_3__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="harbour" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <attachment foreach="$hr_place$" name="triggerAttachment_The_harbour_is_wrecked__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__@hr_place@:conditionAttachment_Not_Has_harbour_3__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="@hr_place@:harbour" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__@hr_place@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_back:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_has_taken_full_damage_so_a__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_has_taken_full_damage_so_a__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_airfield_is_wrecked__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_harbour_is_wrecked__America:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <variableList>
    <variable name="hr_place">
      <element name="America"/>
      <element name="Germany"/>
      <element name="Karelia"/>
      <element name="Norway"/>
      <element name="Russia"/>
    </variable>
  </variableList>
</game>
