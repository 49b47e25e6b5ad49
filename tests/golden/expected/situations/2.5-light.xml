<!-- What differs from 2.5.xml.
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
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_America" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_America" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_America" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_America" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans_GermansBattle" attachTo="Russians"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_First_round__Germans_BalticSeaZone" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians_RussiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans_GermansBattle" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round_is_set__Russians:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians_Russia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians_Karelia:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians_Germany:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians_Norway:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians_America:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_First_round__Russians_BalticSeaZone:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_Put_first_round_is_set__Germans:1:false:false:false:false; activateTrigger[2]=triggerAttachment_First_round__Germans_Russia:1:false:false:true:false; activateTrigger[3]=triggerAttachment_First_round__Germans_Karelia:1:false:false:true:false; activateTrigger[4]=triggerAttachment_First_round__Germans_Germany:1:false:false:true:false; activateTrigger[5]=triggerAttachment_First_round__Germans_Norway:1:false:false:true:false; activateTrigger[6]=triggerAttachment_First_round__Germans_America:1:false:false:true:false; activateTrigger[7]=triggerAttachment_First_round__Germans_BalticSeaZone:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_first_round"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:first_round" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
</game>
