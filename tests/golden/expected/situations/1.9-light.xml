<!-- What differs from 1.9.xml.
  UNITS: native, new-unit, air-drop
  POWERS: native, self-support
  OPENING: note
  AT-SEA: note
  SUPPORT: native, support
  ASHORE: triggers, marine-bonus
  COVER: note
  SURPRISE: approximate, plane-support, every-round
  VICTORY: note
  BEACHHEAD: note
  UNAIDED: note
  SILENT: approximate, plane-present
  SEASICK: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="wespe"> -->
    <!-- removed: <unit name="dug_in_veteran"> -->
  </unitList>
  <attachmentList>
    <!-- unchanged up to <attachment name="supportAttachment_SURPRISE_jumper" attachTo="bomber"> -->
    <!-- removed: <attachment name="unitAttachment" attachTo="dug_in_veteran"> -->
    <!-- removed: <attachment name="supportAttachment_VICTORY_veteran" attachTo="dug_in_veteran"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_Set_isMarine_2" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Next_calls" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_dug_in_veteran__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_dug_in_veteran__Germans" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_dug_in_veteran__Russians" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_dug_in_veteran__Germans" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_veteran" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_veteran_is_set__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_veteran_is_set__Germans" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_Russia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_Karelia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_Germany" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_Norway" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Russians_America" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_Russia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_Karelia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_Germany" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_Norway" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran__Germans_America" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_Russia" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_Karelia" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_Germany" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_Norway" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Russians_America" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_Russia" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_Karelia" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_Germany" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_Norway" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__Germans_America" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran_2__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_veteran_2__Germans" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans_GermansBattle" attachTo="Americans"> -->
  </attachmentList>
</game>
