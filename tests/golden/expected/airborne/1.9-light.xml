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
  DIV-1: triggers, numbered
  DIV-2: approximate, split-reminder
  DIV-3: approximate, numbered
  DIV-4: native, numbered
  DIV-5: triggers, numbered
  DIV-6: approximate, numbered
  DIV-7: note
  DIV-8: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <unitList>
    <!-- unchanged up to <unit name="airborne_5"> -->
    <!-- removed: <unit name="dug_in_airborne_drop"> -->
  </unitList>
  <attachmentList>
    <!-- unchanged up to <attachment name="supportAttachment_AB_2_airborne" attachTo="air_transport"> -->
    <!-- removed: <attachment name="unitAttachment" attachTo="dug_in_airborne_drop"> -->
    <!-- removed: <attachment name="supportAttachment_AB_5_airborne" attachTo="dug_in_airborne_drop"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_Next_calls" attachTo="Russians"> -->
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
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_3__Russians" attachTo="Americans"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_3__Germans" attachTo="Americans"> -->
    <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Americans" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_2__Russians" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_3__Russians"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport__Russians"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2__Germans" attachTo="Germans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_3__Germans"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport__Germans"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Airborne_division_is_split__Germans" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians_RussiansNonCombatMove" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans_GermansNonCombatMove" attachTo="Americans"> -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansNonCombatMove" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_Set_isAirTransportable_2__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_Airborne_division_is_split__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansNonCombatMove: when=before:germansNonCombatMove; playerProperty.count=-reset-triggerAttachment_Set_isAirTransportable_2__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_Airborne_division_is_split__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_The_usual_purchases" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3" attachTo="Americans"> -->
    <attachment name="triggerAttachment_House_rules_2" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_The_usual_purchases:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_buyAirborne_5Replacement_on_sale__Germans" attachTo="Germans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_4__Russians_RussiansPurchase" attachTo="Americans"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_4__Germans_GermansPurchase" attachTo="Americans"> -->
    <attachment name="triggerAttachment_House_rules_3__Russians_RussiansPurchase" attachTo="Americans" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="players" value="Russians"/>
      <option name="playerAttachmentName" value="TriggerAttachment" count="triggerAttachment_Next_calls"/>
      <option name="playerProperty" value="activateTrigger" count="-reset-triggerAttachment_buyAirborne_off_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborneReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="playerProperty" value="activateTrigger" count="triggerAttachment_buyAirborne_5Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Next_calls:1:false:false:false:false"/>
    </attachment>
    <!-- likewise Germans_GermansPurchase: when=before:germansPurchase; playerProperty.count=-reset-triggerAttachment_buyAirborne_off_sale__Germans:1:false:false:true:false; playerProperty[2].count=triggerAttachment_buyAirborne_2_off_sale__Germans:1:false:false:true:false; playerProperty[3].count=triggerAttachment_buyAirborne_3_on_sale__Germans:1:false:false:true:false; playerProperty[4].count=triggerAttachment_buyAirborne_4_on_sale__Germans:1:false:false:true:false; playerProperty[5].count=triggerAttachment_buyAirborne_5_on_sale__Germans:1:false:false:true:false; playerProperty[6].count=triggerAttachment_buyAirborneReplacement_on_sale__Germans:1:false:false:true:false; playerProperty[7].count=triggerAttachment_buyAirborne_2Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[8].count=triggerAttachment_buyAirborne_3Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[9].count=triggerAttachment_buyAirborne_4Replacement_on_sale__Germans:1:false:false:true:false; playerProperty[10].count=triggerAttachment_buyAirborne_5Replacement_on_sale__Germans:1:false:false:true:false -->
  </attachmentList>
</game>
