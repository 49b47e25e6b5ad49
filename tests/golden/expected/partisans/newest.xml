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
    <attachment name="conditionAttachment_Partisan_rising_is_done__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Germans_Germany:  -->
    <!-- likewise Germans_Norway:  -->
    <attachment name="triggerAttachment_Partisans_row_1_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment foreach="$hr_side_word$:$hr_number_word$" name="triggerAttachment_Cheapest__@hr_side_word@_@hr_number_word@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment foreach="$hr_unit_word$:$hr_number_word_2$:$hr_unit$" name="conditionAttachment_Has_units__Germans_@hr_unit_word@_Russia_@hr_number_word_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="@hr_unit@" count="1"/>
    </attachment>
    <!-- likewise Russians_@hr_unit_word@_@hr_place_word@_@hr_number_word_2@: foreach=$hr_unit_word$:$hr_number_word_2$:$hr_unit$^$hr_place_word$; players=Russians; directPresenceTerritories=@hr_place_word@ -->
    <attachment foreach="$hr_unit_word$:$hr_number_word_2$:$hr_unit$" name="triggerAttachment_Cheapest_2__Germans_@hr_unit_word@_Russia_@hr_number_word_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Germans_@hr_unit_word@_Russia_@hr_number_word_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:@hr_unit@"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Russians_@hr_unit_word@_@hr_place_word@_@hr_number_word_2@: foreach=$hr_unit_word$:$hr_number_word_2$:$hr_unit$^$hr_place_word$; conditions=conditionAttachment_Has_units__Russians_@hr_unit_word@_@hr_place_word@_@hr_number_word_2@; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:@hr_place_word@:@hr_unit@ -->
    <attachment name="triggerAttachment_Cheapest_is_set__Russians_Russia_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Russians_1"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Germans_Armour_Russia_1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_AaGun_Russia_1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_Artillery_Russia_1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_MechInfantry_Russia_1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans_Infantry_Russia_1:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians_Russia_2: playerAttachmentName.count=triggerAttachment_Cheapest__Russians_2; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans_Armour_Russia_2:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Germans_AaGun_Russia_2:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Germans_Artillery_Russia_2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Germans_MechInfantry_Russia_2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Germans_Infantry_Russia_2:1:false:false:true:false -->
    <!-- likewise Russians_Russia_3: playerAttachmentName.count=triggerAttachment_Cheapest__Russians_3; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans_Armour_Russia_3:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Germans_AaGun_Russia_3:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Germans_Artillery_Russia_3:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Germans_MechInfantry_Russia_3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Germans_Infantry_Russia_3:1:false:false:true:false -->
    <attachment foreach="$hr_number_word_3$^$hr_place_word$" name="triggerAttachment_Cheapest_is_set__Germans_@hr_place_word@_@hr_number_word_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Germans_@hr_number_word_3@"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Russians_Armour_@hr_place_word@_@hr_number_word_3@:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Russians_AaGun_@hr_place_word@_@hr_number_word_3@:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Russians_Artillery_@hr_place_word@_@hr_number_word_3@:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Russians_MechInfantry_@hr_place_word@_@hr_number_word_3@:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Russians_Infantry_@hr_place_word@_@hr_number_word_3@:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_Partisans_row_2_6_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment name="triggerAttachment_Partisans_row_2_6_is_told_is_set__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_row_2_6_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Partisans_row_2_6_is_told__Russia"/>
    </attachment>
    <!-- likewise Germany: playerProperty.count=HR_Partisans_row_2_6_is_told__Germany -->
    <!-- likewise Norway: playerProperty.count=HR_Partisans_row_2_6_is_told__Norway -->
    <attachment name="triggerAttachment_Partisans_is_2_to_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="activateTrigger" value="triggerAttachment_Partisans_row_2_6_is_told:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units_uses_0" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="uses" count="0"/>
    </attachment>
    <attachment name="triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Russians_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="1:6"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_is_2_to_6"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_row_1_is_told:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians_1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Russians_2: activateTrigger[3]=triggerAttachment_Cheapest__Russians_2:1:false:false:false:false -->
    <!-- likewise Russians_3: activateTrigger[3]=triggerAttachment_Cheapest__Russians_3:1:false:false:false:false -->
    <!-- likewise Germans_1: activateTrigger[3]=triggerAttachment_Cheapest__Germans_1:1:false:false:false:false -->
    <!-- likewise Germans_2: activateTrigger[3]=triggerAttachment_Cheapest__Germans_2:1:false:false:false:false -->
    <!-- likewise Germans_3: activateTrigger[3]=triggerAttachment_Cheapest__Germans_3:1:false:false:false:false -->
    <attachment foreach="$hr_side_word$:$hr_number_word$" name="triggerAttachment_Partisans_is_rolled__@hr_side_word@_@hr_number_word@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_is_2_to_6"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__@hr_side_word@_@hr_number_word@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_is_2_to_6:1:false:true:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_2__Russians_Russia_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Russians_Russia_2: unitPresence.count=2 -->
    <!-- likewise Russians_Russia_3: unitPresence.count=3 -->
    <attachment foreach="$hr_number_word_3$^$hr_place_word$" name="conditionAttachment_Has_units_2__Germans_@hr_place_word@_@hr_number_word_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place_word@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="@hr_number_word_3@"/>
    </attachment>
    <attachment name="triggerAttachment_Partisan_rising__Russians_Russia_1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Has_units_2__Russians_Russia_1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_row_1_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Partisans_row_1_is_told__Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_set__Russians_Russia_1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_row_2_6_is_told_is_set__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_is_rolled__Russians_1:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians_Russia_2: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Russians_Russia_2; activateTrigger=triggerAttachment_Cheapest_is_set__Russians_Russia_2:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Partisans_is_rolled__Russians_2:1:false:false:false:false -->
    <!-- likewise Russians_Russia_3: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Russians_Russia_3; activateTrigger=triggerAttachment_Cheapest_is_set__Russians_Russia_3:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Partisans_is_rolled__Russians_3:1:false:false:false:false -->
    <attachment foreach="$hr_number_word_3$^$hr_place_word$" name="triggerAttachment_Partisan_rising__Germans_@hr_place_word@_@hr_number_word_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Has_units_2__Germans_@hr_place_word@_@hr_number_word_3@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_row_1_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Partisans_row_1_is_told__@hr_place_word@"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_set__Germans_@hr_place_word@_@hr_number_word_3@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_row_2_6_is_told_is_set__@hr_place_word@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_is_rolled__Germans_@hr_number_word_3@:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Holds__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Germans_Germany: players=Russians:Americans; directOwnershipTerritories=Germany -->
    <!-- likewise Germans_Norway: directOwnershipTerritories=Norway -->
    <attachment name="conditionAttachment_Not_Partisan_rising_is_done__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Partisan_rising_is_done__Russians_Russia"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Partisan_rising_is_done__Germans_Germany -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Partisan_rising_is_done__Germans_Norway -->
    <attachment name="triggerAttachment_Partisan_rising_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds__Russians_Russia:conditionAttachment_Not_Partisan_rising_is_done__Russians_Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Partisan_rising_is_done__Russians_Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising__Russians_Russia_3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising__Russians_Russia_2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising__Russians_Russia_1:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_Germany: conditions=conditionAttachment_Holds__Germans_Germany:conditionAttachment_Not_Partisan_rising_is_done__Germans_Germany; playerAttachmentName.count=conditionAttachment_Partisan_rising_is_done__Germans_Germany; activateTrigger=triggerAttachment_Partisan_rising__Germans_Germany_3:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Partisan_rising__Germans_Germany_2:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Partisan_rising__Germans_Germany_1:1:false:false:true:false -->
    <!-- likewise Germans_Norway: conditions=conditionAttachment_Holds__Germans_Norway:conditionAttachment_Not_Partisan_rising_is_done__Germans_Norway; playerAttachmentName.count=conditionAttachment_Partisan_rising_is_done__Germans_Norway; activateTrigger=triggerAttachment_Partisan_rising__Germans_Norway_3:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Partisan_rising__Germans_Norway_2:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Partisan_rising__Germans_Norway_1:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansTech"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising_2__Russians_Russia:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Germans_GermansTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansTech"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising_2__Germans_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising_2__Germans_Norway:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <variableList>
    <variable name="hr_side_word">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_number_word">
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
    </variable>
    <variable name="hr_unit_word">
      <element name="AaGun"/>
      <element name="AaGun"/>
      <element name="AaGun"/>
      <element name="Armour"/>
      <element name="Armour"/>
      <element name="Armour"/>
      <element name="Artillery"/>
      <element name="Artillery"/>
      <element name="Artillery"/>
      <element name="Infantry"/>
      <element name="Infantry"/>
      <element name="Infantry"/>
      <element name="MechInfantry"/>
      <element name="MechInfantry"/>
      <element name="MechInfantry"/>
    </variable>
    <variable name="hr_number_word_2">
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
    </variable>
    <variable name="hr_unit">
      <element name="aaGun"/>
      <element name="aaGun"/>
      <element name="aaGun"/>
      <element name="armour"/>
      <element name="armour"/>
      <element name="armour"/>
      <element name="artillery"/>
      <element name="artillery"/>
      <element name="artillery"/>
      <element name="infantry"/>
      <element name="infantry"/>
      <element name="infantry"/>
      <element name="mech_infantry"/>
      <element name="mech_infantry"/>
      <element name="mech_infantry"/>
    </variable>
    <variable name="hr_place_word">
      <element name="Germany"/>
      <element name="Norway"/>
    </variable>
    <variable name="hr_number_word_3">
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
    </variable>
  </variableList>
</game>
