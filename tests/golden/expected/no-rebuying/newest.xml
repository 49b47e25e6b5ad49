<!-- What differs from the base.
  DIV-1: triggers, numbered
  DIV-2: approximate, split-reminder
  DIV-3: approximate, purchase-tokens, numbered
  DIV-4: native, numbered
  DIV-5: triggers, numbered
  DIV-6: approximate, numbered
  DIV-7: note
  DIV-8: note
  MAR-1: native, new-unit
  MAR-2: native, marine-bonus
  MAR-3: native, joins-support
  MAR-4: approximate, joins-support
  MAR-5: note
-->
<game>
  <!-- unchanged up to <triplea minimumVersion="1.9"> -->
  <resourceList>
    <!-- unchanged up to <resource name="PUs"> -->
    <resource name="marine_purchases"/>
  </resourceList>
  <unitList>
    <!-- unchanged up to <unit name="harbour"> -->
    <unit name="marine"/>
    <unit name="marine_2"/>
    <unit name="marine_3"/>
    <unit name="marine_4"/>
    <unit name="marine_5"/>
  </unitList>
  <production>
    <!-- unchanged up to <productionRule name="buyHarbour"> -->
    <productionRule name="buyMarine">
      <cost resource="PUs" quantity="16"/>
      <cost resource="marine_purchases" quantity="1"/>
      <result resourceOrUnit="marine" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine_2">
      <cost resource="PUs" quantity="16"/>
      <cost resource="marine_purchases" quantity="1"/>
      <result resourceOrUnit="marine_2" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine_3">
      <cost resource="PUs" quantity="16"/>
      <cost resource="marine_purchases" quantity="1"/>
      <result resourceOrUnit="marine_3" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine_4">
      <cost resource="PUs" quantity="16"/>
      <cost resource="marine_purchases" quantity="1"/>
      <result resourceOrUnit="marine_4" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarine_5">
      <cost resource="PUs" quantity="16"/>
      <cost resource="marine_purchases" quantity="1"/>
      <result resourceOrUnit="marine_5" quantity="4"/>
    </productionRule>
    <productionRule name="buyMarineReplacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarine_2Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine_2" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarine_3Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine_3" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarine_4Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine_4" quantity="1"/>
    </productionRule>
    <productionRule name="buyMarine_5Replacement">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="marine_5" quantity="1"/>
    </productionRule>
    <!-- unchanged up to <repairFrontier name="repair"> -->
    <productionFrontier name="production">
      <!-- unchanged up to <frontierRules name="buyHarbour"> -->
      <frontierRules name="buyMarine"/>
      <frontierRules name="buyMarine_2"/>
    </productionFrontier>
  </production>
  <attachmentList>
    <!-- unchanged up to <attachment name="unitAttachment" attachTo="harbour"> -->
    <attachment name="supportAttachmentInfantry" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <!-- removed: <option name="unitType" value="infantry:mech_infantry"> -->
      <option name="unitType" value="infantry:mech_infantry:marine:marine_2:marine_3:marine_4:marine_5"/>
    </attachment>
    <!-- unchanged up to <attachment name="rulesAttachment" attachTo="Germans"> -->
    <attachment name="unitAttachment" attachTo="marine" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine_2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine_3" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine_4" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="marine_5" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
      <option name="maxBuiltPerPlayer" value="4"/>
      <option name="isMarine" value="1"/>
    </attachment>
    <attachment name="conditionAttachment_Has_marine__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Has_marine_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="2"/>
      <option name="unitPresence" value="marine_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_Marine_division_is_split__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine__Russians:conditionAttachment_Has_marine_2__Russians:conditionAttachment_Has_marine_3__Russians:conditionAttachment_Has_marine_4__Russians:conditionAttachment_Has_marine_5__Russians"/>
      <option name="conditionType" value="OR"/>
      <option name="when" value="before:never"/>
      <option name="players" value="Russians"/>
      <option name="notification" value="HR_Marine_division_is_split"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine__Germans:conditionAttachment_Has_marine_2__Germans:conditionAttachment_Has_marine_3__Germans:conditionAttachment_Has_marine_4__Germans:conditionAttachment_Has_marine_5__Germans; players=Germans -->
    <attachment name="conditionAttachment_Always" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="switch" value="true"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules__Russians__russiansNonCombatMove" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansNonCombatMove"/>
      <option name="activateTrigger" value="triggerAttachment_Marine_division_is_split__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansNonCombatMove: when=before:germansNonCombatMove; activateTrigger=triggerAttachment_Marine_division_is_split__Germans:1:false:false:true:false -->
    <attachment name="triggerAttachment_The_usual_purchases" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="productionRule" value="production:buyMarine"/>
      <option name="productionRule" value="production:buyMarine_2"/>
      <option name="productionRule" value="production:-buyMarine_3"/>
      <option name="productionRule" value="production:-buyMarine_4"/>
      <option name="productionRule" value="production:-buyMarine_5"/>
      <option name="productionRule" value="production:-buyMarineReplacement"/>
      <option name="productionRule" value="production:-buyMarine_2Replacement"/>
      <option name="productionRule" value="production:-buyMarine_3Replacement"/>
      <option name="productionRule" value="production:-buyMarine_4Replacement"/>
      <option name="productionRule" value="production:-buyMarine_5Replacement"/>
    </attachment>
    <attachment name="triggerAttachment_House_rules_2" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="after:russiansPurchase"/>
      <option name="when" value="after:germansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_The_usual_purchases:1:false:false:false:false"/>
    </attachment>
    <attachment name="conditionAttachment_Not_Has_marine__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_off_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyMarine"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_2_off_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_2__Russians"/>
      <option name="invert" value="true"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:-buyMarine_2"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans -->
    <attachment name="triggerAttachment_buyMarine_3_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_3__Russians:conditionAttachment_Not_Any_Not_Has_marine__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_3"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_3__Germans:conditionAttachment_Not_Any_Not_Has_marine__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_4__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians:conditionAttachment_Not_Has_marine_3__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans:conditionAttachment_Not_Has_marine_3__Germans -->
    <attachment name="triggerAttachment_buyMarine_4_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_4__Russians:conditionAttachment_Not_Any_Not_Has_marine_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_4"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_4__Germans:conditionAttachment_Not_Any_Not_Has_marine_2__Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_5__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="1"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Any_Not_Has_marine_3__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine__Russians:conditionAttachment_Not_Has_marine_2__Russians:conditionAttachment_Not_Has_marine_3__Russians:conditionAttachment_Not_Has_marine_4__Russians"/>
      <option name="conditionType" value="2-9999"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine__Germans:conditionAttachment_Not_Has_marine_2__Germans:conditionAttachment_Not_Has_marine_3__Germans:conditionAttachment_Not_Has_marine_4__Germans -->
    <attachment name="triggerAttachment_buyMarine_5_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Not_Has_marine_5__Russians:conditionAttachment_Not_Any_Not_Has_marine_3__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_5"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Not_Has_marine_5__Germans:conditionAttachment_Not_Any_Not_Has_marine_3__Germans -->
    <attachment name="conditionAttachment_Has_marine_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_6__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarineReplacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_6__Russians:conditionAttachment_Not_Has_marine_6__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarineReplacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_6__Germans:conditionAttachment_Not_Has_marine_6__Germans -->
    <attachment name="conditionAttachment_Has_marine_2_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_2_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_2" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_2Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_2_2__Russians:conditionAttachment_Not_Has_marine_2_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_2Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_2_2__Germans:conditionAttachment_Not_Has_marine_2_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_3_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_3_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_3" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_3Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_3_2__Russians:conditionAttachment_Not_Has_marine_3_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_3Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_3_2__Germans:conditionAttachment_Not_Has_marine_3_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_4_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_4_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_4" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_4Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_4_2__Russians:conditionAttachment_Not_Has_marine_4_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_4Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_4_2__Germans:conditionAttachment_Not_Has_marine_4_2__Germans -->
    <attachment name="conditionAttachment_Has_marine_5_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="1"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="conditionAttachment_Not_Has_marine_5_2__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="players" value="Russians"/>
      <option name="directPresenceTerritories" value="map" count="1"/>
      <option name="unitPresence" value="marine_5" count="4"/>
      <option name="invert" value="true"/>
    </attachment>
    <!-- likewise Germans: players=Germans -->
    <attachment name="triggerAttachment_buyMarine_5Replacement_on_sale__Russians" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Has_marine_5_2__Russians:conditionAttachment_Not_Has_marine_5_2__Russians"/>
      <option name="when" value="before:never"/>
      <option name="productionRule" value="production:buyMarine_5Replacement"/>
    </attachment>
    <!-- likewise Germans: conditions=conditionAttachment_Has_marine_5_2__Germans:conditionAttachment_Not_Has_marine_5_2__Germans -->
    <attachment name="triggerAttachment_House_rules_3__Russians__russiansPurchase" attachTo="Russians" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachment_Always"/>
      <option name="when" value="before:russiansPurchase"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_2_off_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_3_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_4_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_5_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarineReplacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_2Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_3Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_4Replacement_on_sale__Russians:1:false:false:true:false"/>
      <option name="activateTrigger" value="triggerAttachment_buyMarine_5Replacement_on_sale__Russians:1:false:false:true:false"/>
    </attachment>
    <!-- likewise Germans__germansPurchase: when=before:germansPurchase; activateTrigger=triggerAttachment_buyMarine_off_sale__Germans:1:false:false:true:false; activateTrigger[2]=triggerAttachment_buyMarine_2_off_sale__Germans:1:false:false:true:false; activateTrigger[3]=triggerAttachment_buyMarine_3_on_sale__Germans:1:false:false:true:false; activateTrigger[4]=triggerAttachment_buyMarine_4_on_sale__Germans:1:false:false:true:false; activateTrigger[5]=triggerAttachment_buyMarine_5_on_sale__Germans:1:false:false:true:false; activateTrigger[6]=triggerAttachment_buyMarineReplacement_on_sale__Germans:1:false:false:true:false; activateTrigger[7]=triggerAttachment_buyMarine_2Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[8]=triggerAttachment_buyMarine_3Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[9]=triggerAttachment_buyMarine_4Replacement_on_sale__Germans:1:false:false:true:false; activateTrigger[10]=triggerAttachment_buyMarine_5Replacement_on_sale__Germans:1:false:false:true:false -->
  </attachmentList>
  <initialize>
    <resourceInitialize>
      <!-- unchanged up to <resourceGiven player="Germans" resource="PUs" quantity="30"> -->
      <resourceGiven player="Russians" resource="marine_purchases" quantity="5"/>
      <resourceGiven player="Germans" resource="marine_purchases" quantity="5"/>
      <resourceGiven player="Americans" resource="marine_purchases" quantity="5"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <!-- unchanged up to <property name="mapName"> -->
    <property name="Use Triggers" value="true" editable="false">
      <boolean/>
    </property>
  </propertyList>
</game>
