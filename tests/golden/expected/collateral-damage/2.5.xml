<!-- What differs from the base.
  CD-1: approximate, any-raid-to-the-limit, event, stated-difference, listed-territories
  CD-2: approximate, any-raid-to-the-limit, event, stated-difference, listed-territories
  CD-3: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="conditionAttachment_There_was_a_airfield__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Karelia:  -->
    <!-- likewise Germany:  -->
    <!-- likewise Norway:  -->
    <!-- likewise America:  -->
    <attachment name="conditionAttachment_Has_airfield__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="airfield" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_Not_There_was_a_airfield__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__Russia"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_There_was_a_airfield__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_There_was_a_airfield__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_There_was_a_airfield__Norway -->
    <!-- likewise America: conditions=conditionAttachment_There_was_a_airfield__America -->
    <attachment name="triggerAttachment_There_was_a_airfield_on__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_airfield__Russia:conditionAttachment_Not_There_was_a_airfield__Russia"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_There_was_a_airfield__Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_airfield__Karelia:conditionAttachment_Not_There_was_a_airfield__Karelia; playerAttachmentName.count=conditionAttachment_There_was_a_airfield__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_airfield__Germany:conditionAttachment_Not_There_was_a_airfield__Germany; playerAttachmentName.count=conditionAttachment_There_was_a_airfield__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_airfield__Norway:conditionAttachment_Not_There_was_a_airfield__Norway; playerAttachmentName.count=conditionAttachment_There_was_a_airfield__Norway -->
    <!-- likewise America: conditions=conditionAttachment_Has_airfield__America:conditionAttachment_Not_There_was_a_airfield__America; playerAttachmentName.count=conditionAttachment_There_was_a_airfield__America -->
    <attachment name="conditionAttachment_Not_Has_airfield__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="airfield" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_There_was_a_airfield_off__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__Russia:conditionAttachment_Not_Has_airfield__Russia"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_There_was_a_airfield__Russia"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_There_was_a_airfield__Karelia:conditionAttachment_Not_Has_airfield__Karelia; playerAttachmentName.count=conditionAttachment_There_was_a_airfield__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_There_was_a_airfield__Germany:conditionAttachment_Not_Has_airfield__Germany; playerAttachmentName.count=conditionAttachment_There_was_a_airfield__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_There_was_a_airfield__Norway:conditionAttachment_Not_Has_airfield__Norway; playerAttachmentName.count=conditionAttachment_There_was_a_airfield__Norway -->
    <!-- likewise America: conditions=conditionAttachment_There_was_a_airfield__America:conditionAttachment_Not_Has_airfield__America; playerAttachmentName.count=conditionAttachment_There_was_a_airfield__America -->
    <attachment name="conditionAttachment_There_was_a_harbour__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Karelia:  -->
    <!-- likewise Germany:  -->
    <!-- likewise Norway:  -->
    <!-- likewise America:  -->
    <attachment name="conditionAttachment_Has_harbour__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="harbour" count="1"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="conditionAttachment_Not_There_was_a_harbour__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__Russia"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_There_was_a_harbour__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_There_was_a_harbour__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_There_was_a_harbour__Norway -->
    <!-- likewise America: conditions=conditionAttachment_There_was_a_harbour__America -->
    <attachment name="triggerAttachment_There_was_a_harbour_on__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_harbour__Russia:conditionAttachment_Not_There_was_a_harbour__Russia"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_There_was_a_harbour__Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_Has_harbour__Karelia:conditionAttachment_Not_There_was_a_harbour__Karelia; playerAttachmentName.count=conditionAttachment_There_was_a_harbour__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_Has_harbour__Germany:conditionAttachment_Not_There_was_a_harbour__Germany; playerAttachmentName.count=conditionAttachment_There_was_a_harbour__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_Has_harbour__Norway:conditionAttachment_Not_There_was_a_harbour__Norway; playerAttachmentName.count=conditionAttachment_There_was_a_harbour__Norway -->
    <!-- likewise America: conditions=conditionAttachment_Has_harbour__America:conditionAttachment_Not_There_was_a_harbour__America; playerAttachmentName.count=conditionAttachment_There_was_a_harbour__America -->
    <attachment name="conditionAttachment_Not_Has_harbour__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="harbour" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_There_was_a_harbour_off__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__Russia:conditionAttachment_Not_Has_harbour__Russia"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="when" value="before:germansBattle"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_There_was_a_harbour__Russia"/>
      <option name="playerProperty" value="switch" count="false"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_There_was_a_harbour__Karelia:conditionAttachment_Not_Has_harbour__Karelia; playerAttachmentName.count=conditionAttachment_There_was_a_harbour__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_There_was_a_harbour__Germany:conditionAttachment_Not_Has_harbour__Germany; playerAttachmentName.count=conditionAttachment_There_was_a_harbour__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_There_was_a_harbour__Norway:conditionAttachment_Not_Has_harbour__Norway; playerAttachmentName.count=conditionAttachment_There_was_a_harbour__Norway -->
    <!-- likewise America: conditions=conditionAttachment_There_was_a_harbour__America:conditionAttachment_Not_Has_harbour__America; playerAttachmentName.count=conditionAttachment_There_was_a_harbour__America -->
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
    <attachment name="conditionAttachment_Not_Has_airfield_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="airfield" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_The_airfield_has_taken_full_damage_so_a__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__Russia:conditionAttachment_Not_Has_airfield_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_airfield_has_taken_full_damage_so_a__Russia"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_There_was_a_airfield__Karelia:conditionAttachment_Not_Has_airfield_2__Karelia; notification=HR_The_airfield_has_taken_full_damage_so_a__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_There_was_a_airfield__Germany:conditionAttachment_Not_Has_airfield_2__Germany; notification=HR_The_airfield_has_taken_full_damage_so_a__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_There_was_a_airfield__Norway:conditionAttachment_Not_Has_airfield_2__Norway; notification=HR_The_airfield_has_taken_full_damage_so_a__Norway -->
    <!-- likewise America: conditions=conditionAttachment_There_was_a_airfield__America:conditionAttachment_Not_Has_airfield_2__America; notification=HR_The_airfield_has_taken_full_damage_so_a__America -->
    <attachment name="conditionAttachment_Not_Has_harbour_2__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="harbour" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_The_harbour_has_taken_full_damage_so_a__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__Russia:conditionAttachment_Not_Has_harbour_2__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="notification" value="HR_The_harbour_has_taken_full_damage_so_a__Russia"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_There_was_a_harbour__Karelia:conditionAttachment_Not_Has_harbour_2__Karelia; notification=HR_The_harbour_has_taken_full_damage_so_a__Karelia -->
    <!-- likewise Germany: conditions=conditionAttachment_There_was_a_harbour__Germany:conditionAttachment_Not_Has_harbour_2__Germany; notification=HR_The_harbour_has_taken_full_damage_so_a__Germany -->
    <!-- likewise Norway: conditions=conditionAttachment_There_was_a_harbour__Norway:conditionAttachment_Not_Has_harbour_2__Norway; notification=HR_The_harbour_has_taken_full_damage_so_a__Norway -->
    <!-- likewise America: conditions=conditionAttachment_There_was_a_harbour__America:conditionAttachment_Not_Has_harbour_2__America; notification=HR_The_harbour_has_taken_full_damage_so_a__America -->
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
    <attachment name="triggerAttachment_The_structures_return__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="territories" value="Russia"/>
      <option name="territoryProperty" value="capital" count="Russians"/>
      <option name="changeOwnership" value="Russia:Russians:Russians:true"/>
      <option name="changeOwnership" value="Russia:Germans:Germans:true"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="changeOwnership" value="Karelia:Russians:Russians:true"/>
      <option name="changeOwnership" value="Karelia:Germans:Germans:true"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="territories" value="Germany"/>
      <option name="territoryProperty" value="capital" count="Germans"/>
      <option name="changeOwnership" value="Germany:Russians:Russians:true"/>
      <option name="changeOwnership" value="Germany:Germans:Germans:true"/>
    </attachment>
    <attachment name="triggerAttachment_The_structures_return__Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="changeOwnership" value="Norway:Russians:Russians:true"/>
      <option name="changeOwnership" value="Norway:Germans:Germans:true"/>
    </attachment>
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
    <attachment name="conditionAttachment_Not_Has_airfield_3__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="airfield" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_The_airfield_is_wrecked__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_airfield__Russia:conditionAttachment_Not_Has_airfield_3__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:airfield" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_back:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_There_was_a_airfield__Karelia:conditionAttachment_Not_Has_airfield_3__Karelia; placement=Karelia:airfield; activateTrigger[3]=triggerAttachment_The_structures_return__Karelia:1:false:false:false:false -->
    <!-- likewise Germany: conditions=conditionAttachment_There_was_a_airfield__Germany:conditionAttachment_Not_Has_airfield_3__Germany; placement=Germany:airfield; activateTrigger[3]=triggerAttachment_The_structures_return__Germany:1:false:false:false:false -->
    <!-- likewise Norway: conditions=conditionAttachment_There_was_a_airfield__Norway:conditionAttachment_Not_Has_airfield_3__Norway; placement=Norway:airfield; activateTrigger[3]=triggerAttachment_The_structures_return__Norway:1:false:false:false:false -->
    <!-- likewise America: conditions=conditionAttachment_There_was_a_airfield__America:conditionAttachment_Not_Has_airfield_3__America; placement=America:airfield; activateTrigger[3]=triggerAttachment_The_structures_return__America:1:false:false:false:false -->
    <attachment name="triggerAttachment_Set_whenCapturedSustainsDamage_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="unitType" value="harbour"/>
      <option name="unitProperty" value="whenCapturedSustainsDamage" count="9999"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Has_harbour_3__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="harbour" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germany: directPresenceTerritories=Germany -->
    <!-- likewise Norway: directPresenceTerritories=Norway -->
    <!-- likewise America: directPresenceTerritories=America -->
    <attachment name="triggerAttachment_The_harbour_is_wrecked__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_There_was_a_harbour__Russia:conditionAttachment_Not_Has_harbour_3__Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Neutral"/>
      <option name="placement" value="Russia:harbour" count="1"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_held_off:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Set_whenCapturedSustainsDamage_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_The_structures_return__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Capture_rules_are_back:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Karelia: conditions=conditionAttachment_There_was_a_harbour__Karelia:conditionAttachment_Not_Has_harbour_3__Karelia; placement=Karelia:harbour; activateTrigger[3]=triggerAttachment_The_structures_return__Karelia:1:false:false:false:false -->
    <!-- likewise Germany: conditions=conditionAttachment_There_was_a_harbour__Germany:conditionAttachment_Not_Has_harbour_3__Germany; placement=Germany:harbour; activateTrigger[3]=triggerAttachment_The_structures_return__Germany:1:false:false:false:false -->
    <!-- likewise Norway: conditions=conditionAttachment_There_was_a_harbour__Norway:conditionAttachment_Not_Has_harbour_3__Norway; placement=Norway:harbour; activateTrigger[3]=triggerAttachment_The_structures_return__Norway:1:false:false:false:false -->
    <!-- likewise America: conditions=conditionAttachment_There_was_a_harbour__America:conditionAttachment_Not_Has_harbour_3__America; placement=America:harbour; activateTrigger[3]=triggerAttachment_The_structures_return__America:1:false:false:false:false -->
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
</game>
