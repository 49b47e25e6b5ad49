<!-- What differs from newest.xml.
  UNITS: native, new-unit, air-drop
  POWERS: native, self-support
  OPENING: triggers, opening-marker
  AT-SEA: triggers, opening-marker
  SUPPORT: native, support
  ASHORE: triggers, marine-bonus
  COVER: note
  SURPRISE: approximate, plane-support, opening-marker
  VICTORY: note
  BEACHHEAD: note
  UNAIDED: note
  SILENT: approximate, plane-present
  SEASICK: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="first_round"> -->
    <!-- removed: <unit name="dug_in_veteran"> -->
  </unitList>
  <attachmentList>
    <!-- unchanged up to <attachment name="supportAttachment_SURPRISE_jumper_4" attachTo="first_round"> -->
    <!-- removed: <attachment name="unitAttachment" attachTo="dug_in_veteran"> -->
    <!-- removed: <attachment name="supportAttachment_VICTORY_veteran" attachTo="dug_in_veteran"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_Set_isMarine_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_dug_in_veteran__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_dug_in_veteran__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_dug_in_veteran__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_dug_in_veteran__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_veteran" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_veteran_is_set__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_veteran_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans__germansBattle" attachTo="Russians"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_Put_first_round_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_units__@hr_side@__@hr_place_2@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Faces_units__@hr_side@__@hr_place_2@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_First_round__@hr_side@__@hr_place_2@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians__russiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans__germansBattle" attachTo="Russians"> -->
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_units__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Faces_units__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="enemyPresenceTerritories" value="@hr_place@" count="1"/>
    </attachment>
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_First_round__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_units__@hr_side@__@hr_place@:conditionAttachment_Faces_units__@hr_side@__@hr_place@"/>
      <option name="when" value="before:never"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Put_first_round"/>
      <option name="playerProperty" value="placement" count="-reset-1:@hr_place@:first_round"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians__Baltic Sea Zone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_Put_first_round_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_First_round__Germans__Russia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_First_round__Germans__Karelia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_First_round__Germans__Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_First_round__Germans__Norway:1:false:false:true:false; activateTrigger[6]=triggerAttachment_First_round__Germans__America:1:false:false:true:false; activateTrigger[7]=triggerAttachment_First_round__Germans__Baltic Sea Zone:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_Put_first_round_2" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Take_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Has_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_first_round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="players" value="Russians:Germans"> -->
      <!-- removed: <option name="removeUnits" value="Russia:first_round" count="1"> -->
      <option name="conditions" value="conditionAttachment_Has_first_round"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:first_round" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="conditions" value="conditionAttachment_Always"> -->
      <!-- removed: <option name="when" value="before:gameInitDelegate"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Put_first_round_2:1:false:false:false:false"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Take_first_round_2:1:false:false:false:false"> -->
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_first_round_2:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
  <variableList>
    <!-- unchanged up to <variable name="hr_side"> -->
    <variable name="hr_place">
      <!-- unchanged up to <element name="America"> -->
      <element name="Baltic Sea Zone"/>
    </variable>
    <!-- removed: <variable name="hr_place_2"> -->
  </variableList>
</game>
