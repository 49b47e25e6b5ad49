<!-- What differs from 2.5.xml.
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
  AB-6: approximate, plane-present, opening-marker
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
    <!-- unchanged up to <attachment name="triggerAttachment_Set_transportCapacity_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_dug_in_airborne_drop__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_dug_in_airborne_drop__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_dug_in_airborne_drop__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_dug_in_airborne_drop__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_airborne_drop" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_airborne_drop_is_set__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Put_dug_in_airborne_drop_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Russians_America" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__Germans_America" attachTo="Russians"> -->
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
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians_RussiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans_GermansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_3__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_3__Germans" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_air_transport__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Set_isAirTransportable_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_3__Russians"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport__Russians"/>
    </attachment>
    <attachment name="triggerAttachment_Set_isAirTransportable_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_3__Germans"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport__Germans"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_Airborne_division_is_split__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians_RussiansNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans_GermansNonCombatMove" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules__Russians_RussiansNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Airborne_division_is_split__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansNonCombatMove: when=before:germansNonCombatMove; activateTrigger=triggerAttachment_Set_isAirTransportable_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Airborne_division_is_split__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_Put_first_round_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Russians_Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Russians_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Russians_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Russians_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Russians_America" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Germans_Russia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Germans_Karelia" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Germans_Germany" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Germans_Norway" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__Germans_America" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_air_transport_2__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="Russia" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Russians_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Russians_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Russians_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Russians_America: directPresenceTerritories=America -->
    <!-- likewise Germans_Russia: players=Germans; directPresenceTerritories=Russia -->
    <!-- likewise Germans_Karelia: directPresenceTerritories=Karelia -->
    <!-- likewise Germans_Germany: directPresenceTerritories=Germany -->
    <!-- likewise Germans_Norway: directPresenceTerritories=Norway -->
    <!-- likewise Germans_America: directPresenceTerritories=America -->
    <!-- unchanged up to <attachment name="conditionAttachment_Faces_units__Germans_America" attachTo="Russians"> -->
    <attachment name="triggerAttachment_First_round__Russians_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Russians_Russia:conditionAttachment_Faces_units__Russians_Russia"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians_Russia:conditionAttachment_Faces_units__Russians_Russia"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Russians_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Russians_Karelia:conditionAttachment_Faces_units__Russians_Karelia"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians_Karelia:conditionAttachment_Faces_units__Russians_Karelia"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Russians_Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Russians_Germany:conditionAttachment_Faces_units__Russians_Germany"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians_Germany:conditionAttachment_Faces_units__Russians_Germany"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Russians_Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Russians_Norway:conditionAttachment_Faces_units__Russians_Norway"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians_Norway:conditionAttachment_Faces_units__Russians_Norway"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Russians_America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Russians_America:conditionAttachment_Faces_units__Russians_America"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Russians_America:conditionAttachment_Faces_units__Russians_America"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Germans_Russia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Germans_Russia:conditionAttachment_Faces_units__Germans_Russia"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Germans_Russia:conditionAttachment_Faces_units__Germans_Russia"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Germans_Karelia" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Germans_Karelia:conditionAttachment_Faces_units__Germans_Karelia"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Germans_Karelia:conditionAttachment_Faces_units__Germans_Karelia"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Germans_Germany" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Germans_Germany:conditionAttachment_Faces_units__Germans_Germany"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Germans_Germany:conditionAttachment_Faces_units__Germans_Germany"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Germans_Norway" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Germans_Norway:conditionAttachment_Faces_units__Germans_Norway"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Germans_Norway:conditionAttachment_Faces_units__Germans_Norway"/>
    </attachment>
    <attachment name="triggerAttachment_First_round__Germans_America" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__Germans_America:conditionAttachment_Faces_units__Germans_America"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__Germans_America:conditionAttachment_Faces_units__Germans_America"/>
    </attachment>
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_5__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_5__Germans" attachTo="Russians"> -->
    <attachment name="conditionAttachment_Has_air_transport_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_First_round_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_5__Russians"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_3__Russians"/>
    </attachment>
    <attachment name="triggerAttachment_First_round_2__Germans" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_5__Germans"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_3__Germans"/>
    </attachment>
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Russians_RussiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Germans_GermansBattle" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_2__Russians_RussiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_First_round_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_First_round_2__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_The_usual_purchases" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_4" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_The_usual_purchases:1:false:false:false:false"/>
    </attachment>
    <!-- unchanged up to <attachment name="triggerAttachment_buyAirborne_5Replacement_on_sale__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_5__Russians_RussiansPurchase" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_5__Germans_GermansPurchase" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_4__Russians_RussiansPurchase" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborneReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyAirborne_5Replacement_on_sale__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans_GermansPurchase: when=before:germansPurchase; activateTrigger=triggerAttachment_buyAirborne_off_sale__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_buyAirborne_2_off_sale__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_buyAirborne_3_on_sale__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_buyAirborne_4_on_sale__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_buyAirborne_5_on_sale__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_buyAirborneReplacement_on_sale__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_buyAirborne_2Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_buyAirborne_3Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_buyAirborne_4Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_buyAirborne_5Replacement_on_sale__Germans:1:false:false:true:false -->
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
    <attachment name="triggerAttachment_House_rules_5" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
</game>
