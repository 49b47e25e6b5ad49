<!-- What differs from 1.9.xml.
  AT-1: native, new-unit
  AT-2: native, deep-drops
  AT-3: native, under-fire
  AT-4: approximate, infrastructure
  AT-5: triggers, airlift
  AB-1: native, new-unit
  AB-2: approximate, air-drop, plane-support
  AB-3: native, joins-support
  AB-4: native, bonus-takes-its-place
  AB-5: note
  AB-6: approximate, plane-present, every-round
  DIV-1: approximate, cap, unit-cap
  DIV-2: note
  DIV-3: note
  DIV-4: note
  DIV-5: approximate, single-units
  DIV-6: approximate, sold-to-owners
  DIV-7: note
  DIV-8: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="airborne"> -->
    <!-- removed: <unit name="dug_in_airborne_drop"> -->
  </unitList>
  <attachmentList>
    <!-- unchanged up to <attachment name="supportAttachment_AB_2_airborne" attachTo="air_transport"> -->
    <!-- removed: <attachment name="unitAttachment" attachTo="dug_in_airborne_drop"> -->
    <!-- removed: <attachment name="supportAttachment_AB_5_airborne" attachTo="dug_in_airborne_drop"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Next_calls" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_dug_in_airborne_drop__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_dug_in_airborne_drop__Germans" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_dug_in_airborne_drop__Russians" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_dug_in_airborne_drop__Germans" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_airborne_drop" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_airborne_drop_is_set__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_airborne_drop_is_set__Germans" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Russia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Karelia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Germany" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Norway" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_America" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Russia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Karelia" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Germany" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Norway" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_America" attachTo="Americans"> -->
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
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Germans" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans_GermansBattle" attachTo="Americans"> -->
  </attachmentList>
</game>
