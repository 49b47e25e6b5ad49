<!-- What differs from newest.xml.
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
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Russians" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Dug_in_2__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Russians__russiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules__Germans__germansBattle" attachTo="Russians"> -->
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
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Russians__russiansNonCombatMove" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_2__Germans__germansNonCombatMove" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules__Russians__russiansNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Set_isAirTransportable_2__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_Airborne_division_is_split__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansNonCombatMove: when=before:germansNonCombatMove; activateTrigger=triggerAttachment_Set_isAirTransportable_2__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_Airborne_division_is_split__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_Put_first_round_is_set__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="conditionAttachment_Has_air_transport_4__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_side$^$hr_place$" name="conditionAttachment_Has_air_transport_2__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="@hr_side@"/>
      <option name="directPresenceTerritories" value="@hr_place@" count="1"/>
      <option name="unitPresence" value="air_transport" count="1"/>
    </attachment>
    <!-- unchanged up to <attachment name="conditionAttachment_Faces_units__@hr_side@__@hr_place@" attachTo="Russians"> -->
    <attachment foreach="$hr_side$^$hr_place$" name="triggerAttachment_First_round__@hr_side@__@hr_place@" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- removed: <option name="conditions" value="conditionAttachment_Has_air_transport_4__@hr_side@__@hr_place@:conditionAttachment_Faces_units__@hr_side@__@hr_place@"> -->
      <option name="conditions" value="conditionAttachment_Has_air_transport_2__@hr_side@__@hr_place@:conditionAttachment_Faces_units__@hr_side@__@hr_place@"/>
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
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Russians__russiansBattle" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_3__Germans__germansBattle" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_2__Russians__russiansBattle" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_First_round_2__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansBattle: when=before:germansBattle; activateTrigger=triggerAttachment_First_round_2__Germans:1:false:false:true:false -->
    <!-- unchanged up to <attachment name="triggerAttachment_Put_first_round_2" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_Take_first_round_2" attachTo="Russians"> -->
    <attachment name="triggerAttachment_Take_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="players" value="Russians:Germans"/>
      <option name="removeUnits" value="Russia:first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_3" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:gameInitDelegate"/>
      <option name="activateTrigger" value="triggerAttachment_Put_first_round_2:1:false:false:false:false"/>
      <option name="activateTrigger" value="triggerAttachment_Take_first_round:1:false:false:false:false"/>
    </attachment>
    <attachment name="triggerAttachment_The_usual_purchases" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="productionRule" value="production:buyAirborne"/>
      <option name="productionRule" value="production:buyAirborne_2"/>
      <option name="productionRule" value="production:-buyAirborne_3"/>
      <option name="productionRule" value="production:-buyAirborne_4"/>
      <option name="productionRule" value="production:-buyAirborne_5"/>
      <option name="productionRule" value="production:-buyAirborneReplacement"/>
      <option name="productionRule" value="production:-buyAirborne_2Replacement"/>
      <option name="productionRule" value="production:-buyAirborne_3Replacement"/>
      <option name="productionRule" value="production:-buyAirborne_4Replacement"/>
      <option name="productionRule" value="production:-buyAirborne_5Replacement"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_4" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <!-- unchanged up to <option name="conditions" value="conditionAttachment_Always"> -->
      <!-- removed: <option name="when" value="before:gameInitDelegate"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Put_first_round_2:1:false:false:false:false"> -->
      <!-- removed: <option name="activateTrigger" value="triggerAttachment_Take_first_round_2:1:false:false:false:false"> -->
      <option name="when" value="after:russiansPurchase"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_The_usual_purchases:1:false:false:false:false"/>
    </attachment>
    <!-- removed: <attachment name="triggerAttachment_The_usual_purchases" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_5" attachTo="Russians"> -->
    <!-- unchanged up to <attachment name="triggerAttachment_buyAirborne_5Replacement_on_sale__Germans" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_6__Russians__russiansPurchase" attachTo="Russians"> -->
    <!-- removed: <attachment name="triggerAttachment_House_rules_6__Germans__germansPurchase" attachTo="Russians"> -->
    <attachment name="triggerAttachment_House_rules_5__Russians__russiansPurchase" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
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
    <!-- likewise Germans__germansPurchase: when=before:germansPurchase; activateTrigger=triggerAttachment_buyAirborne_off_sale__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_buyAirborne_2_off_sale__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_buyAirborne_3_on_sale__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_buyAirborne_4_on_sale__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_buyAirborne_5_on_sale__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_buyAirborneReplacement_on_sale__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_buyAirborne_2Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_buyAirborne_3Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_buyAirborne_4Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_buyAirborne_5Replacement_on_sale__Germans:1:false:false:true:false -->
    <attachment name="conditionAttachment_Has_first_round" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="first_round" count="1"/>
    </attachment>
    <attachment name="triggerAttachment_Take_first_round_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_first_round"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians:Germans:Americans"/>
      <option name="removeUnits" value="all:first_round" count="9999"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_6" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansBattle"/>
      <option name="when" value="after:germansBattle"/>
      <option name="activateTrigger" value="triggerAttachment_Take_first_round_2:1:false:false:true:false"/>
    </attachment>
  </attachmentList>
</game>
