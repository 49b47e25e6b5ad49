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
    <attachment name="conditionAttachment_Partisan_rising_is_done__Russians__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="false"/>
    </attachment>
    <!-- likewise Germans__Germany:  -->
    <!-- likewise Germans__Norway:  -->
    <attachment name="triggerAttachment_Partisans_row_1_is_told" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
    </attachment>
    <attachment foreach="$hr_side$:$hr_number$" name="triggerAttachment_Cheapest__@hr_side@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_units" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="uses" value="-1"/>
    </attachment>
    <attachment foreach="$hr_unit$:$hr_number_2$" name="conditionAttachment_Has_units__Germans__@hr_unit@__Russia__@hr_number_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="@hr_unit@" count="1"/>
    </attachment>
    <!-- likewise Russians__@hr_unit@__@hr_place@__@hr_number_2@: foreach=$hr_unit$:$hr_number_2$^$hr_place$; players=Russians; directPresenceTerritories=@hr_place@ -->
    <attachment foreach="$hr_unit$:$hr_number_2$" name="triggerAttachment_Cheapest_2__Germans__@hr_unit@__Russia__@hr_number_2@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__Germans__@hr_unit@__Russia__@hr_number_2@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Take_units"/>
      <option name="playerProperty" value="players" count="-reset-Germans"/>
      <option name="playerProperty" value="removeUnits" count="-reset-1:Russia:@hr_unit@"/>
      <option name="playerProperty" value="uses" count="-1"/>
    </attachment>
    <!-- likewise Russians__@hr_unit@__@hr_place@__@hr_number_2@: foreach=$hr_unit$:$hr_number_2$^$hr_place$; conditions=conditionAttachment_Has_units__Russians__@hr_unit@__@hr_place@__@hr_number_2@; playerProperty.count=-reset-Russians; playerProperty[2].count=-reset-1:@hr_place@:@hr_unit@ -->
    <attachment name="triggerAttachment_Cheapest_is_set__Russians__Russia__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Russians__1"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Germans__armour__Russia__1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans__aaGun__Russia__1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans__artillery__Russia__1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans__mech_infantry__Russia__1:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Germans__infantry__Russia__1:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Russians__Russia__2: playerAttachmentName.count=triggerAttachment_Cheapest__Russians__2; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans__armour__Russia__2:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Germans__aaGun__Russia__2:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Germans__artillery__Russia__2:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Germans__mech_infantry__Russia__2:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Germans__infantry__Russia__2:1:false:false:true:false -->
    <!-- likewise Russians__Russia__3: playerAttachmentName.count=triggerAttachment_Cheapest__Russians__3; playerProperty.count=-reset-triggerAttachment_Cheapest_2__Germans__armour__Russia__3:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Cheapest_2__Germans__aaGun__Russia__3:1:false:false:true:false; playerProperty[3].count=triggerAttachment_Cheapest_2__Germans__artillery__Russia__3:1:false:false:true:false; playerProperty[4].count=triggerAttachment_Cheapest_2__Germans__mech_infantry__Russia__3:1:false:false:true:false; playerProperty[5].count=triggerAttachment_Cheapest_2__Germans__infantry__Russia__3:1:false:false:true:false -->
    <attachment foreach="$hr_number_3$^$hr_place$" name="triggerAttachment_Cheapest_is_set__Germans__@hr_place@__@hr_number_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Cheapest__Germans__@hr_number_3@"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Cheapest_2__Russians__armour__@hr_place@__@hr_number_3@:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Russians__aaGun__@hr_place@__@hr_number_3@:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Russians__artillery__@hr_place@__@hr_number_3@:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Russians__mech_infantry__@hr_place@__@hr_number_3@:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Cheapest_2__Russians__infantry__@hr_place@__@hr_number_3@:1:false:false:true:false"/>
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
    <attachment name="triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__Russians__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="chance" value="1:6"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_is_2_to_6"/>
      <option name="playerProperty" value="uses" count="0"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_row_1_is_told:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units_uses_0:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest__Russians__1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_units:1:false:true:false:false"/>
    </attachment>
    <!-- likewise Russians__2: activateTrigger[3]=triggerAttachment_Cheapest__Russians__2:1:false:false:false:false -->
    <!-- likewise Russians__3: activateTrigger[3]=triggerAttachment_Cheapest__Russians__3:1:false:false:false:false -->
    <!-- likewise Germans__1: activateTrigger[3]=triggerAttachment_Cheapest__Germans__1:1:false:false:false:false -->
    <!-- likewise Germans__2: activateTrigger[3]=triggerAttachment_Cheapest__Germans__2:1:false:false:false:false -->
    <!-- likewise Germans__3: activateTrigger[3]=triggerAttachment_Cheapest__Germans__3:1:false:false:false:false -->
    <attachment foreach="$hr_side$:$hr_number$" name="triggerAttachment_Partisans_is_rolled__@hr_side@__@hr_number@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_is_2_to_6"/>
      <option name="playerProperty" value="uses" count="-1"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_odds_1_in_6_of_a_1_roll__@hr_side@__@hr_number@:1:false:false:false:true"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_is_2_to_6:1:false:true:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="conditionAttachment_Has_units_2__Russians__Russia__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="1"/>
    </attachment>
    <!-- likewise Russians__Russia__2: unitPresence.count=2 -->
    <!-- likewise Russians__Russia__3: unitPresence.count=3 -->
    <attachment foreach="$hr_number_3$^$hr_place$" name="conditionAttachment_Has_units_2__Germans__@hr_place@__@hr_number_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Americans"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="infantry:mech_infantry:artillery:armour:aaGun:fighter:tactical_bomber:bomber" count="@hr_number_3@"/>
    </attachment>
    <attachment name="triggerAttachment_Partisan_rising__Russians__Russia__1" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Has_units_2__Russians__Russia__1"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_row_1_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Partisans_row_1_is_told__Russia"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_set__Russians__Russia__1:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_row_2_6_is_told_is_set__Russia:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_is_rolled__Russians__1:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Russians__Russia__2: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Russians__Russia__2; activateTrigger=triggerAttachment_Cheapest_is_set__Russians__Russia__2:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Partisans_is_rolled__Russians__2:1:false:false:false:false -->
    <!-- likewise Russians__Russia__3: conditions=conditionAttachment_Always:conditionAttachment_Has_units_2__Russians__Russia__3; activateTrigger=triggerAttachment_Cheapest_is_set__Russians__Russia__3:1:false:false:false:false; activateTrigger[3]=triggerAttachment_Partisans_is_rolled__Russians__3:1:false:false:false:false -->
    <attachment foreach="$hr_number_3$^$hr_place$" name="triggerAttachment_Partisan_rising__Germans__@hr_place@__@hr_number_3@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always:conditionAttachment_Has_units_2__Germans__@hr_place@__@hr_number_3@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Partisans_row_1_is_told"/>
      <option name="playerProperty" value="notification" count="HR_Partisans_row_1_is_told__@hr_place@"/>
      <option name="activateTrigger" value="triggerAttachment_Cheapest_is_set__Germans__@hr_place@__@hr_number_3@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_row_2_6_is_told_is_set__@hr_place@:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisans_is_rolled__Germans__@hr_number_3@:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Holds__Russians__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Germans"/>
      <option name="directOwnershipTerritories" value="Russia" count="1"/>
    </attachment>
    <!-- likewise Germans__Germany: players=Russians:Americans; directOwnershipTerritories=Germany -->
    <!-- likewise Germans__Norway: directOwnershipTerritories=Norway -->
    <attachment name="conditionAttachment_Not_Partisan_rising_is_done__Russians__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Partisan_rising_is_done__Russians__Russia"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans__Germany: conditions=conditionAttachment_Partisan_rising_is_done__Germans__Germany -->
    <!-- likewise Germans__Norway: conditions=conditionAttachment_Partisan_rising_is_done__Germans__Norway -->
    <attachment name="triggerAttachment_Partisan_rising_2__Russians__Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Holds__Russians__Russia:conditionAttachment_Not_Partisan_rising_is_done__Russians__Russia"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Partisan_rising_is_done__Russians__Russia"/>
      <option name="playerProperty" value="switch" count="true"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising__Russians__Russia__3:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising__Russians__Russia__2:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising__Russians__Russia__1:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__Germany: conditions=conditionAttachment_Holds__Germans__Germany:conditionAttachment_Not_Partisan_rising_is_done__Germans__Germany; playerAttachmentName.count=conditionAttachment_Partisan_rising_is_done__Germans__Germany; activateTrigger=triggerAttachment_Partisan_rising__Germans__Germany__3:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Partisan_rising__Germans__Germany__2:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Partisan_rising__Germans__Germany__1:1:false:false:true:false -->
    <!-- likewise Germans__Norway: conditions=conditionAttachment_Holds__Germans__Norway:conditionAttachment_Not_Partisan_rising_is_done__Germans__Norway; playerAttachmentName.count=conditionAttachment_Partisan_rising_is_done__Germans__Norway; activateTrigger=triggerAttachment_Partisan_rising__Germans__Norway__3:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Partisan_rising__Germans__Norway__2:1:false:false:true:false; activateTrigger[3]=triggerAttachment_Partisan_rising__Germans__Norway__1:1:false:false:true:false -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansTech"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising_2__Russians__Russia:1:false:false:true:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Germans__germansTech" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:germansTech"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising_2__Germans__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Partisan_rising_2__Germans__Norway:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
  <variableList>
    <variable name="hr_side">
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Germans"/>
      <element name="Russians"/>
      <element name="Russians"/>
      <element name="Russians"/>
    </variable>
    <variable name="hr_number">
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
    <variable name="hr_number_2">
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
    <variable name="hr_place">
      <element name="Germany"/>
      <element name="Norway"/>
    </variable>
    <variable name="hr_number_3">
      <element name="1"/>
      <element name="2"/>
      <element name="3"/>
    </variable>
  </variableList>
</game>
