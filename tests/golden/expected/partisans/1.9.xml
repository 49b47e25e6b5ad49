<!-- What differs from the base.
  PAR-1: triggers, dice-table, event
  PAR-2: triggers, consequence, repeat
  PAR-3: triggers, condition
  PAR-4: triggers, condition
  PAR-5: not-applicable
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <attachmentList>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="triggerAttachment_Next_calls" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Partisan_rising_is_done__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Germans_Germany:  -->
    <!-- likewise Germans_Norway:  -->
    <attachment name="triggerAttachment_Partisan_rising_is_done_on__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Partisan_rising_is_done__Russians_Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
    </attachment>
    <!-- likewise Germans_Germany: playerAttachmentName.count=conditionAttachment_Partisan_rising_is_done__Germans_Germany -->
    <!-- likewise Germans_Norway: playerAttachmentName.count=conditionAttachment_Partisan_rising_is_done__Germans_Norway -->
    <attachment name="triggerAttachment_Partisans_row_1_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="triggerAttachment_Partisans_row_1_is_told_is_set__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_row_1_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Partisans_row_1_is_told__Russia"/>
    </attachment>
    <!-- likewise Germany: playerProperty.count=HR_Partisans_row_1_is_told__Germany -->
    <!-- likewise Norway: playerProperty.count=HR_Partisans_row_1_is_told__Norway -->
    <attachment name="triggerAttachment_Cheapest__Russians_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <!-- likewise Russians_2:  -->
    <!-- likewise Russians_1:  -->
    <!-- likewise Germans_3:  -->
    <!-- likewise Germans_2:  -->
    <!-- likewise Germans_1:  -->
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units__Germans_Armour_Russia_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="armour" count="1"/>
    </attachment>
    <!-- likewise Germans_AaGun_Russia_3: unitPresence=aaGun -->
    <!-- likewise Germans_Artillery_Russia_3: unitPresence=artillery -->
    <!-- likewise Germans_MechInfantry_Russia_3: unitPresence=mech_infantry -->
    <!-- likewise Germans_Infantry_Russia_3: unitPresence=infantry -->
    <!-- likewise Germans_Armour_Russia_2: unitPresence=armour -->
    <!-- likewise Germans_AaGun_Russia_2: unitPresence=aaGun -->
    <!-- likewise Germans_Artillery_Russia_2: unitPresence=artillery -->
    <!-- likewise Germans_MechInfantry_Russia_2: unitPresence=mech_infantry -->
    <!-- likewise Germans_Infantry_Russia_2: unitPresence=infantry -->
    <!-- likewise Germans_Armour_Russia_1: unitPresence=armour -->
    <!-- likewise Germans_AaGun_Russia_1: unitPresence=aaGun -->
    <!-- likewise Germans_Artillery_Russia_1: unitPresence=artillery -->
    <!-- likewise Germans_MechInfantry_Russia_1: unitPresence=mech_infantry -->
    <!-- likewise Germans_Infantry_Russia_1: unitPresence=infantry -->
    <!-- likewise Russians_Armour_Germany_3: players=Russians; directPresenceTerritories=Germany; unitPresence=armour -->
    <!-- likewise Russians_AaGun_Germany_3: unitPresence=aaGun -->
    <!-- likewise Russians_Artillery_Germany_3: unitPresence=artillery -->
    <!-- likewise Russians_MechInfantry_Germany_3: unitPresence=mech_infantry -->
    <!-- likewise Russians_Infantry_Germany_3: unitPresence=infantry -->
    <!-- likewise Russians_Armour_Germany_2: unitPresence=armour -->
    <!-- likewise Russians_AaGun_Germany_2: unitPresence=aaGun -->
    <!-- likewise Russians_Artillery_Germany_2: unitPresence=artillery -->
    <!-- likewise Russians_MechInfantry_Germany_2: unitPresence=mech_infantry -->
    <!-- likewise Russians_Infantry_Germany_2: unitPresence=infantry -->
    <!-- likewise Russians_Armour_Germany_1: unitPresence=armour -->
    <!-- likewise Russians_AaGun_Germany_1: unitPresence=aaGun -->
    <!-- likewise Russians_Artillery_Germany_1: unitPresence=artillery -->
    <!-- likewise Russians_MechInfantry_Germany_1: unitPresence=mech_infantry -->
    <!-- likewise Russians_Infantry_Germany_1: unitPresence=infantry -->
    <!-- likewise Russians_Armour_Norway_3: directPresenceTerritories=Norway; unitPresence=armour -->
    <!-- likewise Russians_AaGun_Norway_3: unitPresence=aaGun -->
    <!-- likewise Russians_Artillery_Norway_3: unitPresence=artillery -->
    <!-- likewise Russians_MechInfantry_Norway_3: unitPresence=mech_infantry -->
    <!-- likewise Russians_Infantry_Norway_3: unitPresence=infantry -->
    <!-- likewise Russians_Armour_Norway_2: unitPresence=armour -->
    <!-- likewise Russians_AaGun_Norway_2: unitPresence=aaGun -->
    <!-- likewise Russians_Artillery_Norway_2: unitPresence=artillery -->
    <!-- likewise Russians_MechInfantry_Norway_2: unitPresence=mech_infantry -->
    <!-- likewise Russians_Infantry_Norway_2: unitPresence=infantry -->
    <!-- likewise Russians_Armour_Norway_1: unitPresence=armour -->
    <!-- likewise Russians_AaGun_Norway_1: unitPresence=aaGun -->
    <!-- likewise Russians_Artillery_Norway_1: unitPresence=artillery -->
    <!-- likewise Russians_MechInfantry_Norway_1: unitPresence=mech_infantry -->
    <!-- likewise Russians_Infantry_Norway_1: unitPresence=infantry -->
    <attachment name="triggerAttachment_Cheapest_2__Germans_Armour_Russia_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Germans_Armour_Russia_3"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:armour"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Germans_AaGun_Russia_3: conditions=conditionAttachment_Has_units__Germans_AaGun_Russia_3; playerProperty[2].count=-reset-1:Russia:aaGun -->
    <!-- likewise Germans_Artillery_Russia_3: conditions=conditionAttachment_Has_units__Germans_Artillery_Russia_3; playerProperty[2].count=-reset-1:Russia:artillery -->
    <!-- likewise Germans_MechInfantry_Russia_3: conditions=conditionAttachment_Has_units__Germans_MechInfantry_Russia_3; playerProperty[2].count=-reset-1:Russia:mech_infantry -->
    <!-- likewise Germans_Infantry_Russia_3: conditions=conditionAttachment_Has_units__Germans_Infantry_Russia_3; playerProperty[2].count=-reset-1:Russia:infantry -->
    <!-- likewise Germans_Armour_Russia_2: conditions=conditionAttachment_Has_units__Germans_Armour_Russia_2; playerProperty[2].count=-reset-1:Russia:armour -->
    <!-- likewise Germans_AaGun_Russia_2: conditions=conditionAttachment_Has_units__Germans_AaGun_Russia_2; playerProperty[2].count=-reset-1:Russia:aaGun -->
    <!-- likewise Germans_Artillery_Russia_2: conditions=conditionAttachment_Has_units__Germans_Artillery_Russia_2; playerProperty[2].count=-reset-1:Russia:artillery -->
    <!-- likewise Germans_MechInfantry_Russia_2: conditions=conditionAttachment_Has_units__Germans_MechInfantry_Russia_2; playerProperty[2].count=-reset-1:Russia:mech_infantry -->
    <!-- likewise Germans_Infantry_Russia_2: conditions=conditionAttachment_Has_units__Germans_Infantry_Russia_2; playerProperty[2].count=-reset-1:Russia:infantry -->
    <!-- likewise Germans_Armour_Russia_1: conditions=conditionAttachment_Has_units__Germans_Armour_Russia_1; playerProperty[2].count=-reset-1:Russia:armour -->
    <!-- likewise Germans_AaGun_Russia_1: conditions=conditionAttachment_Has_units__Germans_AaGun_Russia_1; playerProperty[2].count=-reset-1:Russia:aaGun -->
    <!-- likewise Germans_Artillery_Russia_1: conditions=conditionAttachment_Has_units__Germans_Artillery_Russia_1; playerProperty[2].count=-reset-1:Russia:artillery -->
    <!-- likewise Germans_MechInfantry_Russia_1: conditions=conditionAttachment_Has_units__Germans_MechInfantry_Russia_1; playerProperty[2].count=-reset-1:Russia:mech_infantry -->
    <!-- likewise Germans_Infantry_Russia_1: conditions=conditionAttachment_Has_units__Germans_Infantry_Russia_1; playerProperty[2].count=-reset-1:Russia:infantry -->
    <!-- likewise Russians_Armour_Germany_3: conditions=conditionAttachment_Has_units__Russians_Armour_Germany_3; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:Germany:armour -->
    <!-- likewise Russians_AaGun_Germany_3: conditions=conditionAttachment_Has_units__Russians_AaGun_Germany_3; playerProperty[2].count=-reset-1:Germany:aaGun -->
    <!-- likewise Russians_Artillery_Germany_3: conditions=conditionAttachment_Has_units__Russians_Artillery_Germany_3; playerProperty[2].count=-reset-1:Germany:artillery -->
    <!-- likewise Russians_MechInfantry_Germany_3: conditions=conditionAttachment_Has_units__Russians_MechInfantry_Germany_3; playerProperty[2].count=-reset-1:Germany:mech_infantry -->
    <!-- likewise Russians_Infantry_Germany_3: conditions=conditionAttachment_Has_units__Russians_Infantry_Germany_3; playerProperty[2].count=-reset-1:Germany:infantry -->
    <!-- likewise Russians_Armour_Germany_2: conditions=conditionAttachment_Has_units__Russians_Armour_Germany_2; playerProperty[2].count=-reset-1:Germany:armour -->
    <!-- likewise Russians_AaGun_Germany_2: conditions=conditionAttachment_Has_units__Russians_AaGun_Germany_2; playerProperty[2].count=-reset-1:Germany:aaGun -->
    <!-- likewise Russians_Artillery_Germany_2: conditions=conditionAttachment_Has_units__Russians_Artillery_Germany_2; playerProperty[2].count=-reset-1:Germany:artillery -->
    <!-- likewise Russians_MechInfantry_Germany_2: conditions=conditionAttachment_Has_units__Russians_MechInfantry_Germany_2; playerProperty[2].count=-reset-1:Germany:mech_infantry -->
    <!-- likewise Russians_Infantry_Germany_2: conditions=conditionAttachment_Has_units__Russians_Infantry_Germany_2; playerProperty[2].count=-reset-1:Germany:infantry -->
    <!-- likewise Russians_Armour_Germany_1: conditions=conditionAttachment_Has_units__Russians_Armour_Germany_1; playerProperty[2].count=-reset-1:Germany:armour -->
    <!-- likewise Russians_AaGun_Germany_1: conditions=conditionAttachment_Has_units__Russians_AaGun_Germany_1; playerProperty[2].count=-reset-1:Germany:aaGun -->
    <!-- likewise Russians_Artillery_Germany_1: conditions=conditionAttachment_Has_units__Russians_Artillery_Germany_1; playerProperty[2].count=-reset-1:Germany:artillery -->
    <!-- likewise Russians_MechInfantry_Germany_1: conditions=conditionAttachment_Has_units__Russians_MechInfantry_Germany_1; playerProperty[2].count=-reset-1:Germany:mech_infantry -->
    <!-- likewise Russians_Infantry_Germany_1: conditions=conditionAttachment_Has_units__Russians_Infantry_Germany_1; playerProperty[2].count=-reset-1:Germany:infantry -->
    <!-- likewise Russians_Armour_Norway_3: conditions=conditionAttachment_Has_units__Russians_Armour_Norway_3; playerProperty[2].count=-reset-1:Norway:armour -->
    <!-- likewise Russians_AaGun_Norway_3: conditions=conditionAttachment_Has_units__Russians_AaGun_Norway_3; playerProperty[2].count=-reset-1:Norway:aaGun -->
    <!-- likewise Russians_Artillery_Norway_3: conditions=conditionAttachment_Has_units__Russians_Artillery_Norway_3; playerProperty[2].count=-reset-1:Norway:artillery -->
    <!-- likewise Russians_MechInfantry_Norway_3: conditions=conditionAttachment_Has_units__Russians_MechInfantry_Norway_3; playerProperty[2].count=-reset-1:Norway:mech_infantry -->
    <!-- likewise Russians_Infantry_Norway_3: conditions=conditionAttachment_Has_units__Russians_Infantry_Norway_3; playerProperty[2].count=-reset-1:Norway:infantry -->
    <!-- likewise Russians_Armour_Norway_2: conditions=conditionAttachment_Has_units__Russians_Armour_Norway_2; playerProperty[2].count=-reset-1:Norway:armour -->
    <!-- likewise Russians_AaGun_Norway_2: conditions=conditionAttachment_Has_units__Russians_AaGun_Norway_2; playerProperty[2].count=-reset-1:Norway:aaGun -->
    <!-- likewise Russians_Artillery_Norway_2: conditions=conditionAttachment_Has_units__Russians_Artillery_Norway_2; playerProperty[2].count=-reset-1:Norway:artillery -->
    <!-- likewise Russians_MechInfantry_Norway_2: conditions=conditionAttachment_Has_units__Russians_MechInfantry_Norway_2; playerProperty[2].count=-reset-1:Norway:mech_infantry -->
    <!-- likewise Russians_Infantry_Norway_2: conditions=conditionAttachment_Has_units__Russians_Infantry_Norway_2; playerProperty[2].count=-reset-1:Norway:infantry -->
    <!-- likewise Russians_Armour_Norway_1: conditions=conditionAttachment_Has_units__Russians_Armour_Norway_1; playerProperty[2].count=-reset-1:Norway:armour -->
    <!-- likewise Russians_AaGun_Norway_1: conditions=conditionAttachment_Has_units__Russians_AaGun_Norway_1; playerProperty[2].count=-reset-1:Norway:aaGun -->
    <!-- likewise Russians_Artillery_Norway_1: conditions=conditionAttachment_Has_units__Russians_Artillery_Norway_1; playerProperty[2].count=-reset-1:Norway:artillery -->
    <!-- likewise Russians_MechInfantry_Norway_1: conditions=conditionAttachment_Has_units__Russians_MechInfantry_Norway_1; playerProperty[2].count=-reset-1:Norway:mech_infantry -->
    <!-- likewise Russians_Infantry_Norway_1: conditions=conditionAttachment_Has_units__Russians_Infantry_Norway_1; playerProperty[2].count=-reset-1:Norway:infantry -->
    <attachment name="triggerAttachment_Cheapest_is_set__Russians_Russia_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Russians_3"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Germans_Armour_Russia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_AaGun_Russia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_Artillery_Russia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_MechInfantry_Russia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_Infantry_Russia_3:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Russia_2: playerAttachmentName.count=triggerAttachment_Cheapest__Russians_2; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans_Armour_Russia_2:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Germans_AaGun_Russia_2:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Germans_Artillery_Russia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Germans_MechInfantry_Russia_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Germans_Infantry_Russia_2:1:false:false:true:false -->
    <!-- likewise Russians_Russia_1: playerAttachmentName.count=triggerAttachment_Cheapest__Russians_1; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans_Armour_Russia_1:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Germans_AaGun_Russia_1:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Germans_Artillery_Russia_1:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Germans_MechInfantry_Russia_1:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Germans_Infantry_Russia_1:1:false:false:true:false -->
    <!-- likewise Germans_Germany_3: playerAttachmentName.count=triggerAttachment_Cheapest__Germans_3; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Armour_Germany_3:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Russians_AaGun_Germany_3:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Russians_Artillery_Germany_3:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Russians_MechInfantry_Germany_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Russians_Infantry_Germany_3:1:false:false:true:false -->
    <!-- likewise Germans_Germany_2: playerAttachmentName.count=triggerAttachment_Cheapest__Germans_2; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Armour_Germany_2:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Russians_AaGun_Germany_2:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Russians_Artillery_Germany_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Russians_MechInfantry_Germany_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Russians_Infantry_Germany_2:1:false:false:true:false -->
    <!-- likewise Germans_Germany_1: playerAttachmentName.count=triggerAttachment_Cheapest__Germans_1; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Armour_Germany_1:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Russians_AaGun_Germany_1:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Russians_Artillery_Germany_1:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Russians_MechInfantry_Germany_1:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Russians_Infantry_Germany_1:1:false:false:true:false -->
    <!-- likewise Germans_Norway_3: playerAttachmentName.count=triggerAttachment_Cheapest__Germans_3; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Armour_Norway_3:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Russians_AaGun_Norway_3:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Russians_Artillery_Norway_3:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Russians_MechInfantry_Norway_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Russians_Infantry_Norway_3:1:false:false:true:false -->
    <!-- likewise Germans_Norway_2: playerAttachmentName.count=triggerAttachment_Cheapest__Germans_2; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Armour_Norway_2:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Russians_AaGun_Norway_2:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Russians_Artillery_Norway_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Russians_MechInfantry_Norway_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Russians_Infantry_Norway_2:1:false:false:true:false -->
    <!-- likewise Germans_Norway_1: playerAttachmentName.count=triggerAttachment_Cheapest__Germans_1; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Russians_Armour_Norway_1:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Russians_AaGun_Norway_1:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Russians_Artillery_Norway_1:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Russians_MechInfantry_Norway_1:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Russians_Infantry_Norway_1:1:false:false:true:false -->
    <attachment name="triggerAttachment_Partisans_row_2_6_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="triggerAttachment_Partisans_row_2_6_is_told_is_set__Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_row_2_6_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Partisans_row_2_6_is_told__Russia"/>
    </attachment>
    <!-- likewise Germany: playerProperty.count=HR_Partisans_row_2_6_is_told__Germany -->
    <!-- likewise Norway: playerProperty.count=HR_Partisans_row_2_6_is_told__Norway -->
    <attachment name="triggerAttachment_Partisans_is_2_to_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Partisans_row_2_6_is_told:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Partisans_is_2_to_6_uses_1" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_is_2_to_6"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Partisans_is_2_to_6_uses_0" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_is_2_to_6"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_uses_0" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Russians_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="1:6"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Partisans_is_2_to_6_uses_0:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisans_row_1_is_told:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest__Russians_3:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Take_units:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_2: playerProperty[4].count=triggerAttachment_Cheapest__Russians_2:1:false:false:false:false -->
    <!-- likewise Russians_1: playerProperty[4].count=triggerAttachment_Cheapest__Russians_1:1:false:false:false:false -->
    <!-- likewise Germans_3: playerProperty[4].count=triggerAttachment_Cheapest__Germans_3:1:false:false:false:false -->
    <!-- likewise Germans_2: playerProperty[4].count=triggerAttachment_Cheapest__Germans_2:1:false:false:false:false -->
    <!-- likewise Germans_1: playerProperty[4].count=triggerAttachment_Cheapest__Germans_1:1:false:false:false:false -->
    <attachment name="triggerAttachment_Partisans_is_rolled__Russians_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Partisans_is_2_to_6_uses_1:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Russians_3:1:false:false:false:true"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisans_is_2_to_6:1:false:true:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_2: playerProperty[2].count=triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Russians_2:1:false:false:false:true -->
    <!-- likewise Russians_1: playerProperty[2].count=triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Russians_1:1:false:false:false:true -->
    <!-- likewise Germans_3: playerProperty[2].count=triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Germans_3:1:false:false:false:true -->
    <!-- likewise Germans_2: playerProperty[2].count=triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Germans_2:1:false:false:false:true -->
    <!-- likewise Germans_1: playerProperty[2].count=triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Germans_1:1:false:false:false:true -->
    <attachment name="conditionAttachment_Always" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_2__Russians_Russia_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="3"/>
    </attachment>
    <!-- likewise Russians_Russia_2: unitPresence.count=2 -->
    <!-- likewise Russians_Russia_1: unitPresence.count=1 -->
    <!-- likewise Germans_Germany_3: players=Russians:Americans; directPresenceTerritories=Germany; unitPresence.count=3 -->
    <!-- likewise Germans_Germany_2: unitPresence.count=2 -->
    <!-- likewise Germans_Germany_1: unitPresence.count=1 -->
    <!-- likewise Germans_Norway_3: directPresenceTerritories=Norway; unitPresence.count=3 -->
    <!-- likewise Germans_Norway_2: unitPresence.count=2 -->
    <!-- likewise Germans_Norway_1: unitPresence.count=1 -->
    <attachment name="triggerAttachment_Partisan_rising__Russians_Russia_3" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Has_units_2__Russians_Russia_3"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Partisans_row_1_is_told_is_set__Russia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_is_set__Russians_Russia_3:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisans_row_2_6_is_told_is_set__Russia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisans_is_rolled__Russians_3:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Russia_2: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Russians_Russia_2; playerProperty[2].count=triggerAttachment_Cheapest_is_set__Russians_Russia_2:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Partisans_is_rolled__Russians_2:1:false:false:false:false -->
    <!-- likewise Russians_Russia_1: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Russians_Russia_1; playerProperty[2].count=triggerAttachment_Cheapest_is_set__Russians_Russia_1:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Partisans_is_rolled__Russians_1:1:false:false:false:false -->
    <!-- likewise Germans_Germany_3: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Germans_Germany_3; playerProperty.count=-reset-triggerAttachment_Partisans_row_1_is_told_is_set__Germany:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Cheapest_is_set__Germans_Germany_3:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Partisans_row_2_6_is_told_is_set__Germany:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Partisans_is_rolled__Germans_3:1:false:false:false:false -->
    <!-- likewise Germans_Germany_2: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Germans_Germany_2; playerProperty[2].count=triggerAttachment_Cheapest_is_set__Germans_Germany_2:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Partisans_is_rolled__Germans_2:1:false:false:false:false -->
    <!-- likewise Germans_Germany_1: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Germans_Germany_1; playerProperty[2].count=triggerAttachment_Cheapest_is_set__Germans_Germany_1:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Partisans_is_rolled__Germans_1:1:false:false:false:false -->
    <!-- likewise Germans_Norway_3: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Germans_Norway_3; playerProperty.count=-reset-triggerAttachment_Partisans_row_1_is_told_is_set__Norway:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Cheapest_is_set__Germans_Norway_3:1:false:false:false:false; playerProperty[3].count=triggerAttachment_Partisans_row_2_6_is_told_is_set__Norway:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Partisans_is_rolled__Germans_3:1:false:false:false:false -->
    <!-- likewise Germans_Norway_2: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Germans_Norway_2; playerProperty[2].count=triggerAttachment_Cheapest_is_set__Germans_Norway_2:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Partisans_is_rolled__Germans_2:1:false:false:false:false -->
    <!-- likewise Germans_Norway_1: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Germans_Norway_1; playerProperty[2].count=triggerAttachment_Cheapest_is_set__Germans_Norway_1:1:false:false:false:false; playerProperty[4].count=triggerAttachment_Partisans_is_rolled__Germans_1:1:false:false:false:false -->
    <attachment name="conditionAttachment_Holds__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Germans_Germany: players=Russians:Americans; directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Norway: directOwnershipTerritories=Norway -->
    <attachment name="conditionAttachment_Not_Partisan_rising_is_done__Russians_Russia" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Partisan_rising_is_done__Russians_Russia"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Partisan_rising_is_done__Germans_Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Partisan_rising_is_done__Germans_Norway -->
    <attachment name="triggerAttachment_Partisan_rising_2__Russians_Russia" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Partisan_rising_is_done__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Partisan_rising_is_done_on__Russians_Russia:1:false:false:false:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisan_rising__Russians_Russia_3:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisan_rising__Russians_Russia_2:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisan_rising__Russians_Russia_1:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Partisan_rising_is_done__Germans_Germany; playerProperty.count=-reset-triggerAttachment_Partisan_rising_is_done_on__Germans_Germany:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Partisan_rising__Germans_Germany_3:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Partisan_rising__Germans_Germany_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Partisan_rising__Germans_Germany_1:1:false:false:true:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Partisan_rising_is_done__Germans_Norway; playerProperty.count=-reset-triggerAttachment_Partisan_rising_is_done_on__Germans_Norway:1:false:false:false:false; playerProperty[2].count=triggerAttachment_Partisan_rising__Germans_Norway_3:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Partisan_rising__Germans_Norway_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Partisan_rising__Germans_Norway_1:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansTech" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansTech"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Partisan_rising_2__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Germans_GermansTech" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansTech"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Partisan_rising_2__Germans_Germany:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Partisan_rising_2__Germans_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
